"""Files name their game, and no file of the user's is lost."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas
import pytest

import inarow
from inarow import Position, Rules, _book, _labels, _shards

RULES = Rules("tictactoe", size="4x3", rule="standard")
WRITERS = {
    "label": lambda path: inarow.label(RULES, path.with_name("games.txt"), path),
    "dataset": lambda path: inarow.dataset(RULES, 5, output=path),
    "Dataset.save": lambda path: inarow.dataset(RULES, 5).save(path),
    "Position.save": lambda path: Position(RULES, "a1").save(path),
    "book": lambda path: _book.build_book_with(_shards.run_here, RULES, path, 1, 0, 50, {}),
}


@pytest.fixture(autouse=True)
def source(tmp_path):
    (path := tmp_path / "games.txt").write_text("a1b1\nb2\n")
    return path


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_file_of_another_kind_stays_and_a_rerun_is_quiet(write, tmp_path, recwarn):
    notes = tmp_path / "\x1b[2Jnotes"
    notes.write_text("a year's work\n")
    with pytest.raises(FileExistsError) as caught:
        write(notes)
    assert "\x1b" not in str(caught.value)
    assert notes.read_text() == "a year's work\n"
    for _ in range(2):
        write(tmp_path / "out")
    assert {it.name for it in tmp_path.iterdir()} == {"games.txt", notes.name, "out"}
    assert not recwarn


def test_earlier_labels_and_a_linked_source_are_kept(source, tmp_path):
    output = tmp_path / "out.csv"
    inarow.label(RULES, source, output)
    earlier = output.read_text()
    with pytest.warns(match="out.1.csv"):
        inarow.label(RULES, source, output, moves=True)
    assert (tmp_path / "out.1.csv").read_text() == earlier != output.read_text()
    (tmp_path / "link").hardlink_to(output)
    with pytest.raises(ValueError, match="replace the source"):
        inarow.label(RULES, output, tmp_path / "link")


def test_of_two_runs_on_one_output_the_first_finishes(source, tmp_path):
    output, begun, refused = tmp_path / "out.csv", threading.Event(), threading.Event()

    def slow(task, shards):
        begun.set()
        refused.wait()
        return _shards.run_here(task, shards)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(_labels.label_with, slow, RULES, source, output, {})
        begun.wait()
        try:
            with pytest.raises(FileExistsError, match="another run"):
                inarow.label(RULES, source, output)
        finally:
            refused.set()
        assert first.result() == len(pandas.read_csv(output)) == 2


@pytest.mark.parametrize(
    "call",
    [
        lambda path: next(inarow.read_positions("connect4", path)),
        lambda path: inarow.solve("connect4", book=path),
        lambda path: inarow.label("connect4", path, "out.csv"),
        inarow.Dataset.load,
    ],
)
def test_no_escape_code_of_a_name_reaches_a_message(call, tmp_path):
    with pytest.raises(FileNotFoundError, match="nothing") as caught:
        call(tmp_path / "\x1b[2Jnothing")
    assert "\x1b" not in str(caught.value)


def test_labels_and_shards_name_their_game(source, tmp_path):
    def stopped(task, shards):
        yield from _shards.run_here(task, shards)
        raise KeyboardInterrupt

    output = tmp_path / "out.csv"
    with pytest.raises(KeyboardInterrupt):
        _labels.label_with(stopped, RULES, source, output, {})
    (shard,) = tmp_path.glob("*.shards/*")
    assert json.loads(shard.read_text()).items() >= RULES.fields().items()
    inarow.label(RULES, source, output)
    assert list(inarow.read_positions("tictactoe", output)) == [
        Position(RULES, it) for it in ("a1b1", "b2")
    ]
    assert inarow.solve_batch(RULES, pandas.read_csv(output)).rules == RULES
    with pytest.raises(ValueError, match="rule"):
        inarow.solve_batch("tictactoe", pandas.read_csv(output), size="4x3")


def test_a_dictionary_and_a_row_name_their_game():
    row = {"position": "a1b1", **RULES.fields()}
    for board in row, pandas.Series(row), row | {"position": None, "moves": np.array(["a1", "b1"])}:
        assert Position("tictactoe", board) == Position(RULES, "a1b1")
        with pytest.raises(ValueError, match="size"):
            Position(Rules("tictactoe"), board)


def test_what_earlier_releases_stored_opens(tmp_path, request):
    stored = request.path.with_name("stored")
    data = inarow.Dataset.load(stored / "dataset-v1.npz")
    assert (data.rules, len(data)) == (Rules("connect4", size="5x4"), 3)
    assert np.array_equal(data.outcomes, inarow.solve_batch(data.rules, data).outcomes)

    def idle(task, shards):
        assert list(shards) == []
        return []

    shutil.copytree(stored / "labels.csv.shards", tmp_path / "labels.csv.shards")
    (source := tmp_path / "games.txt").write_text("33\n1\n")
    _labels.label_with(idle, data.rules, source, tmp_path / "labels.csv", {})
    assert pandas.read_csv(tmp_path / "labels.csv")["outcome"].tolist() == ["draw", "win"]
