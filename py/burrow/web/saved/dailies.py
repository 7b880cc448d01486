"""The daily puzzles that were solved, and the streak that they make."""

from datetime import date, timedelta

from burrow.web.saved.kinds import DAILIES
from burrow.web.saved.records import DailyResult
from burrow.web.saved.store import Store

GAMES = ("maze", "mines")


class Dailies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, game: str) -> dict[date, DailyResult]:
        return {date.fromisoformat(day): result for day, result in self._read(game).items()}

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
