"""Matches between players and functions."""

from dataclasses import dataclass, field
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._agents import Agent, ask, describe, legal_move
from ._answers import Report, build
from ._fields import fields_of
from ._options import Effort, Reader, check_names, refuse_unused
from ._position import Position, wrap
from ._request import engine_for
from ._rules import Rules
from ._tables import Table
from ._words import language_of, say


class MatchOptions(Effort, Reader, total=False):
    """The options of `match` and `rate`."""

    games: int | None
    seed: int | None
    opening_plies: int | None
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
    #: By a game's index, the answer that was no legal move and so lost it.
    illegal: dict[int, str] = field(repr=False)
    text: str = field(repr=False)

    def records(self) -> list[dict[str, Any]]:
        """One row, with the counts, the score and the lead."""
        names = "games", "wins", "draws", "losses", "score", "elo", "elo_error", "distinct"
        return [{name: getattr(self, name) for name in names}]

    def __str__(self) -> str:
        return self.text


def match(
    a: Agent | str, b: Agent | str, game: str | Rules = "connect4", **options: Unpack[MatchOptions]
) -> MatchResult:
    """Plays `games` (100) from random openings with both colours, and gives a's lead in Elo points.

    A player is a name such as "level3", or an agent as for `grade`, which loses a game by an
    illegal move. With `batched` agents all games are played at once. `opening_plies` and `seed`
    are those of the command. The limits hold for each move of a named player. A game that
    replays an earlier one counts once for the Elo points.

    >>> match("best", "random", "tictactoe", games=10, seed=1).losses
    0
    """
    check_names(options, MatchOptions)
    shared: dict[str, Any] = dict(options)
    request = fields_of({it: shared.pop(it, None) for it in ("games", "seed", "opening_plies")})
    names = {seat: it for seat, it in {"a": a, "b": b}.items() if isinstance(it, str)}
    batched = shared.pop("batched", False)
    if len(names) == 2:
        refuse_unused("between named players", batched=batched)
    if not names:
        refuse_unused("between functions", threads=shared.get("threads"))
    rules, engine, fields = engine_for(game, shared)
    agents = [None if isinstance(it, str) else _seat(it, rules, batched) for it in (a, b)]
    answer, text, games = _core.play_match(engine, fields, request | names, agents)

    positions = [wrap(rules, record) for record, _ in games]
    illegal = {index: it for index, (_, it) in enumerate(games) if it is not None}
    if illegal:
        index, lang = min(illegal), language_of(options)
        example = {"answer": illegal[index], "position": positions[index].text() or "start"}
        text += "\n" + say(lang, "python-match-illegal", count=len(illegal), **example)
    more = {"rules": rules, "positions": positions, "illegal": illegal, "text": text}
    return build(MatchResult, answer | more)


def _seat(agent: Agent, rules: Rules, batched: bool) -> tuple[str, Any, bool]:
    def moves(records: list[_core.Record]) -> list[tuple[bool, str]]:
        positions = [wrap(rules, record) for record in records]
        return list(map(_judged, positions, ask(agent, positions, batched)))

    return getattr(agent, "__name__", type(agent).__name__), moves, bool(batched)


def _judged(position: Position, answer: Any) -> tuple[bool, str]:
    """Whether an answer is a legal move, and that move or else what it was."""
    move = legal_move(position, answer)
    return move is not None, move or describe(position, answer)
