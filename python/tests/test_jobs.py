import contextlib
import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pandas
import pytest
from distributed import Client, LocalCluster

import inarow
import inarow.dask
from inarow import _book, _cluster, _labels, _shards

RULES = inarow.Rules("connect4", size="5x4")
OPTIONS = {"moves": True, "shard_size": 5}

#: A driver that kills a worker as it saves its second shard, and itself halfway through its tenth.
DOOMED_DRIVER = """
import itertools, multiprocessing, os, signal, sys
import inarow, inarow.dask

def publish(draft, path, saved=itertools.count(1), publish=inarow._files.publish):
    number = next(saved)
    if number == 2:
        os.kill(multiprocessing.active_children()[0].pid, signal.SIGKILL)
    if number == 10:
        draft.write_text("[")
        os.kill(os.getpid(), signal.SIGKILL)
    publish(draft, path)

inarow._files.publish = publish
inarow.dask.label("connect4", *sys.argv[1:], size="5x4", workers=2, moves=True, shard_size=5)
"""
#: The same for a proof: it kills a worker after the second finding, and itself after the sixth.
DOOMED_PROVER = """
import itertools, multiprocessing, os, signal, sys
import inarow.dask

def show(progress, text, found=itertools.count(1)):
    number = next(found)
    if number in (2, 6):
        pid = multiprocessing.active_children()[0].pid if number == 2 else os.getpid()
        os.kill(pid, signal.SIGKILL)

inarow.dask.Progress.show = show
inarow.dask.solve("connect4", size="6x5", journal=sys.argv[1], workers=2)
"""


def run_until_killed(script, *arguments):
    driver = subprocess.Popen([sys.executable, "-c", script, *arguments], start_new_session=True)
    try:
        assert driver.wait() == -signal.SIGKILL
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(driver.pid, signal.SIGKILL)


@pytest.fixture
def source(tmp_path):
    lines = [
        it.text("diagram" if it.stones % 3 == 0 else "moves")
        for it in inarow.sample_positions(RULES, 150)
    ]
    path = tmp_path / "games.txt"
    path.write_text("\n".join(lines))
    return path


def rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_labels_are_the_solvers_answers_in_input_order(source, tmp_path):
    assert inarow.label(RULES, source, tmp_path / "out.csv", **OPTIONS) == 150
    for row, position in zip(
        rows(tmp_path / "out.csv"), inarow.read_positions(RULES, source), strict=True
    ):
        analysis = inarow.analyze(position)
        assert (row["position"], row["outcome"], row["best"]) == (
            position.text() or "start",
            analysis.outcome,
            analysis.best,
        )
        assert all(row[f"plies_{it.move}"] == str(it.plies or "") for it in analysis.moves)
    assert sorted(it.name for it in tmp_path.iterdir()) == ["games.txt", "out.csv"]


def test_a_bad_line_keeps_its_row(source, tmp_path):
    game = "connect4,5x4,4,freestyle"
    source.write_text("start\n19\n121212\n")
    with pytest.warns(match="1 of 3 lines"):
        inarow.label(RULES, source, tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text().splitlines() == [
        "line,position,to_move,outcome,plies,error,game,size,win,rule",
        f"1,start,x,draw,,,{game}",
        f"2,invalid,,,,move 2: there is no column 9: the columns are 1 to 5,{game}",
        f"3,121212,x,win,1,,{game}",
    ]
    with pytest.raises(ValueError, match="replace the source"):
        inarow.label(RULES, source, source)


def test_pandas_reads_the_positions_intact_beside_a_bad_line(source, tmp_path):
    source.write_text("1111222244445555\n19\n")
    with pytest.warns(match="1 of 2 lines"):
        inarow.label(RULES, source, tmp_path / "out.csv")
    assert pandas.read_csv(tmp_path / "out.csv")["position"][0] == "1111222244445555"


@pytest.mark.parametrize("text", ["1,4455\n2,4453\n", "1 4455\n2 4453\n", "id,game\n1,4455\n"])
def test_a_table_whose_positions_are_unclear_is_refused(text, source, tmp_path):
    source.write_text(text)
    with pytest.raises(ValueError, match="column="):
        inarow.label("connect4", source, tmp_path / "out.csv")
    assert [it.name for it in tmp_path.iterdir()] == ["games.txt"]
    inarow.label("connect4", source, tmp_path / "out.csv", column=2)
    assert rows(tmp_path / "out.csv")[0]["position"] == "4455"


def stopped_at_the_end(task, shards):
    yield from _shards.run_here(task, shards)
    raise KeyboardInterrupt


def test_a_shard_with_a_changed_digit_is_solved_again(source, tmp_path):
    source.write_text("121212")
    with pytest.raises(KeyboardInterrupt):
        _labels.label_with(stopped_at_the_end, RULES, source, tmp_path / "out.csv", {})
    (shard,) = (tmp_path / "out.csv.shards").iterdir()
    shard.write_text(shard.read_text().replace('"win", "1"', '"win", "3"'))
    assert json.loads(shard.read_text())["results"][0][4] == "3"
    inarow.label(RULES, source, tmp_path / "out.csv")
    assert rows(tmp_path / "out.csv")[0]["plies"] == "1"


def test_shards_are_not_taken_for_another_rules(source, tmp_path):
    source.write_text("a1a3b1e3d1c2")  # c1 makes four in a row
    output, game = tmp_path / "out.csv", {"size": "5x3", "depth": 1}
    with pytest.raises(KeyboardInterrupt):
        _labels.label_with(stopped_at_the_end, "tictactoe", source, output, game)
    (shard,) = (tmp_path / "out.csv.shards").iterdir()
    results = json.loads(shard.read_text())["results"]
    assert results[0][3:5] == ["win", "1"]
    shard.rename(str(shard).replace("shard-v2", "shard-v1")).write_text(json.dumps(results))
    inarow.label("tictactoe", source, output, rule="standard", **game)
    assert rows(output)[0]["plies"] != "1"


def test_a_missing_shard_stops_the_merge_and_only_it_is_done_again(source, tmp_path):
    output, asked = tmp_path / "out.csv", []

    def lossy(task, shards):
        return list(_shards.run_here(task, shards))[1:]

    def watched(task, shards):
        asked.extend(shards)
        return _shards.run_here(task, iter(asked))

    with pytest.raises(RuntimeError, match="missing"):
        _labels.label_with(lossy, RULES, source, output, OPTIONS)
    assert not output.exists()
    next((tmp_path / "out.csv.shards").iterdir()).write_text("[[")
    assert _labels.label_with(watched, RULES, source, output, OPTIONS) == 150
    assert len(asked) == 2


def test_shards_share_an_opening_and_belong_to_their_settings(source, tmp_path):
    source.write_text("11\n55\n112\n554\n")
    shards = []

    def stopped(task, unfinished):
        for shard, results in _shards.run_here(task, unfinished):
            shards.append([item[1] for item in shard.items])
            yield shard, results
        raise KeyboardInterrupt

    for weak in True, False:
        with pytest.raises(KeyboardInterrupt):
            _labels.label_with(
                stopped, RULES, source, tmp_path / "out.csv", {"weak": weak, "shard_size": 2}
            )
    assert shards == [["11", "112"], ["55", "554"]] * 2


def test_shards_of_format_version_1_are_taken_up(tmp_path):
    def idle(task, shards):
        assert list(shards) == []
        return []

    shutil.copytree(Path(__file__).with_name("shards-v1"), tmp_path, dirs_exist_ok=True)
    source, labels, book = tmp_path / "games.txt", tmp_path / "labels.csv", tmp_path / "5x4.book"
    _labels.label_with(idle, RULES, source, labels, {"moves": True, "nodes": 1000000})
    inarow.label(RULES, source, tmp_path / "fresh.csv", moves=True)
    assert rows(labels) == rows(tmp_path / "fresh.csv")
    assert _book.build_book_with(idle, RULES, book, 1, 0, 500, {}) == 4


@pytest.mark.skipif(os.name != "posix", reason="it kills with signals")
def test_after_a_worker_and_the_driver_are_killed_a_rerun_gives_the_file_of_one_machine(
    source, tmp_path
):
    alone, output = tmp_path / "alone.csv", tmp_path / "out.csv"
    inarow.label(RULES, source, alone, **OPTIONS)
    run_until_killed(DOOMED_DRIVER, source, output)
    assert not output.exists()
    assert len(list((tmp_path / "out.csv.shards").glob("*.json"))) == 9

    inarow.dask.label(RULES, source, output, workers=2, **OPTIONS)
    assert output.read_bytes() == alone.read_bytes()
    assert not (tmp_path / "out.csv.shards").exists()


@pytest.fixture
def scheduler():
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **options) as cluster:
        yield cluster.scheduler_address


def test_a_job_runs_on_the_users_scheduler(source, tmp_path, scheduler):
    inarow.label(RULES, source, tmp_path / "alone.csv")
    inarow.dask.label(RULES, source, tmp_path / "out.csv", scheduler=scheduler, shard_size=20)
    assert rows(tmp_path / "out.csv") == rows(tmp_path / "alone.csv")


@pytest.mark.skipif(os.name != "posix", reason="it kills with signals")
def test_a_shared_proof_survives_the_kill_of_a_worker_and_of_the_driver(tmp_path, scheduler):
    journal, hard = tmp_path / "proof.journal", inarow.Position("connect4", size="6x5")
    run_until_killed(DOOMED_PROVER, journal)
    findings = journal.read_text().splitlines()
    assert len(findings) > 5

    solution = inarow.dask.solve(hard, journal=journal, scheduler=scheduler)
    assert (solution.outcome, inarow.solve(hard.play(solution.best)).outcome) == ("draw", "draw")
    resumed = journal.read_text().splitlines()
    assert resumed[: len(findings)] == findings != resumed
    assert inarow.dask.solve(hard, journal=journal, scheduler=scheduler).nodes == 0
    with pytest.raises(ValueError, match="another position"):
        inarow.dask.solve(hard.play(0), journal=journal, scheduler=scheduler)


@pytest.mark.parametrize(
    "position",
    [
        inarow.Position("connect4", "226744515337"),
        inarow.Position("connect4", "1212121"),
        inarow.Position("tictactoe", "a1a3b1e3d1c2", size="5x3", rule="standard"),
    ],
    ids=repr,
)
def test_a_shared_proof_is_that_of_one_machine(position, scheduler):
    shared, alone = inarow.dask.solve(position, scheduler=scheduler), inarow.solve(position)
    assert (shared.outcome, shared.plies) == (alone.outcome, alone.plies)


@pytest.mark.parametrize(
    ("limit", "stopped"),
    [
        ({"nodes": 300_000}, "node limit"),
        ({"time": 0.3}, "time limit"),
        ({"depth": 9}, "depth limit"),
    ],
)
def test_a_shared_proof_stops_at_a_limit(limit, stopped, scheduler):
    solution = inarow.dask.solve("connect4", size="9x7", scheduler=scheduler, **limit)
    assert (solution.outcome, solution.best, solution.stopped) == ("unknown", None, stopped)
    assert solution.nodes == limit.get("nodes", solution.nodes)


def test_a_shared_proof_within_its_limits_is_not_stopped(scheduler):
    limits = {"nodes": 10**7, "time": 600, "depth": 9}
    solution = inarow.dask.solve("connect4", "4455", scheduler=scheduler, **limits)
    assert (solution.outcome, solution.plies, solution.stopped) == ("win", 3, None)


def test_the_time_limit_holds_on_a_cluster_without_workers():
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, **options) as local, Client(local) as own:
        solution = inarow.dask.solve("connect4", size="6x5", time=0.1, scheduler=own)
    assert solution.stopped == "time limit"


def test_a_dataset_from_a_cluster_is_that_of_one_machine(scheduler):
    shared, alone = inarow.dask.dataset(RULES, 200, scheduler=scheduler), inarow.dataset(RULES, 200)
    assert shared.boards.tolist() == alone.boards.tolist()


def test_a_workers_table_fits_its_memory_limit_and_its_book_is_sent(source, tmp_path, monkeypatch):
    def nodes(rules, resources, items):
        return [inarow.solve(rules, **resources).nodes]

    _book.build_book_with(_shards.run_here, RULES, tmp_path / "5x4.book", 1, 0, 10, {})
    options = {"host": "127.0.0.1", "dashboard_address": None, "memory_limit": "1GiB"}
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as local, Client(local) as own:
        # The worker has started in another folder, where it finds no such file.
        monkeypatch.chdir(tmp_path)
        with _cluster.connect(own, None) as cluster:
            cluster.submit(_shards.Task(nodes, RULES, {"book": "5x4.book"}), [], "tag")
            assert cluster.wait() == ("tag", [0])
        with pytest.raises(ValueError, match="too much for a worker with 1024 MiB"):
            inarow.dask.label(RULES, source, "out.csv", scheduler=own, memory="1G")
    assert _cluster._table(None, 1 << 30) == 128 << 20


@pytest.mark.usefixtures("ctrl_c_raises")
def test_ctrl_c_stops_the_shards_on_a_shared_cluster(source, tmp_path, scheduler):
    def wait_until_running(count):
        while client.run(lambda dask_worker: len(dask_worker.active_threads)).popitem()[1] != count:
            time.sleep(0.02)

    def press():
        wait_until_running(1)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    source.write_text("start")
    with Client(scheduler, set_as_default=False) as client:
        with pytest.raises(KeyboardInterrupt):
            threading.Thread(target=press).start()
            inarow.dask.label("connect4", source, tmp_path / "out", size="12x12", scheduler=client)
        wait_until_running(0)


def test_a_book_from_a_cluster_is_that_of_one_machine_and_answers_without_a_search(
    tmp_path, scheduler
):
    alone, book = tmp_path / "alone.book", tmp_path / "cluster.book"
    count = _book.build_book_with(_shards.run_here, RULES, alone, 3, 0, 1000, {})
    assert inarow.dask.build_book(RULES, book, plies=3, shard_size=7, scheduler=scheduler) == count
    assert book.read_bytes() == alone.read_bytes()
    for moves in "", "1", "14", "332":
        known, searched = inarow.solve(RULES, moves, book=book), inarow.solve(RULES, moves)
        assert (known.outcome, known.plies, known.nodes) == (searched.outcome, searched.plies, 0)
    with pytest.raises(ValueError, match="book"):
        inarow.solve("connect4", book=book)
    with pytest.raises(FileNotFoundError, match="nothing"):
        inarow.solve("connect4", book=tmp_path / "nothing")
    deeper = tmp_path / "deeper.book"
    assert _book.build_book_with(_shards.run_here, RULES, deeper, 3, 20, 7, {}) == count + 20
