"""Long work is a generator: drain it for the answer, or pace it to keep a page alive."""

from collections.abc import Callable, Generator
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")

# Yields the share that is done, from 0 to 1, every few milliseconds; returns the answer.
Work = Generator[float, None, T]


class Elsewhere(float):
    """The share that is done of work that goes on elsewhere, so that asking again is no help."""


WAITING = Elsewhere(-1)  # For a share that is not known.


class OutOfBudgetError(Exception):
    """A search has used all the effort that it was allowed."""


class Budget:
    """The effort that a search may use. Write `yield budget.spend(effort)` on each of its paths."""

    def __init__(self, limit: float) -> None:
        self._limit, self._spent = limit, 0.0

    def spend(self, effort: float) -> float:
        """Give the share that is now spent. Raises OutOfBudgetError if that is more than all."""
        self._spent += effort
        if self._spent > self._limit:
            raise OutOfBudgetError
        return self._spent / self._limit


def no_work(answer: T) -> Work[T]:
    yield from ()
    return answer


def finish(work: Generator[S, None, T], on_step: Callable[[S], object] | None = None) -> T:
    """Run a generator to its end and give what it returns."""
    try:
        while True:
            step = next(work)
            if on_step:
                on_step(step)
    except StopIteration as end:
        answer: T = end.value
        return answer


def reporting(share: float, work: Generator[object, None, T]) -> Work[T]:
    """Do a small piece of a larger task, telling the larger task's progress in place of its own."""
    yield share
    try:
        while True:
            next(work)
            yield share
    except StopIteration as end:
        answer: T = end.value
        return answer
