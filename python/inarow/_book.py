"""Builds an opening book, shard by shard."""

from typing import Any

from . import _core, _files
from ._functions import solve
from ._options import Path, Resources
from ._rules import Rules
from ._shards import Job, Runner, Task


def build_book_with(
    runner: Runner,
    rules: Rules,
    output: Path,
    plies: int,
    deeper: int,
    shard_size: int,
    resources: Resources,
) -> int:
    """Writes the book, solved on the machines of `runner`, and returns its number of positions."""
    job = Job(_files.target(output, _core.is_book), rules, "book", shard_size)
    builder = _core.BookBuilder(rules.fields(), plies, deeper)
    task = Task(_solve, rules, resources)
    with job.running() as written:
        while diagrams := builder.pending():
            # They are in the order of their openings already, so they need no key.
            results = job.results((("", diagram) for diagram in diagrams), task, runner)
            for diagram, result in zip(diagrams, results, strict=True):
                builder.add(diagram, tuple(result))
        return builder.save(written)


def _solve(rules: Rules, resources: Resources, diagrams: list[str]) -> list[Any]:
    solutions = (solve(rules, diagram, **resources) for diagram in diagrams)
    return [[it.outcome, it.plies, it.best, it.nodes] for it in solutions]
