"""Shares the parts of one proof among the workers of a cluster."""

from collections import deque
from dataclasses import dataclass
from functools import partial
from typing import Any

from . import _core
from ._cluster import Cluster
from ._options import Resources
from ._position import Position
from ._progress import Progress
from ._request import engine_for
from ._rules import Rules
from ._shards import Task
from ._words import grouped, say

#: The most findings, for each thread, whose lemmas go with a part.
_REMEMBERED = 16
#: The last nodes of a limit are not worth sharing out.
_FEW_NODES = 100_000


@dataclass(frozen=True)
class _Errand:
    """A part that a thread is working on."""

    part: str
    #: The most that it may spend.
    nodes: int | None
    #: How many findings had come in when it was handed out.
    heard: int


class Sharing:
    """Keeps every thread on one of the most needed parts.

    Each finding comes with lemmas: the costliest entries that its search has added to the worker's
    table. A thread gets those that came in during its last part along with the next.
    """

    def __init__(
        self, cluster: Cluster, parts: _core.Parts, position: Position, resources: Resources
    ) -> None:
        self._cluster, self._parts = cluster, parts
        self._task = Task(partial(_findings, position), position.rules, resources)
        #: Those of the latest findings, of so many in all.
        self._lemmas: deque[bytes] = deque()
        self._heard = 0
        #: For each idle thread, how many findings it has heard of.
        self._idle: list[int] = []

    def run(self, progress: Progress, lang: str) -> dict[str, Any]:
        """The fields of the solution, once the proof is finished or a limit is reached."""
        while self._parts.wanted(1):
            self._hand_out()
            try:
                errand, ((finding, lemmas),) = self._cluster.wait(self._parts.left()[0])
            except TimeoutError:
                continue
            self._take_in(errand, finding, lemmas)
            done, left, share = self._parts.progress()
            counts = {"done": grouped(lang, done), "open": grouped(lang, left)}
            progress.show(say(lang, "python-parts-done", **counts, share=f"{share:.0%}"))
        return dict(self._parts.solution())

    def _hand_out(self) -> None:
        threads, running = self._cluster.threads(), self._cluster.running.values()
        while len(self._lemmas) > _REMEMBERED * threads:
            self._lemmas.popleft()
        self._idle += [0] * (threads - len(running) - len(self._idle))
        for part in self._parts.wanted(threads):
            if len(running) >= threads or any(it.part == part for it in running):
                continue
            nodes = self._parts.left()[1]
            if nodes is not None:
                nodes -= sum(it.nodes for it in running)
                if nodes <= 0:
                    return
                nodes = max(min(nodes, _FEW_NODES), nodes // (threads - len(running)))
            # Dask may give the part to any idle thread.
            self._idle.sort()
            news = list(self._lemmas)[max(0, len(self._lemmas) - self._heard + self._idle.pop(0)) :]
            order = part, self._parts.part_time(threads), nodes, news
            self._cluster.submit(self._task, [order], _Errand(part, nodes, self._heard))

    def _take_in(self, errand: _Errand, finding: str | None, lemmas: bytes) -> None:
        if finding is None:
            self._parts.spend(errand.nodes or 0)
        else:
            self._parts.record(finding)
        self._idle.append(errand.heard)
        self._lemmas.append(lemmas)
        self._heard += 1


def _findings(
    position: Position, rules: Rules, resources: Any, orders: list[Any]
) -> list[tuple[str | None, bytes]]:
    _, engine, fields = engine_for(rules, resources)
    return [_core.solve_part(engine, fields, position._record, *order) for order in orders]
