"""Draws the board as an HTML table. It writes only the cells that differ from the last screen.

The table has an element for each source: the cells, row by row, and then a row with the counts of
the regions.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, cast

from burrow.messages import listed, text
from burrow.mines.boards.board import Board
from burrow.mines.boards.grids import Grid, grid_of
from burrow.web.browser.dom import document, on_resize, scroll_to
from burrow.web.browser.elements import Cell, Element, Rect, Row
from burrow.web.browser.window import fit_field
from burrow.web.mines.board.faces import Face, colour_name, count_face, face_of
from burrow.web.mines.board.marks import Marks, place_of
from burrow.web.mines.board.shapes import Layout, Place, layout_of
from burrow.web.mines.screen_parts import BoardScreen, is_open

_MANY = 500  # Above this many changes, writing the whole table is quicker.
_RIPPLES = 6  # An area that opens at once fades in as this many rings.

_MARK_ATTRIBUTES = ("data-mark", "data-note", "aria-description", "data-shade")
_IN_A_ROW = Place("", "")  # A plain square needs no place of its own.


class FieldTable:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.cursor = 0  # The one cell that Tab stops at.
        # True if the field is drawn turned, so that a wide one fits a tall screen.
        self.upright = False
        self.rows: Sequence[range] = ()  # The sources in each row of the table.
        self._cells = element.getElementsByTagName("td")
        # The screen as it was last drawn.
        self._screen = BoardScreen(grid_of(1, 1), "", [], hold_ms=0)
        self._layout = Layout(1, 1, [])
        self._pressed: list[int] = []
        self._counted: Sequence[int] = ()  # The cells of the clue that the player points at.
        self._finished: set[int] = set()
        self._marks: Marks = {}
        self._other_risk = ""
        on_resize(element.parentElement, self._fit)

    @property
    def board(self) -> Board:
        return self._screen.board

    @property
    def hold_seconds(self) -> float:
        return self._screen.hold_ms / 1000

    def draw(self, new: BoardScreen) -> None:
        last, self._screen = self._screen, new
        is_other_board = new.board is not last.board and new.board != last.board
        if is_other_board:
            self._take_up_board()
        if is_other_board or new.dims_finished != last.dims_finished:
            self._write()
        elif (new.looks, new.counts) != (last.looks, last.counts):
            self._update(last)
        if is_other_board or new.cell_size != last.cell_size:
            self._fit()
        if new.result != last.result:
            self.element.setAttribute("data-result", new.result)
            self.point_at(None)
        if new.hold_ms != last.hold_ms:
            self.element.style.setProperty("--hold", f"{new.hold_ms}ms")

    def annotate(self, marks: Marks, other_risk: str) -> None:
        """Draw the marks. All covered cells without a mark show `other_risk`, by way of CSS."""
        for cell in self._marks.keys() - marks.keys():
            for attribute in _MARK_ATTRIBUTES:
                self._cells.item(cell).removeAttribute(attribute)
        if marks.items() - self._marks.items():
            self.point_at(None)
        for cell, mark in marks.items():
            if mark != self._marks.get(cell):
                td = self._cells.item(cell)
                for attribute, value in zip(_MARK_ATTRIBUTES, mark, strict=True):
                    td.setAttribute(attribute, value)
        if other_risk != self._other_risk:
            self.element.style.setProperty("--rest", f'"{other_risk}"' if other_risk else "none")
        self._marks, self._other_risk = marks, other_risk

    def scroll_to(self, cell: int, edge: Literal["nearest", "center"] = "nearest") -> None:
        scroll_to(self._cells.item(cell), edge)

    def box_of(self, cell: int) -> Rect:
        return self._cells.item(cell).getBoundingClientRect()

    def press(self, cells: Iterable[int], style: str = "pressed") -> None:
        """Show these cells as pressed, and release any that were pressed before."""
        for cell in self._pressed:
            self._cells.item(cell).removeAttribute("data-held")
        self._pressed = [cell for cell in cells if not self.is_clue(cell)]
        for cell in self._pressed:
            self._cells.item(cell).setAttribute("data-held", style)

    def point_at(self, source: int | None) -> None:
        """Light the cells that a clue counts. On the classic board, everyone knows them."""
        counted: Sequence[int] = ()
        if source is not None and not self.board.is_classic:
            is_count = source >= self.board.size
            if is_count or self._screen.looks[source].isdigit():
                counted = self.board.counted[source]
        if counted != self._counted:
            for cell in {*counted} ^ {*self._counted}:
                self._cells.item(cell).toggleAttribute("data-counted", cell in counted)
            self._counted = counted

    def is_clue(self, source: int) -> bool:
        """Return whether this is an open cell or a count."""
        return source >= self.board.size or is_open(self._screen.looks[source])

    def cell_of(self, target: Element) -> int | None:
        td = cast(
            Cell | None, target.closest("#minefield td") if self.element.isConnected else None
        )
        return self.rows[cast(Row, td.parentElement).rowIndex][td.cellIndex] if td else None

    def move_cursor(self, cell: int) -> None:
        self.cursor_cell.removeAttribute("tabindex")
        self.cursor_cell.setAttribute("aria-label", self._face(self.cursor).label)
        self.cursor = cell
        self.cursor_cell.setAttribute("tabindex", "0")
        self._label_cursor()

    @property
    def cursor_cell(self) -> Element:
        return self._cells.item(self.cursor)

    def focus(self) -> None:
        self.cursor_cell.focus()

    def _face(self, source: int) -> Face:
        board, screen = self.board, self._screen
        if (region := source - board.size) >= 0:
            return count_face(board, board.regions[region], screen.counts[region])
        return face_of(screen.looks[source])

    def _label_cursor(self) -> None:
        """Add the cursor's row and column to its label, since not every screen reader says them."""
        board, cell = self.board, self.cursor
        if cell < board.size:
            colours = [colour_name(r.colour) for r in board.regions if r.colour and cell in r.cells]
            state = listed([self._face(cell).label, *colours])
            label = text("spoken.cell", state=state, place=place_of(board, cell))
            self.cursor_cell.setAttribute("aria-label", label)

    def _take_up_board(self) -> None:
        board, element = self.board, self.element
        self.cursor, self._layout = 0, layout_of(board)
        counts = range(board.size, board.size + len(board.regions))
        self.rows = [*board.rows, counts] if counts else board.rows
        element.toggleAttribute("data-shaped", bool(self._layout.places))
        element.toggleAttribute("data-wraps", isinstance(board, Grid) and board.wraps)
        element.style.setProperty("--across", str(self._layout.across))
        element.style.setProperty("--down", str(self._layout.down))

    def _fit(self) -> None:
        across, down, _ = self._layout
        may_turn = not self.board.regions  # Their counts would end up on the wrong side.
        self.upright = fit_field(self.element, across, down, self._screen.cell_size, may_turn)

    def _update(self, last: BoardScreen) -> None:
        board, looks, newest, drawn = (
            self.board,
            self._screen.looks,
            self._screen.newest,
            last.looks,
        )
        if len(newest) > _MANY and looks[newest[-1]] != drawn[newest[-1]]:
            self._write("fresh")
            return
        stale = [cell for cell, look in enumerate(looks) if look != drawn[cell]]
        if len(stale) > _MANY:
            self._write()
            return
        counts = range(board.size, board.size + len(board.regions))
        changed_counts = [
            n for n, a, b in zip(counts, self._screen.counts, last.counts, strict=True) if a != b
        ]
        order, places = {cell: index for index, cell in enumerate(newest)}, self._layout.places
        for cell in stale + changed_counts:
            state, style, label, content = self._face(cell)
            ring = order[cell] * _RIPPLES // max(len(order), 30) if cell in order else _RIPPLES
            is_fresh = order and state not in ("covered", "count")
            td = self._cells.item(cell)
            td.setAttribute("data-state", state)
            td.setAttribute("aria-label", label)
            td.className = f"{style} fresh ring{ring}" if is_fresh else style
            td.innerHTML = places[cell].outline + content if places else content
        self._dim({*stale, *counts}.union(*[board.counted_by[cell] for cell in stale]))
        if self.cursor in stale:
            self._label_cursor()

    def _dim(self, sources: Iterable[int]) -> None:
        """Dim those of these clues that are finished, and restore those that no longer are."""
        finished = self._screen.finished_among(sources)
        for source in finished ^ self._finished.intersection(sources):
            self._cells.item(source).toggleAttribute("data-finished", source in finished)
            self._finished ^= {source}

    def _write(self, style: str = "") -> None:
        had_focus = self.element.contains(document.activeElement)
        self._pressed, self._counted, self._marks = [], (), {}
        sources, places = range(self.rows[-1].stop), self._layout.places
        self._finished = self._screen.finished_among(sources)
        if places:
            cells = [_markup(self._face(source), places[source]) for source in sources]
        else:
            cells = list(map(_square_markup, self._screen.looks))
        for source in self._finished:
            cells[source] = cells[source].replace("<td", "<td data-finished", 1)
        rows = "".join(
            f'<tr role="row">{"".join(cells[row.start : row.stop])}</tr>' for row in self.rows
        )
        self.element.innerHTML = f'<tbody role="rowgroup" class="{style}">{rows}</tbody>'
        self.move_cursor(self.cursor)
        if had_focus:
            self.focus()


def _markup(face: Face, place: Place) -> str:
    state, style, label, content = face
    attributes = f'role="gridcell" data-state="{state}" class="{style}" aria-label="{label}"'
    return f"<td {attributes}{place.attributes}>{place.outline}{content}</td>"


@cache
def _square_markup(look: str) -> str:
    return _markup(face_of(look), _IN_A_ROW)
