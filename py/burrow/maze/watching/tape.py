"""An algorithm's visible steps, to be read from any point."""

from array import array
from collections.abc import Callable
from itertools import islice
from typing import Any

from burrow.maze.steps import THINK, Step, Steps

BATCH = 256

_MOST_KEPT = 1_000_000  # Steps.


class Tape:
    """It keeps the latest steps. For earlier ones it runs the algorithm again."""

    def __init__(self, start: Callable[[], Steps[Any]]) -> None:
        """Each call of `start` must give the same steps."""
        self._start = start
        self.answer: Any = None
        self._rewind()

    def read(self, first: int) -> list[Step] | None:
        """Some steps from this one on, or None after the last. Empty means: ask again."""
        if first < self._dropped:
            self._rewind()
        if first >= self._dropped + len(self._cells):
            if self._is_spent:
                return None
            self._record()
        part = slice(first - self._dropped, first - self._dropped + BATCH)
        return list(zip(self._actions[part], self._origins[part], self._cells[part], strict=True))

    def _rewind(self) -> None:
        self._steps, self._is_spent, self._dropped = self._play(self._start()), False, 0
        # A list of the steps themselves would take five times the room.
        self._actions: list[Any] = []
        self._origins, self._cells = array("i"), array("i")

    def _play(self, steps: Steps[Any]) -> Steps[None]:
        self.answer = yield from steps
        self._is_spent = True

    def _record(self) -> None:
        if len(self._cells) > _MOST_KEPT:
            half = _MOST_KEPT // 2
            del self._actions[:half], self._origins[:half], self._cells[:half]
            self._dropped += half
        if seen := [step for step in islice(self._steps, BATCH) if step[0] != THINK]:
            actions, origins, cells = zip(*seen, strict=True)
            self._actions += actions
            self._origins.extend(origins)
            self._cells.extend(cells)
