"""Labels a file of any size, shard by shard."""

import csv
import itertools
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from typing_extensions import Unpack

from . import _core, _options
from ._options import Limits, Options, Setup, check_names, only
from ._position import Position, restore
from ._results import OUTCOMES, BatchAnalysis
from ._rules import Rules, rules_of
from ._shards import Job, Runner, Task, run_here, written_atomically
from ._solver import Solver
from ._sources import read_lines

_OUTCOMES = {**OUTCOMES, _core.UNKNOWN: "unknown", _core.ILLEGAL: ""}
#: The position of a bad line. Were it empty, pandas would read the others as floats.
_INVALID = "invalid"
_Lines: TypeAlias = Iterator[tuple[int, Position | str]]


class LabelOptions(Options, total=False):
    """The options of `label` beyond those of a solver."""

    #: The table's column with the positions, by its name or its number from 1.
    column: str | int | None
    #: Whether to label every move as well.
    moves: bool
    weak: bool
    shard_size: int


def label(
    game: str | Rules,
    source: _options.Path,
    output: _options.Path,
    **options: Unpack[LabelOptions],
) -> int:
    """Writes a CSV file with a row for each position of `source`, and returns their number.

    The source is read as `--input` reads it. A row has `line`, `position`, `to_move`, `outcome`
    and `plies`; with `moves=True` also `best`, and the outcome and plies of each move. A bad line
    has the position "invalid" and its cause under `error`, and gives a warning. A run that was
    stopped goes on where it was. `inarow.dask.label` writes the same file with a cluster.
    """
    return label_with(run_here, game, source, output, options)


def label_with(
    runner: Runner,
    game: str | Rules,
    source: _options.Path,
    output: _options.Path,
    options: LabelOptions,
) -> int:
    """`label`, on the machines of `runner`."""
    check_names(options, LabelOptions)
    if Path(source).resolve() == Path(output).resolve():
        raise ValueError("the output would replace the source")
    lines = read_lines(game, source, options.get("column"), options)
    rules, lines = _game_of(lines, rules_of(game, options))
    moves, weak = options.get("moves", False), options.get("weak", False)
    limits = {name: it for name, it in sorted(only(options, Limits).items()) if it is not None}
    task = Task(partial(_rows, moves, weak, limits), rules, only(options, Setup))
    job = Job(
        Path(output), rules, repr(["labels", moves, weak, limits]), options.get("shard_size", 500)
    )

    count = errors = 0
    with written_atomically(job.output) as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["line", "position", "to_move", *_columns(rules, moves), "error"])
        for line, text, *labels, error in job.results(_items(rules, lines), task, runner):
            table.writerow([line, text or _INVALID, *labels, error])
            count, errors = count + 1, errors + bool(error)
    job.clean_up()
    if errors:
        warnings.warn(f"{errors} of {count} lines are bad: see `error` in {output}", stacklevel=3)
    return count


def _columns(rules: Rules, moves: bool) -> list[str]:
    of_moves = [f"{field}_{move}" for move in rules.moves for field in ("outcome", "plies")]
    return ["outcome", "plies", *(["best", *of_moves] if moves else [])]


def _game_of(lines: _Lines, usual: Rules) -> tuple[Rules, _Lines]:
    """The game of the first position, which a record may have named, and all the lines again."""
    lines, ahead = itertools.tee(lines)
    return next((it.rules for _, it in ahead if isinstance(it, Position)), usual), lines


def _items(rules: Rules, lines: _Lines) -> Iterator[tuple[str, Any]]:
    """Each line, under a key that begins with its opening: its first moves, or its lowest rows."""
    for line, found in lines:
        if isinstance(found, str):
            yield "", [line, "", "", found]
        elif found.rules != rules:
            yield "", [line, "", "", f"the game is {found.rules}, but the first one is {rules}"]
        else:
            text = found.text()
            yield text if found.history else text[::-1], [line, text or "start", found.to_move, ""]


def _rows(
    moves: bool, weak: bool, limits: dict[str, Any], solver: Solver, items: list[Any]
) -> list[Any]:
    """The work on a shard. Its boards passed the reader, so composed ones were asked for."""
    rules, good = solver.rules, (item for item in items if not item[-1])
    boards = [restore(rules, text, side) for _, text, side, _ in good]
    if moves:
        found = solver.analyze_batch(boards, weak=weak, **limits)
        labels = (_with_moves(rules, found, index) for index in range(len(boards)))
    else:
        # Which best move a plain solve meets first may depend on its table, so none is written.
        solved = solver.solve_batch(boards, weak=weak, **limits)
        labels = (_words(*value) for value in zip(solved.outcomes, solved.plies, strict=True))
    blanks = [""] * len(_columns(rules, moves))
    return [[*head, *(blanks if error else next(labels)), error] for *head, error in items]


def _with_moves(rules: Rules, found: BatchAnalysis, index: int) -> list[str]:
    best = rules.moves[found.best[index]] if found.best[index] >= 0 else ""
    of_moves = map(_words, found.move_outcomes[index], found.move_plies[index])
    return [*_words(found.outcomes[index], found.plies[index]), best, *itertools.chain(*of_moves)]


def _words(outcome: int, plies: int) -> list[str]:
    return [_OUTCOMES[outcome], str(plies) if plies >= 0 else ""]
