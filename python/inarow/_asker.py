"""Asks a function for the engine, which judges its answers."""

import math
import reprlib
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal

import numpy as np

from . import _core
from ._adapt import Adapter
from ._clock import Overdue, time_limit
from ._position import Position, wrap
from ._returns import Answer, Meaning, Returns, is_policy, number_in, whole_in
from ._rules import Rules, Side
from ._words import say

#: The last lines of a traceback that are kept.
_LINES = 12


@dataclass
class Said:
    """An answer, or what came in its place."""

    text: str = ""
    #: An action, or a row and a column.
    spot: list[int] | None = None
    value: float | None = None
    changed_board: bool = False
    traceback: str | None = None
    #: The seconds that it has used up.
    overdue: float | None = None


@dataclass
class Asker:
    """A function of a `Position`, or an `Adapter`."""

    function: Callable[[Any], Any]
    rules: Rules
    #: What a whole number is, unless its answers show otherwise.
    usual: Literal["move", "value"] = "move"
    returns: Returns | None = None
    #: Whether it takes an array of boards, and answers for each.
    batched: bool = False
    #: Whether an exception comes through, and does not only forfeit its question.
    raises: bool = False
    #: The time for an answer, unless the engine names one.
    seconds: float = 60
    #: If given, it gets each position's answer, in our numbering.
    answers: dict[Position, Any] | None = None

    def __post_init__(self) -> None:
        it = self.function
        self._adapter = it if isinstance(it, Adapter) else None
        self._meaning = Meaning(self.returns, self.usual)
        if self._adapter and not self.returns:
            self._meaning = self._adapter.meaning(self.usual)

    def seat(self) -> tuple[str, "Asker", bool]:
        """It as the engine takes a player."""
        it = self._adapter.function if self._adapter else self.function
        return getattr(it, "__name__", type(it).__name__), self, bool(self.batched)

    def shown(self, upside_down: bool, transposed: bool, plays: Side | None) -> Any:
        """The seat of the same function with another view of the board, if it can have that."""
        if other := self._adapter and self._adapter.shown(upside_down, transposed, plays):
            return Asker(other, self.rules, self.usual, self.returns).seat()
        return None

    def ask(self, records: list[_core.Record], own: float | None, most: float | None) -> list[Said]:
        """What it says in each position, within its `own` time for an answer and the `most`."""
        positions = [wrap(self.rules, record) for record in records]
        if not self.batched or not positions:
            seconds = min(own or self.seconds, most or math.inf)
            return [self._ask(position, seconds) for position in positions]
        answers = list(self.function(np.stack([position.to_numpy() for position in positions])))
        if len(answers) != len(positions):
            raise ValueError(
                say("en", "python-batch-length", answers=len(answers), boards=len(positions))
            )
        parts = (self._meaning.split(it, self.rules, None) for it in answers)
        return list(map(_said, answers, parts, positions))

    def _ask(self, position: Position, seconds: float) -> Said:
        call = partial(self._call, seconds=seconds)
        try:
            given = call(position)
        except Overdue:
            return Said(overdue=seconds)
        except (Exception, SystemExit) as error:
            if not self.raises:
                return raised(error)
            # The attribute that `add_note` of Python 3.11 fills.
            vars(error).setdefault("__notes__", []).append(repr(position))
            raise
        changed = getattr(self.function, "changed_board", False)
        answer = self._meaning.split(given, self.rules, call)
        answer = self._adapter.ours(answer, position) if self._adapter else answer
        if self.answers is not None:
            self.answers[position] = (
                answer.value if answer.move is None and answer.value is not None else given
            )
        said = _said(given, answer, position)
        said.changed_board = changed
        return said

    def _call(self, position: Position, seconds: float) -> Any:
        with time_limit(seconds):
            return self._adapter.ask(position) if self._adapter else self.function(position)


def _said(given: Any, answer: Answer, position: Position) -> Said:
    plain = given.item() if isinstance(given, np.generic) else given
    # Writing out an array takes longer than all the rest.
    is_array = isinstance(plain, np.ndarray)
    text, spot = reprlib.repr(plain.tolist() if is_array else plain), _spot(answer.move, position)
    is_void = spot is None and answer.move is not None
    return Said(text, spot, None if is_void else number_in(answer.value))


def _spot(move: Any, position: Position) -> list[int] | None:
    """The numbers of a move, or of the legal one that a policy rates highest."""
    rules = position.rules
    if isinstance(move, str):
        name = move.strip().lower()
        return [rules.moves.index(name)] if name in rules.moves else None
    if not is_policy(move, rules):
        return whole_in(move)
    legal = [rules.moves.index(it) for it in position.legal_moves]
    ratings = np.ravel(move).astype(float)[legal]
    return None if np.isnan(ratings).any() else [legal[ratings.argmax()]]


def raised(error: BaseException) -> Said:
    """An exception, with the end of its traceback outside this package."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [it for it in frames if Path(it.filename).parent != Path(__file__).parent]
    last = "".join(traceback.format_exception_only(error))
    lines = "".join([*traceback.format_list(theirs), last]).splitlines()
    return Said(last.strip()[:200], traceback="\n".join(it[:200] for it in lines[-_LINES:]))
