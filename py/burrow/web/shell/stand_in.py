"""The view as it was left, for static/stand-in.js to show while Python starts the next time."""

from datetime import datetime, time, timedelta

from burrow.web.browser import window
from burrow.web.browser.device.storage import write_note
from burrow.web.browser.dom import document
from burrow.web.browser.likeness import likeness
from burrow.web.saved.kinds import LAST_ADDRESS
from burrow.web.shell.page import Page
from burrow.web.shell.view import View

_LONGEST = 600_000  # Characters. The journal of unsaved changes needs the room more.


def note_visit(page: Page) -> None:
    """What the start-up scripts need to know before the database is open."""
    choices = {name: page.preferences.get(name) for name in ("language", "view")}
    has_played = page.store.read(LAST_ADDRESS, "mines") is not None
    write_note("last-visit", {**choices, "hasPlayedMines": has_played})


def keep(page: Page, view: View) -> None:
    """Only of what the address will bring back: a game as it stands, or the home screen."""
    name, fragment = view.controller.view, window.fragment()
    mode = view.root.getAttribute("data-mode")
    is_at_rest = name == "home" or (name in ("maze", "mines") and mode in ("playing", "paused"))
    if not is_at_rest or page.jobs.is_busy or window.is_embedded():
        return
    addresses = [fragment, ""]  # All that will lead to the same sight.
    if page.preferences.get("occasion") != fragment:
        addresses.append(f"#/{name}")
    lit = document.querySelector('header [aria-current="page"]')
    looks = [window.site_version(), document.documentElement.lang, *window.size()]
    # The home screen shows today's puzzles, so it is out of date at midnight.
    last_day = page.today() + timedelta(0 if name == "home" else 365)
    note = {
        "markup": (markup := likeness(view.root)),
        "addresses": addresses,
        "section": lit.getAttribute("href") if lit else "",
        "looks": ",".join(map(str, looks)),
        "until": datetime.combine(last_day, time.max).timestamp() * 1000,
    }
    if len(markup) <= _LONGEST:
        write_note("stand-in", note)


def forget() -> None:
    """From the page, and from storage, where it would soon be out of date."""
    if shown := document.querySelector(".stand-in"):
        shown.remove()
    write_note("stand-in", None)
