"""What the single, vector and PettingZoo environments share."""

import json
import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from pentacade import _native, _pictures

FilePath = str | os.PathLike[str]
Setup = Mapping[str, Any] | FilePath
Observation = dict[str, NDArray[Any]]
State = _native.Saved
"""An episode as it was at some step, with all that is hidden in it."""

RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 15
AGENT_NAME = "Python agent"
_TERMINATED, _TRUNCATED = 1, 2
_SEEDS = 2**64


class Options(TypedDict, total=False):
    """What every kind of environment takes."""

    mode: str | None
    """One of the game's modes."""
    setup: Setup | None
    """Setup keys that override the mode's, or the path of a TOML file of them."""
    actions: Literal["keys", "placements"]
    """What an action stands for."""
    ticks_per_step: int | None
    """The fewest ticks of the game in a step."""
    reward: Literal["score", "result"] | None
    """The points of each step, or 1 for a win and -1 for a loss."""
    max_episode_steps: int | None
    """The step at which an episode is truncated."""
    render_mode: Literal["ansi", "rgb_array"] | None
    """What `render` gives."""


def native_setup(setup: Setup | None) -> str | Path | None:
    """Keys as JSON, or a path."""
    if isinstance(setup, Mapping):
        return json.dumps(dict(setup), default=_plain, allow_nan=False)
    return None if setup is None else Path(setup)


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise ValueError(f"setup: {value!r} is not a number, a string, a list or a dictionary")


@dataclass(slots=True)
class Outcome:
    """Each array has a row for each agent of each episode, but the last two: one for each episode."""

    observation: Observation
    rewards: NDArray[np.float32]
    scores: NDArray[np.uint64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]

    def seen_by(self, row: int) -> Observation:
        return {name: array[row] for name, array in self.observation.items()}


class Episodes:
    """A native batch, with its flat arrays cut into an observation's."""

    def __init__(
        self,
        game: str,
        options: Options,
        seats: Sequence[int] | None,
        count: int | None = None,
        threads: int | None = None,
    ) -> None:
        """With a `count`, an episode that has ended is followed by the next."""
        if unknown := options.keys() - Options.__optional_keys__:
            known = ", ".join(sorted(Options.__optional_keys__))
            raise TypeError(f"there is no option `{min(unknown)}`; the options are {known}")
        self.render_mode = options.get("render_mode")
        if self.render_mode not in [None, *RENDER_MODES]:
            raise ValueError(f"render_mode: `{self.render_mode}` is not `ansi` or `rgb_array`")
        self.count = 1 if count is None else count
        settings = {
            **dict.fromkeys(Options.__optional_keys__),
            "actions": "keys",
            **options,
            "setup": native_setup(options.get("setup")),
            "seats": seats,
            "autoreset": count is not None,
            "num_envs": self.count,
            "threads": threads,
        }
        self.game = game.lower()
        self.batch = _native.Batch(game, settings)
        self.seats = self.batch.seats()
        self._fields = self.batch.fields()
        self._choices = self.batch.choices()
        self._rows = self.count * len(self.seats)
        self._is_seeded = False
        # Each step cuts its arrays anew, so where to cut is worked out once.
        self._cuts, ends = [], [0, 0]
        for name, kind, _, shape in self._fields:
            start = ends[kind == "floats"]
            end = ends[kind == "floats"] = start + math.prod(shape)
            self._cuts.append((name, kind, slice(start, end), (self._rows, *shape)))

    def observation_space(self) -> spaces.Space[Any]:
        arrays: dict[str, spaces.Space[Any]] = {}
        for name, kind, most, shape in self._fields:
            if kind == "mask":
                arrays[name] = spaces.MultiBinary(shape[0])
            elif kind == "bytes":
                arrays[name] = spaces.Box(0, most, shape, np.uint8)
            else:
                arrays[name] = spaces.Box(-_native.MOST_FLOAT, _native.MOST_FLOAT, shape)
        return spaces.Dict(arrays)

    def action_space(self) -> spaces.Space[Any]:
        if len(self._choices) == 1:
            return spaces.Discrete(self._choices[0])
        return spaces.MultiDiscrete(self._choices)

    def reset(
        self, seeds: int | Sequence[int | None] | None, wanted: ArrayLike | None = None
    ) -> Outcome:
        """One seed is the first episode's, and the others count on from it."""
        if seeds is None:
            seeds = [None] * self.count
        elif not isinstance(seeds, Sequence):
            seeds = range(int(seeds), int(seeds) + self.count)
        mask = [True] * self.count if wanted is None else np.asarray(wanted, bool).tolist()
        if not len(seeds) == len(mask) == self.count:
            raise ValueError(f"there are {self.count} episodes, and a seed or a mask needs as many")
        if any(seed is not None and not 0 <= seed < _SEEDS for seed in seeds):
            raise ValueError(f"seed: must be from 0 to {_SEEDS - 1}")
        if not self._is_seeded:
            fresh = np.random.default_rng().integers(_SEEDS, size=self.count, dtype=np.uint64)
            seeds = [new if seed is None else seed for seed, new in zip(seeds, fresh.tolist())]
            mask, self._is_seeded = [True] * self.count, True
        return self._cut(*self.batch.reset(list(zip(mask, seeds))))

    def look(self) -> Outcome:
        self._check_reset()
        return self.reset(None, [False] * self.count)

    def step(self, actions: ArrayLike) -> Outcome:
        self._check_reset()
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.size != self._rows * len(self._choices):
            numbers = self._rows * len(self._choices)
            raise ValueError(f"actions: expected {numbers} whole numbers, found {actions!r}")
        if len(self._choices) > 1:
            parts = given.reshape(self._rows, -1)
            if ((parts < 0) | (parts >= self._choices)).any():
                raise ValueError(f"actions: the parts of one must be below {self._choices}")
            given = np.asarray(np.ravel_multi_index(tuple(parts.T), self._choices))
        return self._cut(*self.batch.step(given.astype(np.int64, copy=False).reshape(-1)))

    def advise(self) -> NDArray[np.int64]:
        self._check_reset()
        actions = self.batch.advise()
        if len(self._choices) == 1:
            return actions
        return np.stack(np.unravel_index(actions, self._choices), axis=1).astype(np.int64)

    def copy(self, index: int) -> State:
        self._check_reset()
        return self.batch.save(index)

    def restore(self, index: int, state: State) -> Outcome:
        if not self._is_seeded:
            self.reset(None)
        self.batch.restore(index, state)
        return self.look()

    def save_replay(self, index: int, path: FilePath, name: str) -> None:
        self._check_reset()
        self.batch.save_replay(index, path, name)

    def sight(self, index: int, agent: int) -> dict[str, Any]:
        self._check_reset()
        state: dict[str, Any] = json.loads(self.batch.sight(index, agent))
        return state

    def info(self, outcome: Outcome, agent: int) -> dict[str, Any]:
        """For a batch of one."""
        if outcome.terminated[0] or outcome.truncated[0]:
            standing: dict[str, Any] = json.loads(self.batch.standing(0, agent))
            return standing
        return {"status": "playing", "score": int(outcome.scores[agent])}

    def render(self) -> list[Any]:
        """A frame of each episode, from its first agent's seat."""
        if self.render_mode == "rgb_array":
            outcome, rows = self.look(), range(0, self._rows, len(self.seats))
            return [_pictures.draw(self.game, outcome.seen_by(row)) for row in rows]
        is_text = self.render_mode == "ansi"
        return [self.batch.text(index) if is_text else None for index in range(self.count)]

    def _check_reset(self) -> None:
        if not self._is_seeded:
            raise ResetNeeded("call `reset` first")

    def _cut(
        self,
        whole_bytes: NDArray[np.uint8],
        whole_floats: NDArray[np.float32],
        rewards: NDArray[np.float32],
        scores: NDArray[np.uint64],
        endings: NDArray[np.uint8],
    ) -> Outcome:
        runs = whole_bytes.reshape(self._rows, -1), whole_floats.reshape(self._rows, -1)
        observation = {}
        for name, kind, columns, shape in self._cuts:
            array: NDArray[Any] = runs[kind == "floats"][:, columns].reshape(shape)
            observation[name] = array.view(np.int8) if kind == "mask" else array
        return Outcome(observation, rewards, scores, endings == _TERMINATED, endings == _TRUNCATED)
