"""The SVG art on and around a maze, in units of a cell. The sprites are in static/art.svg."""

import math
from collections.abc import Collection

from burrow.dice import Dice
from burrow.maze.drawing.paths import Drawing, polygon
from burrow.maze.grids.grid import Grid, Point
from burrow.maze.grids.square import NORTH
from burrow.maze.maze import Maze
from burrow.picture import pair

_SCENERY_ACROSS = 9  # A piece of scenery is sized so that this many would fit along the maze.
_SCENERY_CHANCE = 0.42  # The chance that a free place gets a piece of scenery.
_RIPPLE = "m-.24 .25q.06-.08 .12 0t.12 0t.12 0t.12 0"
# These are the deck, planks and rails of a bridge that leads east and west.
_DECK = ((-0.62, -0.31), (0.62, -0.31), (0.62, 0.31), (-0.62, 0.31))
_PLANKS = [((x / 10, -0.31), (x / 10, 0.31)) for x in range(-4, 5, 2)]
_RAILS = [((-0.62, y), (0.62, y)) for y in (-0.33, 0.33)]
_ITEM_SIZE = 0.78  # The sizes of sprites are in cells.
_PIECE_SIZE = 0.94
_HAT = 'x="-.34" y="-.93" width=".68" height=".68"'
# The creatures that drift about behind each world's maze.
_LIFE = {
    "meadow": "butterfly",
    "castle": "bird",
    "river": "fish",
    "glacier": "ice",
    "dunes": "bird",
    "cavern": "firefly",
}
_MUD_SIZE = 0.78  # Mud is smaller than its cell, so that it does not cover the walls.
_SCENERY_CLEARANCE = 0.9  # Scenery stays this many cells away from the centre of any cell.


def sprite(name: str) -> str:
    """Return a sprite that is one cell large and centred on the origin."""
    return f'<use href="#a-{name}" x="-.5" y="-.5" width="1" height="1"/>'


def placed(name: str, at: Point, size: float, style: str = "", hat: str = "") -> str:
    place = f"translate({pair(at)}) scale({size:.3f})"
    on_top = f'<use href="#a-hat-{hat}" {_HAT}/>' if hat else ""
    return f'<g class="upright {style}" transform="{place}">{sprite(name)}{on_top}</g>'


def ground(maze: Maze, world: str) -> str:
    """Return the layer beneath the walls: scenery, floor and ice."""
    grid, ice = maze.grid, sorted(maze.features.ice)
    drawing = Drawing(grid)
    is_box = grid.name == "square" and 0 not in grid.present
    floor = f"M0 0H{grid.width}V{grid.height}H0Z" if is_box else drawing.floor(grid.cells)
    glints = "".join(f"M{pair(grid.centre(cell))}m-.22 .04l.2-.2m-.04 .3l.3-.3" for cell in ice)
    return (
        (_scenery(grid, world) if world else "")
        + f'<path class="floor" d="{floor}"/><path class="ice" d="{drawing.floor(ice)}"/>'
        + f'<path class="glints" d="{glints}"/>'
        + (_room(grid) if is_room(maze, world) else "")
    )


def is_room(maze: Maze, world: str) -> bool:
    """Tell whether a maze of tiles is drawn as a room, with a frame and with blocks for walls."""
    return maze.solid is not None and bool(world or maze.features)


def _room(grid: Grid) -> str:
    """Return a frame, and lines between the tiles, which make it easy to count steps."""
    width, height = grid.width, grid.height
    lines = [f"M{x} 0V{height}" for x in range(width)] + [f"M0 {y}H{width}" for y in range(height)]
    return (
        f'<path class="joints" d="{"".join(lines)}"/>'
        f'<rect class="frame" x="-.08" y="-.08" width="{width}.16" height="{height}.16" rx=".1"/>'
    )


def fixtures(maze: Maze) -> str:
    """Return what lies on the floor and never changes in play: mud and bridges."""
    return _mud(maze) + _bridges(maze)


def piece(name: str, at: Point) -> str:
    size = _ITEM_SIZE if name.startswith(("treat", "key")) else _PIECE_SIZE
    return f'<g data-piece="{name}">{placed(name, at, size)}</g>'


def life(world: str) -> str:
    creature = f'<svg aria-hidden="true"><use href="#a-{_LIFE[world]}"/></svg>' if world else ""
    return f'<div class="life">{f"<i>{creature}</i>" * 3 if world else ""}</div>'


def _patch(grid: Grid, cell: int) -> str:
    """Return the cell's outline, shrunk towards its centre."""
    x, y = grid.centre(cell)
    return polygon(
        (x + _MUD_SIZE * (u - x), y + _MUD_SIZE * (v - y)) for u, v in grid.corners(cell)
    )


def _mud(maze: Maze) -> str:
    """Return the mud. It has ripples, so that it shows on a cell of any colour."""
    grid, cells = maze.grid, sorted(maze.terrain)
    ripples = "".join(f"M{pair(grid.centre(cell))}{_RIPPLE}" for cell in cells)
    patches = "".join(_patch(grid, cell) for cell in cells)
    return f'<path class="mud" d="{patches}"/><path class="ripples" d="{ripples}"/>'


def _bridges(maze: Maze) -> str:
    def path(style: str, lines: Collection[Collection[Point]]) -> str:
        data = "".join(
            "M"
            + "L".join(pair((x + u, y + v) if way == NORTH else (x + v, y + u)) for u, v in line)
            for x, y, way in bridges
            for line in lines
        )
        return f'<path class="{style}" d="{data}"/>'

    bridges = [(*maze.grid.centre(cell), way) for cell, way in maze.bridges.items()]
    return (
        path("shade", _RAILS)
        + path("deck", [_DECK])
        + path("planks", _PLANKS)
        + path("rails", _RAILS)
    )


def _scenery(grid: Grid, world: str) -> str:
    """Scatter the world's scenery around the maze, on a coarse grid with random offsets."""
    (width, height), dice, pictures = grid.extent, Dice(grid.size), []
    size = max(width, height) / _SCENERY_ACROSS
    for row in range(-6, 7):
        for column in range(-8, 9):
            x = width / 2 + (column + dice.below(50) / 100 - 0.25) * size * 1.5
            y = height / 2 + (row + dice.below(50) / 100 - 0.25) * size * 1.5
            if dice.chance(_SCENERY_CHANCE) and _is_clear(grid, (x, y), size * 0.5):
                name = f"{world}-{1 + dice.below(2)}"
                pictures.append(placed(name, (x, y), size * (0.75 + dice.below(35) / 100)))
    return "".join(pictures)


def _is_clear(grid: Grid, point: Point, reach: float) -> bool:
    """Tell whether a square that extends `reach` from the point lies clear of the maze."""
    offsets = (-reach, 0, reach)
    samples = [(point[0] + dx, point[1] + dy) for dx in offsets for dy in offsets]
    nearest = [(grid.cell_at(sample), sample) for sample in samples]
    return not any(
        grid.present[cell] and math.dist(grid.centre(cell), at) < _SCENERY_CLEARANCE
        for cell, at in nearest
    )
