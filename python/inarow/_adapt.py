"""Lets a program that keeps its own kind of board take positions."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

import numpy as np

from ._agents import takes
from ._position import Position
from ._rules import Side


@dataclass
class Adapter:
    """Turns a function of your own board into one of a `Position`, for `check`, `grade` and so on.

    The function gets a new board in each call, and the symbol of the side to move if it needs a
    second argument. It may return a value, or a move: `(row, column)`, or an index into a flat
    board, or for dropped stones the column, all from 0.

    >>> first_free = Adapter(lambda board: board.index(0), x=1, o=-1, empty=0, board="flat")
    >>> first_free(Position("tictactoe", "a3"))
    1
    """

    function: Callable[..., Any]
    _: KW_ONLY
    x: Any = "X"
    o: Any = "O"
    empty: Any = " "
    #: A list of rows, one list of all cells, or a NumPy array of rows.
    board: Literal["nested", "flat", "numpy"] = "nested"
    #: Whether row 0 is the bottom one.
    bottom_first: bool = False
    #: For a function whose value is always for one side, and not for the side to move.
    value_for: Side | None = None
    #: For a function that always plays one side: the colours are swapped when the other is to move.
    plays: Side | None = None
    #: Whether the last call left its board changed.
    changed_board: bool = field(default=False, init=False, repr=False)

    def __post_init__(self) -> None:
        if self.board not in ("nested", "flat", "numpy"):
            raise ValueError(f"board is 'nested', 'flat' or 'numpy', not {self.board!r}")
        if not {self.value_for, self.plays} <= {"x", "o", None}:
            raise ValueError("value_for and plays are 'x' or 'o'")
        if self.bottom_first and self.board == "flat":
            raise ValueError("a flat board has its top row first")
        if self.x == self.o or self.empty in (self.x, self.o):
            raise ValueError("x, o and empty are three different symbols")
        self._takes_side = not takes(self.function, 1)

    def __call__(self, position: Position) -> Any:
        """The function's answer, for the side to move and with the top row first."""
        side = self.plays or position.to_move
        symbols = (self.x, self.o) if side == position.to_move else (self.o, self.x)
        board = self._board(position, *symbols)
        answer = self.function(board, *[getattr(self, side)] * self._takes_side)
        self.changed_board = not np.array_equal(board, self._board(position, *symbols))
        rules = position.rules
        if self.bottom_first and isinstance(answer, tuple | list) and len(answer) == 2:
            return rules.height - 1 - answer[0], answer[1]
        if self.bottom_first and not rules.gravity and np.size(answer) == rules.cells:
            return np.reshape(answer, (rules.height, rules.width))[::-1]
        is_for_other = self.value_for not in (None, side) and np.isscalar(answer)
        return -answer if is_for_other else answer

    def _board(self, position: Position, x: Any, o: Any) -> Any:
        cells = position.to_list(x, o, self.empty, flat=self.board == "flat")
        cells = cells[::-1] if self.bottom_first else cells
        return np.array(cells) if self.board == "numpy" else cells
