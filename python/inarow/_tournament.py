"""All against all."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._agents import Agent, game_of, seat
from ._answers import Report, build
from ._fields import fields_of
from ._options import Effort, Path, Reader, check_names
from ._progress import Progress
from ._report_card import Forfeit, Reading
from ._request import engine_for
from ._rules import Rules
from ._tables import Table
from ._words import language_of, say


class TournamentOptions(Effort, Reader, total=False):
    """The options of `tournament`."""

    games: int | None
    seed: int | None
    move_time: float | str | None
    journal: Path | None


@dataclass(frozen=True, kw_only=True)
class Rank:
    """A player's results in a tournament."""

    name: str
    #: Its share of the points, where a draw is half a point.
    score: float
    #: Its rating, where the mean of all players is 0, and half the width of its 95% interval.
    elo: float
    elo_error: float
    #: The games that it lost by giving no legal move, and the first of them.
    forfeits: int
    first_forfeits: list[Forfeit] = field(repr=False)
    games: int
    wins: int
    draws: int
    losses: int
    #: Another reading of its answers that fits far better.
    reading: Reading | None = field(repr=False)
    #: With `pages=True`, HTML to print, with its smallest mistakes drawn.
    page: str | None = field(default=None, repr=False)


@dataclass(frozen=True, kw_only=True)
class Tournament(Table, Report):
    """The table of a tournament."""

    rules: Rules = field(repr=False)
    #: The best first.
    players: list[Rank]
    games: int
    seed: int
    text: str = field(repr=False)

    def records(self) -> list[dict[str, Any]]:
        """A row for each player."""
        names = "name", "score", "elo", "elo_error", "forfeits", "games", "wins", "draws", "losses"
        return [{name: getattr(it, name) for name in names} for it in self.players]

    def __str__(self) -> str:
        return self.text


def tournament(
    players: Iterable[Agent | str],
    game: str | Rules | None = None,
    *,
    pages: bool = False,
    progress: bool = True,
    **options: Unpack[TournamentOptions],
) -> Tournament:
    """Lets each of the `players` play `games` against every other, and rates them.

    The options are those of the command, and the game is Connect Four by default. Named players
    and programs use all cores; with a function among them, one game runs at a time.

    >>> tournament(["random", "best"], "tictactoe", games=10).players[0].name
    'best'
    """
    check_names(options, TournamentOptions)
    if isinstance(players, str | Mapping):
        raise TypeError(say("en", "python-players"))
    shared: dict[str, Any] = dict(options)
    request = {it: shared.pop(it, None) for it in ("games", "seed", "move_time", "journal")}
    request["journal"] = request["journal"] and os.fspath(request["journal"])
    players, lang = list(players), language_of(options)
    rules, engine, fields = engine_for(game_of(game, players, "connect4"), shared)
    seats, request = (
        [seat(it, rules) for it in players],
        fields_of(request) | {"review": bool(pages)},
    )
    with Progress(progress) as line:

        def show(done: int, count: int) -> None:
            line.show(say(lang, "python-pairs-done", done=done, count=count))

        found, text, sheets = _core.tournament(engine, fields, request, seats, show)
    for player, page in zip(found["players"], sheets, strict=False):
        player["page"] = page
    return build(Tournament, found | {"rules": rules, "text": text})
