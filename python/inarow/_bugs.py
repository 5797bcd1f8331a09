"""Names the usual bug that a minimax's answers fit.

A bug is named where a program that has it gives the same answers in all positions that were asked.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, SupportsFloat

import numpy as np

from . import _core
from ._position import Position
from ._words import say

#: The faulty programs prune next to nothing, so they run with at most so many empty cells.
_MOST_EMPTY = 7
#: Where moves are not taken back, the stones that follow a win now and then change the answer.
_MOSTLY = 0.85

#: The name of each faulty program in `_core`, and its bug.
_FAULTS = {
    "last_cell": "last_cell",
    "no_diagonals": "diagonal",
    "no_rising": "diagonal",
    "no_falling": "diagonal",
    "no_rows": "line",
    "no_columns": "line",
    "wrong_turn": "side",
    "wrong_stone": "side",
    "picks_worst": "sign",
    "wins_lose": "sign",
    "x_helps": "side",
    "o_helps": "side",
    "no_negation": "sign",
}


@dataclass(frozen=True)
class Trial:
    """The function's answer in a position, and the truth."""

    position: Position
    answer: Any
    #: None unless the answer is a number.
    sign: int | None
    expected: int
    #: The moves to the end of a won or lost game.
    plies: int
    changed_board: bool

    @staticmethod
    def of(
        function: Callable[[Position], Any], position: Position, score: int, plies: int
    ) -> "Trial":
        """Asks `function`."""
        answer = function(position)
        number = float(answer) if _is_number(answer) else math.nan
        sign = None if math.isnan(number) else int(np.sign(number))
        changed = getattr(function, "changed_board", False)
        return Trial(position, answer, sign, int(np.sign(score)), int(plies), changed)

    @property
    def is_wrong(self) -> bool:
        """Whether the answer has another sign than the truth."""
        return self.sign != self.expected


def diagnose(trials: list[Trial], lang: str) -> tuple[str | None, str]:
    """The bug that the trials show, and a sentence about it. They come with the fullest first."""
    if any(it.is_wrong for it in trials):
        for bug, cause in _suspects(trials, lang):
            return bug, say(lang, "python-likely-cause", cause=cause)
    elif any(it.changed_board for it in trials):
        return "board_changed", say(lang, "python-right-but-changed")
    return None, ""


def _suspects(trials: list[Trial], lang: str) -> Iterator[tuple[str, str]]:
    """The bugs that fit, the simplest first."""

    def cause(fault: str, **arguments: object) -> str:
        return say(lang, "python-cause", fault=fault, **arguments)

    if any(it.sign is None for it in trials):
        yield "no_number", cause("no_number")
    if _fits(trials, lambda it: -it.expected):
        yield "sign", cause("last_mover")
    small = [it for it in trials if it.position.rules.cells - it.position.stones <= _MOST_EMPTY]
    for side in None, "x", "o":
        if side and _fits(trials, partial(_for, side, None)):
            yield "side", cause("one_side", side=side)
        for fault, bug in _FAULTS.items():
            if _fits(small, partial(_for, side, fault)):
                also = cause("one_side_and", side=side, other=cause(fault))
                yield ("side", also) if side else (bug, cause(fault))
    depth = min(it.plies for it in trials if it.is_wrong)
    if _fits(trials, lambda it: it.expected if it.plies < depth else 0):
        yield "depth", cause("depth", depth=depth)
    if any(it.changed_board for it in trials if it.is_wrong):
        yield "board_changed", cause("board_changed")
    # A second bug may spoil the other positions.
    last = [it for it in trials if it.position.stones + 1 == it.position.rules.cells]
    wins = [it for it in last if it.expected]
    if len(wins) > 2 and _fits(last, lambda it: 0):
        yield "last_cell", cause("last_cell")
    if _misses_some_diagonals(trials):
        yield "diagonal", cause("some_diagonals")
    agree = [it.sign == _for(None, "first_move", it) for it in small if it.is_wrong]
    if len(agree) > 10 and np.mean(agree) > _MOSTLY:
        yield "board_changed", cause("first_move")


def _is_number(answer: Any) -> bool:
    return isinstance(answer, SupportsFloat) and not getattr(answer, "ndim", 0)


def _fits(trials: list[Trial], program: Callable[[Trial], int]) -> bool:
    return any(it.is_wrong for it in trials) and all(it.sign == program(it) for it in trials)


def _for(side: str | None, fault: str | None, trial: Trial) -> int:
    """The value that a program with `fault` gives, if it is always for `side`."""
    value = _core.faulty_value(trial.position._record, fault) if fault else trial.expected
    return value if side in (None, trial.position.to_move) else -value


def _misses_some_diagonals(trials: list[Trial]) -> bool:
    """Whether all the wins in one move that it misses, and there are several, are diagonal."""
    missed = [it.position for it in trials if it.plies == 1 and it.is_wrong]
    lines = [it.play(move)._record.winning_cells() for it in missed for move in it.winning_moves()]
    apart = (
        len(set(numbers)) == len(line) for line in lines for numbers in zip(*line, strict=True)
    )
    return len(missed) > 2 and all(apart)
