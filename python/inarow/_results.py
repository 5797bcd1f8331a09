"""What the solver answers. The fields are those of the command line's JSON."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ._answers import Report
from ._position import Position
from ._rules import Rules, Side

Outcome: TypeAlias = Literal["win", "draw", "loss", "unknown"]
#: The outcome for each sign of a score.
OUTCOMES: dict[int, Outcome] = {1: "win", 0: "draw", -1: "loss"}


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """What is proven even where a limit came first."""

    #: The worst and the best outcome that are not ruled out; both the same once it is proven.
    at_least: Outcome = field(default="loss", repr=False, compare=False)
    at_most: Outcome = field(default="win", repr=False, compare=False)
    #: A limit on `plies`, for a win or loss whose exact length may be open.
    plies_at_most: int | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True, kw_only=True)
class Solution(Bounds, Report):
    """What is proven about a position, for the side to move."""

    rules: Rules = field(repr=False)
    position: Position
    to_move: Side = field(repr=False)
    #: "unknown" unless it is proven.
    outcome: Outcome
    #: The moves of both sides to the end, when the winner hurries and the loser delays.
    #: None for a draw, with `weak`, and unless it is proven.
    plies: int | None
    #: A move that achieves the result; None once the game is over, and for "unknown".
    best: str | None
    #: With `line=True`, the best play to the end.
    line: list[str] = field(default_factory=list)
    nodes: int
    seconds: float
    #: The limit that ended the search early, if one did.
    stopped: str | None

    @property
    def forbidden(self) -> list[str]:
        """Under Renju with x to move, the cells that it may not play."""
        return self.position.forbidden


@dataclass(frozen=True, kw_only=True)
class MoveValue(Bounds):
    """What is proven about a move, for its player, that move counted."""

    move: str
    outcome: Outcome
    plies: int | None


@dataclass(frozen=True, kw_only=True)
class Analysis(Solution):
    """A solution with the value of every legal move."""

    moves: list[MoveValue]
    #: Where a limit has left an outcome open: the best five, each with its `move`, `estimate`,
    #: expected `line` and `depth`.
    candidates: list[dict[str, Any]] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class SearchResult(Solution):
    """A player's choice. `best` and `line` are its opinion; `outcome` and `plies` are proven."""

    #: An estimate for the side to move, never a proof.
    score: float | None
    depth: int
    leaves: int


@dataclass(frozen=True, kw_only=True)
class Value(Bounds):
    """A proven outcome, or else an estimate between -1 (losing) and 1 (winning)."""

    outcome: Outcome
    plies: int | None
    estimate: float | None
