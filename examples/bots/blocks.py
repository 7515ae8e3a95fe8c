"""A Blocks bot: it takes the placement that leaves the stack low, even and free of holes."""

import json
import sys
from itertools import pairwise


def cost(board: list[str], cells: list[list[int]]) -> int:
    rows = [list(row) for row in reversed(board)] + [["."] * 10 for _ in range(4)]
    for x, y in cells:
        rows[y][x] = "#"
    rows = [row for row in rows if "." in row]
    columns = ["".join(row[x] for row in rows).rstrip(".") for x in range(10)]
    holes = sum(column.count(".") for column in columns)
    steps = sum(abs(len(one) - len(other)) for one, other in pairwise(columns))
    return 2 * sum(map(len, columns)) + 6 * holes + steps + sum(y for _, y in cells)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print(json.dumps({"name": "Tidy stacker"}), flush=True)
    elif message["type"] == "decide":
        costs = [cost(message["state"]["board"], it["cells"]) for it in message["placements"]]
        print(json.dumps({"place": costs.index(min(costs))}), flush=True)
