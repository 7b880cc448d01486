"""Where mazes are drawn: one pane, or up to four for a race, all seen through one camera."""

import math
from collections.abc import Callable

from burrow.maze.drawing.scene import Scene
from burrow.maze.drawing.tiles import size_in_tiles
from burrow.maze.grids.grid import Point
from burrow.maze.grids.square import SquareGrid
from burrow.maze.maze import Maze
from burrow.web.browser import window
from burrow.web.browser.dom import element_from, on_resize, write_text
from burrow.web.browser.elements import Element
from burrow.web.browser.timers import Timer
from burrow.web.maze.boards import overlay
from burrow.web.maze.boards.camera import Camera
from burrow.web.maze.boards.canvas_board import CanvasBoard
from burrow.web.maze.boards.div_board import MOST_TILES, DivBoard

_THIN_WALL = 0.13  # In cells.
_THICK_WALL = 0.3  # For grids other than squares, whose cells have less room.


class _Pane:
    def __init__(self, maze: Maze, is_first: bool) -> None:
        name = ' id="maze"' if is_first else ""
        self.element = element_from(
            f'<figure><figcaption></figcaption><div class="pane"><div{name}></div>'
            f"{overlay.MARKUP}</div></figure>"
        )
        self.grid = grid = maze.grid
        self.caption, self.window = self.element.children
        board, on_top = self.window.children
        self.board: DivBoard | CanvasBoard
        if isinstance(grid, SquareGrid) and math.prod(size_in_tiles(maze)) <= MOST_TILES:
            self.board = DivBoard(board, maze)
        else:
            self.board = CanvasBoard(board, maze)
        self.overlay = overlay.Overlay(on_top, grid)


class Stage:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.camera = Camera()
        self.scenes: list[Scene] = []
        self.thin_walls = False
        self.on_draw: Callable[[], None] = lambda: None
        self._panes: list[_Pane] = []
        self._later = Timer(self.draw)
        on_resize(element, self._fit)
        window.on_theme_change(self._repaint)

    def show(self, *scenes: Scene) -> None:
        """Make the panes for these scenes. `draw` then fills them."""
        grid = scenes[0].maze.grid
        if not self._panes or self._panes[0].grid is not grid:
            self._panes = []
            self.camera.show_whole(grid.extent)
        if len(self._panes) != len(scenes):
            del self._panes[len(scenes) :]
            self._panes += [
                _Pane(scenes[n].maze, n == 0) for n in range(len(self._panes), len(scenes))
            ]
            self.element.replaceChildren(*(pane.element for pane in self._panes))
            self.element.setAttribute("data-panes", str(len(scenes)))
            self._measure()
        self.scenes = list(scenes)

    def draw(self) -> None:
        self._later.cancel()
        complete = True
        for pane, scene in zip(self._panes, self.scenes, strict=True):
            thick = 0.5 if isinstance(pane.grid, SquareGrid) else _THICK_WALL
            complete &= pane.board.draw(
                scene, self.camera, _THIN_WALL if self.thin_walls else thick
            )
            pane.overlay.draw(scene, self.camera)
            write_text(pane.caption, scene.caption)
        self.element.setAttribute("aria-busy", str(not complete).lower())
        self.on_draw()
        if not complete:
            self.draw_soon()

    def draw_soon(self) -> None:
        self._later.next_frame()

    def pixel_of(self, client: Point) -> Point:
        """A place in the window, relative to the pane that it is in or after."""
        boxes = [pane.window.getBoundingClientRect() for pane in self._panes]
        before = [box for box in boxes if box.left <= client[0] and box.top <= client[1]]
        box = before[-1] if before else boxes[0]
        return client[0] - box.left, client[1] - box.top

    def _measure(self) -> None:
        if not self._panes or not self.element.isConnected:
            return
        is_wide = self.element.clientWidth > self.element.clientHeight
        self.element.setAttribute("data-shape", "wide" if is_wide else "tall")
        box = self._panes[0].window.getBoundingClientRect()
        self.camera.viewport = max(box.width, 1), max(box.height, 1)
        self.camera.pixel_ratio = window.pixel_ratio()

    def _fit(self) -> None:
        self._measure()
        self.draw()

    def _repaint(self) -> None:
        """A canvas keeps the colours of the theme that it was made in."""
        if self.scenes:
            self._panes = [_Pane(scene.maze, n == 0) for n, scene in enumerate(self.scenes)]
            self.element.replaceChildren(*(pane.element for pane in self._panes))
            self._fit()
