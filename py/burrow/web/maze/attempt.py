"""One go at a maze: the walk, its clock, and what is known about the maze."""

import copy
from collections.abc import Callable
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from burrow.challenge import Challenge
from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import Figures
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import DailyPuzzle, Puzzle
from burrow.maze.playing.race import ghost_of, pace_of
from burrow.maze.playing.walk import BUMP, UNDO, Walk
from burrow.maze.settings import MazeSettings
from burrow.maze.state import State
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
    settings: MazeSettings | None = None  # Those that dug it. None if no generator alone made it.
    figures: Figures | None = None  # Only a numbered maze is measured before it is played.


class Rating(NamedTuple):
    difficulty: int | None  # None if there is no route.


def name_of(puzzle: Puzzle) -> str:
    """The name under which fair play knows a maze.

    Other rules, ends, loops or mud, or a few edits, leave it much the same maze, so they share it.
    """
    walls = {k: v for k, v in puzzle.origin.items() if k not in ("ends", "braid", "terrain")}
    return walls.get("data") or walls.get("file") or encode_query(walls)


def _paths_of_pieces(states: list[State]) -> dict[int, list[int]]:
    """Follow each piece that moves. From one state to the next, only one of a kind does."""
    paths: dict[int, list[int]] = {}
    for before, after in pairwise(states):
        left = dict(before.facts - after.facts)
        for name, cell in after.facts - before.facts:
            if name in ("boulders", "foxes") and name in left:
                paths[cell] = [*paths.pop(left[name], [left[name]]), cell]
    return paths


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
        self.paths: dict[int, list[int]] = {}  # As in `Scene`.
        self.pace, self._last_move_ms = saved.pace, saved.ms
        self.has_had_hint = False
        self.is_retry = False  # Another try at this race has been won.
        self.has_finished_before = False  # In a race, whether an earlier try reached home.
        self.new_hats: list[str] = []  # Those that a win has just earned.
        self.ends_world = False  # Whether a win has just finished a world.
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
        return self.puzzle.is_fixed or self.puzzle.is_own_level or bool(self.maze.features)

    @property
    def is_trapped(self) -> bool:
        return self._is_trap(self.walk.state)

    @property
    def is_foggy(self) -> bool:
        return self.puzzle.fog and not self.is_over

    @property
    def had_help(self) -> bool:
        return self.helped or self.has_had_hint

    @cached_property
    def challenge(self) -> Challenge | None:
        return Challenge.from_packed(self.puzzle.race) if self.puzzle.race else None

    @cached_property
    def ghost(self) -> list[tuple[int, State]]:
        challenge = self.challenge
        return (
            ghost_of(challenge, self.maze, three_strikes=self.puzzle.strikes) if challenge else []
        )

    def note_figures(self, figures: Figures) -> None:
        self.figures = figures

    def note_difficulty(self, difficulty: int | None) -> None:
        self.rating = Rating(difficulty)

    def drawn_on(self, scene: Scene) -> Scene:
        """A copy of the scene, with the player, the trail and the hint on it."""
        shown, walk = copy.copy(scene), self.walk
        shown.player, shown.hint = walk.cell, self.hint
        shown.glide, shown.paths = self.glide, self.paths
        shown.pieces = walk.problem.pieces(walk.state)
        if walk.result == "won":
            shown.trail = [state.cell for state in walk.states]
        elif not self.maze.features.changes_board:  # There, a trail would only clutter the room.
            shown.trail = walk.trail
        return shown

    def move(self, record: str) -> None:
        walk, before, first = self.walk, self.walk.state, len(self.walk.passed)
        moves, spelled, now = walk.moves, len(walk.record), self.clock.milliseconds
        walk.replay(record)
        if made := len(walk.record) - spelled:
            self.pace, self._last_move_ms = self.pace + pace_of(now - self._last_move_ms, made), now
        passed = [before, *walk.passed[first:]]
        cells = [cell for cell, _ in groupby(state.cell for state in passed)]
        self.glide, self.paths = cells if len(passed) > 1 else [], _paths_of_pieces(passed)
        self.news = self._news_of(record, before, cells[1:], walk.moves - moves)
        cell, hint = walk.cell, self.hint
        is_on_hint = hint[1:2] == [cell] if self.maze.features.changes_board else cell in hint
        self.hint, self.is_hint_new = hint[hint.index(cell) :] if is_on_hint else [], False
        self.actions_taken += 1

    def show_hint(self, figures: Figures) -> None:
        self.hint, self.is_hint_new, self.has_had_hint = self.way_on(figures), True, True
        self.actions_taken += 1

    def way_on(self, figures: Figures) -> list[int]:
        """The next few moves of a shortest route, up to an item or to a cell that it has passed."""
        problem, states = self.walk.problem, [self.walk.state]
        for _ in range(min(figures.moves_left(states[0]) or 0, _HINT_MOVES)):
            ahead = figures.state_closer(problem, states[-1])
            if len(states) > 1 and any(state.cell == ahead.cell for state in states):
                break
            states.append(ahead)
            if problem.held(ahead) != problem.held(states[0]):
                break
        return [state.cell for state in states]

    def way_back(self) -> str:
        """The moves of one Undo, which goes back to the last choice and out of any trap."""
        states, maze = self.walk.states, self.maze
        for place in range(len(states) - 2, 0, -1):
            cell, exits = states[place].cell, maze.exits(states[place].cell)
            is_corridor = len(exits) == 2 and states[place + 1].cell in exits
            is_choice = not is_corridor or cell in maze.features.ice or maze.features.changes_board
            if is_choice and not self._is_trap(states[place]):
                return UNDO * (len(states) - 1 - place)
        return UNDO * self.walk.moves

    def _is_trap(self, state: State) -> bool:
        return self.walk.problem.is_caught(state) or bool(
            self.figures and self.figures.is_trap(state)
        )

    def _news_of(self, record: str, before: State, passed: list[int], moves: int) -> str:
        """The name of the most important thing that happened in a gesture."""
        walk, problem, features = self.walk, self.walk.problem, self.maze.features
        changed = {name for name, _ in before.facts ^ walk.state.facts} if passed else set()
        happened = {
            walk.result: self.is_over,
            "caught": passed and problem.is_caught(walk.state),
            "trapped": self.is_trapped and not self._is_trap(before),
            "treat": "treats_left" in changed,
            "key": "keys" in changed,
            "fill": len(walk.state.of("boulders")) < len(before.of("boulders")) and passed,
            "push": "boulders" in changed,
            "switch": "shut_gates" in changed,
            "crumble": "crumbles" in changed,
            "tunnel": features.far_mouths.keys() & passed,
            "door": any(door in passed for _, door in features.keys),
            "slide": len(passed) > moves > 0,
            "bump": BUMP in record,
            self.puzzle.world: walk.record == record != "",
        }
        return next((name for name, has_happened in happened.items() if has_happened), "")

    def as_saved(self) -> SavedWalk:
        walk = self.walk
        ms, strikes = self.clock.milliseconds, self._waiting_strikes
        return SavedWalk(walk.record, self.helped, ms, strikes, walk.result, pace=self.pace)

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
