"""PettingZoo environments, for the modes with several players."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Space
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec
from typing_extensions import Unpack

from pentacade import _native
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

Infos = dict[str, dict[str, Any]]


class Parallel(ParallelEnv[str, Observation, Any], EzPickle):  # type: ignore[misc]
    """An agent `player_N` in each of `seats`, or in all, and the game's bot in any others.

    Without a mode it is the game's first with rivals, and in Sword two heroes in the arena. All
    agents stay until the game ends: one that is out of a round has its actions ignored.
    """

    metadata = {  # noqa: RUF012
        "name": "pentacade_v0",
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
    }

    def __init__(
        self, game: str, *, seats: Sequence[int] | None = None, **options: Unpack[Options]
    ) -> None:
        EzPickle.__init__(self, game, seats=seats, **options)
        if options.get("mode") is None:
            options["mode"] = _native.contest_mode(game)
            if options["mode"] is None and options.get("setup") is None:
                options["setup"] = {"heroes": 2}
        self._episodes = Episodes(game, options, seats)
        self.possible_agents = [f"player_{seat}" for seat in self._episodes.seats]
        self.agents: list[str] = []
        agents = self.possible_agents
        self.observation_spaces = {agent: self._episodes.observation_space() for agent in agents}
        self.action_spaces = {agent: self._episodes.action_space() for agent in agents}
        self.render_mode = self._episodes.render_mode

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        return self._take_in(self._episodes.reset(seed))

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents = self.possible_agents
        if missing := [agent for agent in agents if agent not in actions]:
            raise ValueError(f"actions: there is none for {missing[0]}")
        outcome = self._episodes.step(np.array([actions[agent] for agent in agents]))
        observations, infos = self._take_in(outcome)
        return (
            observations,
            dict(zip(agents, outcome.rewards.tolist())),
            dict.fromkeys(agents, bool(outcome.terminated[0])),
            dict.fromkeys(agents, bool(outcome.truncated[0])),
            infos,
        )

    def render(self) -> Any:
        return self._episodes.render()[0]

    def bot_actions(self) -> dict[str, Any]:
        """The actions that the game's own bot would take now."""
        return dict(zip(self.possible_agents, self._episodes.advise()))

    def copy_state(self) -> State:
        """The episode as it is now."""
        return self._episodes.copy(0)

    def restore_state(self, state: State) -> dict[str, Observation]:
        """Goes back, or on, to a copy."""
        return self._take_in(self._episodes.restore(0, state))[0]

    def save_replay(self, path: FilePath, name: str = AGENT_NAME) -> None:
        """Writes the episode so far, with the agents under this name."""
        self._episodes.save_replay(0, path, name)

    def _take_in(self, outcome: Outcome) -> tuple[dict[str, Observation], Infos]:
        has_ended = outcome.terminated[0] or outcome.truncated[0]
        self.agents = [] if has_ended else list(self.possible_agents)
        rows = list(enumerate(self.possible_agents))
        return (
            {agent: outcome.seen_by(row) for row, agent in rows},
            {agent: self._episodes.info(outcome, row) for row, agent in rows},
        )


def parallel_env(
    game: str, *, seats: Sequence[int] | None = None, **options: Unpack[Options]
) -> Parallel:
    """The agents act at the same time, as players do."""
    return Parallel(game, seats=seats, **options)


def env(
    game: str, *, seats: Sequence[int] | None = None, **options: Unpack[Options]
) -> AECEnv[str, Observation, Any]:
    """The same, with the agents asked in turn."""
    return parallel_to_aec(Parallel(game, seats=seats, **options))
