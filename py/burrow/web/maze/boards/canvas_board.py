"""Draw a maze on a canvas, for mazes that are too large for divs or are not square.

There are two ways. `_Paths` draws the cells in view as lines and arcs. `_Bitmap` keeps an image
with one pixel for each tile, which is far quicker for a large square maze. Both redo only the parts
that changed, and stop at a deadline so that the page stays responsive.
"""

import math
from time import perf_counter
from typing import cast

from burrow.maze.drawing.paths import Drawing
from burrow.maze.drawing.scene import Scene
from burrow.maze.drawing.tiles import FLOOR, VOID, WALL, size_in_tiles, tiles_a_cell
from burrow.maze.grids.grid import Grid
from burrow.maze.grids.square import SquareGrid
from burrow.maze.maze import Maze
from burrow.web.browser.dom import element_from
from burrow.web.browser.elements import Canvas, Context, Element
from burrow.web.browser.window import canvas_image, canvas_path
from burrow.web.maze.boards.camera import Camera
from burrow.web.maze.boards.stale_rows import StaleRows

_SECONDS = 0.02  # The drawing time in each frame. What is left over is drawn in the next frame.
_MOST_AS_LINES = 10_000  # With more cells in view than this, the bitmap is used.
_BAND = 64  # The most rows of tiles that are copied to the canvas at once.
_MOST_PIXELS = 4096 * 4096  # Older iOS allows no larger canvas, so a larger bitmap is split.
_SPAN = 32  # A row is cached in spans of this many cells.
_TILE_WALL = 0.5  # A wall of half a cell is as wide as a corridor, so the maze looks like tiles.
_SMOOTH_BELOW = 3  # Tiles of fewer pixels than this are smoothed, or they would look uneven.


class CanvasBoard:
    def __init__(self, element: Element, maze: Maze, palette: dict[int, str]) -> None:
        grid, self._is_tiled = maze.grid, maze.solid is not None
        element.className = element.style.cssText = ""
        element.innerHTML = "<canvas></canvas>"
        self._canvas, self._grid = cast(Canvas, element.firstElementChild), grid
        self._context = self._canvas.getContext("2d")
        self._palette = palette
        self._path_layer = _Paths(grid)
        self._bitmap: _Bitmap | None = None
        self._drawn: object = None

    def draw(self, scene: Scene, camera: Camera, wall: float) -> bool:
        """Draw the scene. Return False if time ran out and another call is needed."""
        deadline = perf_counter() + _SECONDS
        spans = self._spans_in_view(camera, wall)
        layer: _Paths | _Bitmap
        if spans is None:
            layer = self._bitmap = self._bitmap or _Bitmap(scene.maze, self._palette)
            complete = layer.update(scene, deadline)
        else:
            layer = self._path_layer
            complete = layer.update(scene, spans, deadline)
        state = layer, layer.version, camera.corner, camera.scale, camera.viewport, wall
        if state != self._drawn:
            self._drawn = state
            self._clear(camera)
            layer.paint(self._context, self._palette, camera.scale * camera.pixel_ratio, wall)
        return complete

    def _clear(self, camera: Camera) -> None:
        ratio, (left, top) = camera.pixel_ratio, camera.corner
        size = tuple(round(side * ratio) for side in camera.viewport)
        if size != (self._canvas.width, self._canvas.height):
            self._canvas.width, self._canvas.height = size
        self._context.resetTransform()
        self._context.clearRect(0, 0, *size)
        scale = camera.scale * ratio
        self._context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale)

    def _spans_in_view(self, camera: Camera, wall: float) -> list[range] | None:
        """Return the spans of cells to draw as paths, or None if the bitmap should be used."""
        grid = self._grid
        if not isinstance(grid, SquareGrid):
            return grid.rows
        (left, top), (across, down) = camera.corner, camera.span
        if (
            self._is_tiled
            or wall == _TILE_WALL
            or min(across, grid.width) * min(down, grid.height) > _MOST_AS_LINES
        ):
            return None
        columns = range(max(int(left - 1), 0) // _SPAN * _SPAN, math.ceil(left + across + 1), _SPAN)
        rows = grid.rows[max(int(top - 1), 0) : math.ceil(top + down + 1)]
        return [row[x : x + _SPAN] for row in rows for x in columns if x < grid.width]


class _Paths:
    """The cells in view as canvas paths. `version` goes up whenever they change."""

    def __init__(self, grid: Grid) -> None:
        self.version = 0
        self._drawing = Drawing(grid)
        # For each span: the state that it was traced in, and its path data by colour.
        self._traced: dict[range, tuple[object, dict[int, str]]] = {}
        self._paths: dict[int, object] = {}

    def update(self, scene: Scene, spans: list[range], deadline: float) -> bool:
        maze, complete = scene.maze, True
        out_of_view = self._traced.keys() - spans
        for span in out_of_view:
            del self._traced[span]
        changed = bool(out_of_view)
        # New spans go first, then the oldest, so that each gets its turn when time is short.
        for span in [*(span for span in spans if span not in self._traced), *self._traced]:
            cells = slice(span.start, span.stop)
            gaps = [gap for gap in maze.gaps if gap[0] in span]
            state = maze.passages[cells], scene.colours[cells], gaps
            if span in self._traced and self._traced[span][0] == state:
                continue
            self._traced.pop(span, None)
            self._traced[span], changed = (state, self._trace(scene, span)), True
            if perf_counter() > deadline:
                complete = False
                break
        if changed:
            self._join()
        return complete

    def paint(self, context: Context, palette: dict[int, str], pixels: float, wall: float) -> None:
        """`pixels` is a cell's width on the screen, and `wall` a wall's width in cells."""
        for colour, path in self._paths.items():
            context.fillStyle = context.strokeStyle = palette[colour]
            if colour == WALL:
                context.lineWidth = max(wall, 1 / pixels)
                context.lineCap = "round"
                context.stroke(path)
            else:
                context.fill(path)

    def _trace(self, scene: Scene, span: range) -> dict[int, str]:
        present = [cell for cell in span if scene.colours[cell] != VOID]
        by_colour: dict[int, list[int]] = {}
        for cell in present:
            by_colour.setdefault(scene.colours[cell], []).append(cell)
        paths = {colour: self._drawing.floor(cells) for colour, cells in by_colour.items()}
        return paths | {WALL: self._drawing.walls(scene.maze, present)}

    def _join(self) -> None:
        """Merge the spans into one path for each colour, which draws quicker and has no seams."""
        parts: dict[int, list[str]] = {FLOOR: []}
        for _, paths in self._traced.values():
            for colour, path in paths.items():
                parts.setdefault(colour, []).append(path)
        self._paths = {colour: canvas_path("".join(parts[colour])) for colour in sorted(parts)}
        self.version += 1


class _Bitmap:
    """The whole maze as an image with a pixel for each tile. `version` goes up when it changes."""

    def __init__(self, maze: Maze, palette: dict[int, str]) -> None:
        self.version = 0
        self._stale = StaleRows(maze.grid.height)
        self._tile = 1 / tiles_a_cell(maze)  # The width of a tile, in cells.
        width, height = size_in_tiles(maze)
        rows = _MOST_PIXELS // width
        self._canvases = {
            top: _canvas(width, min(rows, height - top)) for top in range(0, height, rows)
        }
        rgba = [_rgba(palette[n]) if n in palette else bytes(4) for n in range(256)]
        self._channels = [bytes(channel) for channel in zip(*rgba, strict=True)]

    def update(self, scene: Scene, deadline: float) -> bool:
        top, complete = 0, True
        band: list[bytearray] = []  # Adjacent rows are copied together, which is far quicker.
        for y, rows in self._stale.take(scene):
            if y != top + len(band) or len(band) >= _BAND:
                self._put(top, band)
                top, band = y, []
            band += rows
            if perf_counter() > deadline:
                complete = False
                break
        self._put(top, band)
        return complete

    def _put(self, top: int, rows: list[bytearray]) -> None:
        if tiles := b"".join(rows):
            pixels = bytearray(4 * len(tiles))
            for offset, channel in enumerate(self._channels):
                pixels[offset::4] = tiles.translate(channel)
            image = canvas_image(pixels, len(rows[0]))
            # Each canvas clips the image to its own rows.
            for first_row, canvas in self._canvases.items():
                canvas.getContext("2d").putImageData(image, 0, top - first_row)
            self.version += 1

    def paint(self, context: Context, palette: dict[int, str], pixels: float, wall: float) -> None:
        context.imageSmoothingEnabled = pixels * self._tile < _SMOOTH_BELOW
        context.imageSmoothingQuality = "medium"
        # Between thin walls a tile is half a cell, and the first is centred on the maze's corner.
        tile, corner = self._tile, (self._tile - 1) / 2
        for top, canvas in self._canvases.items():
            box = corner, corner + top * tile, canvas.width * tile, canvas.height * tile
            context.drawImage(canvas, *box)


def _canvas(width: int, height: int) -> Canvas:
    return cast(Canvas, element_from(f'<canvas width="{width}" height="{height}"></canvas>'))


def _rgba(colour: str) -> bytes:
    """Convert a CSS colour to four bytes. The build shortens colours, so all hex forms occur."""
    digits = colour.removeprefix("#")
    if len(digits) <= 4:
        digits = "".join(digit * 2 for digit in digits)
    return bytes.fromhex(digits.ljust(8, "f"))
