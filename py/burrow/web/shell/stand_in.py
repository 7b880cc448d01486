"""The view as it was left, for static/stand-in.js to show while Python starts the next time."""

from burrow.web.browser import window
from burrow.web.browser.dom import document
from burrow.web.browser.elements import Element
from burrow.web.browser.likeness import likeness
from burrow.web.saved.entries import wrap
from burrow.web.saved.store import STAND_IN, Storage

_LONGEST = 600_000  # Characters. Games need the room more.


def keep(storage: Storage, root: Element, addresses: list[str]) -> None:
    """The addresses are those that will lead to the same sight."""
    lit = document.querySelector('header [aria-current="page"]')
    looks = [window.site_version(), document.documentElement.lang, *window.size()]
    entry = {
        "markup": likeness(root),
        "addresses": addresses,
        "section": lit.getAttribute("href") if lit else "",
        "looks": ",".join(map(str, looks)),
    }
    if len(packed := wrap(entry)) <= _LONGEST:
        storage.put(STAND_IN, packed)


def forget(storage: Storage) -> None:
    """From the page, and from storage, where it would soon be out of date."""
    if shown := document.querySelector(".stand-in"):
        shown.remove()
    storage.put(STAND_IN, None)
