"""How good an agent or an evaluation is, measured against the solver."""

import math
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._agents import Agent, game_of, seat
from ._answers import build
from ._classic import evaluate
from ._fields import fields_of
from ._options import Effort, Eval, Options, Reader, Reading, check_names, only, refuse_unused
from ._position import Position, wrap
from ._report_card import Grade, Tally
from ._request import engine_for
from ._rules import Rules
from ._sources import Boards, rows_of


class GradeOptions(Options, total=False):
    """The options of `grade` beyond those of a solver."""

    count: int | None
    seed: int | None
    avoid: "Boards | None"
    move_time: float | str | None


def grade(
    agent: Agent | str,
    game: str | Rules | None = None,
    positions: "Boards | None" = None,
    *,
    batched: bool = False,
    **options: Unpack[GradeOptions],
) -> Grade:
    """Asks `agent` for its move in many positions, and compares each with perfect play.

    The agent gets a `Position`, and returns a move or a policy: a number for each action, of which
    the highest legal one counts. A `batched` agent gets one array of all boards, and returns an
    answer for each. A player's name is an agent too. The game is Connect Four by default.

    Without `positions`, it is graded on a sample of `count` (300) that `seed` (0) decides. Lost
    positions are left out, as every move keeps their outcome; so are those of `avoid`, such as a
    training set, with their mirror images. Every move of every position is solved, within limits
    such as `time`. An exception forfeits its position, as does no answer within `move_time`.

    >>> result = grade(lambda position: position.legal_moves[0], "tictactoe", ["b2a2", "a1"])
    >>> result.total.best_rate, str(result.mistakes[0])
    (0.5, 'a1: a3 turns a draw into a loss; best: b2')
    """
    if positions is not None and not isinstance(agent, str):
        refuse_unused("with a function and positions of your own", seed=options.get("seed"))
    return _graded(agent, game_of(game, [agent], "connect4"), positions, options, batched=batched)


def grade_evaluation(
    evaluation: Eval,
    game: str | Rules = "connect4",
    positions: "Boards | None" = None,
    **options: Unpack[GradeOptions],
) -> Grade:
    """`grade` for an evaluation: a function that rates a position for the side to move, or a name.

    Its move is the one after which it rates the opponent lowest, with ties decided by lot. It is
    never asked about a finished game. Each tally also has `sign_rate`: how often its sign is right
    where the position is won or lost.

    >>> grade_evaluation(lambda position: 1, "tictactoe", ["b2a2", "b2a2a1"]).total.sign_rate
    0.5
    """
    name = evaluation
    rate = name if callable(name) else lambda position: evaluate(position, eval=name).score
    return _graded(rate, game, positions, options, returns="value", raises=True, seconds=math.inf)


def _graded(
    agent: Agent | str,
    game: str | Rules,
    boards: "Boards | None",
    options: GradeOptions,
    **how: Any,
) -> Grade:
    check_names(options, GradeOptions)
    rules, engine, fields = engine_for(game, only(options, Effort) | only(options, Reader))
    reading, avoid = only(options, Reading), options.get("avoid")
    if boards is None and avoid is None:
        refuse_unused("without positions of your own", **reading)

    def records(boards: Boards) -> list[_core.Record]:
        return [Position(rules, it, **reading)._record for it in rows_of(boards)]

    request = fields_of({it: options.get(it) for it in ("count", "seed", "move_time")})
    given, avoided = (
        None if boards is None else records(boards),
        [] if avoid is None else records(avoid),
    )
    player = seat(agent, rules, **how)
    found, text, page, games = _core.grade(engine, fields, request, player, given, avoided)
    for mistake, record in zip(found["mistakes"], games, strict=True):
        mistake["position"] = wrap(rules, record)
    phases = {name: _tally(it) for name, it in found["phases"].items()}
    more = {"total": _tally(found["total"]), "phases": phases, "text": text, "page": page}
    return build(Grade, found | more | {"rules": rules})


def _tally(fields: dict[str, Any]) -> Tally:
    intervals: Any = {name: tuple(it) for name, it in fields.items() if isinstance(it, list)}
    return Tally(**{name: it for name, it in (fields | intervals).items() if it is not None})
