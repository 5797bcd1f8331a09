"""A correct function is never accused, and never misread, whatever its shape."""

import contextlib
import math
import threading
import time
from functools import cache

import pytest

import inarow
from inarow import Adapter, Position, Rules

SMALL = Rules("connect4", size="5x4")
SIGNS = {"win": 1, "draw": 0, "loss": -1}


@cache
def perfect(position):
    """The best action and the sign."""
    solution = inarow.solve(position, threads=1)
    return position.rules.action(solution.best), SIGNS[solution.outcome]


def checked(function, game="tictactoe", **options):
    return inarow.check(function, game, empty_cells=3, threads=1, **options)


@pytest.mark.parametrize("game", [Rules("tictactoe"), SMALL], ids=str)
@pytest.mark.parametrize(
    "shape",
    [
        lambda action, sign, at: action,
        lambda action, sign, at: at.rules.moves[action],
        lambda action, sign, at: (action, sign),
        lambda action, sign, at: (sign, action),
        lambda action, sign, at: [action, 0.5 * sign],
        lambda action, sign, at: {"position": action, "score": sign},
        lambda action, sign, at: (sign, at.rules.moves[action]),
        lambda action, sign, at: 10.0 * sign,
    ],
)
def test_a_move_a_value_or_both_are_told_apart(game, shape):
    def function(position):
        return shape(*perfect(position), position)

    assert checked(function, game)
    total = inarow.grade(function, game, count=12, threads=1).total
    assert total.kept == total.positions == 12


def test_a_wrong_move_and_a_wrong_value_are_both_found():
    assert checked(lambda it: divmod(perfect(it)[0], 3))
    wrong = checked(lambda it: (it.legal_moves[0], perfect(it)[1]))
    assert wrong.counterexample.stones == 7 and wrong.answer[0] not in wrong.best
    assert checked(lambda it: (perfect(it)[0], 0)).counterexample.stones == 8


def test_a_parameter_in_doubt_is_refused_with_the_option_that_settles_it():
    def counted(board, k):
        return counted(board, k - 1) if k else 0

    def galli(board, depth, alpha, beta, is_max):
        return depth, alpha, beta, is_max

    for function, option in [(counted, "arguments="), (lambda board, depth: 0, "depth=")]:
        with pytest.raises(ValueError, match=option):
            Adapter(function)
    with pytest.raises(ValueError, match="value_for="):
        Adapter(galli, arguments={"depth": 2})
    agent = Adapter(galli, arguments={"depth": 2}, value_for="o")
    assert agent.ask(Position("tictactoe")) == (2, -math.inf, math.inf, False)


def test_a_turned_board_turns_an_index_and_no_value():
    position, options = Position("tictactoe", "a1"), {"board": "flat", "bottom_first": True}
    assert Adapter(lambda board: board.index(" "), **options)(position) == (2, 1)
    assert Adapter(lambda board: 1, **options)(position) == 1


def test_counting_from_one_is_said_in_place_of_a_grade():
    result = inarow.grade(lambda it: perfect(it)[0] + 1, SMALL, count=30, threads=1)
    assert result.reading.ways == ["from_one"]
    assert "first=1" in str(result) and "%" not in str(result)
    result = checked(lambda it: perfect(it)[0] + 1)
    assert (bool(result), result.counterexample, result.bug) == (False, None, "reading")
    mistake = inarow.grade(lambda it: 7, "connect4", ["717171"]).mistakes[0]
    assert "7 is off the board: actions are 0 to 6" in str(mistake)


def tactician(board):
    """For `board[column][row]` with row 0 at the bottom, it plays 2 and counts from 1."""
    rows = [["." if not it else "xo"[it == 1] for it in row] for row in zip(*board, strict=True)]
    diagram = "/".join(map("".join, reversed(rows)))
    position = Position(SMALL, diagram, to_move="x", composed=True)
    return int([*position.winning_moves(), *position.winning_moves("o"), *position.legal_moves][0])


@pytest.mark.parametrize(
    ("missing", "way"),
    [
        ("first", "from_one"),
        ("by_column", "board_transposed"),
        ("bottom_first", "board_upside_down"),
        ("plays", "plays_o"),
    ],
)
def test_the_option_that_is_missing_is_named(missing, way):
    options = {"first": 1, "by_column": True, "bottom_first": True, "plays": "o"}
    assert checked(Adapter(tactician, x=1, o=2, empty=0, **options), SMALL, depth=1)
    del options[missing]
    agent = Adapter(tactician, x=1, o=2, empty=0, **options)
    result = inarow.grade(agent, SMALL, count=30, threads=1)
    assert result.reading.ways == [way] and f"{missing}=" in str(result)


def test_an_estimate_is_no_wrong_value():
    def search(position, depth=2):
        if position.is_over:
            return -100 * bool(position.winner)
        if not depth:
            return 12
        return max(-search(position.play(it), depth - 1) for it in position.legal_moves)

    assert checked(search, depth=2)
    assert checked(search, depth=3).counterexample
    result = checked(search)
    assert (result.counterexample, result.bug) == (None, "depth") and "depth=2" in str(result)


def test_an_exception_is_a_counterexample_and_forfeits_its_question():
    def function(position):
        return perfect(position)[0] // (position.stones != 7)

    result = checked(function)
    assert (result.counterexample.stones, result.bug) == (7, "exception")
    assert "ZeroDivisionError" in str(result) and "in function" in result.forfeit.printed
    result = inarow.grade(function, "tictactoe", [result.counterexample, "b2"])
    assert (result.total.best, result.mistakes[0].size) == (1, "forfeit")


def loops(position):
    while True:
        with contextlib.suppress(Exception):
            sum(range(100))


def test_an_endless_function_is_stopped_on_any_thread():
    results = [inarow.check(it, move_time=0.05) for it in (loops, lambda it: time.sleep(999))]
    thread = threading.Thread(target=lambda: results.append(inarow.check(loops, move_time=0.05)))
    thread.start()
    thread.join()
    results.append(inarow.check(loops, seconds=0.1))
    assert [(it.bug, it.counterexample.stones) for it in results] == [("timeout", 8)] * 4


def test_a_tournament_takes_functions_and_names():
    def crashes(position):
        raise KeyError

    result = inarow.tournament([crashes, "random", "best"], "tictactoe", games=4, pages=True)
    assert [(it.name, it.forfeits) for it in result.players] == [
        ("best", 0),
        ("random", 0),
        ("crashes", 8),
    ]
    assert "KeyError" in result.players[2].page and "<svg" in result.players[1].page
