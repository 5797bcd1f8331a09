"""Tells a move from a value in what a function returns."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple, SupportsFloat, TypeAlias

import numpy as np

from . import _core
from ._clock import Overdue
from ._position import Position, wrap
from ._rules import Rules

Returns: TypeAlias = Literal["value", "move", "move,value", "value,move"]

#: The games whose last two positions show what a function's numbers mean.
_GAMES = 12
#: Numbers are moves if more than this share of them are legal ones. By chance, about a quarter are.
_MOSTLY = 0.6
_MOVE_KEYS = ("move", "action", "position", "index", "column", "col")
_VALUE_KEYS = ("value", "score")
_LARGEST = 2**62


class Answer(NamedTuple):
    """A move and a value. None stands for one that is not given."""

    move: Any = None
    value: Any = None


def number_in(it: Any) -> float | None:
    """`it` as a number, if it is one."""
    if not isinstance(it, SupportsFloat) or math.prod(getattr(it, "shape", ())) != 1:
        return None
    single = it.item() if hasattr(it, "item") else it
    if isinstance(single, int):
        return float(max(-(10**300), min(single, 10**300)))
    return None if isinstance(single, str) or math.isnan(single) else float(single)


def whole_in(it: Any) -> list[int] | None:
    """`it` as one or two whole numbers, which may name a move."""
    parts = [number_in(part) for part in (it if _is_pair(it) else [it])]
    if isinstance(it, tuple | list) and len(it) == 1:
        return whole_in(it[0])
    whole = [int(it) for it in parts if it is not None and abs(it) < _LARGEST and it.is_integer()]
    return whole if len(whole) == len(parts) else None


def is_policy(it: Any, rules: Rules) -> bool:
    """Whether `it` has a number for each action, and is not rather a move."""
    if not hasattr(it, "__len__") or isinstance(it, str | Mapping):
        return False
    try:
        numbers = np.ravel(it)
    except ValueError:
        return False
    is_move = numbers.dtype.kind in "iu" and numbers.size <= 2
    return numbers.dtype.kind in "biuf" and numbers.size == len(rules.moves) and not is_move


def _is_pair(it: Any) -> bool:
    return len(it) == 2 if isinstance(it, tuple | list) else getattr(it, "shape", None) == (2,)


def _is_float(it: Any) -> bool:
    return number_in(it) is not None and np.asarray(it).dtype.kind == "f"


def _split(answer: Any, kind: str) -> Answer:
    if "," not in kind:
        return Answer(**{kind: answer})
    parts = Answer(**dict(zip(kind.split(","), answer, strict=True))) if _is_pair(answer) else None
    is_whole = parts and parts.move is not None and number_in(parts.value) is not None
    return parts if parts and is_whole else Answer()


class Meaning:
    """What the answers of one function mean: what it `returns`, or else what fits them.

    A whole number that fits nothing in particular is the `usual` one of a move and a value.
    """

    def __init__(self, returns: Returns | None, usual: Literal["move", "value"]) -> None:
        self._returns, self._usual = returns, usual
        self._samples: dict[Rules, list[tuple[Position, Any]]] = {}
        self._found: dict[tuple[Rules, str], int] = {}

    def split(self, answer: Any, rules: Rules, ask: Callable[[Position], Any] | None) -> Answer:
        """The parts of an `answer`. Where its shape leaves them open, it may `ask` for others."""
        if isinstance(answer, Answer):
            return answer
        if isinstance(answer, Mapping):
            keys = _MOVE_KEYS, _VALUE_KEYS
            return Answer(*(next((answer[it] for it in of if it in answer), None) for of in keys))
        kind = self._returns or self._kind(answer, rules, ask)
        return _split(answer, kind) if kind else Answer()

    def _kind(self, answer: Any, rules: Rules, ask: Callable[[Position], Any] | None) -> str | None:
        if number_in(answer) is not None:
            if self._usual == "move" and not _is_float(answer):
                return "move"
            return "move" if self._legal("move", rules, ask) else "value"
        if not _is_pair(answer) or is_policy(answer, rules):
            return "move"
        parts = {kind: _split(answer, kind).move for kind in ("move,value", "value,move")}
        kinds = ["move"] * (whole_in(answer) is not None and not any(map(_is_float, answer)))
        kinds += [kind for kind, it in parts.items() if it is not None and not _is_float(it)]
        if len(kinds) < 2:
            return kinds[0] if kinds else "move"
        best = max(kinds, key=lambda kind: self._legal(kind, rules, ask))
        return best if self._legal(best, rules, ask) or self._usual == "move" else None

    def _legal(self, kind: str, rules: Rules, ask: Callable[[Position], Any] | None) -> int:
        """How many sampled answers of this `kind` are legal moves, or 0 unless most are."""
        if (rules, kind) not in self._found:
            if rules not in self._samples:
                self._samples[rules] = _sample(rules, ask) if ask else []
            samples = self._samples[rules]
            spots = [(at._record, whole_in(_split(it, kind).move) or []) for at, it in samples]
            legal = _core.legal_at_best(spots)
            are_signs = all(spot in ([], [-1], [0], [1]) for _, spot in spots)
            self._found[rules, kind] = legal * (legal > _MOSTLY * len(spots) and not are_signs)
        return self._found[rules, kind]


def _sample(rules: Rules, ask: Callable[[Position], Any]) -> list[tuple[Position, Any]]:
    """The answers on nearly full boards, where few moves are legal and any search is quick."""
    games, found = _core.endgames(rules.fields(), 0, _GAMES), []
    late = (it.back_to(max(it.stones() - back, 0)) for it in games for back in (0, 1))
    # A failure shows again where the function is asked in earnest.
    with suppress(Overdue):
        for position in (wrap(rules, record) for record in late):
            with suppress(Exception, SystemExit):
                found.append((position, ask(position)))
    return found
