"""Make a book's mazes from one set of settings, with a different seed for each."""

from dataclasses import dataclass, replace

from burrow.dice import MAX_SEED
from burrow.maze.making.building import generating
from burrow.maze.playing.effort import effort
from burrow.maze.printing.page_setup import PageSetup
from burrow.maze.printing.printed_maze import PrintedMaze
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import solving, usual_solver
from burrow.maze.steps import Steps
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

    def figures(self, _sheet: PageSetup) -> Work[list[PrintedMaze]]:
        """Make the mazes. Their seeds count up from the seed in the settings."""
        found: dict[bytes, PrintedMaze] = {}
        seed = self.settings.seed
        for index in range(self.count):
            for _ in range(_TRIES):
                making = self._figure(replace(self._sized(index), seed=seed))
                figure = yield from with_progress(index / self.count, making)
                seed = (seed + 1) % (MAX_SEED + 1)
                if figure.route and bytes(figure.maze.passages) not in found:
                    found[bytes(figure.maze.passages)] = figure
                    break
            else:
                raise InputError("error.too_few_mazes", count=self.count)
        return sorted(found.values(), key=lambda figure: figure.difficulty or 0)

    def _figure(self, settings: MazeSettings) -> Steps[PrintedMaze]:
        maze = yield from generating(settings)
        route, _ = yield from solving(maze, usual_solver(maze))
        difficulty = (yield from effort(maze)) if self.harder else None
        return PrintedMaze(maze, route or (), settings.to_query(), difficulty)

    def _sized(self, index: int) -> MazeSettings:
        growth = 1 + index / (self.count - 1) if self.harder and index else 1
        width, height = (
            min(round(side * growth), _LARGEST_SIDE)
            for side in (self.settings.width, self.settings.height)
        )
        return replace(self.settings, width=width, height=height)
