"""The textbook searches: their trees, their costs and their evaluations."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np
from typing_extensions import Unpack

from . import _core
from ._functions import shared_solver
from ._lessons import Comparison, Counts, Evaluation, Sweep, Tree
from ._method import restored, run
from ._options import Counting, Experiment, Language, Weighing, check_names, limits_of
from ._position import Board, Game, Position, position_of
from ._results import pick
from ._scale import Scale

#: The player that takes every option, for calls that are about no one algorithm.
_ANY = "beam"


def tree(
    game: Game,
    board: "Board | None" = None,
    *,
    algorithm: str = "alphabeta",
    max_nodes: int | None = None,
    step: int | None = None,
    fit: tuple[int, int] | None = (1100, 800),
    lang: Language = "en",
    **options: Unpack[Experiment],
) -> Tree:
    """Runs a classic search, and keeps the `max_nodes` (1,000) nearest the root.

    `algorithm` and `eval` are as for `search`. The game "numbers" takes nested lists of integers.
    The picture shows the search at its end, or at a `step` from 1. What would be illegible within
    the pixels of `fit` is folded away.

    >>> found = tree("numbers", [[3, 12, 8], [2, 4, 6], [14, 5, 2]])
    >>> found.score, found.nodes, found.leaves
    (3, 11, 7)
    """
    if max_nodes is not None and not 1 <= max_nodes <= 50_000:
        raise ValueError(f"max_nodes={max_nodes} is out of range: it is 1 to 50,000")
    position, subject = _subject(game, board, options)
    (answer, text, svg, dot), scale = run(
        lambda search: _core.tree(subject, search, max_nodes, (lang, fit, step)),
        algorithm,
        position.rules if position else None,
        options,
    )
    found = restored(json.loads(answer), scale)
    return pick(Tree, found, position=position, svg=svg, dot=dot, **_shown(text, scale))


def compare(game: Game, board: "Board | None" = None, **options: Unpack[Experiment]) -> Comparison:
    """Runs every classic search, and on a board `best`: for a second each unless limited otherwise.

    >>> [it["nodes"] for it in compare("tictactoe", "b2a1", scoring="simple").algorithms[:2]]
    [6812, 1128]
    """
    position, subject = _subject(game, board, options)
    rules = position.rules if position else None
    solver = shared_solver(rules, options)[0]._core if rules else None
    (answer, text), scale = run(lambda it: _core.compare(subject, it, solver), _ANY, rules, options)
    return pick(Comparison, json.loads(answer), **_shown(text, scale))


def sweep(
    game: Game,
    board: "Board | None" = None,
    *,
    positions: int | None = None,
    seed: int = 0,
    **options: Unpack[Experiment],
) -> Sweep:
    """How often each classic search picks a perfect move, and at what cost, up to `depth` (6).

    It is measured on `positions` (200) from random play. With `weights` or a function as `eval`,
    each row also has the `gain` over the default evaluation, with its error.
    """
    check_names(options, Experiment)
    start = position_of(game, board, options)
    solver = shared_solver(start.rules, options)[0]._core
    (answer, text, svg), _ = run(
        lambda it: _core.sweep(start._record, it, solver, positions, seed),
        _ANY,
        start.rules,
        options,
    )
    return pick(Sweep, json.loads(answer), text=text, svg=svg)


def evaluate(game: Game, board: "Board | None" = None, **options: Unpack[Weighing]) -> Evaluation:
    """A built-in evaluation's score for the side to move, term by term.

    >>> evaluate("tictactoe", "b2", eval="lines").score < 0
    True
    """
    check_names(options, Weighing)
    if callable(options.get("eval")):
        raise TypeError("evaluate takes apart a built-in evaluation: call a function directly")
    position = position_of(game, board, options)
    (answer, text), _ = run(lambda it: _core.evaluate(position._record, it), _ANY, None, options)
    return pick(Evaluation, json.loads(answer), position=position, text=f"{position}\n\n{text}")


def count(game: Game, board: "Board | None" = None, **options: Unpack[Counting]) -> Counts:
    """Counts the games and positions that can follow, ply by ply, within `memory` (256 MB).

    >>> found = count("tictactoe")
    >>> found.games, found.positions
    (255168, 5478)
    """
    check_names(options, Counting)
    record, memory = position_of(game, board, options)._record, options.get("memory")
    answer, text = _core.count(record, limits_of(options), None if memory is None else str(memory))
    return pick(Counts, json.loads(answer), text=text)


def _subject(
    game: Game, board: Any, options: Mapping[str, Any]
) -> tuple[Position | None, _core.Record | str]:
    """The position if there is one, and what `_core` searches."""
    check_names(options, Experiment)
    if game != "numbers":
        position = position_of(game, board, options)
        return position, position._record
    if board is None:
        raise ValueError("a tree of numbers is nested lists of integers, such as [[3, 12], [2, 4]]")
    is_text = isinstance(board, str)
    return None, board if is_text else json.dumps(board, default=lambda it: np.array(it).tolist())


def _shown(text: str, scale: Scale | None) -> dict[str, Any]:
    factor = scale.factor if scale else 1
    note = f"\nestimates are the evaluation's numbers times {factor:,}" if factor > 1 else ""
    return {"text": text.rstrip() + note, "factor": factor}
