"""Lets a program that keeps its own kind of board take positions."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Literal, get_args

import numpy as np

from ._own_games import EasyAi, OwnGame
from ._parameters import Call
from ._position import Position
from ._returns import Answer, Meaning, Returns, is_policy, number_in, whole_in
from ._rules import Rules, Side
from ._words import say


@dataclass
class Adapter:
    """Turns a function of your own board into one of a `Position`, for `check`, `grade` and so on.

    The function gets a new board in each call, and the symbol of the side to move if it needs
    one. It may return a value, a move or both. A move is a pair of indices into its board, or one
    index into a flat board, or for dropped stones the column.

    >>> first_free = Adapter(lambda board: board.index(0), x=1, o=-1, empty=0, board="flat")
    >>> first_free(Position("tictactoe", "a3"))
    1

    Raises:
        ValueError: if it is in doubt what a parameter of the function is for.
    """

    function: Callable[..., Any]
    _: KW_ONLY
    x: Any = "X"
    o: Any = "O"
    empty: Any = " "
    #: A list of rows, one list of all cells, or a NumPy array of rows. Or the class of an easyAI
    #: game, or any function that makes your object from a `Position`.
    board: Literal["nested", "flat", "numpy"] | Callable[..., Any] = "nested"
    #: Whether row 0 is the bottom one.
    bottom_first: bool = False
    #: Whether it is `board[column][row]`.
    by_column: bool = False
    #: What the function returns; by default whatever fits its answers.
    returns: Returns | None = None
    #: The number of its first cell, row or column.
    first: int = 0
    #: For a function whose value is always for one side, and not for the side to move.
    value_for: Side | None = None
    #: For a function that always plays one side: the colours are swapped when the other is to move.
    plays: Side | None = None
    #: Further arguments by their names, such as `{"depth": 4}`.
    arguments: Mapping[str, Any] = field(default_factory=dict)
    #: Whether the last call left its board changed.
    changed_board: bool = field(default=False, init=False, repr=False)

    def __post_init__(self) -> None:
        choices = {"board": ("nested", "flat", "numpy"), "returns": get_args(Returns)}
        for option, known in (choices | {"value_for": ("x", "o"), "plays": ("x", "o")}).items():
            it = getattr(self, option)
            if it not in known and not (callable(it) if option == "board" else it is None):
                names = {"option": option, "name": it, "choices": ", ".join(map(repr, known))}
                raise ValueError(say("en", "adapter-choice", **names))
        if self.x == self.o or self.empty in (self.x, self.o):
            raise ValueError(say("en", "adapter-symbols"))
        if not isinstance(self.first, int):
            raise ValueError(say("en", "adapter-first"))
        self._build = EasyAi(self.board) if hasattr(self.board, "make_move") else self.board
        if callable(self._build):
            of_lists = ["plays", "bottom_first", "by_column"]
            for option in of_lists + ["first"] * isinstance(self._build, OwnGame):
                if getattr(self, option):
                    raise ValueError(say("en", "adapter-own-board", option=option))
        self._call = Call(self.function, self.arguments, bool(self.value_for or self.plays))
        self._meanings = self.meaning("move"), self.meaning("value")

    def __call__(self, position: Position) -> Any:
        """The function's move, its value or both: for the side to move, and in our numbering."""
        given = self.ask(position)
        # Here alone a whole number changes if it is a move, so it has to prove to be one.
        is_turned = (self.bottom_first or self.by_column) and not position.rules.gravity
        meaning = self._meanings[is_turned and number_in(given) is not None]
        answer = self.ours(meaning.split(given, position.rules, self.ask), position)
        parts = [it for it in answer if it is not None]
        return answer if len(parts) == 2 else parts[0] if parts else given

    def meaning(self, usual: Literal["move", "value"]) -> Meaning:
        """What the function's answers mean, if they are `usual` where no option tells."""
        is_own = isinstance(self._build, OwnGame)
        return Meaning(
            self.returns, "value" if self.value_for or is_own else "move" if self.first else usual
        )

    def ask(self, position: Position) -> Any:
        """The function's answer as it gives it."""
        side = self.plays or position.to_move
        board, maximises = self._board(position), (self.value_for or side) == side
        self.changed_board = False
        answer = self._call(board=board, side=getattr(self, side), maximises=maximises)
        if not callable(self._build):
            fresh = self._board(position)
            is_same = np.array_equal(board, fresh) if self.board == "numpy" else board == fresh
            self.changed_board = not is_same
        return answer

    def ours(self, answer: Answer, position: Position) -> Answer:
        """The function's `answer` for the side to move, and in our numbering."""
        move, value = answer
        is_for_other = self.value_for not in (None, self.plays or position.to_move)
        if is_for_other and number_in(value) is not None:
            value = -value
        return Answer(None if move is None else self._move(move, position.rules), value)

    def shown(self, upside_down: bool, transposed: bool, plays: Side | None) -> "Adapter | None":
        """The same with another view of the board, where it can have that."""
        knows_side = self.plays or self.value_for or len(self._call.roles) > 1
        if callable(self._build) or (plays and knows_side):
            return None
        rows, columns = self.bottom_first != upside_down, self.by_column != transposed
        return replace(self, bottom_first=rows, by_column=columns, plays=plays or self.plays)

    def _board(self, position: Position) -> Any:
        if callable(self._build):
            return self._build(position)
        is_swapped = self.plays not in (None, position.to_move)
        x, o = (self.o, self.x) if is_swapped else (self.x, self.o)
        rows = position.to_list(x, o, self.empty)[:: -1 if self.bottom_first else 1]
        lines = [list(it) for it in zip(*rows, strict=True)] if self.by_column else rows
        if self.board == "flat":
            return [cell for line in lines for cell in line]
        return np.array(lines) if self.board == "numpy" else lines

    def _move(self, move: Any, rules: Rules) -> Any:
        if isinstance(self._build, OwnGame):
            action = self._build.action(move, rules)
            return [] if action is None else action
        shape = (rules.width, rules.height) if self.by_column else (rules.height, rules.width)
        if is_policy(move, rules) and not rules.gravity:
            grid = np.reshape(move, shape)
            return (grid.T if self.by_column else grid)[:: -1 if self.bottom_first else 1]
        # For dropped stones such a text is the name of a move.
        if isinstance(move, str) and move.isdecimal() and (self.first or not rules.gravity):
            move = int(move)
        is_turned = self.bottom_first or self.by_column
        if (numbers := whole_in(move)) is None or not (self.first or is_turned):
            return move
        numbers = [it - self.first for it in numbers]
        if len(numbers) == 1:
            if rules.gravity or not is_turned or not 0 <= numbers[0] < rules.cells:
                return numbers[0]
            numbers = list(divmod(numbers[0], shape[1]))
        row, column = numbers[::-1] if self.by_column else numbers
        return rules.height - 1 - row if self.bottom_first else row, column
