"""The field as a table. It is told only what the player may see."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from burrow.messages import text
from burrow.mines.game import OPEN, Game
from burrow.web.dom import Element, document, on_resize, to_js, window
from burrow.web.markup import icon
from burrow.web.mines.marks import Marks

_MANY = 500  # Above this many changes, writing the whole table is quicker.
_RIPPLES = 6  # A flood fades in as this many rings.

_MARK_ATTRIBUTES = ("data-mark", "data-note", "aria-description")

_DIGITS = "012345678"
# For each result, how a safe cell and a mine look when covered, questioned, flagged and open.
_UNTOLD = ("covered", "question", "flag")
_LOOKS = {
    "playing": (_UNTOLD, _UNTOLD),
    "won": (_UNTOLD, ("flag", "flag", "flag")),
    "lost": (("covered", "question", "wrong"), ("mine", "mine", "flag", "exploded")),
}


class _Face(NamedTuple):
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


def _looks(game: Game, cells: Iterable[int]) -> list[str]:
    state, field = game.state, game.field
    numbers, mines = (field.numbers, field.mines) if field else (state, frozenset())
    safe, mined = _LOOKS[game.result]
    return [
        mined[state[cell]]
        if cell in mines
        else _DIGITS[numbers[cell]]
        if state[cell] == OPEN
        else safe[state[cell]]
        for cell in cells
    ]


class FieldTable:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.width = self.height = 1
        self.cursor = 0  # The one cell that Tab stops at.
        self.upright = False  # Rows run downward, so that a wide field fits a tall screen.
        self.large_cells = False
        self._cells = element.getElementsByTagName("td")
        self._drawn: list[str] = []
        self._pressed: list[int] = []
        self._marks: Marks = {}
        on_resize(element.parentElement, self.fit)

    def show(self, game: Game) -> None:
        if (self.width, self.height) != (game.settings.width, game.settings.height):
            self.width, self.height = game.settings.width, game.settings.height
            self.cursor = 0
        self._write(game)
        self.fit()

    def update(self, game: Game, changed: Sequence[int] | None = None) -> None:
        """Draw the cells that a move changed, given nearest first; or any that differ, at once."""
        self.element.dataset.result = game.result
        if changed and len(changed) > _MANY:
            self._write(game, "fresh")
            return
        order = {cell: index for index, cell in enumerate(changed or ())}
        is_local = changed is not None and game.result == "playing"
        cells = order if is_local else range(len(game.state))
        stale = [
            (c, look)
            for c, look in zip(cells, _looks(game, cells), strict=True)
            if look != self._drawn[c]
        ]
        if len(stale) > _MANY:
            self._write(game)
            return
        for cell, look in stale:
            state, style, label, content = _face(look)
            ring = order[cell] * _RIPPLES // max(len(order), 30) if cell in order else _RIPPLES
            td = self._cells.item(cell)
            td.setAttribute("data-state", state)
            td.setAttribute("aria-label", label)
            td.className = f"{style} fresh ring{ring}" if order and look != "covered" else style
            td.innerHTML = content
            self._drawn[cell] = look
        self._label_cursor()

    def annotate(self, marks: Marks, rest: str = "") -> None:
        """Lay marks on cells. `rest` is a note for all other covered cells, which may be many."""
        for cell in self._marks.keys() - marks.keys():
            for attribute in _MARK_ATTRIBUTES:
                self._cells.item(cell).removeAttribute(attribute)
        for cell, mark in marks.items():
            if mark != self._marks.get(cell):
                td = self._cells.item(cell)
                for attribute, value in zip(_MARK_ATTRIBUTES, mark, strict=True):
                    td.setAttribute(attribute, value)
        self._marks = marks
        self.element.style.setProperty("--rest", f'"{rest}"' if rest else "none")

    def scroll_to(self, cell: int) -> None:
        self._cells.item(cell).scrollIntoView(to_js({"block": "nearest", "inline": "nearest"}))

    def press(self, cells: Iterable[int], style: str = "pressed") -> None:
        """Show which covered cells letting go would act on."""
        for cell in self._pressed:
            self._cells.item(cell).removeAttribute("data-held")
        self._pressed = [cell for cell in cells if not self._drawn[cell].isdigit()]
        for cell in self._pressed:
            self._cells.item(cell).setAttribute("data-held", style)

    def cell_of(self, target: Element) -> int | None:
        td = target.closest("#minefield td")
        return td.parentElement.rowIndex * self.width + td.cellIndex if td else None

    def move_cursor(self, cell: int) -> None:
        self.cursor_cell.removeAttribute("tabindex")
        self.cursor_cell.setAttribute("aria-label", _face(self._drawn[self.cursor]).label)
        self.cursor = cell
        self.cursor_cell.tabIndex = 0
        self._label_cursor()

    @property
    def cursor_cell(self) -> Element:
        return self._cells.item(self.cursor)

    def focus(self) -> None:
        self.cursor_cell.focus()

    def place_of(self, cell: int) -> str:
        return text("spoken.place", row=cell // self.width + 1, column=cell % self.width + 1)

    def _label_cursor(self) -> None:
        """Not every screen reader tells a focused cell's place in a grid, so its label does."""
        state = _face(self._drawn[self.cursor]).label
        label = text("spoken.cell", state=state, place=self.place_of(self.cursor))
        self.cursor_cell.setAttribute("aria-label", label)

    def fit(self) -> None:
        self.upright = window.fitField(self.element, self.width, self.height, self.large_cells)

    def _write(self, game: Game, style: str = "") -> None:
        had_focus = self.element.contains(document.activeElement)
        self._drawn = _looks(game, range(len(game.state)))
        self._pressed, self._marks = [], {}
        cells = list(map(_cell_markup, self._drawn))
        rows = "".join(
            f'<tr role="row">{"".join(cells[at : at + self.width])}</tr>'
            for at in range(0, len(cells), self.width)
        )
        self.element.innerHTML = f'<tbody role="rowgroup" class="{style}">{rows}</tbody>'
        self.element.dataset.result = game.result
        self.move_cursor(self.cursor)
        if had_focus:
            self.focus()


@cache
def _cell_markup(look: str) -> str:
    state, style, label, content = _face(look)
    attributes = f'role="gridcell" data-state="{state}" class="{style}" aria-label="{label}"'
    return f"<td {attributes}>{content}</td>"
