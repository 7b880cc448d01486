"""The results of Minesweeper games played without help, and what they add up to.

There is one entry for each level and day, so a game adds to a short list however many came before.
A level's totals are stored too, and are added up again only if its results changed in another way.
"""

from functools import reduce

from burrow.web.saved.kinds import RESULTS, TOTALS
from burrow.web.saved.records import Result, Totals
from burrow.web.saved.store import Store

BEST_SHOWN = 5
WINS_CHARTED = 40


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def levels(self) -> list[str]:
        return list(dict.fromkeys(name.partition("@")[0] for name in self._store.names(RESULTS)))

    def of(self, level: str) -> list[Result]:
        days = self._store.names(RESULTS, f"{level}@")
        return [result for day in days for result in self._store.read(RESULTS, day) or []]

    def totals(self, level: str) -> Totals:
        totals = self._store.read(TOTALS, level) or Totals()
        if totals.size == self._size(level):
            return totals
        return self._keep(level, reduce(_with_result, self.of(level), Totals()))

    def add(self, level: str, result: Result) -> None:
        totals, day = self.totals(level), f"{level}@{result.day}"
        self._store.write(RESULTS, [*(self._store.read(RESULTS, day) or []), result], day)
        self._keep(level, _with_result(totals, result))

    def _size(self, level: str) -> int:
        return self._store.size(RESULTS, f"{level}@")

    def _keep(self, level: str, totals: Totals) -> Totals:
        totals = totals._replace(size=self._size(level))
        self._store.write(TOTALS, totals, level)
        return totals


def _with_result(totals: Totals, result: Result) -> Totals:
    size, games, wins, streak, longest_streak, best, latest_wins = totals
    if not result.won:
        return Totals(size, games + 1, wins, 0, longest_streak, best, latest_wins)
    best = tuple(sorted([*best, result], key=lambda win: win.ms)[:BEST_SHOWN])
    latest_wins = (*latest_wins, result)[-WINS_CHARTED:]
    streak += 1
    return Totals(size, games + 1, wins + 1, streak, max(streak, longest_streak), best, latest_wins)
