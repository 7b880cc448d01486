"""Long computations that can be paused, shown with a progress bar, and cancelled.

*Work* is a generator that yields its progress every few milliseconds and returns its answer. The
page runs it a slice at a time, to stay responsive. Other callers use `finish` to run it to its end.
One piece of work calls another with `answer = yield from other_work()`.
"""

from collections.abc import Callable, Generator
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")

# The progress that work yields is the share that is done, from 0 to 1.
Work = Generator[float, None, T]


class BackgroundProgress(float):
    """The progress of work that is waiting for something else, such as a worker.

    Whoever runs the work should pause on seeing this, since resuming at once would not advance it.
    """


# Work yields this when it is waiting and does not know the progress.
WAITING = BackgroundProgress(-1)


class OutOfBudgetError(Exception):
    """A search has used all the effort that it was allowed."""


class Budget:
    """A limit on the effort of a search, which makes sure that the search ends.

    Every loop of the search must pass through `yield budget.spend(effort)`.
    """

    def __init__(self, limit: float) -> None:
        self._limit, self._spent = limit, 0.0

    def spend(self, effort: float) -> float:
        """Charge some effort, and give the share now spent. Raises OutOfBudgetError past 1."""
        self._spent += effort
        if self._spent > self._limit:
            raise OutOfBudgetError
        return self._spent / self._limit


def no_work(answer: T) -> Work[T]:
    """Wrap an answer that is already known, for a caller that expects work."""
    yield from ()
    return answer


def finish(work: Generator[S, None, T], on_step: Callable[[S], object] | None = None) -> T:
    """Run a generator to its end, and give what it returns. `on_step` gets each value yielded."""
    try:
        while True:
            step = next(work)
            if on_step:
                on_step(step)
    except StopIteration as end:
        answer: T = end.value
        return answer


def with_progress(share: float, work: Generator[object, None, T]) -> Work[T]:
    """Run one part of some larger work, and yield `share` in place of the part's own progress."""
    yield share
    try:
        while True:
            next(work)
            yield share
    except StopIteration as end:
        answer: T = end.value
        return answer
