"""Builds the request that the command line and the server build too, and gets its answer."""

import math
import threading
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, SupportsFloat, TypeAlias

from . import _core
from ._fields import fields_of
from ._options import Reading, Resources, Setup, only, refuse_unused
from ._position import Board, Position, position_of, wrap
from ._rules import OfGame, Rules, rules_of

#: The cache alone would let two threads make a solver each.
_lock = threading.Lock()


class Warm(OfGame):
    """A game with an engine, which keeps its solver's table from call to call."""

    def __init__(self, rules: Rules, resources: Mapping[str, Any]) -> None:
        book = resources.get("book")
        self._rules = rules
        self._engine = _core.Engine(fields_of(resources), None if isinstance(book, bool) else book)

    @property
    def rules(self) -> Rules:
        """The game that it solves."""
        return self._rules


Game: TypeAlias = str | Rules | Position | Warm


def engine_for(
    game: str | Rules | Warm, options: Mapping[str, Any]
) -> tuple[Rules, _core.Engine, dict[str, Any]]:
    """The game, its engine, and the fields that name the game and `options`."""
    if isinstance(game, Warm):
        given = {name: it is not None for name, it in only(options, Setup).items()}
        refuse_unused("on a Solver's method: give it to Solver", **given)
        warm = game
    else:
        with _lock:
            warm = _shared(rules_of(game, options), **only(options, Resources))
    return warm.rules, warm._engine, fields_of(options) | warm.rules.fields()


def ask(
    route: str, game: Game, board: "Board | None", options: Mapping[str, Any]
) -> dict[str, Any]:
    """The answer about a position, which it has as a `Position`."""
    # A record may name its own game, so it is read first.
    position = position_of(game.rules if isinstance(game, Warm) else game, board, options)
    rest = {name: it for name, it in options.items() if name not in Reading.__optional_keys__}
    evaluation, is_symmetric = rest.get("eval"), rest.pop("symmetric", False)
    if callable(evaluation):
        own = _numeric(rest.pop("eval"), position.rules), bool(is_symmetric)
    else:
        own = None
        refuse_unused("without a function as eval=", symmetric=is_symmetric)
    rules, engine, fields = engine_for(game if isinstance(game, Warm) else position.rules, rest)
    answer: dict[str, Any] = engine.ask(route, fields, position._record, own)
    return answer | {"position": position, "rules": rules}


def refuse_unheeded(player: str, options: Mapping[str, Any]) -> None:
    """Refuses the limits and resources that `player` has no use for."""
    given = {it: options.get(it) is not None for it in _core.unheeded(player)}
    refuse_unused(f"on the player {player!r}", **given)


def seed_of(seed: int | None) -> int:
    """`seed`, or else a new one."""
    return _core.any_seed() if seed is None else seed


@lru_cache(maxsize=2)
def _shared(rules: Rules, **resources: Any) -> Warm:
    return Warm(rules, resources)


def _numeric(
    evaluation: Callable[[Position], Any], rules: Rules
) -> Callable[[_core.Record], float]:
    def number_of(record: _core.Record) -> float:
        position = wrap(rules, record)
        answer = evaluation(position)
        # A network gives its number in an array.
        single = answer.item() if math.prod(getattr(answer, "shape", [0])) == 1 else answer
        if not isinstance(single, SupportsFloat) or math.isnan(number := float(single)):
            raise TypeError(f"the evaluation gave {answer!r} for {position!r}, and not a number")
        return number

    return number_of
