"""Trains a Snake agent with Stable-Baselines3's PPO: `python -m pentacade.train_snake`.

It stops at twelve times a random player's length, or when its time is up. Then it plays 200 new
games, plots the curve and saves the best of those games as a replay.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

from pentacade import Observation, VectorEnv

SIDE = 20
REACH = 5
GOAL = 12
FOOD, HEAD, TAIL = 2, 3, 5
# By heading (up, down, left, right): the step ahead, and the actions for left, ahead and right.
AHEAD = np.array([[0, 1], [0, -1], [-1, 0], [1, 0]])
RIGHT = AHEAD[:, ::-1] * [1, -1]
TURNS = np.array([[2, 0, 3], [3, 1, 2], [1, 2, 0], [0, 3, 1]])
_NEAR = np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1].reshape(2, -1, 1)
# By heading, where each cell near the head is in a padded board that is read as one row.
WINDOW = (_NEAR[0] * AHEAD[:, None] + _NEAR[1] * RIGHT[:, None]) @ [1, SIDE + 2 * REACH]

Floats = NDArray[np.float32]


def snakes(count: int) -> VectorEnv:
    setup = {"width": SIDE, "height": SIDE}
    return VectorEnv("snake", count, setup=setup, max_episode_steps=5000, threads=1)


def through_its_eyes(seen: Observation) -> Floats:
    """What is in the way near the head, and where the food is, both turned to face ahead."""
    board, (x, y, heading, _) = seen["board"], seen["figures"].T.astype(int)
    is_blocked = (board != 0) & (board != FOOD) & (board != TAIL)
    padded = np.pad(is_blocked, [(0, 0), (REACH, REACH), (REACH, REACH)], constant_values=True)
    head = (y + REACH) * (SIDE + 2 * REACH) + x + REACH
    near = np.take_along_axis(padded.reshape(len(board), -1), head[:, None] + WINDOW[heading], 1)
    food = (board == FOOD).reshape(len(board), -1).argmax(1)
    way = np.stack([food % SIDE - x, food // SIDE - y], 1)
    way = np.stack([(way * AHEAD[heading]).sum(1), (way * RIGHT[heading]).sum(1)], 1)
    return np.hstack([near, np.sign(way), way / SIDE]).astype(np.float32)


def steer(seen: Observation, turns: NDArray[Any]) -> NDArray[Any]:
    actions: NDArray[Any] = TURNS[seen["figures"][:, 2].astype(int), turns]
    return actions


class Training(VecEnv):  # type: ignore[misc]
    """Pentacade's vector environment as Stable-Baselines3 wants one."""

    def __init__(self, count: int) -> None:
        self.envs = snakes(count)
        self.lengths: list[float] = []
        super().__init__(count, spaces.Box(-1, 1, (WINDOW.shape[1] + 4,)), spaces.Discrete(3))

    def reset(self) -> Floats:
        self.seen, _ = self.envs.reset(seed=0)
        self.view = through_its_eyes(self.seen)
        return self.view

    def step_async(self, actions: NDArray[Any]) -> None:
        self.actions = steer(self.seen, actions)

    def step_wait(self) -> tuple[Floats, Floats, NDArray[np.bool_], list[dict[str, Any]]]:
        distance = np.abs(self.view[:, -2:]).sum(1)
        self.seen, points, is_dead, is_cut, _ = self.envs.step(self.actions)
        if (is_done := is_dead | is_cut).any():
            self.lengths += self.seen["figures"][is_done, 3].tolist()
            self.seen, _ = self.envs.reset(options={"reset_mask": is_done})
        self.view = through_its_eyes(self.seen)
        nearer = distance - np.abs(self.view[:, -2:]).sum(1)
        rewards = np.select([is_dead, points > 0], [-2, 1], nearer / 2).astype(np.float32)
        return self.view, rewards, is_done, [{}] * self.num_envs

    def close(self) -> None:
        self.envs.close()

    def get_attr(self, name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, name)] * self.num_envs

    def set_attr(self, name: str, value: Any, indices: Any = None) -> None:
        setattr(self.envs, name, value)

    def env_method(self, name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return [getattr(self.envs, name)(*args, **kwargs)]

    def env_is_wrapped(self, wrapper: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs


def mean_length(choose: Callable[[Floats], NDArray[Any]], best: Path | None = None) -> float:
    """Over 200 games on seeds that training does not start from."""
    envs = snakes(200)
    seen, _ = envs.reset(seed=1_000_000)
    lengths = np.zeros(envs.num_envs)
    while not lengths.all():
        seen, _, is_dead, is_cut, _ = envs.step(steer(seen, choose(through_its_eyes(seen))))
        for index in np.flatnonzero((is_dead | is_cut) & (lengths == 0)):
            if best and seen["figures"][index, 3] > lengths.max():
                envs.save_replay(best, int(index), "PPO")
            lengths[index] = seen["figures"][index, 3]
    return float(lengths.mean())


def plot(curve: list[tuple[float, float]], baseline: float, path: Path) -> None:
    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    axes.plot(*zip(*curve), label="PPO, while it trains")
    axes.axhline(10 * baseline, color="grey", linestyle="--", label="Ten times a random player")
    axes.set(xlabel="Minutes", ylabel="Mean length", title=f"Snake, {SIDE}×{SIDE}", ylim=0)
    axes.legend(loc="lower right")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=9, help="the most to train for")
    parser.add_argument("--out", type=Path, default=Path("snake-agent"), help="a folder")
    arguments, began = parser.parse_args(), time.monotonic()
    arguments.out.mkdir(parents=True, exist_ok=True)

    # The network is small, and on a busy machine more threads only wait for each other.
    torch.set_num_threads(1)
    dice = np.random.default_rng(0)
    baseline = mean_length(lambda view: dice.integers(3, size=len(view)))
    training = Training(256)
    model = PPO(
        "MlpPolicy",
        training,
        learning_rate=1e-3,
        n_steps=64,
        batch_size=2048,
        n_epochs=3,
        gamma=0.98,
        gae_lambda=0.9,
        ent_coef=0.003,
        policy_kwargs={"net_arch": [128, 64]},
        device="cpu",
        seed=0,
    )
    curve = [(0.0, baseline)]
    while curve[-1][0] < arguments.minutes and curve[-1][1] < GOAL * baseline:
        model.learn(200_000, reset_num_timesteps=False)
        minutes, length = (time.monotonic() - began) / 60, float(np.mean(training.lengths[-300:]))
        curve.append((minutes, length))
        print(
            f"{minutes:4.1f} min {model.num_timesteps:>11,} steps  length {length:.1f}", flush=True
        )

    replay = arguments.out / "best.replay"
    length = mean_length(lambda view: model.predict(view, deterministic=True)[0], replay)
    plot(curve, baseline, arguments.out / "curve.png")
    model.save(arguments.out / "model.zip")
    print(
        f"Mean length {length:.1f}: {length / baseline:.1f} times a random player's {baseline:.1f}"
    )
    print(f"The curve and the model are in {arguments.out}. To watch: pentacade {replay}")


if __name__ == "__main__":
    main()
