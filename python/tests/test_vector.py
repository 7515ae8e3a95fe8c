"""The native vector environments."""

import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import pentacade


@pytest.mark.parametrize(
    ("game", "options"),
    [(game.title(), {}) for game in pentacade.GAMES] + [("Blocks", {"actions": "placements"})],
)
def test_it_gives_what_gymnasiums_own_does(game, options):
    name, options = f"pentacade/{game}-v0", {**options, "max_episode_steps": 25}
    native = gymnasium.make_vec(name, 5, threads=2, **options)
    plain = gymnasium.make_vec(name, 5, vectorization_mode="sync", **options)
    assert isinstance(native, pentacade.VectorEnv)
    assert native.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    assert native.observation_space == plain.observation_space
    native.action_space.seed(0)
    assert data_equivalence(native.reset(seed=3)[0], plain.reset(seed=3)[0], exact=True)
    ends = 0
    for _ in range(60):
        actions = native.action_space.sample()
        (seen, *ours, info), (expected, *theirs, _) = native.step(actions), plain.step(actions)
        assert seen in native.observation_space
        assert data_equivalence(seen, expected, exact=True)
        assert np.array_equal(ours, theirs)
        assert info["_score"].all()
        ends += np.count_nonzero(ours[1] | ours[2])
    assert ends >= 10


def test_an_episode_can_be_saved_as_it_ends_and_restarted_by_a_mask(tmp_path):
    envs = pentacade.VectorEnv("snake", 3, setup={"width": 8, "height": 6})
    envs.reset(seed=[5, None, 7])
    up, has_ended = np.zeros(3, int), np.zeros(3, bool)
    while not has_ended.all():
        last, _, has_ended, _, _ = envs.step(up)
    kept = last["board"].copy()
    envs.save_replay(tmp_path / "last.replay", 2)
    report = pentacade.verify(tmp_path / "last.replay")
    assert (report["seed"], report["status"]) == (7, "lost")

    seen, _ = envs.reset(options={"reset_mask": np.array([True, False, False])})
    assert [np.array_equal(*pair) for pair in zip(seen["board"], kept)] == [False, True, True]
    assert np.array_equal(last["board"], kept)
    with pytest.raises(IndexError):
        envs.save_replay(tmp_path / "none.replay", 3)


def test_other_threads_run_while_it_steps():
    envs = pentacade.VectorEnv("sword", 16, ticks_per_step=100)
    envs.reset(seed=0)
    batch, actions = envs._episodes.batch, np.zeros(16, np.int64)
    may_run, has_run = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: (may_run.wait(), has_run.set()))
    interval = sys.getswitchinterval()
    # Then the other thread gets the lock only if the step gives it up.
    sys.setswitchinterval(1000)
    try:
        other.start()
        may_run.set()
        ran = [(batch.step(actions), has_run.is_set())[1] for _ in range(10)]
    finally:
        sys.setswitchinterval(interval)
        other.join()
    assert ran[-1]
