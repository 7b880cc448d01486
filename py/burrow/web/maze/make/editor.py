"""Changing a maze by hand: strokes of a stamp become edits, which can be undone."""

import math
from contextlib import suppress
from dataclasses import replace

from burrow.maze.features import Features
from burrow.maze.grids.grid import Point, along
from burrow.maze.maze import Maze
from burrow.maze.playing.edits import Edits, wall_number
from burrow.messages import InputError
from burrow.web.maze.make import stamps
from burrow.web.maze.play.steering import DRAG_SPACING

_TOUCH = 0.3  # Cells. A drag changes each wall whose middle it passes this closely.


class Editor:
    """Holds the edits and their history. A stroke is one press, drag and release, or one key."""

    def __init__(self, original: Maze, edits: Edits) -> None:
        self.original, self._grid = original, original.grid
        self._history = [edits]
        self._undone: list[Edits] = []
        self._held: int | None = None  # The cell of the end or the piece that is being dragged.
        self._erasing: bool | None = None  # A stroke erases if it first meets what its stamp lays.
        self._touched: set[int] = set()  # A stroke changes each cell only once.
        self.edits = edits
        self.maze = edits.applied_to(original)
        self.cursor: int | None = None
        self.stamp = "wall"
        self.first_of_pair: int | None = None  # A key or a mouth that waits for its partner.

    @property
    def finished_edits(self) -> Edits:
        """The edits without the stroke that is still being drawn."""
        return self._history[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1 or self.first_of_pair is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self.first_of_pair is None:
            self._undone.append(self._history.pop())
        self._change(self._history[-1])

    def redo(self) -> None:
        self._history.append(self._undone.pop())
        self._change(self._history[-1])

    def replace_edits(self, edits: Edits) -> None:
        """Make any change as one stroke."""
        self._change(edits)
        self.drop()

    def choose(self, stamp: str) -> None:
        self.stamp, self.first_of_pair = stamp, None

    # Strokes

    def grab(self, point: Point, reach: float) -> None:
        maze = self.maze
        pieces = [] if self.stamp in ("erase", "ice") else maze.features.occupied
        gap, cell = min(
            (math.dist(point, self._grid.centre(cell)), cell)
            for cell in (maze.start, *maze.goals, *pieces)
        )
        # An end's icon stays large when cells get small, so the area that grabs it does too.
        self._held = cell if gap <= max(reach / 2.5, 0.4) else None
        self._erasing, self._touched, self.cursor = None, set(), None

    def drag(self, origin: Point, point: Point) -> None:
        if self._held is not None:
            self._drag_held(self._held, self._grid.cell_at(point))
        elif self.stamp in stamps.PAINTS:
            for at in along(origin, point, DRAG_SPACING):
                self._touch(at, _TOUCH)
        elif not self._touched:  # A child's tap often slips, and then arrives as a drag.
            self._touch(origin, _TOUCH)

    def tap(self, point: Point) -> None:
        if self._held not in (self.maze.start, *self.maze.goals):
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
        self.cursor, near = cell, grid.around(cell)[side]
        if not grid.inner_sides[cell] >> side & 1:
            return
        if not flip:
            self.cursor = near
        elif self.maze.solid is None:
            self._flip(wall_number(self.maze, cell, near))
            self.drop()
        else:
            self._stamp_alone("wall", near)

    def stamp_at_cursor(self, stamp: str) -> None:
        if self.cursor is not None and stamps.suits(stamp, self.maze):
            self._stamp_alone(stamp, self.cursor)

    def _stamp_alone(self, stamp: str, cell: int) -> None:
        self._erasing = None
        self._stamp_cell(stamp, cell)
        self.drop()

    def _touch(self, point: Point, within: float) -> None:
        grid, maze, stamp = self._grid, self.maze, self.stamp
        cell = grid.cell_at(point)
        is_filled = cell in (*maze.features.occupied, *maze.features.ice, *maze.terrain)
        if maze.solid is None and (stamp == "wall" or (stamp == "erase" and not is_filled)):
            if cell not in self._touched:
                self._touch_thin_wall(cell, point, within)
        elif cell not in self._touched and stamps.suits(stamp, maze):
            self._touched.add(cell)
            self._stamp_cell(stamp, cell)

    def _touch_thin_wall(self, cell: int, point: Point, within: float) -> None:
        grid = self._grid
        walls = [
            (math.dist(point, grid.midpoint(cell, grid.side(cell, near))), near)
            for near in grid.neighbours(cell)
        ]
        if walls and min(walls)[0] <= within:
            near = min(walls)[1]
            is_standing = near not in self.maze.exits(cell)
            if is_standing if self.stamp == "erase" else self._goes_with_stroke(is_standing):
                self._flip(wall_number(self.maze, cell, near))

    # What a stamp does to a cell

    def _stamp_cell(self, stamp: str, cell: int) -> None:
        maze, features = self.maze, self.maze.features
        is_end = cell in (maze.start, *maze.goals)
        if not self._grid.present[cell] or (is_end and stamp not in ("mud", "ice", "erase")):
            return
        if stamp == "erase":
            self._clear(cell, stamps.emptied(features, cell))
        elif stamp == "wall":
            if maze.solid is not None and self._goes_with_stroke(not maze.is_floor(cell)):
                flipped = replace(self.edits, flipped=self.edits.flipped ^ {cell})
                self._change(flipped.with_pieces(stamps.emptied(features, cell), self.original))
        elif stamp in ("start", "goal"):
            self._clear(cell, stamps.without_piece(features, cell))
            self._move_end(stamp, cell)
        elif stamp == "mud":
            if maze.is_floor(cell) and self._goes_with_stroke(cell in maze.terrain):
                self._change(replace(self.edits, mud=self.edits.mud ^ {cell}))
        elif self._goes_with_stroke(is_there := stamps.has(features, stamp, cell)):
            if is_there and self.first_of_pair is None:
                self._clear(cell, stamps.removed(features, stamp, cell))
            else:
                self._lay(stamp, cell)

    def _lay(self, stamp: str, cell: int) -> None:
        features, first = self.maze.features, self.first_of_pair
        if stamp not in stamps.PAIRS:
            self._clear(cell, stamps.laid(features, stamp, (cell,)))
        elif first is None:
            stamps.check_room_for(features, stamp)
            self._clear(cell, features)
            self.first_of_pair = cell
        elif first == cell:
            self.first_of_pair = None
        else:
            self._clear(cell, stamps.laid(features, stamp, (first, cell)))

    def _clear(self, cell: int, features: Features) -> None:
        """Make a cell plain floor, and give the maze these features."""
        edits = self.edits
        if not self.maze.is_floor(cell):
            edits = replace(edits, flipped=edits.flipped ^ {cell})
        if cell in self.maze.terrain and self.stamp == "erase":
            edits = replace(edits, mud=edits.mud ^ {cell})
        self._change(edits.with_pieces(features, self.original))

    def _goes_with_stroke(self, is_there: bool) -> bool:
        """Tell whether to change a place that does or does not have what the stamp lays."""
        self._erasing = is_there if self._erasing is None else self._erasing
        return self._erasing == is_there

    def _flip(self, wall: int) -> None:
        self._change(replace(self.edits, flipped=self.edits.flipped ^ {wall}))

    def _drag_held(self, held: int, cell: int) -> None:
        maze = self.maze
        if not maze.is_floor(cell) or cell in (maze.start, *maze.goals, *maze.features.occupied):
            return
        with suppress(InputError):  # The piece stays behind where it does not fit.
            if held in (maze.start, *maze.goals):
                self._move_end("start" if held == maze.start else "goal", cell)
            else:
                self._change(self.edits.with_pieces(maze.features.moved(held, cell), self.original))
            self._held = cell

    def _move_end(self, end: str, cell: int) -> None:
        original, edits = self.original, self.edits
        is_back = (cell,) == ((original.start,) if end == "start" else original.goals)
        moved = None if is_back else cell
        self._change(replace(edits, start=moved) if end == "start" else replace(edits, goal=moved))

    def _change(self, edits: Edits) -> None:
        """Raises InputError, and changes nothing, if the edits do not fit the maze."""
        self.edits, self.maze, self.first_of_pair = edits, edits.applied_to(self.original), None
