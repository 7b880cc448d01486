"""One go at a maze: the walk, and all else that is kept with it."""

from collections.abc import Callable
from typing import NamedTuple

from burrow.maze.distances import UNREACHED
from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import Figures
from burrow.maze.journey.worlds import MOST_STARS, opens_a_world, stars_for
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import state_closer
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.walk import BUMP, UNDO, Walk
from burrow.maze.settings import MazeSettings
from burrow.query import Query, encode_query
from burrow.web.control.clock import Clock
from burrow.web.control.fair_play import Stake
from burrow.web.saved.records import SavedWalk

_HINT_MOVES = 6
_NEW = SavedWalk("", helped=False, ms=0)


class Made(NamedTuple):
    puzzle: Puzzle
    original: Maze  # As generated.
    maze: Maze  # With the puzzle's edits.
    note: str = ""  # What to tell about where it came from.
    settings: MazeSettings | None = None  # That dig it, unless it is opened or a level.
    figures: Figures | None = None  # Of a level, whose par is known from the first move.


class Rating(NamedTuple):
    difficulty: int | None


def name_of(puzzle: Puzzle) -> str:
    """Other rules, ends or loops or mud, or a few edits, leave it much the same maze."""
    walls = {k: v for k, v in puzzle.origin.items() if k not in ("ends", "braid", "terrain")}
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
        self._strikes = saved.strikes
        self.is_ranked = is_ranked and not made.puzzle.is_one_off  # It has best times at all.
        self.is_best = False  # It holds the best time of its kind.
        self.scene = Scene(made.maze)
        self.figures = made.figures  # A large maze is played while it is measured.
        self.rating: Rating | None = None
        self.glide: list[int] = []  # The cells that the last gesture went through.
        self.news = ""  # What it met there.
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
    def stake(self) -> Stake:
        if self.puzzle.level:
            return "" if self.is_guided else "star"
        return "time" if self.is_ranked else ""

    @property
    def is_opened(self) -> bool:
        return self.puzzle.is_opened

    @property
    def is_in_full_view(self) -> bool:
        return not self.is_foggy

    @property
    def must_be_unseen(self) -> bool:
        return self.puzzle.fog and not self.puzzle.daily

    @property
    def is_guided(self) -> bool:
        """The first level of a world shows the way for free, and so teaches its idea."""
        return opens_a_world(self.puzzle.level)

    @property
    def can_be_undone(self) -> bool:
        """Not where a best time is at stake."""
        return bool(self.puzzle.level or self.maze.features)

    @property
    def is_trapped(self) -> bool:
        return self._is_trap(self.walk.state)

    @property
    def stars(self) -> int:
        """0 unless it is a level, and won."""
        if not (self.puzzle.level and self.is_over and self.figures):
            return 0
        stars = stars_for(self.walk.moves, self.figures.moves or 0)
        return min(stars, MOST_STARS - 1) if self.helped else stars

    @property
    def is_foggy(self) -> bool:
        return self.puzzle.fog and not self.is_over

    def move(self, record: str) -> None:
        walk, before, first = self.walk, self.walk.state, len(self.walk.passed)
        moves, origin = walk.moves, walk.cell
        walk.replay(record)
        passed = walk.passed[first:]
        self.glide = [origin, *passed] if passed else []
        self.news = self._news_of(record, before, passed, walk.moves - moves)
        cell, hint = walk.cell, self.hint
        self.hint, self.is_hint_new = hint[hint.index(cell) :] if cell in hint else [], False
        self.nudges += 1

    def show_hint(self, figures: Figures) -> None:
        self.hint, self.is_hint_new = self.way_on(figures), True
        self.nudges += 1

    def way_on(self, figures: Figures) -> list[int]:
        """The next few moves of a shortest route, and no farther than the next thing to take."""
        rules, states = self.walk.rules, [self.walk.state]
        for _ in range(min(figures.to_goal[states[0]], _HINT_MOVES)):
            states.append(state_closer(rules, figures.to_goal, states[-1]))
            if rules.held(states[-1]) != rules.held(states[0]):
                break
        return [rules.cell(state) for state in states]

    def way_back(self) -> str:
        """The record of one Undo: to the last choice, and out of any trap."""
        rules, states, maze = self.walk.rules, self.walk.states, self.maze
        for place in range(len(states) - 2, 0, -1):
            cell, ahead = rules.cell(states[place]), rules.cell(states[place + 1])
            exits = maze.exits(cell)
            is_corridor = len(exits) == 2 and ahead in exits and cell not in maze.features.ice
            if not (is_corridor or self._is_trap(states[place])):
                return UNDO * (len(states) - 1 - place)
        return UNDO * self.walk.moves

    def _is_trap(self, state: int) -> bool:
        figures = self.figures
        return bool(figures and figures.moves is not None and figures.to_goal[state] == UNREACHED)

    def _news_of(self, record: str, before: int, passed: list[int], moves: int) -> str:
        """The most telling thing that a gesture met."""
        walk, features = self.walk, self.maze.features
        taken = {*walk.rules.held(walk.state)} - {*walk.rules.held(before)}
        happened = {
            walk.result: self.is_over,
            "trapped": self.is_trapped and not self._is_trap(before),
            "treat": taken.intersection(features.treats),
            "key": taken,
            "tunnel": features.far_mouths.keys() & passed,
            "door": any(door in passed for _, door in features.keys),
            "slide": len(passed) > moves > 0,
            "bump": BUMP in record,
        }
        return next((name for name, has_happened in happened.items() if has_happened), "")

    def as_saved(self) -> SavedWalk:
        walk = self.walk
        return SavedWalk(
            walk.record, self.helped, self.clock.milliseconds, self._strikes, walk.result
        )

    def record_under(self, rules: Puzzle) -> SavedWalk:
        """The walk so far, to go on with under other rules.

        Strikes wait while Three strikes is off. Bumps made meanwhile are free, so the walk can then
        set no best time for Three strikes.
        """
        record, had_strikes = self.as_saved(), self.puzzle.strikes
        if rules.strikes and not had_strikes:
            walk = record.walk.replace(BUMP, "") + BUMP * record.strikes
            return record._replace(walk=walk, strikes=0, helped=self.has_begun and not rules.daily)
        if had_strikes and not rules.strikes:
            record = record._replace(strikes=self.walk.bumps)
        return record._replace(helped=self.helped and rules.strikes)
