"""Seeded random numbers that give the same puzzle on every version of Python."""

import random
from collections.abc import Sequence
from datetime import date
from math import floor
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**32 - 1


class Dice:
    """A source of random choices, which a seed decides.

    It uses only `random.Random.random`. That is the one method whose sequence Python promises to
    keep across versions, so a link gives the same puzzle for good.
    """

    def __init__(self, seed: int) -> None:
        # Each call gives a float with 0 <= x < 1.
        self.fraction = random.Random(seed).random

    def below(self, limit: int) -> int:
        """Give a whole number from 0 to `limit - 1`."""
        return floor(self.fraction() * limit)

    def chance(self, probability: float) -> bool:
        """Give True with this probability."""
        return self.fraction() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[floor(self.fraction() * len(items))]

    def take(self, items: list[T]) -> T:
        """Remove and return a random item in constant time, by moving the last into its place."""
        index = floor(self.fraction() * len(items))
        items[index], items[-1] = items[-1], items[index]
        return items.pop()

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """Give a new list of the items, in random order."""
        left = list(items)
        return [self.take(left) for _ in items]


def fresh_seed() -> int:
    """Draw a seed for a new puzzle. It has at most nine digits, so that it can be read aloud."""
    return random.randrange(1, 1_000_000_000)


def seed_of_day(day: date) -> int:
    """Give the seed of a daily puzzle, which is its date written as a number, such as 20270131."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_of_seed(seed: int) -> date | None:
    """Give the date that a seed spells, or None if it spells none."""
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except ValueError:
        return None
