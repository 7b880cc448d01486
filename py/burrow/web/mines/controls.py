"""Mouse, touch and keyboard on the field, turned into actions on cells."""

import math
from collections.abc import Callable
from typing import Literal

from burrow.mines.field import neighbour_table
from burrow.mines.game import Action
from burrow.mines.mouse import Button, Mouse
from burrow.web.dom import Event, document, listen, window
from burrow.web.mines.table import FieldTable
from burrow.web.timing import Timer

_BUTTONS: dict[int, Button] = {0: "left", 1: "middle", 2: "right"}
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_PAGE = 5  # Rows.
_SLIP = 10  # Pixels that a finger may move before it counts as scrolling.

# Flag mode exchanges opening and flagging for `plain` input, and `swapped` input is exchanged
# unless it is on. `exact` input means what it says.
How = Literal["exact", "plain", "swapped"]
Act = Callable[[Action, int, How], None]


class MouseControl:
    """Uses mouse events, because pointer events do not report a second button."""

    def __init__(self, table: FieldTable, act: Act) -> None:
        self._table, self._act = table, act
        self._mouse = Mouse()
        listen(table.element, "mousedown", self._on_down)
        listen(table.element, "mouseover", self._preview)
        listen(table.element, "mouseleave", lambda _: table.press([]))
        listen(table.element, "contextmenu", lambda event: event.preventDefault())
        listen(table.element, "click", self._on_click)
        listen(document, "mouseup", self._on_up)

    def _on_down(self, event: Event) -> None:
        cell = self._table.cell_of(event.target)
        if cell is None or event.button not in _BUTTONS:
            return
        if event.button == 1:
            event.preventDefault()  # No auto-scroll.
        if event.buttons.bit_count() <= 1:
            self._mouse = Mouse()  # A release outside the window may have gone unseen.
        self._table.move_cursor(cell)
        # Ctrl-click is the right button of a Mac.
        button = "right" if event.ctrlKey else _BUTTONS[event.button]
        if action := self._mouse.press(button, event.shiftKey):
            self._act(action, cell, "exact")
        self._preview(event)

    def _on_up(self, event: Event) -> None:
        if event.button in _BUTTONS and (action := self._mouse.release(_BUTTONS[event.button])):
            self._table.press([])
            if (cell := self._table.cell_of(event.target)) is not None:
                self._act(action, cell, "plain")

    def _on_click(self, event: Event) -> None:
        """A screen reader may click without ever pressing a button."""
        if event.detail == 0 and (cell := self._table.cell_of(event.target)) is not None:
            self._act("open", cell, "plain")

    def _preview(self, event: Event) -> None:
        table = self._table
        if self._mouse.pending and (cell := table.cell_of(event.target)) is not None:
            is_open = event.target.closest("td").dataset.state == "open"
            around = neighbour_table(table.width, table.height)[cell]
            table.press(around if is_open or self._mouse.pending == "chord" else [cell])


class TouchControl:
    """A tap opens and a long press flags. Moving, or a second finger, calls both off."""

    def __init__(self, table: FieldTable, act: Act) -> None:
        self._table, self._act = table, act
        self._cell: int | None = None
        self._origin = (0.0, 0.0)
        self.hold_seconds = 0.35
        self.is_swapped = False  # A tap flags, and a long press opens.
        self._hold = Timer(self._on_hold)
        listen(document, "pointerdown", self._on_down)
        listen(table.element, "pointermove", self._on_move)
        listen(table.element, "pointerup", self._on_up)
        listen(table.element, "pointercancel", lambda _: self._end())

    def _on_down(self, event: Event) -> None:
        self._end()
        if event.pointerType == "mouse" or (cell := self._table.cell_of(event.target)) is None:
            return
        event.preventDefault()  # Or the browser would follow the tap with mouse events.
        if event.isPrimary:
            self._cell, self._origin = cell, (event.clientX, event.clientY)
            self._table.press([cell], "holding")
            self._hold.after(self.hold_seconds)

    def _on_move(self, event: Event) -> None:
        if (
            self._cell is not None
            and math.dist(self._origin, (event.clientX, event.clientY)) > _SLIP
        ):
            self._end()

    def _on_up(self, _: Event) -> None:
        if (cell := self._end()) is not None:
            self._act("open", cell, self._how())

    def _how(self) -> How:
        return "swapped" if self.is_swapped else "plain"

    def _on_hold(self) -> None:
        if (cell := self._end()) is not None:
            self._act("flag", cell, self._how())
            navigator = window.navigator
            # Chrome logs an error for a buzz before the first finished tap.
            if hasattr(navigator, "vibrate") and navigator.userActivation.hasBeenActive:
                navigator.vibrate(15)

    def _end(self) -> int | None:
        cell, self._cell = self._cell, None
        if cell is not None:
            self._hold.cancel()
            self._table.press([])
        return cell


def handle_key(event: Event, table: FieldTable, act: Act) -> None:
    """The ARIA grid pattern. Arrows follow the screen when the field stands upright."""
    if event.altKey or event.metaKey:
        return
    if event.key in ("Enter", " ", "f", "F") and not event.ctrlKey:
        if not event.repeat:
            is_flag = event.key in "fF"
            act("flag" if is_flag else "open", table.cursor, "exact" if is_flag else "plain")
    elif (cell := _cursor_after(event, table)) is not None:
        table.move_cursor(cell)
        table.focus()
    else:
        return
    event.preventDefault()


def _cursor_after(event: Event, table: FieldTable) -> int | None:
    far = table.width * table.height
    dx, dy = {
        **_ARROWS,
        "Home": (-far, -far * event.ctrlKey),
        "End": (far, far * event.ctrlKey),
        "PageUp": (0, -_PAGE),
        "PageDown": (0, _PAGE),
    }.get(event.key, (0, 0))
    if not (dx or dy):
        return None
    if table.upright:
        dx, dy = dy, dx
    y, x = divmod(table.cursor, table.width)
    x, y = min(max(x + dx, 0), table.width - 1), min(max(y + dy, 0), table.height - 1)
    return int(y * table.width + x)
