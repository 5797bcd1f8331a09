"""Matches, opponents, environments and datasets."""

import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import inarow
import inarow.gymnasium
from inarow import Position, Rules, _examples, _shards

SMALL = Rules("connect4", size="5x4")


def leftmost(position):
    return position.legal_moves[0]


def test_a_match_repeats_with_its_seed_and_gives_elo_with_its_error():
    result = inarow.match("level2", "level1", "connect4", games=200, seed=1)
    assert result == inarow.match("level2", "level1", "connect4", games=200, seed=1, threads=1)
    assert result.wins + result.draws + result.losses == 200
    assert result.elo == pytest.approx(400 * np.log10(result.score / (1 - result.score)), abs=0.1)
    assert 0 < result.elo_error < result.elo
    assert len({it.text() for it in result.positions}) > 190


def test_a_function_plays_both_colours_batched_or_not():
    def perfect(boards):
        return inarow.analyze_batch(SMALL, boards).move_scores

    result = inarow.match(perfect, "level1", SMALL, games=20, seed=1, opening_plies=0, batched=True)
    assert result.losses == 0 < result.wins
    assert {it.winner for it in result.positions[0::2]} <= {"x", None}
    assert {it.winner for it in result.positions[1::2]} <= {"o", None}
    same = inarow.match(leftmost, leftmost, SMALL, games=20, seed=1)
    assert (same.wins, same.elo) == (same.losses, 0)


def test_a_replay_counts_once():
    def rightmost(position):
        return position.legal_moves[-1]

    def lead(games):
        result = inarow.match(leftmost, rightmost, SMALL, games=games, opening_plies=0)
        return result.distinct, result.elo, result.elo_error

    assert lead(2) == lead(40)
    assert lead(2)[0] <= 2


def test_a_rating_gains_no_certainty_from_replays():
    def rating(games):
        return inarow.rate(leftmost, "tictactoe", size="3x1", win=2, games=games, seed=1)

    assert rating(200).interval == rating(400).interval


def test_an_exception_of_an_agent_ends_the_match():
    with pytest.raises(ZeroDivisionError):
        inarow.match(lambda position: 1 / 0, "random")


def test_an_illegal_move_loses_and_is_shown():
    result = inarow.match("random", lambda position: 9, "connect4", games=2, seed=1)
    assert (result.wins, result.elo, result.illegal) == (2, None, {0: "9", 1: "9"})


def test_the_ladder_places_a_player_between_its_levels():
    rating = inarow.rate("level1.5", "connect4", games=200, seed=1)
    assert 1 < rating.interval[0] < rating.level < rating.interval[1] < 2
    assert rating.to_pandas()["opponent"].tolist() == ["random", "level1", "level2"]


def test_a_seeded_player_varies_with_the_position_and_repeats():
    def moves():
        positions = inarow.sample_positions("connect4", 60)
        return [inarow.best_move(it, algorithm="random", seed=3) for it in positions]

    assert moves() == moves()
    assert len(set(moves())) == 7


def test_best_moves_gets_stronger_between_the_levels():
    threat = np.stack([Position("connect4", "17172").play(0, 2).to_numpy()] * 2000)

    def blocks(name):
        return np.mean(inarow.best_moves("connect4", threat, algorithm=name, seed=1) == 3)

    assert blocks("random") < blocks("level1") < blocks("level1.5") < blocks("level2")


@pytest.mark.parametrize("channels_first", [False, True])
def test_planes_are_boards(channels_first):
    positions = inarow.sample_positions(SMALL, 30)
    boards = np.stack([it.to_numpy() for it in positions])
    movers = inarow.to_planes(SMALL, positions, channels_first=channels_first)
    colours = np.stack([boards == 1, boards == 2], axis=1 if channels_first else 3)
    scores = inarow.solve_batch(SMALL, boards).scores
    for planes in movers, colours:
        assert [Position(SMALL, it) for it in planes] == positions
        assert np.array_equal(inarow.solve_batch(SMALL, planes).scores, scores)
    with pytest.raises(ValueError, match="board 0: a cell is set in at most 1"):
        inarow.solve_batch(SMALL, np.ones_like(movers))


@pytest.mark.parametrize("name", ["Connect4", "TicTacToe", "Gomoku"])
def test_gymnasiums_checker_has_no_complaint(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(f"inarow/{name}-v0").unwrapped)


def test_the_vector_environment_shows_the_games_as_they_stand():
    envs = gymnasium.make_vec("inarow/Connect4-v0", num_envs=8, size="5x4", opponent="level1")
    counted = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    (_, info), rng, rewards = counted.reset(seed=1), np.random.default_rng(1), []
    for _ in range(100):
        actions = (rng.random((8, 5)) * info["action_mask"]).argmax(axis=1)
        observations, reward, ended, _, info = counted.step(actions)
        assert observations in envs.observation_space
        assert ended.tolist() == [it.is_over for it in envs.positions]
        assert np.array_equal(reward != 0, [bool(it.winner) for it in envs.positions])
        going = [it for it in envs.positions if not it.is_over]
        assert np.array_equal(observations[~ended], inarow.to_planes(SMALL, going))
        assert np.array_equal(info["action_mask"][~ended], observations[~ended, 0].sum(-1) == 0)
        rewards += reward[ended].tolist()
    assert counted.episode_count == len(rewards)
    assert 0 < rewards.count(1) < rewards.count(-1)


def test_a_reset_mask_leaves_the_other_games_as_they_are():
    envs = gymnasium.make_vec("inarow/Connect4-v0", num_envs=3, side="x", opponent="level1")
    envs.reset(seed=1)
    before, *_ = envs.step([0, 1, 2])
    after, _ = envs.reset(options={"reset_mask": np.array([False, True, False])})
    assert [it.stones for it in envs.positions] == [2, 0, 2]
    assert np.array_equal(after[::2], before[::2])
    with pytest.raises(ValueError, match="3 booleans"):
        envs.reset(options={"reset_mask": np.array([0, 1, 0])})


def test_an_illegal_action_loses():
    env = gymnasium.make("inarow/TicTacToe-v0", side="o")
    _, info = env.reset(seed=1)
    _, reward, ended, _, info = env.step(info["action_mask"].argmin())
    assert (reward, ended, info["illegal"]) == (-1, True, True)


@pytest.fixture(scope="module")
def data():
    return inarow.dataset(SMALL, 300, seed=1)


def test_a_dataset_has_the_solvers_labels_and_suits_a_value_network(data):
    labels = inarow.analyze_batch(SMALL, data.boards)
    assert data.boards.shape == (300, 4, 5)
    assert np.array_equal(data.outcomes, labels.outcomes)
    assert np.array_equal(data.policy > 0, labels.move_outcomes == labels.outcomes[:, None])
    assert np.allclose(data.policy.sum(axis=1), 1)
    assert all(np.mean(data.outcomes == it) > 0.1 for it in (1, 0, -1))


def test_in_a_critical_dataset_the_move_matters():
    data = inarow.dataset(SMALL, 100, seed=1, critical=True)
    assert (data.legal & (data.policy == 0)).any(axis=1).all()
    positions = [Position(SMALL, it) for it in data.planes()]
    assert not any(it.winning_moves("x") + it.winning_moves("o") for it in positions)


def test_a_dataset_has_no_mirror_images_and_its_split_no_shared_games(data):
    assert len({min(it.tobytes(), it[:, ::-1].tobytes()) for it in data.boards}) == 300
    train, test = data.split(0.2)
    assert (len(train) + len(test), set(train.games) & set(test.games)) == (300, set())
    assert 50 < len(test) < 70


def test_a_stopped_dataset_goes_on_and_is_saved(data, tmp_path):
    options, asked = {"seed": 1, "output": tmp_path / "data.npz", "threads": 1}, []

    def stopped(task, shards):
        for shard, results in _shards.run_here(task, shards):
            asked.append(shard.items[0])
            yield shard, results
            if len(asked) == 2:
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        _examples.dataset_with(stopped, SMALL, 300, 4, options)
    _examples.dataset_with(stopped, SMALL, 300, 4, options)
    assert asked[:4] == [0, 4, 8, 12]
    assert [it.name for it in tmp_path.iterdir()] == ["data.npz"]
    assert np.array_equal(inarow.Dataset.load(tmp_path / "data.npz").boards, data.boards)
    assert np.array_equal(np.load(tmp_path / "data.npz")["policy"], data.policy)


def test_a_small_game_gives_what_it_has():
    with pytest.warns(match="only"):
        assert 50 < len(inarow.dataset("tictactoe", 1000, critical=True)) < 765
