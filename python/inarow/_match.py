"""Matches between players and functions."""

from dataclasses import dataclass, field
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._agents import Agent, game_of, name_of, seat
from ._answers import Report, build
from ._fields import fields_of
from ._options import Effort, Reader, check_names, refuse_unused
from ._position import Position, wrap
from ._request import engine_for
from ._rules import Rules
from ._tables import Table

_OF_REQUEST = ("games", "seed", "opening_plies", "move_time")


class MatchOptions(Effort, Reader, total=False):
    """The options of `match` and `rate`."""

    games: int | None
    seed: int | None
    opening_plies: int | None
    move_time: float | str | None
    batched: bool


@dataclass(frozen=True, kw_only=True)
class MatchResult(Table, Report):
    """The results of the first player, a."""

    rules: Rules = field(repr=False)
    a: str
    b: str
    games: int
    #: How many of the games differ.
    distinct: int
    wins: int
    draws: int
    losses: int
    #: Its share of the points, where a draw is half a point.
    score: float
    #: Its `wins`, `draws` and `losses` without the games that replay an earlier one.
    counted: dict[str, int] = field(repr=False)
    #: Its lead in Elo points in the `counted` games; None if one player has every point.
    elo: float | None
    #: How far the true lead may lie from `elo`, with about 95% confidence.
    elo_error: float | None
    #: Repeats the match.
    seed: int
    #: Where each game ended. a has x in those with an even index.
    positions: list[Position] = field(repr=False)
    #: By a game's index, the answer that was no legal move and so lost it, or why there was none.
    illegal: dict[int, str] = field(repr=False)
    #: The games that a and that b lost in this way.
    forfeits: list[int]
    text: str = field(repr=False)

    def records(self) -> list[dict[str, Any]]:
        """One row, with the counts, the score and the lead."""
        names = "games", "wins", "draws", "losses", "score", "elo", "elo_error", "distinct"
        return [{name: getattr(self, name) for name in names}]

    def __str__(self) -> str:
        return self.text


def match(
    a: Agent | str, b: Agent | str, game: str | Rules | None = None, **options: Unpack[MatchOptions]
) -> MatchResult:
    """Plays `games` (100) from random openings with both colours, and gives a's lead in Elo points.

    A player is a name such as "level3", or an agent as for `grade`, which loses a game by an
    illegal move. With `batched` agents all games are played at once. `opening_plies` and `seed`
    are those of the command. The limits hold for each move of a named player. A game that
    replays an earlier one counts once for the Elo points. The game is Connect Four by default.

    >>> match("best", "random", "tictactoe", games=10, seed=1).losses
    0
    """
    check_names(options, MatchOptions)
    shared: dict[str, Any] = dict(options)
    request = fields_of({it: shared.pop(it, None) for it in _OF_REQUEST})
    functions = [name_of(it) is None for it in (a, b)]
    batched = shared.pop("batched", False)
    if not any(functions):
        refuse_unused("between named players", batched=batched)
    if all(functions):
        refuse_unused("between functions", threads=shared.get("threads"))
    rules, engine, fields = engine_for(game_of(game, [a, b], "connect4"), shared)
    seats = [seat(it, rules, batched=batched and not name_of(it), raises=True) for it in (a, b)]
    answer, text, games = _core.play_match(engine, fields, request, seats)
    positions = [wrap(rules, record) for record, _ in games]
    illegal = {index: it for index, (_, it) in enumerate(games) if it is not None}
    more = {"rules": rules, "positions": positions, "illegal": illegal, "text": text}
    return build(MatchResult, answer | more)
