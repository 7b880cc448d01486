"""The table of generators, which the menus, the command line and the tests all read.

A generator takes a grid and dice, and yields steps. It never touches the maze itself.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from burrow.maze.grids import GRIDS
from burrow.maze.steps import Steps
from burrow.messages import InputError, add_default, listed, text

# Row-by-row generators need every cell to touch the next row, which half of the triangles do not.
_IN_ROWS = ("square", "hexagon", "circle")


@dataclass(frozen=True)
class Generator:
    """One row of the table: a generator's name, and the mazes that it can make."""

    name: str  # `hunt-and-kill` is the function `hunt_and_kill`, in the file `hunt_and_kill.py`.
    grids: tuple[str, ...] = tuple(GRIDS)
    takes_masks: bool = True
    builds_walls: bool = False  # Whether it starts from an open floor instead of solid rock.
    takes_density: bool = False
    takes_bridges: bool = True  # Weaving needs a perfect maze.
    most_cells: int | None = None  # A size limit, for a generator that is very slow.

    @property
    def steps(self) -> Callable[..., Steps[None]]:
        """The generator's function. Its module is imported on first use."""
        name = self.name.replace("-", "_")
        function: Callable[..., Steps[None]] = getattr(import_module(f"{__name__}.{name}"), name)
        return function

    def suits(self, grid: str, masked: bool) -> bool:
        return grid in self.grids and (self.takes_masks or not masked)

    def check(self, grid: str, masked: bool, cells: int) -> None:
        """Raise InputError if this generator cannot make such a maze."""
        name = text(f"generator.{self.name}")
        if grid not in self.grids:
            raise InputError("error.wrong_grid", name=name, allowed=listed(self.grids))
        if masked and not self.takes_masks:
            raise InputError("error.no_masks", name=name)
        if self.most_cells and cells > self.most_cells:
            raise InputError("error.too_slow", name=name, high=self.most_cells)


_TABLE = (
    Generator("backtracker"),
    Generator("drill"),
    Generator("stick", ("square",), takes_masks=False, builds_walls=True),
    Generator("random-queue"),
    Generator("breadth-first"),
    Generator("prim"),
    Generator("kruskal"),
    Generator("wilson"),
    Generator("aldous-broder", most_cells=300 * 300),
    Generator("hunt-and-kill"),
    Generator("growing-tree"),
    Generator("eller", _IN_ROWS, takes_masks=False),
    Generator("sidewinder", _IN_ROWS, takes_masks=False),
    Generator("binary-tree", _IN_ROWS, takes_masks=False),
    Generator("division", ("square",), takes_masks=False, builds_walls=True),
    Generator("scatter", builds_walls=True, takes_density=True, takes_bridges=False),
)
GENERATORS = {generator.name: generator for generator in _TABLE}

for _name in GENERATORS:  # Default texts let a new generator work before the catalogues name it.
    add_default(f"generator.{_name}", _name.replace("-", " ").capitalize())
    add_default(f"generator.{_name}.about", "")
