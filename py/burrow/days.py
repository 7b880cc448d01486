"""The days of the daily puzzles."""

from datetime import date, timedelta

from burrow.messages import InputError, text
from burrow.query import Query, quoted

FIRST_DAY = date(2026, 1, 1)

_GRADES = ("easy", "easy", "medium", "medium", "hard", "hard", "fiendish")  # From Monday.


def grade_of_day(day: date) -> str:
    return _GRADES[day.weekday()]


def read_day(value: str) -> date:
    try:
        day = date.fromisoformat(value.strip())
    except ValueError:
        day = None
    if day is None or day < FIRST_DAY:
        raise InputError("error.day", first=FIRST_DAY, value=quoted(value))
    return day


def dated(query: Query, today: date) -> Query:
    """With a date in place of `daily=today`. Tomorrow is allowed: a friend's may have begun."""
    if query.get("daily") == "today":
        return {**query, "daily": max(today, FIRST_DAY).isoformat()}
    if "daily" in query and (day := read_day(query["daily"])) > today + timedelta(1):
        raise InputError("error.future_day", day=day)
    return query


def day_text(day: date, form: str = "long") -> str:
    """The forms are `long`, `short`, and `month` for the month and year."""
    return text(
        f"date.{form}",
        year=day.year,
        month=text("date.months").split()[day.month - 1],
        mon=text("date.short_months").split()[day.month - 1],
        day=day.day,
        weekday=text("date.weekdays").split()[day.weekday()],
    )
