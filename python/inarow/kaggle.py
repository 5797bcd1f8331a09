"""Kaggle's ConnectX, with any `rows`, `columns` and `inarow`.

Its board is a flat list with the top row first, mark 1 begins, and an action is a column from 0.

    from kaggle_environments import make
    make("connectx").run([inarow.kaggle.agent, "negamax"])
"""

import os
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from typing_extensions import Unpack

from ._agents import Agent, Player
from ._options import Effort, Path, Variant, only
from ._parameters import takes
from ._position import Position
from ._rules import Rules

__all__ = ["adapt", "agent", "make_agent", "to_observation", "to_position"]

KaggleAgent: TypeAlias = Callable[[Any, Any], int]

#: The part of `actTimeout` that a search may use.
_SHARE = 0.7
_USUAL = {
    "episodeSteps": 1000,
    "actTimeout": 2,
    "runTimeout": 1200,
    "agentTimeout": 60,
    "timeout": 2,
}


class _Struct(dict[str, Any]):
    """Kaggle's agents read their arguments both by key and by attribute."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


def to_position(
    observation: Mapping[str, Any], configuration: Mapping[str, Any] | None = None
) -> Position:
    """The position of an observation; without a configuration, on the usual board."""
    given = {**(configuration or {}), **observation}
    size = given.get("columns", 7), given.get("rows", 6)
    own = Rules("connect4", size=size, win=given.get("inarow"))
    named = Rules(given.get("game", own), **{"size": size, "win": own.win} | only(given, Variant))
    if named != own:
        raise ValueError(f"ConnectX's columns, rows and inarow give {own}, not {named}")
    return Position(own, observation["board"])


def to_observation(position: Position) -> tuple[dict[str, Any], dict[str, Any]]:
    """The observation and the configuration that the agent to move would get."""
    rules = position.rules
    if not rules.gravity:
        raise ValueError(f"ConnectX has dropped stones, and {rules} has not")
    observation = _Struct(
        board=position.to_numpy().ravel().tolist(),
        mark=1 if position.to_move == "x" else 2,
        step=position.stones,
        remainingOverageTime=60,
    )
    size = {"rows": rules.height, "columns": rules.width, "inarow": rules.win}
    return observation, _Struct(size, **_USUAL)


def make_agent(
    algorithm: str = "best", *, seed: int | None = None, **options: Unpack[Effort]
) -> KaggleAgent:
    """An agent that plays `inarow.best_move` with these options.

    It keeps to `actTimeout` unless it is given a `time`. A `seed` repeats a series of games.
    """
    player = Player(algorithm, seed, options)

    def act(observation: Any, configuration: Any) -> int:
        timeout = (configuration or {}).get("actTimeout")
        seconds = None if timeout is None else _SHARE * timeout
        position = to_position(observation, configuration)
        if (mark := observation.get("mark")) is not None:
            position = Position(
                position.rules, position.to_numpy(), to_move="x" if mark == 1 else "o"
            )
        return player.action(position, seconds)

    return act


def agent(observation: Any, configuration: Any) -> int:
    """Plays at full strength, in at most about a second a move, and within `actTimeout`."""
    return make_agent()(observation, configuration)


def adapt(kaggle_agent: Callable[..., int] | Path) -> Agent:
    """Turns an agent that Kaggle runs into one for `inarow.grade` and `inarow.match`.

    That is a function of an observation and perhaps a configuration. With `kaggle_environments`
    installed, it is also a submission's file, or a name such as "negamax".
    """
    act = kaggle_agent if callable(kaggle_agent) else _load(os.fspath(kaggle_agent))
    arguments = next((count for count in (2, 1, 0) if takes(act, count)), 2)
    return lambda position: act(*to_observation(position)[:arguments])


def _load(name: str) -> Any:
    from kaggle_environments import make
    from kaggle_environments.agent import build_agent

    return build_agent(name, make("connectx").agents, "connectx")[0]
