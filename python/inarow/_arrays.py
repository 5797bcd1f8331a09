"""Arrays of boards and of planes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._rules import Rules


def is_numeric(array: NDArray[Any]) -> bool:
    """Whether it holds numbers, and not text or other objects."""
    return array.dtype.kind in "biuf"


def cells_of(boards: NDArray[Any], rules: Rules, options: Mapping[str, Any]) -> bytes:
    """The cells of an array of boards or planes, one board after another: 1 for x and 2 for o."""
    grid, shape = (rules.height, rules.width), boards.shape[1:]
    if shape in ((*grid, 2), (2, *grid)):
        first, second = np.moveaxis(boards, 3 if shape == (*grid, 2) else 1, 0)
        is_x, is_o = _sides_of_planes(first, second, options)
    elif shape in (grid, (rules.cells,)) or not len(boards):
        is_x, is_o = boards == 1, boards == (-1 if (boards == -1).any() else 2)
        is_valid = is_x | is_o | (boards == 0)
        _insist(is_valid, boards, "a cell is 0, 1 for x, and either 2 or -1 for o")
    else:
        moves = '; for a list of columns from 0, use notation="moves0"'
        raise ValueError(
            f"a board of {rules} is text, or has the shape {grid} or {(rules.cells,)}, "
            f"or as planes {(*grid, 2)} or {(2, *grid)}, not {shape}"
            f"{moves if len(shape) == 1 and len(boards) == 1 and rules.gravity else ''}"
        )
    return bytes((is_x + is_o * np.uint8(2)).astype(np.uint8).tobytes())


def planes_of(
    boards: NDArray[np.int8], to_move: NDArray[Any], channels_first: bool
) -> NDArray[np.float32]:
    """The stones of the side to move, which is 1 for x and 2 for o, and those of the other."""
    own = to_move.reshape(-1, 1, 1)
    planes = np.stack([boards == own, boards == 3 - own], axis=1 if channels_first else 3)
    return planes.astype(np.float32)


def _sides_of_planes(
    first: NDArray[Any], second: NDArray[Any], options: Mapping[str, Any]
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """The first plane may be the mover's or x's: where these differ, the counts tell."""
    for plane in first, second:
        _insist((plane == 0) | (plane == 1), plane, "a cell of a plane is 0 or 1")
    first, second = first == 1, second == 1
    both = first.astype(np.int8) + second
    _insist(both < 2, both, "a cell is set in at most 1 of the planes")
    lead = first.sum(axis=(1, 2), keepdims=True) - second.sum(axis=(1, 2), keepdims=True)
    first_moves = (lead <= 0) | bool(options.get("composed"))
    x_moves = options["to_move"].lower() == "x" if options.get("to_move") else lead == 0
    first_is_x = first_moves == x_moves
    return np.where(first_is_x, first, second), np.where(first_is_x, second, first)


def _insist(is_valid: NDArray[np.bool_], values: NDArray[Any], rule: str) -> None:
    if not is_valid.all():
        place = tuple(np.argwhere(~is_valid)[0])
        where = f"board {place[0]}: " if len(values) > 1 else ""
        raise ValueError(f"{where}{rule}, not {values.item(place)!r}")
