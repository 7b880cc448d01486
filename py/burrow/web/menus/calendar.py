"""The calendar, which shows a month of daily puzzles."""

from datetime import date, timedelta
from html import escape

from burrow.days import FIRST_DAY, day_text, read_day
from burrow.messages import text
from burrow.query import Query, one_of
from burrow.web import markup as m
from burrow.web.control.clock import clock_text
from burrow.web.control.daily import daily_query, result_in_words
from burrow.web.control.host import Host
from burrow.web.menus.links import link
from burrow.web.saved.dailies import GAMES, Dailies
from burrow.web.saved.records import DailyResult


def markup(host: Host, query: Query) -> str:
    today, dailies = max(host.today(), FIRST_DAY), Dailies(host.store)
    game = one_of("game", query.get("game", GAMES[0]), GAMES)
    first = min(read_day(f"{query['month']}-01") if "month" in query else today, today).replace(
        day=1
    )
    following = (first + timedelta(31)).replace(day=1)
    tabs = (
        link("calendar", _query(name, first), m.words(f"daily.{name}"), "chosen" * (name == game))
        for name in GAMES
    )
    months = m.row(
        _month_link(game, first - timedelta(1), "left", first > FIRST_DAY),
        f"<h2>{escape(day_text(first, 'month'))}</h2>",
        _month_link(game, following, "right", following <= today),
        style="months",
    )
    results = dailies.of_any_grade(game)
    days = [first + timedelta(n) for n in range((following - first).days)]
    begun = [day for day in days if dailies.is_under_way(game, day)]
    cells = [f'<b aria-hidden="true">{initial}</b>' for initial in m.words("date.initials").split()]
    cells += ["<span></span>"] * first.weekday()
    cells += [_day(host, game, day, today, results.get(day), day in begun) for day in days]
    names = (text("calendar.streak"), text("calendar.longest"), text("calendar.solved"))
    facts = m.facts(zip(names, (*dailies.streaks(today), len(results)), strict=True))
    return m.row(
        m.row(*tabs, style="tabs"), months, m.row(*cells, style="month"), facts, style="column"
    )


def _query(game: str, day: date) -> Query:
    return {"game": game, "month": day.isoformat()[:7]}


def _month_link(game: str, day: date, icon: str, has_days: bool) -> str:
    """Return the arrow that leads to the month of this day, or a blank if it has no puzzles."""
    if not has_days:
        return "<span></span>"
    return link("calendar", _query(game, day), m.icon(icon), label=day_text(day, "month"))


def _day(
    host: Host, game: str, day: date, today: date, result: DailyResult | None, is_begun: bool
) -> str:
    if day > today:
        return f"<span>{day.day}</span>"
    style, content, label = "current" * (day == today), str(day.day), day_text(day)
    if result:
        style += " late" if result.is_off_day else " solved"
        content += f"<small>{clock_text(result.ms)}</small>"
        label = f"{label}: {result_in_words(result)}"
    elif is_begun:
        content += "<small>…</small>"
        label = f"{label}: {text('daily.under_way')}"
    return link(game, daily_query(host, game, day.isoformat()), content, style, label)
