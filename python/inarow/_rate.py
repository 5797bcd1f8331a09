"""An agent's place on the ladder of the five levels."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._agents import Agent
from ._match import MatchResult, match
from ._options import Effort, seed_of
from ._rules import Rules
from ._tables import Table, aligned

_LADDER = ("random", "level1", "level2", "level3", "level4", "level5")


@dataclass(frozen=True)
class Rating(Table):
    """Where an agent stands between random play, which is 0, and level 5."""

    #: 2.5 is halfway between levels 2 and 3 in Elo points.
    level: float
    #: The same for the ends of the 95% intervals of its matches.
    interval: tuple[float, float]
    #: Its match against each player that it met.
    matches: dict[str, MatchResult]

    def records(self) -> list[dict[str, Any]]:
        """A row for each match."""
        return [{"opponent": name} | it.records()[0] for name, it in self.matches.items()]

    def __str__(self) -> str:
        table = aligned([[f"against {name}", str(it)] for name, it in self.matches.items()])
        return f"level {self.level:.1f} ({self.interval[0]:.1f} to {self.interval[1]:.1f})\n{table}"


def rate(
    agent: Agent | str,
    game: str | Rules = "connect4",
    *,
    games: int = 100,
    seed: int | None = None,
    batched: bool = False,
    **options: Unpack[Effort],
) -> Rating:
    """Plays a `match` against random play and then each level, until the agent is clearly weaker.

    Level 5 takes up to a second a move unless a limit is given.

    >>> 1.5 < rate("level2", "connect4", seed=1).level < 2.5
    True
    """
    seed = seed_of(None) % 10**6 if seed is None else seed
    matches, leads = {}, []
    for name in _LADDER:
        met = match(agent, name, game, games=games, seed=seed, batched=batched, **options)
        matches[name] = met
        # One more draw gives a clean sweep a finite lead.
        elo, error = _core.elo(met.wins, met.draws + 1, met.losses)
        leads.append((elo or 0, error or math.inf))
        if sum(leads[-1]) < 0:
            break
    low, level, high = (_even_at([elo + by * error for elo, error in leads]) for by in (-1, 0, 1))
    return Rating(level, (low, high), matches)


def _even_at(leads: list[float]) -> float:
    """The level at which the lead over each rung of the ladder first falls to nothing."""
    if leads[0] < 0:
        return 0
    for level, (over, under) in enumerate(pairwise(leads)):
        if under < 0:
            return level + over / (over - under)
    return len(leads) - 1
