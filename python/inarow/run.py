"""Runs a course's file as a program that `run:` can name. `inarow.load` starts it.

inarow grade tictactoe --run 'python -m inarow.run' class/*/tictactoe.py
"""

import argparse
import json
import math
import os
import sys
from pathlib import Path
from typing import TextIO

from ._asker import Asker, Said, raised
from ._position import Position
from ._shapes import File, Found, NoShapeError
from ._unchanged import run_definitions
from ._words import say

__all__ = ["main"]


def main() -> None:
    """Answers the questions on standard input."""
    parser = argparse.ArgumentParser("python -m inarow.run", description=say("en", "load-help"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--function", help=say("en", "load-help-function"))
    parser.add_argument("--depth", type=int, help=say("en", "load-help-depth"))
    parser.add_argument("--describe", action="store_true", help=say("en", "load-help-describe"))
    args = parser.parse_args()
    if args.depth is not None and args.depth < 1:
        sys.exit(say("en", "load-depth", depth=args.depth))
    # What the file prints is never taken for an answer, and it cannot read a question away.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    try:
        found = File(*run_definitions(args.file), args.function, args.depth).find()
    except NoShapeError as cause:
        sys.exit(str(cause))
    except Exception as error:
        sys.exit(raised(error).traceback)
    if args.describe:
        fields = {name: getattr(found, name) for name in ("shape", "function", "depth", "games")}
        print(json.dumps(fields), file=answers, flush=True)
    else:
        _serve(found, questions, answers)


def _serve(found: Found, questions: TextIO, answers: TextIO) -> None:
    asker = None
    for question in questions:
        diagram, side = question.split()
        position = _position(diagram, side, found)
        asker = asker or Asker(found.agent, position.rules, seconds=math.inf)
        (said,) = asker.ask([position._record], None, None)
        if said.traceback:
            sys.exit(said.traceback)
        print(_line(said), file=answers, flush=True)


def _position(diagram: str, side: str, found: Found) -> Position:
    rows, env = diagram.split("/"), os.environ
    fields = {"board": diagram, "to_move": side, "size": f"{len(rows[0])}x{len(rows)}"}
    game = env.get("INAROW_GAME") or next(iter(found.games), "tictactoe")
    win = int(env["INAROW_WIN"]) if "INAROW_WIN" in env else None
    return Position(game, fields | {"win": win, "rule": env.get("INAROW_RULE")})


def _line(said: Said) -> str:
    words = ["move", *said.spot] if said.spot else []
    words += [] if said.value is None else ["value", said.value]
    if not words:
        print(say("en", "load-returned", answer=said.text), file=sys.stderr, flush=True)
    return " ".join(map(str, words)) or "move None"


if __name__ == "__main__":
    main()
