"""PettingZoo's `connect_four` and `tictactoe`.

An observation has two planes, and the first holds the stones of the agent who is looking.
Connect Four has its top row first; tic-tac-toe is stored, and numbers its actions, by columns.

    observation, *_ = env.last()
    env.step(inarow.pettingzoo.agent(observation))
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._agents import Agent, Player
from ._options import Effort
from ._position import Position
from ._rules import Move, Rules

__all__ = ["adapt", "agent", "make_agent", "to_action", "to_observation", "to_position"]

Observation: TypeAlias = Mapping[str, NDArray[np.int8]]
PettingZooAgent: TypeAlias = Callable[[Observation], int]

_GAMES = {(6, 7, 2): Rules("connect4"), (3, 3, 2): Rules("tictactoe")}


def to_position(observation: Observation, *, first_player: bool | None = None) -> Position:
    """The position of an observation.

    Whose stones are whose follows from their counts and the action mask. Once a game is over
    that may not tell: then say whether the observation is that of the `first_player`.
    """
    planes = np.asarray(observation["observation"])
    if (rules := _GAMES.get(planes.shape)) is None:
        raise ValueError(f"an observation has the shape (6, 7, 2) or (3, 3, 2), not {planes.shape}")
    own, other = (_turned(rules, planes[..., plane]).astype(int) for plane in (0, 1))
    if first_player is None:
        lead = own.sum() - other.sum()
        first_player = lead > 0 if lead else np.any(observation.get("action_mask", True)).item()
    return Position(rules, own + 2 * other if first_player else 2 * own + other)


def to_observation(position: Position) -> dict[str, NDArray[np.int8]]:
    """The observation of the agent to move."""
    rules = position.rules
    if rules not in _GAMES.values():
        raise ValueError(f"PettingZoo has no game like {rules}")
    board, own = _turned(rules, position.to_numpy()), 1 if position.to_move == "x" else 2
    mask = np.zeros(len(rules.moves), np.int8)
    mask[[to_action(rules, move) for move in position.legal_moves]] = 1
    planes = np.stack([board == own, board == 3 - own], axis=2).astype(np.int8)
    return {"observation": planes, "action_mask": mask}


def to_action(rules: Rules, move: Move) -> int:
    """PettingZoo's number for a move."""
    action = rules.action(move)
    return action if rules.gravity else action % 3 * 3 + action // 3


def make_agent(
    algorithm: str = "best", *, seed: int | None = None, **options: Unpack[Effort]
) -> PettingZooAgent:
    """A function from an observation to the action of `inarow.best_move` with these options.

    A `seed` repeats a series of games.
    """
    player = Player(algorithm, seed, options)

    def act(observation: Observation) -> int:
        position = to_position(observation)
        return to_action(position.rules, player.action(position))

    return act


def agent(observation: Observation) -> int:
    """Plays at full strength, in at most about a second a move."""
    return make_agent()(observation)


def adapt(pettingzoo_agent: PettingZooAgent) -> Agent:
    """Turns a function of an observation into an agent for `inarow.grade`."""

    def act(position: Position) -> Move:
        rules, action = position.rules, pettingzoo_agent(to_observation(position))
        return next((move for move in rules.moves if to_action(rules, move) == action), action)

    return act


def _turned(rules: Rules, board: NDArray[Any]) -> NDArray[Any]:
    """Turns a board from PettingZoo's order into ours, or back."""
    return board if rules.gravity else board.T
