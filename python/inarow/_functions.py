"""The methods of `Solver` as functions, which keep a warm solver for the games last used.

Each takes a game and a board, or a `Position` alone, and the options of `Solver` and its method.
"""

import json
import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _core
from ._options import Experiment, Language, Options, Question, Setup, Variant, check_names, seed_of
from ._position import Board, Game, Position, position_of
from ._reasons import Explanation, Hint, Puzzle, Review
from ._results import Analysis, BatchAnalysis, BatchSolution, SearchResult, Solution, pick
from ._rules import Rules, rules_of
from ._solver import Solver
from ._sources import Boards

_warm_solver = lru_cache(maxsize=2)(Solver)
#: The cache alone would let two threads make a solver each.
_lock = threading.Lock()


def shared_solver(game: str | Rules, options: Mapping[str, Any]) -> tuple[Solver, Question]:
    """The solver that `options` ask for, and those of them that are left for its method."""
    rules = rules_of(game, options)
    threads, memory, book = options.get("threads"), options.get("memory"), options.get("book", True)
    with _lock:
        solver = _warm_solver(rules, threads=threads, memory=memory, book=book)
    rest = {name: it for name, it in options.items() if name not in Setup.__optional_keys__}
    return solver, cast(Question, rest)


def _prepare(
    game: Game, board: "Board | None", options: Options
) -> tuple[Solver, Position, Question]:
    # A record may name its own game, so it is read first.
    position = position_of(game, board, options)
    solver, rest = shared_solver(position.rules, options)
    return solver, position, rest


def solve(
    game: Game,
    board: "Board | None" = None,
    *,
    weak: bool = False,
    line: bool = False,
    **options: Unpack[Options],
) -> Solution:
    """Proves who wins, how soon, and with which move. See `Solver.solve`.

    >>> solve("tictactoe", ".x./.o./oxx").best
    'c3'
    """
    solver, board, rest = _prepare(game, board, options)
    return solver.solve(board, weak=weak, line=line, **rest)


def analyze(
    game: Game,
    board: "Board | None" = None,
    *,
    weak: bool = False,
    line: bool = False,
    **options: Unpack[Options],
) -> Analysis:
    """Proves the result of every legal move. See `Solver.analyze`.

    >>> analyze("tictactoe", "xx./oo./xo.").moves[0]
    MoveValue(move='c3', outcome='win', plies=1)
    """
    solver, board, rest = _prepare(game, board, options)
    return solver.analyze(board, weak=weak, line=line, **rest)


def search(
    game: Game,
    board: "Board | None" = None,
    *,
    algorithm: str = "best",
    seed: int | None = None,
    **options: Unpack[Experiment],
) -> SearchResult:
    """Chooses a move on any board, with any algorithm. See `Solver.search`.

    >>> search("connect4", "4455", algorithm="alphabeta:eval=lines", depth=4).outcome
    'win'
    """
    if game == "numbers":
        raise ValueError("a tree of numbers is searched by tree, whose answer has the same fields")
    solver, board, rest = _prepare(game, board, options)
    return solver.search(board, algorithm=algorithm, seed=seed, **rest)


def best_move(
    game: Game,
    board: "Board | None" = None,
    *,
    algorithm: str = "best",
    seed: int | None = None,
    **options: Unpack[Experiment],
) -> str:
    """The move of `search`. See `Solver.best_move`.

    >>> best_move("connect4", "121212")
    '1'
    """
    solver, board, rest = _prepare(game, board, options)
    return solver.best_move(board, algorithm=algorithm, seed=seed, **rest)


def best_moves(
    game: str | Rules,
    boards: Boards,
    *,
    algorithm: str = "best",
    seed: int | None = None,
    **options: Unpack[Options],
) -> NDArray[np.int64]:
    """A player's action on each of many boards. See `Solver.best_moves`.

    >>> best_moves("connect4", ["121212", "1212121"], algorithm="level2.5").tolist()
    [0, -1]
    """
    solver, rest = shared_solver(game, options)
    return solver.best_moves(boards, algorithm=algorithm, seed=seed, **rest)


def explain(
    game: Game,
    board: "Board | None" = None,
    *,
    weak: bool = False,
    line: bool = False,
    lang: Language = "en",
    **options: Unpack[Options],
) -> Explanation:
    """Proves who wins, and says why. See `Solver.explain`.

    >>> explain("connect4", "4455").reasons[0].kind
    'fork'
    """
    solver, board, rest = _prepare(game, board, options)
    return solver.explain(board, weak=weak, line=line, lang=lang, **rest)


def hint(
    game: Game, board: "Board | None" = None, *, lang: Language = "en", **options: Unpack[Options]
) -> Hint:
    """A good move and the reasons for it. See `Solver.hint`.

    >>> hint("tictactoe", "a1b1a2b2").text
    'a3 wins at once.'
    """
    solver, board, rest = _prepare(game, board, options)
    return solver.hint(board, lang=lang, **rest)


def puzzles(
    game: str | Rules,
    count: int = 1,
    *,
    plies: int | None = None,
    theme: str | None = None,
    seed: int | None = None,
    lang: Language = "en",
    **variant: Unpack[Variant],
) -> list[Puzzle]:
    """Puzzles from natural games that are won in `plies` (3). A `theme` is a kind of reason.

    >>> (puzzle,) = puzzles("connect4", plies=5, seed=1)
    >>> solve(puzzle.position).best == puzzle.best
    True
    """
    check_names(variant, Variant)
    rules = rules_of(game, variant)
    found = json.loads(_core.puzzles(rules, count, plies, theme, seed_of(seed), lang))
    return [pick(Puzzle, it, position=Position(rules, it["position"])) for it in found]


def review(
    game: Game, board: "Board | None" = None, *, lang: Language = "en", **options: Unpack[Options]
) -> Review:
    """Judges every move of a game. See `Solver.review`.

    >>> review("tictactoe", "a1b1").turning_point
    2
    """
    solver, board, rest = _prepare(game, board, options)
    return solver.review(board, lang=lang, **rest)


def solve_batch(
    game: str | Rules, boards: Boards, *, weak: bool = False, **options: Unpack[Options]
) -> BatchSolution:
    """Solves many boards on all cores. See `Solver.solve_batch`.

    >>> solve_batch("connect4", ["4455", "44553"]).outcomes.tolist()
    [1, -1]
    """
    solver, rest = shared_solver(game, options)
    return solver.solve_batch(boards, weak=weak, **rest)


def analyze_batch(
    game: str | Rules, boards: Boards, *, weak: bool = False, **options: Unpack[Options]
) -> BatchAnalysis:
    """Proves every move of many boards on all cores. See `Solver.analyze_batch`.

    >>> analyze_batch("tictactoe", ["xx./oo./xo."]).move_outcomes[0, 2::3].tolist()
    [1, 0, -1]
    """
    solver, rest = shared_solver(game, options)
    return solver.analyze_batch(boards, weak=weak, **rest)
