"""An agent's place on the ladder of the five levels."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._agents import Agent, game_of, heeded, name_of
from ._answers import Report
from ._batch import solve_batch
from ._match import MatchOptions, MatchResult, match
from ._options import Effort, only
from ._request import seed_of
from ._rules import Rules
from ._tables import Table, aligned
from ._words import language_of, say

_LADDER = ("random", "level1", "level2", "level3", "level4", "level5")


@dataclass(frozen=True)
class Rating(Table, Report):
    """Where an agent stands between random play, which is 0, and level 5."""

    #: 2.5 is halfway between levels 2 and 3 in Elo points.
    level: float
    #: The same for the ends of the 95% intervals of its matches.
    interval: tuple[float, float]
    #: Its match against each player that it met.
    matches: dict[str, MatchResult]
    rules: Rules = field(repr=False)
    lang: str = field(repr=False)

    def records(self) -> list[dict[str, Any]]:
        """A row for each match."""
        return [{"opponent": name} | it.records()[0] for name, it in self.matches.items()]

    def __str__(self) -> str:
        level, low, high = (f"{it:.1f}" for it in (self.level, *self.interval))
        rows = [
            [say(self.lang, "python-against", name=name), self._line(it)]
            for name, it in self.matches.items()
        ]
        return (
            f"{say(self.lang, 'python-rating', level=level, low=low, high=high)}\n{aligned(rows)}"
        )

    def _line(self, met: MatchResult) -> str:
        counts = {it: getattr(met, it) for it in ("wins", "draws", "losses", "distinct")}
        lead = "" if met.elo is None else f", {met.elo:+.0f} ± {met.elo_error:.0f} Elo"
        return say(self.lang, "python-match", **counts, score=f"{met.score:.0%}") + lead


def rate(
    agent: Agent | str, game: str | Rules | None = None, **options: Unpack[MatchOptions]
) -> Rating:
    """Plays a `match` against random play and then each level, until the agent is clearly weaker.

    Level 5 takes up to a second a move unless a limit is given.

    >>> 1.5 < rate("level2", "connect4", seed=1).level < 2.5
    True
    """
    game = game_of(game, [agent], "connect4")
    # Only the higher levels take limits and a book, and a fault in those should show at once.
    solve_batch(game, [], **only(options, Effort))
    options["seed"] = seed_of(options.get("seed"))
    named = [own] if (own := name_of(agent)) else []
    matches, leads = {}, []
    for name in _LADDER:
        met = matches[name] = match(agent, name, game, **heeded(options, name, *named))
        # One more draw gives a clean sweep a finite lead.
        elo, error = _core.elo(met.counted["wins"], met.counted["draws"] + 1, met.counted["losses"])
        leads.append((elo or 0, error or math.inf))
        if sum(leads[-1]) < 0:
            break
    low, level, high = (_even_at([elo + by * error for elo, error in leads]) for by in (-1, 0, 1))
    return Rating(level, (low, high), matches, met.rules, language_of(options))


def _even_at(leads: list[float]) -> float:
    """The level at which the lead over each rung of the ladder first falls to nothing."""
    if leads[0] < 0:
        return 0
    for level, (over, under) in enumerate(pairwise(leads)):
        if under < 0:
            return level + over / (over - under)
    return len(leads) - 1
