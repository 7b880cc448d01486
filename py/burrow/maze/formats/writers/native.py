"""Write Burrow's own JSON, which can hold any maze. See docs/maze-files.md.

In the file, the gaps in the outer wall are listed under the key `doors`.
"""

import json

from burrow.maze.grids.woven import WovenGrid
from burrow.maze.maze import Maze

FORMAT = "burrow-maze"
# A maze is written in the lowest version that holds it. So an older reader refuses a maze with
# features that it does not know, instead of taking a bridge for a wall.
VERSIONS = (1, 2, 3)
_KEYS_OF_VERSION_2 = {"bridges", "treats", "keys", "ice", "tunnels", "dark", "terrain"}
ABSENT = 0xFF  # This byte stands in `passages` for a cell outside the maze's shape.
_TO_TILES = bytes.maketrans(b"\0\1", b".#")


def to_json(maze: Maze) -> str:
    grid, features = maze.grid, _feature_fields(maze)
    document = {
        "format": FORMAT,
        "version": _version_for(maze),
        "grid": grid.name,
        "size": [grid.width, grid.height],
        "start": maze.start,
        "goals": maze.goals,
        "doors": maze.gaps,
        **features,
    }
    if maze.solid is None:
        sides = maze.passages
        if 0 in grid.present:
            sides = bytearray(
                s if there else ABSENT for s, there in zip(sides, grid.present, strict=True)
            )
        key, rows = "passages", [sides[row.start : row.stop].hex() for row in grid.rows]
    else:
        tiles = maze.solid.translate(_TO_TILES).decode()
        key, rows = "tiles", [tiles[row.start : row.stop] for row in grid.rows]
    return f'{json.dumps(document)[:-1]},\n"{key}": {json.dumps(rows, indent=0)}}}\n'


def _version_for(maze: Maze) -> int:
    keys = _feature_fields(maze).keys()
    has_tiles_with_features = maze.solid is not None and maze.features
    return 3 if has_tiles_with_features or keys - _KEYS_OF_VERSION_2 else 2 if keys else 1


def _feature_fields(maze: Maze) -> dict[str, object]:
    """Return the JSON members for the features that the maze has."""
    features = maze.features
    values = vars(features) | {"ice": sorted(features.ice), "terrain": sorted(maze.terrain)}
    bridges = sorted(maze.grid.bridges.items()) if isinstance(maze.grid, WovenGrid) else []
    return {name: value for name, value in {"bridges": bridges, **values}.items() if value}
