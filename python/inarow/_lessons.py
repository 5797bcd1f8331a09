"""What the textbook searches answer. The fields are those of the command line's JSON."""

from dataclasses import dataclass, field
from typing import Any

from ._position import Position
from ._results import Bounds, Outcome
from ._tables import Table


@dataclass(frozen=True, kw_only=True)
class _Printed(Table):
    #: The command's text, which printing gives.
    text: str = field(repr=False)
    #: A tree of numbers has no size, length or rule.
    game: str = field(repr=False)
    size: str | None = field(default=None, repr=False)
    win: int | None = field(default=None, repr=False)
    rule: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.text.rstrip()


@dataclass(frozen=True, kw_only=True)
class Tree(_Printed, Bounds):
    """A search with the positions that it visited. It prints as text, and draws itself in Jupyter.

    Values are for the player at the root, or in a tree of numbers for MAX. The table has a row for
    each node.
    """

    #: None for a tree of numbers.
    position: Position | None
    algorithm: str
    to_move: str
    outcome: Outcome
    plies: int | None
    best: str | None
    #: The value at the root, which is no proof unless `outcome` says so.
    score: float
    line: list[str]
    depth: int
    #: The counts of the whole search, of whose nodes `omitted` are not in `tree`.
    nodes: int
    leaves: int
    omitted: int
    seconds: float
    stopped: str | None
    #: Its nodes and its steps, in their order.
    tree: list[dict[str, Any]] = field(repr=False)
    steps: list[dict[str, Any]] = field(repr=False)
    #: The picture, and the same for Graphviz.
    svg: str = field(repr=False)
    dot: str = field(repr=False)
    #: What an evaluation's numbers are multiplied by: they are shown as they are.
    factor: int = field(default=1, repr=False)

    def records(self) -> list[dict[str, Any]]:
        """A row for each node, with its values as text."""
        values = "alpha", "beta", "value"
        return [node | {it: node[it] and node[it]["text"] for it in values} for node in self.tree]

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """A task on paper. It draws its worksheet in Jupyter."""

    #: The diagram or the tree, and the seed that drew it if it is random.
    position: str
    seed: int | None
    #: What belongs in each blank: `alpha-N`, `beta-N`, `value-N` and `cut-N`.
    answers: dict[str, str] = field(repr=False)
    #: A page of A4 each, as SVG.
    worksheet: str = field(repr=False)
    solution: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.worksheet


@dataclass(frozen=True, kw_only=True)
class Comparison(_Printed):
    """What each algorithm found, and what that cost."""

    #: Each has `algorithm`, `best`, `value`, `outcome`, `depth`, `nodes`, `leaves` and more.
    algorithms: list[dict[str, Any]]

    def records(self) -> list[dict[str, Any]]:
        """A row for each algorithm, with its value as text."""
        return [it | {"value": it["value"] and it["value"]["text"]} for it in self.algorithms]


@dataclass(frozen=True, kw_only=True)
class Sweep(_Printed):
    """Each algorithm at each depth. It draws a chart in Jupyter."""

    positions: int
    #: False if a limit came first; `stops` then says where each algorithm stopped, and why.
    finished: bool
    stops: list[dict[str, Any]]
    #: Each has `algorithm`, `depth` and `nodes`; and `perfect`, `keeps` and `gain`, each with its
    #: `percent` and `error`.
    rows: list[dict[str, Any]]
    svg: str = field(repr=False)

    def records(self) -> list[dict[str, Any]]:
        """The rows, with a column for each share and one for its error."""
        records = [dict(row) for row in self.rows]
        for record in records:
            for name in "perfect", "keeps", "gain":
                if share := record.pop(name, None):
                    record |= {name: share["percent"], f"{name}_error": share["error"]}
        return records

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True, kw_only=True)
class Evaluation(_Printed):
    """An estimate for the side to move, and its parts."""

    position: Position
    eval: str
    score: int
    #: Each has `name`, `side`, `score`, and the cells and windows as `findings`.
    terms: list[dict[str, Any]]

    def records(self) -> list[dict[str, Any]]:
        """A row for each term."""
        return self.terms

    def __str__(self) -> str:
        return f"{self.position}\n\n{self.text}"


@dataclass(frozen=True, kw_only=True)
class Counts(_Printed):
    """The games and the positions that can follow a position."""

    games: int
    first_wins: int
    second_wins: int
    draws: int
    positions: int
    up_to_symmetry: int
    #: The same for the positions after each number of moves, and the games that end there.
    by_ply: list[dict[str, int]] = field(repr=False)
    #: The limit that was reached, if any.
    stopped: str | None

    def records(self) -> list[dict[str, Any]]:
        """A row for each ply."""
        return [{"ply": ply} | it for ply, it in enumerate(self.by_ply)]
