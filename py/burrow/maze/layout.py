"""A maze's grid, the passages through it and its ends: all that it takes to draw or solve it."""

import copy
from collections.abc import Sequence
from typing import Self, TypeVar

from burrow.cells import checked_cell, no_such_cell
from burrow.maze.features import Features
from burrow.maze.grids.grid import Grid
from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST
from burrow.maze.grids.woven import WovenGrid
from burrow.messages import InputError

MUD_COST = 5
MOST_MUDDY_CELLS = 200 * 200  # In a maze that has terrain.

_FLIP = bytes([1, 0]).ljust(256)


class Layout:
    def __init__(self, grid: Grid, *, walled: bool = True) -> None:
        self.grid = grid
        # For each cell, one bit for each side that is open.
        self.passages = bytearray(grid.size) if walled else bytearray(grid.inner_sides)
        self.start = grid.cells[0]
        self.goals: tuple[int, ...] = (grid.cells[-1],)  # Reaching any one of them solves it.
        # Gaps in the outer wall, as cell and side. They are drawn, but lead nowhere.
        self.gaps: tuple[tuple[int, int], ...] = ()
        # Only in a maze of tiles, whose walls are whole cells: 1 for each of those.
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
        return len(self.grid.cells) if self.solid is None else self.solid.count(0)

    @property
    def bridges(self) -> dict[int, int]:
        """Those of a woven grid that have an open passage beneath them."""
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
        """The names of all that it has besides walls, which not every format can hold."""
        ground = {"bridges": self.bridges, "terrain": self.terrain}
        return [name for name, cells in ground.items() if cells] + self.features.names

    def is_floor(self, cell: int) -> bool:
        is_there = 0 <= cell < self.grid.size and self.grid.present[cell] == 1
        return is_there and not (self.solid and self.solid[cell])

    def exits(self, cell: int) -> list[int]:
        """The cells that are one move away, in clockwise order."""
        try:  # Which costs nothing, where a check would slow every solver.
            if cell >= 0:
                return self.grid.across(cell, self.passages[cell])
        except (IndexError, TypeError):
            pass
        raise no_such_cell(cell, self.grid.size)

    def cost(self, cell: int) -> int:
        """Of a move into the cell."""
        return MUD_COST if cell in self.terrain else 1

    def cost_of(self, route: Sequence[int]) -> int:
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
        if neighbour not in self.grid.neighbours(checked_cell(cell, self.grid.size)):
            raise InputError("error.not_neighbours", first=cell, second=neighbour)
        return self.grid.facing_sides(cell, neighbour)

    def lay_tiles(self, solid: bytes) -> None:
        """Make these cells walls, and open every way between the others."""
        # As one integer with a byte a tile, a shift lines up all tiles with their neighbours.
        floor = int.from_bytes(solid.translate(_FLIP), "little")
        row = 8 * len(self.grid.rows[0])
        beside = {NORTH: floor << row, EAST: floor >> 8, SOUTH: floor >> row, WEST: floor << 8}
        sides = sum((floor & other) << side for side, other in beside.items())
        sides &= int.from_bytes(self.grid.inner_sides, "little")
        self.solid, self.passages = solid, bytearray(sides.to_bytes(len(solid), "little"))

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.passages = self.passages.copy()
        return twin


AnyLayout = TypeVar("AnyLayout", bound=Layout)
