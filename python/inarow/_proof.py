"""Shares the proof of one position among a cluster's workers."""

from functools import partial
from typing import Any

from . import _core
from ._answers import build
from ._cluster import Cluster
from ._options import Path, Resources
from ._position import Position
from ._progress import Progress
from ._request import engine_for
from ._results import Solution
from ._rules import Rules
from ._shards import Task
from ._words import grouped, say

#: A running part is stopped once it is no longer among so many of the most needed, for each thread.
_SLACK = 4


def solve_with(
    cluster: Cluster,
    position: Position,
    weak: bool,
    journal: Path | None,
    progress: Progress,
    resources: Resources,
    lang: str,
) -> Solution:
    """Proves `position` on the cluster."""
    book = resources.get("book", True)
    parts = _core.Parts(position._record, weak, journal, None if book is True else bool(book))
    task = Task(partial(_findings, position), position.rules, resources)
    try:
        _share(cluster, task, parts, progress, lang)
        about = {"rules": position.rules, "position": position, "to_move": position.to_move}
        return build(Solution, parts.solution() | about)
    finally:
        # A traceback that is kept, as in a notebook, would keep the journal locked.
        parts.close()


def _share(cluster: Cluster, task: Task, parts: _core.Parts, progress: Progress, lang: str) -> None:
    """Keeps every thread on one of the most needed parts, until none is left."""
    while wanted := parts.wanted(_SLACK * (threads := cluster.threads())):
        cluster.cancel([future for future, part in cluster.running.items() if part not in wanted])
        for part in wanted:
            if len(cluster.running) < threads and part not in cluster.running.values():
                cluster.submit(task, [(part, parts.part_time())], part)
        _, (finding,) = cluster.wait()
        parts.record(finding)
        done, left, share = parts.progress()
        counts = {"done": grouped(lang, done), "open": grouped(lang, left)}
        progress.show(say(lang, "python-parts-done", **counts, share=f"{share:.0%}"))


def _findings(position: Position, rules: Rules, resources: Any, parts: list[Any]) -> list[str]:
    _, engine, fields = engine_for(rules, resources)
    return [_core.solve_part(engine, fields, position._record, *part) for part in parts]
