"""A small square maze as divs, one for each tile."""

from burrow.maze.drawing.scene import COLOUR_NAMES, Scene
from burrow.maze.drawing.tiles import size_in_tiles
from burrow.maze.maze import Maze
from burrow.web.browser.elements import Element
from burrow.web.maze.boards.camera import Camera
from burrow.web.maze.boards.stale_rows import StaleRows

MOST_TILES = 65 * 65  # More divs than this cannot be repainted in one frame.

_MANY = 1500  # Above this many changes, writing all the divs is quicker.
_DIVS = {colour: f'<div class="{name}"></div>' for colour, name in COLOUR_NAMES.items()}


class DivBoard:
    def __init__(self, element: Element, maze: Maze) -> None:
        self._element, self._grid = element, maze.grid
        self._is_tiled = maze.solid is not None
        self._stale = StaleRows(maze.grid.height)
        self._rows = [bytearray()] * size_in_tiles(maze)[1]
        self._style = ""
        element.className = "tiles"

    def draw(self, scene: Scene, camera: Camera, wall: float) -> bool:
        self._place(camera, wall)
        is_new = not self._rows[0]
        changes = []
        for first, rows in self._stale.take(scene):
            for y, row in enumerate(rows, first):
                pairs = enumerate(zip(row, self._rows[y], strict=False), y * len(row))
                changes += [(index, new) for index, (new, old) in pairs if new != old]
                self._rows[y] = row
        if is_new or len(changes) > _MANY:
            self._element.innerHTML = "".join([_DIVS[tile] for row in self._rows for tile in row])
        else:
            divs = self._element.children
            for index, tile in changes:
                divs.item(index).className = COLOUR_NAMES[tile]
        return True

    def _place(self, camera: Camera, wall: float) -> None:
        (left, top), scale, ratio = camera.corner, camera.scale, camera.pixel_ratio
        thick = 0 if self._is_tiled else max(int(wall * scale * ratio), 1) / ratio
        edge = f"{thick}px" if thick else ""
        rows, columns = (
            f"repeat({count}, {edge} {scale - thick}px) {edge}"
            for count in (self._grid.height, self._grid.width)
        )
        x, y = (round((-side * scale - thick / 2) * ratio) / ratio for side in (left, top))
        style = f"grid-template: {rows} / {columns}; translate: {x}px {y}px"
        if style != self._style:
            self._element.style.cssText = self._style = style
