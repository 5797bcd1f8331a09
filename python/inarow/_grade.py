"""How good an agent or an evaluation is, measured against the solver."""

import math
import random
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._agents import Agent, Player, ask, describe, legal_move
from ._classic import evaluate
from ._core import ILLEGAL, UNKNOWN
from ._functions import shared_solver
from ._options import Eval, Limits, Options, Reading, check_names, only
from ._position import Board, Position
from ._report_card import Grade, Mistake, Tally
from ._results import OUTCOMES
from ._rules import Rules
from ._sources import phase_of, sample_positions

#: A position, and the score of each action.
_Solved = tuple[Position, NDArray[np.int16]]


def grade(
    agent: Agent | str,
    game: str | Rules = "connect4",
    positions: "Iterable[Board] | None" = None,
    *,
    count: int = 300,
    seed: int = 0,
    batched: bool = False,
    **options: Unpack[Options],
) -> Grade:
    """Asks `agent` for its move in many positions, and compares each with perfect play.

    The agent gets a `Position`, and returns a move or a policy: a number for each action, of which
    the highest legal one counts. A `batched` agent gets one array of all boards, and returns an
    answer for each. A player's name is an agent too. Without `positions`, it is graded on
    `sample_positions(game, count, seed)`. Every move of every position is solved, so on a large
    board give a limit such as `time`.

    >>> result = grade(lambda position: position.legal_moves[0], "tictactoe", ["b2a2", "a1"])
    >>> result.total.best_rate, str(result.mistakes[0])
    (0.5, 'a1: a3 turns a draw into a loss; best: b2')
    """
    if isinstance(agent, str):
        agent, batched = Player(agent, seed, only(options, Limits)).action, False
    solved, skipped = _solve(game, positions, count, seed, options)
    return _grade(solved, ask(agent, [position for position, _ in solved], batched), skipped)


def grade_evaluation(
    evaluation: Eval,
    game: str | Rules = "connect4",
    positions: "Iterable[Board] | None" = None,
    *,
    count: int = 300,
    seed: int = 0,
    **options: Unpack[Options],
) -> Grade:
    """`grade` for an evaluation: a function that rates a position for the side to move, or a name.

    Its move is the one after which it rates the opponent lowest, with ties decided by lot. It is
    never asked about a finished game. Each tally also has `sign_rate`: how often its sign is right
    where the position is won or lost.

    >>> grade_evaluation(lambda position: 1, "tictactoe", ["b2a2", "b2a2a1"]).total.sign_rate
    0.5
    """
    name, rng = evaluation, random.Random(seed)
    rate = name if callable(name) else lambda position: evaluate(position, eval=name).score
    solved, skipped = _solve(game, positions, count, seed, options)
    result = _grade(solved, [_favourite(rate, position, rng) for position, _ in solved], skipped)
    for position, scores in solved:
        if truth := np.sign(scores.max()):
            is_right = bool(rate(position) * truth > 0)
            for tally in _tallies(result, position):
                tally.decided += 1
                tally.right_sign += is_right
    return result


def _solve(
    game: str | Rules, boards: "Iterable[Board] | None", count: int, seed: int, options: Options
) -> tuple[list[_Solved], int]:
    """The positions that can be graded, and the number of the others."""
    check_names(options, Options)
    solver, _ = shared_solver(game, options)
    boards = sample_positions(solver.rules, count, seed) if boards is None else boards
    asked = [Position(solver.rules, it, **only(options, Reading)) for it in boards]
    scores = solver.analyze_batch(asked, **only(options, Limits)).move_scores
    pairs = zip(asked, scores, strict=True)
    solved = [(it, row) for it, row in pairs if not it.is_over and UNKNOWN not in row]
    return solved, len(asked) - len(solved)


def _grade(solved: list[_Solved], answers: list[Any], skipped: int) -> Grade:
    result = Grade(skipped=skipped)
    for (position, scores), answer in zip(solved, answers, strict=True):
        mistake, legal = _judge(position, answer, scores), scores[scores != ILLEGAL]
        for tally in _tallies(result, position):
            tally.positions += 1
            tally.best += mistake is None
            tally.kept += mistake is None or mistake.after == mistake.before
            tally.random_best += float(np.mean(legal == legal.max()))
            tally.random_kept += float(np.mean(np.sign(legal) == np.sign(legal.max())))
        result.mistakes += [mistake] if mistake else []
    result.mistakes.sort(key=_harm, reverse=True)
    return result


def _tallies(result: Grade, position: Position) -> tuple[Tally, Tally]:
    return result.total, result.phases[phase_of(position.rules, position.stones)]


def _favourite(rate: Callable[[Position], float], position: Position, rng: random.Random) -> str:
    def for_opponent(move: str) -> tuple[float, float]:
        after = position.play(move)
        if after.is_over:
            # A real win outranks even a rating of infinity.
            return (-math.inf, -1) if after.winner else (0, rng.random())
        return rate(after), rng.random()

    return min(position.legal_moves, key=for_opponent)


def _judge(position: Position, answer: Any, scores: NDArray[np.int16]) -> Mistake | None:
    rules, top, move = position.rules, int(scores.max()), legal_move(position, answer)
    best = [rules.moves[action] for action in np.flatnonzero(scores == top)]
    before = OUTCOMES[np.sign(top)]
    if move is None:
        return Mistake(position, describe(position, answer), best, before, None, None)
    score = int(scores[rules.action(move)])
    if score == top:
        return None
    return Mistake(position, move, best, before, OUTCOMES[np.sign(score)], top - score)


def _harm(mistake: Mistake) -> tuple[int, int]:
    order = list(OUTCOMES.values())
    if mistake.after is None or mistake.score_lost is None:
        return len(order), 0
    return order.index(mistake.after) - order.index(mistake.before), mistake.score_lost
