"""Which game is played, and the names and numbers of its moves."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypeAlias

from . import _core
from ._fields import fields_of

Side: TypeAlias = Literal["x", "o"]
Size: TypeAlias = str | tuple[int, int]
Rule: TypeAlias = Literal["freestyle", "standard", "renju"]
#: A move's name, such as "4" or "b2", its action, or its row and column from 0 at the top left.
Move: TypeAlias = str | SupportsIndex | tuple[int, int]


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """A game: "tictactoe", "connect4" or "gomoku", perhaps with another size, length or rule.

    `size` is "9x5" or `(9, 5)`: the width comes first. With placed stones, `rule` may be
    "standard", where a longer line does not win, or "renju", which also restricts x.

    >>> Rules("connect4", size="9x5").cells
    45
    """

    name: str
    width: int
    height: int
    win: int
    gravity: bool
    rule: Rule = "freestyle"

    def __init__(
        self,
        game: "str | Rules",
        *,
        size: Size | None = None,
        win: int | None = None,
        rule: Rule | None = None,
    ) -> None:
        named = game.fields() if isinstance(game, Rules) else {"game": game}
        fields = _core.rules(named | fields_of({"size": size, "win": win, "rule": rule}))
        vars(self).update(zip(self.__dataclass_fields__, fields, strict=True))

    def __repr__(self) -> str:
        rule = "" if self.rule == "freestyle" else f", rule={self.rule!r}"
        return f"Rules({self.name!r}, size={self.size!r}, win={self.win}{rule})"

    def fields(self) -> dict[str, Any]:
        """`game`, `size`, `win` and `rule`, as every answer and file names them."""
        return {"game": self.name, "size": self.size, "win": self.win, "rule": self.rule}

    @property
    def size(self) -> str:
        """The width and the height, as in "7x6"."""
        return f"{self.width}x{self.height}"

    @property
    def cells(self) -> int:
        """The number of cells."""
        return self.width * self.height

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """The name of every move, by action: the columns, or the cells from the top left."""
        return tuple(_core.move_names(self.fields()))

    def move(self, move: Move) -> str:
        """The name of a move that is given by its name, its action or as `(row, column)`.

        >>> Rules("tictactoe").move((0, 2))
        'c3'
        """
        if isinstance(move, str):
            if (name := move.strip().lower()) in self.moves:
                return name
            raise ValueError(f"{move!r} is not a move of {self}")
        action = self._action_at(move) if isinstance(move, tuple | list) else operator.index(move)
        if not 0 <= action < len(self.moves):
            raise ValueError(f"there is no action {action}: they are 0 to {len(self.moves) - 1}")
        return self.moves[action]

    def action(self, move: Move) -> int:
        """The number of a move: its column from 0, or its cell from 0 at the top left.

        >>> Rules("connect4").action("4"), Rules("tictactoe").action("a1")
        (3, 6)
        """
        return self.moves.index(self.move(move))

    def _action_at(self, place: tuple[int, int]) -> int:
        if len(place) != 2:
            raise ValueError(f"{place!r} is not a row and a column")
        row, column = map(operator.index, place)
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise ValueError(f"{place!r} is not on the board: rows and columns count from 0")
        return column if self.gravity else row * self.width + column


class OfGame:
    """A result that names its game."""

    __slots__ = ()
    if TYPE_CHECKING:

        @property
        def rules(self) -> Rules: ...

    @property
    def game(self) -> str:
        """The name of the game."""
        return self.rules.name

    @property
    def size(self) -> str:
        """The width and the height of the board, as in "7x6"."""
        return self.rules.size

    @property
    def win(self) -> int:
        """The stones in a row that win."""
        return self.rules.win

    @property
    def rule(self) -> Rule:
        """Which lines win, and whether x has forbidden cells."""
        return self.rules.rule


def rules_of(game: str | Rules, options: Mapping[str, Any]) -> Rules:
    """The game with the `size`, `win` and `rule` of `options`, without making one at hand again."""
    size, win, rule = options.get("size"), options.get("win"), options.get("rule")
    if isinstance(game, Rules) and size is None and win is None and rule is None:
        return game
    return Rules(game, size=size, win=win, rule=rule)


def game_fields(game: str | Rules, options: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a request. What they leave open of the game, a record may name itself."""
    return (game.fields() if isinstance(game, Rules) else {"game": game}) | fields_of(options)
