"""Matches between players and functions."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from typing_extensions import Unpack

from . import _core
from ._agents import Agent, ask, describe, legal_move
from ._functions import shared_solver
from ._options import Effort, Limits, check_names, limits_of, only, seed_of
from ._position import Position, wrap
from ._rules import Rules, rules_of
from ._solver import resources_of
from ._tables import Table

#: Gives an answer for each position.
_Seat: TypeAlias = Callable[[list[Position]], list[Any]]


@dataclass(frozen=True)
class MatchResult(Table):
    """The results of the first player, a."""

    wins: int
    draws: int
    losses: int
    #: Its lead in Elo points; None if one player has every point.
    elo: float | None
    #: How far the true lead may lie from `elo`, with about 95% confidence.
    elo_error: float | None
    #: Repeats the match.
    seed: int
    #: Where each game ended. a has x in those with an even index.
    positions: list[Position] = field(repr=False)
    #: By a game's index, the answer that was no legal move and so lost it.
    illegal: dict[int, str] = field(repr=False)

    @property
    def games(self) -> int:
        """The number of games."""
        return len(self.positions)

    @property
    def score(self) -> float:
        """The share of the points, where a draw is half a point."""
        return (self.wins + self.draws / 2) / self.games

    def records(self) -> list[dict[str, Any]]:
        """One row, with the counts, the score and the lead."""
        names = "games", "wins", "draws", "losses", "score", "elo", "elo_error"
        return [{name: getattr(self, name) for name in names}]

    def __str__(self) -> str:
        text = f"{self.wins} won, {self.draws} drawn, {self.losses} lost: {self.score:.1%}"
        if self.elo is not None:
            text += f", {self.elo:+.0f} ± {self.elo_error:.0f} Elo"
        if self.illegal:
            index, answer = min(self.illegal.items())
            example = f"{answer} after {self.positions[index].text() or 'start'}"
            text += f"; {len(self.illegal)} ended by an illegal move, such as {example}"
        return text


def match(
    a: Agent | str,
    b: Agent | str,
    game: str | Rules = "connect4",
    *,
    games: int = 100,
    seed: int | None = None,
    opening_plies: int | None = None,
    batched: bool = False,
    **options: Unpack[Effort],
) -> MatchResult:
    """Plays random openings with both colours, and gives a's results and its lead in Elo points.

    A player is a name such as "level3", or an agent as for `grade`, which loses a game by an
    illegal move. With `batched` agents all games are played at once. `opening_plies` is by default
    4, or 1 on a board of under 30 cells. The limits hold for each move of a named player.

    >>> match("best", "random", "tictactoe", games=10, seed=1).losses
    0
    """
    check_names(options, Effort)
    if games < 1:
        raise ValueError(f"games is out of range: {games}")
    rules, seed = rules_of(game, options), seed_of(None) % 10**6 if seed is None else seed
    contest = _core.Match(rules, seed, opening_plies)
    illegal: dict[int, str] = {}
    if isinstance(a, str) and isinstance(b, str):
        records = contest.play((a, b), games, resources_of(options), limits_of(options))
        positions = [wrap(rules, record) for record in records]
    else:
        rng = random.Random(seed)
        seats = [_seat(player, rules, batched, rng, options) for player in (a, b)]
        positions = [wrap(rules, contest.opening(index)) for index in range(games)]
        # An agent that is not batched may remember its game, so it gets one after another.
        for group in [range(games)] if batched else [[index] for index in range(games)]:
            _play(seats, positions, group, illegal)
    results = [_result(index, end, index in illegal) for index, end in enumerate(positions)]
    wins, draws, losses = map(results.count, (1, 0, -1))
    elo, error = _core.elo(wins, draws, losses)
    return MatchResult(wins, draws, losses, elo, error, seed, positions, illegal)


def _seat(
    player: Agent | str, rules: Rules, batched: bool, rng: random.Random, options: Effort
) -> _Seat:
    if not isinstance(player, str):
        return lambda positions: ask(player, positions, batched)
    (solver, _), limits = shared_solver(rules, options), only(options, Limits)
    return lambda positions: list(
        solver.best_moves(positions, algorithm=player, seed=rng.getrandbits(64), **limits)
    )


def _play(
    seats: list[_Seat], positions: list[Position], group: Sequence[int], illegal: dict[int, str]
) -> None:
    """Plays the games with the indices of `group` to their end."""
    while group := [it for it in group if not positions[it].is_over and it not in illegal]:
        has_a_the_move = _is_a(group[0], positions[group[0]].to_move)
        turn = [it for it in group if _is_a(it, positions[it].to_move) == has_a_the_move]
        answers = seats[not has_a_the_move]([positions[it] for it in turn])
        for index, answer in zip(turn, answers, strict=True):
            if move := legal_move(positions[index], answer):
                positions[index] = positions[index].play(move)
            else:
                illegal[index] = describe(positions[index], answer)


def _is_a(index: int, side: str) -> bool:
    return side == "xo"[index % 2]


def _result(index: int, end: Position, is_forfeit: bool) -> int:
    if is_forfeit:
        return -1 if _is_a(index, end.to_move) else 1
    return 0 if end.winner is None else 1 if _is_a(index, end.winner) else -1
