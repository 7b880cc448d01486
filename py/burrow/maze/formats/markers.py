"""Working out the start and the goals: from markers, else gaps in the border, else a default."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from string import punctuation

from burrow.maze.formats.found import MOST_GOALS, Choices
from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST
from burrow.maze.maze import Maze
from burrow.messages import InputError, text
from burrow.query import quoted, read_cell

# Customary markers, surest first. Others work too where they are the only two.
_STARTS = ["s", "start", "🚩", "🚀", "🐭", "🐁", "🏃", "a", "p", "m", "2", "@"]
_GOALS = [
    "g",
    "goal",
    "e",
    "end",
    "exit",
    "f",
    "finish",
    "🏁",
    "🏠",
    "🧀",
    "🎯",
    "b",
    "3",
    "t",
    "$",
    "x",
]

Door = tuple[int, int]


@dataclass
class Ends:
    """The evidence for where a maze begins and ends."""

    marks: dict[str, list[int]] = field(default_factory=dict)  # Cells, by their rare symbol.
    gaps: list[list[Door]] = field(default_factory=list)
    default: tuple[int, list[int]] = (0, [0])
    default_names: tuple[str, str] = ("first_tile", "last_tile")
    uses_gaps: bool = True
    line_of: Callable[[int], int] = lambda cell: 0
    used: set[str] = field(default_factory=set)  # The symbols that turned out to be ends.

    def place(self, maze: Maze, choices: Choices) -> str:
        """Set the maze's ends, and say how they were found."""
        start_mark, goal_mark = self._pick_marks()
        self.used = {start_mark, goal_mark}
        starts, goals = self.marks.get(start_mark, []), self.marks.get(goal_mark, [])
        if (
            len(goals) == 2
            and not starts
            and not self.gaps
            and goal_mark.lower() not in ("g", "goal")
        ):
            start_mark, starts, goals = goal_mark, goals[:1], goals[1:]  # One symbol for both ends.
        if choices.start:
            start_mark, starts = choices.start, [_chosen(maze, choices.start)]
        if choices.goal:
            goal_mark, goals = choices.goal, [_chosen(maze, choices.goal)]
        if len(starts) > 1:
            first, second = (self.line_of(cell) for cell in starts[:2])
            raise InputError("error.two_starts", value=start_mark, first=first, second=second)

        gaps = [gap for gap in self.gaps if not any(cell in starts + goals for cell, _ in gap)]
        doors = [door for gap in self.gaps for door in gap if door[0] in starts + goals]
        if not starts and gaps:
            door, *_ = gaps.pop(0)
            start_mark, starts, doors = text(f"read.gap{door[1]}"), [door[0]], [*doors, door]
        if not goals and gaps:
            exits = [door for gap in gaps for door in gap][:MOST_GOALS]
            name = text(
                f"read.gap{exits[0][1]}" if len(gaps) == 1 else "read.gaps", count=len(gaps)
            )
            goal_mark, goals, doors = name, [cell for cell, _ in exits], doors + exits
        maze.start, maze.goals, maze.doors = (
            (starts or self.default[:1])[0],
            tuple(dict.fromkeys(goals or self.default[1])),
            tuple(doors),
        )
        default_start, default_goal = (text(f"read.{name}") for name in self.default_names)
        if goal_mark in self.marks and len(goals) > 1:
            goal_mark = text("read.nearest", value=goal_mark)
        start, goal = (
            quoted(m) if len(m) == 1 and m in punctuation else m for m in (start_mark, goal_mark)
        )
        return text("read.ends", start=start or default_start, goal=goal or default_goal)

    def _pick_marks(self) -> tuple[str, str]:
        start, goal = _surest(self.marks, _STARTS), _surest(self.marks, _GOALS)
        others = [mark for mark in self.marks if mark not in (start, goal)]
        singles = sorted((m for m in others if len(self.marks[m]) == 1), key=self._start_likeness)
        if start and not goal and len(singles or others) == 1:
            return start, (singles or others)[0]
        if goal and not start and len(singles) == 1:
            return singles[0], goal
        if not start and not goal and len(singles) == 2:
            return singles[0], singles[1]
        return start, goal

    def _start_likeness(self, mark: str) -> tuple[int, int]:
        return int(mark) if mark.isdecimal() else 0, self.marks[mark][0]


def is_customary(name: str) -> bool:
    return name.lower() in _STARTS + _GOALS


def border(width: int, height: int) -> list[Door]:
    """The outer sides of a rectangle's cells, clockwise from the top left."""
    size = width * height
    return [
        *((cell, NORTH) for cell in range(width)),
        *((cell, EAST) for cell in range(width - 1, size, width)),
        *((cell, SOUTH) for cell in range(size - 1, size - width - 1, -1)),
        *((cell, WEST) for cell in range(size - width, -1, -width)),
    ]


def gaps_among(doors: list[Door], is_open: Callable[[Door], bool]) -> list[list[Door]]:
    """The runs of open doors, those at the top and left first. None if there is hardly a border."""
    runs = groupby(doors, key=lambda door: (is_open(door), door[1]))
    gaps = [sorted(run) for (is_gap, _), run in runs if is_gap]
    if sum(map(len, gaps)) > max(len(doors) / 4, 2):
        return []
    return sorted(gaps, key=lambda gap: (gap[0][1] in (EAST, SOUTH), gap[0][0]))


def _surest(marks: dict[str, list[int]], customary: list[str]) -> str:
    known = [mark for mark in marks if mark.lower() in customary]
    return min(known, key=lambda mark: (customary.index(mark.lower()), mark), default="")


def _chosen(maze: Maze, position: str) -> int:
    cell = read_cell(position, maze.grid.width, maze.grid.height)
    if not maze.is_floor(cell):
        raise InputError("error.end_in_wall", value=position)
    return cell
