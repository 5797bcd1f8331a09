"""Builds an opening book, shard by shard."""

from pathlib import Path
from typing import Any

from . import _core
from ._options import Setup
from ._rules import Rules
from ._shards import Job, Runner, Task
from ._solver import Solver


def build_book_with(
    runner: Runner,
    rules: Rules,
    output: Path,
    plies: int,
    deeper: int,
    shard_size: int,
    setup: Setup,
) -> int:
    """Writes the book, solved on the machines of `runner`, and returns its number of positions."""
    job = Job(output, rules, "book", shard_size)
    builder = _core.BookBuilder(rules, plies, deeper)
    task = Task(_solve, rules, setup)
    while diagrams := builder.pending():
        # They are in the order of their openings already, so they need no key.
        results = job.results((("", diagram) for diagram in diagrams), task, runner)
        for diagram, result in zip(diagrams, results, strict=True):
            builder.add(diagram, tuple(result))
    count = builder.save(output)
    job.clean_up()
    return count


def _solve(solver: Solver, diagrams: list[str]) -> list[Any]:
    return [[it.outcome, it.plies, it.best, it.nodes] for it in map(solver.solve, diagrams)]
