"""Programs in processes of their own: the manual's starters, and the files of courses."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import inarow
from inarow import Position

MANUAL = Path(__file__).parents[2] / "docs/reference/programs.md"
LINES = "LINES = []\nfor a, d in (0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2):\n"
LINES += "    LINES.append((a, a + d, a + 2 * d))\n"

CS50 = f"""
X, O, EMPTY = "X", "O", None
{LINES}
def value(cells, me):
    other = X if me == O else O
    if any(all(cells[it] == other for it in line) for line in LINES):
        return -1, None
    free = [it for it in range(9) if cells[it] is EMPTY]
    tried = ((-value([*cells[:it], me, *cells[it + 1:]], other)[0], it) for it in free)
    return max(tried, default=(0, None))
def minimax(board):
    print("move 0")
    cells = sum(board, [])
    return divmod(value(cells, X if cells.count(EMPTY) % 2 else O)[1], 3)
def main():
    while input("Again?"):
        pass
main()
"""
GALLI = """
import numpy as np, pygame
from pygame.locals import *
PLAYER_PIECE, AI_PIECE = 1, 2
def has_four(board, piece):
    b = np.pad(board == piece, 3)
    steps = (0, 1), (1, 0), (1, 1), (1, -1)
    shifted = lambda i, r, c: np.roll(b, (i * r, i * c), (0, 1))
    return any(np.all([shifted(i, *it) for i in range(4)], axis=0).any() for it in steps)
def minimax(board, depth, alpha, beta, maximizingPlayer):
    if has_four(board, AI_PIECE):
        return None, 1000
    if depth == 0 or board[5].all():
        return None, 0 if board[5].all() else 12
    tried = []
    for column in np.flatnonzero(board[5] == 0):
        after = board.copy()
        after[board[:, column].argmin(), column] = AI_PIECE
        tried.append((column, minimax(after, depth - 1, alpha, beta, False)[1]))
    return max(tried, key=lambda it: it[1])
screen = pygame.display.set_mode((700, 700))
while True:
    column, score = minimax(np.zeros((6, 7)), 1, -np.inf, np.inf, True)
"""
KAGGLE = """
def free(obs, config):
    return [it for it in range(config.columns) if obs.board[it] == 0]
def act(observation, configuration):
    return free(observation, configuration)[observation.mark == 2 and -1]
"""
AIMA = """
class Game:
    def actions(self, state):
        raise NotImplementedError
class ConnectFour(Game):
    def __init__(self, h=7, v=6, k=4):
        self.h, self.v, self.initial = h, v, ()
    def actions(self, state):
        heights = [sum(it[0] == x for it in state) for x in range(1, self.h + 1)]
        return [(x, y + 1) for x, y in enumerate(heights, 1) if y < self.v]
    def result(self, state, move):
        return (*state, move)
def alpha_beta_cutoff_search(state, game, d=3):
    return max(game.actions(state), key=lambda it: it[1])
"""
EASYAI = f"""
{LINES}
class Noughts:
    def __init__(self, players):
        self.board, self.nplayer = [0] * 9, 1
    def possible_moves(self):
        return [str(it + 1) for it in range(9) if not self.board[it]]
    def make_move(self, move):
        self.board[int(move) - 1] = self.nplayer
    def switch_player(self):
        self.nplayer = 3 - self.nplayer
def best_move(game, depth, alpha, beta):
    def wins(move):
        own = [it == int(move) - 1 or game.board[it] == game.nplayer for it in range(9)]
        return any(all(own[it] for it in line) for line in LINES)
    return max(game.possible_moves(), key=wins)
if __name__ == "__main__":
    best_move(Noughts(None), 1, -1, 1)
"""


def loaded(tmp_path, source, **options):
    (tmp_path / "student.py").write_text(source)
    return inarow.load(tmp_path / "student.py", **options)


@pytest.mark.parametrize(
    ("source", "shape", "depth", "board", "move"),
    [
        (CS50, "cs50", None, "a1b2b1", "c1"),
        (GALLI, "galli", 1, "717172", "7"),
        (KAGGLE, "kaggle", None, "4", "7"),
        (AIMA, "aima", 3, "66126", "6"),
        (EASYAI, "easyai", 1, "a1b2a3c2b3", "a2"),
    ],
    ids=range(5),
)
def test_a_courses_file_plays_as_it_is(tmp_path, source, shape, depth, board, move):
    program = loaded(tmp_path, source)
    assert (program.shape, program.depth) == (shape, depth) and program.function in str(program)
    assert program(Position(program.games[0], board)) == move


def test_a_loaded_file_brings_its_game_and_its_depth(tmp_path):
    assert inarow.check(loaded(tmp_path, GALLI), empty_cells=2, seconds=300, move_time=300)
    program = loaded(
        tmp_path, CS50.replace("return divmod", "1 / cells.count(O)\n    return divmod")
    )
    result = inarow.grade(program, positions=["a1b2a2", "b2"], move_time=300)
    assert (result.total.best, result.mistakes[0].forfeit.kind) == (1, "crash")
    assert "ZeroDivisionError" in result.mistakes[0].forfeit.printed
    with pytest.raises(ValueError, match="plays tictactoe"):
        inarow.grade(program, "connect4")


@pytest.mark.parametrize(
    ("source", "cause"),
    [("import no_such", "No module named 'no_such'"), ("def search(a, b): pass", "Adapter")],
)
def test_a_file_that_cannot_play_is_refused_with_the_cause(tmp_path, source, cause):
    with pytest.raises(ValueError, match=cause):
        loaded(tmp_path, source)


def test_the_starters_play_through_the_command_that_pip_installs(tmp_path):
    starters = re.findall(r'```\w+\n((?:#|//) (\S+), for "(.*?)".*?)```', MANUAL.read_text(), re.S)
    for source, name, _ in starters:
        (tmp_path / name).write_text(source)
    subprocess.run(["g++", "-o", "starter", "starter.cpp"], cwd=tmp_path, check=True)
    players = [player for *_, player in starters]
    command = [Path(sys.executable).with_name("inarow"), "grade", "--count=9", "--output=json"]
    for game in ["tictactoe"], ["connect4", "--size=5x4"]:
        printed = subprocess.check_output(
            [*command, "--move-time=5min", *game, *players], cwd=tmp_path
        )
        grades = [json.loads(line) | {"name": ""} for line in printed.splitlines()]
        assert grades == [grades[0]] * 4
        assert (grades[0]["total"]["positions"], grades[0]["forfeits"]) == (9, 0)


def test_a_command_is_a_player_wherever_one_is_named():
    player = "run:sh -c 'while read line; do echo move 6; done'"
    assert inarow.best_moves("connect4", ["4", "1212121"], algorithm=player).tolist() == [6, -1]
    assert inarow.best_move("connect4", "4", algorithm=player) == "7"
    assert inarow.match(player, "random", games=2, seed=1, time=60).games == 2
    assert inarow.check(player).counterexample
