"""The placeholder: a still copy of the last view, shown at the next visit while Python starts.

This module stores it in `localStorage` when the player leaves. static/placeholder.js shows it.
"""

from datetime import datetime, time, timedelta

from burrow.web.browser import window
from burrow.web.browser.device.storage import write_note
from burrow.web.browser.dom import document
from burrow.web.browser.elements import Element
from burrow.web.browser.snapshot import snapshot
from burrow.web.saved.kinds import LAST_ADDRESS
from burrow.web.saved.preferences import DAILY_OR_LEVEL
from burrow.web.shell.page import Page
from burrow.web.shell.view import View

_NOTE = "stand-in"  # The name under which the placeholder is stored.
# Markup of more characters is not stored, to leave room for the journal of unsaved changes.
_LONGEST = 600_000


def note_visit(page: Page) -> None:
    """Store the few facts that the start-up scripts need before the database is open."""
    choices = {name: page.preferences.get(name) for name in ("language", "view")}
    has_played = page.store.read(LAST_ADDRESS, "mines") is not None
    write_note("last-visit", {**choices, "hasPlayedMines": has_played})


def keep(page: Page, view: View) -> None:
    """Store a placeholder, if reopening the address will show the same as the view does now.

    That is true of the home screen and of a game in play, but not of a review or an animation.
    """
    name, fragment = view.controller.view, window.fragment()
    mode = view.root.getAttribute("data-mode")
    is_at_rest = name == "home" or (name in ("maze", "mines") and mode in ("playing", "paused"))
    is_same_player = page.store.player == page.preferences.get("player")
    if not (is_at_rest and is_same_player) or page.jobs.is_busy or window.is_embedded():
        return
    addresses = [fragment, ""]  # Each of these addresses leads to what is on show now.
    if page.preferences.get(DAILY_OR_LEVEL) != fragment:
        addresses.append(f"#/{name}")
    current_link = document.querySelector('header [aria-current="page"]')
    # The placeholder fits only the same version of the site, language and size of window.
    conditions = [window.site_version(), document.documentElement.lang, *window.size()]
    # The home screen shows today's puzzles, so it is out of date at midnight.
    last_day = page.today() + timedelta(0 if name == "home" else 365)
    note = {
        "markup": (markup := snapshot(view.root)),
        "addresses": addresses,
        "section": current_link.getAttribute("href") if current_link else "",
        "looks": ",".join(map(str, conditions)),
        "until": datetime.combine(last_day, time.max).timestamp() * 1000,
    }
    if len(markup) <= _LONGEST:
        write_note(_NOTE, note)


def element() -> Element | None:
    """Return the placeholder that is on the page, if there is one."""
    return document.querySelector(".placeholder")


def forget() -> None:
    """Remove the placeholder from the page, and from storage, where it would soon be stale."""
    if shown := element():
        shown.remove()
    write_note(_NOTE, None)
