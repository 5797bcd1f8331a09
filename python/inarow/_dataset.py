"""Labelled positions as arrays."""

import pathlib
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import planes_of
from ._core import ILLEGAL
from ._options import Path
from ._rules import Rules
from ._shards import written_atomically

#: The format of the file.
_VERSION = 1


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Positions with their proven values, for the side to move. Each array has a row for each.

    No position occurs twice, nor does a mirror image of it. A mask or a slice gives a part.
    """

    rules: Rules
    #: `(count, height, width)` with the top row first: 0 is empty, 1 is x, 2 is o.
    boards: NDArray[np.int8]
    #: 1 for x, 2 for o.
    to_move: NDArray[np.int8]
    #: The value target: 1 for a win, 0 for a draw, -1 for a loss.
    outcomes: NDArray[np.int16]
    #: The same after each action, or `ILLEGAL`.
    move_outcomes: NDArray[np.int16]
    #: With `weak=False` the moves to the end; -1 for a draw, and otherwise.
    plies: NDArray[np.int16]
    #: With `weak=False` higher for a quicker win, as in `analyze_batch`; otherwise the outcomes.
    move_scores: NDArray[np.int16]
    #: The number of the game that the position is from.
    games: NDArray[np.int64]

    @property
    def policy(self) -> NDArray[np.float32]:
        """The policy target: equal shares of 1 for the actions that keep the outcome."""
        keeps = self.move_outcomes == self.outcomes[:, np.newaxis]
        return np.asarray(keeps / keeps.sum(axis=1, keepdims=True), np.float32)

    @property
    def legal(self) -> NDArray[np.bool_]:
        """For each action, whether it can be played."""
        return np.asarray(self.move_outcomes != ILLEGAL)

    def planes(self, *, channels_first: bool = False) -> NDArray[np.float32]:
        """The boards as `to_planes` gives them: the mover's stones, then the other's."""
        return planes_of(self.boards, self.to_move, channels_first)

    def split(self, test: float = 0.2, *, seed: int = 0) -> "tuple[Dataset, Dataset]":
        """A part for training, and about the share `test` for testing. No game is in both."""
        if not 0 < test < 1:
            raise ValueError(f"test is a share between 0 and 1, not {test}")
        games, sizes = np.unique(self.games, return_counts=True)
        order = np.random.default_rng(seed).permutation(len(games))
        middles = np.cumsum(sizes[order]) - sizes[order] / 2
        is_test = np.isin(self.games, games[order][middles < test * len(self)])
        return self[~is_test], self[is_test]

    def save(self, path: Path) -> None:
        """Writes an `.npz` file with the arrays, `policy`, `legal`, and the game."""
        rules = self.rules
        game: dict[str, Any] = {
            "game": rules.name,
            "size": (rules.width, rules.height),
            "win": rules.win,
        }
        more: dict[str, Any] = {
            "rule": rules.rule,
            "version": _VERSION,
            "policy": self.policy,
            "legal": self.legal,
        }
        with written_atomically(pathlib.Path(path), binary=True) as file:
            np.savez_compressed(file, **self._arrays() | game | more)

    @staticmethod
    def load(path: Path) -> "Dataset":
        """Reads what `save` wrote."""
        with np.load(path) as file:
            if "version" not in file or file["version"] != _VERSION:
                raise ValueError(f"{path} is not a dataset of version {_VERSION}")
            game, size, win, rule = (file[it].tolist() for it in ("game", "size", "win", "rule"))
            rules = Rules(game, size=size, win=win, rule=rule)
            return Dataset(rules, *(file[it.name] for it in fields(Dataset)[1:]))

    def __len__(self) -> int:
        return len(self.boards)

    def __getitem__(self, rows: "slice | NDArray[Any]") -> "Dataset":
        if not isinstance(rows, slice) and not np.ndim(rows):
            raise TypeError("a part of a dataset is chosen by a slice, a mask or an array")
        return replace(self, **{name: it[rows] for name, it in self._arrays().items()})

    def __repr__(self) -> str:
        return f"<Dataset of {len(self):,} positions of {self.rules}>"

    def _arrays(self) -> dict[str, Any]:
        return {it.name: getattr(self, it.name) for it in fields(self)[1:]}
