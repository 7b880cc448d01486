"""Keeping a glimpse of the code in step with a timeline, which is quicker and goes ahead."""

from collections.abc import Callable

from burrow.maze.watching.probe import Glimpse
from burrow.work import WAITING, Work

Look = Callable[[int], Work[Glimpse | None]]


class Inspector:
    def __init__(self, look: Look) -> None:
        self.glimpse: Glimpse | None = None
        self.position = 0  # That the glimpse is of.
        self._look = look
        self._waiting: tuple[int, Work[Glimpse | None]] | None = None

    def catch_up(self, position: int) -> Work[None]:
        """It may be left unfinished. An answer that a worker still owes is then awaited."""
        while self.position != position:
            asked, work = self._waiting or (position, self._look(position))
            try:
                while True:
                    progress = next(work)
                    self._waiting = (asked, work) if progress == WAITING else None
                    yield progress
            except StopIteration as end:
                self.glimpse, self.position, self._waiting = end.value, asked, None
