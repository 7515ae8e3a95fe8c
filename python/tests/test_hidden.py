"""No observation depends on what a player cannot see.

Each case is two runs that differ only in what is hidden. They must look the same for as long as it
stays hidden, as arrays, as `sight` and to the teacher, and their hashes must differ all along.
"""

import pytest
from gymnasium.utils.env_checker import data_equivalence

import pentacade

ROW_OF_SEVEN = "v115@bhG8MeAgH"
ROW_OF_SIX = "v115@bhF8NeAgH"
IN_THE_DARK = {"width": 40, "height": 12, "body": [[3, 5], [2, 5]], "twists": ["dark"]}
TYPED = "IOTLJSZ" * 3


def run(game, seed=0, **options):
    env = pentacade.Env(game, **options)
    return env, env.reset(seed=seed)[0]


def assert_alike(one, other, actions, is_taught=True):
    (first, seen), (second, also_seen) = one, other
    for action in actions:
        assert first._episodes.batch.digest(0) != second._episodes.batch.digest(0)
        assert data_equivalence(seen, also_seen, exact=True)
        assert first.sight() == second.sight()
        if is_taught:
            assert data_equivalence(first.bot_action(), second.bot_action(), exact=True)
        seen, also_seen = first.step(action)[0], second.step(action)[0]


@pytest.mark.parametrize("actions", ["keys", "placements"])
def test_blocks_hides_the_pieces_after_the_previews(actions):
    tails = ("S" * 9, "Z" * 9)
    runs = [
        run("blocks", seed, actions=actions, setup={"queue": TYPED + tail})
        for seed, tail in enumerate(tails)
    ]
    assert_alike(*runs, [1, 4, 8, 4, 2, 4, 5, 4])


def test_blocks_hides_a_stack_that_has_faded():
    runs = []
    for fumen in (ROW_OF_SEVEN, ROW_OF_SIX):
        env, seen = run("blocks", setup={"fumen": fumen, "stack": "invisible"})
        assert (seen["board"] == 1).any()
        runs.append((env, [env.step(0) for _ in range(15)][-1][0]))
    # The bot stands for a player who remembers.
    assert_alike(*runs, [0, 1, 2], is_taught=False)


@pytest.mark.parametrize("actions", ["keys", "placements"])
def test_cubes_hides_the_next_piece_when_there_is_no_preview(actions):
    by_first_piece = {}
    for seed in range(40):
        env, seen = run("cubes", seed, actions=actions, setup={"preview": False})
        by_first_piece.setdefault(env.sight()["piece"]["name"], []).append((env, seen))
    for first, second, *_ in by_first_piece.values():
        assert_alike(first, second, [1, 7, 3] if actions == "keys" else [0])


def test_snake_hides_the_food_to_come_and_what_is_in_the_dark():
    runs = [run("snake", seed, setup={"food": [[20, 1]]}) for seed in (1, 2)]
    assert_alike(*runs, [3, 3, 0])
    hidden = [{"food": [[30, y]], "walls": [[35, y]], "poison": [[33, y]]} for y in (2, 9)]
    runs = [run("snake", setup={**IN_THE_DARK, **keys}) for keys in hidden]
    assert_alike(*runs, [3, 3, 3], is_taught=False)


@pytest.mark.parametrize("actions", ["keys", "placements"])
def test_fruit_hides_all_but_the_next_fruit(actions):
    runs = [
        run("fruit", tier, actions=actions, setup={"queue": [1, 2, 3, 1, 2, 3, tier]})
        for tier in (4, 5)
    ]
    assert_alike(*runs, [3, 1, 3])


def test_sword_hides_where_enemies_will_come():
    runs = [run("sword", seed, ticks_per_step=1) for seed in (1, 2)]
    assert_alike(*runs, [[1, 0, 0]])
