"""Move to any step of one algorithm, or of several side by side.

A `Lane` applies one algorithm's steps to a scene. Steps cannot be undone, so at regular intervals
the lane saves a checkpoint with a copy of the scene. To jump, it restores the last checkpoint
before the target and replays the steps from there, which a `Tape` supplies. When there are too many
checkpoints, it drops every second one and doubles the interval, so memory stays bounded.

A `Timeline` moves one or more lanes to the same position, a batch of steps at a time.
"""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from burrow.maze.steps import QUEUE, Step, Steps
from burrow.maze.watching.scenes import SMALL, LiveScene
from burrow.maze.watching.tape import BATCH, Tape
from burrow.work import Work

END = sys.maxsize  # A position beyond the last step of any algorithm.

# These three limit the memory that one lane takes, however long its algorithm runs.
MOST_STEPS_KEPT = 1_000_000
_MOST_CHECKPOINTS = 256
MOST_CHECKPOINT_CELLS = 8_000_000  # The cells in all of a lane's checkpoints together.


class _Checkpoint(NamedTuple):
    scene: LiveScene
    position: int
    steps_read: int
    step: Step | None


class Lane:
    """One algorithm and its scene.

    At position n, n steps have been done. One more position after the last step shows the answer.
    """

    def __init__(
        self,
        scene: LiveScene,
        start: Callable[[], Steps[Any]],
        *,
        is_racing: bool = False,
        most_steps_kept: int = MOST_STEPS_KEPT,
        most_checkpoint_cells: int = MOST_CHECKPOINT_CELLS,
    ) -> None:
        """In a race, QUEUE steps are not counted, because only some solvers yield them."""
        self.scene, self.position = scene, 0
        self.step: Step | None = None  # The step that led to this position.
        self.length: int | None = None  # The last position, or None until it has been reached.
        self.actions: set[str] = set()  # The kinds of step that have been seen so far.
        self._tape, self._steps_read = Tape(start, most_steps_kept), 0
        self._uncounted_action = QUEUE if is_racing else None
        self._checkpoints, self._interval = [self._checkpoint()], BATCH
        self._most_checkpoints = max(
            min(most_checkpoint_cells // scene.maze.grid.size, _MOST_CHECKPOINTS), 2
        )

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
        """Move towards a position, by at most one batch of steps."""
        checkpoint = self._checkpoints[min(position // self._interval, len(self._checkpoints) - 1)]
        if not checkpoint.position <= self.position <= position:
            scene, self.position, self._steps_read, self.step = checkpoint
            self.scene = scene.copy()
        if self.is_at(position):
            return
        if (steps := self._tape.read(self._steps_read)) is None:
            self.scene.show_answer(self._tape.answer)
            self.position = self.length = self.position + 1
            return
        next_checkpoint = len(self._checkpoints) * self._interval
        self._show(steps, min(position, next_checkpoint))
        if self.position == next_checkpoint:
            self._checkpoints.append(self._checkpoint())
        if len(self._checkpoints) > self._most_checkpoints:
            self._checkpoints, self._interval = self._checkpoints[::2], 2 * self._interval

    def _show(self, steps: list[Step], stop: int) -> None:
        self.actions.update([action for action, _, _ in steps])
        for step in steps:
            self.scene.show(step)
            self.step = step
            self._steps_read += 1
            if step[0] != self._uncounted_action:
                self.position += 1
                if self.position == stop:
                    return

    def _checkpoint(self) -> _Checkpoint:
        return _Checkpoint(self.scene.copy(), self.position, self._steps_read, self.step)


class Timeline:
    def __init__(self, lanes: list[Lane]) -> None:
        self.lanes = lanes
        maze = lanes[0].scene.maze
        self.is_small = maze.grid.size <= SMALL
        self._estimated_length = 2 * maze.floor_cells  # The estimate doubles whenever it is passed.

    @property
    def position(self) -> int:
        running = [lane.position for lane in self.lanes if not lane.is_over]
        return min(running) if running else max(lane.position for lane in self.lanes)

    @property
    def is_over(self) -> bool:
        return all(lane.is_over for lane in self.lanes)

    @property
    def length(self) -> int | None:
        """The last position, or None until every lane has reached its end."""
        lengths = [lane.length or END for lane in self.lanes]
        return None if END in lengths else max(lengths)

    @property
    def span(self) -> int:
        """The length, or an estimate while the length is unknown."""
        return self.length or self._estimated_length

    def seek(self, position: int) -> Work[None]:
        """Move every lane to the position. The caller may abandon this work at any yield."""
        while behind := [lane for lane in self.lanes if not lane.is_at(position)]:
            for lane in behind:
                lane.go_towards(position)
            if self.position >= self._estimated_length:
                self._estimated_length *= 2
            yield min(self.position / max(min(position, self.span), 1), 1)
