"""The `Maze` class: a grid, the passages through it, its ends and its features."""

import copy
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, Self

from burrow.cells import checked_cell, no_such_cell
from burrow.maze.drawing.tiles import marked_rows
from burrow.maze.features import Features
from burrow.maze.gaps import border, gaps_among
from burrow.maze.grids.grid import Grid
from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST, SquareGrid
from burrow.maze.grids.woven import WovenGrid
from burrow.messages import InputError, listed, text
from burrow.picture import SvgPicture
from burrow.query import whole_number

MUD_COST = 5  # A move into mud costs this much, and any other move costs 1.
MOST_MUDDY_CELLS = 200 * 200  # Only a maze with at most this many cells may have mud.

_FLIP = bytes([1, 0]).ljust(256)  # A table for `bytes.translate` that exchanges 0 and 1.

XY = tuple[int, int]

_MOST_CELLS_IN_NOTEBOOK = 250_000  # The picture of a larger maze would stall a notebook.


class Maze:
    """A grid of cells with passages between some of them, a start, and one or more goals.

    Cells are numbers, counted row by row. `exits(cell)` gives the cells that are one move away.
    Solving the maze means going from `start` to any of `goals`.
    """

    def __init__(self, grid: Grid, *, walled: bool = True) -> None:
        """Make a maze with every wall standing, or with no inner walls if `walled` is false."""
        self.grid = grid
        # For each cell, one bit for each side that is open.
        self.passages = bytearray(grid.size) if walled else bytearray(grid.inner_sides)
        self.start = grid.cells[0]
        self.goals: tuple[int, ...] = (grid.cells[-1],)  # Reaching any goal solves it.
        # Gaps in the outer wall, as cell and side. They are drawn, but lead nowhere.
        self.gaps: tuple[tuple[int, int], ...] = ()
        # In a maze of tiles the walls are whole cells, and this has a 1 for each such cell. It is
        # None in a maze with thin walls.
        self.solid: bytes | None = None
        self.features = Features()
        self.terrain: frozenset[int] = frozenset()  # The cells of mud.

    @property
    def goal(self) -> int:
        """The first goal. Most mazes have no other."""
        return self.goals[0]

    @goal.setter
    def goal(self, cell: int) -> None:
        self.goals = (cell,)

    @property
    def floor_cells(self) -> int:
        """The number of cells that can be stood on."""
        return len(self.grid.cells) if self.solid is None else self.solid.count(0)

    @property
    def bridges(self) -> dict[int, int]:
        """Each bridge with an open passage beneath, as its cell and that passage's direction."""
        grid = self.grid
        if not isinstance(grid, WovenGrid):
            return {}
        return {
            cell: way
            for cell, way in grid.bridges.items()
            if self.passages[grid.banks(cell)[1]] >> way & 1
        }

    @property
    def feature_names(self) -> list[str]:
        """The names of all the maze's features, including bridges and mud."""
        ground = {"bridges": self.bridges, "terrain": self.terrain}
        return [name for name, cells in ground.items() if cells] + self.features.names

    def is_floor(self, cell: int) -> bool:
        """Tell whether the cell is part of the maze and is not a solid tile."""
        is_there = 0 <= cell < self.grid.size and self.grid.present[cell] == 1
        return is_there and not (self.solid and self.solid[cell])

    def exits(self, cell: int) -> list[int]:
        """The cells that are one move away, in clockwise order."""
        try:  # Catching an error is free, whereas checking first would slow every solver.
            if cell >= 0:
                return self.grid.across(cell, self.passages[cell])
        except (IndexError, TypeError):
            pass
        raise no_such_cell(cell, self.grid.size)

    def cost(self, cell: int) -> int:
        """Return the cost of a move into the cell."""
        return MUD_COST if cell in self.terrain else 1

    def cost_of(self, route: Sequence[int]) -> int:
        """Return the total cost of the moves along a route."""
        return sum(map(self.cost, route[1:]))

    def fewest_moves_left(self, cell: int) -> float:
        """A lower bound on the moves from a cell to the nearest goal."""
        return min([self.grid.fewest_moves(cell, goal) for goal in self.goals])

    def carve(self, cell: int, neighbour: int) -> None:
        """Open the wall between two neighbours."""
        here, there = self._wall_between(cell, neighbour)
        self.passages[cell] |= here
        self.passages[neighbour] |= there

    def build(self, cell: int, neighbour: int) -> None:
        """Put up the wall between two neighbours."""
        here, there = self._wall_between(cell, neighbour)
        self.passages[cell] &= ~here
        self.passages[neighbour] &= ~there

    def _wall_between(self, cell: int, neighbour: int) -> tuple[int, int]:
        """Return the bit that stands for their shared wall in each of the two cells."""
        if neighbour not in self.grid.neighbours(checked_cell(cell, self.grid.size)):
            raise InputError("error.not_neighbours", first=cell, second=neighbour)
        return self.grid.facing_sides(cell, neighbour)

    def lay_tiles(self, solid: bytes) -> None:
        """Make each cell with a 1 in `solid` a wall, and open all passages between the others."""
        # The tiles become one big integer, with a byte for each. One shift then lines up every tile
        # with its neighbour on a given side, which is far quicker than a loop.
        floor = int.from_bytes(solid.translate(_FLIP), "little")
        row = 8 * len(self.grid.rows[0])
        beside = {NORTH: floor << row, EAST: floor >> 8, SOUTH: floor >> row, WEST: floor << 8}
        sides = sum((floor & other) << side for side, other in beside.items())
        sides &= int.from_bytes(self.grid.inner_sides, "little")
        self.solid, self.passages = solid, bytearray(sides.to_bytes(len(solid), "little"))

    def __eq__(self, other: object) -> bool:
        """Mazes are equal if they have the same cells, walls, ends, mud and features."""
        return isinstance(other, Maze) and self._content() == other._content()

    def __hash__(self) -> int:
        """Only the grid's size counts, since all else may change while the maze is in a set."""
        return hash(self.grid.size)

    def _content(self) -> tuple[object, ...]:
        grid = self.grid
        shape = grid.name, grid.rows, grid.present, self.bridges
        ends = self.start, self.goals, frozenset(self.gaps)
        return shape, self.passages, self.solid, ends, self.terrain, self.features

    def copy(self) -> Self:
        """Return a copy whose walls can be changed. The grid is shared."""
        duplicate = copy.copy(self)
        duplicate.passages = self.passages.copy()
        return duplicate

    # Conversions to and from arrays, graphs, text and pictures.

    @classmethod
    def of_tiles(cls, width: int, solid: bytes) -> Self:
        """Make a maze from a byte for each tile, row by row: 1 for a wall and 0 for floor.

        `solid` may also be a list or an array.
        """
        solid = bytes(solid) if isinstance(solid, bytes | bytearray) else b"".join(_rows_in(solid))
        if solid.translate(None, b"\0\1"):
            raise InputError("error.array_values", value=max(solid))
        if not solid or len(solid) % whole_number("width", width, 1, len(solid)):
            raise InputError("error.array_shape")
        maze = cls(SquareGrid(int(width), len(solid) // int(width)))
        maze.lay_tiles(solid)
        if 0 in solid:
            maze.start, maze.goal = solid.index(0), solid.rindex(0)
        return maze

    @classmethod
    def from_array(cls, array: Any, start: XY | None = None, goal: XY | None = None) -> Self:
        """Make a maze from rows of tiles, in NumPy or in lists: 1 for a wall and 0 for floor.

        The ends are (x, y), so `start` lies at `array[y][x]`. An end that is not given is put at a
        gap in the border, or else on the first or last open tile.
        """
        rows = _rows_in(array)
        if len({len(row) for row in rows}) != 1 or not hasattr(array[0], "__len__"):
            raise InputError("error.array_shape")
        maze = cls.of_tiles(len(rows[0]), solid := b"".join(rows))
        if 0 not in solid:
            raise InputError("error.no_floor")
        given = [None if end is None else maze._floor_at(end) for end in (start, goal)]
        gaps = gaps_among(border(len(rows[0]), len(rows)), lambda outer: not solid[outer[0]])
        free = [gap[0][0] for gap in gaps if all(cell not in given for cell, _ in gap)]
        maze.start = given[0] if given[0] is not None else free.pop(0) if free else maze.start
        maze.goal = given[1] if given[1] is not None else free[-1] if free else maze.goal
        return maze

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Give NumPy the maze as tiles, with 1 for a wall.

        A maze of W by H cells with thin walls becomes 2W+1 by 2H+1 tiles.
        """
        if copy is False:
            raise ValueError("a maze holds no array, so one must be made")
        if lost := ["terrain"] * bool(self.terrain) + self.features.rules:
            raise InputError("error.array_loses", names=listed(text(f"feature.{n}") for n in lost))
        return self.layers()["walls"].astype(dtype or "int8")

    def layers(self) -> dict[str, Any]:
        """Give an array of tiles for the walls, the start, the goals, the mud and each feature.

        Each has a 1 where that thing is. Keys, doors and tunnels count up from 1, so that the two
        of a pair have the same number.
        """
        from burrow.maze.layers import layers_of  # It needs NumPy, which the page seldom has.

        return layers_of(self._tiles("\1\0\1\0\0"), self, self.tile)

    def cell(self, x: int, y: int) -> int:
        """The cell in column `x` and row `y`, from 0 at the top left. A circle's rows are rings."""
        row = self.grid.rows[whole_number("y", y, 0, len(self.grid.rows) - 1)]
        return row[whole_number("x", x, 0, len(row) - 1)]

    def xy(self, cell: int) -> XY:
        """The column and row of a cell."""
        cell = checked_cell(cell, self.grid.size)
        y = bisect_right(self.grid.rows, cell, key=lambda row: row.start) - 1
        return cell - self.grid.rows[y].start, y

    def tile(self, cell: int) -> XY:
        """Where a cell lies in `numpy.asarray(maze)`, as (x, y)."""
        self._require_tiles()
        x, y = self.xy(cell)
        return (2 * x + 1, 2 * y + 1) if self.solid is None else (x, y)

    def edges(self) -> list[tuple[int, int, int]]:
        """List each move as (cell, cell, cost), for `networkx.DiGraph.add_weighted_edges_from`."""
        if names := self.features.rules:
            raise InputError("error.no_graph", names=listed(text(f"feature.{n}") for n in names))
        return [
            (cell, near, self.cost(near)) for cell in self.grid.cells for near in self.exits(cell)
        ]

    def picture(self, route: Sequence[int] | None = None) -> SvgPicture:
        """Draw the maze as SVG text that a notebook displays, with `route` if one is given."""
        # Imported late so that start-up does not load the SVG writer, which few programs need.
        from burrow.maze.formats.writers.svg import notebook_svg

        return SvgPicture(notebook_svg(self, checked_route(self, route)))

    def _repr_svg_(self) -> str | None:
        return str(self.picture()) if self.grid.size <= _MOST_CELLS_IN_NOTEBOOK else None

    def __str__(self) -> str:
        """Draw a square maze in characters. The ends are gaps, or else `S` and `E`."""
        return "\n".join(self._tiles("#  SE")) if self._has_tiles else repr(self)

    def __repr__(self) -> str:
        grid, kind = self.grid, f"{self.grid.name} cells" if self.solid is None else "tiles"
        features = f" with {', '.join(self.feature_names)}" if self.feature_names else ""
        ends = f"from cell {self.start} to {self.goal}"
        return f"<Maze of {grid.width}x{grid.height} {kind}{features}, {ends}>"

    @property
    def _has_tiles(self) -> bool:
        return self.grid.name == "square" and not self.bridges

    def _require_tiles(self) -> None:
        if not self._has_tiles:
            raise InputError("error.no_array")

    def _tiles(self, symbols: str) -> list[str]:
        self._require_tiles()
        return marked_rows(self, symbols)

    def _floor_at(self, place: XY) -> int:
        if not (hasattr(place, "__len__") and len(place) == 2):
            raise InputError("error.not_xy", value=repr(place))
        if not self.is_floor(cell := self.cell(*place)):
            raise InputError("error.end_in_wall", value=f"{place[0]},{place[1]}")
        return cell


def checked_route(maze: Maze, route: Sequence[int] | None) -> list[int]:
    """Return the route as a list. Raises InputError if two cells are not one move apart."""
    cells = [checked_cell(cell, maze.grid.size) for cell in (() if route is None else route)]
    for cell, ahead in pairwise(cells):
        if ahead not in _reached_from(maze, cell) and ahead not in maze.features.far_mouths:
            raise InputError("error.not_a_move", first=cell, second=ahead)
    return cells


def _reached_from(maze: Maze, cell: int) -> Iterator[int]:
    """Yield each exit of a cell, and each cell to which a slide on ice could go on from there."""
    for near in maze.exits(cell):
        behind, ahead = cell, near
        while ahead in maze.exits(behind):
            yield ahead
            if ahead not in maze.features.ice:
                break
            behind, ahead = ahead, maze.grid.around(ahead)[maze.grid.side(behind, ahead)]


def _rows_in(array: Any) -> list[bytes]:
    """Convert an array of 0 and 1 to rows of bytes. A flat sequence counts as one row."""
    try:
        rows = array.tolist() if hasattr(array, "tolist") else list(array)
        rows = rows if hasattr(rows[0], "__len__") else [rows]
        others = set(chain.from_iterable(rows)) - {0, 1}
    except (TypeError, IndexError):
        raise InputError("error.array_shape") from None
    if others:
        raise InputError("error.array_values", value=repr(others.pop()))
    return [bytes(map(int, row)) for row in rows]
