"""One maze on paper: its walls, its ends, and in the key its route."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from burrow.maze.drawing.strokes import joined, rim_strokes, route_strokes, wall_strokes
from burrow.maze.formats.pictures.feature_icons import thing_shapes
from burrow.maze.grids.grid import Point, bearing
from burrow.maze.maze import Maze
from burrow.maze.printing import pictures
from burrow.maze.printing.marks import Lines, Mark, Picture, Strokes
from burrow.maze.printing.sheet import Box
from burrow.query import Query

_LARGEST_CELL = 28
_FEW_CELLS = 200  # Then they are so large that a curve needs more points.
_HEAVIEST, _HEAVIEST_WOVEN = 0.22, 0.08  # As a share of a cell.
_LETTERS = "#e9e9e9"
_IN_THE_KEY = 0.6  # Of the weight of walls, so that the route stands out.
_ROUTE, _MUD, _ICE = "#ef7663", "#dbcfc2", "#d5eaee"  # Pale, so that they differ from ink in grey.


@dataclass
class Figure:
    maze: Maze
    route: Sequence[int]
    link: Query
    difficulty: int | None = None  # If it was measured.
    kind: str = ""  # In a book's mix.

    def scale_in(self, box: Box, end_size: float) -> float:
        """The length of one cell."""
        headings = [heading for _, heading in self._doors.values()]
        across = box.width - (2 * end_size if any(x for x, _ in headings) else 0)
        down = box.height - (2 * end_size if any(y for _, y in headings) else 0)
        return min(across / self._frame.width, down / self._frame.height, _LARGEST_CELL)

    def height_in(self, box: Box, end_size: float) -> float:
        ends = 2 * end_size if any(y for _, (_, y) in self._doors.values()) else 0
        return self._frame.height * self.scale_in(box, end_size) + ends

    @property
    def has_doors(self) -> bool:
        return {self.maze.start, *self.maze.goals} <= self._doors.keys()

    def marks(
        self, box: Box, weight: float, end_size: float, *, has_pictures: bool, is_key: bool
    ) -> list[Mark]:
        """In the middle of the box."""
        maze, frame, scale = self.maze, self._frame, self.scale_in(box, end_size)
        origin = (
            box.left + box.width / 2 - (frame.left + frame.width / 2) * scale,
            box.top + box.height / 2 - (frame.top + frame.height / 2) * scale,
        )
        weight = min(weight, scale * (_HEAVIEST_WOVEN if maze.bridges else _HEAVIEST))
        weight *= _IN_THE_KEY if is_key else 1
        letters = maze.grid.cells if "word" in self.link else ()  # Or they are hard to read.
        grounds = (letters, _LETTERS), (maze.terrain, _MUD), (maze.features.ice, _ICE)
        marks: list[Mark] = [
            Lines(Strokes(map(maze.grid.corners, sorted(cells))), origin, scale, 0, colour)
            for cells, colour in grounds
            if cells
        ]
        if is_key and self.route:
            marks.append(Lines(self._route, origin, scale, min(0.4 * scale, 1.6), _ROUTE))
        if maze.solid is not None:
            marks.append(Lines(self._walls, origin, scale, 1.02 * scale, cap="square"))
        else:
            marks.append(Lines(self._walls, origin, scale, weight))
        if self._rim.all:
            marks.append(Lines(self._rim, origin, scale, min(2 * weight, _HEAVIEST * scale)))
        if maze.features.occupied:
            marks.append(Picture(thing_shapes(maze, 1.3), origin, scale, 0.045 * min(scale, 8)))
        for cell in (maze.start, *maze.goals):
            marks.append(self._end(cell, box, origin, scale, end_size, has_pictures))
        return marks

    def _end(
        self, cell: int, box: Box, origin: Point, scale: float, size: float, is_picture: bool
    ) -> Picture:
        """Outside its door; or if it has none, in its cell."""
        is_start = cell == self.maze.start
        shapes = pictures.MOLE if is_start else pictures.BURROW
        if self.has_doors:
            (x, y), (dx, dy) = self._doors[cell]
            reach, size = 0.55 * size, 0.9 * size
            if not is_picture:
                turn = bearing((0, 0), (dx, dy)) + (180 if is_start else 0)
                shapes = f'<g transform="rotate({turn:g})">{pictures.ARROW}</g>'
        else:
            (x, y), (dx, dy), reach = self.maze.grid.centre(cell), (0, 0), 0
            size = max(0.8 * scale, 2.5)
        x, y = origin[0] + x * scale + dx * reach, origin[1] + y * scale + dy * reach
        x = min(max(x, box.left + size / 2), box.left + box.width - size / 2)
        return Picture(shapes, (x, y), size / pictures.SIDE, min(0.035 * size, 0.5))

    @cached_property
    def _doors(self) -> dict[int, tuple[Point, Point]]:
        """By cell: the middle of its door, and which of the four ways leads out."""
        doors: dict[int, tuple[Point, Point]] = {}
        for cell, side in self.maze.gaps:
            (x, y), middle = self.maze.grid.centre(cell), self.maze.grid.midpoint(cell, side)
            ways = ((0, -1), (0, 1), (-1, 0), (1, 0))
            outward = max(ways, key=lambda way: way[0] * (middle[0] - x) + way[1] * (middle[1] - y))
            doors[cell] = middle, outward
        return doors

    @cached_property
    def _frame(self) -> Box:
        """Around its cells, of which a shape may have none at the grid's edge."""
        grid = self.maze.grid
        if 0 not in grid.present:
            return Box(0, 0, *grid.extent)
        xs, ys = zip(*(corner for cell in grid.rim() for corner in grid.corners(cell)), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @cached_property
    def _walls(self) -> Strokes:
        spacing = 0.1 if self.maze.grid.size < _FEW_CELLS else 0.3
        return Strokes(joined(wall_strokes(self.maze, spacing)))

    @cached_property
    def _rim(self) -> Strokes:
        """A shape is easier to make out with a heavier line around it."""
        is_shaped = 0 in self.maze.grid.present and self.maze.solid is None
        return Strokes(rim_strokes(self.maze) if is_shaped and not self.maze.bridges else ())

    @cached_property
    def _route(self) -> Strokes:
        maze = self.maze
        doors = [
            (maze.grid.centre(cell), self._doors[cell][0])
            for cell in (self.route[0], self.route[-1])
            if self.has_doors
        ]
        return Strokes([*route_strokes(maze.grid, self.route, maze.features.far_mouths), *doors])
