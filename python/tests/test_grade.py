import numpy as np
import pytest

import inarow
from inarow import Rules, Tally

SMALL = Rules("connect4", size="5x4")


def test_perfect_play_makes_no_mistake():
    result = inarow.grade(lambda position: inarow.solve(position).best, SMALL, count=31)
    assert (result.total, result.mistakes, result.skipped) == (Tally(31, 31, 31), [], 0)
    assert [it.positions for it in result.phases.values()] == [11, 10, 10]


def test_mistakes_are_counted_by_phase_and_the_worst_come_first():
    answers = {
        ".x./.o./oxx": "a3",  # wins, but c3 wins at once
        "a1": "b1",  # loses a drawn game
        "xx./oo./xo.": "c1",  # loses a won game
        "b2": 4,  # is taken
        "start": None,
        "b2a1": 2,
        "a1a2b1b2c1": "c2",  # is never asked
    }
    moves = {inarow.Position("tictactoe", board): move for board, move in answers.items()}
    result = inarow.grade(moves.get, "tictactoe", answers)
    assert [it.move for it in result.mistakes] == ["b2", "None", "c1", "b1", "a3"]
    assert result.phases == {
        "opening": Tally(4, 1, 1),
        "middle": Tally(1, 0, 1),
        "end": Tally(1, 0, 0),
    }
    assert (result.total, result.skipped) == (Tally(6, 1, 2), 1)
    assert "xx./oo./xo.: c1 turns a win into a loss; best: c3" in str(result)


def test_lost_positions_are_left_out_and_a_sample_has_others_for_them():
    result = inarow.grade(lambda position: "c3", "tictactoe", ["a1b1b2", "a1"])
    assert (result.total.positions, result.lost, result.total.kept_rate) == (1, 1, 0)
    asked = []
    result = inarow.grade(lambda position: asked.append(position), SMALL, count=30)
    assert (len(asked), result.lost > 0) == (30, True)
    assert -1 not in inarow.solve_batch(SMALL, asked).outcomes


def test_a_training_set_is_avoided_with_its_mirror_images():
    data, asked = inarow.dataset(SMALL, 300), []
    result = inarow.grade(lambda it: asked.append(it.to_numpy()), SMALL, count=60, avoid=data)
    known = {it.tobytes() for board in data.boards for it in (board, board[:, ::-1])}
    assert (len(asked), result.avoided > 0) == (60, True)
    assert known.isdisjoint(it.tobytes() for it in asked)
    assert inarow.grade("best", "tictactoe", ["a1", "b2"], avoid=["c3"]).total.positions == 1
    with pytest.raises(ValueError, match="belongs to"):
        inarow.grade("random", "connect4", avoid=data)


def test_an_unproven_position_is_not_graded():
    result = inarow.grade(lambda position: 0, "gomoku", ["h7"], nodes=100)
    assert (result.total.positions, result.skipped) == (0, 1)


def test_the_seed_decides_the_positions():
    first, again, other = (inarow.sample_positions("connect4", 30, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert len(set(first)) == 30
    assert not any(position.is_over for position in first)


def test_a_small_board_gives_what_it_has():
    assert len(inarow.sample_positions(Rules("connect4", size="1x3"), 30)) == 3


def test_random_play_is_the_baseline_and_a_rate_has_its_interval():
    # After a1 only b2 holds the draw, and after b2 the four corners do.
    total = inarow.grade(lambda position: 4, "tictactoe", ["a1", "b2"] * 5).total
    assert total.random_kept_rate == (1 / 8 + 4 / 8) / 2
    assert total.kept_interval == pytest.approx((0.2366, 0.7634), abs=1e-4)


def test_a_batched_agent_is_asked_once_and_a_policy_counts_by_its_best_legal_move():
    shapes = []

    def policy(boards):
        shapes.append(boards.shape)
        scores = inarow.analyze_batch(SMALL, boards).move_scores
        return np.where(scores == inarow.ILLEGAL, 99.0, scores)

    assert inarow.grade(policy, SMALL, count=60, batched=True).total.best == 60
    assert shapes == [(60, 4, 5)]


def test_mistakes_are_listed_by_size():
    result = inarow.grade(lambda position: "c1", "tictactoe", ["xx./oo./xo.", "a1", "c1"])
    sizes = {size: len(them) for size, them in result.mistakes_by_size().items() if them}
    assert sizes == {"illegal": 1, "win to loss": 1, "draw to loss": 1}


def test_an_evaluation_is_scored_by_its_sign_and_its_favourite_move():
    def perfect(position):
        return inarow.solve_batch(SMALL, [position]).scores[0]

    right = inarow.grade_evaluation(perfect, SMALL, count=60).to_pandas()
    wrong = inarow.grade_evaluation(lambda position: -perfect(position), SMALL, count=60).total
    assert right["phase"].tolist() == ["opening", "middle", "end", "total"]
    assert (right[["sign_rate", "best_rate"]] == 1).all(axis=None)
    assert (wrong.sign_rate, wrong.best_rate < wrong.random_best_rate + 0.25) == (0, True)
