"""All that a maze's address holds: the maze, the changes made to it, and the rules of play."""

from dataclasses import dataclass, field
from datetime import date
from typing import Self

from burrow.dice import day_of_seed, seed_of_day
from burrow.maze.playing.edits import Edits
from burrow.maze.settings import MazeSettings
from burrow.query import Query, read_switch

# Grid, generator, width and height for each day of the week.
_DAILY = (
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
    watch: bool = field(default=False, compare=False)  # Asked for once; the address drops it.
    data: str = ""  # An opened maze, packed;
    file: str = ""  # or its name on the shelf.

    @property
    def is_opened(self) -> bool:
        return bool(self.data or self.file)

    @property
    def is_one_off(self) -> bool:
        """Whether its settings alone would not make it again."""
        return self.is_opened or bool(self.edits)

    @property
    def origin(self) -> object:
        return self.data or self.file or self.maze

    @classmethod
    def from_query(cls, query: Query) -> Self:
        strikes, fog, watch = (read_switch(query, name) for name in ("strikes", "fog", "watch"))
        data, file, edits = query.get("data", ""), query.get("file", ""), Edits.from_query(query)
        if data or file:
            return cls(edits=edits, strikes=strikes, fog=fog, data=data, file=file)
        return cls(MazeSettings.from_query(query), edits, strikes, fog, watch)

    @classmethod
    def daily(cls, day: date) -> Self:
        grid, algorithm, width, height = _DAILY[day.weekday()]
        return cls(MazeSettings(width, height, seed_of_day(day), algorithm, grid, ends="farthest"))

    @property
    def day(self) -> date | None:
        """The day whose daily maze this is, if any."""
        day = day_of_seed(self.maze.seed)
        return day if day and self == self.daily(day) else None

    def to_query(self) -> dict[str, str]:
        rules = {name: "1" for name in ("strikes", "fog") if getattr(self, name)}
        opened = {name: getattr(self, name) for name in ("data", "file") if getattr(self, name)}
        return (opened or self.maze.to_query()) | rules | self.edits.to_query()
