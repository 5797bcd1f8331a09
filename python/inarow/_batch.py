"""Many boards at once, on all threads. A bad one is reported before any is solved.

`boards` is an array of the shape `(n, height, width)` or `(n, height * width)`, an array of planes,
a data frame, or a list of anything that `Position` takes. Limits hold for each board.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _core
from ._answers import Report
from ._options import Options, check_names, refuse_unused
from ._request import Warm, engine_for, refuse_unheeded, seed_of
from ._rules import Rules
from ._sources import Boards, pack


class BatchOptions(Options, total=False):
    """The options of `solve_batch` and `analyze_batch`."""

    weak: bool


@dataclass(frozen=True, eq=False)
class BatchSolution(Report):
    """An `int16` for each board, for its side to move."""

    rules: Rules
    #: 1 for a win, 0 for a draw, -1 for a loss, or `UNKNOWN` if a limit came first.
    outcomes: NDArray[np.int16]
    #: The moves of both sides to the end; -1 for a draw, with `weak`, and unless it is proven.
    plies: NDArray[np.int16]
    #: 0 for a draw, and more the sooner the game is won, as with `--output pons`; or `UNKNOWN`.
    scores: NDArray[np.int16]
    #: The action of a best move; -1 once the game is over, and if the outcome is unknown.
    best: NDArray[np.int16]


@dataclass(frozen=True, eq=False)
class BatchAnalysis(BatchSolution):
    """Also a row for each board with a column for each action, that move counted.

    A move that cannot be played has the outcome and score `ILLEGAL`.
    """

    move_outcomes: NDArray[np.int16]
    move_plies: NDArray[np.int16]
    move_scores: NDArray[np.int16]


def solve_batch(
    game: str | Rules | Warm, boards: Boards, **options: Unpack[BatchOptions]
) -> BatchSolution:
    """Solves many boards. `weak=True` proves only their outcomes.

    >>> solve_batch("connect4", ["4455", "44553"]).outcomes.tolist()
    [1, -1]
    """
    rules, table = _table(game, boards, options, moves=False)
    return BatchSolution(rules, *_columns(table))


def analyze_batch(
    game: str | Rules | Warm, boards: Boards, **options: Unpack[BatchOptions]
) -> BatchAnalysis:
    """Like `solve_batch`, and also proves the result of every move.

    >>> analyze_batch("tictactoe", ["xx./oo./xo."]).move_outcomes[0, 2::3].tolist()
    [1, 0, -1]
    """
    rules, table = _table(game, boards, options, moves=True)
    return BatchAnalysis(rules, *_columns(table), *(table[:, at::3].copy() for at in (4, 5, 6)))


def best_moves(
    game: str | Rules | Warm,
    boards: Boards,
    *,
    algorithm: str = "best",
    seed: int | None = None,
    **options: Unpack[Options],
) -> NDArray[np.int64]:
    """A player's action on each of many boards; -1 where the game is over.

    The strength may lie between two levels: "level2.3" makes 3 moves in 10 as level 3 does.

    >>> best_moves("connect4", ["121212", "1212121"], algorithm="level2.5").tolist()
    [0, -1]
    """
    check_names(options, Options)
    refuse_unheeded(algorithm, options)
    rules, engine, fields = engine_for(game, options)
    if _core.is_command(algorithm):
        refuse_unused("on a program", seed=seed)
        return np.array(
            _core.Program(algorithm, fields).actions(fields, pack(rules, boards, options)), np.int64
        )
    found = _core.best_moves(engine, fields, pack(rules, boards, options), algorithm, seed_of(seed))
    return np.frombuffer(found, np.int16).astype(np.int64)


def _table(
    game: str | Rules | Warm, boards: Boards, options: BatchOptions, moves: bool
) -> tuple[Rules, NDArray[np.int16]]:
    """For each board its best move, then outcome, plies and score: its own, and each move's."""
    check_names(options, BatchOptions)
    rules, engine, fields = engine_for(game, options)
    table = _core.solve_boards(engine, fields, pack(rules, boards, options), moves)
    return rules, np.frombuffer(table, np.int16).reshape(-1, 4 + 3 * moves * len(rules.moves))


def _columns(table: NDArray[np.int16]) -> list[NDArray[np.int16]]:
    """The arrays of `BatchSolution`."""
    return [table[:, at].copy() for at in (1, 2, 3, 0)]
