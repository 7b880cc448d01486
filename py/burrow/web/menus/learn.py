"""The ways to learn."""

from burrow.messages import text
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.control.host import Host
from burrow.web.menus.links import tile

_PICTURES = {"lessons": "mines", "gallery": "maze", "code": "code"}


def markup(_host: Host, _query: Query) -> str:
    tiles = (
        tile(view, {}, picture, text(f"learn.{view}"), text(f"learn.{view}_line"))
        for view, picture in _PICTURES.items()
    )
    return m.row(*tiles, style="column")
