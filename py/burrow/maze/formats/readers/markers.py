"""Work out the start and the goals of a maze that was read from a file.

The evidence is used in this order: the user's choice, marker symbols such as S and E, coordinates
in the text around the maze, gaps in the outer wall, and last a default such as the corners.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from string import punctuation

from burrow.maze.formats.limits import MOST_GOALS
from burrow.maze.formats.readers.remarks import hints_at_ends, stated_ends, stated_symbol
from burrow.maze.formats.readers.results import Choices, Doubt
from burrow.maze.gaps import OuterSide
from burrow.maze.maze import Maze
from burrow.messages import InputError, text
from burrow.query import quoted, read_cell

# These are the customary markers, the most certain first. Any other two symbols also work if they
# are the only markers.
_STARTS = ["s", "start", "🚩", "🚀", "🐭", "🐁", "🏃", "a", "p", "m", "2", "@"]
_GOALS = [
    *("g", "goal", "e", "end", "exit", "f", "finish"),
    *("🏁", "🏠", "🧀", "🎯", "b", "3", "t", "$", "x"),
]
_MOST_EXITS = 4  # With more gaps, the outer wall was probably not found.
_LARGEST_POCKET = 3  # A gap that leads to no more cells than this is only a dent in the wall.
# An end that reaches this many cells is not walled off, however large the maze.
_ENOUGH_CELLS = 20_000

_End = tuple[str, list[int]]  # The words that describe an end to the user, and its cells.


@dataclass
class Ends:
    """The evidence for where a maze begins and ends."""

    # For each rare symbol, the cells that hold it.
    marks: dict[str, list[int]] = field(default_factory=dict)
    gaps: list[list[OuterSide]] = field(default_factory=list)
    # The start and the goals to use if there is no other evidence.
    default: tuple[int, list[int]] = (0, [0])
    default_names: tuple[str, str] = ("first_tile", "last_tile")
    uses_gaps: bool = True
    line_of: Callable[[int], int] = lambda cell: 0  # Gives a cell's line in the file, for errors.
    remarks: str = ""  # The text around the maze, which may give the ends as numbers.
    used: set[str] = field(default_factory=set)  # The symbols that turned out to be ends.
    doubt: Doubt | None = None

    def place(self, maze: Maze, choices: Choices) -> str:
        """Set the maze's ends, and say how they were found."""
        (start_name, starts), (goal_name, goals) = self._marked(maze, choices)
        gaps = [gap for gap in self.gaps if not any(cell in starts + goals for cell, _ in gap)]
        used_gaps = [outer for gap in self.gaps for outer in gap if outer[0] in starts + goals]
        if len(gaps) > (wanted := (not starts) + (not goals)):
            leading_in = [
                gap
                for gap in gaps
                if len(reach(maze, gap[0][0], _LARGEST_POCKET + 1)) > _LARGEST_POCKET
            ]
            gaps = leading_in if len(leading_in) >= wanted else gaps
        if not starts and gaps:
            outer, *_ = gaps.pop(0)
            start_name, starts, used_gaps = (
                text(f"read.gap{outer[1]}"),
                [outer[0]],
                [*used_gaps, outer],
            )
        if not goals and gaps:
            exits = [outer for gap in gaps for outer in gap][:MOST_GOALS]
            key = f"read.gap{exits[0][1]}" if len(gaps) == 1 else "read.gaps"
            goal_name, goals = text(key, count=len(gaps)), [cell for cell, _ in exits]
            used_gaps += exits
            if len(gaps) > _MOST_EXITS:
                self.doubt = Doubt.GAPS
        maze.start = (starts or self.default[:1])[0]
        maze.goals, maze.gaps = tuple(dict.fromkeys(goals or self.default[1])), tuple(used_gaps)
        guessed = [name for name, cells in (("start", starts), ("goal", goals)) if not cells]
        if guessed and hints_at_ends(self.remarks, guessed):
            self.doubt = Doubt.STATED_ENDS
        if not (choices.start and choices.goal):
            self.doubt = self.doubt or _reason_to_doubt(maze, is_guess=bool(guessed))
        default_start, default_goal = (text(f"read.{name}") for name in self.default_names)
        return text("read.ends", start=start_name or default_start, goal=goal_name or default_goal)

    def _marked(self, maze: Maze, choices: Choices) -> tuple[_End, _End]:
        """Return the ends that the user chose, that symbols mark, or that the remarks state."""
        start_mark, goal_mark = self._pick_marks()
        self.used = {start_mark, goal_mark}
        starts, goals = self.marks.get(start_mark, []), self.marks.get(goal_mark, [])
        is_for_both = not (starts or self.gaps or goal_mark.lower() in ("g", "goal"))
        if len(goals) == 2 and is_for_both:
            start_mark, starts, goals = goal_mark, goals[:1], goals[1:]
        if len(starts) > 1 and not choices.start:
            first, second = (self.line_of(cell) for cell in starts[:2])
            raise InputError("error.two_starts", value=start_mark, first=first, second=second)
        if not choices.goal:
            check_goal_count(len(goals))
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
            self.doubt = Doubt.STATED_ENDS
        for name, cell in (stated or {}).items():
            y, x = divmod(cell, maze.grid.width)
            ends[name] = f"{x},{y}", [cell]
        return ends["start"], ends["goal"]

    def _pick_marks(self) -> tuple[str, str]:
        """Return the symbols of the start and the goal. Either is empty if it is not clear."""
        start, goal = (stated_symbol(self.remarks, end, self.marks) for end in ("start", "goal"))
        unnamed = [mark for mark in self.marks if mark not in (start, goal)]
        start, goal = (
            start or _most_customary(unnamed, _STARTS),
            goal or _most_customary(unnamed, _GOALS),
        )
        others = [mark for mark in self.marks if mark not in (start, goal)]
        singles = sorted((m for m in others if len(self.marks[m]) == 1), key=self._start_order)
        if start and not goal and len(singles or others) == 1:
            return start, (singles or others)[0]
        if goal and not start and len(singles) == 1:
            return singles[0], goal
        if not start and not goal and len(singles) == 2:
            return singles[0], singles[1]
        if not start and not goal and len(singles) == len(others) == 1 and len(self.gaps) < 2:
            return "", singles[0]
        return start, goal

    def _start_order(self, mark: str) -> tuple[int, int]:
        """Return a sort key that puts the likelier start first: by number, and then by cell."""
        return int(mark) if mark.isdecimal() else 0, self.marks[mark][0]


def reach(maze: Maze, cell: int, most: int) -> set[int]:
    """Return the cells that can be reached from `cell`, stopping after about `most` of them."""
    seen, waiting = {cell}, [cell]
    while waiting and len(seen) < most:
        fresh = [near for near in maze.exits(waiting.pop()) if near not in seen]
        seen.update(fresh)
        waiting += fresh
    return seen


def has_route(maze: Maze) -> bool:
    return not reach(maze, maze.start, maze.grid.size + 1).isdisjoint(maze.goals)


def _reason_to_doubt(maze: Maze, is_guess: bool) -> Doubt | None:
    """Return why the ends look wrong, or None.

    A guessed end is suspect if it reaches neither the other end nor a quarter of the maze.
    """
    if maze.start in maze.goals:
        return Doubt.SAME_ENDS
    if is_guess:
        enough = min(maze.floor_cells // 4, _ENOUGH_CELLS)
        for end, others in ((maze.start, maze.goals), (maze.goal, [maze.start])):
            cells = reach(maze, end, enough)
            if len(cells) < enough and cells.isdisjoint(others):
                return Doubt.WALLED_OFF
    return None


def _named(mark: str) -> str:
    return quoted(mark) if len(mark) == 1 and mark in punctuation else mark


def is_customary(name: str) -> bool:
    return name.lower() in _STARTS + _GOALS


def is_customary_goal(name: str) -> bool:
    return name.lower() in _GOALS


def check_goal_count(count: int) -> None:
    if count > MOST_GOALS:
        raise InputError("error.too_many_goals", count=count, high=MOST_GOALS)


def _most_customary(marks: list[str], customary: list[str]) -> str:
    known = [mark for mark in marks if mark.lower() in customary]
    return min(known, key=lambda mark: (customary.index(mark.lower()), mark), default="")


def _chosen(maze: Maze, position: str) -> int:
    cell = read_cell(position, maze.grid.width, maze.grid.height)
    if not maze.is_floor(cell):
        raise InputError("error.end_in_wall", value=position)
    return cell
