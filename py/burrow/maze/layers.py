"""A maze as NumPy arrays of tiles: one for the walls, and one for each kind of thing on them."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from burrow.maze.drawing.drawable import Drawable

Tiles = NDArray[np.int8]


def layers_of(
    rows: list[str], maze: Drawable, tile: Callable[[int], tuple[int, int]]
) -> dict[str, Tiles]:
    """`rows` has the character 1 or 0 for each tile, and `tile` gives a cell's x and y there."""
    walls = np.frombuffer("".join(rows).encode(), np.int8).reshape(len(rows), -1).copy()

    def layer(*groups: Iterable[int]) -> Tiles:
        tiles = np.zeros(walls.shape, np.int8)
        for number, cells in enumerate(groups, 1):
            for x, y in map(tile, cells):
                tiles[y, x] = number
        return tiles

    features = maze.features
    ground = {"start": [maze.start], "goals": maze.goals, "mud": maze.terrain}
    single = {k: v for k, v in vars(features).items() if k not in ("keys", "tunnels", "dark")}
    return {
        "walls": walls,
        **{name: layer(cells) for name, cells in (ground | single).items()},
        "keys": layer(*([key] for key, _ in features.keys)),
        "doors": layer(*([door] for _, door in features.keys)),
        "tunnels": layer(*features.tunnels),
    }
