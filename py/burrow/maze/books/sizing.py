"""Choose the size of a maze so that it fills its place on the page and a pencil fits in it."""

import math
from dataclasses import replace

from burrow.maze.making.shapes import SHAPES
from burrow.maze.settings import MazeSettings, largest_side, size_for_word
from burrow.packing import pack
from burrow.paper.page_setup import PageSetup

# The narrowest cell for a pencil, from the middle of one wall to the middle of the next.
PENCIL = 3.2

# For each grid, the distance between columns and between rows, in cells.
_PITCH = {"square": (1, 1), "hexagon": (1, 0.866), "triangle": (0.8, 1.386), "circle": (1, 1)}
_SMALLEST_SHAPE = 15  # A shape with fewer cells across cannot be recognised.
_TALL_LETTERS = 2  # Letters are stretched this much, or a word would be a strip on an empty page.
_SMALLEST_SIDE = 4
_WOVEN_WIDENING = 1.45  # A woven corridor is narrower than its cell, so the cell must be wider.
_TRIANGLE_WIDENING = 1.25  # A triangle has less room inside than a square.
_SHAPE_FILL = 0.55  # About this share of a square is inside a typical shape.
_CIRCLE_FILL = 0.78  # A circle covers pi / 4 of its square.
_ARROW_SIZE = 4.5
_PICTURE_SIZES = {"1": 22, "2": 14, "4": 10, "6": 10}  # By the number of mazes on a page.
_LARGEST_BESIDE_NAME = 15  # Larger pictures would leave too little room for the letters.


def end_size(setup: PageSetup, is_name: bool = False) -> float:
    """Return the size of the arrow or the picture beside a gap."""
    size = _PICTURE_SIZES[setup.per_page] if setup.pictures else _ARROW_SIZE
    return min(size, _LARGEST_BESIDE_NAME) if is_name else size


def with_rows(style: MazeSettings, rows: list[str]) -> MazeSettings:
    """Return `style` in the shape of these rows, with each character as large as a square cell."""
    (pitch_x, pitch_y), largest = _PITCH[style.grid], largest_side(style.grid)
    width, height = (
        min(int(len(rows[0]) / pitch_x), largest),
        min(int(len(rows) / pitch_y), largest),
    )
    return replace(style, width=width, height=height, mask=pack("\n".join(rows)))


def sized(
    style: MazeSettings, cells: float, room: tuple[float, float], narrowest: float = PENCIL
) -> MazeSettings | None:
    """Return `style` resized to about `cells` cells, in the proportions of `room`.

    No cell is narrower than `narrowest`. The result is None if the smallest such maze does not fit.
    """
    (pitch_x, pitch_y), (across, down) = _PITCH[style.grid], room
    aspect, filled = _aspect_and_fill(style)
    if aspect:
        across, down = min(across, down * aspect), min(down, across / aspect)
    narrowest *= (
        _WOVEN_WIDENING if style.weave else _TRIANGLE_WIDENING if style.grid == "triangle" else 1
    )
    unit = max(math.sqrt(across * down * filled / (pitch_x * pitch_y * cells)), narrowest)
    # Other grids are up to a cell larger than their size says.
    spare = 0 if style.grid == "square" else 1
    most = int(across / narrowest / pitch_x) - spare, int(down / narrowest / pitch_y) - spare
    most = min(most[0], largest_side(style.grid)), min(most[1], largest_side(style.grid))
    width = min(round(across / unit / pitch_x), most[0])
    height = min(round(down / unit / pitch_y), most[1])
    if style.shape == "word":  # Every stroke of the letters must be equally wide.
        strokes = size_for_word(style.word, 1)[0]
        per_stroke = max(min(round(width / strokes), most[0] // strokes), 2)
        width, height = size_for_word(style.word, per_stroke)
        height = max(min(_TALL_LETTERS * height, most[1], width), height)
    else:
        least = _SMALLEST_SIDE if style.shape == "full" else _SMALLEST_SHAPE
        wide = math.sqrt(aspect or 1)  # At its least size too, a shape keeps its proportions.
        width = max(width, round(least * wide / pitch_x), 1)
        height = max(height, round(least / wide / pitch_y), 1)
    fits = width <= most[0] and height <= most[1]
    return replace(style, width=width, height=height) if fits else None


def _aspect_and_fill(style: MazeSettings) -> tuple[float | None, float]:
    """Return the maze's width over its height, and the share of that rectangle that it fills.

    The first is None if the maze can have any proportions.
    """
    if style.shape in SHAPES:
        return 1, _SHAPE_FILL
    if style.shape != "full":
        rows = style.pixel_rows()
        height = len(rows) * (_TALL_LETTERS if style.shape == "word" else 1)
        return len(rows[0]) / height, "".join(rows).count("#") / len("".join(rows)) or 1
    return (1, _CIRCLE_FILL) if style.grid == "circle" else (None, 1)
