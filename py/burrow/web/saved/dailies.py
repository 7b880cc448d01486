"""The daily puzzles that were solved, and the streak that they make."""

from collections.abc import Iterable
from datetime import date, timedelta

from burrow.dice import seed_of_day
from burrow.web.saved.kinds import DAILIES, UNFINISHED
from burrow.web.saved.records import DailyResult
from burrow.web.saved.store import Store

GAMES = ("maze", "mines")


class Dailies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, game: str) -> dict[date, DailyResult]:
        return {date.fromisoformat(day): result for day, result in self._read(game).items()}

    def under_way(self, game: str, days: Iterable[date]) -> set[date]:
        keys = self._store.read(UNFINISHED, game) or []
        return {day for day in days for key in keys if _is_of_day(key, day)}

    def is_done_with(self, game: str, address: str, today: date) -> bool:
        """Whether this is the puzzle of an earlier day, and solved."""
        return any(day < today and _is_of_day(address, day) for day in self.of(game))

    def add(self, game: str, day: date, result: DailyResult) -> None:
        """Only the first win counts: any later one knows the way."""
        if day.isoformat() not in (results := self._read(game)):
            self._store.write(DAILIES, results | {day.isoformat(): result}, game)

    def streaks(self, today: date) -> tuple[int, int]:
        """Days in a row with a puzzle solved on its day: up to now, and the most ever.

        A streak still stands until today is over.
        """
        days = {day for game in GAMES for day, won in self.of(game).items() if not won.is_late}
        lengths: dict[date, int] = {}
        for day in sorted(days):
            lengths[day] = lengths.get(day - timedelta(1), 0) + 1
        current = lengths.get(today) or lengths.get(today - timedelta(1), 0)
        return current, max(lengths.values(), default=0)

    def _read(self, game: str) -> dict[str, DailyResult]:
        return self._store.read(DAILIES, game) or {}


def _is_of_day(address: str, day: date) -> bool:
    """A maze's address names its day, and a field's has it as the seed."""
    return f"daily={day}" in address or f"seed={seed_of_day(day)}&logic=" in address
