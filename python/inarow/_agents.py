"""Seats agents at the engine's table, and lets the engine's players be agents."""

import random
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from . import _core
from ._asker import Asker
from ._functions import best_move
from ._options import Effort, check_names, refuse_unused
from ._position import Position
from ._program import Program, move_of
from ._request import refuse_unheeded, seed_of
from ._rules import Rules
from ._words import say

#: Takes a `Position`, and gives a move or a policy: a number for each action.
#: A batched one takes an array of boards, and gives one of these for each.
Agent: TypeAlias = Callable[[Any], Any]


def seat(agent: Agent | str, rules: Rules, **how: Any) -> Any:
    """A player as the engine takes it. `how` has the options of an `Asker`, for a function."""
    if isinstance(agent, str | Program):
        refuse_unused("with a named player", batched=how.get("batched"))
    if isinstance(agent, Program):
        agent.check_game(rules)
        return agent.path, agent.command
    if not isinstance(agent, str) and not callable(agent):
        raise TypeError(say("en", "python-no-player", player=repr(agent)))
    return agent if isinstance(agent, str) else Asker(agent, rules, **how).seat()


def name_of(agent: Agent | str) -> str | None:
    """A name that heeds the same options as `agent`, unless that is a function."""
    return "run:" if isinstance(agent, Program) else agent if isinstance(agent, str) else None


def game_of(game: str | Rules | None, agents: Iterable[Agent | str], usual: str) -> str | Rules:
    """`game`, or else the `usual` one, unless a program among the `agents` plays another."""
    own = (it.games for it in agents if isinstance(it, Program) and it.games)
    return next((it[0] for it in own if usual not in it), usual) if game is None else game


def heeded(options: Mapping[str, Any], *players: str) -> Any:
    """`options` without the limits and resources that none of the named `players` would heed."""
    unheeded = set.intersection(*(set(_core.unheeded(it)) for it in players))
    return {name: it for name, it in options.items() if name not in unheeded}


class Player:
    """One of the engine's players. Its seed repeats a series of games, which differ."""

    def __init__(self, algorithm: str, seed: int | None, options: Mapping[str, Any]) -> None:
        check_names(options, Effort)
        refuse_unheeded(algorithm, options)
        self._algorithm, self._options = algorithm, options
        self._rng = random.Random(seed_of(seed))

    def action(self, position: Position, seconds: float | None = None) -> int:
        """Its action. `seconds` is the most that a move may take, unless it was given a `time`."""
        if _core.is_command(self._algorithm):
            return position.rules.action(move_of(self._algorithm, position))
        options: Any = dict(self._options)
        if seconds is not None and options.get("time") is None:
            has_limit = ":" in self._algorithm or options.get("depth") or options.get("nodes")
            # Without a limit of its own it would use up any time, in place of its usual second.
            options["time"] = seconds if has_limit else min(seconds, 1)
        seed = self._rng.getrandbits(64)
        move = best_move(
            position, algorithm=self._algorithm, seed=seed, **heeded(options, self._algorithm)
        )
        return position.rules.action(move)
