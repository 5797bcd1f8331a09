"""The names and types of keyword options. Their meanings and defaults are the command line's."""

from collections.abc import Callable, Mapping
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict

from ._rules import Rule, Side, Size

Path: TypeAlias = str | PathLike[str]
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


class Resources(TypedDict, total=False):
    """What a solver may use. `memory` is in bytes, or text such as "64M"."""

    threads: int | None
    memory: int | str | None
    book: bool | Path


class Reader(TypedDict, total=False):
    """The language of sentences, such as "de"."""

    lang: str


class Description(Variant, Reading, Reader, total=False):
    """The game, and how a board of it is read."""


class Setup(Variant, Resources, total=False):
    """The game and the resources of a solver."""


class Effort(Setup, Limits, total=False):
    """A solver and its limits, for calls that read no board."""


class Options(Effort, Description, total=False):
    """A solver, its limits, and how a board is read."""


class Evaluating(Description, total=False):
    """An evaluation, and other points for the terms of a built-in one."""

    eval: Eval | None
    weights: Mapping[str, int] | str | None


class Searching(Options, Evaluating, total=False):
    """How a classic search scores positions, and the settings of single algorithms."""

    #: Whether a function as `eval` rates mirror images alike, so that a table may merge them.
    symmetric: bool
    scoring: Literal["simple", "distance"] | None
    width: int | None
    cut: Literal["equal", "strict"] | None
    playouts: int | None
    exploration: float | None


def check_names(options: Mapping[str, object], kind: Any) -> None:
    """Refuses what `kind` does not have: a misspelt limit would let a search run for ever."""
    if unknown := options.keys() - kind.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def refuse_unused(why: str, **options: object) -> None:
    """Refuses any of `options` that is set, as it would have no effect."""
    for name, it in options.items():
        if it is not None and it is not False:
            raise ValueError(f"{name}= has no effect {why}")


def only(options: Mapping[str, Any], kind: Any) -> Any:
    """Those of `options` that `kind` has."""
    return {name: it for name, it in options.items() if name in kind.__optional_keys__}
