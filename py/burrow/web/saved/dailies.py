"""The daily puzzles that were tried and solved, and the streak that they make."""

from collections.abc import Iterator
from datetime import date, timedelta

from burrow.days import grade_of_day
from burrow.dice import seed_of_day
from burrow.web.saved.games import SavedGames, is_earlier_try
from burrow.web.saved.kinds import DAILIES, DAILY_TRIES, GAME_KINDS
from burrow.web.saved.records import DailyResult, DailyTries, ListedGame
from burrow.web.saved.store import Store

GAMES = ("maze", "mines")

# A puzzle begun on its day still joins the streak if it is solved this soon after midnight.
_GRACE = timedelta(hours=3)


def series_of(game: str, day: date, grade: str) -> str:
    """Return the name under which results are kept. A day's other grades each have their own."""
    return game if grade in ("", grade_of_day(day)) else f"{game}-{grade}"


class Dailies:
    """Where a method notes or returns one result, its `game` may be any `series_of` a game."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, game: str) -> dict[date, DailyResult]:
        """Return the result of each solved daily puzzle of this game, by its day."""
        return {date.fromisoformat(day): result for day, result in self._read(game).items()}

    def of_any_grade(self, game: str) -> dict[date, DailyResult]:
        """Return one result for each day, of any of its grades. One won on its day comes first."""
        best = self.of(game)
        for grade in ("easy", "medium", "hard") if game == "mines" else ():
            for day, result in self.of(f"{game}-{grade}").items():
                best[day] = min(best.get(day, result), result, key=lambda won: won.is_off_day)
        return best

    def games_of(self, game: str, day: date) -> Iterator[tuple[str, ListedGame]]:
        """Yield the saved games of this day's puzzle, the latest first.

        There may be several, since a maze can be played with and without Fog or Three strikes.
        """
        mark = f"daily={day}" if game == "maze" else f"seed={seed_of_day(day)}&logic="
        for name, row in SavedGames(self._store, GAME_KINDS[game]).listed(mark):
            if row.label != "own" and not is_earlier_try(name):
                yield name, row

    def is_under_way(self, game: str, day: date) -> bool:
        return any(row.result == "playing" and row.moves for _, row in self.games_of(game, day))

    def is_done_with(self, game: str, address: str, today: date) -> bool:
        """Return whether the address is of an earlier day's puzzle that the player has solved."""
        return any(day < today and _is_of_day(address, day) for day in self.of_any_grade(game))

    def note_first_move(self, game: str, day: date) -> None:
        tries = self._tries(game, day)
        on_its_day = tries.was_begun_on_its_day or self._store.now().date() == day
        new = tries._replace(begun=tries.begun + 1, was_begun_on_its_day=on_its_day)
        self._write_tries(game, day, new)

    def note_help(self, game: str, day: date) -> None:
        self._write_tries(game, day, self._tries(game, day)._replace(helped=True))

    def note_given_up(self, game: str, day: date, milliseconds: int, helped: bool) -> None:
        self._write_tries(game, day, _with_try(self._tries(game, day), milliseconds, helped))

    def note_win(self, game: str, day: date, milliseconds: int, helped: bool) -> None:
        """Store the result of a win. Only the first win counts, since a later one knows the way.

        A puzzle that was solved a day early still joins the streak if it is won again on its day.
        """
        now, results = self._store.now(), self._read(game)
        tries = _with_try(self._tries(game, day), milliseconds, helped)
        is_in_grace = tries.was_begun_on_its_day and (now - _GRACE).date() == day
        is_off_day = not (now.date() == day or is_in_grace)
        new = DailyResult(is_off_day, tries.helped, tries.ms, tries.begun)
        first = results.get(day.isoformat(), new)
        result = first._replace(is_off_day=first.is_off_day and is_off_day)
        self._store.write(DAILIES, results | {day.isoformat(): result}, game)

    def streaks(self, today: date) -> tuple[int, int]:
        """Return the current streak and the longest.

        A streak counts the days in a row on which a puzzle was solved on its own day. It is not
        broken until today is over.
        """
        results = (item for game in GAMES for item in self.of_any_grade(game).items())
        days = {day for day, won in results if not won.is_off_day}
        lengths: dict[date, int] = {}
        for day in sorted(day for day in days if day <= today):
            lengths[day] = lengths.get(day - timedelta(1), 0) + 1
        current = lengths.get(today) or lengths.get(today - timedelta(1), 0)
        return current, max(lengths.values(), default=0)

    def _read(self, game: str) -> dict[str, DailyResult]:
        return self._store.read(DAILIES, game) or {}

    def _tries(self, game: str, day: date) -> DailyTries:
        return (self._store.read(DAILY_TRIES, game) or {}).get(day.isoformat(), DailyTries())

    def _write_tries(self, game: str, day: date, tries: DailyTries) -> None:
        others = self._store.read(DAILY_TRIES, game) or {}
        self._store.write(DAILY_TRIES, others | {day.isoformat(): tries}, game)


def _with_try(tries: DailyTries, milliseconds: int, helped: bool) -> DailyTries:
    """Add the time of a try that has ended.

    Every try after the first is marked as helped, since its puzzle has been seen. So `helped` is
    believed only of the first try, and `note_help` reports real help in the others.
    """
    helped = tries.helped or (helped and tries.begun <= 1)
    return tries._replace(begun=max(tries.begun, 1), ms=tries.ms + milliseconds, helped=helped)


def _is_of_day(address: str, day: date) -> bool:
    """A daily maze's address names its day. A daily field's address has the day as its seed."""
    return f"daily={day}" in address or f"seed={seed_of_day(day)}&logic=" in address
