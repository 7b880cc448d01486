"""Write a square maze as tiles: as text, as a table of numbers, or as a map for Tiled."""

import json

from burrow.maze.drawing.tiles import (
    WALL,
    all_tiles,
    marked_rows,
    size_in_tiles,
    tile_of,
    with_unambiguous_gaps,
)
from burrow.maze.formats.writers.png import encode_png
from burrow.maze.maze import Maze

TILE_PICTURE = "burrow-wall.png"

_TILED_PIXELS = 16
_WALL_COLOUR = (64, 54, 46)  # Dark brown.


def to_text(maze: Maze) -> str:
    return "".join(f"{row}\n" for row in marked_rows(maze, "#  SE"))


def to_csv(maze: Maze) -> str:
    return "".join(f"{','.join(row)}\n" for row in marked_rows(maze, "10123"))


def tile_picture() -> bytes:
    """Return the PNG of one wall tile, which a Tiled map refers to."""
    return encode_png([bytes(_TILED_PIXELS)] * _TILED_PIXELS, [_WALL_COLOUR])


def to_tiled(maze: Maze) -> str:
    """Return a map with a layer of walls and a layer of ends. It needs TILE_PICTURE beside it."""
    (width, height), side = size_in_tiles(maze), _TILED_PIXELS
    sizes = {"tilewidth": side, "tileheight": side}
    tileset = {
        "firstgid": 1,
        "name": "wall",
        "tilecount": 1,
        "columns": 1,
        "margin": 0,
        "spacing": 0,
    }
    image = {"image": TILE_PICTURE, "imagewidth": side, "imageheight": side}
    ends = [("start", tile_of(maze, maze.start)), *(("goal", tile_of(maze, g)) for g in maze.goals)]
    point = {"point": True, "type": "", "width": 0, "height": 0, "rotation": 0, "visible": True}
    objects = [
        {"id": n, "name": name, "x": (x + 0.5) * side, "y": (y + 0.5) * side, **point}
        for n, (name, (x, y)) in enumerate(ends, 1)
    ]
    shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    data = [int(tile == WALL) for row in all_tiles(with_unambiguous_gaps(maze)) for tile in row]
    walls = {"id": 1, "type": "tilelayer", "name": "walls", "width": width, "height": height}
    document = {
        "type": "map",
        "version": "1.10",
        "tiledversion": "1.10.2",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": width,
        "height": height,
        **sizes,
        "nextlayerid": 3,
        "nextobjectid": len(objects) + 1,
        "tilesets": [tileset | sizes | image],
        "layers": [
            walls | shown | {"data": data},
            {
                "id": 2,
                "type": "objectgroup",
                "name": "ends",
                "draworder": "topdown",
                **shown,
                "objects": objects,
            },
        ],
    }
    return json.dumps(document, separators=(",", ":")) + "\n"
