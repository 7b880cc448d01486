"""A maze, and its ways in and out of other Python code: arrays, graphs, text and pictures."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import Any, Self

from burrow.cells import checked_cell
from burrow.maze.gaps import border, gaps_among
from burrow.maze.grids.square import SquareGrid
from burrow.maze.layout import MOST_MUDDY_CELLS, MUD_COST, Layout
from burrow.messages import InputError, listed, text
from burrow.picture import Picture
from burrow.query import whole_number

__all__ = ["MOST_MUDDY_CELLS", "MUD_COST", "Maze"]

XY = tuple[int, int]

_MOST_SHOWN_UNASKED = 250_000  # Cells. The picture of a larger maze would stall a notebook.


class Maze(Layout):
    """Cells are numbers, row by row. `exits(cell)` gives those that are one move away.

    Solving it means going from `start` to any of `goals`.
    """

    @classmethod
    def of_tiles(cls, width: int, solid: bytes) -> Self:
        """From a byte for each tile, row by row: 1 for a wall and 0 for floor. An array will do."""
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
        """From rows of tiles, in NumPy or in lists: 1 for a wall and 0 for floor.

        The ends are (x, y), so `start` lies at `array[y][x]`. One that is not given is a gap in
        the border, or else the first or last open tile.
        """
        rows = _rows_in(array)
        if len({len(row) for row in rows}) != 1 or not hasattr(array[0], "__len__"):
            raise InputError("error.array_shape")
        maze = cls.of_tiles(len(rows[0]), solid := b"".join(rows))
        if 0 not in solid:
            raise InputError("error.no_floor")
        given = [None if end is None else maze._floor_at(end) for end in (start, goal)]
        gaps = gaps_among(border(len(rows[0]), len(rows)), lambda door: not solid[door[0]])
        free = [gap[0][0] for gap in gaps if all(cell not in given for cell, _ in gap)]
        maze.start = given[0] if given[0] is not None else free.pop(0) if free else maze.start
        maze.goal = given[1] if given[1] is not None else free[-1] if free else maze.goal
        return maze

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Tiles, 1 for a wall. Between thin walls, W by H cells are 2W+1 by 2H+1 tiles."""
        if copy is False:
            raise ValueError("a maze holds no array, so one must be made")
        import numpy

        rows = self._tiles("\1\0\1\0\0")
        tiles = numpy.frombuffer("".join(rows).encode(), "int8").reshape(len(rows), -1)
        return tiles.astype(dtype or "int8")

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
        """Each move as (cell, cell, cost), for `networkx.DiGraph.add_weighted_edges_from`."""
        if names := [name for name in self.features.names if name != "dark"]:
            raise InputError("error.no_graph", names=listed(text(f"feature.{n}") for n in names))
        return [
            (cell, near, self.cost(near)) for cell in self.grid.cells for near in self.exits(cell)
        ]

    def picture(self, route: Sequence[int] | None = None) -> Picture:
        """For a notebook, with a route drawn in if one is given. It is also the text of an SVG."""
        from burrow.maze.formats.pictures.svg import notebook_svg

        return Picture(notebook_svg(self, checked_route(self, route)))

    def _repr_svg_(self) -> str | None:
        return str(self.picture()) if self.grid.size <= _MOST_SHOWN_UNASKED else None

    def __str__(self) -> str:
        """A drawing, if tiles can show it. The ends are gaps, or `S` and `E`."""
        return "\n".join(self._tiles("#  SE")) if self._has_tiles else repr(self)

    def __repr__(self) -> str:
        grid, kind = self.grid, f"{self.grid.name} cells" if self.solid is None else "tiles"
        extras = f" with {', '.join(self.feature_names)}" if self.feature_names else ""
        ends = f"from cell {self.start} to {self.goal}"
        return f"<Maze of {grid.width}x{grid.height} {kind}{extras}, {ends}>"

    @property
    def _has_tiles(self) -> bool:
        return self.grid.name == "square" and not self.bridges

    def _require_tiles(self) -> None:
        if not self._has_tiles:
            raise InputError("error.no_array")

    def _tiles(self, symbols: str) -> list[str]:
        from burrow.maze.drawing.tiles import marked_rows

        self._require_tiles()
        return marked_rows(self, symbols)

    def _floor_at(self, place: XY) -> int:
        if not (hasattr(place, "__len__") and len(place) == 2):
            raise InputError("error.not_xy", value=repr(place))
        if not self.is_floor(cell := self.cell(*place)):
            raise InputError("error.end_in_wall", value=f"{place[0]},{place[1]}")
        return cell


def checked_route(maze: Maze, route: Sequence[int] | None) -> list[int]:
    """Refuses cells that are not one move apart."""
    cells = [checked_cell(cell, maze.grid.size) for cell in (() if route is None else route)]
    for cell, ahead in pairwise(cells):
        if ahead not in maze.exits(cell) and ahead not in maze.features.far_mouths:
            raise InputError("error.not_a_move", first=cell, second=ahead)
    return cells


def _rows_in(array: Any) -> list[bytes]:
    """A flat sequence is one row."""
    try:
        rows = array.tolist() if hasattr(array, "tolist") else list(array)
        rows = rows if hasattr(rows[0], "__len__") else [rows]
        strays = set(chain.from_iterable(rows)) - {0, 1}
    except (TypeError, IndexError):
        raise InputError("error.array_shape") from None
    if strays:
        raise InputError("error.array_values", value=repr(strays.pop()))
    return [bytes(map(int, row)) for row in rows]
