"""The boards of the puzzles: ten for each chapter, drawn as text in `designs.txt`.

A design's first line names its tiling, and then any lines whose mines are counted. In the rows
below it, `#` is a cell, a colour's initial is a cell of that colour, and `.` is no cell. In the
tiling `blocks`, equal letters side by side make one rectangular cell.
"""

import pkgutil
from collections import defaultdict
from functools import cache
from math import cos, radians, sin

from burrow.mines.boards.board import COLOURS, DrawnBoard, Region, Tile, reading_order
from burrow.mines.boards.tilings import TILINGS, block, touching

_COLOUR_OF = {colour[0]: colour for colour in reversed(COLOURS)}
# The direction in which each kind of line runs from its count, in degrees clockwise from the right.
_ANGLES = {"rows": 0, "columns": 90, "diagonals": 120}


@cache
def _designs() -> list[list[str]]:
    content = (pkgutil.get_data(__package__, "designs.txt") or b"").decode()
    return [design.splitlines() for design in content.strip().split("\n\n")]


@cache
def tiles_of(design: int) -> list[tuple[Tile, str]]:
    """List the tiles of a design in reading order, each with its colour. Designs count from 1."""
    heading, *rows = _designs()[design - 1]
    marks = {(x, y): m for y, row in enumerate(rows) for x, m in enumerate(row) if m != "."}
    if (tiling := heading.split()[0]) == "blocks":
        tiles = [(tile, "") for tile in _blocks(marks)]
    else:
        tiles = [(TILINGS[tiling](*at), _COLOUR_OF.get(mark, "")) for at, mark in marks.items()]
    return [tiles[index] for index in reading_order([tile for tile, _ in tiles])]


@cache
def board_of(design: int) -> DrawnBoard:
    tiles, colours = zip(*tiles_of(design), strict=True)
    tiling, *kinds = _designs()[design - 1][0].split()
    regions = [line for kind in kinds for line in _lines(tiles, _ANGLES[kind], tiling == "square")]
    for colour in sorted(set(colours) - {""}, key=COLOURS.index):
        cells = tuple(cell for cell, own in enumerate(colours) if own == colour)
        regions.append(Region("colour", cells, colour))
    return DrawnBoard(tiles, touching(tiles), tuple(regions))


def _blocks(marks: dict[tuple[int, int], str]) -> list[Tile]:
    tiles = []
    for (x, y), mark in marks.items():
        if mark == "#":
            tiles.append(block(x, y, 1, 1))
        elif mark not in (marks.get((x - 1, y)), marks.get((x, y - 1))):
            width = height = 1
            while marks.get((x + width, y)) == mark:
                width += 1
            while marks.get((x, y + height)) == mark:
                height += 1
            tiles.append(block(x, y, width, height))
    return tiles


def _lines(tiles: tuple[Tile, ...], angle: int, are_aligned: bool) -> list[Region]:
    """Give the lines in one direction. A count stands just before its line, or before all."""
    direction = complex(cos(radians(angle)), sin(radians(angle)))
    # Turned like this, a place has its distance along the line as real part, and across as imag.
    turned = [complex(tile.x, tile.y) / direction for tile in tiles]
    lines: dict[float, list[int]] = defaultdict(list)
    for cell, place in enumerate(turned):
        lines[round(place.imag, 3)].append(cell)
    regions = []
    for across, cells in sorted(lines.items(), key=lambda line: line[0] * (-1 if angle else 1)):
        first = min(turned[cell].real for cell in (range(len(tiles)) if are_aligned else cells))
        label = complex(first - 1, across) * direction
        regions.append(
            Region("line", tuple(cells), label=(round(label.real, 3), round(label.imag, 3)))
        )
    return regions
