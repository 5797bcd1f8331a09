"""Asks agents for moves, and lets the engine's players be agents."""

import inspect
import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from . import _core
from ._functions import best_move
from ._options import Effort, check_names
from ._position import Position
from ._request import refuse_unheeded, seed_of
from ._rules import Move

#: Takes a `Position`, and gives a move or a policy: a number for each action.
#: A batched one takes an array of boards, and gives one of these for each.
Agent: TypeAlias = Callable[[Any], Any]


def ask(agent: Agent, positions: Sequence[Position], batched: bool) -> list[Any]:
    """The agent's answer for each position."""
    if not batched or not positions:
        return [agent(position) for position in positions]
    answers = list(agent(np.stack([position.to_numpy() for position in positions])))
    if len(answers) != len(positions):
        raise ValueError(f"the agent gave {len(answers)} answers for {len(positions)} boards")
    return answers


def takes(function: Callable[..., Any], arguments: int) -> bool:
    """Whether `function` can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:
        pass  # A built-in function may have no signature.
    return True


def legal_move(position: Position, answer: Any) -> str | None:
    """The move that an agent's answer stands for, if that can be played."""
    try:
        return position.play(_move(position, answer)).history[-1]
    except (TypeError, ValueError):
        return None


def describe(position: Position, answer: Any) -> str:
    """An answer that is no legal move: as a move's name where that is what is wrong with it."""
    try:
        name = position.rules.move(answer)
    except (TypeError, ValueError):
        return repr(answer)
    return repr(answer) if name in position.legal_moves else name


def _move(position: Position, answer: Any) -> Move:
    """A move as it is, or the legal one that a policy rates highest."""
    rules, numbers = position.rules, np.ravel(answer)
    if numbers.dtype.kind in "iu" and numbers.size in (1, 2):
        return (int(numbers[0]), int(numbers[1])) if numbers.size == 2 else int(numbers[0])
    if numbers.size != len(rules.moves) or not np.ndim(answer):
        return answer  # type: ignore[no-any-return]
    legal = position.legal_moves
    ratings = numbers.astype(float)[[rules.action(move) for move in legal]]
    if np.isnan(ratings).any():
        raise ValueError("a policy has no NaN")
    return legal[ratings.argmax()]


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
