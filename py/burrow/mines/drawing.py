"""Draw a board as text or as SVG, for `print` and for notebooks.

The board is given as one symbol for each cell: `.` if it is covered, `F` for a flag, `?` for a
question mark, `*` for a mine, or the digit that it shows.
"""

from collections.abc import Sequence

from burrow.messages import InputError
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


def as_text(width: int, symbols: str) -> str:
    return "\n".join(symbols[first : first + width] for first in range(0, len(symbols), width))


def as_picture(width: int, symbols: str, odds: Odds | None) -> SvgPicture:
    if odds is not None and len(odds) != len(symbols):
        raise InputError("error.odds_length", count=len(odds), expected=len(symbols))
    cells = "".join(
        f'<g transform="translate({cell % width * _CELL_PIXELS} {cell // width * _CELL_PIXELS})">'
        f"{_cell_svg(symbol, None if odds is None else odds[cell])}</g>"
        for cell, symbol in enumerate(symbols)
    )
    across, down = width * _CELL_PIXELS, len(symbols) // width * _CELL_PIXELS
    size = f'width="{across}" height="{down}" viewBox="0 0 {across} {down}"'
    font = 'font-family="sans-serif" font-weight="bold" text-anchor="middle"'
    return SvgPicture(f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{cells}</svg>')


def _cell_svg(symbol: str, chance: float | None) -> str:
    fill, face = "#f7f3ec" if symbol.isdecimal() else "#cdbb9d", _SHAPES.get(symbol, "")
    if symbol in _NUMBER_COLOURS or symbol == "?":
        colour = _NUMBER_COLOURS.get(symbol, "#222")
        face = f'<text x="13" y="19" font-size="17" fill="{colour}">{symbol}</text>'
    elif symbol == "." and chance is not None:
        # Only certainties show as 0 or 100. A safe cell is green, and more risk is more red.
        percent = round(100 * chance if chance in (0, 1) else min(max(100 * chance, 1), 99))
        fill = (
            "#a9dba5"
            if chance == 0
            else f"rgb(240,{220 - round(110 * chance)},{170 - round(80 * chance)})"
        )
        face = f'<text x="13" y="17" font-size="10" font-weight="normal">{percent}</text>'
    size = f'width="{_CELL_PIXELS}" height="{_CELL_PIXELS}"'
    return f'<rect {size} fill="{fill}" stroke="#fff"/>{face}'
