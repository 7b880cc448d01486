"""The menu of what the player has saved: the latest of each kind, and the way to all the rest."""

from html import escape

from burrow.messages import text
from burrow.query import Query, decode_query
from burrow.web import markup as m
from burrow.web.control.game_list import GameList, Row
from burrow.web.control.host import Host
from burrow.web.menus.links import link, tile
from burrow.web.saved.games import address_in, is_earlier_try
from burrow.web.saved.kinds import DRAFT, LAST_ADDRESS

# Each list has its view and its filter. Its name is the action of the button that shows all of it.
LISTS = {
    "all_levels": ("maze", "own"),
    "all_mazes": ("maze", "all"),
    "all_fields": ("mines", "all"),
}

_LATEST = 3


def markup(host: Host, _query: Query) -> str:
    parts, shown = [], set[str]()
    for name, (view, chosen) in LISTS.items():
        rows, _ = GameList(host.store, view, "", chosen).rows()
        new = [row for row in rows if row.name not in shown and not is_earlier_try(row.name)]
        shown.update(row.name for row in rows)
        if new:
            heading = m.row(
                f"<h2>{m.words(f'saved.{name}')}</h2>", m.button(name), style="list-head"
            )
            items = "".join(_item(view, row) for row in new[:_LATEST])
            parts.append(f'<section>{heading}<ul class="kept">{items}</ul></section>')
    others = (("code", host.store.names(DRAFT)), ("print", host.store.read(LAST_ADDRESS, "print")))
    parts += [tile(view, {}, view, text(f"saved.{view}"), "") for view, stored in others if stored]
    return m.row(*parts or [f'<p class="empty">{m.words("saved.nothing")}</p>'], style="column")


def _item(view: str, row: Row) -> str:
    words = f"<b>{escape(row.title)}</b><span>{escape(row.detail)}</span>"
    return f"<li>{link(view, decode_query(address_in(row.name)), words)}</li>"
