"""Algorithms run in step, one beat at a time. A beat is a step that moves the algorithm on."""

from collections.abc import Callable, Iterator
from itertools import islice
from time import perf_counter
from typing import Any

from burrow.maze.steps import QUEUE, THINK, Step, Steps
from burrow.work import Work

_BATCH = 256


class Runner:
    def __init__(self, steps: Steps[Any], show: Callable[[Step], None]) -> None:
        self._steps, self._show = steps, show
        self.beats = 0
        self.done = False
        self.answer: Any = None

    def step(self) -> bool:
        """Take one step, and tell whether that ends the runner's turn."""
        try:
            step = next(self._steps)
        except StopIteration as end:
            self.done, self.answer = True, end.value
            return True
        if step[0] == THINK:
            return False
        self._show(step)
        if step[0] == QUEUE:
            return False
        self.beats += 1
        return True


class Playback:
    def __init__(self, runners: list[Runner]) -> None:
        self.runners = runners
        self._ticks = self._tick()

    @property
    def done(self) -> bool:
        return all(runner.done for runner in self.runners)

    def advance(self, beats: int, seconds: float) -> int:
        """Go on by some beats, for some time at most, and return how many are still owed."""
        deadline = perf_counter() + seconds
        while beats and not self.done and perf_counter() < deadline:
            beats -= sum(islice(self._ticks, min(beats, _BATCH)))
        return beats

    def rest(self, expected_beats: int) -> Work[None]:
        while not self.done:
            sum(islice(self._ticks, _BATCH))
            yield min(max(runner.beats for runner in self.runners) / expected_beats, 1)

    def _tick(self) -> Iterator[bool]:
        """True after each beat, and False between."""
        while not self.done:
            for runner in self.runners:
                while not runner.done and not runner.step():
                    yield False
            yield True
