"""Sets up somebody's game object by playing moves on it, whatever its board looks like inside."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from ._parameters import takes
from ._position import Position
from ._returns import whole_in
from ._rules import Rules
from ._words import say

#: What the class of each game is usually called.
_NAMES = {"tictactoe": "tic|nought", "connect4": "connect|four", "gomoku": "gomoku"}


class OwnGame(ABC):
    """The objects of whichever of the `classes` suits a game, and their moves."""

    def __init__(self, *classes: Any) -> None:
        self._classes = classes
        self._found: dict[Rules, tuple[Any, Callable[[Any], int | None]]] = {}

    @abstractmethod
    def _start(self, kind: Any, rules: Rules) -> Any: ...

    @abstractmethod
    def _moves(self, state: Any) -> list[Any]: ...

    @abstractmethod
    def _play(self, state: Any, move: Any) -> Any: ...

    def __call__(self, position: Position) -> Any:
        """A new object in this position. Whoever began there is its first player."""
        rules = position.rules
        state = self._start(self._class_for(rules)[0], rules)
        for action in _actions_to(position):
            moves = [it for it in self._moves(state) if self.action(it, rules) == action]
            if not moves:
                raise ValueError(say("en", "adapter-move-missing", move=rules.moves[action]))
            state = self._play(state, moves[0])
        return state

    def action(self, move: Any, rules: Rules) -> int | None:
        """Our number for one of its moves."""
        return self._class_for(rules)[1](_key(move))

    def plays(self, rules: Rules) -> bool:
        """Whether a class begins with as many moves as that game has."""
        try:
            return bool(self._class_for(rules))
        except ValueError:
            return False

    def _class_for(self, rules: Rules) -> tuple[Any, Callable[[Any], int | None]]:
        if rules in self._found:
            return self._found[rules]
        cause = None
        for kind in sorted(
            self._classes, key=lambda it: not re.search(_NAMES[rules.name], it.__name__, re.I)
        ):
            try:
                first = [_key(it) for it in self._moves(self._start(kind, rules))]
            except Exception as error:  # A base class, or a game of another kind.
                cause = cause or error
                continue
            if len(first) == len(rules.moves):
                return self._found.setdefault(rules, (kind, _numbering(first, rules)))
        raise ValueError(say("en", "adapter-other-game", game=rules)) from cause


class EasyAi(OwnGame):
    """A game with `possible_moves`, `make_move` and `switch_player`, which is its own state."""

    def _start(self, kind: Any, rules: Rules) -> Any:
        return kind() if takes(kind, 0) else kind([None, None])

    def _moves(self, state: Any) -> list[Any]:
        return list(state.possible_moves())

    def _play(self, state: Any, move: Any) -> Any:
        state.make_move(move)
        state.switch_player()
        return state


class Aima(OwnGame):
    """A game with `initial`, `actions` and `result`. Its object is that game and a state."""

    def _start(self, kind: Any, rules: Rules) -> Any:
        # Editions differ in which of the two sizes comes first.
        sizes = (rules.height, rules.width, rules.win), (rules.width, rules.height, rules.win)
        games = [kind(*it) for it in sizes] if takes(kind, 3) else [kind()]
        fitting = (it for it in games if len(list(it.actions(it.initial))) == len(rules.moves))
        game = next(fitting, games[0])
        return game, game.initial

    def _moves(self, state: Any) -> list[Any]:
        return list(state[0].actions(state[1]))

    def _play(self, state: Any, move: Any) -> Any:
        return state[0], state[0].result(state[1], move)


def _key(move: Any) -> tuple[Any, ...]:
    is_digits = isinstance(move, str) and move.isdecimal()
    return tuple(whole_in(int(move) if is_digits else move) or [str(move)])


def _numbering(first: list[tuple[Any, ...]], rules: Rules) -> Callable[[Any], int | None]:
    """From the key of a move to its action, by the order of the `first` moves."""
    counts = [len(set(it)) for it in zip(*first, strict=False)]
    axes = list(range(len(counts)))
    if rules.gravity:
        axes = [counts.index(max(counts))]
    elif counts == [rules.width, rules.height] != [rules.height, rules.width]:
        axes.reverse()

    def place(key: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(key[axis] for axis in axes) if len(key) == len(counts) else ()

    actions = {it: action for action, it in enumerate(sorted(map(place, first)))}
    return lambda key: actions.get(place(key))


def _actions_to(position: Position) -> list[int]:
    """Moves of both sides in turn that give the stones of an unfinished position."""
    rules, board, last = position.rules, position.to_numpy(), 2 if position.to_move == "x" else 1
    if not rules.gravity:
        own, other = ((board.ravel() == it).nonzero()[0].tolist() for it in (last, 3 - last))
        return [(other if back % 2 else own)[back // 2] for back in range(position.stones)][::-1]
    columns = [[it for it in column[::-1] if it] for column in board.T.tolist()]

    @cache
    def order(heights: tuple[int, ...], stone: int) -> list[int] | None:
        return next(orders(heights, stone), None) if any(heights) else []

    def orders(heights: tuple[int, ...], stone: int) -> Iterator[list[int]]:
        for at, height in enumerate(heights):
            if height and columns[at][height - 1] == stone:
                before = order((*heights[:at], height - 1, *heights[at + 1 :]), 3 - stone)
                yield from [] if before is None else [[*before, at]]

    if (actions := order(tuple(map(len, columns)), last)) is None:
        raise ValueError(say("en", "adapter-unreachable"))
    return actions
