"""When a tap makes its button go away, the second tap of a double tap must hit nothing."""

from burrow.web.browser.dom import document, element_from, listen, open_dialog, prevent_default
from burrow.web.browser.elements import Element, MouseEvent
from burrow.web.browser.timers import Timer

_SECONDS = 0.45


class SecondTapShield:
    """Covers the spot for a moment. The rest of the page stays in reach."""

    def __init__(self) -> None:
        self._shield = element_from('<div id="shield"></div>')
        self._lift = Timer(self._shield.remove)
        self._pressed: Element | None = None
        self._spot = (0.0, 0.0)
        listen(document, "click", self._on_click)
        listen(document, "submit", lambda _: self._cover())  # A form acts after the click.
        listen(self._shield, "mousedown", prevent_default)  # The focus stays where it is.

    def _on_click(self, event: MouseEvent) -> None:
        target = event.target
        pressed = target if target.tagName == "DIALOG" else target.closest("button")
        self._pressed = pressed if event.detail else None  # A key has no place.
        self._spot = event.clientX, event.clientY
        self._cover()

    def _cover(self) -> None:
        x, y = self._spot
        if self._pressed and not self._pressed.contains(document.elementFromPoint(x, y)):
            self._shield.style.cssText = f"left: {x}px; top: {y}px"
            (open_dialog() or document.body).append(self._shield)
            self._lift.after(_SECONDS)
