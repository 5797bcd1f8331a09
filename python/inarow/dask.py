"""Jobs that outgrow a machine, on Dask: `pip install 'inarow[dask]'`.

A job runs on a local cluster on loopback, or on the `scheduler` that is given by its address or as
a `Client`. Only the caller needs the files. It keeps finished shards in a folder beside the output,
so a job that was killed goes on where it was. Ctrl-C also stops its work on the cluster. The local
cluster starts new Python processes: in a script, call these functions under
`if __name__ == "__main__":`.
"""

from typing_extensions import Unpack

from . import _core
from ._answers import build
from ._book import build_book_with
from ._cluster import Scheduler, connect
from ._dataset import Dataset
from ._examples import DatasetOptions, dataset_with
from ._fields import fields_of
from ._labels import LabelOptions, label_with
from ._options import Limits, Options, Path, Resources, Setup, check_names, only
from ._position import Board, Position, position_of
from ._progress import Progress
from ._results import Solution
from ._rules import Rules, rules_of
from ._sharing import Sharing
from ._words import language_of

__all__ = ["build_book", "dataset", "label", "solve"]


def label(
    game: str | Rules,
    source: Path,
    output: Path,
    *,
    scheduler: Scheduler = None,
    workers: int | None = None,
    **options: Unpack[LabelOptions],
) -> int:
    """`inarow.label` on a cluster, with the same options and the same file as its result.

    `workers` is the size of the local cluster, by default one for each core. `memory` and `threads`
    are those of each worker's solver: by default an eighth of the worker's memory limit, up to
    1 GB, and one thread for each of Dask's.
    """
    with connect(scheduler, workers) as cluster:
        return label_with(cluster.run, game, source, output, options)


def dataset(
    game: str | Rules,
    count: int,
    *,
    scheduler: Scheduler = None,
    workers: int | None = None,
    **options: Unpack[DatasetOptions],
) -> Dataset:
    """`inarow.dataset` on a cluster, with the same options and the same result."""
    with connect(scheduler, workers) as cluster:
        return dataset_with(cluster.run, game, count, 16, options)


def solve(
    game: str | Rules | Position,
    board: "Board | None" = None,
    *,
    weak: bool = False,
    journal: Path | None = None,
    progress: bool = True,
    scheduler: Scheduler = None,
    workers: int | None = None,
    **options: Unpack[Options],
) -> Solution:
    """`inarow.solve` for one hard position, whose proof the workers share in parts.

    A worker that dies loses only its part. With a `journal`, the file of `solve --journal`,
    the same call goes on after a limit, Ctrl-C or a kill. The limits hold for all workers together,
    from the moment that the cluster is reached. `progress=False` hides how much is left.
    """
    check_names(options, Options)
    position = position_of(game, board, options)
    resources, lang = only(options, Resources), language_of(options)
    book = resources.get("book", True)
    limits = fields_of(only(options, Limits)) | position.rules.fields()
    with connect(scheduler, workers) as cluster, Progress(progress) as shown:
        parts = _core.Parts(position._record, weak, journal, None if book is True else bool(book))
        try:
            parts.limit(_core.Engine({}, None), limits)
            ending = Sharing(cluster, parts, position, resources).run(shown, lang)
            about = {"rules": position.rules, "position": position, "to_move": position.to_move}
            return build(Solution, ending | about)
        finally:
            # A traceback that is kept, as in a notebook, would keep the journal locked.
            parts.close()


def build_book(
    game: str | Rules,
    output: Path,
    *,
    plies: int,
    deeper: int = 0,
    shard_size: int = 50,
    scheduler: Scheduler = None,
    workers: int | None = None,
    **setup: Unpack[Setup],
) -> int:
    """`inarow book build` on a cluster. Returns the number of the book's positions.

    The book has every position with up to `plies` stones, and `deeper` costly ones beyond.
    No other book lends its answers unless `book` says so.
    """
    check_names(setup, Setup)
    rules, resources = rules_of(game, setup), {"book": False} | only(setup, Resources)
    with connect(scheduler, workers) as cluster:
        return build_book_with(cluster.run, rules, output, plies, deeper, shard_size, resources)
