"""The stage holds the panes: one, or up to four for a race. They share one camera."""

import math
from collections.abc import Callable, Sequence

from burrow.maze.drawing.scene import Scene
from burrow.maze.grids.grid import Grid, Point
from burrow.maze.state import State
from burrow.web.browser import dom, window
from burrow.web.browser.elements import Element
from burrow.web.browser.timers import Timer
from burrow.web.maze.boards.camera import Camera
from burrow.web.maze.boards.pane import Pane
from burrow.web.maze.screen import Look

_CAPTION = 150, 40  # The least width and the height of a pane's caption, in pixels.


class Stage:
    def __init__(self, element: Element, on_resize: Callable[[], None]) -> None:
        self.element = element
        self.camera = Camera()
        self.scenes: list[Scene] = []
        self.on_draw: Callable[[], None] = lambda: None
        self._look = Look()
        self._grid: Grid | None = None
        self._panes: list[Pane] = []
        self._pointed: Sequence[int] = ()
        self._pointed_state: State | None = None
        self._later = Timer(self.draw)
        self._on_resize = on_resize
        dom.on_resize(element, self._fit)
        window.on_theme_change(self._repaint)

    def show(self, look: Look, scenes: list[Scene]) -> None:
        """Make the panes for these scenes. `draw` then fills them."""
        grid, old = scenes[0].maze.grid, self._look
        self._look, self.scenes = look, scenes
        if grid is not self._grid:
            self._grid, self._panes, self._pointed = grid, [], ()
            self._pointed_state = None
            self.camera.show_whole(grid.extent)
        if look != old:
            self.element.setAttribute("data-world", look.world)
            self.element.toggleAttribute("data-turned", look.is_turned)
        if len(self._panes) != len(scenes) or look.is_turned != old.is_turned:
            self._make_panes()

    def draw(self) -> None:
        self._later.cancel()
        complete = True
        for pane, scene in zip(self._panes, self.scenes, strict=True):
            shown = scene.in_state(self._pointed_state) if self._pointed_state else scene
            complete &= pane.draw(shown, self.camera, self._look, self._pointed)
        self.element.setAttribute("aria-busy", str(not complete).lower())
        self.on_draw()
        if not complete:
            self.draw_soon()

    def draw_soon(self) -> None:
        self._later.next_frame()

    def show_ghost(self, cell: int | None) -> None:
        for pane in self._panes:
            pane.overlay.show_ghost(cell)

    def point_at(self, cells: Sequence[int], state: State | None) -> None:
        if cells or self._pointed:
            self._pointed, self._pointed_state = cells, state
            self.draw_soon()

    def turned(self, vector: Point) -> Point:
        """Convert a vector between the screen's axes and the maze's, which may be exchanged."""
        return (vector[1], vector[0]) if self._look.is_turned else vector

    def pixel_of(self, client: Point) -> Point:
        """Convert a point in the window to a point in the pane that it is in, or just after."""
        boxes = [pane.window.getBoundingClientRect() for pane in self._panes]
        before = [box for box in boxes if box.left <= client[0] and box.top <= client[1]]
        box = before[-1] if before else boxes[0]
        return self.turned((client[0] - box.left, client[1] - box.top))

    def _make_panes(self) -> None:
        del self._panes[len(self.scenes) :]
        self._panes += [
            Pane(self.element, self.scenes[n].maze, self._look, is_first=n == 0)
            for n in range(len(self._panes), len(self.scenes))
        ]
        self.element.replaceChildren(*(pane.element for pane in self._panes))
        self.element.setAttribute("data-panes", str(len(self.scenes)))
        self._measure()

    def _measure(self) -> None:
        if not self._panes or not self.element.isConnected:
            return
        across, down = self.turned(self.scenes[0].maze.grid.extent)
        self.element.style.setProperty("--columns", str(self._best_columns(across, down)))
        self.element.style.setProperty("--tallness", str(down / across))
        box = self._panes[0].window.getBoundingClientRect()
        self.camera.viewport = self.turned((max(box.width, 1), max(box.height, 1)))
        self.camera.pixel_ratio = window.pixel_ratio()

    def _best_columns(self, across: float, down: float) -> int:
        """Return the number of columns that gives the largest cells and still fits the captions."""
        count = len(self._panes)
        width, height = self.element.clientWidth, self.element.clientHeight

        def cell_size(columns: int) -> float:
            rows = math.ceil(count / columns)
            return min(width / columns / across, (height / rows - _CAPTION[1]) / down)

        return max(range(1, min(count, max(width // _CAPTION[0], 1)) + 1), key=cell_size)

    def _fit(self) -> None:
        self._measure()
        self.draw_soon()  # If `_on_resize` draws at once, that cancels this request.
        self._on_resize()

    def _repaint(self) -> None:
        """Rebuild the panes after a change of theme, since a canvas keeps its old colours."""
        scenes, self.scenes, self._panes = self.scenes, [], []
        # A stage that is not on the page has no colours to read.
        if scenes and self.element.isConnected:
            self.show(self._look, scenes)
            self.draw()
