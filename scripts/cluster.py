#!/usr/bin/env python3
"""Measures how well `inarow.dask.solve` shares a proof, in a way that needs no real cluster.

It counts nodes, not seconds. A part begins when the last of the findings before it has ended, as
if each worker had a core and messages took no time. The end of the last is the longest chain.
"""

import argparse
import json
from typing import Any

import inarow
import inarow.dask
from inarow._cluster import Cluster


class Clock:
    """Follows what a cluster hands out and gets back."""

    def __init__(self) -> None:
        self.chain = 0
        self._starts: dict[Any, int] = {}
        submit, wait = Cluster.submit, Cluster.wait

        def timed_submit(cluster: Cluster, task: Any, items: list[Any], tag: Any) -> None:
            self._starts[tag] = self.chain
            submit(cluster, task, items, tag)

        def timed_wait(cluster: Cluster, seconds: float | None = None) -> tuple[Any, list[Any]]:
            tag, results = wait(cluster, seconds)
            nodes = json.loads(results[0][0])["nodes"]
            self.chain = max(self.chain, self._starts.pop(tag) + nodes)
            return tag, results

        Cluster.submit, Cluster.wait = timed_submit, timed_wait  # type: ignore[method-assign,assignment]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", help="of an empty board of Connect Four, such as 7x7")
    parser.add_argument("workers", nargs="+", type=int, help="the sizes of the clusters")
    args = parser.parse_args()

    options: dict[str, Any] = {"size": args.size, "weak": True, "book": False, "threads": 1}
    alone, clock = inarow.solve("connect4", **options), Clock()
    print(f"One thread takes {alone.nodes:,} nodes.\n")
    print("| Workers | Nodes | Longest chain | Speed-up |\n|--:|--:|--:|--:|")
    for workers in args.workers:
        clock.chain = 0
        shared = inarow.dask.solve("connect4", workers=workers, progress=False, **options)
        if shared.outcome != alone.outcome:
            parser.exit(1, f"{workers} workers say {shared.outcome}, one thread {alone.outcome}\n")
        nodes, chain = shared.nodes / alone.nodes, clock.chain / alone.nodes
        print(f"| {workers} | {nodes:.2f} | {chain:.2f} | {1 / chain:.1f} |", flush=True)


if __name__ == "__main__":
    main()
