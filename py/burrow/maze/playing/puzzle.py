"""The kinds of maze that an address can name.

A puzzle says where its maze comes from, which edits were made to it by hand, and under which rules
it is played. It holds no maze: equal puzzles always give equal mazes.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar

from burrow.challenge import Challenge
from burrow.days import day_text, read_day
from burrow.dice import fresh_seed, seed_of_day
from burrow.maze.journey.levels import building, recipe_of
from burrow.maze.journey.worlds import LAST_LEVEL, WORLDS, is_first_of_world, world_of
from burrow.maze.making.building import generating
from burrow.maze.making.grades import GRADES, WEEK, pick
from burrow.maze.maze import Maze
from burrow.maze.playing.edits import Edits
from burrow.maze.puzzles import sixty
from burrow.maze.settings import MazeSettings
from burrow.maze.steps import Steps
from burrow.messages import text
from burrow.query import Query, one_of, read_seed, read_switch, whole_number

LARGEST_ROOM = 30

_WORLD_OF_GRADE = {"easy": "meadow", "medium": "river", "hard": "dunes", "fiendish": "castle"}
_WORLD_OF_WEEKDAY = (*WORLDS[:5], "meadow", "river")


@dataclass(frozen=True, kw_only=True)
class Puzzle(ABC):
    edits: Edits = field(default_factory=Edits)
    strikes: bool = False  # Three bumps into a wall lose the game.
    fog: bool = False
    race: str = ""  # A friend's `Challenge`, packed.

    is_opened: ClassVar[bool] = False  # Its maze came from a file or a program.
    is_preset: ClassVar[bool] = False  # Burrow chooses its settings, and the player does not.
    is_free_play: ClassVar[bool] = True  # It is neither a daily puzzle nor a level.
    is_fixed: ClassVar[bool] = False  # Its maze cannot be edited, nor its rules switched.
    is_own_level: ClassVar[bool] = False  # It is there to be edited: a room, or a copy of a level.

    @staticmethod
    def from_query(query: Query) -> "Puzzle":
        race = query.get("race", "")
        if race:
            Challenge.from_packed(race)  # This refuses a damaged one before anything is made.
        if numbered := _numbered_in(query):
            return replace(numbered, race=race)
        puzzle: Puzzle
        if "room" in query:
            puzzle = RoomPuzzle.of_size(query["room"])
        elif "copy" in query:
            kind, _, number = query["copy"].partition("-")
            source = _numbered_in({one_of("copy", kind, ("level", "puzzle")): number})
            assert source
            puzzle = CopiedPuzzle(source)
        elif query.get("data") or query.get("file"):
            puzzle = OpenedPuzzle(query.get("data", ""), query.get("file", ""))
        elif "daily" in query:
            puzzle = DailyPuzzle(read_day(query["daily"]))
        elif "grade" in query:
            puzzle = GradedPuzzle(one_of("grade", query["grade"], GRADES), read_seed(query))
        else:
            puzzle = GeneratedPuzzle(MazeSettings.from_query(query))
        strikes, fog = read_switch(query, "strikes"), read_switch(query, "fog")
        return replace(puzzle, edits=Edits.from_query(query), strikes=strikes, fog=fog, race=race)

    def to_query(self) -> dict[str, str]:
        rules = {name: "1" for name in ("strikes", "fog") if getattr(self, name)}
        race = {"race": self.race} if self.race else {}
        return self.origin | rules | self.edits.to_query() | race

    @property
    @abstractmethod
    def origin(self) -> dict[str, str]:
        """The part of the address that decides the maze, before any edits."""

    @property
    def settings(self) -> MazeSettings:
        """The maze's size, grid and so on. `exact_settings` has the seed that really digs it.

        They are the defaults if no generator made the maze.
        """
        return MazeSettings()

    @property
    def title(self) -> str:
        """Empty unless the puzzle has a name of its own."""
        return self.edits.name

    @property
    def menu_choice(self) -> str:
        """What the menu of grades shows for it."""
        return "custom"

    @property
    def world(self) -> str:
        """The scenery in which it is drawn. Empty for the plain look."""
        return ""

    @property
    def is_guided(self) -> bool:
        """Whether the way is shown from the start, at no cost."""
        return False

    @property
    def is_one_off(self) -> bool:
        """Whether no other seed would make a maze like it. Such a maze has no best time."""
        return bool(self.edits)

    def next_origin(self) -> Query | None:
        """The maze that follows this one, or None if the player's usual grade should follow."""
        return self.origin | {"seed": str(fresh_seed())}

    def exact_settings(self) -> Steps[MazeSettings]:
        """The settings that dig this very maze. Finding them can take a search."""
        yield from ()
        return self.settings

    def making(self) -> Steps[Maze]:
        """The maze, before any edits."""
        return (yield from generating((yield from self.exact_settings())))


@dataclass(frozen=True)
class GeneratedPuzzle(Puzzle):
    """A maze whose settings are all spelled out in its address."""

    given: MazeSettings

    @property
    def origin(self) -> dict[str, str]:
        return self.given.to_query()

    @property
    def settings(self) -> MazeSettings:
        return self.given


@dataclass(frozen=True)
class GradedPuzzle(Puzzle):
    """A maze of a certain difficulty. Its seed starts a search for one that fits the grade."""

    grade: str
    seed: int

    is_preset = True

    @property
    def origin(self) -> dict[str, str]:
        return {"grade": self.grade, "seed": str(self.seed)}

    @property
    def settings(self) -> MazeSettings:
        return replace(GRADES[self.grade].maze, seed=self.seed)

    @property
    def menu_choice(self) -> str:
        return self.grade

    @property
    def world(self) -> str:
        return _WORLD_OF_GRADE[self.grade]

    def exact_settings(self) -> Steps[MazeSettings]:
        return pick(GRADES[self.grade], self.seed)


@dataclass(frozen=True)
class DailyPuzzle(Puzzle):
    """The maze of one day. The weekday decides its grid and difficulty."""

    day: date

    is_preset = True
    is_free_play = False

    @property
    def origin(self) -> dict[str, str]:
        return {"daily": self.day.isoformat()}

    @property
    def settings(self) -> MazeSettings:
        return replace(WEEK[self.day.weekday()].maze, seed=seed_of_day(self.day))

    @property
    def title(self) -> str:
        """Once it is edited, it is the player's own maze and no longer the day's."""
        return (
            self.edits.name if self.edits else text("daily.title", day=day_text(self.day, "short"))
        )

    @property
    def world(self) -> str:
        return _WORLD_OF_WEEKDAY[self.day.weekday()]

    def next_origin(self) -> None:
        return None

    def exact_settings(self) -> Steps[MazeSettings]:
        return pick(WEEK[self.day.weekday()], seed_of_day(self.day))


@dataclass(frozen=True)
class NumberedPuzzle(Puzzle):
    """One stop on a map. It is played for stars, and the first of each ten shows the way."""

    number: int

    setting: ClassVar[str]  # The name of its number in an address.
    is_preset = True
    is_free_play = False
    is_fixed = True

    @property
    def origin(self) -> dict[str, str]:
        return {self.setting: str(self.number)}

    @property
    def menu_choice(self) -> str:
        return "level"

    @property
    def is_guided(self) -> bool:
        return is_first_of_world(self.number)

    @property
    def is_one_off(self) -> bool:
        return True

    @property
    @abstractmethod
    def idea(self) -> str:
        """The rule that its world brings, in words."""


class LevelPuzzle(NumberedPuzzle):
    """A level of the journey."""

    setting = "level"

    @property
    def settings(self) -> MazeSettings:
        return recipe_of(self.number).maze

    @property
    def title(self) -> str:
        return text("journey.level", level=self.number)

    @property
    def world(self) -> str:
        return world_of(self.number)

    @property
    def idea(self) -> str:
        return text(f"idea.{self.world}")

    def next_origin(self) -> Query:
        return {"level": str(self.number % LAST_LEVEL + 1)}

    def making(self) -> Steps[Maze]:
        return building(recipe_of(self.number))


class ChapterPuzzle(NumberedPuzzle):
    """One of the sixty maze puzzles."""

    setting = "puzzle"

    @property
    def title(self) -> str:
        return text("puzzle.numbered", number=self.number)

    @property
    def world(self) -> str:
        return sixty.CHAPTERS[sixty.chapter_of(self.number)]

    @property
    def idea(self) -> str:
        return text(f"idea.{sixty.chapter_of(self.number)}")

    def next_origin(self) -> Query | None:
        return {"puzzle": str(self.number + 1)} if self.number < sixty.PUZZLES else None

    def making(self) -> Steps[Maze]:
        yield from ()
        return sixty.maze_of(self.number)


def _numbered_in(query: Query) -> NumberedPuzzle | None:
    if "level" in query:
        return LevelPuzzle(whole_number("stage", query["level"], 1, LAST_LEVEL))
    if "puzzle" in query:
        return ChapterPuzzle(whole_number("puzzle", query["puzzle"], 1, sixty.PUZZLES))
    return None


@dataclass(frozen=True)
class OwnLevel(Puzzle):
    """What the level maker begins from."""

    is_free_play = False
    is_own_level = True

    @property
    def title(self) -> str:
        return self.edits.name or text("make.untitled")

    @property
    def menu_choice(self) -> str:
        return "level"

    @property
    def is_one_off(self) -> bool:
        return True

    def next_origin(self) -> None:
        return None


@dataclass(frozen=True)
class RoomPuzzle(OwnLevel):
    """An empty room of tiles."""

    width: int
    height: int

    @classmethod
    def of_size(cls, size: str) -> "RoomPuzzle":
        width, _, height = size.partition("x")
        sides = ("width", width), ("height", height)
        return cls(*(whole_number(name, side, 2, LARGEST_ROOM) for name, side in sides))

    @property
    def origin(self) -> dict[str, str]:
        return {"room": f"{self.width}x{self.height}"}

    @property
    def world(self) -> str:
        return "meadow"

    def making(self) -> Steps[Maze]:
        yield from ()
        return Maze.of_tiles(self.width, bytes(self.width * self.height))


@dataclass(frozen=True)
class CopiedPuzzle(OwnLevel):
    """A copy of a level or of a puzzle, which can be edited and earns no stars."""

    source: NumberedPuzzle

    @property
    def origin(self) -> dict[str, str]:
        return {"copy": f"{self.source.setting}-{self.source.number}"}

    @property
    def settings(self) -> MazeSettings:
        return self.source.settings

    @property
    def world(self) -> str:
        return self.source.world

    def making(self) -> Steps[Maze]:
        return self.source.making()


@dataclass(frozen=True)
class OpenedPuzzle(Puzzle):
    """A maze from a file or a learner's generator. It has either `data` or `file`."""

    data: str = ""  # The maze itself, packed for a link.
    file: str = ""  # The name under which the page has stored a maze too large for a link.

    is_opened = True

    @property
    def origin(self) -> dict[str, str]:
        return {"data": self.data} if self.data else {"file": self.file}

    @property
    def is_one_off(self) -> bool:
        return True

    def next_origin(self) -> None:
        return None

    def making(self) -> Steps[Maze]:
        raise TypeError("An opened maze is read from its data, and is not made.")
