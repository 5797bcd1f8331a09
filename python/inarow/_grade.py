"""How good an agent or an evaluation is, measured against the solver."""

import itertools
import math
import random
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._agents import Agent, ask, describe, heeded, legal_move
from ._batch import analyze_batch, best_moves
from ._classic import evaluate
from ._core import ILLEGAL, UNKNOWN
from ._options import Effort, Eval, Options, Reading, check_names, only, refuse_unused
from ._position import Position
from ._report_card import Grade, Mistake, Tally
from ._results import OUTCOMES
from ._rules import Rules, rules_of
from ._sources import Boards, phase_of, rows_of, samples
from ._words import language_of

#: A position, and the score of each action.
_Solved = tuple[Position, NDArray[np.int16]]
#: The size of a sample.
_COUNT = 300


class GradeOptions(Options, total=False):
    """The options of `grade` beyond those of a solver."""

    count: int | None
    seed: int | None
    avoid: "Boards | None"


def grade(
    agent: Agent | str,
    game: str | Rules = "connect4",
    positions: "Boards | None" = None,
    *,
    batched: bool = False,
    **options: Unpack[GradeOptions],
) -> Grade:
    """Asks `agent` for its move in many positions, and compares each with perfect play.

    The agent gets a `Position`, and returns a move or a policy: a number for each action, of which
    the highest legal one counts. A `batched` agent gets one array of all boards, and returns an
    answer for each. A player's name is an agent too. Without `positions`, it is graded on a sample
    of `count` (300) that `seed` (0) decides. Lost positions are left out, as every move keeps their
    outcome; so are those of `avoid`, such as a training set, with their mirror images. Every move
    of every position is solved, so on a large board give a limit such as `time`.

    >>> result = grade(lambda position: position.legal_moves[0], "tictactoe", ["b2a2", "a1"])
    >>> result.total.best_rate, str(result.mistakes[0])
    (0.5, 'a1: a3 turns a draw into a loss; best: b2')
    """
    exam = _Exam(game, options)
    if isinstance(agent, str):
        refuse_unused("with a named player", batched=batched)
        effort, seed = heeded(only(options, Effort), agent), options.get("seed") or 0
        asked = exam.solve(positions)
        return exam.judge(list(best_moves(game, asked, algorithm=agent, seed=seed, **effort)))
    if positions is not None:
        refuse_unused("with a function and positions of your own", seed=options.get("seed"))
    return exam.judge(ask(agent, exam.solve(positions), batched))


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
    name, rng = evaluation, random.Random(options.get("seed") or 0)
    rate = name if callable(name) else lambda position: evaluate(position, eval=name).score
    exam = _Exam(game, options)
    result = exam.judge([_favourite(rate, position, rng) for position in exam.solve(positions)])
    for position, scores in exam.open + exam.lost:
        if truth := np.sign(scores.max()):
            is_right = bool(rate(position) * truth > 0)
            for tally in _tallies(result, position):
                tally.decided += 1
                tally.right_sign += is_right
    return result


class _Exam:
    """The positions that an agent is asked about."""

    def __init__(self, game: str | Rules, options: GradeOptions) -> None:
        check_names(options, GradeOptions)
        self.options, self.rules = options, rules_of(game, options)
        self.result = Grade(self.rules, language_of(options))
        self.open: list[_Solved] = []
        self.lost: list[_Solved] = []
        avoid = options.get("avoid")
        self.avoid = set() if avoid is None else {it._record.key() for it in self._read(avoid)}

    def solve(self, boards: "Boards | None") -> list[Position]:
        """The open ones of `boards`, or of a sample, where another replaces each left out."""
        if boards is not None:
            refuse_unused("with positions of your own", count=self.options.get("count"))
            self._add(list(self._read(boards)))
        else:
            if self.options.get("avoid") is None:
                refuse_unused("without positions of your own", **only(self.options, Reading))
            count, seed = self.options.get("count"), self.options.get("seed") or 0
            for wanted, found in samples(self.rules, _COUNT if count is None else count, seed):
                while more := list(itertools.islice(found, wanted)):
                    wanted -= self._add(more)
        return [position for position, _ in self.open]

    def judge(self, answers: list[Any]) -> Grade:
        """The grade for an answer in each open position."""
        for (position, scores), answer in zip(self.open, answers, strict=True):
            mistake = _judge(position, answer, scores, self.result.lang)
            legal = scores[scores != ILLEGAL]
            for tally in _tallies(self.result, position):
                tally.positions += 1
                tally.best += mistake is None
                tally.kept += mistake is None or mistake.after == mistake.before
                tally.random_best += float(np.mean(legal == legal.max()))
                tally.random_kept += float(np.mean(np.sign(legal) == np.sign(legal.max())))
            self.result.mistakes += [mistake] if mistake else []
        self.result.mistakes.sort(key=_harm, reverse=True)
        self.result.lost = len(self.lost)
        return self.result

    def _read(self, boards: Boards) -> Iterable[Position]:
        return (Position(self.rules, it, **only(self.options, Reading)) for it in rows_of(boards))

    def _add(self, positions: list[Position]) -> int:
        """Solves them, and gives the number of those that are neither avoided nor lost."""
        asked, lost = [it for it in positions if it._record.key() not in self.avoid], len(self.lost)
        self.result.avoided += len(positions) - len(asked)
        table = analyze_batch(self.rules, asked, **only(self.options, Effort)).move_scores
        for position, scores in zip(asked, table, strict=True):
            if position.is_over or UNKNOWN in scores:
                self.result.skipped += 1
            else:
                (self.lost if scores.max() < 0 else self.open).append((position, scores))
        return len(asked) - (len(self.lost) - lost)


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


def _judge(position: Position, answer: Any, scores: NDArray[np.int16], lang: str) -> Mistake | None:
    rules, top, move = position.rules, int(scores.max()), legal_move(position, answer)
    best = [rules.moves[action] for action in np.flatnonzero(scores == top)]
    before = OUTCOMES[np.sign(top)]
    if move is None:
        return Mistake(position, describe(position, answer), best, before, None, None, lang)
    score = int(scores[rules.action(move)])
    if score == top:
        return None
    return Mistake(position, move, best, before, OUTCOMES[np.sign(score)], top - score, lang)


def _harm(mistake: Mistake) -> tuple[int, int]:
    order = list(OUTCOMES.values())
    if mistake.after is None or mistake.score_lost is None:
        return len(order), 0
    return order.index(mistake.after) - order.index(mistake.before), mistake.score_lost
