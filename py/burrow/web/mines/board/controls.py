"""Turns mouse, touch and keyboard input on the board into events."""

import math
from collections import deque
from collections.abc import Callable
from functools import partial
from time import perf_counter

from burrow.mines.mouse import Button, Mouse
from burrow.web.browser.device import feedback
from burrow.web.browser.dom import document, listen, prevent_default
from burrow.web.browser.elements import KeyEvent, MouseEvent, PointerEvent
from burrow.web.browser.timers import Timer
from burrow.web.mines.board.table import FieldTable
from burrow.web.mines.commands import IdleClick, OnCell, OnCount
from burrow.web.shell.panel import Send

_BUTTONS: dict[int, Button] = {0: "left", 1: "middle", 2: "right"}
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_PAGE_ROWS = 5  # Page Up and Page Down move by this many rows.
_LONGEST_PATH = 100  # Only the last so many cells before a click are recorded.
_TAP_SLOP = 10  # Pixels that a finger may move before it counts as scrolling.

_SendMove = Callable[[OnCell], None]


def connect(table: FieldTable, send: Send) -> None:
    def send_move(event: OnCell) -> None:
        """The table's last cells are the counts of regions, which take no flag."""
        if event.cell < table.board.size:
            send(event)
        elif event.action in ("open", "chord"):
            send(OnCount(event.cell - table.board.size))

    _MouseControl(table, send_move, send)
    _TouchControl(table, send_move)
    listen(table.element, "keydown", partial(_handle_key, table=table, send=send_move))


class _MouseControl:
    """Handles the mouse. It uses mouse events, as pointer events do not report a second button."""

    def __init__(self, table: FieldTable, send: _SendMove, send_other: Send) -> None:
        self._table, self._send, self._send_other = table, send, send_other
        self._mouse = Mouse()
        self._path: deque[tuple[float, int]] = deque(maxlen=_LONGEST_PATH)
        listen(table.element, "mousedown", self._on_down)
        listen(table.element, "mouseover", self._on_over)
        listen(table.element, "mouseleave", self._on_leave)
        listen(table.element, "contextmenu", prevent_default)
        listen(table.element, "click", self._on_click)
        listen(document, "mouseup", self._on_up)

    def _on_down(self, event: MouseEvent) -> None:
        cell = self._table.cell_of(event.target)
        if cell is None or event.button not in _BUTTONS:
            return
        if event.button == 1:
            event.preventDefault()  # The middle button would otherwise start auto-scroll.
        if event.buttons.bit_count() <= 1:
            self._mouse = Mouse()  # A release outside the window may have gone unseen.
        self._table.move_cursor(cell)
        # Ctrl-click is the right button of a Mac.
        button = "right" if event.ctrlKey else _BUTTONS[event.button]
        if action := self._mouse.press(button, event.shiftKey, self._table.is_clue(cell)):
            self._send(OnCell(action, cell, path=self._take_path()))
        self._preview(cell)

    def _on_over(self, event: MouseEvent) -> None:
        if (cell := self._table.cell_of(event.target)) is not None:
            self._path.append((perf_counter(), cell))
        self._preview(cell)

    def _take_path(self) -> list[tuple[float, int]]:
        now, size = perf_counter(), self._table.board.size
        path = [(now - seconds, cell) for seconds, cell in self._path if cell < size]
        self._path.clear()
        return path

    def _on_up(self, event: MouseEvent) -> None:
        if event.button in _BUTTONS and (action := self._mouse.release(_BUTTONS[event.button])):
            self._table.press([])
            cell = self._table.cell_of(event.target)
            # Off the field, other programs count a left click, but no chord.
            if action == "idle" or (cell is None and action == "open"):
                self._send_other(IdleClick(self._table.cursor))
            elif cell is not None:
                self._send(OnCell(action, cell, "click", self._take_path()))

    def _on_leave(self, _: MouseEvent) -> None:
        self._table.press([])
        self._table.point_at(None)

    def _on_click(self, event: MouseEvent) -> None:
        """A screen reader may click without ever pressing a button."""
        if event.detail == 0 and (cell := self._table.cell_of(event.target)) is not None:
            self._send(OnCell("open", cell, "click"))

    def _preview(self, cell: int | None) -> None:
        """Show what a number counts, and press the cells that releasing the button would open."""
        table = self._table
        if not self._mouse.pending and table.board.is_classic:
            return
        table.point_at(cell)
        if (
            self._mouse.pending in ("open", "chord")
            and cell is not None
            and cell < table.board.size
        ):
            is_chord = table.is_clue(cell) or self._mouse.pending == "chord"
            table.press(table.board.neighbours[cell] if is_chord else [cell])


class _TouchControl:
    """A tap opens a cell and a long press flags it. Moving, or a second finger, cancels both."""

    def __init__(self, table: FieldTable, send: _SendMove) -> None:
        self._table, self._send = table, send
        self._cell: int | None = None
        self._origin = (0.0, 0.0)
        self._hold = Timer(self._on_hold)
        listen(document, "pointerdown", self._on_down)
        listen(table.element, "pointermove", self._on_move)
        listen(table.element, "pointerup", self._on_up)
        listen(table.element, "pointercancel", lambda _: self._end())

    def _on_down(self, event: PointerEvent) -> None:
        self._end()
        if event.pointerType == "mouse":
            return
        self._table.point_at(cell := self._table.cell_of(event.target))
        if cell is None:
            return
        event.preventDefault()  # The browser would otherwise follow the tap with mouse events.
        if event.isPrimary:
            self._cell, self._origin = cell, (event.clientX, event.clientY)
            self._table.press([cell], "holding")
            self._hold.after(self._table.hold_seconds)

    def _on_move(self, event: PointerEvent) -> None:
        if (
            self._cell is not None
            and math.dist(self._origin, (event.clientX, event.clientY)) > _TAP_SLOP
        ):
            self._end()

    def _on_up(self, _: PointerEvent) -> None:
        if (cell := self._end()) is not None:
            self._send(OnCell("open", cell, "touch"))

    def _on_hold(self) -> None:
        if (cell := self._end()) is not None:
            self._send(OnCell("flag", cell, "touch"))
            feedback.play("hold")

    def _end(self) -> int | None:
        cell, self._cell = self._cell, None
        if cell is not None:
            self._hold.cancel()
            self._table.press([])
        return cell


def _handle_key(event: KeyEvent, table: FieldTable, send: _SendMove) -> None:
    """Handle the keys of the ARIA grid pattern.

    If the field is drawn turned, the arrows still move the cursor the way they point.
    """
    if event.altKey or event.metaKey:
        return
    if event.key in ("Enter", " ", "f", "F") and not event.ctrlKey:
        if not event.repeat:
            is_flag = event.key in "fF"
            send(OnCell("flag", table.cursor) if is_flag else OnCell("open", table.cursor, "click"))
    elif (cell := _cursor_after(event, table)) is not None:
        table.move_cursor(cell)
        table.point_at(cell)
        table.focus()
    else:
        return
    event.preventDefault()


def _cursor_after(event: KeyEvent, table: FieldTable) -> int | None:
    far = table.rows[-1].stop
    dx, dy = {
        **_ARROWS,
        "Home": (-far, -far * event.ctrlKey),
        "End": (far, far * event.ctrlKey),
        "PageUp": (0, -_PAGE_ROWS),
        "PageDown": (0, _PAGE_ROWS),
    }.get(event.key, (0, 0))
    if not (dx or dy):
        return None
    if table.upright:
        dx, dy = dy, dx
    rows, board = table.rows, table.board
    y = next(y for y, row in enumerate(rows) if table.cursor in row)
    row, x = rows[min(max(y + dy, 0), len(rows) - 1)], table.cursor - rows[y].start
    # The rows of a puzzle differ in length, so there the cursor keeps its place on the screen.
    if dy and not dx and board.regions and max(table.cursor, row.start) < board.size:
        return min(row, key=lambda cell: abs(board.tiles[cell].x - board.tiles[table.cursor].x))
    return row[min(max(x + dx, 0), len(row) - 1)]
