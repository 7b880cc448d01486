"""Working out the start and the goals: from markers, else gaps in the border, else a default."""

from collections.abc import Callable
from dataclasses import dataclass, field
from string import punctuation

from burrow.maze.formats.found import MOST_GOALS, Choices
from burrow.maze.formats.remarks import hints_at_ends, stated_ends, stated_symbol
from burrow.maze.gaps import OuterSide
from burrow.maze.maze import Maze
from burrow.messages import InputError, text
from burrow.query import quoted, read_cell

# Customary markers, surest first. Others work too where they are the only two.
_STARTS = ["s", "start", "🚩", "🚀", "🐭", "🐁", "🏃", "a", "p", "m", "2", "@"]
_GOALS = [
    *("g", "goal", "e", "end", "exit", "f", "finish"),
    *("🏁", "🏠", "🧀", "🎯", "b", "3", "t", "$", "x"),
]
_MOST_EXITS = 4  # With more gaps, the outer wall was probably not found.
_POCKET = 3  # Cells. A gap that leads to no more is a missing corner or a dent.
_ROOMY = 20_000  # Cells. An end that reaches so many is not walled off, however large the maze.

_End = tuple[str, list[int]]  # What to call it, and its cells.


@dataclass
class Ends:
    """The evidence for where a maze begins and ends."""

    marks: dict[str, list[int]] = field(default_factory=dict)  # Cells, by their rare symbol.
    gaps: list[list[OuterSide]] = field(default_factory=list)
    default: tuple[int, list[int]] = (0, [0])
    default_names: tuple[str, str] = ("first_tile", "last_tile")
    uses_gaps: bool = True
    line_of: Callable[[int], int] = lambda cell: 0
    remarks: str = ""  # The text around the maze, which may give the ends as numbers.
    used: set[str] = field(default_factory=set)  # The symbols that turned out to be ends.
    doubt: str = ""

    def place(self, maze: Maze, choices: Choices) -> str:
        """Set the maze's ends, and say how they were found."""
        (start_name, starts), (goal_name, goals) = self._marked(maze, choices)
        gaps = [gap for gap in self.gaps if not any(cell in starts + goals for cell, _ in gap)]
        doors = [door for gap in self.gaps for door in gap if door[0] in starts + goals]
        if len(gaps) > (wanted := (not starts) + (not goals)):
            leading_in = [gap for gap in gaps if len(reach(maze, gap[0][0], _POCKET + 1)) > _POCKET]
            gaps = leading_in if len(leading_in) >= wanted else gaps
        if not starts and gaps:
            door, *_ = gaps.pop(0)
            start_name, starts, doors = text(f"read.gap{door[1]}"), [door[0]], [*doors, door]
        if not goals and gaps:
            exits = [door for gap in gaps for door in gap][:MOST_GOALS]
            key = f"read.gap{exits[0][1]}" if len(gaps) == 1 else "read.gaps"
            goal_name, goals = text(key, count=len(gaps)), [cell for cell, _ in exits]
            doors += exits
            if len(gaps) > _MOST_EXITS:
                self.doubt = text("doubt.gaps", count=len(gaps) + 1)
        maze.start = (starts or self.default[:1])[0]
        maze.goals, maze.gaps = tuple(dict.fromkeys(goals or self.default[1])), tuple(doors)
        guessed = [name for name, cells in (("start", starts), ("goal", goals)) if not cells]
        if guessed and hints_at_ends(self.remarks, guessed):
            self.doubt = text("doubt.stated_ends")
        if not (choices.start and choices.goal):
            self.doubt = self.doubt or _nonsense(maze, is_guess=bool(guessed))
        default_start, default_goal = (text(f"read.{name}") for name in self.default_names)
        return text("read.ends", start=start_name or default_start, goal=goal_name or default_goal)

    def _marked(self, maze: Maze, choices: Choices) -> tuple[_End, _End]:
        """By the user, by a symbol, or by numbers beside the maze."""
        start_mark, goal_mark = self._pick_marks()
        self.used = {start_mark, goal_mark}
        starts, goals = self.marks.get(start_mark, []), self.marks.get(goal_mark, [])
        is_for_both = not (starts or self.gaps or goal_mark.lower() in ("g", "goal"))
        if len(goals) == 2 and is_for_both:
            start_mark, starts, goals = goal_mark, goals[:1], goals[1:]
        if len(starts) > 1 and not choices.start:
            first, second = (self.line_of(cell) for cell in starts[:2])
            raise InputError("error.two_starts", value=start_mark, first=first, second=second)
        goal_name = _named(goal_mark)
        ends = {
            "start": (_named(start_mark), starts),
            "goal": (text("read.nearest", value=goal_name) if goals[1:] else goal_name, goals),
        }
        for name, position in (("start", choices.start), ("goal", choices.goal)):
            if position:
                ends[name] = position, [_chosen(maze, position)]
        unknown = [name for name, (_, cells) in ends.items() if not cells]
        stated = stated_ends(self.remarks, unknown, maze)
        if stated is None:
            self.doubt = text("doubt.stated_ends")
        for name, cell in (stated or {}).items():
            y, x = divmod(cell, maze.grid.width)
            ends[name] = f"{x},{y}", [cell]
        return ends["start"], ends["goal"]

    def _pick_marks(self) -> tuple[str, str]:
        start, goal = (stated_symbol(self.remarks, end, self.marks) for end in ("start", "goal"))
        unnamed = [mark for mark in self.marks if mark not in (start, goal)]
        start, goal = start or _surest(unnamed, _STARTS), goal or _surest(unnamed, _GOALS)
        others = [mark for mark in self.marks if mark not in (start, goal)]
        singles = sorted((m for m in others if len(self.marks[m]) == 1), key=self._start_likeness)
        if start and not goal and len(singles or others) == 1:
            return start, (singles or others)[0]
        if goal and not start and len(singles) == 1:
            return singles[0], goal
        if not start and not goal and len(singles) == 2:
            return singles[0], singles[1]
        if not start and not goal and len(singles) == len(others) == 1 and len(self.gaps) < 2:
            return "", singles[0]
        return start, goal

    def _start_likeness(self, mark: str) -> tuple[int, int]:
        return int(mark) if mark.isdecimal() else 0, self.marks[mark][0]


def reach(maze: Maze, cell: int, most: int) -> set[int]:
    """The cells that can be reached from one, or about so many of them."""
    seen, waiting = {cell}, [cell]
    while waiting and len(seen) < most:
        fresh = [near for near in maze.exits(waiting.pop()) if near not in seen]
        seen.update(fresh)
        waiting += fresh
    return seen


def _nonsense(maze: Maze, is_guess: bool) -> str:
    if maze.start in maze.goals:
        return text("doubt.same_ends")
    if is_guess:
        enough = min(maze.floor_cells // 4, _ROOMY)
        for end, others in ((maze.start, maze.goals), (maze.goal, [maze.start])):
            cells = reach(maze, end, enough)
            if len(cells) < enough and cells.isdisjoint(others):
                return text("doubt.walled_off")
    return ""


def _named(mark: str) -> str:
    return quoted(mark) if len(mark) == 1 and mark in punctuation else mark


def is_customary(name: str) -> bool:
    return name.lower() in _STARTS + _GOALS


def _surest(marks: list[str], customary: list[str]) -> str:
    known = [mark for mark in marks if mark.lower() in customary]
    return min(known, key=lambda mark: (customary.index(mark.lower()), mark), default="")


def _chosen(maze: Maze, position: str) -> int:
    cell = read_cell(position, maze.grid.width, maze.grid.height)
    if not maze.is_floor(cell):
        raise InputError("error.end_in_wall", value=position)
    return cell
