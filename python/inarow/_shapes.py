"""The shapes that courses give to a program, and how each is called."""

import ast
import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import kaggle
from ._adapt import Adapter
from ._own_games import Aima, EasyAi, OwnGame
from ._parameters import is_depth, passes
from ._position import Position
from ._rules import Rules
from ._words import say

_GAMES = ("tictactoe", "connect4", "gomoku")
#: The plies of a search that needs a depth, where the file names none.
_DEPTH = 4
#: Of several searches, the first whose name has the earliest of these.
_SEARCHES = (r"^(?!.*cutoff).*alpha_?beta", r"mini?max", r"negamax", r"search|decision|best")


class NoShapeError(Exception):
    """The file has none of the shapes, or none that fits the options."""


@dataclass
class Found:
    """A search, and the function of a `Position` that calls it."""

    shape: str
    function: str
    depth: int | None
    games: list[str]
    agent: Callable[[Position], Any]


@dataclass
class File:
    """A file that has been run, and what was asked of it."""

    names: dict[str, Any]
    tree: ast.Module
    function: str | None
    depth: int | None

    def find(self) -> Found:
        """The first shape that it has."""
        for shape in _easyai, _aima, _kaggle, _galli, _cs50:
            if found := shape(self):
                if self.depth is not None and found.depth is None:
                    raise NoShapeError(say("en", "load-no-depth", function=found.function))
                return found
        raise NoShapeError(say("en", "load-no-shape", function=self.function or "none"))

    def own(self, kind: Callable[[Any], bool]) -> dict[str, Any]:
        """Its own functions or classes, in their order."""
        return {
            name: it
            for name, it in self.names.items()
            if kind(it) and it.__module__ == self.names["__name__"]
        }

    def search(self, fits: Callable[[list[str]], Any], imported: bool = False) -> str | None:
        """The name of the search among the functions whose needed parameters fit."""
        functions = self.names if imported or self.function else self.own(inspect.isfunction)
        names = [
            name for name, it in functions.items() if inspect.isfunction(it) and fits(_needed(it))
        ]
        patterns = [f"^{re.escape(self.function)}$"] if self.function else _SEARCHES
        return next((name for it in patterns for name in names if re.search(it, name, re.I)), None)

    def depth_in(self, callee: str, place: int) -> int | None:
        """The depth that was asked for, or else the number that the file passes to `callee`."""
        for call in (it for it in ast.walk(self.tree) if isinstance(it, ast.Call)):
            if ast.unparse(call.func).split(".")[-1] == callee:
                named = [it.value for it in call.keywords if is_depth(it.arg or "")]
                for text in map(ast.unparse, call.args[place : place + 1] + named):
                    depth = int(text) if text.isdecimal() else self.names.get(text)
                    if isinstance(depth, int) and depth > 0:
                        return self.depth or depth
        return self.depth

    def depths_for(self, name: str) -> dict[str, int]:
        """A value for each depth among a search's parameters. One that counts up starts at 0."""
        search, depths = self.names[name], {}
        for place, it in enumerate(inspect.signature(search).parameters.values()):
            if is_depth(it.name):
                usual = it.default if isinstance(it.default, int) else _DEPTH
                counts_up = passes(search, f"{it.name} + 1")
                depths[it.name] = 0 if counts_up else self.depth_in(name, place) or usual
        return depths


def _but_limits(parameters: list[str]) -> list[str]:
    return [it for it in parameters if not is_depth(it) and it not in ("alpha", "beta")]


def _needed(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [it.name for it in parameters if it.default is it.empty and it.kind < it.VAR_POSITIONAL]


def _cs50(file: File) -> Found | None:
    name = file.function or "minimax"
    if not inspect.isfunction(file.names.get(name)) or len(_needed(file.names[name])) != 1:
        return None
    x, o, empty = (file.names.get(*it) for it in [("X", "X"), ("O", "O"), ("EMPTY", None)])
    return Found(
        "cs50", name, None, ["tictactoe"], Adapter(file.names[name], x=x, o=o, empty=empty)
    )


def _galli(file: File) -> Found | None:
    names = file.names
    counts = (3, 5) if "drop_piece" in names else (5,)
    name = file.search(lambda needed: len(needed) in counts and is_depth(needed[1]))
    if name is None:
        return None
    search, depth = names[name], file.depth_in(name, 1) or _DEPTH
    x, o, empty = (names.get(*it) for it in [("PLAYER_PIECE", 1), ("AI_PIECE", 2), ("EMPTY", 0)])
    start = names.get("create_board", lambda: np.zeros((6, 7)))()
    # Many who follow the tutorial turn its board the right way up.
    is_bottom_first = not names.get("get_next_open_row", lambda *_: 0)(start, 0)
    bounds = [-np.inf, np.inf][: len(_needed(search)) - 3]

    def maximise(board: Any) -> Any:
        own = np.array(board, start.dtype) if isinstance(start, np.ndarray) else board
        return search(own, depth, *bounds, True)

    agent = Adapter(maximise, x=x, o=o, empty=empty, bottom_first=is_bottom_first, plays="o")
    return Found("galli", name, depth, ["connect4"], agent)


def _kaggle(file: File) -> Found | None:
    def is_agent(function: Any) -> bool:
        needed, code = _needed(function), function.__code__
        is_named = re.search(r"^obs| conf| cfg", " ".join(needed), re.I)
        reads_board = {"board", "mark"} <= {*code.co_names, *code.co_consts}
        return len(needed) in (1, 2) and bool(is_named or reads_board)

    # Kaggle runs the last function of a file.
    names = [name for name, it in file.own(inspect.isfunction).items() if is_agent(it)]
    name = next((it for it in reversed(names) if file.function in (None, it)), None)
    return (
        Found("kaggle", name, None, ["connect4"], kaggle.adapt(file.names[name])) if name else None
    )


def _games(file: File, kind: type[OwnGame], method: str) -> OwnGame | None:
    """The classes that have this `method`, the file's own and the later ones first."""
    own, classes = (
        file.own(inspect.isclass),
        [it for it in file.names.values() if inspect.isclass(it)],
    )
    classes.sort(key=lambda it: it in own.values())
    games = [it for it in reversed(classes) if hasattr(it, method)]
    return kind(*games) if games else None


def _of_games(
    games: OwnGame, search: Callable[..., Any], **arguments: int
) -> tuple[list[str], Adapter]:
    """The usual games that are among `games`, and the agent."""
    agent = Adapter(search, board=games, arguments=arguments)
    return [it for it in _GAMES if games.plays(Rules(it))], agent


def _easyai(file: File) -> Found | None:
    if not (games := _games(file, EasyAi, "possible_moves")):
        return None
    if name := file.search(lambda needed: len(_but_limits(needed)) == 1):
        depths = file.depths_for(name)
        depth = max(depths.values(), default=0) or None
        return Found("easyai", name, depth, *_of_games(games, file.names[name], **depths))
    if file.function:
        return None
    from easyAI import Negamax

    depth = file.depth_in("Negamax", 0) or _DEPTH
    return Found("easyai", "Negamax", depth, *_of_games(games, lambda game: Negamax(depth)(game)))


def _aima(file: File) -> Found | None:
    def is_search(needed: list[str]) -> bool:
        return len([it for it in needed if not is_depth(it)]) == 2 and "game" in needed

    games = _games(file, Aima, "actions")
    if not games or not (name := file.search(is_search) or file.search(is_search, imported=True)):
        return None
    search, depths = file.names[name], file.depths_for(name)
    (of_state,) = (it for it in _needed(search) if it != "game" and it not in depths)

    def call(both: tuple[Any, Any]) -> Any:
        return search(game=both[0], **{of_state: both[1]}, **depths)

    return Found("aima", name, max(depths.values(), default=0) or None, *_of_games(games, call))
