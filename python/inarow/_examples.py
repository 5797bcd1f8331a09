"""Makes a dataset, game by game."""

import contextlib
import itertools
import os
import warnings
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from typing_extensions import Unpack

from . import _core, _files
from ._dataset import Dataset
from ._options import Effort, Path, Reader, Resources, check_names, only
from ._progress import Progress
from ._request import engine_for
from ._rules import Rules, rules_of
from ._shards import Job, Runner, Shard, Task, run_here
from ._words import grouped, language_of, say

#: The games without a new position that end a job: as many as came before, within these bounds.
_BARREN, _MOST_BARREN = 200, 1000


class DatasetOptions(Effort, Reader, total=False):
    """The options of `dataset` beyond those of a solver."""

    seed: int
    critical: bool
    weak: bool
    output: Path | None
    progress: bool


def dataset(game: str | Rules, count: int, **options: Unpack[DatasetOptions]) -> Dataset:
    """`count` different positions from games of mixed strength, with every move proven.

    `seed` (0) decides them. They are won, drawn and lost as the games have them. `critical=True`
    keeps only those where the move changes the outcome, without a win or a threat on the board:
    that suits a policy, but no value, as none is lost. `weak=False` also proves distances. On a
    large board give a limit such as `nodes`; positions that it leaves open are left out. With
    `output` the dataset is saved, and a run that was stopped goes on where it was.
    `progress=False` hides the count.

    >>> data = dataset("tictactoe", 20)
    >>> data.boards.shape, data.policy.shape
    ((20, 3, 3), (20, 9))
    """
    return dataset_with(run_here, game, count, 16 * (os.cpu_count() or 1), options)


def dataset_with(
    runner: Runner, game: str | Rules, count: int, shard_size: int, options: DatasetOptions
) -> Dataset:
    """`dataset`, on the machines of `runner`, in shards of `shard_size` games."""
    check_names(options, DatasetOptions)
    if count < 0:
        raise ValueError(f"count is out of range: {count}")
    rules, output = rules_of(game, options), options.get("output")
    flags = options.get("critical", False), options.get("weak", True)
    limits = tuple(map(options.get, ("time", "depth", "nodes")))
    settings = options.get("seed", 0), *flags, limits
    task = Task(partial(_examples, settings), rules, only(options, Resources))
    # A game gives several positions, so a small set needs no whole shard.
    shard_size = min(shard_size, 1 + count // 4)
    path = None if output is None else _files.target(output, Dataset.load)
    job = Job(path, rules, repr(["dataset", settings]), shard_size) if path else None

    examples = itertools.islice(_different(_games(runner, task, job, shard_size)), count)
    row = np.dtype((np.int32, 2 + rules.cells + 4 + 3 * len(rules.moves)))
    lang = language_of(options)
    with job.running() if job else contextlib.nullcontext() as written:
        with Progress(options.get("progress", True)) as progress:
            found = _unpack(rules, np.fromiter(_counted(examples, count, progress, lang), row))
        if written:
            found.save(written)
    if len(found) < count:
        warnings.warn(say(lang, "python-too-few", found=len(found), count=count), stacklevel=3)
    return found


def _examples(settings: Any, rules: Rules, resources: Any, games: list[int]) -> list[Any]:
    """The work on a shard: for each game its positions, each as a key and a row of numbers."""
    seed, critical, weak, (time, depth, nodes) = settings
    options = {"weak": weak, "time": time, "depth": depth, "nodes": nodes, **resources}
    _, engine, fields = engine_for(rules, options)
    return _core.examples(engine, fields, games, seed, critical)


def _games(runner: Runner, task: Task, job: Job | None, size: int) -> Iterator[list[Any]]:
    """The examples of one game after another, in whichever order their shards finish."""
    ready: dict[int, Shard | list[Any]] = {}

    def unfinished() -> Iterator[Shard]:
        for first in itertools.count(0, size):
            games = list(range(first, first + size))
            shard = job.shard([(it, str(it)) for it in games]) if job else Shard(games, games)
            if shard.load() is None:
                yield shard
            else:
                ready[first] = shard

    first = 0
    for shard, results in runner(task, unfinished()):
        shard.save(results)
        ready[shard.places[0]] = results
        while (found := ready.pop(first, None)) is not None:
            if isinstance(found, Shard) and (found := found.load()) is None:
                raise RuntimeError("a shard was damaged while the job ran: run it again")
            yield from found
            first += size


def _different(games: Iterator[list[Any]]) -> Iterator[list[int]]:
    """The row of each new position behind its game's number, until new ones stop coming."""
    seen, last_new = set(), 0
    for number, examples in enumerate(games):
        for key, row in examples:
            if key not in seen:
                seen.add(key)
                last_new = number
                yield [number, *row]
        if number > last_new + min(last_new + _BARREN, _MOST_BARREN):
            return


def _counted(rows: Iterator[Any], count: int, progress: Progress, lang: str) -> Iterator[Any]:
    """Rows come a shard at a time, so the pace is that of the rows before the present one."""
    minutes = "none"
    for done, row in enumerate(rows, 1):
        if progress.is_due:
            numbers = {"done": grouped(lang, done), "count": grouped(lang, count)}
            progress.show(say(lang, "python-positions-done", **numbers, minutes=minutes))
        minutes = f"{progress.seconds * (count - done) / done / 60:.1f}"
        yield row


def _unpack(rules: Rules, table: Any) -> Dataset:
    """A row has its game, the side to move, the cells, and the numbers of `analyze_batch`."""
    cells, labels = table[:, 2 : 2 + rules.cells], table[:, 2 + rules.cells :].astype(np.int16)
    return Dataset(
        rules,
        boards=cells.astype(np.int8).reshape(-1, rules.height, rules.width),
        to_move=table[:, 1].astype(np.int8),
        outcomes=labels[:, 1].copy(),
        move_outcomes=labels[:, 4::3].copy(),
        plies=labels[:, 2].copy(),
        move_scores=labels[:, 6::3].copy(),
        games=table[:, 0].astype(np.int64),
    )
