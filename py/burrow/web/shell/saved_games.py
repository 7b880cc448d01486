"""The dialog that lists the games that are kept."""

from functools import cache
from html import escape
from typing import Any

from burrow.messages import text
from burrow.query import Query, encode_link
from burrow.web import markup as m
from burrow.web.browser import window
from burrow.web.browser.dom import document, find
from burrow.web.control.clock import clock_text
from burrow.web.saved.games import KEPT, SavedGames
from burrow.web.saved.kinds import CODE_WALK, FINISHED, MAZE_WALK, MINES_GAME, UNFINISHED, Kind
from burrow.web.saved.store import Store
from burrow.web.shell.panel import Panel

_KINDS: dict[str, Kind[Any]] = {"mines": MINES_GAME, "maze": MAZE_WALK, "code": CODE_WALK}
_GRIDS = ("hexagon", "triangle", "circle")
_GRADES = ("easy", "medium", "hard", "fiendish")
_TRAITS = {
    "noguess": "switch.noguess",
    "weave": "feature.bridges",
    "fog": "switch.fog",
    "strikes": "switch.strikes",
    **dict.fromkeys(("b", "data", "file"), "games.opened"),
    **dict.fromkeys(("flip", "goal"), "games.edited"),
}


def show_saved_games(store: Store, view: str) -> None:
    games = SavedGames(store, _KINDS[view])
    lists = _list(games, UNFINISHED, "section.unfinished") + _list(
        games, FINISHED, "section.finished"
    )
    _panel().find("#games-kept").innerHTML = lists or m.note("games.none")
    _panel().show_dialog("games")


def _list(games: SavedGames[Any], which: Kind[list[str]], title: str) -> str:
    rows = ""
    for query in games.addresses(which):
        link, saved = encode_link(games.view, query), games.load(query)
        if saved and link != window.fragment():
            moves = text("figures.moves", count=len(saved.moves))
            name = escape(f"{_name(games.view, query)} · {moves}")
            rows += f'<li><a href="{escape(link)}">{name} <b>{clock_text(saved.ms)}</b></a></li>'
    return rows and m.section(title, f"<ul>{rows}</ul>")


def _name(view: str, query: Query) -> str:
    if "level" in query:
        return text("journey.level", level=query["level"])
    if "daily" in query:
        return text("daily.title", day=query["daily"])
    size = query.get("size", "").replace("x", "\N{MULTIPLICATION SIGN}")
    mines = text("games.mines", count=query["mines"]) if "mines" in query else ""
    grid = text(f"grid.{query['grid']}") if query.get("grid") in _GRIDS else ""
    grade = query.get("logic") or query.get("grade", "")
    grade = text(f"grade.{grade}") if grade in _GRADES else ""
    traits = dict.fromkeys(text(key) for name, key in _TRAITS.items() if name in query)
    return " · ".join(filter(None, [size, mines, grade, grid, *traits])) or text(f"view.{view}")


@cache
def _panel() -> Panel:
    dialog = m.dialog("games", '<div id="games-kept"></div>', m.note("games.kept", count=KEPT))
    panel = Panel(m.row(dialog, style="view"))
    find(document.body, "main").append(panel.root)
    return panel
