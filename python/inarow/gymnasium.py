"""Environments for Gymnasium, in which the learner plays one of the engine's players, or an agent.

Importing this module registers "inarow/Connect4-v0", "inarow/TicTacToe-v0" and "inarow/Gomoku-v0".

    env = gymnasium.make("inarow/Connect4-v0", opponent="level2")
    envs = gymnasium.make_vec("inarow/Connect4-v0", num_envs=256, opponent="level2.5")

An observation has the shape `(height, width, 2)`: the learner's stones and the opponent's, with the
top row first. A step plays an action and the reply. The reward is 1, 0 or -1 at the end of a game,
and an illegal action loses. `info["action_mask"]` and `action_masks()` have 1 for each legal
action; after the end they allow all, since the next step begins a new game whatever its action.
"""

import math
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _core
from ._agents import Agent, name_of, seat
from ._options import Effort, Limits, Resources, check_names, only, refuse_unused
from ._position import Position, wrap
from ._request import engine_for, refuse_unheeded
from ._rules import Rules, Side, rules_of
from ._words import say

try:
    import gymnasium
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector.utils import batch_space
except ImportError as error:
    raise ImportError(
        "inarow.gymnasium needs Gymnasium: pip install 'inarow[gymnasium]'"
    ) from error

__all__ = ["Env", "VectorEnv"]

_Array = NDArray[Any]
#: Of the games in a pickled environment.
_VERSION = 1


class VectorEnv(gymnasium.vector.VectorEnv):
    """`num_envs` games at once. The learner has `side`, or by default one by lot in each game.

    The `opponent` is a player's name or an agent as for `inarow.grade`, which may be `batched`.
    It can be copied, and pickled if that agent can.
    """

    metadata = {  # noqa: RUF012
        "autoreset_mode": AutoresetMode.NEXT_STEP,
        "render_modes": ["ansi"],
        "render_fps": 1,
    }

    def __init__(
        self,
        num_envs: int = 1,
        game: str | Rules = "connect4",
        *,
        opponent: Agent | str = "level2",
        batched: bool = False,
        side: Side | None = None,
        render_mode: str | None = None,
        **options: Unpack[Effort],
    ) -> None:
        check_names(options, Effort)
        if name := name_of(opponent):
            refuse_unheeded(name, options)
        else:
            refuse_unused("with a function", **only(options, Limits) | only(options, Resources))
        if num_envs < 1:
            raise ValueError(f"num_envs is out of range: {num_envs}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is 'ansi' or None, not {render_mode!r}")
        self.rules, self.num_envs, self.render_mode = rules_of(game, options), num_envs, render_mode
        self._setup, self._has_warned = (opponent, batched, side, options), False
        self._arena = self._new_arena()
        self._shape = self.rules.height, self.rules.width, 2
        self.single_observation_space = gymnasium.spaces.Box(0, 1, self._shape, np.int8)
        self.single_action_space = gymnasium.spaces.Discrete(len(self.rules.moves))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def _new_arena(self) -> _core.Arena:
        opponent, batched, side, options = self._setup
        _, engine, fields = engine_for(self.rules, options)
        player = seat(opponent, self.rules, batched=batched, raises=True, seconds=math.inf)
        return _core.Arena(engine, fields, player, side, self.num_envs)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_arena": (_VERSION, self._arena.save())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        version, games = state["_arena"]
        if version != _VERSION:
            raise ValueError(say("en", "python-environment-version", version=version))
        vars(self).update(state)
        self._arena = self._new_arena()
        if games:
            self._arena.restore(*games)

    def _step(self, actions: list[int]) -> None:
        if (forfeit := self._arena.step(actions)) and not self._has_warned:
            self._has_warned = True
            warnings.warn(say("en", "python-opponent-forfeits", forfeit=forfeit), stacklevel=3)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Array, dict[str, Any]]:
        """Begins all games anew. `seed` decides the sides and the opponent's moves.

        With `options={"reset_mask": mask}` only the games that the mask marks begin anew.
        """
        mask = np.ones(self.num_envs, bool)
        if options and "reset_mask" in options:
            mask = np.asarray(options["reset_mask"])
            if mask.dtype != bool or mask.shape != (self.num_envs,):
                raise ValueError(f"reset_mask is an array of {self.num_envs} booleans")
        refuse_unused("in reset", **{it: True for it in options or () if it != "reset_mask"})
        super().reset(seed=seed)
        self._arena.reset(int(self.np_random.integers(2**63)), mask.tolist())
        observations, *_, info = self._observe()
        return observations, info

    def step(self, actions: Any) -> tuple[_Array, _Array, _Array, _Array, dict[str, Any]]:
        """Plays an action and its reply in each game. `info["illegal"]` marks illegal ones."""
        self._step(np.asarray(actions).tolist())
        return self._observe()

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game and action, whether it is legal."""
        return np.asarray(self._observe()[-1]["action_mask"], bool)

    @property
    def positions(self) -> list[Position]:
        """Where each game stands."""
        return [wrap(self.rules, record) for record in self._arena.records()]

    def render(self) -> Any:
        """Each board as text, if `render_mode` is "ansi"."""
        return tuple(map(str, self.positions)) if self.render_mode == "ansi" else None

    def _observe(self) -> tuple[_Array, _Array, _Array, _Array, dict[str, Any]]:
        planes, masks, ends = (np.frombuffer(it, np.int8) for it in self._arena.observe())
        rewards, ended, illegal = ends.reshape(-1, 3).T
        info = {"action_mask": masks.reshape(self.num_envs, -1), "illegal": illegal == 1}
        # Gymnasium's wrappers look here for the games that an entry holds for.
        info |= {f"_{name}": np.ones(self.num_envs, bool) for name in info}
        truncated = np.zeros(self.num_envs, bool)
        return planes.reshape(-1, *self._shape), rewards.astype(float), ended == 1, truncated, info


class Env(gymnasium.Env[_Array, Any]):
    """One game, with the arguments of `VectorEnv`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, game: str | Rules = "connect4", **options: Any) -> None:
        self._games = VectorEnv(1, game, **options)
        self.rules, self.render_mode = self._games.rules, self._games.render_mode
        self.observation_space = self._games.single_observation_space
        self.action_space = self._games.single_action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Array, dict[str, Any]]:
        """Begins a game. `seed` decides the side and the opponent's moves."""
        refuse_unused("in reset", **dict.fromkeys(options or (), True))
        super().reset(seed=seed)
        self._games._arena.reset(int(self.np_random.integers(2**63)), [True])
        observation, *_, info = self._observe()
        return observation, info

    def step(self, action: Any) -> tuple[_Array, float, bool, bool, dict[str, Any]]:
        """Plays an action and its reply. `info["illegal"]` tells whether it was illegal."""
        self._games._step([action])
        return self._observe()

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal."""
        return self._games.action_masks().ravel()

    @property
    def position(self) -> Position:
        """Where the game stands."""
        return self._games.positions[0]

    def render(self) -> Any:
        """The board as text, if `render_mode` is "ansi"."""
        return str(self.position) if self.render_mode == "ansi" else None

    def _observe(self) -> tuple[_Array, float, bool, bool, dict[str, Any]]:
        planes, mask, end = self._games._arena.observe()
        reward, ended, illegal = memoryview(end).cast("b")
        info = {"action_mask": np.frombuffer(mask, np.int8), "illegal": illegal == 1}
        observation = np.ndarray(self._games._shape, np.int8, planes)
        return observation, float(reward), ended == 1, False, info


for _name in "Connect4", "TicTacToe", "Gomoku":
    gymnasium.register(
        f"inarow/{_name}-v0",
        entry_point=f"{__name__}:Env",
        vector_entry_point=f"{__name__}:VectorEnv",
        kwargs={"game": _name.lower()},
    )
