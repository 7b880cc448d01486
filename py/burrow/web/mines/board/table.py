"""Draws the board as an HTML table. It writes only the cells that differ from the last screen."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, cast

from burrow.messages import text
from burrow.web.browser.dom import document, on_resize, scroll_to
from burrow.web.browser.elements import Cell, Element, Row
from burrow.web.browser.window import fit_field
from burrow.web.markup import icon
from burrow.web.mines.board.marks import Marks, place_of
from burrow.web.mines.screen_parts import Board

_MANY = 500  # Above this many changes, writing the whole table is quicker.
_RIPPLES = 6  # An area that opens at once fades in as this many rings.

_MARK_ATTRIBUTES = ("data-mark", "data-note", "aria-description", "data-shade")


class _Face(NamedTuple):
    """The attributes and the content of a cell's element."""

    state: str
    style: str
    label: str
    content: str


@cache
def _face(look: str) -> _Face:
    if look.isdigit():
        label = text("cell.empty") if look == "0" else look
        return _Face("open", f"n{look}", label, look.strip("0"))
    state, symbol = {
        "covered": ("covered", ""),
        "question": ("covered", "question"),
        "flag": ("flag", "flag"),
        "wrong": ("flag", "wrong"),
        "mine": ("mine", "mine"),
        "exploded": ("mine", "mine"),
    }[look]
    return _Face(state, look, text(f"cell.{look}"), icon(symbol) if symbol else "")


class FieldTable:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.width = self.height = 1
        self.cursor = 0  # The one cell that Tab stops at.
        # True if the field is drawn turned, so that a wide one fits a tall screen.
        self.upright = False
        self._cells = element.getElementsByTagName("td")
        # The board as it was last drawn.
        self._board = Board(0, 0, "", [], (), large_cells=False, hold_ms=0)
        self._pressed: list[int] = []
        self._marks: Marks = {}
        self._other_risk = ""
        on_resize(element.parentElement, self._fit)

    @property
    def hold_seconds(self) -> float:
        return self._board.hold_ms / 1000

    def draw(self, board: Board) -> None:
        last, self._board = self._board, board
        is_resized = (board.width, board.height) != (last.width, last.height)
        if is_resized:
            self.width, self.height, self.cursor = board.width, board.height, 0
            self._write()
        elif board.looks != last.looks:
            self._update(last.looks)
        if is_resized or board.large_cells != last.large_cells:
            self._fit()
        if board.result != last.result:
            self.element.setAttribute("data-result", board.result)
        if board.hold_ms != last.hold_ms:
            self.element.style.setProperty("--hold", f"{board.hold_ms}ms")

    def annotate(self, marks: Marks, other_risk: str) -> None:
        """Draw the marks. All covered cells without a mark show `other_risk`, by way of CSS."""
        for cell in self._marks.keys() - marks.keys():
            for attribute in _MARK_ATTRIBUTES:
                self._cells.item(cell).removeAttribute(attribute)
        for cell, mark in marks.items():
            if mark != self._marks.get(cell):
                td = self._cells.item(cell)
                for attribute, value in zip(_MARK_ATTRIBUTES, mark, strict=True):
                    td.setAttribute(attribute, value)
        if other_risk != self._other_risk:
            self.element.style.setProperty("--rest", f'"{other_risk}"' if other_risk else "none")
        self._marks, self._other_risk = marks, other_risk

    def scroll_to(self, cell: int) -> None:
        scroll_to(self._cells.item(cell))

    def press(self, cells: Iterable[int], style: str = "pressed") -> None:
        """Show these cells as pressed, and release any that were pressed before."""
        for cell in self._pressed:
            self._cells.item(cell).removeAttribute("data-held")
        self._pressed = [cell for cell in cells if not self.is_open(cell)]
        for cell in self._pressed:
            self._cells.item(cell).setAttribute("data-held", style)

    def is_open(self, cell: int) -> bool:
        return self._board.looks[cell].isdigit()

    def cell_of(self, target: Element) -> int | None:
        td = cast(
            Cell | None, target.closest("#minefield td") if self.element.isConnected else None
        )
        return cast(Row, td.parentElement).rowIndex * self.width + td.cellIndex if td else None

    def move_cursor(self, cell: int) -> None:
        self.cursor_cell.removeAttribute("tabindex")
        self.cursor_cell.setAttribute("aria-label", _face(self._board.looks[self.cursor]).label)
        self.cursor = cell
        self.cursor_cell.setAttribute("tabindex", "0")
        self._label_cursor()

    @property
    def cursor_cell(self) -> Element:
        return self._cells.item(self.cursor)

    def focus(self) -> None:
        self.cursor_cell.focus()

    def _label_cursor(self) -> None:
        """Add the cursor's row and column to its label, since not every screen reader says them."""
        state = _face(self._board.looks[self.cursor]).label
        label = text("spoken.cell", state=state, place=place_of(self.cursor, self.width))
        self.cursor_cell.setAttribute("aria-label", label)

    def _fit(self) -> None:
        self.upright = fit_field(self.element, self.width, self.height, self._board.large_cells)

    def _update(self, drawn: list[str]) -> None:
        looks, newest = self._board.looks, self._board.newest
        if len(newest) > _MANY and looks[newest[-1]] != drawn[newest[-1]]:
            self._write("fresh")
            return
        stale = [cell for cell, look in enumerate(looks) if look != drawn[cell]]
        if len(stale) > _MANY:
            self._write()
            return
        order = {cell: index for index, cell in enumerate(newest)}
        for cell in stale:
            state, style, label, content = _face(looks[cell])
            ring = order[cell] * _RIPPLES // max(len(order), 30) if cell in order else _RIPPLES
            td = self._cells.item(cell)
            td.setAttribute("data-state", state)
            td.setAttribute("aria-label", label)
            td.className = f"{style} fresh ring{ring}" if order and style != "covered" else style
            td.innerHTML = content
        self._label_cursor()

    def _write(self, style: str = "") -> None:
        had_focus = self.element.contains(document.activeElement)
        self._pressed, self._marks = [], {}
        cells = list(map(_cell_markup, self._board.looks))
        rows = "".join(
            f'<tr role="row">{"".join(cells[at : at + self.width])}</tr>'
            for at in range(0, len(cells), self.width)
        )
        self.element.innerHTML = f'<tbody role="rowgroup" class="{style}">{rows}</tbody>'
        self.move_cursor(self.cursor)
        if had_focus:
            self.focus()


@cache
def _cell_markup(look: str) -> str:
    state, style, label, content = _face(look)
    attributes = f'role="gridcell" data-state="{state}" class="{style}" aria-label="{label}"'
    return f"<td {attributes}>{content}</td>"
