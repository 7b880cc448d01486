"""The state of a run that is being watched, and its pace from frame to frame."""

import math
from collections.abc import Callable, Iterator
from time import perf_counter

from burrow.maze.watching.inspector import Inspector
from burrow.maze.watching.runs import Run
from burrow.web.control.commands import NEXT_FRAME, Command
from burrow.web.maze.watch.settings import FASTEST, PlaybackSettings
from burrow.work import WAITING

_USUAL_SECONDS = 6  # How long a whole run takes, until the viewer picks a speed.
_WORK_SECONDS = 0.008  # The part of each frame for the algorithm. The rest is for drawing.
_LONGEST_FRAME = 0.1  # Seconds. A tab that was stalled or hidden does not catch up.
# Above this speed nobody can follow the code, so the inspector is renewed only at intervals.
_FASTEST_TO_FOLLOW = 6
_INSPECTOR_INTERVAL = 0.15  # Seconds.


class Playback:
    """One run on show. It lasts through all its pauses and jumps, each of which is a new mode."""

    def __init__(
        self, run: Run, settings: PlaybackSettings, ending: Callable[[], Command] | None
    ) -> None:
        self.run, self.settings, self.ending = run, settings, ending
        # A small run is first played unseen, so that its length is known and every jump is short.
        self.needs_rehearsal = run.timeline.is_small
        self.step_in_address: int | None = None

    @property
    def speed(self) -> int:
        usual = round(math.log2(max(self.run.timeline.span / _USUAL_SECONDS, 4)))
        return min(usual, FASTEST) if self.settings.speed is None else self.settings.speed

    @property
    def has_costs(self) -> bool:
        return bool(self.run.lane.scene.costs)

    @property
    def shows_costs(self) -> bool:
        chosen = self.settings.shows_costs
        return self.has_costs and (bool(self.run.ranks_by) if chosen is None else chosen)

    @property
    def inspected_step(self) -> int:
        """The step at which the inspector looks into the algorithm.

        Before the first step and after the last, the algorithm is not running. The inspector then
        shows the source from the first step, or the variables from the last. After a fault, it
        shows those of the faulty step, which is one more.
        """
        if self.run.fault and self.run.timeline.is_over:
            return self.run.lane.steps_taken + 1
        return max(self.run.lane.steps_taken, 1)

    def end_rehearsal(self) -> None:
        self.needs_rehearsal = False

    def put_step_in_address(self, step: int | None) -> None:
        self.step_in_address = step


class Pacer:
    """Moves a run on, in each frame, by as many steps as its speed allows."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._steps_due = 0.0  # Its fraction carries over to the next frame.
        self._last_frame: float | None = None
        self._last_inspection = -math.inf

    def advance(self, now: float, inspector: Inspector | None) -> None:
        playback, timeline = self._playback, self._playback.run.timeline
        seconds = NEXT_FRAME if self._last_frame is None else now - self._last_frame
        self._steps_due = self._steps_due % 1 + min(seconds, _LONGEST_FRAME) * 2**playback.speed
        self._last_frame = now
        playback.put_step_in_address(None)
        _for_part_of_a_frame(timeline.seek(timeline.position + int(self._steps_due)))
        is_due = now >= self._last_inspection + _INSPECTOR_INTERVAL
        if inspector and (is_due or playback.speed <= _FASTEST_TO_FOLLOW):
            self._last_inspection = now
            _for_part_of_a_frame(inspector.catch_up(playback.inspected_step))


def _for_part_of_a_frame(work: Iterator[float]) -> None:
    deadline = perf_counter() + _WORK_SECONDS
    for progress in work:
        if progress == WAITING or perf_counter() > deadline:
            return
