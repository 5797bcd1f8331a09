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

#: The faulty programs prune next to nothing, so they run with at most so many empty cells.
_MOST_EMPTY = 7
#: Where moves are not taken back, the stones that follow a win now and then change the answer.
_MOSTLY = 0.85

_SIGN = "the sign is mixed up"
_SIDE = "the side is mixed up"
_DIAGONAL = "a diagonal is missed: the test for a win"
_CHANGED = "the board is left changed: take each move back after trying it, also before a return."
_LAST_CELL = (
    "a win on the last cell is taken for a draw. Test for a win before the full board, and before "
    "the depth if that counts the empty cells."
)
#: The name of each program in `_core`, its bug, and the words for that.
_FAULTS = [
    ("last_cell", "last_cell", _LAST_CELL),
    ("no_diagonals", "diagonal", f"{_DIAGONAL} sees neither direction."),
    ("no_rising", "diagonal", f"{_DIAGONAL} does not see / lines."),
    ("no_falling", "diagonal", f"{_DIAGONAL} does not see \\ lines."),
    ("no_rows", "line", "the test for a win misses rows."),
    ("no_columns", "line", "the test for a win misses columns."),
    ("wrong_turn", "side", f"{_SIDE}: the other player makes the first move."),
    ("wrong_stone", "side", f"{_SIDE}: the other player makes the first move."),
    ("picks_worst", "sign", f"{_SIGN}: max and min are swapped."),
    ("wins_lose", "sign", f"{_SIGN}: a finished game counts for the wrong side."),
    ("x_helps", "side", f"{_SIDE}: x also picks what is best for o."),
    ("o_helps", "side", f"{_SIDE}: o also picks what is best for x."),
    ("no_negation", "sign", f"{_SIGN}: the opponent's value is used without a minus."),
]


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


def diagnose(trials: list[Trial]) -> tuple[str | None, str]:
    """The bug that the trials show, and a sentence about it. They come with the fullest first."""
    if any(it.is_wrong for it in trials):
        for bug, words in _suspects(trials):
            return bug, f"Likely cause: {words}"
    elif any(it.changed_board for it in trials):
        return "board_changed", f"But {_CHANGED}"
    return None, ""


def _suspects(trials: list[Trial]) -> Iterator[tuple[str, str]]:
    """The bugs that fit, the simplest first."""
    if any(it.sign is None for it in trials):
        yield "no_number", "the function does not always return one number, such as 1, 0 or -1."
    if _fits(trials, lambda it: -it.expected):
        yield "sign", f"{_SIGN}: the value is for the side that has just moved."
    small = [it for it in trials if it.position.rules.cells - it.position.stones <= _MOST_EMPTY]
    for side in None, "x", "o":
        view = f"{_SIDE}: the value is always for {side}, and not for the side to move. "
        view += f"Negate it when the other is to move, or use Adapter(..., value_for={side!r})."
        if side and _fits(trials, partial(_for, side, None)):
            yield "side", view
        for fault, bug, words in _FAULTS:
            if _fits(small, partial(_for, side, fault)):
                yield ("side", f"{view} Also, {words}") if side else (bug, words)
    yield from _horizon(trials)
    if any(it.changed_board for it in trials if it.is_wrong):
        yield "board_changed", _CHANGED
    # A second bug may spoil the other positions.
    last = [it for it in trials if it.position.stones + 1 == it.position.rules.cells]
    wins = [it for it in last if it.expected]
    if len(wins) > 2 and _fits(last, lambda it: 0):
        yield "last_cell", _LAST_CELL
    if _misses_some_diagonals(trials):
        yield "diagonal", f"{_DIAGONAL} does not see all of them. Check the ranges of its loops."
    agree = [it.sign == _for(None, "first_move", it) for it in small if it.is_wrong]
    if len(agree) > 10 and np.mean(agree) > _MOSTLY:
        yield "board_changed", f"only the first move counts. A loop returns too soon, or {_CHANGED}"


def _is_number(answer: Any) -> bool:
    return isinstance(answer, SupportsFloat) and not getattr(answer, "ndim", 0)


def _fits(trials: list[Trial], program: Callable[[Trial], int]) -> bool:
    return any(it.is_wrong for it in trials) and all(it.sign == program(it) for it in trials)


def _for(side: str | None, fault: str | None, trial: Trial) -> int:
    """The value that a program with `fault` gives, if it is always for `side`."""
    value = _core.faulty_value(trial.position._record, fault) if fault else trial.expected
    return value if side in (None, trial.position.to_move) else -value


def _horizon(trials: list[Trial]) -> Iterator[tuple[str, str]]:
    depth = min(it.plies for it in trials if it.is_wrong)
    if _fits(trials, lambda it: it.expected if it.plies < depth else 0):
        words = (
            f"a win on move {depth} or later is not seen. If the depth is {depth}, it is tested "
        )
        yield "depth", words + "before the win: swap the two tests. Else the depth is too small."


def _misses_some_diagonals(trials: list[Trial]) -> bool:
    """Whether all the wins in one move that it misses, and there are several, are diagonal."""
    missed = [it.position for it in trials if it.plies == 1 and it.is_wrong]
    lines = [it.play(move)._record.winning_cells() for it in missed for move in it.winning_moves()]
    apart = (
        len(set(numbers)) == len(line) for line in lines for numbers in zip(*line, strict=True)
    )
    return len(missed) > 2 and all(apart)
