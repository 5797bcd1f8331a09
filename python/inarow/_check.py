"""Finds the smallest position where a minimax is wrong."""

import html
import itertools
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._batch import solve_batch
from ._bugs import Trial, diagnose
from ._functions import explain
from ._options import Resources, Setup, check_names, only
from ._position import Position, wrap
from ._results import OUTCOMES
from ._rules import OfGame, Rules, rules_of
from ._words import grouped, say

#: A game with more positions than this is sampled.
_SMALL = 200_000
#: The positions of a sample for each number of empty cells, and the moves played to find them.
_LAYER, _MOVES = 100, 60_000
#: The seconds of sampling, and the solver's nodes for a sampled position.
_SECONDS, _NODES = 10, 200_000
#: The layers above the first fault in which the function is watched for a pattern.
_EVIDENCE = 3


@dataclass(frozen=True)
class Check(OfGame):
    """What `check` found. Printing it gives the board, both answers, the reason and the bug.

    It is true if neither a counterexample nor a bug turned up, so it can be asserted.
    """

    #: An unfinished position with the fewest empty cells where the function is wrong, or None.
    counterexample: Position | None
    #: What the function returned there, and the right sign: 1, 0 or -1.
    answer: Any
    expected: int | None
    #: Why that is right.
    why: str
    #: The usual bug that fits the answers, if one does: "sign", "side", "diagonal", "line",
    #: "last_cell", "depth", "board_changed" or "no_number". `hint` says it in words.
    bug: str | None
    hint: str
    #: The number of positions that were asked, and the most empty cells among them.
    positions: int
    empty_cells: int
    #: Whether no position up to there was left out.
    exhaustive: bool
    rules: Rules
    lang: str = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.counterexample is None and self.bug is None

    def __str__(self) -> str:
        board = [str(self.counterexample)] if self.counterexample else []
        return "\n".join(board + self._sentences())

    def _repr_html_(self) -> str:
        board = self.counterexample._svg(self.lang) if self.counterexample else ""
        return board + "".join(f"<p>{html.escape(it)}</p>" for it in self._sentences())

    def _sentences(self) -> list[str]:
        if self.counterexample is None or self.expected is None:
            which = "all" if self.exhaustive else "sample"
            numbers = {"count": grouped(self.lang, self.positions), "empty": self.empty_cells}
            found = say(self.lang, "python-right", which=which, **numbers)
        else:
            truth = {"outcome": OUTCOMES[self.expected], "side": self.counterexample.to_move}
            found = say(self.lang, "python-wrong", answer=repr(self.answer), **truth)
        return [it for it in (found, self.why, self.hint) if it]


def check(
    function: Callable[[Position], Any],
    game: str | Rules = "tictactoe",
    *,
    empty_cells: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
    lang: str = "en",
    **setup: Unpack[Setup],
) -> Check:
    """Finds the smallest position where `function`, a value for the side to move, has a wrong sign.

    It asks about unfinished positions, from the fewest empty cells up to `empty_cells`: about all
    of them in a game of up to 200,000, and else about a sample, for 10 `seconds` by default. A
    counterexample from a sample is then shrunk. `Adapter` gives the function its own kind of board.

    >>> result = check(lambda position: 0, "tictactoe")
    >>> result.counterexample.stones, result.expected
    (8, 1)
    """
    check_names(setup, Setup)
    if empty_cells is not None and empty_cells < 1:
        raise ValueError(f"empty_cells is out of range: {empty_cells}")
    if seconds is not None and not seconds > 0:
        raise ValueError(f"seconds is out of range: {seconds}")
    rules = rules_of(game, setup)
    everything = _core.all_positions(rules.fields(), True, _SMALL)
    exam = _Exam(function, only(setup, Resources), exhaustive=everything is not None)
    layers = _all(rules, everything) if everything else _sample(rules, seed)
    layers = itertools.takewhile(lambda it: _empty(it[0]) <= (empty_cells or math.inf), layers)
    deadline = monotonic() + (seconds or (math.inf if everything else _SECONDS))
    for layer in layers:
        if wrong := exam.first_wrong(layer, deadline):
            rng = random.Random(seed)
            for more in layer, *itertools.islice(layers, _EVIDENCE):
                list(exam.ask(rng.sample(more, min(len(more), _LAYER)), deadline + _SECONDS))
            return exam.result(wrong if everything else exam.shrink(wrong), lang)
        if monotonic() > deadline:
            break
    return exam.result(None, lang)


class _Exam:
    """Asks the function, once for each position, and keeps its answers."""

    def __init__(
        self, function: Callable[[Position], Any], resources: Resources, exhaustive: bool
    ) -> None:
        self.function, self.resources, self.exhaustive = function, resources, exhaustive
        self.nodes = None if exhaustive else _NODES
        self.trials: dict[Position, Trial] = {}

    def ask(self, positions: list[Position], deadline: float) -> Iterator[Trial]:
        if not positions:
            return
        truth = solve_batch(positions[0].rules, positions, nodes=self.nodes, **self.resources)
        for position, score, plies in zip(positions, truth.scores, truth.plies, strict=True):
            if self.trials and monotonic() > deadline:
                self.exhaustive = False
                return
            if score != _core.UNKNOWN:
                if position not in self.trials:
                    self.trials[position] = Trial.of(self.function, position, score, plies)
                yield self.trials[position]

    def first_wrong(self, positions: list[Position], deadline: float) -> Trial | None:
        return next((it for it in self.ask(positions, deadline) if it.is_wrong), None)

    def shrink(self, wrong: Trial) -> Trial:
        """Plays on for as long as one or two more moves lead to another wrong answer."""
        deadline = monotonic() + _SECONDS
        while True:
            children = _children([wrong.position])
            smaller = self.first_wrong(children, deadline)
            if not (smaller := smaller or self.first_wrong(_children(children), deadline)):
                return wrong
            wrong = smaller

    def result(self, wrong: Trial | None, lang: str) -> Check:
        trials = sorted(self.trials.values(), key=lambda it: _empty(it.position))
        if not trials:
            raise ValueError("no position with so few empty cells was found: raise empty_cells")
        (bug, hint), most = diagnose(trials, lang), _empty(trials[-1].position)
        overall = bug, hint, len(trials), most, self.exhaustive, trials[0].position.rules, lang
        if wrong is None:
            return Check(None, None, None, "", *overall)
        why = _why(wrong.position, lang, self.resources)
        return Check(wrong.position, wrong.answer, wrong.expected, why, *overall)


def _all(rules: Rules, records: list[_core.Record]) -> Iterator[list[Position]]:
    """The unfinished positions with each number of empty cells, from the fewest."""
    unfinished = (wrap(rules, it) for it in reversed(records) if not it.is_over())
    return (list(layer) for _, layer in itertools.groupby(unfinished, _empty))


def _sample(rules: Rules, seed: int) -> Iterator[list[Position]]:
    """The same for a sample. Its games are played at once, before the function's time begins."""
    games = _core.endgames(rules.fields(), seed, max(_LAYER, _MOVES // rules.cells))

    def layer(stones: int) -> list[Position]:
        longer = itertools.islice((game for game in games if game.stones() >= stones), _LAYER)
        return list(dict.fromkeys(wrap(rules, game.back_to(stones)) for game in longer))

    return map(layer, range(max(game.stones() for game in games), -1, -1))


def _children(positions: list[Position]) -> list[Position]:
    children = dict.fromkeys(it.play(move) for it in positions for move in it.legal_moves)
    return [it for it in children if not it.is_over]


def _empty(position: Position) -> int:
    return position.rules.cells - position.stones


def _why(position: Position, lang: str, resources: Resources) -> str:
    found = explain(position, line=True, lang=lang, **resources)
    plain = [it.text for it in found.reasons if it.kind != "search"]
    winner = position.play(*found.line).winner or "none"
    return " ".join(
        [*plain[:1], say(lang, "python-best-play", line=" ".join(found.line), winner=winner)]
    )
