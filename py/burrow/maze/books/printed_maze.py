"""Draw one maze on paper: its walls, its features, its ends, and in the answer key its route."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from burrow.dice import MAX_SEED, Dice
from burrow.maze.books.outline import Outline, smooth_outline
from burrow.maze.books.pictures import ARROW, picture_marks
from burrow.maze.books.recipe import MadeMaze, Recipe
from burrow.maze.books.sizing import PENCIL, end_size
from burrow.maze.books.themes import Story, mole_story, tint_of
from burrow.maze.drawing.strokes import (
    CURVE_SPACING,
    inner_strokes,
    joined,
    route_strokes,
    wall_strokes,
)
from burrow.maze.drawing.tiles import is_unwalled_room
from burrow.maze.formats.writers.feature_icons import feature_shapes
from burrow.maze.grids.grid import Point, bearing
from burrow.maze.making.grades import grade_of
from burrow.maze.making.shapes import pixel_mask
from burrow.maze.maze import Maze
from burrow.maze.steps import Steps
from burrow.messages import InputError, text
from burrow.paper.marks import INK, WHITE, Icon, Label, Lines, Mark, Strokes, Turned
from burrow.paper.page_setup import WEIGHTS, PageSetup, Rectangle
from burrow.paper.text import ems
from burrow.query import Query, encode_link

_LARGEST_CELL = 28  # In millimetres. A tiny maze is not enlarged beyond this.
_FEW_CELLS = 200  # With fewer cells than this, each is so large that a curve needs more points.
_MAX_WEIGHT = 0.22  # The widest pen for walls, as a share of a cell.
_MAX_WOVEN_WEIGHT = 0.08  # Woven corridors have two walls close together, so they need a finer pen.
_ANSWER_WALL_SHARE = 0.6  # Walls are thinner in the answer key, so that the route stands out.
_ANSWER_END_SIZE = 3  # The size of the arrows in the answer key.
# These colours are pale, so that they differ from the walls when printed in grey.
_ROUTE, _MUD, _ICE = "#ef7663", "#dbcfc2", "#d0e6eb"
_PALE_WALLS = "#8c8c8c"
_LETTERS = "#ffe08a"  # A word is hard to read unless its letters are shaded.
_GRID, _GRID_WEIGHT = "#b0b0b0", 0.3
_SMALLEST_NUMBERED_CELL = 10  # In millimetres. In a smaller cell, a number could not be read.
_ROUTE_SHARE = 0.4  # The width of the route as a share of a cell.
_WIDEST_ROUTE = 1.6  # In millimetres.
_TILE_PEN = 1.02  # A little wider than a tile, so that no white seam shows between rows.
# Keys and doors are enlarged on paper, so that their shapes can be told apart.
_FEATURE_SCALE = 1.3
_SMALLEST_END = 2.5  # In millimetres. A smaller picture could not be recognised.
_FINE_SPACING = 0.1  # The distance in cells between the points of a curve, for large cells.
_END_DISTANCE = 0.55  # From a gap to the middle of its picture, as a share of the room for that.
_END_SIZE = (
    0.9  # The picture is a little smaller than its room, so that it does not touch the wall.
)
_MOST_ENLARGED = 1.5  # Pictures grow by up to this factor, into room that a maze leaves free.
_END_IN_CELL = 0.8  # The size of a picture that lies in a cell, as a share of that cell.
_WORTH_TURNING = 1.12  # A maze is turned only if that makes its cells this much wider.
_REPLACEMENTS, _MOST_TRIES = 4, 100  # A replacement is the best of a few, if so many can be made.


@dataclass
class PrintedMaze:
    """One maze of a book. It is a `paper.puzzle.PrintedPuzzle`."""

    maze: Maze
    route: Sequence[int] = ()
    recipe: Recipe | None = None  # None if the maze was drawn or opened.
    link: Query | None = None
    difficulty: int | None = None  # None if it was not measured.
    kind: str = ""  # Which of `ramp.KINDS` it is, if the book has a mix.
    story: Story | None = None  # It is shown only if the book has pictures.
    needs_page: bool = False
    game = "maze"

    @classmethod
    def of(cls, made: MadeMaze, recipe: Recipe, kind: str = "") -> "PrintedMaze":
        return cls(made.maze, made.route, recipe, made.link, made.difficulty, kind)

    @property
    def address(self) -> str:
        return encode_link("maze", self.link or {})

    @property
    def grade(self) -> str:
        return "" if self.difficulty is None else grade_of(self.difficulty)

    def another(self, dice: Dice) -> "Steps[PrintedMaze]":
        """Make a few more of its recipe, and take the one whose difficulty is nearest."""
        assert self.recipe
        found: list[MadeMaze] = []
        for _ in range(_MOST_TRIES):
            made = yield from self.recipe.making(dice.below(MAX_SEED), dice)
            found += [made] if made and made.maze.passages != self.maze.passages else []
            if len(found) == (_REPLACEMENTS if self.difficulty else 1):
                break
        if not found:
            raise InputError("error.no_other_maze")

        def badness(made: MadeMaze) -> tuple[bool, int]:
            own, other = self.difficulty or 0, made.difficulty or 0
            return grade_of(own) != grade_of(other), abs(own - other)

        return replace(self, **min(found, key=badness)._asdict())

    def caption(self, setup: PageSetup, *, is_key: bool) -> str:
        if is_key:
            return "" if self.route else text("sheet.no_way_out")
        return self._story.caption if self._has_pictures(setup, is_key) else ""

    def rules(self, setup: PageSetup) -> list[str]:
        is_plain = self.story and self.story.start == ARROW and not setup.pictures
        own = [self._story.caption] if is_plain else []
        return own + [text(f"rule.{name}") for name in self.maze.feature_names if name != "dark"]

    def cell_in(self, box: Rectangle, setup: PageSetup) -> float:
        return self._fit(box, setup, is_key=False)[0]

    def size_in(self, box: Rectangle, setup: PageSetup, *, is_key: bool) -> Point:
        ends = self._end_size(setup, is_key)
        (scale, is_turned), (across, down) = (
            self._fit(box, setup, is_key),
            self._room_for_ends(ends),
        )
        width, height = self._frame.width * scale + across, self._frame.height * scale + down
        return (height, width) if is_turned else (width, height)

    def marks(self, box: Rectangle, setup: PageSetup, *, is_key: bool) -> list[Mark]:
        ends = self._end_size(setup, is_key)
        (scale, is_turned), (x, y) = self._fit(box, setup, is_key), self._frame.centre
        origin = box.centre[0] - x * scale, box.centre[1] - y * scale
        marks = self._floor(setup, origin, scale, is_key) + self._lines(
            setup, origin, scale, is_key
        )
        story = self._story if self._has_pictures(setup, is_key) else Story("", ARROW, ARROW, "")
        if setup.pictures and not (is_key or is_turned or self._room_for_ends(ends)[0]):
            spare = (box.height - self._frame.height * scale) / 2
            ends = min(max(spare, ends), _MOST_ENLARGED * ends)
        for cell in (self.maze.start, *self.maze.goals):
            marks += self._end(cell, story, box.turned() if is_turned else box, origin, scale, ends)
        if is_key and self._is_room and scale >= _SMALLEST_NUMBERED_CELL:
            marks += self._move_numbers(origin, scale)
        return [Turned(marks, box.centre)] if is_turned else marks

    @property
    def _story(self) -> Story:
        """Arrows need gaps to point at, so a maze without any has the mole."""
        return self.story if self.story and self._has_gaps else mole_story()

    @property
    def _has_gaps(self) -> bool:
        """Whether every end of the maze is at a gap in the outer wall."""
        return {self.maze.start, *self.maze.goals} <= self._gaps.keys()

    @property
    def _is_room(self) -> bool:
        return self.maze.solid is not None and bool(self.maze.features)

    @property
    def _letters(self) -> Sequence[str]:
        return self.recipe.letters if self.recipe else ()

    def _has_pictures(self, setup: PageSetup, is_key: bool) -> bool:
        return (setup.pictures and not is_key) or not self._has_gaps

    def _end_size(self, setup: PageSetup, is_key: bool) -> float:
        is_name = bool(self.recipe and self.recipe.is_name)
        return _ANSWER_END_SIZE if is_key else end_size(setup, is_name)

    def _room_for_ends(self, size: float) -> Point:
        headings = [heading for _, heading in self._gaps.values()]
        return 2 * size * any(x for x, _ in headings), 2 * size * any(y for _, y in headings)

    def _scale_in(self, box: Rectangle, ends: float) -> float:
        (across, down), frame = self._room_for_ends(ends), self._frame
        return min(
            (box.width - across) / frame.width, (box.height - down) / frame.height, _LARGEST_CELL
        )

    def _fit(self, box: Rectangle, setup: PageSetup, is_key: bool) -> tuple[float, bool]:
        """Return the width of a cell when the maze and its ends fill the box, and if it is turned.

        A word is turned to fill its place, and any other maze only to let a pencil fit. One with
        pieces never is, since their rules may speak of directions. An answer lies as its maze does.
        """
        own = setup.whole_page if self.needs_page else setup
        room, ends = own.room, self._end_size(own, is_key=False)
        upright, turned = self._scale_in(room, ends), self._scale_in(room.turned(), ends)
        may_turn = bool(self._letters) or (upright < PENCIL and not self.maze.features)
        is_turned = may_turn and turned > _WORTH_TURNING * upright
        return self._scale_in(
            box.turned() if is_turned else box, self._end_size(setup, is_key)
        ), is_turned

    def _floor(self, setup: PageSetup, origin: Point, scale: float, is_key: bool) -> list[Mark]:
        """Return what lies beneath the walls: a shape's tint, mud, ice and a room's squares."""
        maze, grid, tint = self.maze, self.maze.grid, ""
        if self._letters and (setup.colour or not is_key):  # Grey walls need white beneath them.
            tint = _LETTERS
        elif self._outline and setup.pictures and setup.colour and not is_key:
            tint = tint_of(self.recipe.settings.shape if self.recipe else "")
        marks: list[Mark] = []
        if tint:
            shape = self._outline.loops if self._outline else map(grid.corners, grid.cells)
            marks.append(Lines(Strokes(shape), origin, scale, 0, tint))
        for cells, colour in (
            (self._joins, WHITE),
            (maze.terrain, _MUD),
            (maze.features.ice, _ICE),
        ):
            if cells:
                marks.append(
                    Lines(Strokes(map(grid.corners, sorted(cells))), origin, scale, 0, colour)
                )
        if self._is_room:  # Its rules count cells, so they must be seen.
            squares = ([*c, c[0]] for c in map(grid.corners, grid.cells))
            marks.append(Lines(Strokes(squares), origin, scale, _GRID_WEIGHT, _GRID))
        return marks

    def _lines(self, setup: PageSetup, origin: Point, scale: float, is_key: bool) -> list[Mark]:
        """Return the route, the walls and the pieces."""
        maze, marks = self.maze, list[Mark]()
        weight = min(
            WEIGHTS[setup.weight], scale * (_MAX_WOVEN_WEIGHT if maze.bridges else _MAX_WEIGHT)
        )
        weight *= _ANSWER_WALL_SHARE if is_key else 1
        # Without colour, the route stands out by being the only black line.
        ink, route_ink = (_PALE_WALLS, INK) if is_key and not setup.colour else (INK, _ROUTE)
        if maze.solid is not None:
            marks.append(Lines(self._walls, origin, scale, _TILE_PEN * scale, ink, "square"))
        else:
            marks.append(Lines(self._walls, origin, scale, weight, ink))
        if self._rim.all:
            marks.append(Lines(self._rim, origin, scale, min(2 * weight, _MAX_WEIGHT * scale), ink))
        if is_key and self.route:
            pen = min(_ROUTE_SHARE * scale, _WIDEST_ROUTE)
            route = Lines(self._route, origin, scale, pen, route_ink)
            marks.insert(0 if setup.colour else len(marks), route)  # The darker goes on top.
        if maze.features.occupied:
            shapes = feature_shapes(maze, _FEATURE_SCALE)
            marks.append(Icon(shapes, origin, scale, 0.045 * min(scale, 8)))
        return marks

    def _move_numbers(self, origin: Point, scale: float) -> list[Label]:
        """A puzzle's route crosses itself, so each cell lists the moves that end in it."""
        labels = []
        for cell in set(self.route[1:]):
            moves = " ".join(str(n) for n, at in enumerate(self.route) if n and at == cell)
            x, y = self.maze.grid.centre(cell)
            # The numbers keep to the lower left of the cell, where no route runs.
            place = origin[0] + (x - 0.46) * scale, origin[1] + (y + 0.45) * scale
            labels.append(Label(moves, place, scale * min(0.17, 0.95 / ems(moves))))
        return labels

    def _end(
        self, cell: int, story: Story, box: Rectangle, origin: Point, scale: float, size: float
    ) -> list[Mark]:
        """Return the picture for an end: outside its gap, or in its cell if there are no gaps."""
        is_start = cell == self.maze.start
        picture, turn = story.start if is_start else story.goal, 0.0
        if self._has_gaps:
            (x, y), (dx, dy) = self._gaps[cell]
            if picture == ARROW:
                turn, size = bearing((0, 0), (dx, dy)) + 180 * is_start, min(size, 2 * scale)
            elif self._outline:  # The outline may bulge beyond the gap, and must not be touched.
                (middle_x, middle_y), (_, _, width, height) = self._frame.centre, self._frame
                x, y = (middle_x + dx * width / 2, y) if dx else (x, middle_y + dy * height / 2)
            reach, size = _END_DISTANCE * size, _END_SIZE * size
        else:
            (x, y), (dx, dy), reach = self.maze.grid.centre(cell), (0, 0), 0
            size = max(_END_IN_CELL * scale, _SMALLEST_END)
        x, y = origin[0] + x * scale + dx * reach, origin[1] + y * scale + dy * reach
        x = min(max(x, box.left + size / 2), box.right - size / 2)
        return picture_marks(picture, (x, y), size, turn)

    @cached_property
    def _outline(self) -> Outline | None:
        """None unless the maze is shaped. Bridges and the arcs of a circle keep their own walls."""
        maze = self.maze
        is_shaped = 0 in maze.grid.present and maze.solid is None
        is_plain = not maze.bridges and maze.grid.name != "circle"
        return smooth_outline(maze) if is_shaped and is_plain else None

    @cached_property
    def _joins(self) -> list[int]:
        """The cells that only join one letter to another."""
        if not self._letters:
            return []
        grid = self.maze.grid
        is_letter = pixel_mask(grid, list(self._letters))
        return [cell for cell in grid.cells if not is_letter(grid.centre(cell))]

    @cached_property
    def _gaps(self) -> dict[int, tuple[Point, Point]]:
        """For each cell with a gap: the gap's midpoint, and the direction that leads out."""
        gaps: dict[int, tuple[Point, Point]] = {}
        for cell, side in self.maze.gaps:
            (x, y), middle = self.maze.grid.centre(cell), self.maze.grid.midpoint(cell, side)
            ways = ((0, -1), (0, 1), (-1, 0), (1, 0))
            outward = max(ways, key=lambda way: way[0] * (middle[0] - x) + way[1] * (middle[1] - y))
            gaps[cell] = self._outline.gaps[cell] if self._outline else middle, outward
        return gaps

    @cached_property
    def _frame(self) -> Rectangle:
        """The rectangle around the maze's walls. A shape may not reach the edges of its grid."""
        grid = self.maze.grid
        if 0 not in grid.present:
            return Rectangle(0, 0, *grid.extent)
        shapes = self._outline.loops if self._outline else map(grid.corners, grid.rim())
        xs, ys = zip(*(point for shape in shapes for point in shape), strict=True)
        return Rectangle(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @cached_property
    def _walls(self) -> Strokes:
        spacing = _FINE_SPACING if self.maze.grid.size < _FEW_CELLS else CURVE_SPACING
        if self._outline:
            return Strokes(joined([*inner_strokes(self.maze), *self._outline.extensions]))
        return Strokes(joined(wall_strokes(self.maze, spacing)))

    @cached_property
    def _rim(self) -> Strokes:
        """The outline of a shaped maze, which is drawn heavier so that the shape stands out."""
        if is_unwalled_room(self.maze):
            width, height = self.maze.grid.extent
            return Strokes([[(0, 0), (width, 0), (width, height), (0, height), (0, 0)]])
        return Strokes(self._outline.walls if self._outline else ())

    @cached_property
    def _route(self) -> Strokes:
        maze = self.maze
        gaps = [
            (maze.grid.centre(cell), self._gaps[cell][0])
            for cell in (self.route[0], self.route[-1])
            if self._has_gaps
        ]
        return Strokes([*route_strokes(maze.grid, self.route, maze.features.far_mouths), *gaps])
