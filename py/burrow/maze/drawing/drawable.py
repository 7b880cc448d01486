"""The attributes of a maze that the drawing code reads.

`Maze` calls the drawing code, to show itself as text or in a notebook. If the drawing code imported
`Maze` in return, the imports would run in a circle. So it asks for this protocol, which `Maze`
satisfies without inheriting from it. See `Maze` for what each attribute means.
"""

from typing import Protocol, Self

from burrow.maze.features import Features
from burrow.maze.grids.grid import Grid


class Drawable(Protocol):
    grid: Grid
    passages: bytearray
    start: int
    goals: tuple[int, ...]
    gaps: tuple[tuple[int, int], ...]
    solid: bytes | None
    features: Features
    terrain: frozenset[int]

    @property
    def bridges(self) -> dict[int, int]: ...

    def copy(self) -> Self: ...
