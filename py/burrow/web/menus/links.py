"""The links that menus are made of."""

from html import escape

from burrow.query import Query, encode_link
from burrow.web import markup as m


def link(view: str, query: Query, content: str, style: str = "", label: str = "") -> str:
    named = f' aria-label="{escape(label)}"' if label else ""
    return f'<a class="{style}" href="{escape(encode_link(view, query))}"{named}>{content}</a>'


def tile(view: str, query: Query, picture: str, name: str, line: str, style: str = "") -> str:
    """Return a link that shows a picture, a name and one line of text."""
    words = f"<span><b>{escape(name)}</b><span>{escape(line)}</span></span>"
    return link(view, query, m.art(picture) + words, f"tile {style}")
