"""Runs the tasks of a job on Dask's workers."""

import contextlib
import itertools
import pathlib
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from dataclasses import replace
from typing import Any, TypeAlias

from . import _core
from ._shards import Shard, Task

try:
    from distributed import Client, LocalCluster, as_completed, get_worker
except ImportError as error:
    raise ImportError("inarow.dask needs Dask: pip install 'inarow[dask]'") from error

Scheduler: TypeAlias = str | Client | None

#: The shards that are handed out for each thread of the cluster, so that none runs dry.
_AHEAD = 4
#: The seconds between two looks for a result, while a time limit runs.
_PAUSE = 0.002
#: A worker's table gets this part of its memory limit, as a process's gets of the machine.
_TABLE_PART, _LARGEST_TABLE = 8, 1 << 30


class Cluster:
    """The tasks that one job has on a cluster. Retries are Dask's."""

    def __init__(self, client: Client) -> None:
        self._client, self._finished = client, as_completed(loop=client.loop)
        self._books: dict[Any, Any] = {}
        #: What each unfinished task stands for.
        self.running: dict[Any, Any] = {}

    def threads(self) -> int:
        """How many tasks can run at a time, or 1 while there are no workers."""
        return max(1, sum(self._client.nthreads().values()))

    def submit(self, task: Task, items: list[Any], tag: Any) -> None:
        """Hands out a task, whose results `wait` gives with `tag`."""
        book = self._send(task.resources.get("book", True))
        future = self._client.submit(_on_worker, task, book, items, pure=False)
        self.running[future] = tag
        self._finished.add(future)

    def wait(self, seconds: float | None = None) -> tuple[Any, list[Any]]:
        """The tag and the results of the next task to finish, or a `TimeoutError`."""
        deadline = time.monotonic() + (seconds or 0)
        while seconds is not None and not self._finished.has_ready():
            if time.monotonic() >= deadline:
                raise TimeoutError
            time.sleep(_PAUSE)
        future = next(self._finished)
        return self.running.pop(future), future.result()

    def cancel(self) -> None:
        """Stops the running tasks."""
        self._client.cancel(list(self.running))
        self.running.clear()

    def run(self, task: Task, shards: Iterator[Shard]) -> Iterator[tuple[Shard, list[Any]]]:
        """The runner. It keeps the cluster fed without holding the whole job in memory."""
        while True:
            room = _AHEAD * self.threads() - len(self.running)
            for shard in itertools.islice(shards, max(0, room)):
                self.submit(task, shard.items, shard)
            if not self.running:
                return
            yield self.wait()

    def _send(self, book: Any) -> Any:
        """The content of a book's file. One that is not here is left for the workers to find."""
        if isinstance(book, bool) or not pathlib.Path(book).is_file():
            return book
        if book not in self._books:
            # Unlike scattered data, a task's result is made again when its worker dies.
            self._books[book] = self._client.submit(bytes, pathlib.Path(book).read_bytes())
        return self._books[book]


@contextlib.contextmanager
def connect(scheduler: Scheduler, workers: int | None) -> Iterator[Cluster]:
    """The given cluster or a local one. However the job ends, it leaves no task behind."""
    if workers is not None and (workers < 1 or scheduler is not None):
        raise ValueError("workers is the size of a local cluster: 1 or more, without a scheduler")
    with contextlib.ExitStack() as stack:
        if isinstance(scheduler, Client):
            cluster = Cluster(scheduler)
        else:
            address = scheduler or stack.enter_context(_local_cluster(workers))
            cluster = Cluster(stack.enter_context(Client(address, set_as_default=False)))
        stack.callback(cluster.cancel)
        yield cluster


def _local_cluster(workers: int | None) -> LocalCluster:
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )


def _on_worker(task: Task, book: Any, items: list[Any]) -> list[Any]:
    worker = get_worker()
    state = worker.state.tasks[worker.get_current_task()]

    def stop_if_cancelled() -> None:
        # Dask cannot stop a thread, and only marks its task.
        if state.state == "cancelled":
            raise CancelledError

    memory = _table(task.resources.get("memory"), worker.memory_manager.memory_limit)
    resources: Any = {"threads": 1, **task.resources, "memory": memory, "book": book}
    _core.watch(stop_if_cancelled)
    try:
        return replace(task, resources=resources)(items)
    finally:
        _core.watch(None)


def _table(asked: int | str | None, limit: int | None) -> int | str | None:
    if not limit:
        return asked
    if asked is not None and _core.parse_memory(str(asked)) >= limit:
        raise ValueError(f"memory={asked!r} is too much for a worker with {limit >> 20} MiB")
    return min(limit // _TABLE_PART, _LARGEST_TABLE) if asked is None else asked
