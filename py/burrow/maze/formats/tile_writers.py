"""A square maze written as tiles: text, a table of numbers, or a map for the Tiled editor."""

import base64
import json

from burrow.maze.drawing.tiles import (
    VOID,
    WALL,
    all_tiles,
    size_in_tiles,
    tile_of,
    with_telling_doors,
)
from burrow.maze.formats.pictures.png import encode_png
from burrow.maze.maze import Maze

_TILED_PIXELS = 16


def to_text(maze: Maze) -> str:
    return "".join(f"{row}\n" for row in _marked_rows(maze, "#  SE"))


def to_csv(maze: Maze) -> str:
    return "".join(f"{','.join(row)}\n" for row in _marked_rows(maze, "10123"))


def to_tiled(maze: Maze) -> str:
    """One layer of walls and one with the ends. The tile's picture is inside the file."""
    (width, height), side = size_in_tiles(maze), _TILED_PIXELS
    picture = base64.b64encode(encode_png([bytes(side)] * side, [(64, 54, 46)])).decode()
    sizes = {"tilewidth": side, "tileheight": side}
    tileset = {
        "firstgid": 1,
        "name": "wall",
        "tilecount": 1,
        "columns": 1,
        "margin": 0,
        "spacing": 0,
    }
    image = {"image": f"data:image/png;base64,{picture}", "imagewidth": side, "imageheight": side}
    ends = [("start", tile_of(maze, maze.start)), *(("goal", tile_of(maze, g)) for g in maze.goals)]
    objects = [
        {"id": n, "name": name, "point": True, "x": (x + 0.5) * side, "y": (y + 0.5) * side}
        for n, (name, (x, y)) in enumerate(ends, 1)
    ]
    shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    data = [int(tile == WALL) for row in all_tiles(with_telling_doors(maze)) for tile in row]
    walls = {"id": 1, "type": "tilelayer", "name": "walls", "width": width, "height": height}
    document = {
        "type": "map",
        "version": "1.10",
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
            {"id": 2, "type": "objectgroup", "name": "ends", **shown, "objects": objects},
        ],
    }
    return json.dumps(document, separators=(",", ":")) + "\n"


def _marked_rows(maze: Maze, symbols: str) -> list[str]:
    """With symbols for wall, floor, outside, start and goal. Gaps show the ends if they can."""
    wall, floor, void, start, goal = symbols.encode()
    table = bytes({WALL: wall, VOID: void}.get(tile, floor) for tile in range(256))
    plain = with_telling_doors(maze)
    rows = [tiles.translate(table) for tiles in all_tiles(plain)]
    if not plain.doors:
        for cell, mark in (*((cell, goal) for cell in maze.goals), (maze.start, start)):
            x, y = tile_of(maze, cell)
            rows[y][x] = mark
    return [row.decode() for row in rows]
