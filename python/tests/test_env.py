"""The Gymnasium environments."""

import copy
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import pentacade

PLACING = ["blocks", "cubes", "fruit"]
KINDS = [(game, "keys") for game in pentacade.GAMES] + [(game, "placements") for game in PLACING]
MODES = [(game, mode) for game in pentacade.GAMES for mode in pentacade.describe(game)["modes"]]


def make(game, **options):
    return gymnasium.make(f"pentacade/{game.title()}-v0", **options).unwrapped


def play(env, seen, steps, choose=None):
    """Gives each step's results. It plays at random unless it is told how."""
    results = []
    while len(results) < steps and not (results and (results[-1][2] or results[-1][3])):
        action = choose() if choose else env.action_space.sample(seen.get("action_mask"))
        results.append(env.step(action))
        seen = results[-1][0]
        assert seen in env.observation_space
    return results


def begin(env, seed):
    env.action_space.seed(seed)
    return env.reset(seed=seed)[0]


def assert_replays(env, path, info):
    env.save_replay(path, "Tester")
    report = pentacade.verify(path)
    (seat,) = [bot["seat"] for bot in report["bots"] if bot["name"] == "Tester"]
    assert report["players"][seat] == info
    assert report["hash"] == env._episodes.batch.digest(0)
    return report


@pytest.mark.parametrize(("game", "actions"), KINDS)
def test_gymnasiums_checker_passes(game, actions):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(game, actions=actions))


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_second_episode_of_any_mode_is_a_replay(game, mode, tmp_path):
    for actions in ["keys", "placements"] if game in PLACING else ["keys"]:
        if actions == "placements" and (game, mode) in [
            ("blocks", "classic"),
            ("cubes", "puzzles"),
        ]:
            with pytest.raises(ValueError, match="only by `keys`"):
                make(game, mode=mode, actions=actions)
            continue
        env = make(game, mode=mode, actions=actions)
        play(env, begin(env, 1), 5)
        results = play(env, begin(env, 7), 150 if actions == "keys" else 12)
        report = assert_replays(env, tmp_path / "episode.replay", results[-1][4])
        assert (report["mode"], report["seed"]) == (mode, 7)


def test_rewards_add_up_to_the_score_and_a_duel_pays_for_its_result():
    env = make("blocks", actions="placements")
    results = play(env, begin(env, 0), 200)
    assert sum(result[1] for result in results) == results[-1][4]["score"] > 0
    assert results[-1][2:] == (True, False, {"status": "lost", "score": results[-1][4]["score"]})

    env = make("snake", mode="duel", seat=1)
    results = play(env, begin(env, 0), 2000)
    assert [result[1] for result in results] == [0] * (len(results) - 1) + [-1]


def test_a_placement_fills_the_cells_that_its_number_names():
    env = make("blocks", actions="placements", setup={"queue": "ITOOOOOO"})
    seen = begin(env, 0)
    # An I has 17 places, and the T that a hold would bring has 34.
    assert (seen["action_mask"][:120].sum(), seen["action_mask"][120:].sum()) == (17, 34)
    upright_at_the_right_wall = 10 + 9
    seen = env.step(upright_at_the_right_wall)[0]
    assert np.argwhere(seen["board"] == 1).tolist() == [[0, 9], [1, 9], [2, 9], [3, 9]]
    flat_at_the_left_after_a_hold = 120 + 0
    seen = env.step(flat_at_the_left_after_a_hold)[0]
    assert seen["board"][:2, :3].tolist() == [[1, 1, 0], [1, 1, 0]]
    assert seen["pieces"][:2].tolist() == [2, 3]


def test_snakes_board_is_by_row_from_the_bottom():
    setup = {"width": 4, "height": 3, "body": [[2, 0], [1, 0], [0, 0]], "food": [[3, 2]]}
    env = make("snake", setup={**setup, "walls": [[1, 2]]})
    assert begin(env, 0)["board"].tolist() == [[5, 4, 3, 0], [0, 0, 0, 0], [0, 1, 0, 2]]
    up = 0
    assert env.step(up)[0]["figures"].tolist() == [2, 1, up, 3]


@pytest.mark.parametrize(
    ("game", "actions", "steps", "least"),
    [
        ("blocks", "keys", 150, 1000),
        ("blocks", "placements", 60, 4000),
        ("cubes", "keys", 200, 1000),
        ("cubes", "placements", 40, 2000),
        ("snake", "keys", 800, 150),
        ("fruit", "keys", 400, 20),
        ("fruit", "placements", 20, 60),
        ("sword", "keys", 900, 800),
    ],
)
def test_the_teacher_plays_well(game, actions, steps, least):
    env = make(game, actions=actions)
    results = play(env, begin(env, 3), steps, env.bot_action)
    assert (len(results), results[-1][4]["status"]) == (steps, "playing")
    assert results[-1][4]["score"] >= least


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("blocks", {"mode": "versus"}),
        ("cubes", {"mode": "versus"}),
        ("snake", {"mode": "party"}),
        ("fruit", {"mode": "versus"}),
        ("sword", {"mode": "quest", "setup": {"heroes": 2}}),
    ],
)
def test_a_copy_goes_on_as_the_original_does_with_its_rivals(game, options, tmp_path):
    env, other = make(game, **options), make(game, **options)
    seen = play(env, begin(env, 2), 6)[-1][0]
    state, twin = env.copy_state(), copy.deepcopy(env)
    actions = [env.action_space.sample() for _ in range(90)]
    expected = play(env, seen, 90, iter(actions).__next__)
    begin(other, 9)
    for restored in (env, other):
        assert data_equivalence(restored.restore_state(state), seen, exact=True)
    for restored in (env, other, twin):
        results = play(restored, seen, 90, iter(actions).__next__)
        assert data_equivalence(results, expected, exact=True)
        assert_replays(restored, tmp_path / "copy.replay", results[-1][4])
    with pytest.raises(ValueError, match="another game, setup"):
        make(game).restore_state(state)


def test_a_setup_file_and_a_pickle_make_the_same_environment(tmp_path):
    path = tmp_path / "ｓｍａｌｌ board.toml"
    path.write_bytes("\ufeffwidth = 9\r\nheight = 7\r\n".encode())
    keys = {"width": np.int64(9), "height": 7}
    envs = [make("snake", setup=setup) for setup in (keys, path, str(path))]
    for env in [*envs, pickle.loads(pickle.dumps(envs[0]))]:
        assert data_equivalence(begin(env, 4), begin(envs[0], 4), exact=True)
        assert env.observation_space["board"].shape == (7, 9)


@pytest.mark.parametrize("game", pentacade.GAMES)
def test_frames_show_the_game_as_it_goes_on(game):
    for mode in ("ansi", "rgb_array"):
        env = make(game, render_mode=mode)
        seen, before = begin(env, 0), env.render()
        play(env, seen, 30)
        assert not np.array_equal(env.render(), before)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "nope"}, "no mode `nope`"),
        ({"setup": {"width": 1}}, "width: must be from 2 to 200"),
        ({"setup": {"width": object()}}, "is not a number"),
        ({"setup": "missing.toml"}, "missing.toml"),
        ({"actions": "placements"}, "snake can be played only by `keys`"),
        ({"seat": 1}, "seat: must be from 0 to 0"),
        ({"seat": -1}, "no seat -1"),
        ({"ticks_per_step": 0}, "ticks_per_step"),
        ({"reward": "fun"}, "reward"),
    ],
)
def test_a_wrong_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        make("snake", **options)


def test_a_wrong_action_is_refused_and_changes_nothing(tmp_path):
    env = make("snake")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    begin(env, 0)
    before = env.sight()
    for action in (4, -1, 1.5, [0, 1], "up"):
        with pytest.raises(ValueError, match="action"):
            env.step(action)
    assert env.sight() == before
    with pytest.raises(OSError, match="absent"):
        (tmp_path / "absent").write_text("")
        env.save_replay(tmp_path / "absent" / "run.replay")
