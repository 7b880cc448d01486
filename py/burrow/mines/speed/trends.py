"""Figures over many games: what can be measured, rolling averages, and records."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import accumulate
from typing import NamedTuple

WINDOWS = (5, 12, 100)  # The rolling averages are of so many games.


class Played(NamedTuple):
    """One finished game."""

    day: date
    won: bool
    ms: int
    three_bv: int
    clicks: int
    flags: int | None  # How many flags were set. It is unknown once the saved game is deleted.
    name: str  # That of its saved game, or empty.


class Measure(NamedTuple):
    of: Callable[[Played], float]
    is_lower_better: bool = False
    is_of_wins: bool = True

    def games_in(self, games: Sequence[Played]) -> list[Played]:
        """A win by one click took no time, and so has no speed."""
        return [game for game in games if not self.is_of_wins or (game.won and game.ms)]

    def record(self, games: Sequence[Played], window: int) -> tuple[float, Played] | None:
        """Give the best average of so many games in a row, and the last of them."""
        counted = self.games_in(games)
        averages = zip(
            rolling(list(map(self.of, counted)), window), counted[window - 1 :], strict=True
        )
        best = min if self.is_lower_better else max
        return best(averages, key=lambda pair: pair[0], default=None)


MEASURES = {
    "time": Measure(lambda game: game.ms / 1000, is_lower_better=True),
    "speed": Measure(lambda game: 1000 * game.three_bv / game.ms),
    "efficiency": Measure(lambda game: 100 * game.three_bv / max(game.clicks, 1)),
    "wins": Measure(lambda game: 100 * game.won, is_of_wins=False),
}


def rolling(values: Sequence[float], window: int) -> list[float]:
    """Give the mean of each run of `window` values, so `window - 1` fewer than there are values."""
    totals = [0, *accumulate(values)]
    return [(last - first) / window for first, last in zip(totals, totals[window:], strict=False)]
