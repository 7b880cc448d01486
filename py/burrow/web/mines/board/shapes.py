"""Places the cells of the table, for a board that is not made of squares in rows.

Each table cell is the square around its number, so it takes marks as a classic cell does. Inside it
lies an element that is clipped to the cell's outline, and takes the pointer. Lengths are in typical
cells, so that the style sheet can scale the whole board with one value.
"""

from functools import cache
from math import ceil
from typing import NamedTuple

from burrow.mines.boards.board import Board, Point, Region, Tile, bounds_of, room_in
from burrow.mines.boards.grids import Grid

_GAP = 0.07  # The space between two cells.
_SMALLEST_ROOM, _LARGEST_ROOM = 0.5, 1.35  # These limit the size of a number.
_LINE_COUNT = 0.8  # The size of a line's count.
# A chip is the count of a colour or of the whole board. Chips stand in rows below the board, and
# grow with a board that is wider than a phone shows well.
_CHIP, _CHIP_STEP = 0.7, (1.55, 0.85)
_WIDEST_WITH_SMALL_CHIPS = 9
_CHIPS_IN_ANY_ROW = 4  # They shrink until so many fit side by side.


class Place(NamedTuple):
    attributes: str
    outline: str  # The markup that comes before the cell's content.


class Layout(NamedTuple):
    across: float
    down: float
    places: list[Place]  # For each cell, and then for each region. Plain squares have none.


def layout_of(board: Board) -> Layout:
    if isinstance(board, Grid) and board.kind == "square":
        return Layout(board.width, board.height, [])
    unit, half = board.cell_width, _LINE_COUNT * board.cell_width / 2
    lines = [region for region in board.regions if region.kind == "line"]
    labels = [Tile(*line.label, ((-half, -half), (half, half))) for line in lines]
    left, top, right, bottom = bounds_of([*board.tiles, *labels])
    across, down = (right - left) / unit, (bottom - top) / unit
    colours = {
        cell: region.colour
        for region in board.regions[::-1]
        if region.colour
        for cell in region.cells
    }
    places = []
    for cell, (x, y, corners) in enumerate(board.tiles):
        room, outline = _outline(corners, unit)
        at = (x - left) / unit, (y - top) / unit
        places.append(Place(_attributes(at, room, colours.get(cell, "")), outline))
    chips, down = _chip_places(len(board.regions) - len(lines), across, down)
    for region in board.regions:
        if region.kind == "line":
            at = (region.label[0] - left) / unit, (region.label[1] - top) / unit
            places.append(Place(_attributes(at, _LINE_COUNT), _pointer(board, region)))
        else:
            places.append(Place(_attributes(*chips.pop(0), region.colour or region.kind), ""))
    return Layout(round(across, 3), round(down, 3), places)


def _attributes(at: Point, room: float, colour: str = "") -> str:
    style = f' style="--x:{at[0]:.3f};--y:{at[1]:.3f};--room:{room:.2f}"'
    return f'{style} data-colour="{colour}"' if colour else style


@cache
def _outline(corners: tuple[Point, ...], unit: float) -> tuple[float, str]:
    """Return the size of a cell's square, and the element with its outline."""
    room = max(room_in(corners) / unit, _SMALLEST_ROOM)
    shrink = (1 - _GAP / room) / unit
    return min(room, _LARGEST_ROOM), _clipped([complex(x, y) * shrink for x, y in corners])


def _pointer(board: Board, line: Region) -> str:
    """Return a small triangle that points along a line, from beside its count."""
    heading = complex(*board.heading_of(line))
    return _clipped([corner * heading for corner in (0.5, 0.3 + 0.08j, 0.3 - 0.08j)])


def _clipped(corners: list[complex]) -> str:
    wide = 2 * max(*(abs(c.real) for c in corners), _GAP)
    tall = 2 * max(*(abs(c.imag) for c in corners), _GAP)
    points = ",".join(f"{0.5 + c.real / wide:.1%} {0.5 + c.imag / tall:.1%}" for c in corners)
    return f'<i style="--w:{wide:.3f};--h:{tall:.3f};clip-path:polygon({points})"></i>'


def _chip_places(count: int, across: float, down: float) -> tuple[list[tuple[Point, float]], float]:
    """Return the middle and the size of each chip, and the height of the board with them."""
    scale = max(across, down) / min(max(across, down), _WIDEST_WITH_SMALL_CHIPS)
    scale = min(scale, across / min(count or 1, _CHIPS_IN_ANY_ROW) / _CHIP_STEP[0])
    step_x, step_y = (length * scale for length in _CHIP_STEP)
    a_row, places = max(int(round(across / step_x, 3)), 1), []
    for index in range(count):
        row, column = divmod(index, a_row)
        in_row = min(a_row, count - row * a_row)
        x = across / 2 + (column - (in_row - 1) / 2) * step_x
        places.append(((x, down + (row + 0.58) * step_y), _CHIP * scale))
    return places, down + ceil(count / a_row) * step_y
