"""Fits an evaluation's numbers into the whole ones that the searches work with."""

import math
from collections.abc import Callable
from typing import Any, SupportsFloat, TypeVar

from . import _core
from ._position import Position, wrap
from ._rules import Rules

#: Numbers up to here keep their distances. The searches' remaining room keeps the order of larger
#: ones, with so many steps for each factor of e.
_LINEAR, _ROOM, _STEPS = 800_000, 100_000, 4000
_FINEST = 10**9
_Result = TypeVar("_Result")


class _Refit(Exception):
    """A number needs another factor than those before it."""


class Scale:
    """Multiplies by the least power of ten that makes all numbers whole, as far as they fit."""

    def __init__(self, evaluation: Callable[[Position], Any], rules: Rules) -> None:
        self._evaluation, self._rules = evaluation, rules
        self.factor = 1
        #: The least factor that makes every number so far whole, and the most that lets each fit.
        self._needed, self._allowed = 1, _FINEST
        self._originals: dict[int, float] = {}

    def run(self, search: Callable[[Callable[[_core.Record], int]], _Result]) -> _Result:
        """Runs a search with the evaluation, and begins anew whenever the factor changes."""
        while True:
            try:
                return search(self._whole)
            except _Refit:
                self._originals.clear()

    def original(self, score: int) -> float:
        """The evaluation's own number for a search's score. A proven score stays as it is."""
        size = self._originals.get(abs(score), abs(score))
        return size if score >= 0 else -size

    def _whole(self, record: _core.Record) -> int:
        position = wrap(self._rules, record)
        answer = self._evaluation(position)
        # A network gives its number in an array.
        single = answer.item() if math.prod(getattr(answer, "shape", [0])) == 1 else answer
        if not isinstance(single, SupportsFloat) or math.isnan(number := float(single)):
            raise TypeError(f"the evaluation gave {answer!r} for {position!r}, and not a number")
        size = abs(number)
        whole = self._fit(size)
        self._originals[whole] = int(size) if size.is_integer() else size
        return whole if number > 0 else -whole

    def _fit(self, size: float) -> int:
        if size > _LINEAR:
            return _LINEAR + math.ceil(min(_STEPS * math.log(size / _LINEAR), _ROOM))
        while size * self._allowed > _LINEAR:
            self._allowed //= 10
        while self._needed < self._allowed and not _is_whole(size * self._needed):
            self._needed *= 10
        if (factor := min(self._needed, self._allowed)) != self.factor:
            self.factor = factor
            raise _Refit
        return round(size * factor)


def _is_whole(number: float) -> bool:
    return math.isclose(number, round(number), abs_tol=1e-12)
