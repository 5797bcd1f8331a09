"""The textbook searches, with evaluations of one's own."""

import pickle
import random
import traceback
from xml.etree import ElementTree

import numpy as np
import pytest

import inarow
from inarow import Position

START = Position("connect4", size="5x4")


def lopsided(numbers):
    """An evaluation that rates each position by lot, and so mirror images differently."""
    return lambda position: numbers(random.Random(position.text("diagram")))


def negamax(position, depth, evaluation):
    if depth == 0:
        return evaluation(position)
    return max(-negamax(position.play(it), depth - 1, evaluation) for it in position.legal_moves)


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "table", "deepening"])
@pytest.mark.parametrize(
    "numbers",
    [
        lambda rng: rng.randint(-50_000, 50_000),
        lambda rng: rng.uniform(-0.01, 0.01),
        lambda rng: rng.choice([-1, 1]) * 10 ** rng.randint(0, 12),
        lambda rng: rng.choice([0.25, -0.5, 3, 1e9, -1e300]),
    ],
)
def test_a_function_gives_the_value_and_move_of_plain_negamax(algorithm, numbers):
    evaluation = lopsided(numbers)
    found = inarow.search(START, algorithm=f"{algorithm}:depth=4", eval=evaluation)
    assert found.score == negamax(START, 4, evaluation)
    assert -negamax(START.play(found.best), 3, evaluation) == found.score
    assert found.outcome == "unknown"


@pytest.mark.parametrize("algorithm", ["alphabeta", "table", "deepening", "beam"])
@pytest.mark.parametrize(("offset", "scale"), [(1e6, 1), (0, 1e-10), (-1e12, 1), (0, 1e200)])
def test_neither_offset_nor_scale_changes_the_order_of_an_evaluation(algorithm, offset, scale):
    plain = lopsided(lambda rng: rng.randint(-999, 999) / 8)

    def moved(position):
        return scale * plain(position) + (offset if position.to_move == "x" else -offset)

    for start in START, START.play(0), START.play(1, 2):
        usual, found = (
            inarow.search(start, algorithm=algorithm, depth=4, eval=it) for it in (plain, moved)
        )
        assert (found.line, found.nodes) == (usual.line, usual.nodes)
        assert found.score == scale * usual.score + (offset if start.to_move == "x" else -offset)


def test_the_table_merges_mirror_images_only_for_a_symmetric_evaluation():
    def nodes(**options):
        return inarow.search(START, algorithm="table", depth=4, **options).nodes

    assert nodes(eval="none") == nodes(eval=lambda it: 0, symmetric=True) < nodes(eval=lambda it: 0)


def test_a_networks_number_may_come_in_an_array():
    found = inarow.search(START, algorithm="minimax:depth=2", eval=lambda it: np.array([[0.25]]))
    assert found.score == 0.25


def test_no_number_passes_for_a_proof():
    found = inarow.search(
        "connect4", "121212", algorithm="alphabeta:depth=1", eval=lambda it: -1e99
    )
    assert (found.best, found.outcome) == ("1", "win")


@pytest.mark.parametrize("call", [inarow.search, inarow.tree, inarow.compare, inarow.sweep])
def test_an_exception_comes_through_with_its_traceback(call):
    calls = []

    def broken(position):
        calls.append(position)
        return 1 / 0

    options = {"algorithm": "alphabeta"} if call is inarow.search else {}
    with pytest.raises(ZeroDivisionError) as caught:
        call(START, depth=2, eval=broken, **options)
    assert traceback.extract_tb(caught.tb)[-1].name == "broken"
    assert len(calls) == 1


def test_an_evaluation_may_search():
    def deeper(position):
        return inarow.search(position, algorithm="minimax:depth=1", eval=evaluation).score

    evaluation = lopsided(lambda rng: rng.randint(-99, 99))
    found = inarow.search(START, algorithm="alphabeta:depth=2", eval=deeper)
    assert found.score == negamax(START, 3, evaluation)


def test_a_tree_is_the_search_and_draws_itself():
    evaluation = lopsided(lambda rng: rng.randint(-9, 9) / 10)
    tree = inarow.tree(START, depth=2, eval=evaluation)
    found = inarow.search(START, algorithm="alphabeta:depth=2", eval=evaluation)
    assert (tree.best, tree.score, tree.nodes) == (found.best, found.score, found.nodes)
    assert tree.to_pandas()["value"][0] == f"≈{tree.score}"
    assert len(tree.to_pandas()) == tree.nodes
    assert ElementTree.fromstring(tree._repr_svg_()).tag.endswith("svg")
    assert pickle.loads(pickle.dumps(tree)) == tree
    assert inarow.tree(START, depth=2, step=3).svg != inarow.tree(START, depth=2).svg


def test_tables_convert_to_pandas():
    compared = inarow.compare("tictactoe", "b2a1", nodes=100_000).to_pandas()
    assert compared["algorithm"].tolist()[:2] == ["minimax", "alphabeta"]
    assert set(compared["outcome"][:4]) == {"draw"}
    assert inarow.compare("numbers", "[[3,12,8],[2,4,6]]").to_pandas()["leaves"][1] == 4
    assert inarow.count("tictactoe").to_pandas()["games"].sum() == 255_168
    evaluated = inarow.evaluate("connect4", "44553")
    assert evaluated.to_pandas()["score"].sum() == evaluated.score != 0
    swept = inarow.sweep(START, depth=2, positions=20, eval=lambda it: 0).to_pandas()
    assert (set(swept["depth"]), swept["gain_error"].notna().all()) == ({1, 2}, True)


def test_weights_change_a_built_in_evaluation():
    usual = inarow.evaluate("connect4", "44553")
    off = {term["name"]: 0 for term in usual.terms}
    assert inarow.evaluate("connect4", "44553", weights=off).score == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: inarow.search(START, eval=len), "for a classic search"),
        (lambda: inarow.tree(START, algorithm="level2"), "one of minimax"),
        (lambda: inarow.tree(START, depth=1, eval=lambda it: None), "gave None"),
        (lambda: inarow.tree(START, depth=1, eval="magic"), "magic"),
        (lambda: inarow.tree(START, depth=1, step=99), "step 99"),
        (lambda: inarow.tree("numbers", [[1, "2.5.1"]]), "2.5.1"),
        (lambda: inarow.count("connect4", memory="1M"), "depth="),
        (lambda: inarow.explain("tictactoe", lang="fr"), "lang"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        call()


def test_reasons_come_in_english_and_german():
    english, german = (inarow.explain("connect4", "44553", lang=it) for it in ("en", "de"))
    fork = english.reasons[0]
    assert (fork.kind, fork.side, fork.after, fork.cells) == ("fork", "x", [], ["b1", "f1"])
    assert (english.outcome, english.plies) == ("loss", 2)
    assert fork.text in str(english) and fork.text != german.reasons[0].text
    assert english._repr_html_().count("dasharray") == 2


def test_a_review_and_a_hint_have_reasons():
    review = inarow.review("connect4", "4455372", nodes=100_000, lang="de")
    assert "fork" in [it.kind for it in review.moves[4].reasons]
    assert review.to_pandas()["move"].tolist() == list("4455372")
    assert review.summary != inarow.review("connect4", "4455372", nodes=100_000).summary
    hint = inarow.hint("connect4", "12121", nodes=10_000)
    assert (hint.move, hint.reasons[0].cells) == ("1", ["a4"])
