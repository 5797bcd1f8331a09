"""A solver that keeps its table from call to call."""

from typing_extensions import Unpack

from . import _batch, _certificates, _functions
from ._options import Resources, Setup, check_names, only
from ._request import Warm
from ._rules import Rules, rules_of


class Solver(Warm):
    """Solves the positions of one game. Related positions get quicker as its table fills.

    By default it uses every core, a table that suits the board and the machine, and the built-in
    opening book; `book` may also be False or the path of another. Threads may share a solver.

    Its methods are the functions of the same names, with the solver in place of the game.

    >>> Solver("tictactoe", threads=1, memory="1M").solve("b2a2").plies
    5
    """

    def __init__(self, game: str | Rules, **setup: Unpack[Setup]) -> None:
        check_names(setup, Setup)
        super().__init__(rules_of(game, setup), only(setup, Resources))
        self._engine.prepare(self.rules.fields())

    solve = _functions.solve
    analyze = _functions.analyze
    explain = _functions.explain
    search = _functions.search
    best_move = _functions.best_move
    hint = _functions.hint
    review = _functions.review
    prove = _certificates.prove
    solve_batch = _batch.solve_batch
    analyze_batch = _batch.analyze_batch
    best_moves = _batch.best_moves
