"""All that decides a book's maze but its seed. So a maze can be replaced by another like it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from burrow.dice import Dice
from burrow.maze.formats.writers.native import to_json
from burrow.maze.journey.furnishing import FeaturePlan, UnsuitableMazeError, furnish
from burrow.maze.making.building import generating
from burrow.maze.maze import Maze
from burrow.maze.playing.effort import effort
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import solving, usual_solver
from burrow.maze.steps import Steps
from burrow.packing import pack
from burrow.query import Query


class MadeMaze(NamedTuple):
    maze: Maze
    route: Sequence[int]
    link: Query
    difficulty: int | None


class Recipe(NamedTuple):
    settings: MazeSettings
    keys: int = 0
    is_measured: bool = True
    name_rows: Sequence[str] = ()  # For a name: its rows, with `#` for the cells of its letters.

    @property
    def is_name(self) -> bool:
        return bool(self.name_rows)

    @property
    def letters(self) -> Sequence[str]:
        """The rows of a name, or of a word in block letters. Any other maze has none."""
        return self.settings.pixel_rows() if self.settings.shape == "word" else self.name_rows

    def making(self, seed: int, dice: Dice) -> Steps[MadeMaze | None]:
        """Make a maze, and place its keys by the dice. Return None if it is unfit for a book."""
        settings = replace(self.settings, seed=seed)
        maze, link = (yield from generating(settings)), settings.to_query()
        if self.keys:
            try:
                yield from furnish(maze, FeaturePlan(keys=self.keys), dice)
            except UnsuitableMazeError:
                return None
            link = {"data": pack(to_json(maze))}
        route, _ = yield from solving(maze, usual_solver(maze))
        if not route:
            return None
        difficulty = (yield from effort(maze)) if self.is_measured else None
        return MadeMaze(maze, route, link, difficulty)
