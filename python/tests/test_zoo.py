"""The PettingZoo environments."""

import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test

import pentacade
from pentacade import zoo

CASES = [
    *[(game, {}) for game in pentacade.GAMES],
    ("blocks", {"actions": "placements"}),
    ("snake", {"mode": "party", "seats": [0, 2, 3]}),
    ("sword", {"mode": "quest", "setup": {"heroes": 4}}),
]


# It would rather have one array than a dictionary of them.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")
@pytest.mark.parametrize(("game", "options"), CASES)
def test_pettingzoos_tests_pass(game, options):
    options = {**options, "max_episode_steps": 60}
    parallel_api_test(zoo.parallel_env(game, **options), num_cycles=100)
    parallel_seed_test(lambda: zoo.parallel_env(game, **options), num_cycles=20)
    api_test(zoo.env(game, **options), num_cycles=100)


def test_each_agent_sees_its_own_side_and_the_winner_is_paid(tmp_path):
    env = zoo.parallel_env("blocks", actions="placements")
    seen, _ = env.reset(seed=1)
    while env.agents:
        piling_up = int(seen["player_0"]["action_mask"].argmax())
        seen, rewards, _, _, infos = env.step({**env.bot_actions(), "player_0": piling_up})
        assert (seen["player_0"]["rival_board"] == seen["player_1"]["board"]).all()
    assert rewards == {"player_0": -1, "player_1": 1}
    env.save_replay(tmp_path / "duel.replay")
    assert pentacade.verify(tmp_path / "duel.replay")["players"] == list(infos.values())
