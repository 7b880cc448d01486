"""The size of a maze that fills its place on the page, with corridors that a pencil fits."""

import math
from dataclasses import replace

from burrow.maze.making.shapes import SHAPES
from burrow.maze.settings import MazeSettings, largest_side, size_for_word

PENCIL = 3.2  # From the middle of one wall to that of the next.

_PITCH = {"square": (1, 1), "hexagon": (1, 0.866), "triangle": (0.8, 1.386), "circle": (1, 1)}
_SMALLEST_SHAPE = 15
_TALL_LETTERS = 2  # Or a word would be a strip across an empty page.


def sized(
    style: MazeSettings, cells: float, room: tuple[float, float], narrowest: float = PENCIL
) -> MazeSettings | None:
    """With as near to so many cells as fit. None if even its smallest is too fine."""
    (pitch_x, pitch_y), (across, down) = _PITCH[style.grid], room
    aspect, filled = _outline(style)
    if aspect:
        across, down = min(across, down * aspect), min(down, across / aspect)
    narrowest *= 1.45 if style.weave else 1.25 if style.grid == "triangle" else 1
    unit = max(math.sqrt(across * down * filled / (pitch_x * pitch_y * cells)), narrowest)
    ragged = 0 if style.grid == "square" else 1  # Other grids jut out, or round up.
    most = int(across / narrowest / pitch_x) - ragged, int(down / narrowest / pitch_y) - ragged
    most = min(most[0], largest_side(style.grid)), min(most[1], largest_side(style.grid))
    width = min(round(across / unit / pitch_x), most[0])
    height = min(round(down / unit / pitch_y), most[1])
    if style.shape == "word":  # All its strokes are equally wide.
        strokes = size_for_word(style.word, 1)[0]
        per_stroke = max(min(round(width / strokes), most[0] // strokes), 2)
        width, height = size_for_word(style.word, per_stroke)
        height = max(min(_TALL_LETTERS * height, most[1], width), height)
    else:
        least = 4 if style.shape == "full" else _SMALLEST_SHAPE
        width, height = max(width, round(least / pitch_x)), max(height, round(least / pitch_y))
    fits = width <= most[0] and height <= most[1]
    return replace(style, width=width, height=height) if fits else None


def _outline(style: MazeSettings) -> tuple[float | None, float]:
    """Its width for a height of one, unless any will do, and how much of that it fills."""
    if style.shape in SHAPES:
        return 1, 0.55
    if style.shape != "full":
        rows = style.pixel_rows()
        height = len(rows) * (_TALL_LETTERS if style.shape == "word" else 1)
        return len(rows[0]) / height, "".join(rows).count("#") / len("".join(rows)) or 1
    return (1, 0.78) if style.grid == "circle" else (None, 1)
