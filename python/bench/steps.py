"""Random steps a second on one core, beside the peers. `./bench python` runs it."""

import argparse
import itertools
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import pentacade  # noqa: F401

# More are quicker for Python, and fewer for the processor's cache.
ENVS = {"keys": 512, "placements": 128}
DRAWS = 1021
SECONDS = 1.0
TURNS = 5
PEERS = Path(__file__).with_name("peers.py")
SMALL_BOARD = {"setup": {"width": 12, "height": 12}}


def ours(game: str, **options: Any) -> float:
    """The steps that only begin a new episode are timed, but not counted.

    The chances are drawn beforehand: for each step, an action or an order of preference.
    """
    count = ENVS[options.get("actions", "keys")]
    envs = gymnasium.make_vec(f"pentacade/{game}-v0", count, threads=1, **options)
    seen, _ = envs.reset(seed=0)
    assert isinstance(envs.single_action_space, gymnasium.spaces.Discrete)
    choices, dice = int(envs.single_action_space.n), np.random.default_rng(0)
    picks = dice.integers(choices, size=DRAWS + count)
    orders = dice.permuted(
        np.tile(np.arange(1, choices + 1, dtype=np.uint8), (len(picks), 1)), axis=1
    )
    starts = itertools.cycle(dice.permutation(DRAWS).tolist())
    steps, began = 0, time.perf_counter()
    while (taken := time.perf_counter() - began) < SECONDS:
        start = next(starts)
        if "action_mask" in seen:
            actions = (seen["action_mask"].view(np.uint8) * orders[start : start + count]).argmax(1)
        else:
            actions = picks[start : start + count]
        seen, _, has_ended, _, _ = envs.step(actions)
        steps += count - int(np.count_nonzero(has_ended))
    return steps / taken


def peer(*command: str | Path | None) -> Callable[[], float] | None:
    """A program whose last word of output is its steps a second."""
    if not all(command):
        return None
    return lambda: float(subprocess.check_output([*map(str, command)], text=True).split()[-1])


def row(what: str, own: Callable[[], float], peers: dict[str, Any], target: float) -> str:
    """The target is against the last peer. Each side takes its turn in every round."""
    sides = {"ours": own} | {name: run for name, run in peers.items() if run}
    rounds = [[run() for run in sides.values()] for _ in range(TURNS)]
    speeds = dict(zip(sides, map(statistics.median, zip(*rounds))))
    shown = [f"{it}: {speeds[it]:,.0f}" if it in speeds else f"{it}: not run" for it in peers]
    ratio, verdict = "", ""
    if (last := [*peers][-1]) in speeds:
        times = speeds["ours"] / speeds[last]
        ratio, verdict = f"{times:.2f}×", "met" if times >= target else "**short**"
    cells = [
        what,
        f"{speeds['ours']:,.0f}",
        "; ".join(shown),
        ratio,
        f"{target:g}× {last}",
        verdict,
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./bench python", description=__doc__)
    parser.add_argument("--peers", metavar="PYTHON", help="one with jumanji and tetris-gymnasium")
    for game in ("blocks", "snake"):
        parser.add_argument(f"--pufferlib-{game}", metavar="PATH", help="see docs/performance.md")
    given = parser.parse_args()
    # The peers inherit it.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    def installed(name: str) -> Callable[[], float] | None:
        return peer(given.peers, PEERS, name)

    print("| Steps a second | Ours | Peers | Ratio | Target | Verdict |\n|---|---|---|---|---|---|")
    peers = {"tetris-gymnasium": installed("keys"), "PufferLib": peer(given.pufferlib_blocks)}
    print(row("Blocks by keys", lambda: ours("Blocks"), peers, 1), flush=True)
    peers = {"tetris-gymnasium": installed("grouped"), "Jumanji": installed("Tetris-v0")}
    placing = row("Blocks by placements", lambda: ours("Blocks", actions="placements"), peers, 2)
    print(placing, flush=True)
    peers = {"Jumanji": installed("Snake-v1"), "PufferLib": peer(given.pufferlib_snake)}
    print(row("Snake, 12×12", lambda: ours("Snake", **SMALL_BOARD), peers, 1))


if __name__ == "__main__":
    main()
