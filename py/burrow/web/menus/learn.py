"""The Learn menu, which links to the lessons, the debugger, the gallery and the playgrounds."""

from burrow.messages import text
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.address import MUDDY_FIELD
from burrow.web.control.host import Host
from burrow.web.menus.links import tile

_PLACES: list[tuple[str, Query, str]] = [
    ("lessons", {}, "mines"),
    ("speed", {}, "speed"),
    ("maze", {**MUDDY_FIELD, "solver": "a-star", "step": "0"}, "learn"),
    ("gallery", {}, "maze"),
    ("code", {}, "code"),
    ("bots", {}, "mines"),
]


def markup(_host: Host, _query: Query) -> str:
    tiles = (
        tile(view, query, picture, text(f"learn.{view}"), text(f"learn.{view}_line"))
        for view, query, picture in _PLACES
    )
    return m.row(*tiles, style="column")
