"""Keys, swipes, taps and drags as moves of a walk."""

import math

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

DRAG_SPACING = 0.2  # Cells between the points at which a drag is sampled, so that it misses none.
_DRAG_REACH = 3  # The most moves by which the player follows a finger that cuts a corner.
_TAP_REACH = 5  # The most moves that one tap makes.
_DELIBERATE = 0.25  # Cells. A drag that goes farther through a wall is a bump, not a slip.


class Steering:
    """Each method gives the moves of one gesture, as `Walk.record` spells them.

    It tries them on a copy of the walk, and remembers only how the gesture in progress stands.
    """

    def __init__(self, walk: Walk) -> None:
        self._walk, self._grid = walk, walk.maze.grid
        self._has_bumped = False  # A held key, or a drag at one cell, bumps only once.
        self._is_leading = True  # The dragging finger has been on the player's side of the walls.
        self._is_carried_off = False  # Ice or a tunnel has taken the player away from the finger.

    def key(self, heading: Point, is_repeat: bool) -> str:
        if all(heading) and isinstance(self._grid, SquareGrid):
            return ""
        self._has_bumped &= is_repeat
        walk = self._walk.branch()
        self._go(walk, walk.exit_towards(heading))
        return walk.record

    def swipe(self, heading: Point) -> str:
        if isinstance(self._grid, SquareGrid):
            dx, dy = heading
            heading = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
        walk = self._walk.branch()
        walk.run(walk.exit_towards(heading))
        return walk.record

    def tap(self, point: Point) -> str:
        walk = self._walk.branch()
        for cell in walk.way_to(self._grid.cell_at(point), _TAP_REACH):
            walk.go(cell)
        return walk.record

    def grab(self, point: Point) -> None:
        """A finger is wider than a small cell, and may land behind a wall. That is no bump."""
        self._has_bumped = self._is_carried_off = False
        self._is_leading = not self._is_through_a_wall(self._walk, point)

    def drag(self, origin: Point, point: Point) -> str:
        walk, grid = self._walk.branch(), self._grid
        for at in along(origin, point, DRAG_SPACING):
            target = grid.cell_at(at)
            self._is_carried_off &= target != walk.cell
            bridges = (grid.bridge_between(walk.cell, near) for near in walk.ways)
            if self._is_carried_off or target in bridges:
                continue
            is_next_door = target in grid.neighbours(walk.cell)
            if way := walk.way_to(target, 1 if is_next_door else _DRAG_REACH):
                for cell in way:
                    self._go(walk, cell)
                self._is_carried_off = walk.cell != way[-1]
                self._is_leading &= not self._is_carried_off
            if not self._is_through_a_wall(walk, at):
                self._is_leading = True
            elif self._is_leading:
                self._go(walk, None)
        return walk.record

    def _is_through_a_wall(self, walk: Walk, point: Point) -> bool:
        """Whether a point lies well behind a closed side of the player's cell."""
        grid, cell, maze = self._grid, walk.cell, walk.maze
        x, y = centre = grid.centre(cell)
        for side in range(len(grid.around(cell))):
            if not maze.passages[cell] >> side & 1 and (cell, side) not in maze.gaps:
                wall_x, wall_y = wall = grid.midpoint(cell, side)
                outward = (point[0] - wall_x) * (wall_x - x) + (point[1] - wall_y) * (wall_y - y)
                if outward / math.dist(centre, wall) > _DELIBERATE:
                    return True
        return False

    def _go(self, walk: Walk, target: int | None) -> None:
        if target is not None or not self._has_bumped:
            self._has_bumped = not walk.go(target)
