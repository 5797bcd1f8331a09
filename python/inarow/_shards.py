"""Cuts a job into fixed shards, keeps each shard's results in a file, and merges them."""

import contextlib
import filecmp
import hashlib
import itertools
import json
import sqlite3
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from . import _files
from ._options import Resources
from ._rules import Rules

#: The format of a shard's name and content. Later releases have to take up shards of each version.
#: Version 1 is the bare list of results, and version 2 has a checksum and the game beside it.
VERSION = 2
#: Runs a task on shards, and yields each with its results, in any order.
Runner: TypeAlias = Callable[["Task", Iterator["Shard"]], Iterable[tuple["Shard", list[Any]]]]


@dataclass(frozen=True)
class Task:
    """Gives a result for each item. Items and results are anything that JSON holds."""

    work: Callable[[Rules, Any, list[Any]], list[Any]]
    rules: Rules
    resources: Resources

    def __call__(self, items: list[Any]) -> list[Any]:
        """Works with the solver of these resources, which stays warm from shard to shard."""
        return self.work(self.rules, self.resources, items)


@dataclass
class Shard:
    """Items that are solved together, with their places in the whole job."""

    places: list[int]
    items: list[Any]
    #: None where nothing is kept.
    job: "Job | None" = None
    name: str = ""

    def file(self, version: int = VERSION) -> Path:
        """Where its results are kept."""
        assert self.job
        return self.job.folder / f"shard-v{version}-{self.name}.json"

    def save(self, results: list[Any]) -> None:
        """Keeps its results."""
        if self.job:
            stored = {"sha256": self._checksum(results), "results": results}
            _files.write(self.file(), json.dumps(self.job.rules.fields() | stored).encode())

    def load(self) -> list[Any] | None:
        """Its results, if its file is there and unchanged."""
        for version in (VERSION, 1) if self.job else ():
            with contextlib.suppress(FileNotFoundError, ValueError, KeyError, TypeError):
                stored = json.loads(self.file(version).read_bytes())
                results = stored if version == 1 else stored["results"]
                is_whole = isinstance(results, list) and len(results) == len(self.items)
                if is_whole and (version == 1 or stored["sha256"] == self._checksum(results)):
                    return list(results)
        return None

    def _checksum(self, results: list[Any]) -> str:
        # With the name in it, the file of another shard does not pass for this one's.
        return _digest([self.name, results])


def run_here(task: Task, shards: Iterator[Shard]) -> Iterator[tuple[Shard, list[Any]]]:
    """The runner for this process."""
    return ((shard, task(shard.items)) for shard in shards)


@dataclass
class Job:
    """Work whose finished shards stay in a folder beside its output until that is written."""

    output: Path
    rules: Rules
    #: Whatever besides its game and its items decides a shard's results.
    settings: str
    shard_size: int

    def __post_init__(self) -> None:
        if self.shard_size < 1:
            raise ValueError(f"shard_size is out of range: {self.shard_size}")
        self.folder = self.output.with_name(f"{self.output.name}.shards")

    @contextlib.contextmanager
    def running(self) -> Iterator[Path]:
        """Keeps other runs away, and gives the file to write, which then becomes the output."""
        self.folder.mkdir(exist_ok=True)
        with self._locked(), _files.draft(self.folder) as written:
            for stale in self.folder.glob("draft-*"):
                stale.unlink()
            yield written
            self._keep_earlier_output(written)
            _files.publish(written, self.output)
            for shard in self.folder.glob("shard-v*.json"):
                shard.unlink()

    def results(
        self, items: Iterable[tuple[str, Any]], task: Task, runner: Runner
    ) -> Iterator[Any]:
        """The result of each item, in their order. Items with like keys share a shard."""
        # A nameless database lives in a temporary file, so any job sorts in little memory.
        with contextlib.closing(sqlite3.connect("")) as store:
            store.execute("CREATE TABLE items (place INTEGER PRIMARY KEY, key, item)")
            store.execute("CREATE TABLE results (place INTEGER PRIMARY KEY, result)")
            rows = ((key, json.dumps(item)) for key, item in items)
            store.executemany("INSERT INTO items (key, item) VALUES (?, ?)", rows)
            unfinished = (shard for shard in self._shards(store) if shard.load() is None)
            for shard, results in runner(task, unfinished):
                shard.save(results)
            self._merge(store)
            for (result,) in store.execute("SELECT result FROM results ORDER BY place"):
                yield json.loads(result)

    def shard(self, rows: list[tuple[int, str]]) -> Shard:
        """The shard of these places and items, which are given as JSON."""
        rules = self.rules
        # What version 1 did not know is named only where it is set, so its shards keep their names.
        rule = [] if rules.rule == "freestyle" else [rules.rule]
        game = [rules.width, rules.height, rules.win, rules.gravity, *rule]
        # A file is named after what is in it, so a changed job never takes up old results.
        name = _digest([game, self.settings, rows])[:32]
        items = [json.loads(item) for _, item in rows]
        return Shard([place for place, _ in rows], items, self, name)

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        # SQLite's lock works on every system, between threads too, and ends with its process.
        path = self.folder / "run.lock"
        with contextlib.closing(sqlite3.connect(path, timeout=1)) as lock:
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
            except sqlite3.OperationalError as cause:
                raise FileExistsError(f"another run is writing {str(self.output)!r}") from cause
            try:
                yield
            finally:
                lock.close()
                # A folder with shards or with files of others stays.
                with contextlib.suppress(OSError):
                    path.unlink()
                    self.folder.rmdir()

    def _keep_earlier_output(self, written: Path) -> None:
        output = self.output
        if output.exists() and output.stat().st_size and not filecmp.cmp(written, output, False):
            names = (output.with_stem(f"{output.stem}.{it}") for it in itertools.count(1))
            kept = output.rename(next(it for it in names if not it.exists()))
            warnings.warn(f"the earlier {output.name!r} is now {kept.name!r}", stacklevel=6)

    def _shards(self, store: sqlite3.Connection) -> Iterator[Shard]:
        cursor = store.execute("SELECT place, item FROM items ORDER BY key, place")
        while rows := cursor.fetchmany(self.shard_size):
            yield self.shard(rows)

    def _merge(self, store: sqlite3.Connection) -> None:
        for shard in self._shards(store):
            if (results := shard.load()) is None:
                raise RuntimeError(
                    f"{str(shard.file())!r} is missing or damaged: run the job again"
                )
            rows = zip(shard.places, map(json.dumps, results), strict=True)
            store.executemany("INSERT INTO results VALUES (?, ?)", rows)


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()
