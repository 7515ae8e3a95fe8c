"""Many episodes of one game, stepped natively on every core."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from typing_extensions import Unpack

from pentacade._episodes import (
    AGENT_NAME,
    RENDER_FPS,
    RENDER_MODES,
    Episodes,
    FilePath,
    Observation,
    Options,
    Outcome,
    State,
)

Info = dict[str, Any]


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]], EzPickle):
    """What `num_envs` of `Env` would give, with the interpreter's lock released while they play.

    The step after an episode's last begins the next, and ignores that action. Until then the
    episode can be saved. `reset(options={"reset_mask": mask})` begins the next at once.
    """

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        seat: int = 0,
        threads: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        EzPickle.__init__(self, game, num_envs, seat=seat, threads=threads, **options)
        self._episodes = Episodes(game, options, [seat], num_envs, threads)
        self.num_envs = num_envs
        self._everyone = np.ones(num_envs, bool)
        self.single_observation_space = self._episodes.observation_space()
        self.single_action_space = self._episodes.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = self._episodes.render_mode

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed if isinstance(seed, int) else None)
        outcome = self._episodes.reset(seed, (options or {}).get("reset_mask"))
        return outcome.observation, self._info(outcome)

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info]:
        outcome = self._episodes.step(actions)
        return (
            outcome.observation,
            outcome.rewards,
            outcome.terminated,
            outcome.truncated,
            self._info(outcome),
        )

    def render(self) -> tuple[Any, ...] | None:
        return tuple(self._episodes.render()) if self.render_mode else None

    def bot_actions(self) -> NDArray[np.int64]:
        """The actions that the game's own bot would take now."""
        return self._episodes.advise()

    def copy_state(self, index: int) -> State:
        """One episode as it is now."""
        return self._episodes.copy(index)

    def restore_state(self, index: int, state: State) -> Observation:
        """Makes one episode what a copy was, and gives the observations of all."""
        return self._episodes.restore(index, state).observation

    def save_replay(self, path: FilePath, index: int = 0, name: str = AGENT_NAME) -> None:
        """Writes one episode so far, with the agent under this name."""
        self._episodes.save_replay(index, path, name)

    def _info(self, outcome: Outcome) -> Info:
        return {"score": outcome.scores, "_score": self._everyone.copy()}
