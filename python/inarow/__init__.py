"""A perfect oracle for Connect Four, tic-tac-toe and Gomoku on any board.

>>> import inarow
>>> solution = inarow.solve("connect4", "4455")
>>> solution.outcome, solution.plies
('win', 3)

`check` tests a minimax of your own, `load` takes a course's file for that, and
`tree` draws a search. `dataset` makes examples for an
agent, and `grade` and `rate` measure it. Environments and converters are in `inarow.gymnasium`,
`inarow.kaggle`, `inarow.pettingzoo` and `inarow.openspiel`, and jobs for a cluster in
`inarow.dask`.
"""

from ._adapt import Adapter
from ._batch import BatchAnalysis, BatchSolution, analyze_batch, best_moves, solve_batch
from ._certificates import Certified, prove, verify
from ._check import Check, Pruning, check
from ._classic import compare, count, evaluate, exercise, sweep, tree
from ._core import ILLEGAL, UNKNOWN, VERSION
from ._dataset import Dataset
from ._examples import dataset
from ._functions import analyze, best_move, explain, hint, puzzles, review, search, solve
from ._grade import grade, grade_evaluation
from ._labels import label
from ._lessons import Comparison, Counts, Evaluation, Exercise, Sweep, Tree
from ._match import MatchResult, match
from ._position import Position
from ._program import Program, load
from ._rate import Rating, rate
from ._reasons import Explanation, Hint, MoveReview, Puzzle, Reason, Review
from ._report_card import Forfeit, Grade, Mistake, Reading, Tally
from ._results import Analysis, MoveValue, SearchResult, Solution, Value
from ._rules import Rules
from ._solver import Solver
from ._sources import all_positions, read_positions, sample_positions, to_planes
from ._tournament import Rank, Tournament, tournament

__version__ = VERSION
__all__ = [
    "ILLEGAL",
    "UNKNOWN",
    "Adapter",
    "Analysis",
    "BatchAnalysis",
    "BatchSolution",
    "Certified",
    "Check",
    "Comparison",
    "Counts",
    "Dataset",
    "Evaluation",
    "Exercise",
    "Explanation",
    "Forfeit",
    "Grade",
    "Hint",
    "MatchResult",
    "Mistake",
    "MoveReview",
    "MoveValue",
    "Position",
    "Program",
    "Pruning",
    "Puzzle",
    "Rank",
    "Rating",
    "Reading",
    "Reason",
    "Review",
    "Rules",
    "SearchResult",
    "Solution",
    "Solver",
    "Sweep",
    "Tally",
    "Tournament",
    "Tree",
    "Value",
    "all_positions",
    "analyze",
    "analyze_batch",
    "best_move",
    "best_moves",
    "check",
    "compare",
    "count",
    "dataset",
    "evaluate",
    "exercise",
    "explain",
    "grade",
    "grade_evaluation",
    "hint",
    "label",
    "load",
    "match",
    "prove",
    "puzzles",
    "rate",
    "read_positions",
    "review",
    "sample_positions",
    "search",
    "solve",
    "solve_batch",
    "sweep",
    "to_planes",
    "tournament",
    "tree",
    "verify",
]
