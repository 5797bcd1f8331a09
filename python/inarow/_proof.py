"""Shares the proof of one position among a cluster's workers."""

import json
from functools import partial
from typing import Any

from . import _core
from ._cluster import Cluster
from ._options import Path, Setup
from ._position import Position
from ._progress import Progress
from ._results import Solution, pick
from ._shards import Task
from ._solver import Solver

#: A running part is stopped once it is no longer among so many of the most needed, for each thread.
_SLACK = 4


def solve_with(
    cluster: Cluster,
    position: Position,
    weak: bool,
    journal: Path | None,
    progress: Progress,
    setup: Setup,
) -> Solution:
    """Proves `position` on the cluster."""
    parts = _core.Parts(position._record, weak, journal)
    try:
        _share(cluster, Task(partial(_findings, position), position.rules, setup), parts, progress)
        return pick(Solution, json.loads(parts.solution()), position=position, line=[])
    finally:
        # A traceback that is kept, as in a notebook, would keep the journal locked.
        parts.close()


def _share(cluster: Cluster, task: Task, parts: _core.Parts, progress: Progress) -> None:
    """Keeps every thread on one of the most needed parts, until none is left."""
    while wanted := parts.wanted(_SLACK * (threads := cluster.threads())):
        cluster.cancel([future for future, part in cluster.running.items() if part not in wanted])
        for part in wanted:
            if len(cluster.running) < threads and part not in cluster.running.values():
                cluster.submit(task, [(part, parts.part_time())], part)
        _, (finding,) = cluster.wait()
        parts.record(finding)
        done, left, share = parts.progress()
        progress.show(f"{done:,} parts done, {left:,} open, about {share:.0%} of this test")


def _findings(position: Position, solver: Solver, parts: list[Any]) -> list[str]:
    return [solver._core.solve_part(position._record, part, time) for part, time in parts]
