"""The view as it was left, for static/stand-in.js to show while Python starts the next time."""

from burrow.web.browser import window
from burrow.web.browser.dom import document
from burrow.web.browser.likeness import likeness
from burrow.web.saved.entries import wrap
from burrow.web.saved.store import STAND_IN, Storage
from burrow.web.shell.page import Page
from burrow.web.shell.view import View

_LONGEST = 600_000  # Characters. Games need the room more.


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
    entry = {
        "markup": likeness(view.root),
        "addresses": addresses,
        "section": lit.getAttribute("href") if lit else "",
        "looks": ",".join(map(str, looks)),
    }
    if len(packed := wrap(entry)) <= _LONGEST:
        page.storage.put(STAND_IN, packed)


def forget(storage: Storage) -> None:
    """From the page, and from storage, where it would soon be out of date."""
    if shown := document.querySelector(".stand-in"):
        shown.remove()
    storage.put(STAND_IN, None)
