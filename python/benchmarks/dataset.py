"""The time that `dataset` takes on 7x6, and from that the time for 50,000 positions."""

import argparse
import time

import inarow

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    wall, cpu = time.perf_counter(), time.process_time()
    inarow.dataset("connect4", arguments.count, threads=arguments.threads, progress=False)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    minutes = 50_000 / arguments.count / 60
    print(f"{arguments.count:,} positions: {wall:.0f} s, {cpu:.0f} s of CPU")
    print(f"50,000 at that pace: {wall * minutes:.1f} min, {cpu * minutes:.1f} min of CPU")
