"""Whole games in the real libraries, whose boards, moves and winners are compared with ours."""

import random

import kaggle_environments
import numpy as np
import pyspiel
import pytest
from kaggle_environments.envs.connectx.connectx import negamax_agent
from pettingzoo import make

import inarow
from inarow import Position, Rules, kaggle, openspiel, pettingzoo

#: Limits by nodes give the same games on any machine.
QUICK = {"nodes": 10_000, "threads": 1, "seed": 1}
RETURNS = {"x": [1, -1], "o": [-1, 1], None: [0, 0]}


def short_name(state):
    return state.get_game().get_type().short_name


def someone(seed):
    """Plays at random, and so checks that the library and we agree on the legal moves."""
    rng = random.Random(seed)
    return lambda position: rng.choice(position.legal_moves)


@pytest.mark.parametrize(("rows", "columns", "win"), [(6, 7, 4), (4, 5, 3), (7, 11, 5)])
@pytest.mark.parametrize("seat", [0, 1])
def test_kaggle_connectx(rows, columns, win, seat):
    env = kaggle_environments.make("connectx", {"rows": rows, "columns": columns, "inarow": win})
    rules, chance = Rules("connect4", size=(columns, rows), win=win), someone(seat)
    agents = [lambda seen, setup: rules.action(chance(kaggle.to_position(seen, setup)))] * 2
    agents[seat] = kaggle.make_agent(**QUICK)
    steps = env.run(agents)

    position = Position(rules)
    for turn, step in enumerate(steps[1:]):
        observation, configuration = kaggle.to_observation(position)
        assert observation.mark == step[turn % 2].observation.mark
        position = position.play(step[turn % 2].action)
        assert kaggle.to_position(step[0].observation, env.configuration) == position
    assert kaggle.to_position({"board": observation.board}, configuration).rules == rules
    assert [it.reward for it in steps[-1]] == RETURNS[position.winner] == RETURNS["xo"[seat]]


def test_the_ready_kaggle_agent_wins_a_won_game():
    env = kaggle_environments.make("connectx", {"rows": 4, "columns": 4, "inarow": 3})
    assert [it.reward for it in env.run([kaggle.agent, "negamax"])[-1]] == [1, -1]


def test_every_agent_that_kaggle_runs_can_be_adapted(tmp_path):
    file = tmp_path / "submission.py"
    file.write_text("def act(observation):\n    return observation.board[::-1].index(1) - 6\n")
    for agent in lambda observation: 0, lambda *both: len(both) - 2, file, str(file), "negamax":
        assert inarow.grade(kaggle.adapt(agent), positions=["121212"]).total.best == 1


def test_the_kaggle_agent_keeps_to_its_timeout(monkeypatch):
    times = []
    monkeypatch.setattr(inarow._agents, "best_move", lambda *_, time, **__: times.append(time) or 0)
    for timeout in 0.1, 60:
        kaggle.agent({"board": [0] * 42}, {"actTimeout": timeout})
    assert times[0] < 0.1 < times[1] <= 1


def test_kaggles_fields_are_heeded_or_refused():
    observation, configuration = kaggle.to_observation(Position("connect4", "121212"))
    assert kaggle.agent(observation, configuration) == 0
    assert kaggle.agent(observation | {"mark": 2}, configuration) == 1
    for other in {"win": 5}, {"size": "6x7"}, {"game": "gomoku"}, {"rule": "renju"}:
        with pytest.raises(ValueError):
            kaggle.to_position(observation, configuration | other)


def test_two_seeded_agents_play_different_games_and_repeat_the_series():
    def series():
        agents = [kaggle.adapt(kaggle.make_agent("level1", seed=seed)) for seed in (1, 2)]
        result = inarow.match(*agents, games=10, seed=1, opening_plies=0)
        return [it.text() for it in result.positions]

    assert series() == series()
    assert len(set(series())) == 10


@pytest.mark.parametrize(
    ("name", "game"), [("connect_four-v3", "connect4"), ("tictactoe-v3", "tictactoe")]
)
@pytest.mark.parametrize("seat", [0, 1])
def test_pettingzoo(name, game, seat):
    env, position, chance = make("aec", f"classic/{name}"), Position(game), someone(seat)
    env.reset()
    ours = pettingzoo.make_agent(**QUICK)
    while not position.is_over:
        observation, _, terminated, _, _ = env.last()
        assert not terminated
        np.testing.assert_equal(pettingzoo.to_observation(position), observation)
        assert all(pettingzoo.to_position(env.observe(it)) == position for it in env.agents)
        move = (pettingzoo.adapt(ours) if position.stones % 2 == seat else chance)(position)
        env.step(pettingzoo.to_action(position.rules, move))
        position = position.play(move)

    assert pettingzoo.to_position(env.observe(env.agents[1]), first_player=False) == position
    assert all(env.terminations.values())
    assert [env.rewards[it] for it in env.possible_agents] == RETURNS[position.winner]
    assert position.winner in ("xo"[seat], None if game == "tictactoe" else "xo"[seat])


def test_pettingzoo_numbers_tictactoe_by_columns():
    assert pettingzoo.agent(pettingzoo.to_observation(Position("tictactoe", ".x./.o./oxx"))) == 6


@pytest.mark.parametrize(
    "name",
    [
        "connect_four",
        "connect_four(rows=4,columns=5,x_in_row=3)",
        "mnk(m=6,n=4,k=4)",
        "mnk",
        "gomoku(size=7,connect=4)",
        "tic_tac_toe",
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_openspiel(name, seat):
    state = pyspiel.load_game(name).new_initial_state()
    position = Position(openspiel.to_rules(state.get_game()))
    ours, chance = openspiel.make_agent(**QUICK), someone(seat)
    while not state.is_terminal():
        assert state.legal_actions() == [position.rules.action(it) for it in position.legal_moves]
        move = ours(state) if state.current_player() == seat else chance(position)
        state.apply_action(position.rules.action(move))
        position = position.play(move)
        assert openspiel.to_position(state) == position
        assert "gomoku" in name or Position(position.rules, str(state)) == position

    assert str(openspiel.to_state(position, state.get_game())) == str(state)
    assert "gomoku" in name or name.startswith(short_name(openspiel.to_state(position)))
    assert state.returns() == RETURNS[position.winner]
    assert state.returns()[seat] >= (0 if name == "tic_tac_toe" else 1)


def test_the_bot_plays_under_openspiels_own_referee():
    state = pyspiel.load_game("mnk(m=4,n=3,k=3)").new_initial_state()
    assert pyspiel.evaluate_bots(state, [openspiel.make_bot(), openspiel.make_bot()], 0) == [1, -1]


def test_agents_of_each_library_can_be_graded():
    assert inarow.grade(kaggle.adapt(negamax_agent), positions=["121212"]).total.best == 1
    for library in pettingzoo, openspiel:
        agent = library.adapt(library.make_agent(**QUICK))
        assert inarow.grade(agent, "tictactoe", count=9).total.best == 9
