"""A course's file as a player, in a process of its own."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from . import _core
from ._options import Path
from ._position import Position
from ._rules import Rules
from ._words import say

#: The seconds that a file may take to load.
_PATIENCE = 60


@dataclass(frozen=True)
class Program:
    """What `load` has found in a file. It plays wherever an agent does."""

    path: str
    #: "cs50", "galli", "kaggle", "aima" or "easyai".
    shape: str
    #: The search that is called, and the plies that it looks ahead, if they are limited.
    function: str
    depth: int | None
    #: The usual games that it plays.
    games: tuple[str, ...]
    #: The words of the command that runs it.
    command: tuple[str, ...] = field(repr=False)

    def __call__(self, position: Position) -> str:
        """Its move.

        Raises:
            ValueError: if it forfeits, with the cause.
        """
        self.check_game(position.rules)
        return move_of((self.path, self.command), position)

    def __str__(self) -> str:
        names = {"shape": self.shape, "function": self.function, "depth": self.depth or 0}
        return say("en", "load-found", file=self.path, **names)

    def check_game(self, rules: Rules) -> None:
        """Refuses a game of another kind than its own."""
        if self.games and all(Rules(it).gravity != rules.gravity for it in self.games):
            raise ValueError(
                say("en", "load-other-game", file=self.path, own=self.games[0], game=rules)
            )


def load(path: Path, *, function: str | None = None, depth: int | None = None) -> Program:
    """Makes a player of an unchanged file of a course. This is no sandbox.

    It knows the shapes of CS50's `tictactoe.py`, Keith Galli's tutorial, a Kaggle agent, an AIMA
    `Game` with its search, and an easyAI game. Printing the result says which it has found.
    `function` names the search where there are several, and `depth` replaces the file's own.

    Raises:
        ValueError: if the file cannot be run, or has none of these shapes.
    """
    file = os.fspath(path)
    os.stat(file)  # noqa: PTH116
    options = [
        f"--{name}={it}"
        for name, it in {"function": function, "depth": depth}.items()
        if it is not None
    ]
    command = (sys.executable, "-m", "inarow.run", os.path.abspath(file), *options)  # noqa: PTH100
    try:
        done = subprocess.run(
            [*command, "--describe"], input=b"", capture_output=True, timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        raise ValueError(say("en", "load-slow", file=file, seconds=_PATIENCE)) from None
    if done.returncode or not done.stdout:
        printed = done.stderr.decode(errors="replace").strip().splitlines()
        raise ValueError("\n".join([f"{file}:", *printed[-12:]]))
    found = json.loads(done.stdout.splitlines()[-1])
    return Program(
        file, found["shape"], found["function"], found["depth"], tuple(found["games"]), command
    )


def move_of(player: Any, position: Position) -> str:
    """The move of a program, by its name or its seat. The last few that were asked stay alive."""
    (action,) = _running(player, position.rules).actions(
        position.rules.fields(), [position._record]
    )
    if action < 0:
        raise ValueError(say("en", "python-game-over"))
    return position.rules.moves[action]


@lru_cache(maxsize=4)
def _running(player: Any, rules: Rules) -> _core.Program:
    return _core.Program(player, rules.fields())
