"""The page of statistics over weeks and months, and the same games as CSV."""

import csv
import io
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from html import escape
from itertools import groupby
from typing import NamedTuple

from burrow.days import day_text
from burrow.messages import text
from burrow.mines.speed.trends import MEASURES, WINDOWS, Played, rolling
from burrow.query import decode_query, encode_link
from burrow.web import markup as m
from burrow.web.control.host import Host
from burrow.web.mines.play.results import group_title
from burrow.web.speed.charts import Scale, Series, chart, places_of
from burrow.web.speed.choices import Choices
from burrow.web.speed.studies import IMPORTED

_MOST_WEEKS = 14  # A longer period is listed by month.
_LINES = ("first", "second", "third")


class Dot(NamedTuple):
    """A game on the chart. Its place is measured from the top left corner, from 0 to 1."""

    across: float
    down: float
    game: Played


def title_of(group: str) -> str:
    return (
        f"{group_title(group)} · {text('speed.files')}"
        if group.endswith(IMPORTED)
        else group_title(group)
    )


def replay_query(game: Played) -> dict[str, str]:
    return decode_query(game.name) | {"review": "1"}


def description(game: Played) -> str:
    day = day_text(game.day, "with_year")
    if not (game.won and game.ms):
        return f"{day} · {text('games.won' if game.won else 'games.lost')}"
    speed, efficiency = (_shown(name, MEASURES[name].of(game)) for name in ("speed", "efficiency"))
    rates = text("card.rates", speed=speed, efficiency=efficiency)
    return f"{day} · {_shown('time', game.ms / 1000)} s · {rates}"


def markup(choices: Choices, games: Sequence[Played], first_day: date) -> tuple[str, list[Dot]]:
    tabs = (choices.tab(f"measure.{name}", measure=name) for name in MEASURES)
    if not games:
        return m.note("score.none"), []
    figure, dots = _chart(choices.measure, games, first_day)
    recent = [game for game in games if game.day >= first_day]
    parts = (
        m.row(*tabs, style="tabs measures"),
        figure,
        _records(choices.measure, games),
        _periods(recent),
    )
    return "".join(parts) + m.button("export_csv", "download"), dots


def _chart(name: str, games: Sequence[Played], first_day: date) -> tuple[str, list[Dot]]:
    """An average also counts the games before the period, so its line begins at the left edge."""
    measure = MEASURES[name]
    counted = measure.games_in(games)
    if not (shown := [game for game in counted if game.day >= first_day]):
        return m.note("speed.none_here"), []
    values, days = list(map(measure.of, counted)), [game.day for game in shown]
    places, latest = places_of(days), values[-len(shown) :]
    series = [Series("dots", text("speed.a_dot"), list(zip(places, latest, strict=True)))]
    for style, window in zip(_LINES, WINDOWS, strict=True):
        points = list(zip(places[::-1], rolling(values, window)[::-1], strict=False))
        series.append(Series(style, text("speed.average", count=window), points))
    scale = Scale.around(latest) if measure.is_of_wins else Scale(0, 100)
    picker = (
        f'<input id="game-picker" type="range" min="0" max="{len(shown) - 1}"'
        f' aria-label="{m.words("speed.a_dot")}"><p id="picked"><span></span>'
        f'<a class="replay">{m.icon("play")}{m.words("speed.replay")}</a></p>'
    )
    dots = list(map(Dot, places, map(scale.down, latest), shown))
    return chart(text(f"measure.{name}_about"), series, scale, days) + picker, dots


def _records(name: str, games: Sequence[Played]) -> str:
    measure, flagless = MEASURES[name], [game for game in games if game.flags == 0]

    def cell(among: Sequence[Played], window: int) -> str:
        if (record := measure.record(among, window)) is None:
            return "\N{EN DASH}"
        value, game = record
        link = escape(encode_link("mines", replay_query(game)))
        shown = _shown(name, value)
        return f'<a href="{link}">{shown}</a>' if window == 1 and game.name else shown

    rows = [
        (
            m.words("speed.average" if n > 1 else "speed.single", count=n),
            cell(games, n),
            cell(flagless, n),
        )
        for n in ((1, *WINDOWS) if measure.is_of_wins else WINDOWS)
    ]
    return _table("records", ("speed.records", "speed.all_games", "speed.no_flags"), rows)


def _periods(games: Sequence[Played]) -> str:
    """List the mean of each measure, for each week or month, the latest first."""
    if not games:
        return ""
    is_weekly = games[-1].day - games[0].day < timedelta(weeks=_MOST_WEEKS)

    def start_of(game: Played) -> date:
        return game.day - timedelta(game.day.weekday() if is_weekly else game.day.day - 1)

    rows = []
    for start, grouped in groupby(reversed(games), start_of):
        played = list(grouped)
        row = [escape(day_text(start, "short" if is_weekly else "month")), str(len(played))]
        for name, measure in MEASURES.items():
            values = list(map(measure.of, measure.games_in(played)))
            row.append(_shown(name, sum(values) / len(values)) if values else "\N{EN DASH}")
        rows.append(row)
    first = "speed.week" if is_weekly else "speed.month"
    return _table(
        "periods", (first, "speed.count", *(f"measure.{name}" for name in MEASURES)), rows
    )


def _table(name: str, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    head = "".join(f'<th scope="col">{m.words(key)}</th>' for key in headings)
    body = "".join(
        f'<tr><th scope="row">{first}</th><td>{"</td><td>".join(rest)}</td></tr>'
        for first, *rest in rows
    )
    return f'<table id="{name}" class="figures"><tr>{head}</tr>{body}</table>'


def _shown(measure: str, value: float) -> str:
    if measure == "time":  # A time is cut and not rounded, as it is on the clock.
        return f"{round(1000 * value) // 10 / 100:.2f}"
    return f"{value:.2f}" if measure == "speed" else f"{value:.0f}%"


def as_csv(host: Host, groups: Mapping[str, Sequence[Played]]) -> bytes:
    """The byte order mark makes a spreadsheet read the groups' names as UTF-8."""
    writer = csv.writer(file := io.StringIO())
    columns = "day group result seconds 3bv 3bv_per_second clicks efficiency flags replay"
    writer.writerow(columns.split())
    for group, games in groups.items():
        title = title_of(group)
        for game in games:
            speed, efficiency = (
                f"{MEASURES[name].of(game):.3f}" if game.won and game.ms else ""
                for name in ("speed", "efficiency")
            )
            link = host.link_to("mines", replay_query(game)) if game.name else ""
            outcome = game.day, title, "won" if game.won else "lost", game.ms / 1000
            writer.writerow(
                [*outcome, game.three_bv, speed, game.clicks, efficiency, game.flags, link]
            )
    return file.getvalue().encode("utf-8-sig")
