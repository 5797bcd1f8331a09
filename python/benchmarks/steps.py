"""Steps a second against level2 on 7x6: a PettingZoo loop, and Gymnasium's environments.

The learner plays random legal moves, and a step is its move with the reply. All use one thread, and
the time is the process's own.
"""

import argparse
import time
from collections.abc import Iterator

import gymnasium
import numpy as np
import pettingzoo

import inarow.gymnasium
import inarow.pettingzoo

RNG = np.random.default_rng(1)


def pettingzoo_loop() -> Iterator[int]:
    env = pettingzoo.make("aec", "classic/connect_four-v3")
    opponent = inarow.pettingzoo.make_agent("level2", threads=1)
    while True:
        env.reset()
        learner = RNG.choice(env.agents)
        while not any(env.terminations.values()):
            seen, is_learner = env.last()[0], env.agent_selection == learner
            env.step(
                (RNG.random(7) * seen["action_mask"]).argmax() if is_learner else opponent(seen)
            )
            yield is_learner


def single() -> Iterator[int]:
    env = gymnasium.make("inarow/Connect4-v0", threads=1)
    while True:
        (_, info), ended = env.reset(), False
        while not ended:
            _, _, ended, _, info = env.step((RNG.random(7) * info["action_mask"]).argmax())
            yield 1


def vector(count: int) -> Iterator[int]:
    envs = gymnasium.make_vec("inarow/Connect4-v0", num_envs=count, threads=1)
    (_, info), ended = envs.reset(), np.zeros(count, bool)
    while True:
        # The step after the end of a game only begins the next one.
        yield count - int(ended.sum())
        actions = (RNG.random((count, 7)) * info["action_mask"]).argmax(axis=1)
        _, _, ended, _, info = envs.step(actions)


def pace(steps: Iterator[int], seconds: float) -> float:
    next(steps)
    start, done = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        done += next(steps)
    return done / spent


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each loop")
    loops = {"PettingZoo": pettingzoo_loop(), "make": single()}
    loops |= {f"make_vec, {count} games": vector(count) for count in (16, 256)}
    paces = {name: pace(it, parser.parse_args().seconds) for name, it in loops.items()}
    for name, steps in paces.items():
        print(f"{name:20} {steps:9,.0f} steps/s {steps / paces['PettingZoo']:6.1f}x")
