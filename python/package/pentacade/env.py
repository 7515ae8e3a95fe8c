"""One game for one agent."""

import copy
from typing import Any

import gymnasium
from gymnasium.utils import EzPickle
from typing_extensions import Unpack

from pentacade._episodes import (
    AGENT_NAME,
    RENDER_FPS,
    RENDER_MODES,
    Episodes,
    FilePath,
    Observation,
    Options,
    State,
)


class Env(gymnasium.Env[Observation, Any], EzPickle):
    """The agent has one `seat`, counted from 0, and the game's bot has any others.

    `reset(seed=N)` starts the run that `--seed N` does. A pickle holds how the environment was
    made, and `copy.deepcopy` its episode too.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(self, game: str, *, seat: int = 0, **options: Unpack[Options]) -> None:
        EzPickle.__init__(self, game, seat=seat, **options)
        self._episodes = Episodes(game, options, [seat])
        self._has_begun = False
        self.observation_space = self._episodes.observation_space()
        self.action_space = self._episodes.action_space()
        self.render_mode = self._episodes.render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        outcome = self._episodes.reset(seed)
        self._has_begun = True
        return outcome.seen_by(0), self._episodes.info(outcome, 0)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        outcome = self._episodes.step(action)
        return (
            outcome.seen_by(0),
            float(outcome.rewards[0]),
            bool(outcome.terminated[0]),
            bool(outcome.truncated[0]),
            self._episodes.info(outcome, 0),
        )

    def render(self) -> Any:
        return self._episodes.render()[0]

    def bot_action(self) -> Any:
        """The action that the game's own bot would take now."""
        return self._episodes.advise()[0]

    def sight(self) -> dict[str, Any]:
        """What the agent can see, as the `state` that outside bots are sent."""
        return self._episodes.sight(0, 0)

    def copy_state(self) -> State:
        """The episode as it is now, to go back to any number of times."""
        return self._episodes.copy(0)

    def restore_state(self, state: State) -> Observation:
        """Goes back, or on, to a copy from any environment that was made alike."""
        outcome = self._episodes.restore(0, state)
        self._has_begun = True
        return outcome.seen_by(0)

    def save_replay(self, path: FilePath, name: str = AGENT_NAME) -> None:
        """Writes the episode so far, with the agent under this name."""
        self._episodes.save_replay(0, path, name)

    def __deepcopy__(self, _: dict[int, object]) -> "Env":
        twin = copy.copy(self)
        twin.spec = self.spec
        if self._has_begun:
            twin.restore_state(self.copy_state())
        return twin
