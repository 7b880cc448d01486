"""Draw a square maze as (2W+1) x (2H+1) tiles, in which a wall is as wide as a corridor.

A maze that was read as tiles has just one tile for each cell. Each tile is one byte: WALL, VOID
outside a shape, or the colour of its cell. A post is the tile where four cells meet at a corner.
"""

from itertools import compress

from burrow.maze.drawing.drawable import Drawable
from burrow.maze.grids.grid import Grid
from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST

FLOOR, WALL, VOID = 0, 254, 255

# The rest are tables for `bytes.translate`, which converts a whole row without a Python loop.
_PLAIN = bytes([VOID, FLOOR]).ljust(256)
_SOLID = bytes([FLOOR, WALL]).ljust(256)
_TILE_ON_SIDE = [
    bytes(FLOOR if sides >> side & 1 else WALL for sides in range(256)) for side in range(4)
]
_OPEN_SOUTH_EAST, _OPEN_NORTH_WEST = (
    bytes(sides >> first & sides >> second & 1 for sides in range(256))
    for first, second in ((SOUTH, EAST), (NORTH, WEST))
)


def plain_colours(maze: Drawable) -> bytearray:
    """Return a colour for each cell: FLOOR, WALL if it is solid, or VOID outside the shape."""
    if maze.solid is not None:
        return bytearray(maze.solid.translate(_SOLID))
    return maze.grid.present.translate(_PLAIN)


def tiles_a_cell(maze: Drawable) -> int:
    """Return the distance in tiles from one cell to the next."""
    return 2 if maze.solid is None else 1


def size_in_tiles(maze: Drawable) -> tuple[int, int]:
    pitch = tiles_a_cell(maze)
    return pitch * (maze.grid.width + 1) - 1, pitch * (maze.grid.height + 1) - 1


def tile_of(maze: Drawable, cell: int) -> tuple[int, int]:
    """Return the column and row of a cell's own tile."""
    pitch, (y, x) = tiles_a_cell(maze), divmod(cell, maze.grid.width)
    return pitch * (x + 1) - 1, pitch * (y + 1) - 1


def all_tiles(maze: Drawable, colours: bytearray | None = None) -> list[bytearray]:
    colours = colours or plain_colours(maze)
    return [row for y in range(maze.grid.height + 1) for row in tile_rows(maze, colours, y)]


def tile_rows(maze: Drawable, colours: bytearray, y: int) -> list[bytearray]:
    """Return two rows of tiles: the walls above cell row `y`, and then that row of cells.

    `y = height` gives only the bottom wall. A passage takes the lower colour of its two cells.
    """
    grid = maze.grid
    if maze.solid is not None:
        return [colours[y * grid.width : (y + 1) * grid.width]] if y < grid.height else []
    above, here = _padded_row(grid, colours, y - 1), _padded_row(grid, colours, y)
    sides = maze.passages[y * grid.width : (y + 1) * grid.width].ljust(grid.width + 1, b"\0")

    walls = bytearray([WALL]) * (2 * grid.width + 1)
    walls[1::2] = _between(above[1:-1], here[1:-1], sides, NORTH)
    if VOID in here[1:-1] or VOID in above[1:-1]:
        walls[0::2] = [
            VOID if a == b == c == d == VOID else WALL
            for a, b, c, d in zip(above, above[1:], here, here[1:], strict=False)
        ]
    cells = bytearray(len(walls))
    cells[0::2] = _between(here, here[1:], sides, WEST)
    cells[1::2] = here[1:-1]

    for cell, side in maze.gaps:
        row, x = divmod(cell, grid.width)
        if row + (side == SOUTH) == y:
            tiles = walls if side in (NORTH, SOUTH) else cells
            tiles[2 * x + 1 + (side == EAST) - (side == WEST)] = colours[cell]
    return [walls, cells] if y < grid.height else [walls]


def fill_free_posts(maze: Drawable, colours: bytearray, y: int, walls: bytearray) -> None:
    """In the row of walls above cell row `y`, colour each post that no wall touches."""
    width = maze.grid.width
    if maze.solid is not None or not 0 < y < maze.grid.height:
        return
    above, here = (maze.passages[n * width : (n + 1) * width] for n in (y - 1, y))
    opens_down = int.from_bytes(above[:-1].translate(_OPEN_SOUTH_EAST))
    free = opens_down & int.from_bytes(here[1:].translate(_OPEN_NORTH_WEST))
    if free:
        for x in compress(range(1, width), free.to_bytes(width - 1)):
            walls[2 * x] = min(walls[2 * x - 1], walls[2 * x + 1])


def _padded_row(grid: Grid, colours: bytearray, y: int) -> bytes:
    """Return the colours of a row of cells, with one VOID added at each end."""
    row = colours[y * grid.width : (y + 1) * grid.width] if y >= 0 else b""
    return (bytes([VOID]) + row).ljust(grid.width + 2, bytes([VOID]))


def _between(before: bytes, after: bytes, sides: bytearray, side: int) -> bytes | bytearray:
    """Return the tiles between the cells `before` and `after`: each a wall or a passage."""
    bit, count = 1 << side, len(after)
    if before.count(FLOOR) + after.count(FLOOR) == 2 * (len(sides) - 1):
        return sides[:count].translate(_TILE_ON_SIDE[side])  # Most rows are all plain floor.
    return bytes(
        [
            (a if a < b else b) if open_sides & bit else VOID if a == b == VOID else WALL
            for a, b, open_sides in zip(before, after, sides, strict=False)
        ]
    )


def with_unambiguous_gaps(maze: Drawable) -> Drawable:
    """Return the maze with its gaps closed, unless the gaps alone show which end is which.

    A reader takes a gap at the top or left for the start, and the opposite gap for the goal.
    """
    ends, sides = [cell for cell, _ in maze.gaps], [side for _, side in maze.gaps]
    are_ends_clear = ends == [maze.start, *maze.goals] and sides in ([NORTH, SOUTH], [WEST, EAST])
    # In a shaped maze, gaps would let a route go round the outside.
    if are_ends_clear and 0 not in maze.grid.present:
        return maze
    closed = maze.copy()
    closed.gaps = ()
    return closed


def marked_rows(maze: Drawable, symbols: str) -> list[str]:
    """Draw the maze in characters. The ends are shown as gaps if that is unambiguous.

    `symbols` has five characters: for wall, floor, outside, start and goal.
    """
    wall, floor, void, start, goal = symbols.encode()
    table = bytes({WALL: wall, VOID: void}.get(tile, floor) for tile in range(256))
    plain = with_unambiguous_gaps(maze)
    rows = [tiles.translate(table) for tiles in all_tiles(plain)]
    if not plain.gaps:
        for cell, mark in (*((cell, goal) for cell in maze.goals), (maze.start, start)):
            x, y = tile_of(maze, cell)
            rows[y][x] = mark
    return [row.decode() for row in rows]


def is_unwalled_room(maze: Drawable) -> bool:
    """Tell whether a maze of tiles has so few walls at its rim that it needs a frame on paper."""
    if maze.solid is None:
        return False
    rim = maze.grid.rim()
    return bool(maze.features) or 2 * sum(maze.solid[cell] for cell in rim) < len(rim)
