"""Keep the view of an algorithm's code up to date with the timeline.

Looking inside the code is slower than drawing steps, so the inspector may lag behind the board.
"""

from collections.abc import Callable

from burrow.maze.watching.probe import StackSnapshot
from burrow.work import WAITING, Work

# A function that looks inside the algorithm at a given position.
Look = Callable[[int], Work[StackSnapshot | None]]


class Inspector:
    def __init__(self, look: Look) -> None:
        self.snapshot: StackSnapshot | None = None
        self.position = 0  # The position that the code and variables on show belong to.
        self._look = look
        self._waiting: tuple[int, Work[StackSnapshot | None]] | None = None

    def catch_up(self, position: int) -> Work[None]:
        """Look inside the algorithm at this position.

        The caller may abandon this work. If the sandbox still owes an answer then, the next call
        waits for that answer before it asks again.
        """
        while self.position != position:
            asked, work = self._waiting or (position, self._look(position))
            try:
                while True:
                    progress = next(work)
                    self._waiting = (asked, work) if progress == WAITING else None
                    yield progress
            except StopIteration as end:
                self.snapshot, self.position, self._waiting = end.value, asked, None
