"""The steps that generators and solvers yield.

A step is a tuple `(action, origin, cell)`: something happens at `cell`, coming from `origin`.
A search over a `Problem` has states in place of cells.
Running through all the steps at once gives the answer. Taking them slowly gives an animation.
"""

from collections.abc import Generator
from typing import Final, Literal, NamedTuple, TypeVar

from burrow.maze.grids.grid import NOWHERE
from burrow.work import Work

CARVE: Final = "carve"  # Open the wall between origin and cell.
BUILD: Final = "build"  # Put up the wall between origin and cell.
QUEUE: Final = "queue"  # Note the cell for later.
VISIT: Final = "visit"  # Go to the cell.
LEAVE: Final = "leave"  # Be done with the cell, and go back to origin.
THINK: Final = "think"  # Do work that changes nothing on the board.

T = TypeVar("T")
Step = tuple[Literal["carve", "build", "queue", "visit", "leave", "think"], int, int]
Steps = Generator[Step, None, T]

# Yielded from a long loop that shows nothing, so that the page can draw and cancel meanwhile.
THINKING: Step = (THINK, NOWHERE, NOWHERE)

_BATCH = 128  # The number of steps that `as_work` runs between two reports of progress.


class Solution(NamedTuple):
    """What a solver returns.

    `route` lists the cells from start to goal, or is None. `verdict` is `found`; `loops` if
    found but with loops left beside it; `none` if no route exists; or `island` if one exists
    that a wall follower cannot find. A search that is watched may also end with `gave_up`, at its
    limit of states.
    """

    route: list[int] | None
    verdict: Literal["found", "loops", "none", "island", "gave_up"]


NO_ROUTE = Solution(None, "none")


def unseen(steps: Steps[T]) -> Steps[T]:
    """Run another algorithm for its answer, without showing its steps."""
    try:
        while True:
            next(steps)
            yield THINKING
    except StopIteration as end:
        answer: T = end.value
        return answer


def as_work(steps: Steps[T], expected: int, batch: int = _BATCH) -> Work[T]:
    """Run steps in batches, with progress measured against the number expected."""
    done = 0
    try:
        while True:
            for _ in range(batch):
                next(steps)
            done += batch
            yield min(done / expected, 1)
    except StopIteration as end:
        answer: T = end.value
        return answer
