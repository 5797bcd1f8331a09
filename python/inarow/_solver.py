"""A solver that keeps its table from call to call."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _core
from ._method import player_of, restored, run
from ._options import (
    Language,
    Question,
    Reading,
    Searching,
    Setup,
    check_names,
    limits_of,
    only,
    reading_of,
    seed_of,
)
from ._position import Board, Position
from ._reasons import Explanation, Hint, Review, review_of, with_reasons
from ._results import (
    Analysis,
    BatchAnalysis,
    BatchSolution,
    MoveValue,
    SearchResult,
    Solution,
    pick,
)
from ._rules import Rules, rules_of
from ._sources import Boards, pack


class Solver:
    """Solves the positions of one game. Related positions get quicker as its table fills.

    By default it uses every core, a table that suits the board and the machine, and the built-in
    opening book; `book` may also be False or the path of another. Threads may share a solver.

    Every search releases the GIL and stops on Ctrl-C. It reads a board
    as `Position` does, and takes the limits `time` (seconds, or text such as "500ms"), `depth` and
    `nodes`, which hold for each position. Bad input raises `ValueError` with the cause.

    >>> Solver("tictactoe", threads=1, memory="1M").solve("b2a2").plies
    5
    """

    def __init__(self, game: str | Rules, **setup: Unpack[Setup]) -> None:
        check_names(setup, Setup)
        self._rules = rules_of(game, setup)
        self._core = _core.Solver(self._rules, resources_of(setup))

    @property
    def rules(self) -> Rules:
        """The game that it solves."""
        return self._rules

    def solve(
        self,
        board: Board = "start",
        *,
        weak: bool = False,
        line: bool = False,
        **options: Unpack[Question],
    ) -> Solution:
        """Proves who wins, how soon, and with which move.

        `weak` proves only the outcome, which is quicker. `line` adds the best play to the end.
        """
        position = self._read(board, options)
        answer = self._core.solve(position._record, _limits(options), weak, line, False)
        return pick(Solution, {"line": []} | json.loads(answer)[0], position=position)

    def analyze(
        self,
        board: Board = "start",
        *,
        weak: bool = False,
        line: bool = False,
        **options: Unpack[Question],
    ) -> Analysis:
        """Like `solve`, and also proves the result of every legal move."""
        position = self._read(board, options)
        answer = self._core.solve(position._record, _limits(options), weak, line, True)
        found, moves = json.loads(answer)
        moves = [pick(MoveValue, it) for it in moves]
        return pick(Analysis, {"line": []} | found, position=position, moves=moves)

    def search(
        self,
        board: Board = "start",
        *,
        algorithm: str = "best",
        seed: int | None = None,
        **options: Unpack[Searching],
    ) -> SearchResult:
        """Chooses a move on any board, in about a second unless a limit is given.

        `algorithm` is a player as on the command line: "best", "level1" to "level5", "random",
        or a classic search such as "alphabeta:depth=6,eval=lines". `seed` decides between
        equal moves.

        A classic search takes a function as `eval`, which rates an unfinished `Position` for the
        side to move. A real win outranks any of its numbers. A table takes mirror images for one
        position only with `symmetric=True`.
        """
        check_names(options, Searching)
        position = self._read(board, options)
        if not callable(options.get("eval")):
            player, limits = player_of(algorithm, options), limits_of(options)
            answer = self._core.search(position._record, limits, player, seed_of(seed))
            return pick(SearchResult, json.loads(answer), position=position)
        answer, scale = run(
            partial(_core.search, position._record), algorithm, self._rules, options
        )
        return pick(SearchResult, restored(json.loads(answer), scale), position=position)

    def best_move(
        self,
        board: Board = "start",
        *,
        algorithm: str = "best",
        seed: int | None = None,
        **options: Unpack[Searching],
    ) -> str:
        """The move of `search`: perfect where the solver finishes in time, and else strong."""
        move = self.search(board, algorithm=algorithm, seed=seed, **options).best
        if move is None:
            raise ValueError("the game is already over")
        return move

    def best_moves(
        self,
        boards: Boards,
        *,
        algorithm: str = "best",
        seed: int | None = None,
        **options: Unpack[Question],
    ) -> NDArray[np.int64]:
        """A player's action on each of many boards, on all threads; -1 where the game is over.

        The strength may lie between two levels: "level2.3" makes 3 moves in 10 as level 3 does.
        """
        packed, reading = pack(self._rules, boards, options), reading_of(self._rules, options)
        actions = self._core.best_moves(packed, reading, _limits(options), algorithm, seed_of(seed))
        return np.frombuffer(actions, np.int16).astype(np.int64)

    def explain(
        self,
        board: Board = "start",
        *,
        weak: bool = False,
        line: bool = False,
        lang: Language = "en",
        **options: Unpack[Question],
    ) -> Explanation:
        """Like `solve`, and gives the reasons, in English or German."""
        position = self._read(board, options)
        answer = self._core.explain(position._record, _limits(options), weak, line, lang)
        return pick(Explanation, {"line": []} | with_reasons(json.loads(answer)), position=position)

    def hint(
        self, board: Board = "start", *, lang: Language = "en", **options: Unpack[Question]
    ) -> Hint:
        """A good move and the reasons for it, in about a second unless a limit is given."""
        answer = self._core.hint(self._read(board, options)._record, _limits(options), lang)
        return pick(Hint, with_reasons(json.loads(answer)))

    def review(self, board: Board, *, lang: Language = "en", **options: Unpack[Question]) -> Review:
        """Judges every move of a game, in about a second each unless a limit is given."""
        position = self._read(board, options)
        if position.stones and not position.history:
            raise ValueError("a review needs the moves of the game, not only its board")
        return review_of(json.loads(self._core.review(position._record, _limits(options), lang)))

    def solve_batch(
        self, boards: Boards, *, weak: bool = False, **options: Unpack[Question]
    ) -> BatchSolution:
        """Solves many boards on all threads. A bad one is reported before any is solved.

        `boards` is an array of the shape `(n, height, width)` or `(n, height * width)`, an
        array of planes, or a list of anything that `Position` takes.
        """
        return BatchSolution(*_columns(self._batch(boards, weak, options, slots=0)))

    def analyze_batch(
        self, boards: Boards, *, weak: bool = False, **options: Unpack[Question]
    ) -> BatchAnalysis:
        """Like `solve_batch`, and also proves the result of every move."""
        table = self._batch(boards, weak, options, slots=len(self._rules.moves))
        return BatchAnalysis(*_columns(table), *(table[:, at::3].copy() for at in (4, 5, 6)))

    def _batch(
        self, boards: Boards, weak: bool, options: Question, slots: int
    ) -> NDArray[np.int16]:
        """For each board its best move, then outcome, plies and score: its own, and each move's."""
        packed, reading = pack(self._rules, boards, options), reading_of(self._rules, options)
        table = self._core.batch(packed, reading, _limits(options), weak, slots > 0)
        return np.frombuffer(table, np.int16).reshape(-1, 4 + 3 * slots)

    def _read(self, board: Board, options: Question) -> Position:
        return Position(self._rules, board, **only(options, Reading))


def resources_of(setup: Mapping[str, Any]) -> tuple[int | None, str | None, Any]:
    """The threads, memory and book, as `_core` takes them."""
    memory = setup.get("memory")
    return setup.get("threads"), None if memory is None else str(memory), setup.get("book", True)


def _limits(options: Question) -> tuple[float | str | None, int | None, int | None]:
    check_names(options, Question)
    return limits_of(options)


def _columns(table: NDArray[np.int16]) -> list[NDArray[np.int16]]:
    """The fields of `BatchSolution`."""
    return [table[:, at].copy() for at in (1, 2, 3, 0)]
