"""Keys, swipes, taps and drags as moves of a walk."""

import math
from collections.abc import Callable

from burrow.maze.grids.grid import Point, along
from burrow.maze.grids.square import SquareGrid
from burrow.maze.playing.walk import Walk

# By the key's place on the keyboard, so that WASD is the same four keys in every layout.
_KEYS = {
    (0, -1): "ArrowUp KeyW Numpad8",
    (0, 1): "ArrowDown KeyS Numpad2",
    (-1, 0): "ArrowLeft KeyA Numpad4",
    (1, 0): "ArrowRight KeyD Numpad6",
    (-1, -1): "KeyQ Numpad7",
    (1, -1): "KeyE Numpad9",
    (-1, 1): "KeyZ Numpad1",
    (1, 1): "KeyC Numpad3",
}
HEADINGS: dict[str, Point] = {code: way for way, codes in _KEYS.items() for code in codes.split()}

DRAG_SPACING = 0.2  # Close enough to miss no cell, however fast the pointer moved.
_DRAG_REACH = 3  # Moves that the rocket makes up when the finger cuts a corner.
_TAP_REACH = 5
_DELIBERATE = 0.25  # A drag this near the middle of a cell behind a wall is a bump, not a slip.


class Steering:
    def __init__(self, walk: Walk, on_move: Callable[[], None]) -> None:
        self._walk, self._grid, self._on_move = walk, walk.maze.grid, on_move
        self._has_bumped = False  # In this press of a key, or at this cell of a drag.

    def key(self, heading: Point, is_repeat: bool) -> None:
        if all(heading) and isinstance(self._grid, SquareGrid):
            return
        self._has_bumped &= is_repeat
        self._go(self._walk.exit_towards(heading))
        self._on_move()

    def swipe(self, heading: Point) -> None:
        if isinstance(self._grid, SquareGrid):
            dx, dy = heading
            heading = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
        self._walk.run(self._walk.exit_towards(heading))
        self._on_move()

    def tap(self, point: Point) -> None:
        for cell in self._walk.way_to(self._grid.cell_at(point), _TAP_REACH):
            self._walk.go(cell)
        self._on_move()

    def grab(self, point: Point, reach: float) -> bool:
        self._has_bumped = False
        return math.dist(point, self._grid.centre(self._walk.cell)) <= max(reach, 0.7)

    def drag(self, origin: Point, point: Point) -> None:
        walk, grid = self._walk, self._grid
        for at in along(origin, point, DRAG_SPACING):
            target = grid.cell_at(at)
            is_walled_off = target in grid.neighbours(walk.cell) and target not in walk.maze.exits(
                walk.cell
            )
            if is_walled_off:
                if math.dist(at, grid.centre(target)) < _DELIBERATE:
                    self._go(None)
            elif target != walk.cell:
                for cell in walk.way_to(target, _DRAG_REACH):
                    self._go(cell)
        self._on_move()

    def drop(self) -> None:
        """Every move was made on the way."""

    def _go(self, target: int | None) -> None:
        if target is not None or not self._has_bumped:
            self._has_bumped = not self._walk.go(target)
