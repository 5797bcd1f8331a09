"""Cuts a job into fixed shards, keeps each shard's results in a file, and merges them."""

import contextlib
import hashlib
import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeAlias

from ._functions import shared_solver
from ._options import Setup
from ._rules import Rules
from ._solver import Solver

#: The format of a shard's name and content. Later releases have to take up shards of each version.
#: Version 1 is the bare list of results, and version 2 has a checksum beside it.
VERSION = 2
#: Runs a task on shards, and yields each with its results, in any order.
Runner: TypeAlias = Callable[["Task", Iterator["Shard"]], Iterable[tuple["Shard", list[Any]]]]


@dataclass(frozen=True)
class Task:
    """Gives a result for each item. Items and results are anything that JSON holds."""

    work: Callable[[Solver, list[Any]], list[Any]]
    rules: Rules
    setup: Setup

    def __call__(self, items: list[Any]) -> list[Any]:
        """Works with a solver that stays warm from shard to shard."""
        return self.work(shared_solver(self.rules, self.setup)[0], items)


@dataclass
class Shard:
    """Items that are solved together, with their places in the whole job."""

    places: list[int]
    items: list[Any]
    #: None for a job that keeps nothing.
    folder: Path | None = None
    name: str = ""

    def file(self, version: int = VERSION) -> Path:
        """Where its results are kept."""
        assert self.folder
        return self.folder / f"shard-v{version}-{self.name}.json"

    def save(self, results: list[Any]) -> None:
        """Keeps its results."""
        if self.folder:
            with written_atomically(self.file()) as file:
                json.dump(self._with_checksum(results), file)

    def load(self) -> list[Any] | None:
        """Its results, if its file is there and unchanged."""
        for version in (VERSION, 1) if self.folder else ():
            with contextlib.suppress(FileNotFoundError, ValueError, KeyError, TypeError):
                stored = json.loads(self.file(version).read_bytes())
                results = stored if version == 1 else stored["results"]
                is_whole = isinstance(results, list) and len(results) == len(self.items)
                if is_whole and (version == 1 or stored == self._with_checksum(results)):
                    return list(results)
        return None

    def _with_checksum(self, results: list[Any]) -> dict[str, Any]:
        # With the name in it, the file of another shard does not pass for this one's.
        return {"sha256": _digest([self.name, results]), "results": results}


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
        if self.output.is_dir():
            raise IsADirectoryError(f"{self.output} is a folder")
        self._folder = self.output.with_name(f"{self.output.name}.shards")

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

    def clean_up(self) -> None:
        """Removes the shards, once the output is written."""
        for file in self._folder.glob("shard-*"):
            file.unlink()
        # Files of others stay, and so does their folder.
        with contextlib.suppress(OSError):
            self._folder.rmdir()

    def shard(self, rows: list[tuple[int, str]]) -> Shard:
        """The shard of these places and items, which are given as JSON."""
        rules = self.rules
        # What version 1 did not know is named only where it is set, so its shards keep their names.
        rule = [] if rules.rule == "freestyle" else [rules.rule]
        game = [rules.width, rules.height, rules.win, rules.gravity, *rule]
        # A file is named after what is in it, so a changed job never takes up old results.
        name = _digest([game, self.settings, rows])[:32]
        self._folder.mkdir(exist_ok=True)
        items = [json.loads(item) for _, item in rows]
        return Shard([place for place, _ in rows], items, self._folder, name)

    def _shards(self, store: sqlite3.Connection) -> Iterator[Shard]:
        cursor = store.execute("SELECT place, item FROM items ORDER BY key, place")
        while rows := cursor.fetchmany(self.shard_size):
            yield self.shard(rows)

    def _merge(self, store: sqlite3.Connection) -> None:
        for shard in self._shards(store):
            if (results := shard.load()) is None:
                raise RuntimeError(f"{shard.file()} is missing or damaged: run the job again")
            rows = zip(shard.places, map(json.dumps, results), strict=True)
            store.executemany("INSERT INTO results VALUES (?, ?)", rows)


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


@contextlib.contextmanager
def written_atomically(path: Path, binary: bool = False) -> Iterator[IO[Any]]:
    """A file that appears at `path` whole, or not at all."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") if binary else partial.open("w", -1, "utf-8", newline="") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
