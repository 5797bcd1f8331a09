"""The forbidden cells of random boards, against those of the package `renju`."""

import random

from renju.check_forbid import get_foul_type

import inarow

SIDE = 15


def crowded_board(rng):
    """Stones in a square of nine, which may touch the edge: 1 is x and 2 is o."""
    left, top = rng.randrange(SIDE - 8), rng.randrange(SIDE - 8)
    square = [(top + row, left + column) for row in range(9) for column in range(9)]
    board = [[0] * SIDE for _ in range(SIDE)]
    for row, column in rng.sample(square, rng.randrange(14, 30)):
        board[row][column] = 1 if rng.random() < 0.8 else 2
    return board, square


def has_five(board):
    stones = {(r, c): it for r, row in enumerate(board) for c, it in enumerate(row) if it}
    return any(
        all(stones.get((r + step * down, c + step * across)) == stone for step in range(5))
        for (r, c), stone in stones.items()
        for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    )


def test_forbidden_cells_agree_with_the_package():
    rng, fouls = random.Random(1), 0
    for board, square in (crowded_board(rng) for _ in range(60)):
        if has_five(board):
            continue
        diagram = "/".join("".join(".xo"[stone] for stone in row) for row in board)
        position = inarow.Position("gomoku", diagram, rule="renju", to_move="x", composed=True)
        names = {f"{chr(ord('a') + c)}{SIDE - r}": (r, c) for r, c in square if not board[r][c]}
        right = {name for name, cell in names.items() if get_foul_type(board, *cell)}
        assert set(position.forbidden) & names.keys() == right, diagram
        fouls += len(right)
    assert fouls > 100
