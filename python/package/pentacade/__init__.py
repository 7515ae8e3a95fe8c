"""Pentacade's five games as environments, in which every episode is a replay.

Importing it registers `pentacade/Blocks-v0`, `Cubes-v0`, `Snake-v0`, `Fruit-v0` and `Sword-v0`
with Gymnasium. `pentacade.zoo` has the modes for several agents, and `pentacade.cluster` runs a
tournament on Ray.
"""

import json
from typing import Any

import gymnasium

from pentacade import _native
from pentacade._episodes import FilePath, Observation, Options, State
from pentacade.env import Env
from pentacade.tournaments import tournament
from pentacade.vector import VectorEnv

__all__ = [
    "GAMES",
    "Env",
    "Observation",
    "Options",
    "State",
    "VectorEnv",
    "describe",
    "tournament",
    "verify",
]

GAMES = ("blocks", "cubes", "snake", "fruit", "sword")

for _game in GAMES:
    gymnasium.register(
        f"pentacade/{_game.title()}-v0",
        entry_point="pentacade.env:Env",
        vector_entry_point="pentacade.vector:VectorEnv",
        kwargs={"game": _game},
    )


def describe(game: str) -> dict[str, Any]:
    """A game's modes, actions and setup keys, as `pentacade-cli list GAME --json` gives them."""
    description: dict[str, Any] = json.loads(_native.describe(game))
    return description


def verify(path: FilePath) -> dict[str, Any]:
    """Plays a replay again and gives its report, as `pentacade-cli verify --json` does."""
    report: dict[str, Any] = json.loads(_native.verify(path))
    return report
