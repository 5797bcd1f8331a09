"""Many positions: from a file, a whole game, a sample, or the caller's own boards."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from . import _core
from ._arrays import cells_of, is_numeric, planes_of
from ._options import Description, Path, Reading, Variant, check_names, only
from ._position import Board, Position, is_named, rules_in, wrap
from ._rules import Rules, game_fields, rules_of

Boards: TypeAlias = "ArrayLike | Iterable[Board]"

#: The most positions that `all_positions` lists: about half a gigabyte.
_MOST = 1_000_000


def read_positions(
    game: str | Rules,
    path: Path,
    *,
    column: str | int | None = None,
    **options: Unpack[Description],
) -> Iterator[Position]:
    """The positions of a file, read as `--input` reads it: lines, a table, boards or records.

    `column` is a table's column, by its name or its number from 1.

    Raises:
        ValueError: at a bad line, with its number and cause.
    """
    check_names(options, Description)
    for line, found in read_lines(game, path, column, options):
        if isinstance(found, str):
            raise ValueError(f"line {line}: {found}")
        yield found


def read_lines(
    game: str | Rules, path: Path, column: str | int | None, options: Mapping[str, Any]
) -> Iterator[tuple[int, Position | str]]:
    """The number of each line, and its position or the reason why it has none."""
    rules, name = rules_of(game, options), None if column is None else str(column)
    for line, found in _core.Reader(game_fields(game, only(options, Description)), path, name):
        yield line, found if isinstance(found, str) else wrap(rules_in(found, rules), found)


def all_positions(
    game: str | Rules, *, finished: bool = True, mirrors: bool = True, **variant: Unpack[Variant]
) -> list[Position]:
    """Every position that can arise in a small game, by their number of stones.

    `finished=False` leaves out those where the game is over. With `mirrors=False`, one position
    stands for all its rotations and mirror images.

    >>> len(all_positions("tictactoe")), len(all_positions("tictactoe", mirrors=False))
    (5478, 765)

    Raises:
        ValueError: if there are more than a million.
    """
    check_names(variant, Variant)
    rules = rules_of(game, variant)
    if (records := _core.all_positions(rules.fields(), mirrors, _MOST)) is None:
        raise ValueError(f"{rules} has over {_MOST:,} positions: use sample_positions or dataset")
    return [wrap(rules, it) for it in records if finished or not it.is_over()]


def sample_positions(
    game: str | Rules, count: int = 300, seed: int = 0, **variant: Unpack[Variant]
) -> list[Position]:
    """Different unfinished positions, a third from each phase, that depend on `seed` alone.

    They come from games whose moves are random, except that they block a threat and do not end
    the game. A small board may have fewer than `count` of them.
    """
    check_names(variant, Variant)
    rules = rules_of(game, variant)
    return [wrap(rules, it) for it in _core.sample(rules.fields(), count, seed)]


def to_planes(
    game: str | Rules,
    boards: Boards,
    *,
    channels_first: bool = False,
    **options: Unpack[Description],
) -> NDArray[np.float32]:
    """Boards as a network takes them: the mover's stones in one plane, the other's in a second.

    The shape is `(n, height, width, 2)`, or with `channels_first` `(n, 2, height, width)`.

    >>> to_planes("connect4", ["4"], channels_first=True)[0, :, -1, 3].tolist()
    [0.0, 1.0]
    """
    check_names(options, Description)
    rules = rules_of(game, options)
    read = _core.read_boards(game_fields(rules, options), pack(rules, boards, options))
    table = np.frombuffer(read, np.int8).reshape(-1, 1 + rules.cells)
    cells = table[:, 1:].reshape(-1, rules.height, rules.width)
    return planes_of(cells, table[:, 0], channels_first)


def rows_of(boards: Any) -> Any:
    """Many boards as something to iterate over. A data frame's rows keep their named columns."""
    if is_named(boards) and hasattr(boards, "columns"):
        return boards.to_dict("records")
    if is_named(boards) or isinstance(boards, str | Position):
        raise ValueError("a batch is a list or an array of boards, not one board")
    return np.atleast_1d(boards) if hasattr(boards, "__array__") else boards


def pack(rules: Rules, boards: Any, options: Mapping[str, Any]) -> bytes | list[str | _core.Record]:
    """Boards as `_core` takes them."""
    boards, reading = rows_of(boards), only(options, Reading)
    is_array = isinstance(boards, np.ndarray) and is_numeric(boards)
    if is_array and reading.get("notation", "auto") == "auto":
        return cells_of(boards, rules, options)
    packed: list[str | _core.Record] = []
    for index, board in enumerate(boards):
        try:
            is_text = isinstance(board, str)
            packed.append(board if is_text else Position(rules, board, **reading)._record)
        except ValueError as cause:
            raise ValueError(f"board {index}: {cause}") from None
    return packed
