"""The part of the address after `#`: a view's name and its settings."""

import re

from burrow.query import decode_query

# These views hold little but links.
MENUS = ("home", "journey", "puzzles", "maze-puzzles", "calendar", "learn", "players", "saved")
VIEWS = (*MENUS, "mines", "maze", "lessons", "speed", "rush", "code", "bots", "gallery", "print")
MAKER = "make"  # The address of the maze view while its level maker is open.
# The packs of code that each view needs besides `app`. tools/packs.py makes them.
PACKS_OF_VIEW = {view: ["maze"] for view in ("journey", "maze-puzzles", "maze")}
PACKS_OF_VIEW |= {view: ["maze", "files", "workshop"] for view in ("code", "gallery")}
PACKS_OF_VIEW |= {"print": ["maze", "files", "mines", "paper", "books"]}
PACKS_OF_VIEW |= {view: ["mines"] for view in ("mines", "lessons", "puzzles", "saved")}
PACKS_OF_VIEW |= {"bots": ["maze", "files", "workshop", "mines"]}
PACKS_OF_VIEW |= {view: ["mines", "speed"] for view in ("speed", "rush")}

# A maze in which the route of the fewest moves costs three times as much as the cheapest.
MUDDY_FIELD = decode_query(
    "algorithm=scatter&size=11x7&seed=0&ends=left-right&density=0&terrain=35"
)

LONGEST_LINK = 8000  # Characters that browsers, mail and chat can be trusted to carry.

_MESSAGE_LINES = 3


def decode(fragment: str) -> tuple[str, dict[str, str]]:
    view, _, query = fragment.removeprefix("#").partition("?")
    if view.strip("/") == MAKER:
        return "maze", decode_query(query) | {"edit": "1"}
    return view.strip("/"), decode_query(query)


def in_text(content: str) -> str | None:
    """Find the address in a link to Burrow that was pasted, alone or in a short message."""
    if len(content.strip().splitlines()) > _MESSAGE_LINES:
        return None
    found = re.search(rf"#/({'|'.join([*VIEWS, MAKER])})\b(\?[\w%=&,.+~-]*)?", content, re.ASCII)
    return found[0].rstrip(".,") if found else None
