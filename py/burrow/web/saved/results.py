"""The results of Minesweeper games played without help, and what they add up to.

Games with the same size, mines and dealing form a result group, whose name is their address without
the seed. There is one entry for each group and day, so a game adds to a short list however many
came before. A group's totals are stored too. They are added up again only if its results were
changed from outside, by a backup or another tab.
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

    def groups(self) -> list[str]:
        return list(dict.fromkeys(name.partition("@")[0] for name in self._store.names(RESULTS)))

    def of(self, group: str) -> list[Result]:
        days = self._store.names(RESULTS, f"{group}@")
        return [result for day in days for result in self._store.read(RESULTS, day) or []]

    def totals(self, group: str) -> Totals:
        totals = self._store.read(TOTALS, group) or Totals()
        if totals.size == self._size(group):
            return totals
        return self._keep(group, reduce(_with_result, self.of(group), Totals()))

    def add(self, group: str, result: Result) -> None:
        totals, day = self.totals(group), f"{group}@{result.day}"
        self._store.write(RESULTS, [*(self._store.read(RESULTS, day) or []), result], day)
        self._keep(group, _with_result(totals, result))

    def _size(self, group: str) -> int:
        return self._store.size(RESULTS, f"{group}@")

    def _keep(self, group: str, totals: Totals) -> Totals:
        totals = totals._replace(size=self._size(group))
        self._store.write(TOTALS, totals, group)
        return totals


def _with_result(totals: Totals, result: Result) -> Totals:
    size, games, wins, streak, longest_streak, best, latest_wins = totals
    if not result.won:
        return Totals(size, games + 1, wins, 0, longest_streak, best, latest_wins)
    best = tuple(sorted([*best, result], key=lambda win: win.ms)[:BEST_SHOWN])
    latest_wins = (*latest_wins, result)[-WINS_CHARTED:]
    streak += 1
    return Totals(size, games + 1, wins + 1, streak, max(streak, longest_streak), best, latest_wins)
