"""Prints the random steps a second of one peer, for steps.py."""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

ENVS = 1024
STEPS_A_CALL = 50
SECONDS = 1.0


def speed(play: Callable[[], int]) -> float:
    """`play` gives how many steps it took. Its first call warms it up."""
    play()
    steps, began = 0, time.perf_counter()
    while (taken := time.perf_counter() - began) < SECONDS:
        steps += play()
    return steps / taken


def tetris_gymnasium(is_grouped: bool) -> float:
    from tetris_gymnasium.envs import Tetris
    from tetris_gymnasium.wrappers.grouped import GroupedActionsObservations

    env = GroupedActionsObservations(Tetris(gravity=False)) if is_grouped else Tetris()
    dice, (_, info) = np.random.default_rng(0), env.reset(seed=0)

    def play() -> int:
        nonlocal info
        legal = np.flatnonzero(info["action_mask"]) if is_grouped else range(env.action_space.n)
        _, _, has_ended, _, info = env.step(legal[dice.integers(len(legal))] if len(legal) else 0)
        if has_ended:
            _, info = env.reset()
        return 1

    return speed(play)


def jumanji(name: str) -> float:
    """At its quickest: many steps of many games are compiled as one call."""
    import jax
    from jumanji import make, wrappers

    env = wrappers.VmapAutoResetWrapper(make(name))
    plain = wrappers.AutoResetWrapper(make(name))

    def best_of(step_all: Callable[[Any, Any], Any]) -> float:
        def step(carried: Any, key: Any) -> tuple[Any, None]:
            state, seen = carried
            mask = seen.observation.action_mask
            action = jax.random.categorical(key, jax.numpy.log(mask.reshape(ENVS, -1)))
            if mask.ndim > 2:
                action = jax.numpy.stack(jax.numpy.unravel_index(action, mask.shape[1:]), 1)
            return step_all(state, action), None

        keys = jax.random.split(jax.random.PRNGKey(0), max(ENVS, STEPS_A_CALL))
        roll = jax.jit(lambda carried: jax.lax.scan(step, carried, keys[:STEPS_A_CALL])[0])
        carried = env.reset(keys[:ENVS])

        def play() -> int:
            nonlocal carried
            carried = jax.block_until_ready(roll(carried))
            return ENVS * STEPS_A_CALL

        return speed(play)

    return max(best_of(env.step), best_of(jax.vmap(plain.step)))


if __name__ == "__main__":
    which = sys.argv[1]
    print(tetris_gymnasium(which == "grouped") if which in ("keys", "grouped") else jumanji(which))
