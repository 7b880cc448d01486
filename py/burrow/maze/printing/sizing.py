"""Choose the size of a maze so that it fills its place on the page and a pencil fits in it."""

import math
from dataclasses import replace

from burrow.maze.making.shapes import SHAPES
from burrow.maze.settings import MazeSettings, largest_side, size_for_word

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
        width, height = max(width, round(least / pitch_x)), max(height, round(least / pitch_y))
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
