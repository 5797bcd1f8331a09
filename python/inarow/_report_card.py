"""The results of `grade` and `grade_evaluation`."""

import math
from dataclasses import dataclass, field
from typing import Any

from ._position import Position
from ._results import Outcome
from ._rules import OfGame, Rules, Side
from ._tables import Table

#: The sizes of mistakes, the worst first.
SIZES = ("forfeit", "illegal", "win to loss", "draw to loss", "win to draw", "slower win")


def _derived(default: Any) -> Any:
    return field(default=default, compare=False, repr=False)


@dataclass
class Tally:
    """How many positions there were, and in how many the agent's move was good.

    A rate is NaN without positions. An interval holds the true rate with 95% confidence.
    """

    positions: int = 0
    #: As good as any: the quickest win, or a draw.
    best: int = 0
    #: No worse in its outcome than the best.
    kept: int = 0
    #: The same two for random moves, on average.
    random_best: float = field(default=0, compare=False)
    random_kept: float = field(default=0, compare=False)
    #: For an evaluation: the won and lost positions, and those where its sign was right.
    decided: int = 0
    right_sign: int = 0
    #: The shares of `best`, `kept`, `right_sign`, `random_best` and `random_kept`.
    best_rate: float = _derived(math.nan)
    kept_rate: float = _derived(math.nan)
    sign_rate: float = _derived(math.nan)
    random_best_rate: float = _derived(math.nan)
    random_kept_rate: float = _derived(math.nan)
    best_interval: tuple[float, float] = _derived((0, 1))
    kept_interval: tuple[float, float] = _derived((0, 1))
    sign_interval: tuple[float, float] = _derived((0, 1))


@dataclass(frozen=True)
class Forfeit:
    """A question that got no answer, or none that is a legal move."""

    #: Such as "exception", "crash", "timeout", "flood" or "illegal".
    kind: str
    #: The diagram that was asked about.
    position: str
    to_move: Side
    #: The end of what the program printed, or of the function's traceback.
    printed: str
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Reading:
    """Another reading of an agent's answers that fits far better. Printing it names the option."""

    #: Such as "from_one", "transposed", "board_upside_down" or "plays_o".
    ways: list[str]
    #: The positions in which both readings were tried, and the right answers under each.
    positions: int
    right_as_read: int
    right_otherwise: int
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Mistake:
    """An answer that is not a best move. The outcomes are for its player."""

    position: Position
    #: The move's name, or what the agent returned in place of a move.
    move: str
    best: list[str]
    before: Outcome
    #: None without a legal move.
    after: Outcome | None
    #: How much lower its score is than the best, on the scale of `BatchSolution.scores`.
    score_lost: int | None
    #: "forfeit" for no answer, "illegal", a change such as "win to draw", or "slower win".
    size: str
    #: Why there is no legal move, if so.
    forfeit: Forfeit | None = field(repr=False)
    text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text


@dataclass(kw_only=True)
class Grade(OfGame, Table):
    """An agent's results. Printing it gives a table and the worst mistakes.

    It is true if there were positions, and no mistake.
    """

    rules: Rules
    name: str = field(compare=False)
    total: Tally
    #: For "opening", "middle" and "end": the board up to a third, two thirds and wholly filled.
    phases: dict[str, Tally]
    #: Every mistake, the worst first: no legal move, then by the outcome and the score lost.
    mistakes: list[Mistake]
    #: How many of them are no legal move.
    forfeits: int
    #: Another reading of the answers that fits far better. It is printed in place of the table.
    reading: Reading | None
    #: The positions left out, because their game was over or a limit came before their proof.
    skipped: int
    #: The positions left out because they are lost, and because they are among those to `avoid`.
    lost: int
    avoided: int
    text: str = field(repr=False, compare=False)
    #: HTML to print, with the smallest mistakes drawn.
    page: str = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.total.positions > 0 and not self.mistakes

    def __str__(self) -> str:
        return self.text

    def mistakes_by_size(self) -> dict[str, list[Mistake]]:
        """The mistakes of each `Mistake.size`, the worst first."""
        return {size: [it for it in self.mistakes if it.size == size] for size in SIZES}

    def records(self) -> list[dict[str, Any]]:
        """Each phase and the total, with the rates, their intervals and those of random play."""
        records = []
        for phase, tally in (self.phases | {"total": self.total}).items():
            record: dict[str, Any] = {"phase": phase, "positions": tally.positions}
            for name in ("best", "kept", "sign")[: 3 if self.total.decided else 2]:
                record[f"{name}_rate"] = getattr(tally, f"{name}_rate")
                record[f"{name}_low"], record[f"{name}_high"] = getattr(tally, f"{name}_interval")
            record["random_best_rate"] = tally.random_best_rate
            record["random_kept_rate"] = tally.random_kept_rate
            records += [record] if tally.positions or tally.decided else []
        return records
