"""Moves the keyboard focus on when the control that has it is hidden, disabled or removed."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import to_js

from burrow.web.browser.dom import document, guarded, listen
from burrow.web.browser.elements import DomEvent, Element
from burrow.web.browser.timers import Timer

_SHOWING = ["hidden", "disabled", "open", "data-mode"]


class FocusKeeper:
    """The focus goes to the open dialog, or else to the element that `home` returns."""

    def __init__(self, home: Callable[[], Element | None]) -> None:
        self._home = home
        self._last: Element | None = None
        check = Timer(self._check)
        changes = window.MutationObserver.new(guarded(lambda *_: check.next_frame()))
        changes.observe(document.body, to_js({"subtree": True, "attributeFilter": _SHOWING}))
        changes.observe(document.getElementById("view"), to_js({"childList": True}))
        listen(document, "focusin", self._on_focus)

    def _on_focus(self, event: DomEvent) -> None:
        self._last = event.target

    def _check(self) -> None:
        if self._last is None or _is_usable(self._last):
            return
        successor = document.querySelector("dialog[open] button") or self._player() or self._home()
        if successor:
            successor.focus(to_js({"preventScroll": True}))

    def _player(self) -> Element | None:
        """Among the buttons that play a run, the focus goes to Play or Pause."""
        row = self._last and self._last.closest(".while-watching")
        twins = row.querySelectorAll('[data-action="play"], [data-action="pause"]') if row else ()
        return next(filter(_is_usable, twins), None)


def _is_usable(element: Element) -> bool:
    is_laid_out = element.getBoundingClientRect().width and not element.matches(":disabled")
    return bool(is_laid_out and window.getComputedStyle(element).visibility == "visible")
