import doctest
import pickle
import pkgutil
import signal
import threading
from importlib import import_module

import numpy as np
import pytest

import inarow
from inarow import ILLEGAL, UNKNOWN, Position

#: No machine solves this, so only a limit or Ctrl-C ends a search.
HUGE = Position("connect4", size="12x12", win=5)


@pytest.mark.parametrize("name", [it.name for it in pkgutil.iter_modules(inarow.__path__)])
def test_the_examples_in_the_docstrings_hold(name):
    assert doctest.testmod(import_module(f"inarow.{name}")).failed == 0


def test_the_words_are_those_of_the_command_line():
    solution = inarow.solve("connect4", "4455", line=True)
    assert (solution.to_move, solution.outcome, solution.plies) == ("x", "win", 3)
    assert solution.position.play(*solution.line).winner == "x"
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert inarow.solve("connect4", "3344", notation="moves0", weak=True).plies is None
    over = inarow.analyze("connect4", "1212121")
    assert (over.outcome, over.plies, over.best, over.moves) == ("loss", 0, None, [])


def test_a_limit_gives_no_guess():
    solution = inarow.solve(HUGE, nodes=1000)
    assert (solution.outcome, solution.best, solution.stopped) == ("unknown", None, "node limit")
    assert (solution.at_least, solution.at_most) == ("loss", "win")
    batch = inarow.analyze_batch(HUGE.rules, [HUGE], time="1ms")
    assert (batch.outcomes[0], batch.scores[0], batch.best[0]) == (UNKNOWN, UNKNOWN, -1)
    assert (batch.move_outcomes == UNKNOWN).all()
    search = inarow.search(HUGE, nodes=1000)
    assert search.outcome == "unknown"
    assert search.best in HUGE.legal_moves


def test_search_runs_the_algorithm_that_is_named():
    search = inarow.search("tictactoe", algorithm="minimax", depth=9)
    assert (search.outcome, search.nodes, search.leaves) == ("draw", 549_946, 255_168)


def test_a_review_finds_the_mistake():
    mistake = inarow.review("tictactoe", "a1b1").moves[1]
    assert (mistake.move, mistake.better, mistake.proven) == ("b1", "b2", True)
    assert (mistake.before.outcome, mistake.after.outcome) == ("draw", "loss")


@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_has_the_known_scores(threads):
    games = ["226744515337", "55466554422442623"]
    boards = np.stack([Position("connect4", it).to_numpy() for it in games])
    for form in games, boards, boards.reshape(2, 42), list(boards), np.array(games):
        batch = inarow.analyze_batch("connect4", form, threads=threads, memory="16M")
        assert batch.move_scores.tolist() == [[-1, 0, -1, 7, 6, -2, 0], [-4, 0, -4, -4, 0, -7, -12]]
        assert (batch.outcomes.tolist(), batch.scores.tolist()) == ([1, 0], [7, 0])
        assert (batch.plies.tolist(), batch.best[0]) == ([17, -1], 3)


def test_a_batch_agrees_with_single_calls():
    rules = inarow.Rules("tictactoe", size="4x3")
    positions = inarow.sample_positions(rules, 60)
    batch = inarow.analyze_batch(rules, positions)
    assert np.array_equal(batch.plies, inarow.solve_batch(rules, positions).plies)
    for position, outcomes, plies in zip(
        positions, batch.move_outcomes, batch.move_plies, strict=True
    ):
        expected = [(ILLEGAL, -1)] * rules.cells
        for it in inarow.analyze(position).moves:
            expected[rules.action(it.move)] = (
                ["loss", "draw", "win"].index(it.outcome) - 1,
                it.plies or -1,
            )
        assert list(zip(outcomes, plies, strict=True)) == expected


def test_an_empty_batch_has_empty_arrays():
    for boards in [], np.zeros((0, 6, 7)):
        assert inarow.analyze_batch("connect4", boards).move_scores.shape == (0, 7)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: inarow.solve_batch(HUGE.rules, ["start", "13"]), "board 1: move 1"),
        (lambda: inarow.solve_batch("tictactoe", np.eye(2, 9) * [[1], [3]]), "board 1: a cell"),
        (lambda: inarow.solve_batch("tictactoe", np.ones((1, 9))), "board 0: the stone counts"),
        (lambda: inarow.solve_batch("connect4", "4455"), "not one board"),
        (lambda: inarow.solve_batch("connect4", np.array([4455])), "is text"),
        (lambda: inarow.solve_batch("connect4", [HUGE]), "board 0: the position belongs"),
        (lambda: inarow.solve("connect4", HUGE), "belongs to"),
        (lambda: inarow.solve("tictactoe", threads=0), "threads"),
        (lambda: inarow.solve("tictactoe", memory="900T"), "machine"),
        (lambda: inarow.solve("tictactoe", time=-1), "time is out of range"),
        (lambda: inarow.solve("tictactoe", time="soon"), "time"),
        (lambda: inarow.solve("tictactoe", nodes=-1), "nodes is out of range"),
        (lambda: inarow.search("tictactoe", algorithm="magic"), "magic"),
        (lambda: inarow.best_move("connect4", "1212121"), "over"),
        (lambda: inarow.review("tictactoe", "x../.../..."), "needs the moves"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_misspelt_limit_is_not_ignored():
    with pytest.raises(TypeError, match="timeout"):
        inarow.solve(HUGE, timeout=1)


@pytest.mark.usefixtures("ctrl_c_raises")
@pytest.mark.parametrize(
    "search",
    [
        lambda: inarow.solve(HUGE),
        lambda: inarow.analyze_batch(HUGE.rules, [HUGE] * 1000),
        lambda: inarow.search(HUGE, time="1h"),
        lambda: inarow.review(HUGE.play(5, 5), time="1h"),
        lambda: inarow.best_moves(HUGE.rules, [HUGE] * 1000),
        lambda: inarow.match("best", "best", HUGE.rules),
        lambda: inarow.dataset(HUGE.rules, 1000),
        lambda: inarow.explain(HUGE),
        lambda: inarow.count(HUGE, memory="1G"),
        lambda: inarow.tree(HUGE, time="1h"),
        lambda: inarow.tree(HUGE, depth=12, time="1h", eval=lambda position: 0),
        lambda: inarow.compare(HUGE, time="1h", eval=lambda position: 0),
    ],
)
def test_a_search_lets_another_thread_run_and_stops_on_its_ctrl_c(search):
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        search()
