"""The results of `grade` and `grade_evaluation`."""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ._position import Position
from ._results import Outcome
from ._rules import OfGame, Rules
from ._sources import PHASES
from ._tables import Table, aligned
from ._words import say

#: The sizes of mistakes, the worst first.
SIZES = ("illegal", "win to loss", "draw to loss", "win to draw", "slower win")
#: The standard errors that hold 95% of a normal distribution.
_CONFIDENCE = 1.96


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

    @property
    def best_rate(self) -> float:
        """The share of best moves."""
        return _rate(self.best, self.positions)

    @property
    def kept_rate(self) -> float:
        """The share of moves that keep the outcome."""
        return _rate(self.kept, self.positions)

    @property
    def sign_rate(self) -> float:
        """The share of won and lost positions where an evaluation's sign is right."""
        return _rate(self.right_sign, self.decided)

    @property
    def random_best_rate(self) -> float:
        """`best_rate` for random play."""
        return _rate(self.random_best, self.positions)

    @property
    def random_kept_rate(self) -> float:
        """`kept_rate` for random play."""
        return _rate(self.random_kept, self.positions)

    @property
    def best_interval(self) -> tuple[float, float]:
        """The interval of `best_rate`."""
        return _interval(self.best, self.positions)

    @property
    def kept_interval(self) -> tuple[float, float]:
        """The interval of `kept_rate`."""
        return _interval(self.kept, self.positions)

    @property
    def sign_interval(self) -> tuple[float, float]:
        """The interval of `sign_rate`."""
        return _interval(self.right_sign, self.decided)


@dataclass(frozen=True)
class Mistake:
    """A move that is not a best one. The outcomes are for its player."""

    position: Position
    #: The move's name, or what the agent returned in place of a move.
    move: str
    best: list[str]
    before: Outcome
    #: None for an illegal move.
    after: Outcome | None
    #: How much lower its score is than the best, on the scale of `BatchSolution.scores`.
    score_lost: int | None
    lang: str = field(default="en", repr=False, compare=False)

    @property
    def size(self) -> str:
        """Either "illegal", a change such as "win to draw", or "slower win"."""
        if self.after != self.before:
            return f"{self.before} to {self.after}" if self.after else "illegal"
        return "slower win"

    def __str__(self) -> str:
        names = {"position": self.position.text() or "start", "best": " ".join(self.best)}
        size = self.size.replace(" ", "-")
        return say(self.lang, "python-mistake", size=size, move=self.move, **names)


@dataclass
class Grade(OfGame, Table):
    """An agent's results. Printing it gives a table and the worst mistakes.

    It is true if there were positions, and no mistake.
    """

    rules: Rules
    lang: str = field(repr=False, compare=False)
    total: Tally = field(default_factory=Tally)
    #: For "opening", "middle" and "end": the board up to a third, two thirds and wholly filled.
    phases: dict[str, Tally] = field(default_factory=lambda: {it: Tally() for it in PHASES})
    #: Every mistake, the worst first: illegal moves, then by the outcome and the score lost.
    mistakes: list[Mistake] = field(default_factory=list)
    #: The positions left out, because their game was over or a limit came before their proof.
    skipped: int = 0
    #: The positions left out because they are lost, and because they are among those to `avoid`.
    lost: int = 0
    avoided: int = 0

    def __bool__(self) -> bool:
        return self.total.positions > 0 and not self.mistakes

    def mistakes_by_size(self) -> dict[str, list[Mistake]]:
        """The mistakes of each `Mistake.size`, the worst first."""
        return {size: [it for it in self.mistakes if it.size == size] for size in SIZES}

    def records(self) -> list[dict[str, Any]]:
        """Each phase and the total, with the rates, their intervals and those of random play."""
        records = []
        for phase, tally in self._tallies().items():
            record: dict[str, Any] = {"phase": phase, "positions": tally.positions}
            for name in ("best", "kept", "sign")[: 3 if self.total.decided else 2]:
                record[f"{name}_rate"] = getattr(tally, f"{name}_rate")
                record[f"{name}_low"], record[f"{name}_high"] = getattr(tally, f"{name}_interval")
            record["random_best_rate"] = tally.random_best_rate
            record["random_kept_rate"] = tally.random_kept_rate
            records.append(record)
        return records

    def __str__(self) -> str:
        words = partial(say, self.lang)
        rows = [words("python-grade-columns").split(" | ")]
        for phase, it in self._tallies().items():
            best = _percent(it.best_rate, it.best_interval), _percent(it.random_best_rate)
            kept = _percent(it.kept_rate, it.kept_interval), _percent(it.random_kept_rate)
            sign = _percent(it.sign_rate, it.sign_interval)
            rows.append([words("python-phase", phase=phase), str(it.positions), *best, *kept, sign])
        lines = [aligned([row if self.total.decided else row[:-1] for row in rows])]
        left_out = {"skipped": self.skipped, "lost": self.lost, "avoided": self.avoided}
        lines += [words("python-left-out", why=why, count=it) for why, it in left_out.items() if it]
        if self.mistakes:
            sizes = ", ".join(
                words("python-mistakes-of-size", count=len(them), size=size.replace(" ", "-"))
                for size, them in self.mistakes_by_size().items()
                if them
            )
            lines += ["", words("python-mistakes", sizes=sizes)]
            lines += [f"  {it}" for it in self.mistakes[:5]]
        return "\n".join(lines)

    def _tallies(self) -> dict[str, Tally]:
        tallies = self.phases | {"total": self.total}
        return {name: it for name, it in tallies.items() if it.positions or it.decided}


def _rate(hits: float, tries: int) -> float:
    return hits / tries if tries else math.nan


def _interval(hits: int, tries: int) -> tuple[float, float]:
    """Wilson's interval, which also holds for rates near 0 and 1."""
    if not tries:
        return 0, 1
    square = _CONFIDENCE**2
    centre = (hits + square / 2) / (tries + square)
    reach = _CONFIDENCE * math.sqrt(hits * (tries - hits) / tries + square / 4) / (tries + square)
    return centre - reach if hits else 0, centre + reach if hits < tries else 1


def _percent(rate: float, interval: tuple[float, float] | None = None) -> str:
    if math.isnan(rate):
        return ""
    return f"{rate:.1%} ({interval[0] * 100:.0f}-{interval[1]:.0%})" if interval else f"{rate:.0%}"
