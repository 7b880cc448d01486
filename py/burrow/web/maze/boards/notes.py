"""The debugger's notes on a maze: arrows to parents, numbers, and highlighted cells."""

import math
from collections.abc import Sequence

from burrow.maze.drawing.paths import Drawing, polygon
from burrow.maze.drawing.scene import Scene
from burrow.maze.grids.grid import NOWHERE, Grid
from burrow.maze.watching.values import brief
from burrow.picture import pair
from burrow.web.browser.elements import Element
from burrow.web.maze.boards.camera import Camera

MARKUP = (
    '<svg class="notes" aria-hidden="true"><path class="pointed"/><path class="noted"/>'
    '<path class="arrows"/><g class="numbers"></g></svg>'
)

# Each kind of note is shown only if a cell is at least this many pixels wide.
_FOR_ARROWS, _FOR_NUMBERS, _FOR_SUMS, _FOR_CORNERS = 12, 22, 38, 56
_RING = "m-.39 0a.39 .39 0 0 0 .78 0a.39 .39 0 0 0-.78 0"
_BADGE_LIFT, _BADGE_SCALE = 0.42, 0.33  # The style sheet's 36 px become 12.
_NARROW = 0.72  # The room in a triangle, as a share of that in other cells.


class Notes:
    def __init__(self, element: Element, grid: Grid) -> None:
        self._grid, self._drawing = grid, Drawing(grid)
        *self._paths, self._numbers = element.children
        self._room = _NARROW if grid.name == "triangle" else 1
        self._written = ["", "", "", ""]
        self._view: object = None
        self._in_view: list[int] = []
        self._arrow_paths: dict[tuple[int, int], str] = {}

    def draw(self, scene: Scene, camera: Camera, pointed: Sequence[int]) -> None:
        pixels = camera.scale * self._room
        cells = self._cells_in(camera) if scene.labels and pixels >= _FOR_ARROWS else []
        parents = scene.parents
        reached = [cell for cell in cells if parents[cell] != NOWHERE] if parents else []
        labelled = cells if scene.labels == "cell" else reached
        numbers = self._labels(scene, labelled, pixels) if pixels >= _FOR_NUMBERS else ""
        has_corners = pixels >= _FOR_CORNERS and self._grid.name == "square"
        if not (has_corners if scene.labels != "cell" else pixels >= _FOR_NUMBERS):
            numbers += "".join(self._badge(cell, camera.scale) for cell in scene.named)
        arrows = "".join([self._arrow(cell, parents[cell]) for cell in reached])
        ring = "" if scene.noted is None else f"M{pair(self._grid.centre(scene.noted))}{_RING}"
        old, self._written = self._written, [self._drawing.floor(pointed), ring, arrows, numbers]
        for path, before, after in zip(self._paths, old, self._written, strict=False):
            if after != before:
                path.setAttribute("d", after)
        if numbers != old[-1]:
            self._numbers.innerHTML = numbers

    def _cells_in(self, camera: Camera) -> list[int]:
        if (view := (camera.corner, camera.span)) != self._view:
            (left, top), (across, down) = self._view = view
            self._in_view = [
                cell
                for cell in self._grid.cells
                for x, y in [self._grid.centre(cell)]
                if left - 1 < x < left + across + 1 and top - 1 < y < top + down + 1
            ]
        return self._in_view

    def _arrow(self, cell: int, parent: int) -> str:
        """Return an arrowhead that points to a cell's parent, in the passage between the two."""
        if (cell, parent) not in self._arrow_paths and cell != parent:
            (x, y), (to_x, to_y) = self._grid.centre(cell), self._grid.centre(parent)
            length = math.dist((x, y), (to_x, to_y))
            dx, dy, out = (to_x - x) / length, (to_y - y) / length, min(length / 2, 0.5)
            self._arrow_paths[cell, parent] = polygon(
                (x + dx * along - dy * aside, y + dy * along + dx * aside)
                # These are the tip and the two back corners, in cells.
                for along, aside in ((out + 0.09, 0), (out - 0.07, 0.1), (out - 0.07, -0.1))
            )
        return self._arrow_paths.get((cell, parent), "")

    def _labels(self, scene: Scene, cells: list[int], pixels: float) -> str:
        maze, parts = scene.maze, []
        for cell in filter(maze.is_floor, cells):
            if scene.labels == "cell":
                parts.append(self._text(cell, str(cell), "plain"))
                continue
            if pixels >= _FOR_CORNERS and maze.grid.name == "square":
                parts.append(self._text(cell, str(cell), "corner"))
            g, h = scene.costs[cell], maze.fewest_moves_left(cell)
            value = brief({"g": g, "h": h, "f": g + h}[scene.labels])
            if scene.labels == "f" and pixels >= _FOR_SUMS:
                parts += (
                    self._text(cell, f"{g}+{brief(h)}", "sum"),
                    self._text(cell, value, "total"),
                )
            else:
                parts.append(self._text(cell, value, "figure"))
        return "".join(parts)

    def _badge(self, cell: int, scale: float) -> str:
        """Return a cell's number at its top edge, in a size that can be read on any board."""
        x, y = self._grid.centre(cell)
        place = f"translate({pair((x, y - _BADGE_LIFT))})scale({_BADGE_SCALE / scale:.5f})"
        return f'<g transform="{place}"><text class="named">{cell}</text></g>'

    def _text(self, cell: int, words: str, style: str) -> str:
        """Return a label.

        It is set 100 times too large and scaled down, as browsers enlarge tiny text.
        """
        size = self._room * min(1, (5 if style == "sum" else 3) / len(words)) / 100
        place = f"translate({pair(self._grid.centre(cell))})scale({size:.4f})"
        return f'<g transform="{place}"><text class="{style}">{words}</text></g>'
