"""The page that shows where the time goes, and whether rushes have helped."""

from collections.abc import Sequence
from datetime import date, timedelta
from html import escape

from burrow.messages import text
from burrow.mines.speed.ideas import IDEAS
from burrow.mines.speed.rush import Answer, ratings
from burrow.mines.speed.timing import FEWEST_GAMES, Breakdown, breakdown, slope_of
from burrow.web import markup as m
from burrow.web.menus.links import tile
from burrow.web.speed.charts import Scale, Series, chart, places_of
from burrow.web.speed.choices import Choices
from burrow.web.speed.studies import StudiedGame

_MOST_DAYS_CHARTED = 28


def markup(
    choices: Choices, games: Sequence[StudiedGame], answers: Sequence[tuple[date, Answer]]
) -> str:
    found = breakdown(game.study.sums for game in games)
    costs, rated = found.costs(), ratings(answer for _, answer in answers)
    costliest = max(costs, key=costs.__getitem__, default="")
    idea = choices.idea or costliest or min(rated, key=rated.__getitem__, default=IDEAS[0])
    rushes = (
        tile("rush", {}, "speed", text("view.rush"), text("rush.own_line")),
        tile(
            "rush", {"daily": "today"}, "daily-mines", text("rush.daily"), text("rush.daily_line")
        ),
    )
    return (
        f'<p id="verdict">{escape(_verdict(found, costliest))}</p>'
        + m.row(*rushes, style="pair")
        + (_table(choices, found, rated, idea) if found.games or rated else "")
        + _weeks(idea, games, answers)
        + m.note("speed.method")
    )


def _verdict(found: Breakdown, costliest: str) -> str:
    if found.games < FEWEST_GAMES:
        return text("speed.too_few", count=FEWEST_GAMES - found.games)
    if not costliest:
        return text("speed.no_weakness")
    seconds = found.costs()[costliest]
    rounded = f"{seconds:.{1 if seconds < 2 else 0}f}"
    return text("speed.costliest", idea=text(f"speed_idea.{costliest}"), seconds=rounded)


def _table(choices: Choices, found: Breakdown, rated: dict[str, int], chosen: str) -> str:
    longest = max([found.pointing, *map(found.a_game, found.ideas), 0.1])

    def row(name: str, a_game: float | None, *others: object) -> str:
        bar = f' style="--share:{(a_game or 0) / longest:.0%}"'
        cells = "".join(
            f"<td>{value}</td>" for value in ("" if a_game is None else f"{a_game:.1f}", *others)
        )
        return f'<tr><th scope="row"{bar}>{name}</th>{cells}</tr>'

    rows = []
    for idea in (idea for idea in IDEAS if idea in found.ideas or idea in rated):
        time, current = found.ideas.get(idea), str(idea == chosen).lower()
        link = f'<a href="{escape(choices.link(idea=idea))}" aria-current="{current}">'
        name = f"{link}{m.words(f'speed_idea.{idea}')}</a>"
        a_move = f"{time.seconds:.2f}" if time else ""
        rows.append(row(name, found.a_game(idea) if time else None, a_move, rated.get(idea, "")))
    if found.games:
        rows.append(row(m.words("speed.pointing"), found.pointing, "", ""))
    headings = (
        m.words("speed.games", count=found.games),
        *(m.words(f"speed.{column}") for column in ("a_game", "a_move", "rating")),
    )
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    return f'<table class="figures ideas"><tr>{head}</tr>{"".join(rows)}</table>'


def _weeks(idea: str, games: Sequence[StudiedGame], answers: Sequence[tuple[date, Answer]]) -> str:
    """Chart the idea's time week by week, or day by day while there are few weeks."""
    games = [game for game in games if idea in (game.study.sums or ())]
    right = [
        (day, answer.ms / 1000)
        for day, answer in answers
        if answer.idea == idea and answer.is_right
    ]
    if not (days := {game.day for game in games} | {day for day, _ in right}):
        return ""
    is_weekly = (max(days) - min(days)).days > _MOST_DAYS_CHARTED
    in_games: dict[date, list[dict[str, list[int]]]] = {}
    in_rushes: dict[date, list[float]] = {}
    for game in games:
        in_games.setdefault(_start(game.day, is_weekly), []).append(game.study.sums)
    for day, seconds in right:
        in_rushes.setdefault(_start(day, is_weekly), []).append(seconds)
    starts = sorted({*in_games, *in_rushes})
    place, slope = (
        dict(zip(starts, places_of(starts), strict=True)),
        slope_of(g.study.sums for g in games),
    )
    played = [
        (place[day], breakdown(in_games[day], slope).ideas[idea].seconds)
        for day in sorted(in_games)
    ]
    rushed = [(place[day], sum(in_rushes[day]) / len(in_rushes[day])) for day in sorted(in_rushes)]
    series = [
        Series("second", text("speed.in_games"), played),
        Series("first", text("speed.in_rushes"), rushed),
    ]
    title = text("speed.by_week" if is_weekly else "speed.by_day", idea=text(f"speed_idea.{idea}"))
    top = Scale.around([seconds for _, seconds in played + rushed]).high
    return chart(title, series, Scale(0, top), starts)


def _start(day: date, is_weekly: bool) -> date:
    return day - timedelta(day.weekday() * is_weekly)
