"""Programs as students write them, each with one of the usual bugs."""

import pytest

import inarow
from inarow import Adapter, Position, Rules

SIGNS = {"win": 1, "draw": 0, "loss": -1}
STEPS = [(0, 1), (1, 0), (1, 1), (1, -1)]
SMALL = Rules("connect4", size="4x3", win=3)


def student(rules, bug=None):
    """Negamax on a list of rows, right unless `bug` names a fault."""
    steps = STEPS[:3] if bug == "diagonal" else STEPS
    lines = [
        [(row + down * at, column + across * at) for at in range(rules.win)]
        for row in range(rules.height)
        for column in range(rules.width)
        for down, across in steps
        if row + down * (rules.win - 1) < rules.height
        and 0 <= column + across * (rules.win - 1) < rules.width
    ]

    def moves(board):
        for row, cells in enumerate(board):
            for column, cell in enumerate(cells):
                floats = rules.gravity and row + 1 < rules.height and board[row + 1][column] == " "
                if cell == " " and not floats:
                    yield row, column

    def value(board, me, depth=3):
        other, free = "O" if me == "X" else "X", list(moves(board))
        if (bug == "last_cell" and not free) or (bug == "depth" and depth == 0):
            return 0
        if any(all(board[row][column] == other for row, column in line) for line in lines):
            return 1 if bug == "winner" else -1
        best = -1 if free else 0
        for row, column in free:
            board[row][column] = me
            reply = value(board, other, depth - 1)
            best = max(best, reply if bug == "minus" else -reply)
            if bug != "undo":
                board[row][column] = " "
            if best == 1:
                break
        return best

    return value


def truth(position):
    return SIGNS[inarow.solve(position, weak=True).outcome]


def empty(position):
    return position.rules.cells - position.stones


def test_a_right_program_passes_in_every_position():
    result = inarow.check(Adapter(student(Rules("tictactoe"))), "tictactoe")
    assert (result.counterexample, result.bug, result.exhaustive) == (None, None, True)
    assert result
    assert str(result) == "Right in all 4,520 unfinished positions with up to 9 empty cells."


@pytest.mark.parametrize("rules", [Rules("tictactoe"), SMALL, Rules("connect4")], ids=str)
@pytest.mark.parametrize(
    ("fault", "bug"),
    [
        ("last_cell", "last_cell"),
        ("depth", "depth"),
        ("diagonal", "diagonal"),
        ("winner", "sign"),
        ("minus", "sign"),
        ("undo", "board_changed"),
    ],
)
def test_the_usual_bug_is_named(rules, fault, bug):
    program = Adapter(student(rules, fault))
    result = inarow.check(program, rules)
    assert not result
    assert result.bug == bug
    wrong = result.counterexample
    assert result.answer == program(wrong) != truth(wrong) == result.expected
    assert all(it in str(result) for it in (str(wrong), result.why, result.hint))


def test_a_missed_last_cell_is_named_beside_a_second_bug():
    blind = Adapter(student(Rules("tictactoe"), "diagonal"))
    assert inarow.check(lambda it: blind(it) if empty(it) > 1 else 0).bug == "last_cell"


def test_a_value_that_is_always_for_x_is_named_and_can_be_declared():
    right = student(SMALL)

    def for_x(board, me):
        return right(board, me) * (1 if me == "X" else -1)

    assert inarow.check(Adapter(for_x), SMALL).bug == "side"
    assert not inarow.check(Adapter(for_x, value_for="x"), SMALL, empty_cells=5).counterexample


def test_the_counterexample_has_the_fewest_empty_cells_and_a_rare_fault_gets_no_name():
    faults = {Position("tictactoe", it) for it in ("b2", "a1b1c1b2", "a1b2c3")}
    result = inarow.check(lambda position: truth(position) + 5 * (position in faults))
    assert (result.counterexample, result.bug) == (Position("tictactoe", "a1b1c1b2"), None)


def test_a_large_board_is_sampled_and_its_counterexample_shrunk():
    result = inarow.check(lambda it: truth(it) if empty(it) < 6 else 0, "connect4", seed=1)
    assert (empty(result.counterexample), result.exhaustive) == (6, False)
    assert not inarow.check(truth, "connect4", empty_cells=3).counterexample


def test_an_answer_that_is_no_number_is_wrong():
    assert inarow.check(lambda position: None).bug == "no_number"
    assert inarow.check(lambda position: (truth(position), 0)).bug == "no_number"


@pytest.mark.parametrize(
    ("options", "board", "move"),
    [
        ({}, [["X", " ", " "], [" ", " ", " "], [" ", " ", " "]], (1, 1)),
        ({"board": "flat", "x": 1, "o": -1, "empty": None}, [1] + [None] * 8, 4),
        ({"plays": "x", "empty": ""}, [["O", "", ""], ["", "", ""], ["", "", ""]], [1, 1]),
        ({"bottom_first": True, "x": 1, "empty": 0}, [[0, 0, 0], [0, 0, 0], [1, 0, 0]], (1, 1)),
    ],
)
def test_an_agent_keeps_its_own_board_and_moves(options, board, move):
    agent = Adapter(lambda given: move if given == board else None, **options)
    assert inarow.grade(agent, "tictactoe", ["a3"]).total.best == 1


def test_a_policy_has_the_rows_of_its_board():
    agent = Adapter(lambda board: [0, 0, 1, 0, 0, 0, 0, 0, 0], bottom_first=True)
    assert inarow.grade(agent, "tictactoe", ["a1a2b1b2"]).total.best == 1


def test_a_dropped_stone_lands_in_the_row_that_is_named():
    assert Position("connect4").play((5, 3), (4, 3)).text() == "44"
    with pytest.raises(ValueError, match="d6"):
        Position("connect4").play((0, 3))


def test_all_positions_of_tictactoe():
    everything = inarow.all_positions("tictactoe")
    assert len(set(everything)) == 5478
    assert sum(it.is_over for it in everything) == 958
    assert len(inarow.all_positions("tictactoe", finished=False)) == 4520
