"""Long work is a generator: drain it for the answer, or pace it to keep a page alive."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields the share that is done, from 0 to 1, every few milliseconds; returns the answer.
Work = Generator[float, None, T]

WAITING = -1.0  # Yielded in place of a share, while the work goes on elsewhere.


def no_work(answer: T) -> Work[T]:
    yield from ()
    return answer


def finish(work: Generator[object, None, T]) -> T:
    """Run a generator to its end and give what it returns."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer


def reporting(share: float, work: Work[T]) -> Work[T]:
    """Do a small piece of a larger task, telling the larger task's progress in place of its own."""
    yield share
    try:
        while True:
            next(work)
            yield share
    except StopIteration as end:
        answer: T = end.value
        return answer
