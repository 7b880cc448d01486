"""Make a book's mazes from one set of settings, with a different seed for each."""

from dataclasses import dataclass, replace

from burrow.dice import MAX_SEED, Dice
from burrow.maze.books.printed_maze import PrintedMaze
from burrow.maze.books.recipe import Recipe
from burrow.maze.settings import MazeSettings
from burrow.messages import InputError
from burrow.work import Work, with_progress

_LARGEST_SIDE = 100
_TRIES = 60  # The seeds to try for a maze that has a route and is not yet in the book.


@dataclass(frozen=True)
class Series:
    settings: MazeSettings
    count: int
    harder: bool  # Whether the mazes grow to twice the size, in order of difficulty.

    def __post_init__(self) -> None:
        if max(self.settings.width, self.settings.height) > _LARGEST_SIDE:
            raise InputError("error.sheet_too_large", high=_LARGEST_SIDE)

    def to_query(self) -> dict[str, str]:
        values = {"count": str(self.count), "harder": str(int(self.harder))}
        return self.settings.to_query() | values

    def mazes(self) -> Work[list[PrintedMaze]]:
        """Make the mazes. Their seeds count up from the seed in the settings."""
        found: dict[bytes, PrintedMaze] = {}
        seed = self.settings.seed
        for index in range(self.count):
            recipe = Recipe(self._sized(index), is_measured=self.harder)
            for _ in range(_TRIES):
                made = yield from with_progress(index / self.count, recipe.making(seed, Dice(seed)))
                seed = (seed + 1) % (MAX_SEED + 1)
                if made and bytes(made.maze.passages) not in found:
                    found[bytes(made.maze.passages)] = PrintedMaze.of(made, recipe)
                    break
            else:
                raise InputError("error.too_few_mazes", count=self.count)
        return sorted(found.values(), key=lambda printed: printed.difficulty or 0)

    def _sized(self, index: int) -> MazeSettings:
        growth = 1 + index / (self.count - 1) if self.harder and index else 1
        width, height = (
            min(round(side * growth), _LARGEST_SIDE)
            for side in (self.settings.width, self.settings.height)
        )
        return replace(self.settings, width=width, height=height)
