"""Tournaments between bots, as `pentacade-cli tournament` plays them."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from pentacade import _native
from pentacade._episodes import FilePath, Setup, native_setup

Played = tuple[str, list[tuple[str, bytes]]]
Spread = Callable[[Callable[[int], Played], range], Iterable[Played]]
"""Like `map`: it plays each game somewhere, and gives the results in order."""


def on_every_core(play: Callable[[int], Played], numbers: range) -> Iterator[Played]:
    """Plays the games on this machine's threads."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(play, numbers)


def tournament(
    game: str,
    entries: Sequence[str],
    record: FilePath,
    *,
    games: int = 20,
    mode: str | None = None,
    setup: Setup | None = None,
    seed: int = 0,
    max_ticks: int | None = None,
    pace: float = 3.0,
    timeout: float = 10.0,
    think_ms: float = 10.0,
    spread: Spread = on_every_core,
) -> dict[str, Any]:
    """Plays `games` for each pair of `entries`, and gives what the command's `--json` does.

    An entry is `built-in`, `program:COMMAND` or `tbp:COMMAND`. Every game's replay is written to
    `record`, a new or empty folder. The result's `games` has each one's verdict, with the cause
    of any forfeit.
    """
    settings = {
        "entries": list(entries),
        "games": games,
        "mode": mode,
        "setup": native_setup(setup),
        "seed": seed,
        "max_ticks": max_ticks,
        "pace": pace,
        "timeout": timeout,
        "think_ms": think_ms,
    }
    schedule, folder = _native.Tournament(game, settings), Path(record)
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise FileExistsError(f"{folder}: has files in it; `record` takes a new or empty folder")
    verdicts = []
    for verdict, replays in spread(partial(_play, game, settings), range(schedule.games())):
        verdicts.append(verdict)
        for name, content in replays:
            (folder / name).write_bytes(content)
    standings: dict[str, Any] = json.loads(schedule.standings(verdicts))
    return {**standings, "games": [json.loads(it) for it in verdicts], "replays": str(folder)}


def _play(game: str, settings: Mapping[str, object], number: int) -> Played:
    return _native.Tournament(game, settings).play(number)
