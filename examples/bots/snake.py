"""A Snake bot: of the steps that are safe, it takes the one that ends nearest to food."""

import json
import sys
from typing import Any

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def choose(state: dict[str, Any]) -> str:
    snakes = [state, state.get("rival", state), *state.get("snakes", [])]
    taken = state["walls"] + [cell for snake in snakes for cell in snake["body"]]

    def cost(way: str) -> int:
        x, y = state["body"][0][0] + STEPS[way][0], state["body"][0][1] + STEPS[way][1]
        if [x, y] in taken or not (0 <= x < state["width"] and 0 <= y < state["height"]):
            return 1000
        return min((abs(x - a) + abs(y - b) for a, b in state["food"]), default=0)

    return min(STEPS, key=cost)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print(json.dumps({"name": "Greedy snake"}), flush=True)
    elif message["type"] == "decide":
        print(json.dumps({"inputs": [{"tap": choose(message["state"])}]}), flush=True)
