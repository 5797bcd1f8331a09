import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import inarow
from inarow import Position, Rules

BOARD = np.array([[0, 1, 0], [0, 2, 0], [2, 1, 1]])


@pytest.mark.parametrize(
    "board",
    [
        "b1b2c1a1b3",
        ".X./.O./OXX",
        "b,x,b,b,o,b,o,x,x,negative",
        BOARD,
        BOARD.ravel().tolist(),
        BOARD.astype(np.float32),
        np.asfortranarray(BOARD),
        np.where(BOARD == 2, -1, BOARD),
        [[" ", "X", " "], [" ", "O", " "], ["O", "X", "X"]],
        [None, "x", None, None, "o", None, "o", "x", "x"],
        [["", 1, ""], ["", 2, ""], [2, 1, 1]],
        np.array([list("-X-"), list("-O-"), list("OXX")]),
        [".X.", ".O.", "OXX"],
        str(BOARD),
        " |X| \n-+-+-\n |O| \n-+-+-\nO|X|X",
    ],
)
def test_every_form_gives_the_same_position(board):
    position = Position("tictactoe", board)
    assert (position.text("diagram"), position.to_move) == (".x./.o./oxx", "o")
    assert np.array_equal(position.to_numpy(), BOARD)
    assert position in {Position("tictactoe", BOARD)}


def test_the_top_row_is_first_and_actions_count_from_zero():
    position = Position("connect4", size=(5, 4)).play(0, "2", np.int64(1))
    assert position.history == ["1", "2", "2"]
    assert position.to_numpy()[2:].tolist() == [[0, 1, 0, 0, 0], [1, 2, 0, 0, 0]]
    assert Position("tictactoe", size="4x3").play(5).history == ["b2"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Position("connect4", "14444444"), "move 8: column 4 is full"),
        (lambda: Position("connect4", np.zeros((7, 6))), r"shape \(6, 7\)"),
        (lambda: Position("connect4", np.eye(6, 7)), "floating"),
        (lambda: Position("tictactoe", BOARD * 257), "not 257"),
        (lambda: Position("tictactoe", BOARD / 2), "not 0.5"),
        (lambda: Position("tictactoe", [1, 2, -1, 1, 0, 0, 0, 0, 0]), "either 2 or -1"),
        (lambda: Position("tictactoe", notation="fen"), "unknown notation"),
        (lambda: Position("tictactoe").play(-1), "no action -1"),
        (lambda: Position("tictactoe").play("b2", "b2"), "already taken"),
        (lambda: Position("tictactoe", "xxx/oo./o.."), 'to_move="o"'),
        (lambda: Rules("connect4", rule="renju"), "renju"),
        (lambda: Rules("chess"), "unknown game"),
        (lambda: Rules("gomoku", size=(27, 3)), "1 to 26"),
        (lambda: Rules("gomoku", win=-1), "out of range"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize(
    "position",
    [
        Position("connect4", "10,3,4", size="12x9", win=5),
        Position("tictactoe", "x../.o./...", to_move="o").play("c1", "a1"),
        Position("tictactoe", to_move="o").play("b2"),
        Position("gomoku"),
        Position("gomoku", "f9a1g9a3h10a5h11a7h9", rule="renju"),
        Position("tictactoe", "xx./x../...", to_move="x", composed=True).play("b2"),
    ],
)
def test_pickle_and_repr_keep_the_position(position):
    copy = pickle.loads(pickle.dumps(position))
    assert (copy, copy.history, copy.text()) == (position, position.history, position.text())
    assert eval(repr(position)) == position


def test_a_notebook_gets_a_picture_with_the_whole_line():
    won = Position("connect4", "112233445", size="9x8", win=5)
    picture = ElementTree.fromstring(won._repr_svg_())
    assert len(picture.findall("{*}g")) == 72
    assert len(picture.findall(".//{*}circle[@r='17.5']")) == 5
    assert "x has won" in picture.itertext()


def test_a_file_is_read_as_the_command_line_reads_it(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text('Games\r\nid;game\r\n1;"4 4"\r\n2;48\r\n', encoding="utf-16")
    positions = inarow.read_positions("connect4", path, column="game")
    assert next(positions).text() == "44"
    with pytest.raises(ValueError, match="line 4: move 2"):
        next(positions)
    with pytest.raises(FileNotFoundError, match="nothing"):
        next(inarow.read_positions("connect4", tmp_path / "nothing"))


def test_lists_of_moves_and_of_the_lower_rows():
    position = Position("connect4", "445")
    assert Position("connect4", [3, 3, 4], notation="moves0").history == position.history
    assert Position("connect4", ["4", "4", "5"]) == position
    assert Position("connect4", position.to_numpy()[4:]) == position
    with pytest.raises(ValueError, match='notation="moves0"'):
        Position("connect4", [3, 3, 4])


def test_a_saved_game_comes_back_with_its_own_size_and_rule(tmp_path):
    game = Position("gomoku", "e5f6a1", size="9x9", rule="standard")
    game.save(tmp_path / "game.sgf")
    assert list(inarow.read_positions("gomoku", tmp_path / "game.sgf")) == [game]
    assert inarow.solve("gomoku", (tmp_path / "game.sgf").read_text(), nodes=1).position == game
    with pytest.raises(ValueError, match="size="):
        next(inarow.read_positions("gomoku", tmp_path / "game.sgf", size="15x15"))


def test_the_rule_decides_what_wins_and_what_is_forbidden():
    overline = "c8c2d8e2e8g2g8i2h8k2f8"
    assert Position("gomoku", overline).winner == "x"
    assert not Position("gomoku", overline, rule="standard").is_over
    threes = Position("gomoku", "f9a1g9a3h10a5h11a7", rule="renju")
    assert inarow.solve(threes, nodes=10).forbidden == ["h9"]
    assert "h9" not in threes.legal_moves
    assert inarow.solve("gomoku", f"{threes.text()}h9", rule="renju").position.winner == "o"
    with pytest.raises(ValueError, match="double three"):
        threes.play("h9")
