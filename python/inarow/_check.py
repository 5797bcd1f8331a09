"""Finds the smallest position where a minimax is wrong."""

import html
from dataclasses import dataclass, field
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._agents import Agent, game_of, seat
from ._answers import build
from ._fields import fields_of
from ._options import Setup, check_names
from ._position import Position, wrap
from ._program import Program
from ._report_card import Forfeit, Reading
from ._request import engine_for
from ._rules import OfGame, Rules

#: The seconds that a function has for an answer.
_SECONDS = 10


@dataclass(frozen=True)
class Pruning:
    """The nodes that a program reports beside ours, in the same positions and to the same depth."""

    #: None where the trees are too small to tell.
    prunes: bool | None
    positions: int
    nodes: int
    minimax: int
    alphabeta: int


@dataclass(frozen=True, kw_only=True)
class Check(OfGame):
    """What `check` found. Printing it gives the board, both answers, the reason and the bug.

    It is true if neither a counterexample nor a bug turned up, so it can be asserted.
    """

    #: An unfinished position with the fewest empty cells where the function is wrong, or None.
    counterexample: Position | None
    #: What the function returned there, the right sign (1, 0 or -1) and the best moves.
    answer: Any
    expected: int | None
    best: list[str]
    #: Why that is right.
    why: str
    #: The usual bug that fits the answers, if one does: "sign", "side", "diagonal", "line",
    #: "last_cell", "depth" or "board_changed"; `hint` says it in words. Or "reading", or the kind
    #: of a forfeit, such as "no_number", "illegal", "exception" or "timeout".
    bug: str | None
    hint: str
    #: Why there was no answer in the counterexample, if so.
    forfeit: Forfeit | None
    #: Another reading of the answers that fits far better. Then there is no counterexample.
    reading: Reading | None
    #: For a program that reports its nodes.
    pruning: Pruning | None
    #: The number of positions that were asked, and the most empty cells among them.
    positions: int
    empty_cells: int
    #: Whether no position up to there was left out.
    exhaustive: bool
    rules: Rules
    sentences: list[str] = field(repr=False, compare=False)
    lang: str = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.counterexample is None and self.bug is None

    def __str__(self) -> str:
        board = [str(self.counterexample)] if self.counterexample else []
        return "\n".join(board + self.sentences)

    def _repr_html_(self) -> str:
        board = self.counterexample._svg(self.lang) if self.counterexample else ""
        style = 'style="white-space:pre-wrap"'
        return board + "".join(f"<p {style}>{html.escape(it)}</p>" for it in self.sentences)


def check(
    function: Agent | str,
    game: str | Rules | None = None,
    *,
    depth: int | None = None,
    empty_cells: int | None = None,
    seconds: float | None = None,
    move_time: float | str | None = None,
    seed: int = 0,
    lang: str = "en",
    **setup: Unpack[Setup],
) -> Check:
    """Finds the smallest position where `function` is wrong. The game is tic-tac-toe by default.

    It gives a value for the side to move, a move or both. A value is wrong by its sign, and a move
    if it spoils the outcome; so is an exception, or no answer within `move_time` (10 seconds).
    With `depth`, the plies that it looks ahead, it is held only to what those show.

    It asks about unfinished positions, from the fewest empty cells up to `empty_cells`: about all
    of them in a game of up to 200,000, and else about a sample, for 10 `seconds` by default. A
    counterexample from a sample is then shrunk. `Adapter` gives the function its own kind of board.

    >>> result = check(lambda position: 0, "tictactoe")
    >>> result.counterexample.stones, result.expected
    (8, 1)
    """
    check_names(setup, Setup)
    rules, engine, fields = engine_for(
        game_of(game, [function], "tictactoe"), {**setup, "lang": lang}
    )
    if isinstance(function, Program) and depth is None:
        depth = function.depth
    request = {"depth": depth, "empty_cells": empty_cells, "seconds": seconds, "seed": seed}
    answers: dict[Position, Any] = {}
    player = seat(function, rules, usual="value", seconds=_SECONDS, answers=answers)
    request = fields_of(request | {"move_time": move_time})
    found, sentences, record = _core.check(engine, fields, request, player)
    wrong = wrap(rules, record) if record else None
    answer = answers.get(wrong, found["answer"]) if wrong else None
    more = {"counterexample": wrong, "answer": answer, "sentences": sentences}
    return build(Check, found | more | {"rules": rules, "lang": lang})
