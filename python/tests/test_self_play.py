import copy
import pickle

import gymnasium
import numpy as np
import pytest

import inarow.gymnasium


def leftmost(position):
    return position.legal_moves[0]


def steps(envs, count):
    seen = []
    for _ in range(count):
        observations, rewards, *_ = envs.step(envs.action_masks().argmax(axis=1))
        seen.append((observations.tolist(), rewards.tolist()))
    return seen


def test_a_function_is_the_opponent_and_a_batched_one_gets_all_boards():
    env = gymnasium.make("inarow/Connect4-v0", opponent=leftmost, side="x")
    env.reset(seed=1)
    env.step(3)
    assert env.unwrapped.position == inarow.Position("connect4", "41")
    shapes = []

    def policy(boards):
        shapes.append(boards.shape)
        return np.tile(np.arange(7.0), (len(boards), 1))

    envs = gymnasium.make_vec("inarow/Connect4-v0", 3, opponent=policy, batched=True, side="o")
    envs.reset(seed=1)
    assert (shapes, envs.positions) == ([(3, 6, 7)], [inarow.Position("connect4", "7")] * 3)


def test_an_opponent_without_a_legal_move_loses_and_that_is_said():
    env = inarow.gymnasium.Env("tictactoe", opponent=lambda position: 4, side="x")
    env.reset()
    with pytest.warns(UserWarning, match="b2 is illegal"):
        assert env.step(4)[1:3] == (1, True)
    with pytest.raises(ValueError, match="None is not"):
        inarow.gymnasium.Env(opponent=lambda position: None, side="o").reset()


@pytest.mark.parametrize("opponent", ["level1", leftmost])
@pytest.mark.parametrize("game", ["tictactoe", "connect4"])
def test_a_copy_goes_on_as_the_original_does(game, opponent):
    envs = pickle.loads(pickle.dumps(inarow.gymnasium.VectorEnv(8, game, opponent=opponent)))
    envs.reset(seed=1)
    steps(envs, 4)
    copies = copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))
    assert [steps(it, 20) for it in copies] == [steps(envs, 20)] * 2


def test_a_wrapped_environment_is_copied_whole():
    env = gymnasium.make("inarow/Gomoku-v0", opponent="level1", side="x")
    env.reset(seed=1)
    pickle.loads(pickle.dumps(env)).step(0)
    copy.deepcopy(env).step(0)
    assert env.unwrapped.position.stones == 0
