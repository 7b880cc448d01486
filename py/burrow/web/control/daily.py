"""What the daily puzzles of both games share."""

from datetime import date

from burrow.days import day_text, nearest_grade
from burrow.messages import text
from burrow.web.control.clock import clock_text
from burrow.web.control.commands import Share, Visit
from burrow.web.control.host import Host
from burrow.web.saved.dailies import GAMES, Dailies, series_of
from burrow.web.saved.records import DailyResult


class Daily:
    def __init__(self, host: Host, game: str, day: date, grade: str = "") -> None:
        self._host, self._game, self._day = host, game, day
        self._grade, self._series = nearest_grade(day, grade), series_of(game, day, grade)
        self._dailies = Dailies(host.store)

    @property
    def title(self) -> str:
        return text("daily.title", day=day_text(self._day, "short"))

    @property
    def introduction(self) -> str:
        name, grade = text(f"daily.{self._game}"), text(f"grade.{self._grade}")
        return text("daily.about", name=name, day=day_text(self._day), grade=grade)

    @property
    def streak(self) -> str:
        """The streak in words. Empty unless this puzzle is part of it."""
        result = self._dailies.of(self._series).get(self._day)
        days, _ = self._dailies.streaks(self._host.today())
        return text("daily.streak", count=days) if days and result and not result.is_off_day else ""

    @property
    def summary(self) -> str:
        """The line on the card after a win: the total of several tries, and the streak."""
        result = self._dailies.of(self._series).get(self._day)
        total = result_in_words(result) if result and result.tries > 1 else ""
        return " · ".join(filter(None, [total, self.streak]))

    def note_first_move(self) -> None:
        self._dailies.note_first_move(self._series, self._day)

    def note_help(self) -> None:
        self._dailies.note_help(self._series, self._day)

    def note_given_up(self, milliseconds: int, helped: bool) -> None:
        self._dailies.note_given_up(self._series, self._day, milliseconds, helped)

    def note_win(self, milliseconds: int, helped: bool) -> None:
        self._dailies.note_win(self._series, self._day, milliseconds, helped)

    def share(self) -> Share:
        """Share the link. After a win the result goes with it, but nothing of the solution."""
        grade = {"grade": self._grade} if self._series != self._game else {}
        link = self._host.link_to(self._game, {"daily": self._day.isoformat(), **grade})
        if (result := self._dailies.of(self._series).get(self._day)) is None:
            return Share(link)
        outcome = " · ".join(filter(None, [result_in_words(result), self.streak]))
        return Share(f"Burrow · {self.introduction}\n{outcome}\n{link}")

    def onward(self) -> Visit:
        """Go to the day's other puzzle if it is unsolved, or else to the calendar."""
        day = self._day.isoformat()
        for game in GAMES:
            if game != self._game and self._day not in self._dailies.of_any_grade(game):
                return Visit(game, daily_query(self._host, game, day))
        return Visit("calendar", {"game": self._game, "month": day[:7]})


def usual_grade(host: Host, game: str) -> str:
    """Return the grade that the player has chosen for daily fields, if they have chosen one."""
    grade = host.preferences.get("daily_grade")
    return grade if game == "mines" and grade in ("easy", "medium", "hard", "fiendish") else ""


def daily_query(host: Host, game: str, day: str) -> dict[str, str]:
    return {"daily": day, **({"grade": grade} if (grade := usual_grade(host, game)) else {})}


def result_in_words(result: DailyResult) -> str:
    time = clock_text(result.ms)
    if result.tries > 1:
        key = "daily.tries_helped" if result.helped else "daily.tries"
        return text(key, time=time, tries=result.tries)
    return text("daily.helped" if result.helped else "daily.solved", time=time)
