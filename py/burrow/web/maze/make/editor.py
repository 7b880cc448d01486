"""Changing a maze by hand: walls, mud, the start and the goal."""

import math
from dataclasses import replace

from burrow.maze.grids.grid import Point, along
from burrow.maze.maze import Maze
from burrow.maze.playing.edits import Edits, takes_mud, wall_number
from burrow.web.maze.play.steering import DRAG_SPACING

_TOUCH = 0.3  # Cells. A drag changes each wall whose middle it passes this closely.


class Editor:
    """Holds the edits and their history. A stroke is one press, drag and release, or one key."""

    def __init__(self, original: Maze, edits: Edits) -> None:
        self._original, self._grid = original, original.grid
        self._history = [edits]
        self._undone: list[Edits] = []
        self._held_end = ""  # `start` or `goal`, while one is being dragged.
        self._erasing: bool | None = None  # A stroke erases if the first wall it meets is standing.
        self.edits = edits
        self.maze = edits.applied_to(original)
        self.cursor: int | None = None
        self.paints_mud = False  # Strokes paint mud, and not walls.

    @property
    def finished_edits(self) -> Edits:
        """The edits without the stroke that is still being drawn."""
        return self._history[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._history.pop())
            self._change(self._history[-1])

    def redo(self) -> None:
        if self.can_redo:
            self._history.append(self._undone.pop())
            self._change(self._history[-1])

    def clear(self) -> None:
        self._change(Edits())
        self.drop()

    def change_brush(self) -> None:
        self.paints_mud = not self.paints_mud and takes_mud(self.maze)

    def grab(self, point: Point, reach: float) -> None:
        ends = [(self.maze.start, "start"), *((goal, "goal") for goal in self.maze.goals)]
        gap, end = min((math.dist(point, self._grid.centre(cell)), end) for cell, end in ends)
        # An end's icon stays large when cells get small, so the area that grabs it does too.
        self._held_end = end if gap <= max(reach / 2.5, 0.4) else ""
        self._erasing = self.cursor = None

    def drag(self, origin: Point, point: Point) -> None:
        if self._held_end:
            self._move_end(self._held_end, self._grid.cell_at(point))
            return
        for at in along(origin, point, DRAG_SPACING):
            self._touch(at, _TOUCH)

    def tap(self, point: Point) -> None:
        if not self._held_end:
            self._touch(point, 1)

    def drop(self) -> None:
        if self.edits != self._history[-1]:
            self._history.append(self.edits)
            self._undone.clear()

    def key(self, heading: Point, flip: bool) -> None:
        """Move the cursor, or with `flip` draw or erase the wall on that side of it."""
        grid, cell = self._grid, self.maze.start if self.cursor is None else self.cursor
        sides = range(len(grid.around(cell)))
        side = min(sides, key=lambda side: grid.turn_to(cell, side, heading))
        self.cursor = cell
        if grid.inner_sides[cell] >> side & 1:
            if flip and self.maze.solid is not None:
                self._erasing = None
                self._touch_tile(grid.around(cell)[side])
            elif flip:
                self._flip(wall_number(self.maze, cell, grid.around(cell)[side]))
            else:
                self.cursor = grid.around(cell)[side]
        self.drop()

    def put_end(self, end: str) -> None:
        if self.cursor is not None:
            self._move_end(end, self.cursor)
            self.drop()

    def put_mud(self) -> None:
        if self.cursor is not None and takes_mud(self.maze):
            self._erasing = None
            self._touch_mud(self.cursor)
            self.drop()

    def _touch(self, point: Point, within: float) -> None:
        grid = self._grid
        cell = grid.cell_at(point)
        if self.paints_mud:
            self._touch_mud(cell)
            return
        if self.maze.solid is not None:
            self._touch_tile(cell)
            return
        walls = [
            (math.dist(point, grid.midpoint(cell, grid.side(cell, near))), near)
            for near in grid.neighbours(cell)
        ]
        if walls and min(walls)[0] <= within:
            near = min(walls)[1]
            self._stroke(wall_number(self.maze, cell, near), near not in self.maze.exits(cell))

    def _touch_tile(self, cell: int) -> None:
        if cell not in (self.maze.start, *self.maze.goals):
            self._stroke(cell, not self.maze.is_floor(cell))

    def _touch_mud(self, cell: int) -> None:
        is_muddy = cell in self.maze.terrain
        if self.maze.is_floor(cell) and self._erasing in (None, is_muddy):
            self._erasing = is_muddy
            self._change(replace(self.edits, mud=self.edits.mud ^ {cell}))

    def _stroke(self, wall: int, is_standing: bool) -> None:
        if self._erasing in (None, is_standing):
            self._erasing = is_standing
            self._flip(wall)

    def _flip(self, wall: int) -> None:
        self._change(replace(self.edits, flipped=self.edits.flipped ^ {wall}))

    def _move_end(self, end: str, cell: int) -> None:
        if self.maze.is_floor(cell) and cell not in (self.maze.start, *self.maze.goals):
            original = self._original
            is_back = (cell,) == ((original.start,) if end == "start" else original.goals)
            moved = None if is_back else cell
            edits = self.edits
            self._change(
                replace(edits, start=moved) if end == "start" else replace(edits, goal=moved)
            )

    def _change(self, edits: Edits) -> None:
        self.edits, self.maze = edits, edits.applied_to(self._original)
