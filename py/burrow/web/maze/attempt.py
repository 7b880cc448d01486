"""One go at a maze: the walk, its clock, and what is known about the maze."""

import copy
from collections.abc import Callable
from typing import NamedTuple

from burrow.maze.distances import UNREACHED
from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import Figures
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import state_closer
from burrow.maze.playing.puzzle import DailyPuzzle, Puzzle
from burrow.maze.playing.walk import BUMP, UNDO, Walk
from burrow.maze.settings import MazeSettings
from burrow.query import Query, encode_query
from burrow.web.control.clock import Clock
from burrow.web.control.fair_play import Stake, is_helped_under_new_rules
from burrow.web.saved.records import SavedWalk

NO_WALK = SavedWalk("", helped=False, ms=0)

_HINT_MOVES = 6


class BuiltMaze(NamedTuple):
    """A puzzle, with the maze that was made or read for it."""

    puzzle: Puzzle
    original: Maze  # Before the puzzle's edits.
    maze: Maze  # After them.
    note: str = ""  # What to tell the player about where the maze came from.
    settings: MazeSettings | None = None  # Those that dug it. None if it is opened or a level.
    figures: Figures | None = None  # Only a level is measured before it is played.


class Rating(NamedTuple):
    difficulty: int | None  # None if there is no route.


def name_of(puzzle: Puzzle) -> str:
    """The name under which fair play knows a maze.

    Other rules, ends, loops or mud, or a few edits, leave it much the same maze, so they share it.
    """
    walls = {k: v for k, v in puzzle.origin.items() if k not in ("ends", "braid", "terrain")}
    return walls.get("data") or walls.get("file") or encode_query(walls)


class Attempt:
    def __init__(
        self, built: BuiltMaze, saved: SavedWalk | None, now: Callable[[], float], stake: Stake
    ) -> None:
        saved = saved or NO_WALK
        self.built, self.puzzle, self.maze = built, built.puzzle, built.maze
        self.walk = Walk(built.maze, three_strikes=built.puzzle.strikes)
        self.walk.replay(saved.walk)
        self.clock = Clock(now, saved.ms)
        self.helped, self.stake = saved.helped, stake
        self._waiting_strikes = saved.strikes  # Made before Three strikes was switched off.
        self.scene = Scene(built.maze)
        self.figures = built.figures  # None until it is measured, which goes on during play.
        self.rating: Rating | None = None
        self.glide: list[int] = []  # The cells that the last gesture went through.
        self.news = ""  # What the last gesture met, such as `key` or `bump`.
        self.hint: list[int] = []
        self.is_hint_new = False
        self.actions_taken = 0  # Gestures and hints since the attempt was loaded.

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
    def is_opened(self) -> bool:
        return self.puzzle.is_opened

    @property
    def is_in_full_view(self) -> bool:
        return not self.is_foggy

    @property
    def must_be_unseen(self) -> bool:
        """A daily's result is its time under any rules, so having seen it without fog is fine."""
        return self.puzzle.fog and not isinstance(self.puzzle, DailyPuzzle)

    @property
    def can_be_undone(self) -> bool:
        """Undo is for levels and for mazes with features, which can trap the player."""
        return self.puzzle.is_fixed or bool(self.maze.features)

    @property
    def is_trapped(self) -> bool:
        return self._is_trap(self.walk.state)

    @property
    def is_foggy(self) -> bool:
        return self.puzzle.fog and not self.is_over

    def note_figures(self, figures: Figures) -> None:
        self.figures = figures

    def note_difficulty(self, difficulty: int | None) -> None:
        self.rating = Rating(difficulty)

    def drawn_on(self, scene: Scene) -> Scene:
        """A copy of the scene, with the player, the trail and the hint on it."""
        shown, walk = copy.copy(scene), self.walk
        shown.player, shown.trail, shown.hint = walk.cell, walk.trail, self.hint
        shown.glide, shown.held = self.glide, walk.rules.held(walk.state)
        return shown

    def move(self, record: str) -> None:
        walk, before, first = self.walk, self.walk.state, len(self.walk.passed)
        moves, origin = walk.moves, walk.cell
        walk.replay(record)
        passed = walk.passed[first:]
        self.glide = [origin, *passed] if passed else []
        self.news = self._news_of(record, before, passed, walk.moves - moves)
        cell, hint = walk.cell, self.hint
        self.hint, self.is_hint_new = hint[hint.index(cell) :] if cell in hint else [], False
        self.actions_taken += 1

    def show_hint(self, figures: Figures) -> None:
        self.hint, self.is_hint_new = self.way_on(figures), True
        self.actions_taken += 1

    def way_on(self, figures: Figures) -> list[int]:
        """The next few moves of a shortest route, and no farther than the next item."""
        rules, states = self.walk.rules, [self.walk.state]
        for _ in range(min(figures.to_goal[states[0]], _HINT_MOVES)):
            states.append(state_closer(rules, figures.to_goal, states[-1]))
            if rules.held(states[-1]) != rules.held(states[0]):
                break
        return [rules.cell(state) for state in states]

    def way_back(self) -> str:
        """The moves of one Undo, which goes back to the last junction and out of any trap."""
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
        """The name of the most important thing that happened in a gesture."""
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
            walk.record, self.helped, self.clock.milliseconds, self._waiting_strikes, walk.result
        )

    def saved_under(self, rules: Puzzle) -> SavedWalk:
        """The walk so far, to go on with under other rules.

        Strikes are remembered while Three strikes is off. Bumps made meanwhile are dropped.
        """
        had, has = self.puzzle.strikes, rules.strikes
        helped = is_helped_under_new_rules(
            self, had_strikes=had, has_strikes=has, is_daily=isinstance(rules, DailyPuzzle)
        )
        saved = self.as_saved()._replace(helped=helped)
        if has and not had:
            return saved._replace(
                walk=saved.walk.replace(BUMP, "") + BUMP * saved.strikes, strikes=0
            )
        return saved._replace(strikes=self.walk.bumps) if had and not has else saved
