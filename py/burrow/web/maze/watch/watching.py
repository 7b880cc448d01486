"""Watching an algorithm: play, pause, step either way, and go to any point of its timeline."""

import math
from collections.abc import Iterator
from functools import cached_property
from time import perf_counter
from typing import Literal

from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.watching.inspector import Inspector
from burrow.maze.watching.runs import Solving
from burrow.maze.watching.timeline import END
from burrow.messages import text
from burrow.query import Query
from burrow.web.control.commands import NEXT_FRAME, All, AnyTask, Command, Prefer, Share, Task
from burrow.web.control.events import Event, Slide
from burrow.web.control.host import Host
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.events import Move, Rest, Scrub, Watch, result_of
from burrow.web.maze.mode import MazeMode
from burrow.web.maze.open.stored_files import LONGEST_LINK
from burrow.web.maze.play.playing import Showing
from burrow.work import WAITING, no_work

FASTEST = 16

_FRAME_SECONDS = 0.008  # Of each frame, for the algorithms. The rest is for drawing.
_STEP_A_FRAME = 6  # As a speed. Above it nobody can follow the code, so that is renewed seldom:
_LOOK_SECONDS = 0.15
_LONGEST_GAP = 0.1  # A stalled or hidden tab does not catch up.
_USUAL_SECONDS = 6  # For a whole run, until the viewer picks a speed.
_STILL_SECONDS = 0.3  # Before the address follows. Safari allows it three changes a second.
_WIDE = 880  # Pixels, from which the code is shown unasked.

Gait = Literal["running", "paused", "skipping"]


class Habits:
    """What the viewer has chosen, which holds for later runs."""

    def __init__(self) -> None:
        self.speed: int | None = None  # As a power of two steps a second.
        self.shows_costs: bool | None = None


class Viewing:
    """One run on show, through all its pauses and jumps."""

    def __init__(self, watch: Watch, habits: Habits) -> None:
        self.run, self.ending, self.habits = watch.run, watch.ending, habits
        # A small run is first played unseen, so that its length is known and every jump is short.
        self.needs_rehearsal = watch.run.timeline.is_small and not watch.at_once
        self.step_in_address = watch.step


class Watching(MazeMode):
    def __init__(
        self,
        host: Host,
        puzzle: Puzzle,
        attempt: Attempt | None,
        viewing: Viewing,
        gait: Gait,
        target: int | None,
    ) -> None:
        """With a `target`, it first winds to that step."""
        super().__init__(host, puzzle, attempt)
        self.run, self.gait, self.target, self._viewing = viewing.run, gait, target, viewing
        self._timeline = viewing.run.timeline
        self._owed = 0.0  # Steps.
        self._last_frame: float | None = None
        self._last_look = -math.inf

    @property
    def position(self) -> int:
        """Where it is, or is on its way to."""
        timeline = self._timeline
        return timeline.position if self.target is None else min(self.target, timeline.span)

    @property
    def is_over(self) -> bool:
        return self.target is None and self._timeline.is_over

    @property
    def speed(self) -> int:
        usual = min(round(math.log2(max(self._timeline.span / _USUAL_SECONDS, 4))), FASTEST)
        return usual if self._viewing.habits.speed is None else self._viewing.habits.speed

    @property
    def has_costs(self) -> bool:
        return bool(self.run.lane.scene.costs)

    @property
    def shows_costs(self) -> bool:
        chosen = self._viewing.habits.shows_costs
        return self.has_costs and (bool(self.run.ranks_by) if chosen is None else chosen)

    @property
    def inspector(self) -> Inspector | None:
        """If it is open."""
        chosen = self.host.preferences.get("inspector")
        is_open = chosen == "1" if chosen else self.host.room()[0] >= _WIDE
        return self.run.inspector if is_open else None

    @property
    def bookmark(self) -> Query:
        """What the address holds besides the maze."""
        return self._link_to(self._viewing.step_in_address)

    @cached_property
    def walking(self) -> Showing | None:
        """Once a solver is done, the player may walk along its route."""
        is_done = self.is_over and isinstance(self.run, Solving)
        if is_done and self.attempt and self.attempt.maze is self.run.lane.scene.maze:
            return Showing(self.host, self.attempt, result_of(self.run))
        return None

    def offers(self) -> dict[str, Command]:
        position, is_over = self.position, self.position == self._timeline.length
        offers = super().offers() | {
            "pause": self._at("paused"),
            "play": self._at("running", 0 if is_over else self.target),
            "clear": Rest() if self.attempt else self._at("skipping", END),
        }
        offers["back"] = offers["clear"]
        offers["play_or_pause"] = offers["pause" if self.gait == "running" else "play"]
        if position:
            offers["step_back"] = self._at("paused", position - 1)
        if not is_over:
            offers["step"] = self._at("paused", position + 1)
        if not is_over or self._viewing.ending:
            offers["skip"] = self._at("skipping", END)
        if self.run.inspector:
            offers["inspect"] = All(
                Prefer("inspector", "0" if self.inspector else "1"), self._again()
            )
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        if action == "costs":
            self._viewing.habits.shows_costs = not self.shows_costs
            return self
        if action == "print_as_it_is":
            return None  # The run is on show, and the browser prints that.
        if action not in ("share", "share_step"):
            return super().submit(action, values)
        link = self.host.link_to("maze", {**self.puzzle.to_query(), **self._link_to(self.position)})
        fits = self.run.link and not self.puzzle.file and len(link) <= LONGEST_LINK
        return All(self._at("paused"), Share(link)) if fits else super().submit("share", values)

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, Scrub):
            return self._at("paused", event.step)
        if isinstance(event, Slide):
            self._viewing.habits.speed = event.value
            return self
        if self.walking is None:
            return None
        move = self.walking.on_board(event)
        return All(self.walking, move) if isinstance(move, Move) and move.record else None

    def task(self) -> AnyTask | None:
        viewing, timeline, busy = self._viewing, self._timeline, text("busy.winding")
        if viewing.needs_rehearsal:
            viewing.needs_rehearsal = False
            return Task(timeline.wind(END), lambda _: self, busy, self._at("paused", 0))
        if self.target is not None:
            return Task(
                timeline.wind(self.target), lambda _: self._arrive(), busy, self._at("paused")
            )
        if self.gait == "running":
            viewing.step_in_address = None
            return Task(no_work(None), lambda _: self._next_frame(), delay=NEXT_FRAME)
        if self.inspector and self.inspector.position != self.inspected_step:
            return Task(self.inspector.catch_up(self.inspected_step), lambda _: self)
        if self.run.link and viewing.step_in_address != self.position:
            return Task(no_work(None), lambda _: self._note_step(), delay=_STILL_SECONDS)
        return None

    @property
    def inspected_step(self) -> int:
        """The first lends its source to the beginning, and the last its variables to the end."""
        return max(self.run.lane.steps_taken, 1)

    def _at(self, gait: Gait, target: int | None = None) -> "Watching":
        return Watching(self.host, self.puzzle, self.attempt, self._viewing, gait, target)

    def _again(self) -> "Watching":
        """The same, but asked anew for its task."""
        return self._at(self.gait, self.target)

    def _link_to(self, step: int | None) -> Query:
        return self.run.link | {"step": str(step)} if self.run.link and step is not None else {}

    def _note_step(self) -> Command:
        self._viewing.step_in_address = self.position
        return self

    def _arrive(self) -> Command:
        if self._timeline.is_over and self.gait != "paused":
            return self._viewing.ending() if self._viewing.ending else self._at("paused")
        return self._at(self.gait)

    def _next_frame(self) -> Command:
        now = self.host.now()
        gap = NEXT_FRAME if self._last_frame is None else min(now - self._last_frame, _LONGEST_GAP)
        self._last_frame, self._owed = now, self._owed % 1 + gap * 2**self.speed
        _for_part_of_a_frame(self._timeline.wind(self.position + int(self._owed)))
        is_blur = self.speed > _STEP_A_FRAME and now < self._last_look + _LOOK_SECONDS
        if self.inspector and not is_blur:
            self._last_look = now
            _for_part_of_a_frame(self.inspector.catch_up(self.inspected_step))
        return self._arrive() if self._timeline.is_over else self


def _for_part_of_a_frame(work: Iterator[float]) -> None:
    deadline = perf_counter() + _FRAME_SECONDS
    for progress in work:
        if progress == WAITING or perf_counter() > deadline:
            return
