"""Different mazes with the same settings."""

from dataclasses import dataclass, replace

from burrow.dice import MAX_SEED
from burrow.maze.making.building import generating
from burrow.maze.playing.effort import effort
from burrow.maze.printing.figure import Figure
from burrow.maze.printing.sheet import Sheet
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import solving, usual_solver
from burrow.maze.steps import Steps
from burrow.messages import InputError
from burrow.work import Work, reporting

_LARGEST_SIDE = 100
_TRIES = 60  # For a maze that has a route and is not on the sheet yet.


@dataclass(frozen=True)
class Series:
    settings: MazeSettings
    count: int
    harder: bool  # Then they grow to twice the size, and are put in order of difficulty.

    def __post_init__(self) -> None:
        if max(self.settings.width, self.settings.height) > _LARGEST_SIDE:
            raise InputError("error.sheet_too_large", high=_LARGEST_SIDE)

    def to_query(self) -> dict[str, str]:
        values = {"count": str(self.count), "harder": str(int(self.harder))}
        return self.settings.to_query() | values

    def figures(self, _sheet: Sheet) -> Work[list[Figure]]:
        """Their seeds count up from that of the settings."""
        found: dict[bytes, Figure] = {}
        seed = self.settings.seed
        for index in range(self.count):
            for _ in range(_TRIES):
                making = self._figure(replace(self._sized(index), seed=seed))
                figure = yield from reporting(index / self.count, making)
                seed = (seed + 1) % (MAX_SEED + 1)
                if figure.route and bytes(figure.maze.passages) not in found:
                    found[bytes(figure.maze.passages)] = figure
                    break
            else:
                raise InputError("error.too_few_mazes", count=self.count)
        return sorted(found.values(), key=lambda figure: figure.difficulty or 0)

    def _figure(self, settings: MazeSettings) -> Steps[Figure]:
        maze = yield from generating(settings)
        route, _ = yield from solving(maze, usual_solver(maze))
        difficulty = (yield from effort(maze)) if self.harder else None
        return Figure(maze, route or (), settings.to_query(), difficulty)

    def _sized(self, index: int) -> MazeSettings:
        growth = 1 + index / (self.count - 1) if self.harder and index else 1
        width, height = (
            min(round(side * growth), _LARGEST_SIDE)
            for side in (self.settings.width, self.settings.height)
        )
        return replace(self.settings, width=width, height=height)
