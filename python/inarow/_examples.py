"""Makes a dataset, game by game."""

import itertools
import os
import pathlib
import warnings
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from typing_extensions import Unpack

from . import _core
from ._dataset import Dataset
from ._options import Effort, Path, Setup, check_names, limits_of, only
from ._progress import Progress
from ._rules import Rules, rules_of
from ._shards import Job, Runner, Shard, Task, run_here
from ._solver import Solver

#: The games without a new position that end a job, beyond as many as were played before them.
_BARREN = 200


class DatasetOptions(Effort, total=False):
    """The options of `dataset` beyond those of a solver."""

    seed: int
    critical: bool
    weak: bool
    output: Path | None
    progress: bool


def dataset(game: str | Rules, count: int, **options: Unpack[DatasetOptions]) -> Dataset:
    """`count` different positions from games of mixed strength, with every move proven.

    `seed` (0) decides them. By default they are `critical`: there is no win and no threat on the
    board, and the move changes the outcome, so none is lost already. `critical=False` takes every
    unfinished position, and `weak=False` also proves distances. On a large board give a limit such
    as `nodes`; positions that it leaves open are left out. With `output` the dataset is saved, and
    a run that was stopped goes on where it was. `progress=False` hides the count.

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
    flags = options.get("critical", True), options.get("weak", True)
    settings = options.get("seed", 0), *flags, limits_of(options)
    task = Task(partial(_examples, settings), rules, only(options, Setup))
    # A game gives several positions, so a small set needs no whole shard.
    shard_size = min(shard_size, 1 + count // 4)
    job = (
        Job(pathlib.Path(output), rules, repr(["dataset", settings]), shard_size)
        if output
        else None
    )

    examples = itertools.islice(_different(_games(runner, task, job, shard_size)), count)
    row = np.dtype((np.int32, 2 + rules.cells + 4 + 3 * len(rules.moves)))
    with Progress(options.get("progress", True)) as progress:
        found = _unpack(rules, np.fromiter(_counted(examples, count, progress), row))
    if len(found) < count:
        warnings.warn(f"only {len(found)} of {count} positions turned up", stacklevel=3)
    if job:
        found.save(job.output)
        job.clean_up()
    return found


def _examples(settings: Any, solver: Solver, games: list[int]) -> list[Any]:
    """The work on a shard: for each game its positions, each as a key and a row of numbers."""
    return _core.examples(solver._core, games, *settings)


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
        if number > 2 * last_new + _BARREN:
            return


def _counted(rows: Iterator[Any], count: int, progress: Progress) -> Iterator[Any]:
    """Rows come a shard at a time, so the pace is that of the rows before the present one."""
    left = ""
    for done, row in enumerate(rows, 1):
        progress.show(f"{done:,} of {count:,} positions{left}")
        left = f", about {progress.seconds * (count - done) / done / 60:.1f} min left"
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
