"""A square grid with bridges. The two cells beside a bridge are neighbours, passing beneath it."""

from burrow.maze.grids.grid import Grid
from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST, SquareGrid

LARGEST_WOVEN = 200  # The most cells along a side of a maze with bridges.

_BENEATH = {NORTH: (NORTH, SOUTH), EAST: (EAST, WEST)}


class WovenGrid(SquareGrid):
    # The quicker versions of `SquareGrid` would ignore bridges.
    wander, neighbours_in = Grid.wander, Grid.neighbours_in

    def __init__(self, plain: SquareGrid, bridges: dict[int, int]) -> None:
        """`bridges` maps the cell of each deck to the direction of the passage beneath it.

        That direction is NORTH for north to south, or EAST for east to west.
        """
        super().__init__(plain.width, plain.height)
        self.plain, self.bridges = plain, bridges
        self.present, self.inner_sides = plain.present, plain.inner_sides.copy()
        for cell, beneath in bridges.items():
            for side in _BENEATH[beneath]:
                self.inner_sides[cell] &= ~(1 << side)
        self._side_of |= {2 * step: side for step, side in self._side_of.items()}
        self._facing |= {2 * step: sides for step, sides in self._facing.items()}

    def around(self, cell: int) -> tuple[int, ...]:
        return tuple(
            2 * near - cell if self.bridges.get(near) == side % 2 else near
            for side, near in enumerate(self._touching(cell))
        )

    def across(self, cell: int, sides: int) -> list[int]:
        return [near for side, near in enumerate(self.around(cell)) if sides >> side & 1]

    def neighbours(self, cell: int) -> list[int]:
        return self.across(cell, self.inner_sides[cell])

    def outer_sides(self, cell: int) -> list[int]:
        return self.plain.outer_sides(cell)

    def rim(self) -> list[int]:
        return self.plain.rim()

    def bridge_between(self, cell: int, other: int) -> int | None:
        is_beneath = other in self.around(cell) and other not in self._touching(cell)
        return (cell + other) // 2 if is_beneath else None

    def fewest_moves(self, cell: int, other: int) -> float:
        """Return a lower bound on the moves. One move beneath a bridge covers two cells."""
        return super().fewest_moves(cell, other) / 2

    def banks(self, bridge: int) -> tuple[int, int]:
        """The two cells that are neighbours beneath a bridge."""
        first, second = (self._touching(bridge)[side] for side in _BENEATH[self.bridges[bridge]])
        return first, second
