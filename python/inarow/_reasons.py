"""Answers that say why. The fields are those of the command line's JSON."""

import html
from dataclasses import dataclass, field
from typing import Any

from ._answers import Report
from ._position import Position
from ._results import Solution, Value
from ._rules import OfGame, Rules, Side
from ._tables import Table


@dataclass(frozen=True, kw_only=True)
class Reason:
    """A checked claim about a position."""

    #: "threat", "under", "fork", "forcing", "zugzwang", "blocked", "plan" or "search".
    #: More may be added.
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
    #: The lines that it is about, each as its cells.
    lines: list[list[str]] = field(repr=False)
    #: The moves of a forcing sequence, each with its `side`, `cell` and `move`.
    sequence: list[dict[str, Any]] = field(repr=False)
    #: For a zugzwang: the cells that each side gets, and the rows' parity.
    gets: dict[str, list[str]] = field(repr=False)
    parity: str | None = field(repr=False)
    #: The pairs of cells of a pairing, in which a stone on one is answered on the other.
    pairs: list[list[str]] = field(repr=False)
    #: For a plan: the steps, each with its `cell`, and the cells that must be `theirs` and `empty`.
    steps: list[dict[str, Any]] = field(repr=False)
    #: The same plan as the page draws it: its `code`, `side`, whether it `wins`, and `marks`.
    plan: dict[str, Any] | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Explanation(Solution):
    """A solution and why it is so. Printing it gives the board and the reasons."""

    #: The most telling first.
    reasons: list[Reason]
    lang: str = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(map(str, [self.position, *self.reasons]))

    def _repr_html_(self) -> str:
        now = [cell for it in self.reasons if not it.after for cell in it.cells]
        board = self.position._svg(self.lang, now)
        return board + "".join(f"<p>{html.escape(it.text)}</p>" for it in self.reasons)


@dataclass(frozen=True, kw_only=True)
class Hint(Value, Report):
    """The best move that was found, what it is worth, and why."""

    rules: Rules = field(repr=False)
    position: Position = field(repr=False)
    #: None once the game is over.
    move: str | None
    text: str
    reasons: list[Reason]

    def __str__(self) -> str:
        return " ".join(map(str, [self.text, *self.reasons]))


@dataclass(frozen=True, kw_only=True)
class Puzzle(OfGame):
    """A position where exactly one move wins within `plies`, and needs that many."""

    rules: Rules = field(repr=False)
    position: Position
    to_move: Side
    best: str
    plies: int
    #: The kinds of reasons that the solution shows.
    themes: list[str]
    #: The task in words.
    text: str

    def _repr_html_(self) -> str:
        return f"{self.position._repr_svg_()}<p>{html.escape(self.text)}</p>"


@dataclass(frozen=True, kw_only=True)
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
    better_value: Value | None
    #: The play that punishes the move.
    line: list[str]
    #: The judgement in plain words.
    text: str
    #: About the position after the move.
    reasons: list[Reason] = field(default_factory=list)
    #: For a mistake or blunder: about the position after the better move.
    better_reasons: list[Reason] = field(default_factory=list)
    #: The win or loss in one that the move has overlooked, in words.
    overlooked: str | None = None
    #: For a mistake: its kind, such as "missed_block", and what to look for next time.
    kind: str | None = None
    lesson: str | None = None


@dataclass(frozen=True, kw_only=True)
class Review(Table, Report):
    """The judgement of every move of a game."""

    rules: Rules = field(repr=False)
    position: Position = field(repr=False)
    moves: list[MoveReview]
    #: The number of the move that decided the game, if one did.
    turning_point: int | None
    summary: str
    #: The `side` whose win is proven and never let go, the `number` of the move after which that
    #: is so, and a `text`.
    proven_win: dict[str, Any] | None = None
    #: The threat on which the game was won: its `side` and `cell`, the move `since` which it was
    #: one, the `kind` of the ending, and a `text`.
    decided_by: dict[str, Any] | None = None
    #: The numbers of up to four moves that tell the story of the game, the deciding one first.
    moments: list[int] = field(default_factory=list)

    def records(self) -> list[dict[str, Any]]:
        """A row for each move, with its outcomes and the text of its reasons."""
        return [
            vars(it)
            | {"before": it.before.outcome, "after": it.after.outcome}
            | {"reasons": " ".join(map(str, it.reasons))}
            | {"better_reasons": " ".join(map(str, it.better_reasons))}
            for it in self.moves
        ]
