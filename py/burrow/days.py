"""Read and format the dates of daily puzzles, and give each day its grade."""

from datetime import date, timedelta

from burrow.messages import InputError, text
from burrow.query import Query, quoted

FIRST_DAY = date(2026, 1, 1)  # There are no daily puzzles before this day.

# The puzzles get harder from Monday to Sunday.
_GRADE_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "hard", "hard", "fiendish")


def grade_of_day(day: date) -> str:
    return _GRADE_BY_WEEKDAY[day.weekday()]


def grades_of_day(day: date) -> tuple[str, str, str]:
    """Give the grades of a day's three minefields. That of `grade_of_day` is among them."""
    return "easy", "medium", "fiendish" if grade_of_day(day) == "fiendish" else "hard"


def nearest_grade(day: date, wanted: str) -> str:
    """Give the day's grade that is nearest to this one, or its usual grade for any other text."""
    easy, medium, hardest = grades_of_day(day)
    nearest = {"easy": easy, "medium": medium, "hard": hardest, "fiendish": hardest}
    return nearest.get(wanted, grade_of_day(day))


def read_day(value: str) -> date:
    """Parse a date such as 2027-01-31, or raise InputError."""
    try:
        day = date.fromisoformat(value.strip())
    except ValueError:
        day = None
    if day is None or day < FIRST_DAY:
        raise InputError("error.day", first=FIRST_DAY, value=quoted(value))
    return day


def resolve_daily_date(query: Query, today: date) -> Query:
    """Replace `daily=today` in a query by the date, and refuse a day in the future.

    Tomorrow is allowed, because it may already have begun for a friend who shares a link.
    """
    if query.get("daily") == "today":
        return {**query, "daily": max(today, FIRST_DAY).isoformat()}
    if "daily" in query and (day := read_day(query["daily"])) > today + timedelta(1):
        raise InputError("error.future_day", day=day)
    return query


def day_text(day: date, form: str = "long") -> str:
    """Format a date in the language in use. `form` is `long`, `short`, or `month` (with year)."""
    return text(
        f"date.{form}",
        year=day.year,
        month=text("date.months").split()[day.month - 1],
        mon=text("date.short_months").split()[day.month - 1],
        day=day.day,
        weekday=text("date.weekdays").split()[day.weekday()],
    )
