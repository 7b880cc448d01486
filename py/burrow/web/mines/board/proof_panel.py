"""Moves a proof's sentence and its arrows up to the cells of the proof, on a large screen."""

from burrow.mines.bits import cells_in
from burrow.web.browser import window
from burrow.web.browser.dom import document, on_resize
from burrow.web.mines.board.table import FieldTable

# On a smaller screen, the foot of the page is never far, and it is where the thumb is.
_SMALLEST_WINDOW = 600, 560
_WIDTH = 520  # The panel's width in pixels, as in the style sheet.
_MARGIN = 18  # Its distance from the cells.
_FAR = 450  # It lies on the board only if the board's foot is this many pixels from the cells.
_SHORTEST_LIFT = 100  # For less than this, it stays in its usual place.
_MOST_CELLS = 200  # A proof about more cells than this is about the whole board.


class ProofPanel:
    """The panel lies below all the cells that the proof uses, and stays there for every step."""

    def __init__(self, table: FieldTable) -> None:
        self._table, self._cells = table, 0
        self._page = document.documentElement
        on_resize(table.element.parentElement, self._place)

    def draw(self, cells: int) -> None:
        """`cells` is the bit set of all that the proof uses, or 0 if no proof is on show."""
        if cells != self._cells:
            self._cells = cells
            if not cells and self._page.matches("[data-proof-lifted]"):
                window.raise_shield()  # The board is now under the pointer.
            self._place()

    def _place(self) -> None:
        (width, height), (narrowest, lowest) = window.size(), _SMALLEST_WINDOW
        is_lifted = False
        if 0 < self._cells.bit_count() <= _MOST_CELLS and width >= narrowest and height >= lowest:
            boxes = [self._table.box_of(cell) for cell in cells_in(self._cells)]
            board = self._table.element.parentElement.getBoundingClientRect()
            table = self._table.element.getBoundingClientRect()
            foot, lowest_cell = table.top + table.height, max(box.top + box.height for box in boxes)
            top = lowest_cell if foot - lowest_cell > _FAR else foot
            up = board.top + board.height - top - _MARGIN
            middle = (
                min(box.left for box in boxes) + max(box.left + box.width for box in boxes)
            ) / 2
            spare = (width - _WIDTH) / 2 - _MARGIN
            right = min(max(middle - width / 2, -spare), spare)
            is_lifted = _SHORTEST_LIFT < up < board.height
            self._page.style.setProperty("--proof-shift", f"{right:.0f}px {-up:.0f}px")
        self._page.toggleAttribute("data-proof-lifted", is_lifted)
