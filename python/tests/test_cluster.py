"""Tournaments and environments on a Ray cluster of two nodes, both on this machine."""

import os
import time
from pathlib import Path

import numpy as np
import pytest

# Ray would otherwise look for a cloud to report from.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

import ray
from ray.cluster_utils import Cluster

import pentacade
from pentacade import cluster

NODE = {"num_cpus": 1, "num_gpus": 0, "object_store_memory": 80_000_000}


@pytest.fixture(scope="module", autouse=True)
def two_nodes():
    nodes = Cluster()
    nodes.add_node(include_dashboard=False, node_ip_address="127.0.0.1", **NODE)
    nodes.add_node(node_ip_address="127.0.0.1", **NODE)
    ray.init(address=nodes.address, _node_ip_address="127.0.0.1")
    yield
    ray.shutdown()
    nodes.shutdown()


def test_a_tournament_ends_as_it_does_on_one_machine(greedy_snake, tmp_path):
    def play(folder, **spread):
        entries, setup = ["built-in", greedy_snake], {"rounds": 1}
        result = pentacade.tournament("snake", entries, folder, games=4, setup=setup, **spread)
        hashes = [pentacade.verify(path)["hash"] for path in sorted(Path(folder).iterdir())]
        return {**result, "replays": hashes}

    here, there = play(tmp_path / "here"), play(tmp_path / "there", spread=cluster.on_cluster)
    assert there == here
    assert [game["contenders"] for game in there["games"]] == [[0, 1], [1, 0]] * 2
    assert (there["entries"][1]["bot"], len(set(there["replays"]))) == ("Greedy snake", 4)


def test_environments_play_on_both_nodes_as_they_do_here(tmp_path):
    patience = time.time() + 120

    def drop(seen):
        (tmp_path / ray.get_runtime_context().get_node_id()).touch()
        # Or the node that is ready first could finish every share by itself.
        while len(list(tmp_path.iterdir())) < 2 and time.time() < patience:
            time.sleep(0.1)
        return np.full(len(seen["board"]), 4)

    scores = cluster.evaluate("blocks", drop, workers=4, episodes_each=2, seed=10)
    assert len(list(tmp_path.iterdir())) == 2
    env, expected = pentacade.Env("blocks"), []
    for seed in range(10, 18):
        _, info = env.reset(seed=seed)
        while info["status"] == "playing":
            info = env.step(4)[4]
        expected.append(info["score"])
    assert scores == expected
