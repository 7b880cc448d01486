"""One go at a maze: the walk, and all else that is kept with it."""

from collections.abc import Callable
from typing import NamedTuple

from burrow.maze.distances import step_closer
from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import Figures
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.walk import Walk
from burrow.query import Query
from burrow.web.address import encode_query
from burrow.web.control.clock import Clock
from burrow.web.saved.records import SavedWalk

_HINT_MOVES = 6
_NEW = SavedWalk("", helped=False, ms=0)


class Made(NamedTuple):
    puzzle: Puzzle
    original: Maze  # As generated.
    maze: Maze  # With the puzzle's edits.
    note: str = ""  # What to tell about where it came from.


def name_of(puzzle: Puzzle) -> str:
    """Other rules, ends or loops, or a few edits, leave it much the same maze."""
    walls = {k: v for k, v in puzzle.maze.to_query().items() if k not in ("ends", "braid")}
    return puzzle.data or puzzle.file or encode_query(walls)


class Attempt:
    def __init__(
        self, made: Made, saved: SavedWalk | None, now: Callable[[], float], is_ranked: bool
    ) -> None:
        saved = saved or _NEW
        self.made, self.puzzle, self.maze = made, made.puzzle, made.maze
        self.walk = Walk(made.maze, three_strikes=made.puzzle.strikes)
        self.walk.replay(saved.walk)
        self.clock = Clock(now, saved.ms)
        self.helped = saved.helped
        self.is_ranked = is_ranked and not made.puzzle.is_one_off  # It has best times at all.
        self.is_best = False  # It holds the best time of its kind.
        self.scene = Scene(made.maze)
        self.figures: Figures | None = None  # A large maze is played while it is measured.
        self.hint: list[int] = []
        self.is_hint_new = False
        self.nudges = 0  # Counts the moves and hints since it was loaded, for the camera.

    @property
    def address(self) -> Query:
        return self.puzzle.to_query()

    @property
    def puzzle_name(self) -> str:
        return name_of(self.puzzle)

    @property
    def has_begun(self) -> bool:
        return bool(self.walk.record)

    @property
    def is_over(self) -> bool:
        return self.walk.result != "playing"

    @property
    def may_set_record(self) -> bool:
        return self.is_ranked and not (self.helped or self.is_over)

    @property
    def is_foggy(self) -> bool:
        return self.puzzle.fog and not self.is_over

    def move(self, record: str) -> None:
        self.walk.replay(record)
        cell, hint = self.walk.cell, self.hint
        self.hint, self.is_hint_new = hint[hint.index(cell) :] if cell in hint else [], False
        self.nudges += 1

    def show_hint(self, figures: Figures) -> None:
        """The next few moves of a shortest route."""
        self.hint, self.is_hint_new = [self.walk.cell], True
        for _ in range(min(figures.to_goal[self.walk.cell], _HINT_MOVES)):
            self.hint.append(step_closer(self.maze, figures.to_goal, self.hint[-1]))
        self.nudges += 1

    def record(self) -> SavedWalk:
        return SavedWalk(self.walk.record, self.helped, self.clock.milliseconds)
