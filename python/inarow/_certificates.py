"""Writes the strategy behind a result to a file, and checks such a file."""

import os
from dataclasses import dataclass, field

from typing_extensions import Unpack

from . import _core
from ._answers import Report, build
from ._options import Options, Path, Reader, check_names
from ._position import Board, Position
from ._request import Game, ask
from ._results import Outcome
from ._rules import Rules, Side, rules_of


class ProveOptions(Options, total=False):
    """The options of `prove`."""

    journal: Path | None


@dataclass(frozen=True, kw_only=True)
class Certified(Report):
    """What a certificate proves, for the side to move."""

    rules: Rules = field(repr=False)
    position: Position
    to_move: Side = field(repr=False)
    #: "unknown" if a limit came first.
    outcome: Outcome
    #: The stored moves and leaves; None if a limit came first.
    entries: int | None
    seconds: float
    #: The limit that ended the build early, if one did.
    stopped: str | None


def prove(
    game: Game, board: "Board | None" = None, *, save: Path, **options: Unpack[ProveOptions]
) -> Certified:
    """Writes a certificate for the outcome of a position to `save`, and checks it.

    After a limit, Ctrl-C or a kill, the same call goes on from the `journal`, which by default is
    `save` with ".part". `book=False` builds it afresh.
    """
    check_names(options, ProveOptions)
    files = {"save": save, "journal": options.get("journal")}
    names = {name: os.fspath(it) for name, it in files.items() if it is not None}
    return build(Certified, ask("prove", game, board, {**options, **names}))


def verify(file: Path, **options: Unpack[Reader]) -> Certified:
    """What the certificate in `file` proves, by a checker that shares no code with the solvers.

    A file that proves nothing raises `ValueError`, with the play on which it fails.
    """
    check_names(options, Reader)
    answer = _core.verify(file, dict(options))
    rules = rules_of(answer["game"], {name: answer[name] for name in ("size", "win", "rule")})
    position = Position(rules, answer["position"], to_move=answer["to_move"], composed=True)
    return build(Certified, answer | {"rules": rules, "position": position})
