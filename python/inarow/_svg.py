"""The picture of a board for notebooks. Shape tells the sides apart as well as colour."""

from collections.abc import Collection

from . import _core
from ._rules import Rules
from ._words import say

_STONES = {
    0: '<circle r="15" fill="#fff"/>',
    1: '<circle r="16" fill="#c8372d"/>'
    '<path d="M-6-6 6 6M-6 6 6-6" stroke="#fff" stroke-width="3" stroke-linecap="round"/>',
    2: '<circle r="16" fill="#f2c230"/>'
    '<circle r="7" fill="none" stroke="#3b2f00" stroke-width="3"/>',
}
_WINNING = '<circle r="17.5" fill="none" stroke="#14213d" stroke-width="3.5"/>'
_FORBIDDEN = '<path d="M-8 0H8" stroke="#c8372d" stroke-width="4"/>'
_MARKED = '<circle r="18" fill="none" stroke="#0a7d4f" stroke-width="3" stroke-dasharray="5 3"/>'
_CELL, _MARGIN = 40, 26
#: The most pixels that a side of the picture has.
_LARGEST = 480


def draw(rules: Rules, record: _core.Record, lang: str, marked: Collection[str]) -> str:
    """The board with its coordinates, its winning line, the `marked` cells and whose turn it is."""
    state = "won" if record.winner() else "draw" if record.is_over() else "open"
    caption = say(lang, "python-caption", state=state, side=record.winner() or record.to_move())
    width = max(rules.width * _CELL + 2 * _MARGIN, 120)
    height = rules.height * _CELL + 2 * _MARGIN
    scale = min(1.0, _LARGEST / max(width, height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" fill="#14213d" '
        f'font-family="sans-serif" font-size="14" text-anchor="middle">'
        f"<title>{record.write('diagram')}, {caption}</title>"
        f'<rect width="{width}" height="{height}" rx="10" fill="#dfe6f0"/>'
        f'<text x="{width / 2}" y="19">{caption}</text>'
        f"{''.join(_stones(rules, record, marked) + _coordinates(rules))}</svg>"
    )


def _centre(index: int) -> int:
    return _MARGIN + index * _CELL + _CELL // 2


def _stones(rules: Rules, record: _core.Record, marked: Collection[str]) -> list[str]:
    winning, forbidden, parts = set(record.winning_cells()), record.forbidden(), []
    for index, stone in enumerate(record.cells()):
        row, column = divmod(index, rules.width)
        mark = _WINNING if (column, rules.height - 1 - row) in winning else ""
        name = f"{chr(ord('a') + column)}{rules.height - row}"
        mark += _FORBIDDEN * (name in forbidden) + _MARKED * (name in marked)
        place = f"translate({_centre(column)} {_centre(row)})"
        parts.append(f'<g transform="{place}">{_STONES[stone]}{mark}</g>')
    return parts


def _coordinates(rules: Rules) -> list[str]:
    columns = [name if rules.gravity else name[0] for name in rules.moves[: rules.width]]
    rows = range(0 if rules.gravity else rules.height)
    below = _MARGIN + rules.height * _CELL + 17
    return [
        *(f'<text x="{_centre(at)}" y="{below}">{name}</text>' for at, name in enumerate(columns)),
        *(f'<text x="14" y="{_centre(row) + 5}">{rules.height - row}</text>' for row in rows),
    ]
