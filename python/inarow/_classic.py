"""The textbook searches: their trees, their costs and their evaluations."""

import json
import warnings
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, TypedDict, Union, cast

import numpy as np
from typing_extensions import Unpack

from . import _core
from ._answers import build
from ._fields import fields_of
from ._lessons import Comparison, Counts, Evaluation, Exercise, Sweep, Tree
from ._options import Description, Evaluating, Limits, Searching, check_names, only
from ._position import Board, Position, position_of
from ._request import ask
from ._rules import Rules, rules_of

_Game = str | Rules | Position
#: A position, or a tree of numbers as text, nested lists or a dictionary.
_Subject = Union[Board, Sequence[Any], Mapping[Any, Any], None]  # noqa: UP007


class Shaping(TypedDict, total=False):
    """How a tree of numbers is drawn, shaped and ordered."""

    seed: int | None
    levels: int | None
    order: str | None
    from_right: bool


class CompareOptions(Searching, Shaping, total=False):
    """The options of `compare`."""


class ExerciseOptions(Description, Shaping, total=False):
    """The options of `exercise`."""

    algorithm: Literal["minimax", "alphabeta"]
    cut: Literal["equal", "strict"] | None
    cuts: int | None


class TreeOptions(CompareOptions, total=False):
    """The options of `tree`."""

    algorithm: str
    max_nodes: int | None
    step: int | None
    fit: tuple[int, int] | str | None
    grey: bool


class SweepOptions(Searching, total=False):
    """The options of `sweep`."""

    positions: int | None
    seed: int | None


class CountOptions(Description, Limits, total=False):
    """The options of `count`."""

    memory: int | str | None


def tree(game: _Game, board: _Subject = None, **options: Unpack[TreeOptions]) -> Tree:
    """Runs a classic search, and keeps the `max_nodes` (1,000) nearest the root.

    `algorithm` ("alphabeta") and `eval` are as for `search`. The game "numbers" takes nested lists
    or tuples, a dictionary, or a text in any form that the command reads. The picture shows the
    search at its end, or at a `step` from 1. What would be illegible within the pixels of `fit` is
    folded away; by default it fits a notebook.

    >>> found = tree("numbers", [[3, 12, 8], [2, 4, 6], [14, 5, 2]])
    >>> found.score, found.nodes, found.leaves
    (3, 11, 7)
    """
    check_names(options, TreeOptions)
    if game != "numbers":
        record, limits = (
            position_of(game, cast(Board, board), options)._record,
            only(options, Limits),
        )
        fields = fields_of(limits | {"lang": options.get("lang")})
        if warning := _core.tree_warning(record, options.get("algorithm"), fields):
            warnings.warn(warning, stacklevel=2)
    shown = {"fit": (1100, 800), "svg": True, "dot": True}
    return build(Tree, _ask("tree", game, board, shown | dict(options)))


def compare(game: _Game, board: _Subject = None, **options: Unpack[CompareOptions]) -> Comparison:
    """Runs every classic search, and on a board `best`: for a second each unless limited otherwise.

    >>> [it["nodes"] for it in compare("tictactoe", "b2a1", scoring="simple").algorithms[:2]]
    [6812, 1128]
    """
    check_names(options, CompareOptions)
    return build(Comparison, _ask("compare", game, board, options))


def exercise(game: _Game, board: _Subject = None, **options: Unpack[ExerciseOptions]) -> Exercise:
    """A worksheet on alpha-beta or minimax, with its solution.

    Without a board the task is drawn at random. `seed` names it, and `cuts` is the number of
    branches to strike through.

    >>> task = exercise("numbers", seed=7, cuts=3)
    >>> sum(blank.startswith("cut-") for blank in task.answers)
    3
    """
    check_names(options, ExerciseOptions)
    if board is None and not isinstance(game, Position):
        # Learn's field for the number of a task has four digits.
        seed = options.get("seed")
        drawn = {**options, "seed": _core.any_seed() % 10_000 if seed is None else seed}
        named = {"game": game} if game == "numbers" else rules_of(game, options).fields()
        answer = _ask_engine("exercise", fields_of(drawn) | named | {"sheets": True})
    else:
        answer = _ask("exercise", game, board, options, "sheets")
    return build(Exercise, answer["sheets"])


def sweep(game: _Game, board: "Board | None" = None, **options: Unpack[SweepOptions]) -> Sweep:
    """How often each classic search picks a perfect move, and at what cost, up to `depth` (6).

    It is measured on `positions` (200) from random play. With `weights` or a function as `eval`,
    each row also has the `gain` over the default evaluation, with its error.
    """
    check_names(options, SweepOptions)
    return build(Sweep, _ask("sweep", game, board, options))


def evaluate(
    game: _Game, board: "Board | None" = None, **options: Unpack[Evaluating]
) -> Evaluation:
    """A built-in evaluation's score for the side to move, term by term.

    >>> evaluate("tictactoe", "b2", eval="lines").score < 0
    True
    """
    check_names(options, Evaluating)
    return build(Evaluation, _ask("eval", game, board, options))


def count(game: _Game, board: "Board | None" = None, **options: Unpack[CountOptions]) -> Counts:
    """Counts the games and positions that can follow, ply by ply, within `memory` (256 MB).

    >>> found = count("tictactoe")
    >>> found.games, found.positions
    (255168, 5478)
    """
    check_names(options, CountOptions)
    return build(Counts, _ask("count", game, board, options))


def _ask(
    route: str, game: _Game, board: Any, options: Mapping[str, Any], extra: str = "text"
) -> dict[str, Any]:
    """The answer with its text or another `extra`, about a position or a tree of numbers."""
    options = {**options, extra: True}
    if game != "numbers":
        return ask(route, game, board, options)
    if callable(options.get("eval")) or options.get("symmetric"):
        raise ValueError("eval= and symmetric= have no effect on a tree of numbers")
    if not isinstance(board, str | None):
        board = json.dumps(board, ensure_ascii=False, default=_plain)
    answer = _ask_engine(route, fields_of({**options, "game": game, "position": board}))
    rows = answer.get("algorithms", [answer])
    # JSON has no infinite number.
    for row in (it for it in rows if isinstance(it.get("score"), str)):
        row["score"] = float(row["score"])
    return answer | {"position": None}


def _ask_engine(route: str, fields: dict[str, Any]) -> dict[str, Any]:
    answer: dict[str, Any] = _core.Engine({}, None).ask(route, fields, None, None)
    return answer


def _plain(part: object) -> Any:
    """A part of a tree as JSON can hold it."""
    if isinstance(part, np.ndarray | np.generic | range):
        return np.array(part).tolist()
    if isinstance(part, Fraction | Decimal):
        return str(part)
    raise TypeError(f"a tree of numbers cannot hold a {type(part).__name__}")
