"""What the solver answers. The fields are those of the command line's JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._position import Position

Outcome: TypeAlias = Literal["win", "draw", "loss", "unknown"]
#: The outcome for each sign of a score.
OUTCOMES: dict[int, Outcome] = {1: "win", 0: "draw", -1: "loss"}
_Result = TypeVar("_Result")


def pick(kind: type[_Result], answer: Mapping[str, Any], **more: Any) -> _Result:
    """The result of this kind with the fields of a JSON answer, and `more`."""
    proven = answer.get("outcome", "unknown")
    bounds = {} if proven == "unknown" else {"at_least": proven, "at_most": proven}
    values = {"plies_at_most": answer.get("plies"), **bounds, **answer, **more}
    names = (it.name for it in fields(kind))  # type: ignore[arg-type]
    return kind(**{name: values[name] for name in names if name in values})


@dataclass(frozen=True, kw_only=True)
class Bounds:
    """What is proven even where a limit came first."""

    #: The worst and the best outcome that are not ruled out; both the same once it is proven.
    at_least: Outcome = field(default="loss", repr=False, compare=False)
    at_most: Outcome = field(default="win", repr=False, compare=False)
    #: A limit on `plies`, for a win or loss whose exact length may be open.
    plies_at_most: int | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Solution(Bounds):
    """What is proven about a position, for the side to move."""

    position: Position
    #: "unknown" unless it is proven.
    outcome: Outcome
    #: The moves of both sides to the end, when the winner hurries and the loser delays.
    #: None for a draw, with `weak`, and unless it is proven.
    plies: int | None
    #: A move that achieves the result; None once the game is over, and for "unknown".
    best: str | None
    #: With `line=True`, the best play to the end.
    line: list[str]
    nodes: int
    seconds: float
    #: The limit that ended the search early, if one did.
    stopped: str | None

    @property
    def to_move(self) -> str:
        """The side for which the outcome holds."""
        return self.position.to_move

    @property
    def forbidden(self) -> list[str]:
        """Under Renju with x to move, the cells that it may not play."""
        return self.position.forbidden


@dataclass(frozen=True)
class MoveValue(Bounds):
    """What is proven about a move, for its player, that move counted."""

    move: str
    outcome: Outcome
    plies: int | None


@dataclass(frozen=True)
class Analysis(Solution):
    """A solution with the value of every legal move."""

    moves: list[MoveValue]


@dataclass(frozen=True)
class SearchResult(Solution):
    """A player's choice. `best` and `line` are its opinion; `outcome` and `plies` are proven."""

    #: An estimate for the side to move, never a proof.
    score: float
    depth: int
    leaves: int


@dataclass(frozen=True, eq=False)
class BatchSolution:
    """An `int16` for each board, for its side to move."""

    #: 1 for a win, 0 for a draw, -1 for a loss, or `UNKNOWN` if a limit came first.
    outcomes: NDArray[np.int16]
    #: The moves of both sides to the end; -1 for a draw, with `weak`, and unless it is proven.
    plies: NDArray[np.int16]
    #: 0 for a draw, and more the sooner the game is won, as with `--output pons`; or `UNKNOWN`.
    scores: NDArray[np.int16]
    #: The action of a best move; -1 once the game is over, and if the outcome is unknown.
    best: NDArray[np.int16]


@dataclass(frozen=True, eq=False)
class BatchAnalysis(BatchSolution):
    """Also a row for each board with a column for each action, that move counted.

    A move that cannot be played has the outcome and score `ILLEGAL`.
    """

    move_outcomes: NDArray[np.int16]
    move_plies: NDArray[np.int16]
    move_scores: NDArray[np.int16]


@dataclass(frozen=True)
class Value(Bounds):
    """A proven outcome, or else an estimate between -1 (losing) and 1 (winning)."""

    outcome: Outcome
    plies: int | None
    estimate: float | None
