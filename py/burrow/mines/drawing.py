"""Draw a board as text or as SVG, for `print` and for notebooks.

The board is given as one symbol for each cell: `.` if it is covered, `F` for a flag, `?` for a
question mark, `*` for a mine, or what `digit` gives for an open cell.
"""

from collections.abc import Sequence

from burrow.messages import InputError
from burrow.mines.boards.board import Board, bounds_of, room_in
from burrow.picture import SvgPicture

Odds = Sequence[float | None]

_CELL_PIXELS = 26  # The shapes below are drawn for this size.
_NUMBER_COLOURS = dict(
    zip(
        "12345678",
        ("#1857c4", "#1a7a32", "#c62828", "#4a2a8c", "#8a3a12", "#0a7480", "#222", "#666"),
        strict=True,
    )
)
_SHAPES = {
    "F": '<path d="M10 20V6l9 4-9 4" fill="#c62828" stroke="#222" stroke-width="1.5"/>',
    "*": '<path d="M13 4v18M4 13h18M7 7l12 12M7 19 19 7" stroke="#222" stroke-width="2"/>'
    '<circle cx="13" cy="13" r="6"/>',
}


def digit(number: int | None) -> str:
    """Write a number as one character, with letters from `a` for 10. A secret number is `_`."""
    return "_" if number is None else str(number) if number < 10 else chr(ord("a") + number - 10)


def as_text(board: Board, symbols: str) -> str:
    return "\n".join(symbols[row.start : row.stop] for row in board.rows)


def as_picture(board: Board, symbols: str, odds: Odds | None) -> SvgPicture:
    if odds is not None and len(odds) != len(symbols):
        raise InputError("error.odds_length", count=len(odds), expected=len(symbols))
    scale = _CELL_PIXELS / min(map(room_in, {tile.corners for tile in board.tiles}))
    left, top, right, bottom = bounds_of(board.tiles)
    cells = []
    for cell, (x, y, corners) in enumerate(board.tiles):
        fill, face = _cell_svg(symbols[cell], None if odds is None else odds[cell])
        half = _CELL_PIXELS / 2
        points = " ".join(f"{half + u * scale:.4g},{half + v * scale:.4g}" for u, v in corners)
        place = f"{(x - left) * scale - half:.5g} {(y - top) * scale - half:.5g}"
        outline = f'<polygon points="{points}" fill="{fill}" stroke="#fff"/>'
        cells.append(f'<g transform="translate({place})">{outline}{face}</g>')
    across, down = round((right - left) * scale), round((bottom - top) * scale)
    size = f'width="{across}" height="{down}" viewBox="0 0 {across} {down}"'
    font = 'font-family="sans-serif" font-weight="bold" text-anchor="middle"'
    content = "".join(cells)
    return SvgPicture(f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{content}</svg>')


def _cell_svg(symbol: str, chance: float | None) -> tuple[str, str]:
    """Give a cell's colour, and what is drawn on it."""
    fill, face = "#cdbb9d" if symbol in ".F?*" else "#f7f3ec", _SHAPES.get(symbol, "")
    if symbol not in ".F*0":
        colour = _NUMBER_COLOURS.get(symbol, "#222")
        shown = "?" if symbol == "_" else ord(symbol) - ord("a") + 10 if symbol >= "a" else symbol
        face = f'<text x="13" y="19" font-size="17" fill="{colour}">{shown}</text>'
    elif symbol == "." and chance is not None:
        # Only certainties show as 0 or 100. A safe cell is green, and more risk is more red.
        percent = round(100 * chance if chance in (0, 1) else min(max(100 * chance, 1), 99))
        fill = (
            "#a9dba5"
            if chance == 0
            else f"rgb(240,{220 - round(110 * chance)},{170 - round(80 * chance)})"
        )
        face = f'<text x="13" y="17" font-size="10" font-weight="normal">{percent}</text>'
    return fill, face
