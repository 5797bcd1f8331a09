"""Answers that say why. The fields are those of the command line's JSON."""

import html
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from . import _svg
from ._position import Position
from ._results import Solution, Value, pick
from ._tables import Table


@dataclass(frozen=True)
class Reason:
    """A checked claim about a position."""

    #: "threat", "under", "fork", "forcing", "zugzwang", "blocked" or "search"; more may be added.
    kind: str
    #: Whom it favours.
    side: str
    #: The moves of best play that lead to the position where it holds.
    after: list[str]
    #: The cells that it is about, as "d1", for dropped stones too.
    cells: list[str]
    text: str
    #: Whether it proves the result alone, and does not merely point to it.
    conclusive: bool

    def __str__(self) -> str:
        return self.text


def with_reasons(answer: Mapping[str, Any]) -> dict[str, Any]:
    """A JSON answer with its reasons as objects."""
    return {**answer, "reasons": [pick(Reason, it) for it in answer["reasons"]]}


@dataclass(frozen=True)
class Explanation(Solution):
    """A solution and why it is so. Printing it gives the board and the reasons."""

    #: The most telling first.
    reasons: list[Reason]

    def __str__(self) -> str:
        return "\n".join(map(str, [self.position, *self.reasons]))

    def _repr_html_(self) -> str:
        now = [cell for it in self.reasons if not it.after for cell in it.cells]
        board = _svg.draw(self.position.rules, self.position._record, now)
        return board + "".join(f"<p>{html.escape(it.text)}</p>" for it in self.reasons)


@dataclass(frozen=True)
class Hint(Value):
    """The best move that was found, what it is worth, and why."""

    #: None once the game is over.
    move: str | None
    text: str
    reasons: list[Reason]

    def __str__(self) -> str:
        return " ".join(map(str, [self.text, *self.reasons]))


@dataclass(frozen=True)
class Puzzle:
    """A position where exactly one move wins within `plies`, and needs that many."""

    position: Position
    best: str
    plies: int
    #: The kinds of reasons that the solution shows.
    themes: list[str]
    #: The task in words.
    text: str

    def _repr_html_(self) -> str:
        return f"{self.position._repr_svg_()}<p>{html.escape(self.text)}</p>"


@dataclass(frozen=True)
class MoveReview:
    """The judgement of one move of a game. `before` and `after` are for its player."""

    number: int
    player: str
    move: str
    grade: str
    #: Whether the judgement rests on proofs alone.
    proven: bool
    before: Value
    after: Value
    better: str | None
    #: The play that punishes the move.
    line: list[str]
    #: The judgement in plain words.
    text: str
    #: About the position after the move.
    reasons: list[Reason] = field(default_factory=list)
    #: The win or loss in one that the move has overlooked, in words.
    overlooked: str | None = None


@dataclass(frozen=True)
class Review(Table):
    """The judgement of every move of a game."""

    moves: list[MoveReview]
    #: The number of the move that decided the game, if one did.
    turning_point: int | None
    summary: str
    #: The `side` whose win is proven and never let go, the `number` of the move after which that
    #: is so, and a `text`.
    proven_win: dict[str, Any] | None = None

    def records(self) -> list[dict[str, Any]]:
        """A row for each move, with its outcomes and the text of its reasons."""
        return [
            vars(it)
            | {"before": it.before.outcome, "after": it.after.outcome}
            | {"reasons": " ".join(map(str, it.reasons))}
            for it in self.moves
        ]


def review_of(answer: dict[str, Any]) -> Review:
    """The review of a JSON answer."""
    moves = [
        pick(
            MoveReview, with_reasons(it), **{at: pick(Value, it[at]) for at in ("before", "after")}
        )
        for it in answer["moves"]
    ]
    return pick(Review, answer, moves=moves)
