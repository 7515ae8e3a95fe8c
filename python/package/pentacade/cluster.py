"""Environments and tournaments on a Ray cluster. Every node needs this package."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import ray
from typing_extensions import Unpack

from pentacade._episodes import Observation, Options
from pentacade.tournaments import Played
from pentacade.vector import VectorEnv

Policy = Callable[[Observation], Any]


def on_cluster(play: Callable[[int], Played], numbers: range) -> Iterator[Played]:
    """A `spread` for `pentacade.tournament`. Its programs and setup must be on every node."""
    task = ray.remote(_call).options(scheduling_strategy="SPREAD")
    for result in [task.remote(play, number) for number in numbers]:
        yield ray.get(result)


def evaluate(
    game: str,
    policy: Policy,
    *,
    workers: int,
    episodes_each: int,
    seed: int = 0,
    **options: Unpack[Options],
) -> list[int]:
    """The scores that a policy gets on the seeds from `seed` on, in their order.

    Each worker has a vector environment, so `policy` is given a batch of observations.
    """
    task = ray.remote(_scores).options(scheduling_strategy="SPREAD")
    seeds = range(seed, seed + workers * episodes_each, episodes_each)
    results = [task.remote(game, policy, episodes_each, first, options) for first in seeds]
    return [score for scores in ray.get(results) for score in scores]


def _call(play: Callable[[int], Played], number: int) -> Played:
    return play(number)


def _scores(game: str, policy: Policy, count: int, seed: int, options: Options) -> list[int]:
    # Ray gives a task one core.
    envs = VectorEnv(game, count, threads=1, **options)
    observation, _ = envs.reset(seed=seed)
    scores, is_playing = np.zeros(count, np.uint64), np.ones(count, bool)
    while is_playing.any():
        observation, _, terminated, truncated, info = envs.step(policy(observation))
        scores[is_playing] = info["score"][is_playing]
        is_playing &= ~(terminated | truncated)
    return [int(score) for score in scores]
