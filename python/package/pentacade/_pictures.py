"""Plain pictures of observations. A replay in the arcade has the real art."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
Arrays = Mapping[str, NDArray[Any]]

_CELL = 16
_GAP = 8
_SIDE = 480
_COLOURS: Picture = np.array(
    [
        list(bytes.fromhex(colour))
        for colour in [
            *("2a1f3d", "b9a9d4", "ff6b5e", "b6f07a", "5fc46b", "3b8f56", "8fd3ff", "4a90e2"),
            *("c77dff", "8a4fb0", "ffd447", "c98b4b", "fff3d6", "ff9f43", "120d1c"),
        ]
    ],
    np.uint8,
)
_WALL, _DANGER, _OWN, _FRIEND, _PROP, _WARNING, _PIT = 1, 2, 3, 6, 10, 13, 14


def draw(game: str, observation: Arrays) -> Picture:
    """Each player's board, side by side."""
    prefixes = ["", "rival_"] if "rival_figures" in observation else [""]
    boards = [
        _PAINTERS[game]({name.removeprefix(prefix): it for name, it in _named(observation, prefix)})
        for prefix in prefixes
    ]
    codes = np.hstack([np.pad(board, _GAP, constant_values=_PIT) for board in boards])
    # Row 0 of an observation is the bottom.
    return np.ascontiguousarray(_COLOURS[codes[::-1]])


def _named(observation: Arrays, prefix: str) -> list[tuple[str, NDArray[Any]]]:
    return [(name, array) for name, array in observation.items() if name.startswith(prefix)]


def _cells(codes: NDArray[Any]) -> Picture:
    side = max(1, min(_CELL, 2 * _SIDE // max(codes.shape)))
    return codes.astype(np.uint8).repeat(side, axis=0).repeat(side, axis=1)


def _cubes(seen: Arrays) -> Picture:
    """The layers from above, four to a row, with the lowest at the bottom left."""
    layers = np.pad(seen["well"][:, ::-1], ((0, -len(seen["well"]) % 4), (0, 1), (0, 1)))
    layers[:, -1, :] = layers[:, :, -1] = _PIT
    return _cells(np.vstack([np.hstack(list(four)) for four in np.split(layers, len(layers) // 4)]))


class _Canvas:
    def __init__(self, width: float, height: float) -> None:
        scale = _SIDE / max(width, height)
        self.y, self.x = np.mgrid[: round(height * scale), : round(width * scale)] / scale
        self.codes = np.zeros(self.x.shape, np.uint8)

    def discs(self, rows: NDArray[Any], code: int) -> None:
        for x, y, radius in rows[rows[:, 2] > 0, :3]:
            self.codes[np.hypot(self.x - x, self.y - y) <= radius] = code


def _fruit(seen: Arrays) -> Picture:
    width, height, line = seen["figures"][-3:]
    canvas, fruit = _Canvas(width, height), seen["fruit"]
    canvas.codes[np.abs(canvas.y - line) < height / _SIDE] = _DANGER
    for tier in np.unique(fruit[:, 3]):
        canvas.discs(fruit[fruit[:, 3] == tier], 1 + int(tier) % 13)
    canvas.discs(np.array([[seen["figures"][2], height, height / 40]]), _PROP)
    return canvas.codes


def _sword(seen: Arrays) -> Picture:
    width, height = seen["figures"][:2]
    canvas, floor = _Canvas(width, height), seen["floor"]
    rows, columns = canvas.y / height * floor.shape[0], canvas.x / width * floor.shape[1]
    canvas.codes[:] = np.array([0, _WALL, _PIT, 11])[floor[rows.astype(int), columns.astype(int)]]
    for warning in seen["warnings"]:
        x, y, radius, kind, *end, _ = warning
        along = np.linspace([x, y, max(radius, 3)], [*end, max(radius, 3)], 40)
        canvas.discs(along if kind == 1 else warning[None], _WARNING)
    for name, code in [("props", _PROP), ("marks", 9), ("enemies", _DANGER), ("arrows", 12)]:
        canvas.discs(seen[name], code)
    canvas.discs(seen["heroes"][1:], _FRIEND)
    canvas.discs(seen["heroes"][:1], _OWN)
    return canvas.codes


_PAINTERS: dict[str, Callable[[Arrays], Picture]] = {
    "blocks": lambda seen: _cells(seen["board"]),
    "cubes": _cubes,
    "snake": lambda seen: _cells(seen["board"]),
    "fruit": _fruit,
    "sword": _sword,
}
