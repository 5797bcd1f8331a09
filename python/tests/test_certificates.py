"""Certificates, and plans as reasons."""

from pathlib import Path

import pytest

import inarow


@pytest.mark.parametrize(
    ("game", "board", "outcome"), [("tictactoe", "", "draw"), ("connect4", "444443533555", "loss")]
)
def test_verify_says_what_prove_has_written(
    tmp_path: Path, game: str, board: str, outcome: str
) -> None:
    proven = inarow.prove(game, board, save=tmp_path / "proof")
    verified = inarow.verify(tmp_path / "proof")
    assert (proven.outcome, verified.outcome) == (outcome, outcome)
    assert (verified.position, verified.entries) == (proven.position, proven.entries)


def test_a_limit_leaves_a_journal_from_which_the_build_goes_on(tmp_path: Path) -> None:
    solver, save = inarow.Solver("connect4", size="5x4"), tmp_path / "proof"
    stopped = solver.prove(save=save, journal=tmp_path / "journal", nodes=10_000)
    assert (stopped.outcome, stopped.entries, stopped.stopped) == ("unknown", None, "node limit")
    assert solver.prove(save=save, journal=tmp_path / "journal").outcome == "draw"
    assert list(tmp_path.iterdir()) == [save]


def test_another_file_is_neither_believed_nor_replaced(tmp_path: Path) -> None:
    (notes := tmp_path / "notes").write_text("mine")
    with pytest.raises(ValueError, match="damaged"):
        inarow.verify(notes)
    with pytest.raises(ValueError, match="notes"):
        inarow.prove("tictactoe", save=notes)
    assert notes.read_text() == "mine"


def test_a_plan_has_its_steps() -> None:
    plan = inarow.explain("connect4", "4444443333355555", threads=1).reasons[0]
    assert (plan.kind, plan.conclusive) == ("plan", True)
    assert plan.steps[0].keys() == {"cell", "theirs", "empty"}
