"""The SVG that is drawn over an opened file: its walls, its symbols, corrections and the route."""

import base64
from html import escape

from burrow.maze.drawing.strokes import square_runs
from burrow.maze.drawing.tiles import WALL, all_tiles, tiles_a_cell
from burrow.maze.formats.readers.results import BrushStroke, Overlay, Reading, Source, Tracing
from burrow.maze.formats.writers.png import overlay_png
from burrow.maze.maze import Maze
from burrow.picture import pair, path_of
from burrow.web.maze.open.screen import FileScreen

_MOST_CELLS_AS_LINES = 40_000  # The walls of a larger maze are quicker to draw as pixels.
_CHARACTER_ASPECT = 0.6  # A character in an editor is this much narrower than it is tall.
_ROUTES_A_CORRIDOR = 3.5  # A corridor is this many times wider than the line of a route.
_THIN_WALL = 0.22  # The width of a thin wall, in cells.
_THINNEST_STROKE = 0.002  # As a share of the file's size, so that even a dab can be seen.


def layers(file: FileScreen) -> str:
    way = path_of([file.route]) if file.route else ""
    route = f'<path class="way" stroke-width="{route_width(file):g}" d="{way}"/>'
    strokes = "".join(stroke_markup(file, stroke) for stroke in file.strokes)
    content = _walls(file) + _symbols(file, 1 / narrowing(file)) + strokes + route + _trouble(file)
    box = f'viewBox="0 0 {pair(file.source.size)}" preserveAspectRatio="none"'
    return f'<svg {box}>{content}<g class="wet"></g></svg>'


def narrowing(file: FileScreen) -> float:
    """Return how much narrower than square to show each unit of the file."""
    is_drawing = isinstance(file.found, Reading) and file.found.maze.solid is None
    return _CHARACTER_ASPECT if is_drawing and file.source.rows else 1


def corridor_of(file: FileScreen) -> float:
    return file.found.corridor if isinstance(file.found, Tracing) else min(file.source.pitch)


def route_width(file: FileScreen) -> float:
    return corridor_of(file) / _ROUTES_A_CORRIDOR


def stroke_markup(file: FileScreen, stroke: BrushStroke) -> str:
    width = 2 * max(stroke.radius, _THINNEST_STROKE * max(file.source.size))
    line = path_of([[stroke.points[0], *stroke.points]])
    kind = "wall" if stroke.is_wall else "floor"
    return f'<path class="brushed {kind}" stroke-width="{width:g}" d="{line}"/>'


def _trouble(file: FileScreen) -> str:
    if not (isinstance(file.found, Tracing) and file.found.trouble):
        return ""
    (x, y), radius = file.found.trouble, max(corridor_of(file), max(file.source.size) / 40)
    return f'<circle class="trouble" cx="{x:g}" cy="{y:g}" r="{radius:g}"/>'


def _walls(file: FileScreen) -> str:
    if isinstance(file.found, Tracing):
        return _image(file.found.walls) if file.found.walls else ""
    maze, source = file.found.maze, file.source
    if maze.grid.size > _MOST_CELLS_AS_LINES:
        return _image(_as_pixels(maze, source))
    (across, down), width = source.pitch, _THIN_WALL if maze.solid is None else 1
    placed = f'transform="translate({pair(source.origin)}) scale({across} {down})"'
    return f'<path class="walls" {placed} stroke-width="{width}" d="{path_of(square_runs(maze))}"/>'


def _as_pixels(maze: Maze, source: Source) -> Overlay:
    is_wall = bytes(tile == WALL for tile in range(256))
    rows, tile = [row.translate(is_wall) for row in all_tiles(maze)], 1 / tiles_a_cell(maze)
    # Between thin walls a tile is half a cell, and the first is centred on the maze's corner.
    corner = -tile / 2 if maze.solid is None else 0
    size = len(rows[0]) * tile * source.pitch[0], len(rows) * tile * source.pitch[1]
    return Overlay(overlay_png(rows), source.place_of((corner, corner)), size)


def _image(overlay: Overlay) -> str:
    (x, y), (width, height) = overlay.origin, overlay.size
    box = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" preserveAspectRatio="none"'
    url = f"data:image/png;base64,{base64.b64encode(overlay.png).decode()}"
    return f'<image class="walls" {box} href="{url}"/>'


def _symbols(file: FileScreen, stretch: float) -> str:
    """Return a text file's symbols as SVG, each centred in its tile and widened by `stretch`."""
    texts = "".join(
        f'<text x="{(x + 0.5) / stretch:.2f}" y="{y + 0.5}"'
        f' font-size="{min(0.8 if stretch == 1 else 1, 1.4 / len(symbol)):.2f}">'
        f"{escape(symbol)}</text>"
        for y, row in enumerate(file.source.rows)
        for x, symbol in enumerate(row)
        if symbol != " "
    )
    return f'<g transform="scale({stretch} 1)">{texts}</g>'
