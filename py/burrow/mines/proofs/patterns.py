"""Recognise the patterns that players know by name. Only the classic board has them."""

from collections.abc import Callable

from burrow.mines.bits import cells_in
from burrow.mines.boards.board import Board
from burrow.mines.reasoning.knowledge import Clue

# Where a proof could show several patterns, the earliest in this list is preferred.
PATTERNS = ("1-2-2-1", "1-2-1", "1-2", "1-1", "hole", "corner")


def pattern_name(
    weak: Clue, strong: Clue, board: Board, clue_at: Callable[[int], Clue | None]
) -> str:
    """Name the pattern of two clues that decide some cells, or give "" if it has no name.

    The two clues share some cells. `strong` needs so many mines that it takes all those of `weak`
    from the shared cells. So the rest of `weak` is safe, and the rest of `strong` is mines.

    A clue holds the mines that its number still needs. So a 2-3 whose numbers each touch one known
    mine is named 1-2, which players call a *reduced* pattern. `clue_at(cell)` looks up the further
    numbers of a 1-2-1 or a 1-2-2-1.
    """
    if not board.is_classic:
        return ""
    width = board.width
    (y, x), (weak_y, weak_x) = divmod(strong.source, width), divmod(weak.source, width)
    dx, dy = x - weak_x, y - weak_y
    shared = weak.cells & strong.cells
    # In every named pattern, the numbers stand side by side and share exactly two cells.
    if abs(dx) + abs(dy) != 1 or shared.bit_count() != 2:
        return ""
    if not _is_straight_line(shared, width):
        (y1, x1), (y2, x2) = (divmod(cell, width) for cell in cells_in(shared))
        # In a hole, the shared cells lie on opposite sides of the weak number.
        is_flanked = (x1 + x2, y1 + y2) == (2 * weak_x, 2 * weak_y)
        return "hole" if is_flanked and strong.cells == shared else ""
    if weak.need == 1 and strong.need == 2 and _is_straight_line(strong.cells, width):
        further = ((x + n * dx, y + n * dy) for n in (1, 2))
        third, fourth = (
            clue_at(v * width + u) if 0 <= u < width and v >= 0 else None for u, v in further
        )
        if third and third.need == 1:
            return "1-2-1"
        is_double = third and third.need == 2 and _is_straight_line(third.cells, width)
        if is_double and fourth and fourth.need == 1:
            return "1-2-2-1"
        return "1-2" if _is_straight_line(weak.cells | strong.cells, width) else "corner"
    if weak.need == strong.need == 1 and _is_straight_line(weak.cells, width):
        return "1-1"
    return "corner" if weak.need == 1 else ""


def _is_straight_line(bits: int, width: int) -> bool:
    """Tell whether the cells stand side by side in one row or one column."""
    rows, columns = zip(*(divmod(cell, width) for cell in cells_in(bits)), strict=True)
    spans = max(rows) - min(rows), max(columns) - min(columns)
    return sorted(spans) == [0, len(rows) - 1]
