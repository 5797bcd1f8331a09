"""Trees of numbers as Python writes them, exercises, and Monte Carlo tree search."""

import math
from fractions import Fraction

import pytest

import inarow


@pytest.mark.parametrize(
    ("tree", "score", "best"),
    [
        (["A", ["B", ("D", 3), ("É", 5)], ("C", 2)], 3, "B"),
        ({"A": ["B", "C"], "B": [3, 5], "C": [2, None]}, 3, "B"),
        ([[0.4, math.inf], [Fraction(1, 4), "x"]], 0.4, "1"),
        ([1, math.inf], math.inf, "2"),
        ([("chance", (0.25, 8), (0.75, 0)), ("min", 1, 2)], 2, "1"),
        ("min(max(2, 8), max(9, p))", 8, "1"),
    ],
)
def test_a_tree_is_taken_as_it_is(tree, score, best):
    found = inarow.tree("numbers", tree)
    assert (found.score, found.best) == (score, best)


def test_the_options_of_a_tree_have_their_effect():
    assert inarow.tree("numbers", [3, 5, 3, 9], levels=2, cut="strict").leaves == 4
    assert inarow.tree("numbers", [[3, 5], [6, 1]], to_move="o").score == 5


def test_an_exercise_is_drawn_or_given():
    for game in "numbers", "tictactoe":
        assert list(inarow.exercise(game, cuts=2).answers.values()).count("cut") == 2
    given = inarow.exercise("tictactoe", "xox/.oo/.x.", algorithm="minimax", lang="de")
    assert given.answers["value-0"] == "0" and "Minimax: Aufgabe" in given.worksheet


def test_mcts_blocks_and_gives_an_estimate():
    found = inarow.tree("tictactoe", "xox/.oo/.x.", algorithm="mcts", playouts=200, seed=1)
    assert (found.best, found.outcome, found.tree[0]["visits"]) == ("a2", "unknown", 200)
