"""Labelled positions as arrays."""

import io
import os
import pathlib
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _files
from ._arrays import planes_of
from ._core import ILLEGAL
from ._options import Path
from ._position import Position
from ._rules import OfGame, Rules

#: The format of the file.
_VERSION = 1


@dataclass(frozen=True, eq=False, repr=False)
class Dataset(OfGame):
    """Positions with their proven values, for the side to move. Each array has a row for each.

    No position occurs twice, nor does a mirror image of it. A mask or a slice gives a part, and
    iterating gives each `Position`.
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
        """Writes an `.npz` file with the arrays, `policy`, `legal`, and the game.

        It replaces another dataset, and no other file.
        """
        size = self.rules.width, self.rules.height
        more = {"size": size, "version": _VERSION, "policy": self.policy, "legal": self.legal}
        arrays: dict[str, Any] = self._arrays() | self.rules.fields() | more
        np.savez_compressed(content := io.BytesIO(), **arrays)
        _files.write(_files.target(path, Dataset.load), content.getvalue())

    @staticmethod
    def load(path: Path) -> "Dataset":
        """Reads what `save` wrote."""
        try:
            with pathlib.Path(path).open("rb") as raw, np.lib.npyio.NpzFile(raw) as file:
                if file["version"] == _VERSION:
                    named = {it: file[it].tolist() for it in ("game", "size", "win", "rule")}
                    return Dataset(Rules(**named), *(file[it.name] for it in fields(Dataset)[1:]))
        except (KeyError, zipfile.BadZipFile):
            pass
        raise ValueError(f"{os.fspath(path)!r} is not a dataset of version {_VERSION}")

    def __len__(self) -> int:
        return len(self.boards)

    def __iter__(self) -> Iterator[Position]:
        return (Position(self.rules, board) for board in self.boards)

    def __getitem__(self, rows: "slice | NDArray[Any]") -> "Dataset":
        if not isinstance(rows, slice) and not np.ndim(rows):
            raise TypeError("a part of a dataset is chosen by a slice, a mask or an array")
        return replace(self, **{name: it[rows] for name, it in self._arrays().items()})

    def __repr__(self) -> str:
        return f"<Dataset of {len(self):,} positions of {self.rules}>"

    def _arrays(self) -> dict[str, Any]:
        return {it.name: getattr(self, it.name) for it in fields(self)[1:]}
