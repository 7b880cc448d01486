"""Write a maze as a PNG. A plain square maze is drawn as tiles, and any other as lines."""

import math
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from burrow.maze.drawing.strokes import route_strokes, wall_strokes
from burrow.maze.drawing.tiles import WALL, all_tiles, size_in_tiles, tile_of, with_unambiguous_gaps
from burrow.maze.formats.limits import check_picture
from burrow.maze.formats.writers.native import to_json
from burrow.maze.grids.grid import Point, along
from burrow.maze.making.lettering import pixel_rows
from burrow.maze.maze import Maze
from burrow.messages import InputError
from burrow.picture import Stroke

# The name of the PNG chunk in which Burrow stores a maze's JSON. By the PNG standard, the capital W
# tells an editor to drop the chunk if it changes the picture.
MAZE_CHUNK = b"buRW"

_PAPER, _INK, _START, _GOAL, _ROUTE = range(5)
_PALETTE = [(255, 255, 255), (0, 0, 0), (0, 170, 60), (230, 20, 20), (130, 200, 255)]
_OVERLAY = [(255, 255, 255), (20, 110, 235)]
_MARGIN = 0.5  # The space around the maze, in cells.
_LINE = 0.08  # The radius of the pen for walls.
_SPOT = 0.25  # The radius of the spot on an end.
_EVEN_BELOW = 4  # With fewer pixels a tile than this, all tiles must be equally wide to stay clear.
# In pixels. A smaller disc might cover no pixel's centre, and leave a hole.
_SMALLEST_RADIUS = 0.75


def to_png(
    maze: Maze, width: int, route: Sequence[int] = (), *, lacks_route: bool = False
) -> bytes:
    """With `lacks_route`, a caption under the maze says that it has no way out."""
    palette = _PALETTE if route else _PALETTE[:_ROUTE]
    is_tiled = maze.grid.name == "square" and not maze.bridges
    rows = [*(_tile_pixels if is_tiled else _line_pixels)(maze, width, route)]
    rows += _caption_pixels(len(rows[0])) if lacks_route else []
    # From pixels alone, a bridge would be read back as a wall. So the maze's JSON goes in too.
    return encode_png(rows, palette, to_json(maze).encode() if maze.bridges else b"")


def overlay_png(rows: Sequence[bytes | bytearray]) -> bytes:
    """Encode rows of 0 and 1 as a PNG in which 0 is transparent and 1 is blue."""
    return encode_png(rows, _OVERLAY, is_transparent=True)


def encode_png(
    rows: Sequence[bytes | bytearray],
    palette: Iterable[tuple[int, int, int]],
    maze: bytes = b"",
    *,
    is_transparent: bool = False,
) -> bytes:
    """Encode rows of palette indexes as a PNG. `maze`, if given, goes into a private chunk."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 3, 0, 0, 0)),
            chunk(MAZE_CHUNK, maze) if maze else b"",
            chunk(b"PLTE", b"".join(map(bytes, palette))),
            chunk(b"tRNS", b"\0") if is_transparent else b"",
            chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows))),
            chunk(b"IEND", b""),
        ]
    )


def _caption_pixels(width: int) -> list[bytes]:
    """Write NO WAY OUT in block letters, which need no font. They have no other language."""
    letters = pixel_rows(" NO WAY OUT ")
    scale = max(width // (2 * len(letters[0])), 1)
    rows = [
        bytes(_GOAL * (c == "#") for c in row for _ in range(scale)) for row in ("", *letters, "")
    ]
    return [row.center(width, bytes([_PAPER]))[:width] for row in rows for _ in range(scale)]


def _tile_pixels(maze: Maze, width: int, route: Sequence[int]) -> list[bytes]:
    across, down = size_in_tiles(maze)
    if width < across:
        raise InputError("error.png_too_small", low=across)
    if width < _EVEN_BELOW * across:
        width -= width % across
    height = round(width * down / across)
    check_picture(width, height)
    plain = with_unambiguous_gaps(maze)
    table = bytes(_INK if tile == WALL else _PAPER for tile in range(256))
    tiles = [row.translate(table) for row in all_tiles(plain)]
    for (x, y), (next_x, next_y) in pairwise(tile_of(maze, cell) for cell in route):
        tiles[y][x] = tiles[(y + next_y) // 2][(x + next_x) // 2] = tiles[next_y][next_x] = _ROUTE
    if not plain.gaps:
        for cell, colour in (*((goal, _GOAL) for goal in maze.goals), (maze.start, _START)):
            x, y = tile_of(maze, cell)
            tiles[y][x] = colour
    columns = [(2 * x + 1) * across // (2 * width) for x in range(width)]
    rows = [bytes(map(row.__getitem__, columns)) for row in tiles]
    return [rows[(2 * y + 1) * down // (2 * height)] for y in range(height)]


def _line_pixels(maze: Maze, width: int, route: Sequence[int]) -> list[bytearray]:
    grid = maze.grid
    scale = width / (grid.extent[0] + 2 * _MARGIN)
    if scale < _EVEN_BELOW:
        raise InputError("error.png_too_small", low=math.ceil(width * _EVEN_BELOW / scale))
    height = round((grid.extent[1] + 2 * _MARGIN) * scale)
    check_picture(width, height)
    rows = [bytearray(width) for _ in range(height)]

    def draw_disc(point: Point, radius: float, colour: int) -> None:
        x, y, reach = (
            (point[0] + _MARGIN) * scale,
            (point[1] + _MARGIN) * scale,
            max(radius * scale, _SMALLEST_RADIUS),
        )
        for row in range(math.ceil(y - reach - 0.5), math.floor(y + reach - 0.5) + 1):
            half = math.sqrt(max(reach**2 - (row + 0.5 - y) ** 2, 0))
            left, right = round(x - half), round(x + half)
            rows[row][left:right] = bytes([colour]) * (right - left)

    line = _LINE / 2 if maze.bridges else _LINE
    for point in _points_on(route_strokes(grid, route, {}), _LINE):
        draw_disc(point, 2 * _LINE, _ROUTE)
    for point in _points_on(wall_strokes(maze, line / 2), line / 2):
        draw_disc(point, line, _INK)
    for cell, colour in (*((goal, _GOAL) for goal in maze.goals), (maze.start, _START)):
        draw_disc(grid.centre(cell), _SPOT, colour)
    return rows


def _points_on(strokes: Iterable[Stroke], spacing: float) -> Iterator[Point]:
    for stroke in strokes:
        for origin, end in pairwise(stroke):
            yield from along(origin, end, spacing)
