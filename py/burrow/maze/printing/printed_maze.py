"""Draw one maze on paper: its walls, its features, its ends, and in the answer key its route."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from burrow.maze.drawing.strokes import (
    CURVE_SPACING,
    joined,
    rim_strokes,
    route_strokes,
    wall_strokes,
)
from burrow.maze.drawing.tiles import is_unwalled_room
from burrow.maze.formats.writers.feature_icons import feature_shapes
from burrow.maze.grids.grid import Point, bearing
from burrow.maze.maze import Maze
from burrow.maze.printing import icons
from burrow.maze.printing.marks import Icon, Label, Lines, Mark, Strokes, ems
from burrow.maze.printing.page_setup import Rectangle
from burrow.query import Query

_LARGEST_CELL = 28  # In millimetres. A tiny maze is not enlarged beyond this.
_FEW_CELLS = 200  # With fewer cells than this, each is so large that a curve needs more points.
_MAX_WEIGHT = 0.22  # The widest pen for walls, as a share of a cell.
_MAX_WOVEN_WEIGHT = 0.08  # Woven corridors have two walls close together, so they need a finer pen.
_LETTERS = "#e9e9e9"  # A word is hard to read unless its letters are shaded.
_ANSWER_WALL_SHARE = 0.6  # Walls are thinner in the answer key, so that the route stands out.
# These colours are pale, so that they differ from the walls when printed in grey.
_ROUTE, _MUD, _ICE = "#ef7663", "#dbcfc2", "#d5eaee"
_GRID, _GRID_WEIGHT = "#b0b0b0", 0.3
_SMALLEST_NUMBERED_CELL = 10  # In millimetres. In a smaller cell, a number could not be read.
_ROUTE_SHARE = 0.4  # The width of the route as a share of a cell.
_WIDEST_ROUTE = 1.6  # In millimetres.
_TILE_PEN = 1.02  # A little wider than a tile, so that no white seam shows between rows.
# Keys and doors are enlarged on paper, so that their shapes can be told apart.
_FEATURE_SCALE = 1.3
_SMALLEST_END = 2.5  # In millimetres. A smaller icon could not be recognised.
_FINE_SPACING = 0.1  # The distance in cells between the points of a curve, for large cells.
_END_DISTANCE = 0.55  # From a gap to the middle of its icon, as a share of the room for that icon.
_END_SIZE = 0.9  # The icon is a little smaller than its room, so that it does not touch the wall.
_END_IN_CELL = 0.8  # The size of an icon that lies in a cell, as a share of that cell.


@dataclass
class PrintedMaze:
    """One maze of a book, with its route and the link that opens it."""

    maze: Maze
    route: Sequence[int]
    link: Query
    difficulty: int | None = None  # None if it was not measured.
    kind: str = ""  # Which of `ramp.KINDS` it is, if the book has a mix.

    def scale_in(self, box: Rectangle, end_size: float) -> float:
        """Return the size of a cell in millimetres, when the maze and its ends fill the box."""
        headings = [heading for _, heading in self._gaps.values()]
        across = box.width - (2 * end_size if any(x for x, _ in headings) else 0)
        down = box.height - (2 * end_size if any(y for _, y in headings) else 0)
        return min(across / self._frame.width, down / self._frame.height, _LARGEST_CELL)

    def height_in(self, box: Rectangle, end_size: float) -> float:
        ends = 2 * end_size if any(y for _, (_, y) in self._gaps.values()) else 0
        return self._frame.height * self.scale_in(box, end_size) + ends

    @property
    def has_gaps(self) -> bool:
        """Whether every end of the maze is at a gap in the outer wall."""
        return {self.maze.start, *self.maze.goals} <= self._gaps.keys()

    def marks(
        self, box: Rectangle, weight: float, end_size: float, *, has_pictures: bool, is_key: bool
    ) -> list[Mark]:
        """Return the marks that draw the maze in the middle of the box."""
        maze, frame, scale = self.maze, self._frame, self.scale_in(box, end_size)
        origin = (
            box.left + box.width / 2 - (frame.left + frame.width / 2) * scale,
            box.top + box.height / 2 - (frame.top + frame.height / 2) * scale,
        )
        weight = min(weight, scale * (_MAX_WOVEN_WEIGHT if maze.bridges else _MAX_WEIGHT))
        weight *= _ANSWER_WALL_SHARE if is_key else 1
        letters = maze.grid.cells if "word" in self.link else ()
        fills = (letters, _LETTERS), (maze.terrain, _MUD), (maze.features.ice, _ICE)
        marks: list[Mark] = [
            Lines(Strokes(map(maze.grid.corners, sorted(cells))), origin, scale, 0, colour)
            for cells, colour in fills
            if cells
        ]
        is_room = maze.solid is not None and bool(maze.features)
        if is_room:  # Its rules count cells, so they must be seen.
            squares = ([*c, c[0]] for c in map(maze.grid.corners, maze.grid.cells))
            marks.append(Lines(Strokes(squares), origin, scale, _GRID_WEIGHT, _GRID))
        if is_key and self.route:
            marks.append(
                Lines(self._route, origin, scale, min(_ROUTE_SHARE * scale, _WIDEST_ROUTE), _ROUTE)
            )
        if maze.solid is not None:
            marks.append(Lines(self._walls, origin, scale, _TILE_PEN * scale, cap="square"))
        else:
            marks.append(Lines(self._walls, origin, scale, weight))
        if self._rim.all:
            marks.append(Lines(self._rim, origin, scale, min(2 * weight, _MAX_WEIGHT * scale)))
        if maze.features.occupied:
            marks.append(
                Icon(feature_shapes(maze, _FEATURE_SCALE), origin, scale, 0.045 * min(scale, 8))
            )
        for cell in (maze.start, *maze.goals):
            marks.append(self._end(cell, box, origin, scale, end_size, has_pictures))
        if is_key and is_room and scale >= _SMALLEST_NUMBERED_CELL:
            marks += self._move_numbers(origin, scale)
        return marks

    def _move_numbers(self, origin: Point, scale: float) -> list[Label]:
        """A puzzle's route crosses itself, so each cell lists the moves that end in it."""
        labels = []
        for cell in set(self.route[1:]):
            moves = " ".join(str(n) for n, at in enumerate(self.route) if n and at == cell)
            x, y = self.maze.grid.centre(cell)
            place = origin[0] + x * scale, origin[1] + (y + 0.47) * scale
            labels.append(Label(moves, place, scale * min(0.17, 0.95 / ems(moves)), "middle"))
        return labels

    def _end(
        self,
        cell: int,
        box: Rectangle,
        origin: Point,
        scale: float,
        size: float,
        has_pictures: bool,
    ) -> Icon:
        """Return the icon for an end: outside its gap, or in its cell if the maze has no gaps."""
        is_start = cell == self.maze.start
        shapes = icons.MOLE if is_start else icons.BURROW
        if self.has_gaps:
            (x, y), (dx, dy) = self._gaps[cell]
            reach, size = _END_DISTANCE * size, _END_SIZE * size
            if not has_pictures:
                turn = bearing((0, 0), (dx, dy)) + (180 if is_start else 0)
                shapes = f'<g transform="rotate({turn:g})">{icons.ARROW}</g>'
        else:
            (x, y), (dx, dy), reach = self.maze.grid.centre(cell), (0, 0), 0
            size = max(_END_IN_CELL * scale, _SMALLEST_END)
        x, y = origin[0] + x * scale + dx * reach, origin[1] + y * scale + dy * reach
        x = min(max(x, box.left + size / 2), box.left + box.width - size / 2)
        return Icon(shapes, (x, y), size / icons.SIDE, min(0.035 * size, 0.5))

    @cached_property
    def _gaps(self) -> dict[int, tuple[Point, Point]]:
        """For each cell with a gap: the gap's midpoint, and the direction that leads out."""
        gaps: dict[int, tuple[Point, Point]] = {}
        for cell, side in self.maze.gaps:
            (x, y), middle = self.maze.grid.centre(cell), self.maze.grid.midpoint(cell, side)
            ways = ((0, -1), (0, 1), (-1, 0), (1, 0))
            outward = max(ways, key=lambda way: way[0] * (middle[0] - x) + way[1] * (middle[1] - y))
            gaps[cell] = middle, outward
        return gaps

    @cached_property
    def _frame(self) -> Rectangle:
        """The rectangle around the maze's cells. A shape may not reach the edges of its grid."""
        grid = self.maze.grid
        if 0 not in grid.present:
            return Rectangle(0, 0, *grid.extent)
        xs, ys = zip(*(corner for cell in grid.rim() for corner in grid.corners(cell)), strict=True)
        return Rectangle(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @cached_property
    def _walls(self) -> Strokes:
        spacing = _FINE_SPACING if self.maze.grid.size < _FEW_CELLS else CURVE_SPACING
        return Strokes(joined(wall_strokes(self.maze, spacing)))

    @cached_property
    def _rim(self) -> Strokes:
        """The outline of a shaped maze, which is drawn heavier so that the shape stands out."""
        if is_unwalled_room(self.maze):
            width, height = self.maze.grid.extent
            return Strokes([[(0, 0), (width, 0), (width, height), (0, height), (0, 0)]])
        is_shaped = 0 in self.maze.grid.present and self.maze.solid is None
        return Strokes(rim_strokes(self.maze) if is_shaped and not self.maze.bridges else ())

    @cached_property
    def _route(self) -> Strokes:
        maze = self.maze
        gaps = [
            (maze.grid.centre(cell), self._gaps[cell][0])
            for cell in (self.route[0], self.route[-1])
            if self.has_gaps
        ]
        return Strokes([*route_strokes(maze.grid, self.route, maze.features.far_mouths), *gaps])
