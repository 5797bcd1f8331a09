"""Questions about one position. The solvers of the games last used are kept, with their tables.

Each takes a game and a board, or a `Position` alone. It reads the board as `Position` does, and
takes the limits `time` (seconds, or text such as "500ms"), `depth` and `nodes`. It releases the GIL
and stops on Ctrl-C. Bad input raises `ValueError` with the cause.
"""

from typing_extensions import Unpack

from . import _core
from ._answers import build
from ._options import Description, Options, Reader, Searching, Variant, check_names, refuse_unused
from ._position import Board, Position, position_of
from ._program import move_of
from ._reasons import Explanation, Hint, Puzzle, Review
from ._request import Game, Warm, ask, engine_for, refuse_unheeded, seed_of
from ._results import Analysis, SearchResult, Solution
from ._rules import Rules
from ._words import language_of


class SolveOptions(Options, total=False):
    """The options of `solve`, `analyze` and `explain`."""

    weak: bool
    line: bool


class SearchOptions(Searching, total=False):
    """The options of `search` and `best_move`."""

    algorithm: str
    seed: int | None


class PuzzleOptions(Variant, Reader, total=False):
    """The options of `puzzles`."""

    plies: int | None
    theme: str | None
    seed: int | None


def solve(game: Game, board: "Board | None" = None, **options: Unpack[SolveOptions]) -> Solution:
    """Proves who wins, how soon, and with which move.

    `weak=True` proves only the outcome, which is quicker. `line=True` adds the best play.

    >>> solve("tictactoe", ".x./.o./oxx").best
    'c3'
    """
    check_names(options, SolveOptions)
    return build(Solution, ask("solve", game, board, options))


def analyze(game: Game, board: "Board | None" = None, **options: Unpack[SolveOptions]) -> Analysis:
    """Like `solve`, and also proves the result of every legal move.

    >>> analyze("tictactoe", "xx./oo./xo.").moves[0]
    MoveValue(move='c3', outcome='win', plies=1)
    """
    check_names(options, SolveOptions)
    return build(Analysis, ask("solve", game, board, {**options, "every_move": True}))


def explain(
    game: Game, board: "Board | None" = None, **options: Unpack[SolveOptions]
) -> Explanation:
    """Like `solve`, and gives the reasons.

    >>> explain("connect4", "4455").reasons[0].kind
    'fork'
    """
    check_names(options, SolveOptions)
    answer = ask("explain", game, board, options)
    return build(Explanation, answer | {"lang": language_of(options)})


def search(
    game: Game, board: "Board | None" = None, **options: Unpack[SearchOptions]
) -> SearchResult:
    """Chooses a move on any board, in about a second unless a limit is given.

    `algorithm` is a player as on the command line: "best" (the default), "level1" to "level5",
    "random", or a classic search such as "alphabeta:depth=6,eval=lines". `seed` decides between
    equal moves.

    A classic search takes a function as `eval`, which rates an unfinished `Position` for the side
    to move. A real win outranks any of its numbers. A table takes mirror images for one position
    only with `symmetric=True`.

    >>> search("connect4", "4455", algorithm="alphabeta:eval=lines", depth=4).outcome
    'win'
    """
    check_names(options, SearchOptions)
    if game == "numbers":
        raise ValueError("a tree of numbers is searched by tree, whose answer has the same fields")
    algorithm = options.get("algorithm", "best")
    refuse_unheeded(algorithm, options)
    # Without a seed a classic search takes the first of equal moves, as its tree does.
    chance = {} if _core.is_classic(algorithm) else {"seed": seed_of(options.get("seed"))}
    return build(SearchResult, ask("search", game, board, {**options, **chance, "brief": True}))


def best_move(game: Game, board: "Board | None" = None, **options: Unpack[SearchOptions]) -> str:
    """The move of `search`: perfect where the solver finishes in time, and else strong.

    >>> best_move("connect4", "121212")
    '1'
    """
    if _core.is_command(player := options.get("algorithm", "best")):
        own = options.keys() - Description.__optional_keys__ - {"algorithm"}
        refuse_unused("on a program", **{name: options.get(name) for name in own})
        return move_of(
            player, position_of(game.rules if isinstance(game, Warm) else game, board, options)
        )
    if (move := search(game, board, **options).best) is None:
        raise ValueError("the game is already over")
    return move


def hint(game: Game, board: "Board | None" = None, **options: Unpack[Options]) -> Hint:
    """A good move and the reasons for it, in about a second unless a limit is given.

    >>> hint("tictactoe", "a1b1a2b2").text
    'a3 wins at once.'
    """
    check_names(options, Options)
    return build(Hint, ask("hint", game, board, options))


def review(game: Game, board: "Board | None" = None, **options: Unpack[Options]) -> Review:
    """Judges every move of a game, in about a second each unless a limit is given.

    >>> review("tictactoe", "a1b1").turning_point
    2
    """
    check_names(options, Options)
    found = build(Review, ask("review", game, board, options))
    if found.position.stones and not found.moves:
        raise ValueError("a review needs the moves of the game, not only its board")
    return found


def puzzles(game: str | Rules, count: int = 1, **options: Unpack[PuzzleOptions]) -> list[Puzzle]:
    """Puzzles from natural games that are won in `plies` (3). A `theme` is a kind of reason.

    >>> (puzzle,) = puzzles("connect4", plies=5, seed=1)
    >>> solve(puzzle.position).best == puzzle.best
    True
    """
    check_names(options, PuzzleOptions)
    rules, engine, fields = engine_for(game, {**options, "count": count})
    found = engine.ask("puzzles", fields, None, None)["puzzles"]
    return [
        build(Puzzle, it | {"rules": rules, "position": Position(rules, it["position"])})
        for it in found
    ]
