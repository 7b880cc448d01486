"""Watching an algorithm: play, pause, single step, speed and skip."""

import math
from typing import Literal

from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import text
from burrow.web.control.commands import NEXT_FRAME, AnyTask, Command, Task
from burrow.web.control.events import Event, Slide
from burrow.web.control.host import Host
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.commands import Rest, Watch
from burrow.web.maze.modes.base import MazeMode
from burrow.work import Work, no_work

FASTEST = 16

_FRAME_SECONDS = 0.008  # Of each frame, for the algorithms. The rest is for drawing.
_LONGEST_GAP = 0.1  # A stalled or hidden tab does not catch up.
_USUAL_SECONDS = 6  # To reach every cell, until the viewer picks a speed.

Gait = Literal["running", "paused", "stepping", "skipping"]


class Pace:
    """The speed, as a power of two steps a second. Once chosen, it holds for later runs."""

    def __init__(self) -> None:
        self.chosen: int | None = None

    def for_cells(self, cells: int) -> int:
        usual = min(round(math.log2(max(cells / _USUAL_SECONDS, 4))), FASTEST)
        return usual if self.chosen is None else self.chosen


class Watching(MazeMode):
    def __init__(
        self,
        host: Host,
        puzzle: Puzzle,
        attempt: Attempt | None,
        run: Watch,
        pace: Pace,
        gait: Gait,
    ) -> None:
        super().__init__(host, puzzle, attempt)
        self.run, self.gait, self._pace = run, gait, pace
        self._cells = run.scenes[0].maze.floor_cells
        self._owed = 0.0  # Steps.
        self._last_frame: float | None = None

    @property
    def speed(self) -> int:
        return self._pace.for_cells(self._cells)

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | {
            "pause": self._at("paused"),
            "play": self._at("running"),
            "step": self._at("stepping"),
            "skip": self._at("skipping"),
        }
        return offers | {"clear": Rest(), "back": Rest()} if self.attempt else offers

    def on_board(self, event: Event) -> Command | None:
        if not isinstance(event, Slide):
            return None
        self._pace.chosen = event.value
        return self

    def task(self) -> AnyTask | None:
        if self.gait == "running":
            return Task(no_work(None), lambda _: self._next_frame(), delay=NEXT_FRAME)
        if self.gait == "paused":
            return None
        paused = self._at("paused")
        if self.gait == "stepping":
            return Task(self._one_step(), lambda _: self._after_steps(paused))
        work = self.run.playback.rest(self._cells)
        return Task(work, lambda _: self._after_steps(paused), text("busy.finishing"), paused)

    def _at(self, gait: Gait) -> "Watching":
        return Watching(self.host, self.puzzle, self.attempt, self.run, self._pace, gait)

    def _one_step(self) -> Work[None]:
        playback = self.run.playback
        while playback.advance(1, _FRAME_SECONDS) and not playback.done:
            yield 0

    def _next_frame(self) -> Command:
        now = self.host.now()
        gap = NEXT_FRAME if self._last_frame is None else min(now - self._last_frame, _LONGEST_GAP)
        self._last_frame, self._owed = now, self._owed % 1 + gap * 2**self.speed
        self.run.playback.advance(int(self._owed), _FRAME_SECONDS)
        return self._after_steps(self)

    def _after_steps(self, onward: "Watching") -> Command:
        self.run.refresh()
        return self.run.ending() if self.run.playback.done else onward
