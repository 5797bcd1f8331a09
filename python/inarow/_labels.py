"""Labels a file of any size, shard by shard."""

import csv
import itertools
import pathlib
import warnings
from collections.abc import Iterator
from functools import partial
from typing import Any, TypeAlias

from typing_extensions import Unpack

from . import _core, _files
from ._batch import BatchAnalysis, analyze_batch, solve_batch
from ._options import Limits, Options, Path, Resources, check_names, only
from ._position import Position, restore
from ._results import OUTCOMES
from ._rules import Rules, rules_of
from ._shards import Job, Runner, Task, run_here
from ._sources import read_lines
from ._words import language_of, say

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


def label(game: str | Rules, source: Path, output: Path, **options: Unpack[LabelOptions]) -> int:
    """Writes a CSV file with a row for each position of `source`, and returns their number.

    The source is read as `--input` reads it. A row has `line`, `position`, `to_move`, `outcome`
    and `plies`; with `moves=True` also `best`, and the outcome and plies of each move. A bad line
    has the position "invalid" and its cause under `error`, and gives a warning. Last come `game`,
    `size`, `win` and `rule`. A run that was stopped goes on where it was. Other labels at `output`
    are kept under a numbered name, and any other file there is refused.
    `inarow.dask.label` writes the same file with a cluster.
    """
    return label_with(run_here, game, source, output, options)


def label_with(
    runner: Runner, game: str | Rules, source: Path, output: Path, options: LabelOptions
) -> int:
    """`label`, on the machines of `runner`."""
    check_names(options, LabelOptions)
    if pathlib.Path(output).exists() and pathlib.Path(output).samefile(source):
        raise ValueError("the output would replace the source")
    lines = read_lines(game, source, options.get("column"), options)
    rules, lines = _game_of(lines, rules_of(game, options))
    moves, weak = options.get("moves", False), options.get("weak", False)
    limits = {name: it for name, it in sorted(only(options, Limits).items()) if it is not None}
    task = Task(partial(_rows, moves, weak, limits), rules, only(options, Resources))
    settings, size = repr(["labels", moves, weak, limits]), options.get("shard_size", 500)
    job = Job(_files.target(output, _holds_labels), rules, settings, size)

    count, errors, lang = 0, 0, language_of(options)
    with job.running() as written, written.open("w", encoding="utf-8", newline="") as file:
        table, named = csv.writer(file, lineterminator="\n"), rules.fields()
        table.writerow(["line", "position", "to_move", *_columns(rules, moves), "error", *named])
        for line, text, *labels, error in job.results(_items(rules, lines, lang), task, runner):
            table.writerow([line, text or _INVALID, *labels, error, *named.values()])
            count, errors = count + 1, errors + bool(error)
    if errors:
        words = say(lang, "python-bad-lines", errors=errors, count=count, file=output)
        warnings.warn(words, stacklevel=3)
    return count


def _holds_labels(path: pathlib.Path) -> bool:
    with path.open("rb") as file:
        return file.read(64).startswith(b"line,position,to_move,outcome,plies,")


def _columns(rules: Rules, moves: bool) -> list[str]:
    of_moves = [f"{field}_{move}" for move in rules.moves for field in ("outcome", "plies")]
    return ["outcome", "plies", *(["best", *of_moves] if moves else [])]


def _game_of(lines: _Lines, usual: Rules) -> tuple[Rules, _Lines]:
    """The game of the first position, which a record may have named, and all the lines again."""
    lines, ahead = itertools.tee(lines)
    return next((it.rules for _, it in ahead if isinstance(it, Position)), usual), lines


def _items(rules: Rules, lines: _Lines, lang: str) -> Iterator[tuple[str, Any]]:
    """Each line, under a key that begins with its opening: its first moves, or its lowest rows."""
    for line, found in lines:
        if isinstance(found, str):
            yield "", [line, "", "", found]
        elif found.rules != rules:
            yield "", [line, "", "", say(lang, "python-other-game", game=found.rules, first=rules)]
        else:
            text = found.text()
            yield text if found.history else text[::-1], [line, text or "start", found.to_move, ""]


def _rows(
    moves: bool, weak: bool, limits: dict[str, Any], rules: Rules, resources: Any, items: list[Any]
) -> list[Any]:
    """The work on a shard. Its boards passed the reader, so composed ones were asked for."""
    good = (item for item in items if not item[-1])
    boards = [restore(rules, text, side) for _, text, side, _ in good]
    if moves:
        found = analyze_batch(rules, boards, weak=weak, **limits, **resources)
        labels = (_with_moves(rules, found, index) for index in range(len(boards)))
    else:
        # Which best move a plain solve meets first may depend on its table, so none is written.
        solved = solve_batch(rules, boards, weak=weak, **limits, **resources)
        labels = (_words(*value) for value in zip(solved.outcomes, solved.plies, strict=True))
    blanks = [""] * len(_columns(rules, moves))
    return [[*head, *(blanks if error else next(labels)), error] for *head, error in items]


def _with_moves(rules: Rules, found: BatchAnalysis, index: int) -> list[str]:
    best = rules.moves[found.best[index]] if found.best[index] >= 0 else ""
    of_moves = map(_words, found.move_outcomes[index], found.move_plies[index])
    return [*_words(found.outcomes[index], found.plies[index]), best, *itertools.chain(*of_moves)]


def _words(outcome: int, plies: int) -> list[str]:
    return [_OUTCOMES[outcome], str(plies) if plies >= 0 else ""]
