"""The keyword options that calls share. They mean what they mean on the command line."""

import random
from collections.abc import Callable, Mapping
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict

from ._rules import Rule, Rules, Side, Size

Path: TypeAlias = str | PathLike[str]
Language: TypeAlias = Literal["en", "de"]
#: The name of a built-in evaluation, or a function that rates a `Position` for the side to move.
Eval: TypeAlias = str | Callable[[Any], float]


class Variant(TypedDict, total=False):
    """How the game differs from the one that is named."""

    size: Size | None
    win: int | None
    rule: Rule | None


class Reading(TypedDict, total=False):
    """How a board is read."""

    notation: str
    to_move: Side | None
    composed: bool


class Limits(TypedDict, total=False):
    """When the search of one position stops. `time` is in seconds, or text such as "500ms"."""

    time: float | str | None
    depth: int | None
    nodes: int | None


class Question(Reading, Limits, total=False):
    """How a board is read, and when its search stops."""


class Description(Variant, Reading, total=False):
    """The game, and how a board of it is read."""


class Setup(Variant, total=False):
    """The game and the resources of a solver."""

    threads: int | None
    memory: int | str | None
    book: bool | Path


class Effort(Setup, Limits, total=False):
    """A solver and its limits, for calls that read no board."""


class Options(Effort, Question, Description, total=False):
    """Everything that a call without a solver of its own takes."""


class Proving(Setup, Description, total=False):
    """A solver and how its board is read, for a call without limits."""


class Evaluating(TypedDict, total=False):
    """An evaluation, and other points for the terms of a built-in one."""

    eval: Eval | None
    weights: Mapping[str, int] | str | None


class Method(Evaluating, total=False):
    """How a classic search scores positions, and the lines that a beam keeps."""

    #: Whether a function as `eval` rates mirror images alike, so that a table may merge them.
    symmetric: bool
    scoring: Literal["simple", "distance"] | None
    width: int | None


class Searching(Question, Method, total=False):
    """What a solver's `search` takes."""


class Experiment(Options, Searching, total=False):
    """What a search without a solver of its own takes."""


class Weighing(Description, Evaluating, total=False):
    """What `evaluate` takes."""


class Counting(Description, Limits, total=False):
    """What `count` takes."""

    memory: int | str | None


def check_names(options: Mapping[str, object], kind: Any) -> None:
    """Refuses what `kind` does not have: a misspelt limit would let a search run for ever."""
    if unknown := options.keys() - kind.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def only(options: Mapping[str, Any], kind: Any) -> Any:
    """Those of `options` that `kind` has."""
    return {name: it for name, it in options.items() if name in kind.__optional_keys__}


def limits_of(options: Mapping[str, Any]) -> tuple[float | str | None, int | None, int | None]:
    """The limits, as `_core` takes them."""
    return options.get("time"), options.get("depth"), options.get("nodes")


def reading_of(
    game: str | Rules, options: Mapping[str, Any]
) -> tuple[str, Side | None, bool, list[bool]]:
    """How to read, as `_core` takes it: also whether a record's own size, length and rule apply."""
    own = [isinstance(game, str) and options.get(it) is None for it in ("size", "win", "rule")]
    composed = bool(options.get("composed"))
    return options.get("notation", "auto"), options.get("to_move"), composed, own


def seed_of(seed: int | None) -> int:
    """`seed`, or else a new one."""
    return random.getrandbits(64) if seed is None else seed
