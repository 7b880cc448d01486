"""The home screen. The build also puts a copy into index.html, to show while Python loads."""

from html import escape

from burrow.days import day_text, nearest_grade
from burrow.messages import text
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.control.daily import daily_query, result_in_words, usual_grade
from burrow.web.control.host import Host
from burrow.web.menus.links import link, tile
from burrow.web.saved import players
from burrow.web.saved.dailies import GAMES, Dailies, series_of
from burrow.web.saved.stars import stars_won

_PLACES = ("maze-puzzles", "puzzles", "maze", "mines", "make", "learn", "print")


def markup(host: Host, _query: Query) -> str:
    today, dailies = host.today(), Dailies(host.store)
    chosen = {game: nearest_grade(today, usual_grade(host, game)) for game in GAMES}
    results = {game: dailies.of(series_of(game, today, chosen[game])).get(today) for game in GAMES}
    (streak, _), stars = dailies.streaks(today), sum(stars_won(host.store).values())
    me = players.current(host.store)
    grades = {game: f"grade.{chosen[game]}" for game in GAMES}
    return _home(
        day_text(today),
        {game: daily_query(host, game, "today") for game in GAMES},
        {
            game: text("daily.under_way" if dailies.is_under_way(game, today) else grades[game])
            for game in GAMES
        },
        {
            game: text("daily.early") if result.is_off_day else result_in_words(result)
            for game, result in results.items()
            if result
        },
        text("daily.streak", count=streak) if streak else "",
        text("home.stars", count=stars) if stars else "",
        m.art(me.picture) + escape(me.name or text("view.players")),
    )


def placeholder() -> str:
    """Return the placeholder for a newcomer. static/placeholder.js fills in the date."""
    player = m.art(players.PICTURES[0]) + m.words("view.players")
    return m.row(
        m.row(_home("", {}, {}, {}, "", "", player), style="menu home"), style="view placeholder"
    )


def _home(
    day: str,
    queries: dict[str, dict[str, str]],
    unsolved: dict[str, str],
    solved: dict[str, str],
    streak: str,
    stars: str,
    player: str,
) -> str:
    past = m.icon("calendar") + escape(streak or text("view.calendar"))
    dailies = "".join(
        tile(
            game,
            queries.get(game, {"daily": "today"}),
            "solved" if game in solved else f"daily-{game}",
            text(f"daily.{game}"),
            solved.get(game) or unsolved.get(game, ""),
            "daily",
        )
        for game in GAMES
    )
    words = f"<b>{m.words('view.journey')}</b><span>{escape(stars or text('home.journey'))}</span>"
    places = "".join(
        tile(view, {}, view, text(f"home.{view}"), text(f"home.{view}_line")) for view in _PLACES
    )
    picker = '<input class="unseen" type="file" data-purpose="maze">'
    photo = f'<label class="text-link">{m.icon("camera")}{m.words("home.photo")}{picker}</label>'
    return m.row(
        link("journey", {}, f"{m.art('hero')}<span>{words}</span>", "hero"),
        link("players", {}, player, "who"),
        m.row(f"<h2>{escape(day)}</h2>", link("calendar", {}, past), style="today"),
        m.row(dailies, style="pair"),
        m.row(places, style="places"),
        m.row(
            photo,
            link("saved", {}, m.icon("games") + m.words("view.saved"), "text-link"),
            style="pair",
        ),
        style="column",
    )
