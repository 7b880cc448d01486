"""The names that players give to two numbers, in any orientation."""

from collections.abc import Callable

from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.knowledge import Clue

PATTERNS = ("1-2-2-1", "1-2-1", "1-2", "1-1", "hole", "corner")  # The most telling first.


def name_of(
    weak: Clue, strong: Clue, width: int, clue_at: Callable[[int, int], Clue | None]
) -> str:
    """Clues hold what the numbers still lack, so a reduced form gets the name of the plain one."""
    (y, x), (weak_y, weak_x) = divmod(strong.source, width), divmod(weak.source, width)
    dx, dy = x - weak_x, y - weak_y
    shared = weak.cells & strong.cells
    if abs(dx) + abs(dy) != 1 or shared.bit_count() != 2:
        return ""
    if not _is_wall(shared, width):
        (y1, x1), (y2, x2) = (divmod(cell, width) for cell in cells_in(shared))
        is_flanked = (x1 + x2, y1 + y2) == (2 * weak_x, 2 * weak_y)
        return "hole" if is_flanked and strong.cells == shared else ""
    if weak.need == 1 and strong.need == 2 and _is_wall(strong.cells, width):
        third, fourth = clue_at(x + dx, y + dy), clue_at(x + 2 * dx, y + 2 * dy)
        if third and third.need == 1:
            return "1-2-1"
        is_double = third and third.need == 2 and _is_wall(third.cells, width)
        if is_double and fourth and fourth.need == 1:
            return "1-2-2-1"
        return "1-2" if _is_wall(weak.cells | strong.cells, width) else "corner"
    if weak.need == strong.need == 1 and _is_wall(weak.cells, width):
        return "1-1"
    return "corner" if weak.need == 1 else ""


def _is_wall(bits: int, width: int) -> bool:
    """Whether the cells stand side by side in one row or one column."""
    rows, columns = zip(*(divmod(cell, width) for cell in cells_in(bits)), strict=True)
    spans = max(rows) - min(rows), max(columns) - min(columns)
    return sorted(spans) == [0, len(rows) - 1]
