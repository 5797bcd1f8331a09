"""The files of $INAROW_DATA, read as they are."""

import json
import os
from pathlib import Path

import numpy as np
import pytest

import inarow

DATA = Path(os.environ.get("INAROW_DATA", Path(__file__).parents[3] / "shared/data"))

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason=f"there is no folder {DATA}")


def read(game, name):
    lines = (DATA / name).read_text().splitlines()
    positions = list(inarow.read_positions(game, DATA / name))
    assert len(positions) == len(lines) > 0
    return lines, positions


def test_kaggle_move_scores():
    lines, positions = read("connect4", "kaggle-moves.jsonl")
    rows = [json.loads(line) for line in lines]
    boards = np.array([row["board"] for row in rows])
    assert [inarow.Position("connect4", board) for board in boards] == positions
    scores = inarow.analyze_batch("connect4", boards).move_scores
    assert np.where(scores == inarow.ILLEGAL, -99, scores).tolist() == [
        it["move score"] for it in rows
    ]


def test_uci_connect4_classes():
    lines, positions = read("connect4", "uci-connect-4.data")
    outcomes = inarow.solve_batch("connect4", positions, weak=True).outcomes
    assert [("loss", "draw", "win")[it + 1] for it in outcomes] == [
        it.split(",")[-1] for it in lines
    ]


def test_uci_tictactoe_classes():
    lines, positions = read("tictactoe", "uci-tic-tac-toe.data")
    assert [it.winner == "x" for it in positions] == [it.endswith("positive") for it in lines]
    outcomes = inarow.solve_batch("tictactoe", lines).outcomes
    assert outcomes.tolist() == [-1 if it.winner else 0 for it in positions]


def test_every_kind_of_record_and_board():
    rows = [it.split("\t") for it in (DATA / "inputs/expected.tsv").read_text().splitlines()[1:]]
    assert rows
    for name, game, size, options, positions, _ in rows:
        notation = options.removeprefix("--notation ") if options != "-" else "auto"
        found = inarow.read_positions(game, DATA / "inputs" / name, size=size, notation=notation)
        assert [it.text() for it in found] == positions.split()
