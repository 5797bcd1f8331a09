"""A position, from text, lists and arrays."""

import itertools
import json
from collections.abc import Collection, Mapping
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from . import _core, _files
from ._arrays import cells_of, is_numeric
from ._options import Description, Path, check_names, only, refuse_unused
from ._rules import Move, OfGame, Rule, Rules, Side, game_fields, rules_of

Board: TypeAlias = "Position | str | ArrayLike | list[Any] | Mapping[str, Any]"

_NAMED = {"board", "position", "moves", "to_move", "game", "size", "win", "rule", "width", "height"}


class Position(OfGame):
    """An immutable position, with the moves that led to it where they are known.

    `board` is text in any form that the command line reads, or lists of symbols such as "X", "O"
    and " ". Or it is an array of the shape `(height, width)` or `(height * width,)` with the top
    row first: 0 is empty, 1 is x, and 2 or -1 is o. Or it is two planes, the mover's or x's first.
    The side with fewer stones is to move; with equal counts `to_move` is, or else x. `composed`
    allows a board that no game reaches. A dictionary or a data frame's row has the fields of the
    command line's JSON. Its size, length and rule apply where none is named, as a record's do.

    Positions are equal if their game, stones and side to move are.

    >>> position = Position("tictactoe", "b2a1").play("c3")
    >>> position.text("diagram"), position.to_move
    ('..x/.x./o..', 'o')

    Raises:
        ValueError: if the board is unreadable or no game can reach it.
    """

    __slots__ = ("_record", "_rules")
    _record: _core.Record
    _rules: Rules

    def __init__(
        self, game: str | Rules, board: Board = "start", **options: Unpack[Description]
    ) -> None:
        check_names(options, Description)
        rules, fields = rules_of(game, options), game_fields(game, options)
        if isinstance(board, Position):
            _check_fit(board, rules, options)
            self._record = board._record
        elif isinstance(given := _text_or_cells(board, rules, options), str):
            self._record = _core.Record.read(fields, given)
        else:
            self._record = _core.Record.from_cells(fields, given)
        self._rules = rules_in(self._record, rules)

    @property
    def rules(self) -> Rules:
        """The game."""
        return self._rules

    @property
    def to_move(self) -> Side:
        """Whose turn it is, or would be if the game were not over."""
        return cast(Side, self._record.to_move())

    @property
    def winner(self) -> Side | None:
        """The side that has won, if any."""
        return cast(Side | None, self._record.winner())

    @property
    def is_over(self) -> bool:
        """Whether someone has won or the board is full."""
        return self._record.is_over()

    @property
    def stones(self) -> int:
        """The number of stones on the board."""
        return self._record.stones()

    @property
    def history(self) -> list[str]:
        """The moves that are known to have led here."""
        return self._record.history()

    @property
    def legal_moves(self) -> list[str]:
        """The moves that can be played; none once the game is over."""
        return self._record.legal_moves()

    @property
    def forbidden(self) -> list[str]:
        """Under Renju with x to move, the cells that it may not play."""
        return self._record.forbidden()

    def winning_moves(self, side: Side | None = None) -> list[str]:
        """The legal moves that would complete a line of `side`, by default the side to move."""
        return self._record.winning_moves(side or self.to_move)

    def play(self, *moves: Move) -> "Position":
        """The position after `moves`: names such as "4", actions from 0, or `(row, column)`."""
        record = self._record
        for move in moves:
            name = self._rules.move(move)
            if isinstance(move, tuple | list) and self._rules.gravity:
                # As a cell, so that a row where the stone does not land is refused.
                record = record.play_cell(move[1], self._rules.height - 1 - move[0])
            else:
                record = record.play(name)
        return wrap(self._rules, record)

    def text(self, notation: str = "auto") -> str:
        """The position in a notation; by default its moves, or its diagram if they are unknown."""
        return self._record.write(notation)

    def to_numpy(self) -> NDArray[np.int8]:
        """The board as `(height, width)`, the top row first: 0 is empty, 1 is x, 2 is o."""
        cells = np.frombuffer(bytearray(self._record.cells()), np.int8)
        return cells.reshape(self._rules.height, self._rules.width)

    def to_list(
        self, x: Any = "X", o: Any = "O", empty: Any = " ", *, flat: bool = False
    ) -> list[Any]:
        """The board as a list of rows from the top, or as one `flat` list, in these symbols.

        >>> Position("tictactoe", "a3b2").to_list()[:2]
        [['X', ' ', ' '], [' ', 'O', ' ']]
        """
        symbols, width = (empty, x, o), self._rules.width
        cells = [symbols[cell] for cell in self._record.cells()]
        return cells if flat else [cells[at : at + width] for at in range(0, len(cells), width)]

    def save(self, path: Path) -> None:
        """Writes the game to a file: SGF for placed stones, and moves for dropped ones.

        It replaces a file that holds one game, and no other.
        """
        place = _files.target(path, lambda it: _holds_one_game(self._rules, it))
        _files.write(place, self._record.save().encode())

    def _key(self) -> tuple[Rules, bytes, Side]:
        return self._rules, self._record.cells(), self.to_move

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[Any, ...]:
        start = self._record.start()
        return _restore, (self._rules, start.write("auto"), start.to_move(), self.history)

    def __repr__(self) -> str:
        if self._record.is_composed():
            turn = f", to_move={self.to_move!r}, composed=True"
        else:
            o_began = self.to_move == "o" and self.stones % 2 == 0
            turn = ", to_move='o'" if o_began else ""
        return f"Position({self._rules}, {self.text()!r}{turn})"

    def __str__(self) -> str:
        return self._record.picture()

    def _repr_svg_(self) -> str:
        return self._svg("en")

    def _svg(self, lang: str, marked: Collection[str] = ()) -> str:
        return _core.board_svg(self._record, list(marked), {"lang": lang})


def position_of(
    game: str | Rules | Position, board: "Board | None", options: Mapping[str, Any]
) -> Position:
    """The position of a call that takes a game and a board, or a position alone."""
    if isinstance(game, Position):
        if board is not None:
            raise TypeError("give a position, or a game and a board")
        return Position(game.rules, game, **only(options, Description))
    return Position(game, "start" if board is None else board, **only(options, Description))


def is_named(board: Any) -> bool:
    """Whether it is a dictionary, a row or a data frame with the fields of a position."""
    return hasattr(board, "keys") and not _NAMED.isdisjoint(board.keys())


def wrap(rules: Rules, record: _core.Record) -> Position:
    """The position of a record of the game `rules`."""
    position = Position.__new__(Position)
    position._rules, position._record = rules, record
    return position


def restore(rules: Rules, text: str, to_move: Side) -> Position:
    """A position from its own `text()`, be it composed or not."""
    return Position(rules, text, to_move=to_move, composed=True)


def rules_in(record: _core.Record, likely: Rules) -> Rules:
    """The game of a record, which may have named its own."""
    name, width, height, win, gravity, rule = record.rules()
    usual = likely.width, likely.height, likely.win, likely.gravity, likely.rule
    is_usual = (width, height, win, gravity, rule) == usual
    return likely if is_usual else Rules(name, size=(width, height), win=win, rule=cast(Rule, rule))


def _check_fit(position: Position, rules: Rules, options: Mapping[str, Any]) -> None:
    _refuse_notation(options, "a Position")
    if position.rules != rules:
        raise ValueError(f"the position belongs to {position.rules}, not to {rules}")
    if (to_move := options.get("to_move")) not in (None, position.to_move):
        raise ValueError(f"it is {position.to_move}'s turn and not {to_move}'s")


def _text_or_cells(board: Any, rules: Rules, options: Mapping[str, Any]) -> str | bytes:
    if isinstance(board, str):
        return board
    if is_named(board):
        fields = {name: it for name, it in dict(board).items() if it is not None}
        return json.dumps(fields, default=_plain, ensure_ascii=False)
    try:
        array = np.asarray(board)
    except ValueError:
        raise ValueError("the rows of a board all have the same length") from None
    if not array.ndim or (is_numeric(array) and not _is_like_text(array, rules, options)):
        _refuse_notation(options, "an array of cells")
        return cells_of(array[np.newaxis], rules, options)
    # All else is the matter of the one reader that all front ends share.
    return json.dumps(np.asarray(board, object).tolist(), default=str, ensure_ascii=False)


def _refuse_notation(options: Mapping[str, Any], board: str) -> None:
    refuse_unused(f"on {board}", notation=options.get("notation", "auto") != "auto")


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _holds_one_game(rules: Rules, path: Path) -> bool:
    entries = itertools.islice(_core.Reader({"game": rules.name}, path, None), 2)
    return [type(found) for _, found in entries] == [_core.Record]


def _is_like_text(numbers: NDArray[Any], rules: Rules, options: Mapping[str, Any]) -> bool:
    """Whether these are moves in a notation that is named, or the lower rows of dropped stones."""
    if numbers.ndim == 1 and options.get("notation") in ("moves", "moves0"):
        return True
    return rules.gravity and numbers.shape[1:] == (rules.width,) and 0 < len(numbers) < rules.height


def _restore(rules: Rules, start: str, to_move: Side, moves: list[str]) -> Position:
    return wrap(rules, restore(rules, start, to_move)._record.replay(moves))
