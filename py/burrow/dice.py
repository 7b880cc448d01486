"""Seeded randomness that gives the same puzzle on every Python."""

import random
from collections.abc import Sequence
from datetime import date
from math import floor
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**32 - 1


class Dice:
    """Built on `random()` alone: the one sequence that Python keeps across versions."""

    def __init__(self, seed: int) -> None:
        self.fraction = random.Random(seed).random  # From 0 up to 1.

    def below(self, limit: int) -> int:
        return floor(self.fraction() * limit)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[floor(self.fraction() * len(items))]

    def take(self, items: list[T]) -> T:
        """Remove and return a random item in constant time, by moving the last into its place."""
        index = floor(self.fraction() * len(items))
        items[index], items[-1] = items[-1], items[index]
        return items.pop()

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [self.take(left) for _ in items]


def fresh_seed() -> int:
    """A seed for a new puzzle, short enough to read out."""
    return random.randrange(1, 1_000_000_000)


def seed_of_day(day: date) -> int:
    """The seed of a daily puzzle: its date, as in 20270131."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_of_seed(seed: int) -> date | None:
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except ValueError:
        return None
