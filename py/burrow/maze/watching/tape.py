"""Record an algorithm's visible steps, so that they can be read from any position."""

from array import array
from collections.abc import Callable
from itertools import islice
from typing import Any

from burrow.maze.steps import THINK, Step, Steps

BATCH = 256  # The number of steps that are handled between two chances for the page to draw.


class Tape:
    """Keeps an algorithm's latest steps, and runs the algorithm again for earlier ones."""

    def __init__(self, start: Callable[[], Steps[Any]], most_kept: int) -> None:
        """Each call of `start` must give the same steps."""
        self._start, self._most_kept = start, most_kept
        self.answer: Any = None
        self._rewind()

    def read(self, first: int) -> list[Step] | None:
        """Return a batch of steps from the index `first` on, or None after the last step.

        An empty list means that recording has not got that far yet, and the caller should ask
        again.
        """
        if first < self._dropped:
            self._rewind()
        if first >= self._dropped + len(self._cells):
            if self._is_finished:
                return None
            self._record()
        part = slice(first - self._dropped, first - self._dropped + BATCH)
        return list(zip(self._actions[part], self._origins[part], self._cells[part], strict=True))

    def _rewind(self) -> None:
        self._steps, self._is_finished, self._dropped = self._play(self._start()), False, 0
        # Steps are stored as three columns, since a list of tuples takes five times the memory.
        self._actions: list[Any] = []
        self._origins, self._cells = array("i"), array("i")

    def _play(self, steps: Steps[Any]) -> Steps[None]:
        self.answer = yield from steps
        self._is_finished = True

    def _record(self) -> None:
        if len(self._cells) > self._most_kept:
            half = self._most_kept // 2
            del self._actions[:half], self._origins[:half], self._cells[:half]
            self._dropped += half
        if seen := [step for step in islice(self._steps, BATCH) if step[0] != THINK]:
            actions, origins, cells = zip(*seen, strict=True)
            self._actions += actions
            self._origins.extend(origins)
            self._cells.extend(cells)
