"""Going to any step of one algorithm, or of several side by side."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from burrow.maze.steps import QUEUE, Step, Steps
from burrow.maze.watching.scenes import SMALL, LiveScene
from burrow.maze.watching.tape import BATCH, Tape
from burrow.work import Work

END = sys.maxsize  # As a position.

_MOST_MARKS = 256
_MOST_MARKED_CELLS = 8_000_000  # In all marks together.


class _Mark(NamedTuple):
    scene: LiveScene
    position: int
    steps_read: int
    step: Step | None


class Lane:
    """One algorithm and its scene. Position n has n steps done, and the last shows the answer.

    Now and then it marks its place with a copy of the scene, so no jump has far to replay.
    """

    def __init__(
        self, scene: LiveScene, start: Callable[[], Steps[Any]], *, is_racing: bool = False
    ) -> None:
        """In a race, noting a cell for later is free: some solvers tell of it, and some do not."""
        self.scene, self.position = scene, 0
        self.step: Step | None = None  # The one that led to this position.
        self.length: int | None = None  # Until the end has been seen.
        self.actions: set[str] = set()  # All that have been seen.
        self._tape, self._steps_read = Tape(start), 0
        self._free = QUEUE if is_racing else None
        self._marks, self._gap = [self._mark()], BATCH
        self._most_marks = max(min(_MOST_MARKED_CELLS // scene.maze.grid.size, _MOST_MARKS), 2)

    @property
    def is_over(self) -> bool:
        return self.position == self.length

    @property
    def steps_taken(self) -> int:
        return self.position - 1 if self.is_over else self.position

    @property
    def answer(self) -> Any:
        return self._tape.answer if self.is_over else None

    def is_at(self, position: int) -> bool:
        return self.position == position or (self.is_over and position > self.position)

    def go_towards(self, position: int) -> None:
        """Do a moment's work of getting there."""
        mark = self._marks[min(position // self._gap, len(self._marks) - 1)]
        if not mark.position <= self.position <= position:
            scene, self.position, self._steps_read, self.step = mark
            self.scene = scene.copy()
        if self.is_at(position):
            return
        if (steps := self._tape.read(self._steps_read)) is None:
            self.scene.show_answer(self._tape.answer)
            self.position = self.length = self.position + 1
            return
        next_mark = len(self._marks) * self._gap
        self._show(steps, min(position, next_mark))
        if self.position == next_mark:
            self._marks.append(self._mark())
        if len(self._marks) > self._most_marks:
            self._marks, self._gap = self._marks[::2], 2 * self._gap

    def _show(self, steps: list[Step], stop: int) -> None:
        self.actions.update([action for action, _, _ in steps])
        for step in steps:
            self.scene.show(step)
            self.step = step
            self._steps_read += 1
            if step[0] != self._free:
                self.position += 1
                if self.position == stop:
                    return

    def _mark(self) -> _Mark:
        return _Mark(self.scene.copy(), self.position, self._steps_read, self.step)


class Timeline:
    def __init__(self, lanes: list[Lane]) -> None:
        self.lanes = lanes
        maze = lanes[0].scene.maze
        self.is_small = maze.grid.size <= SMALL
        self._guess = 2 * maze.floor_cells  # At the length. It grows if it is passed.

    @property
    def position(self) -> int:
        running = [lane.position for lane in self.lanes if not lane.is_over]
        return min(running) if running else max(lane.position for lane in self.lanes)

    @property
    def is_over(self) -> bool:
        return all(lane.is_over for lane in self.lanes)

    @property
    def length(self) -> int | None:
        lengths = [lane.length or END for lane in self.lanes]
        return None if END in lengths else max(lengths)

    @property
    def span(self) -> int:
        """The length, or a guess at it."""
        return self.length or self._guess

    def wind(self, position: int) -> Work[None]:
        """It may be left unfinished."""
        while behind := [lane for lane in self.lanes if not lane.is_at(position)]:
            for lane in behind:
                lane.go_towards(position)
            if self.position >= self._guess:
                self._guess *= 2
            yield min(self.position / max(min(position, self.span), 1), 1)
