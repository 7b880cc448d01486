"""All that a maze's address holds: the maze, the changes made to it, and the rules of play."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from burrow.days import read_day
from burrow.dice import day_of_seed, seed_of_day
from burrow.maze.journey.levels import building, recipe_of
from burrow.maze.journey.worlds import LAST_LEVEL
from burrow.maze.making.building import generating
from burrow.maze.making.grades import GRADES, WEEK, pick
from burrow.maze.maze import Maze
from burrow.maze.playing.edits import Edits
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import SOLVERS, check_racers
from burrow.maze.steps import Steps
from burrow.query import Query, one_of, read_seed, read_switch, whole_number

_LAST_STEP = 999_999_999
# Grid, generator, width and height of the dailies whose links spell out their settings.
_UNGRADED_WEEK = (
    ("square", "backtracker", 18, 18),
    ("hexagon", "growing-tree", 16, 18),
    ("square", "wilson", 22, 22),
    ("circle", "backtracker", 23, 23),
    ("triangle", "growing-tree", 29, 17),
    ("square", "growing-tree", 26, 26),
    ("circle", "wilson", 27, 27),
)


@dataclass(frozen=True)
class Puzzle:
    maze: MazeSettings = field(default_factory=MazeSettings)  # Unless it was opened from a file.
    edits: Edits = field(default_factory=Edits)
    strikes: bool = False
    fog: bool = False
    # These four are asked for once, and are no part of the game's address.
    watch: bool = field(default=False, compare=False)
    solvers: tuple[str, ...] = field(default=(), compare=False)  # To watch, or to race.
    step: int | None = field(default=None, compare=False)  # At which to pause what is watched.
    again: bool = field(default=False, compare=False)  # Begin anew, if the walk is over.
    data: str = ""  # An opened maze, packed;
    file: str = ""  # or its name on the shelf.
    # With one of these, the seed in `maze` only leads to the seed of the maze itself.
    grade: str = ""
    daily: date | None = None
    level: int = 0

    @property
    def plain(self) -> Self:
        """Without what is asked for once."""
        return replace(self, watch=False, solvers=(), step=None, again=False)

    @property
    def is_opened(self) -> bool:
        return bool(self.data or self.file)

    @property
    def is_preset(self) -> bool:
        return bool(self.grade or self.daily or self.level)

    @property
    def is_one_off(self) -> bool:
        """Whether no other seed would make one like it."""
        return self.is_opened or bool(self.edits or self.level)

    @property
    def origin(self) -> dict[str, str]:
        """The part of the address that decides the maze, before any edits."""
        if self.is_opened:
            return {"data": self.data} if self.data else {"file": self.file}
        if self.grade:
            return {"grade": self.grade, "seed": str(self.maze.seed)}
        if self.daily:
            return {"daily": self.daily.isoformat()}
        return {"level": str(self.level)} if self.level else self.maze.to_query()

    @classmethod
    def from_query(cls, query: Query) -> Self:
        names = dict.fromkeys(query["solver"].split(",") if "solver" in query else ())
        solvers = tuple(one_of("solver", name, SOLVERS) for name in names)
        if len(solvers) > 1:
            check_racers(solvers)
        step = whole_number("step", query["step"], 0, _LAST_STEP) if "step" in query else None
        return replace(cls._without_run(query), solvers=solvers, step=step)

    @classmethod
    def _without_run(cls, query: Query) -> Self:
        if "level" in query:  # Its rules are its own, and it cannot be edited.
            level = whole_number("stage", query["level"], 1, LAST_LEVEL)
            return cls(recipe_of(level).maze, level=level, again=read_switch(query, "again"))
        strikes, fog, watch = (read_switch(query, name) for name in ("strikes", "fog", "watch"))
        data, file, edits = query.get("data", ""), query.get("file", ""), Edits.from_query(query)
        if data or file:
            return cls(edits=edits, strikes=strikes, fog=fog, data=data, file=file)
        day, grade = None, ""
        if "daily" in query:
            day = read_day(query["daily"])
            maze = replace(WEEK[day.weekday()].maze, seed=seed_of_day(day))
        elif "grade" in query:
            grade = one_of("grade", query["grade"], GRADES)
            maze = replace(GRADES[grade].maze, seed=read_seed(query))
        else:
            maze = MazeSettings.from_query(query)
        return cls(maze, edits, strikes, fog, watch=watch, grade=grade, daily=day)

    def to_query(self) -> dict[str, str]:
        rules = {name: "1" for name in ("strikes", "fog") if getattr(self, name)}
        return self.origin | rules | self.edits.to_query()

    def exact_settings(self) -> Steps[MazeSettings]:
        """Those that dig this very maze, unless it is opened or a level."""
        if self.daily:
            return (yield from pick(WEEK[self.daily.weekday()], self.maze.seed))
        return (yield from pick(GRADES[self.grade], self.maze.seed)) if self.grade else self.maze

    def making(self) -> Steps[Maze]:
        """Before any edits, unless it is opened."""
        if self.level:
            return (yield from building(recipe_of(self.level)))
        return (yield from generating((yield from self.exact_settings())))

    @property
    def ungraded_day(self) -> date | None:
        """The day of which this is the daily maze in a link without `daily`, if any."""
        if (day := day_of_seed(self.maze.seed)) is None:
            return None
        grid, algorithm, width, height = _UNGRADED_WEEK[day.weekday()]
        maze = MazeSettings(width, height, self.maze.seed, algorithm, grid, ends="farthest")
        return day if self == Puzzle(maze) else None
