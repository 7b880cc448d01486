"""The table of generators, which the menus, the command line and the tests all read.

A generator takes a grid and dice, and yields steps. It never touches the maze itself.
"""

from collections.abc import Callable
from dataclasses import dataclass

from burrow.maze.generators.aldous_broder import aldous_broder
from burrow.maze.generators.backtracker import backtracker
from burrow.maze.generators.binary_tree import binary_tree
from burrow.maze.generators.breadth_first import breadth_first
from burrow.maze.generators.division import division
from burrow.maze.generators.drill import drill
from burrow.maze.generators.eller import eller
from burrow.maze.generators.growing_tree import growing_tree
from burrow.maze.generators.hunt_and_kill import hunt_and_kill
from burrow.maze.generators.kruskal import kruskal
from burrow.maze.generators.prim import prim
from burrow.maze.generators.random_queue import random_queue
from burrow.maze.generators.scatter import scatter
from burrow.maze.generators.sidewinder import sidewinder
from burrow.maze.generators.stick import stick
from burrow.maze.generators.wilson import wilson
from burrow.maze.grids import GRIDS
from burrow.maze.steps import Steps

# Row-by-row generators need every cell to touch the next row, which half of the triangles do not.
_IN_ROWS = ("square", "hexagon", "circle")


@dataclass(frozen=True)
class Generator:
    steps: Callable[..., Steps[None]]
    grids: tuple[str, ...] = tuple(GRIDS)
    takes_masks: bool = True
    builds_walls: bool = False  # It starts from an open floor, not from solid rock.
    takes_density: bool = False
    most_cells: int | None = None  # For one that would take many minutes on the largest grid.

    def suits(self, grid: str, masked: bool) -> bool:
        return grid in self.grids and (self.takes_masks or not masked)


GENERATORS = {
    "backtracker": Generator(backtracker),
    "drill": Generator(drill),
    "stick": Generator(stick, ("square",), takes_masks=False, builds_walls=True),
    "random-queue": Generator(random_queue),
    "breadth-first": Generator(breadth_first),
    "prim": Generator(prim),
    "kruskal": Generator(kruskal),
    "wilson": Generator(wilson),
    "aldous-broder": Generator(aldous_broder, most_cells=300 * 300),
    "hunt-and-kill": Generator(hunt_and_kill),
    "growing-tree": Generator(growing_tree),
    "eller": Generator(eller, _IN_ROWS, takes_masks=False),
    "sidewinder": Generator(sidewinder, _IN_ROWS, takes_masks=False),
    "binary-tree": Generator(binary_tree, _IN_ROWS, takes_masks=False),
    "division": Generator(division, ("square",), takes_masks=False, builds_walls=True),
    "scatter": Generator(scatter, builds_walls=True, takes_density=True),
}
