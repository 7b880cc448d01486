"""Write a whole puzzle, board and all, as text that fits in a link, and read it again.

The text is JSON, compressed: `[title, shapes, cells, regions]`.

    shape   the x and y of each corner, in turn
    cell    [x, y, shape, content, neighbours]; content is as in `Layout.as_text`
    region  [colour, x, y, cells]; a line has no colour, and x and y are the place of its count

Lengths are in thousandths of a typical cell. A cell's place is given from that of the cell before
it, its neighbours from its own number, and a region's cells from one another. So a regular board
repeats itself, and shrinks to very little.
"""

import json
from itertools import accumulate, pairwise
from operator import index
from typing import Any

from burrow.messages import InputError
from burrow.mines.boards.board import COLOURS, Region, Tile
from burrow.mines.field import Field
from burrow.mines.puzzles.puzzle import checked_board
from burrow.mines.puzzles.rounds import Layout
from burrow.packing import pack, unpack
from burrow.text_files import parse_json

_PARTS = 1000
_LONGEST_JSON = 1_000_000


def encode(field: Field, opened: frozenset[int], title: str) -> str:
    board, shapes, cells = field.board, dict[tuple[int, ...], int](), []
    scale, last_x, last_y = _PARTS / board.cell_width, 0, 0
    for cell, content in enumerate(Layout.of(field, opened).as_text(board.size)):
        tile = board.tiles[cell]
        x, y = round(tile.x * scale), round(tile.y * scale)
        shape = tuple(round(n * scale) for corner in tile.corners for n in corner)
        near = [other - cell for other in board.neighbours[cell]]
        cells.append([x - last_x, y - last_y, shapes.setdefault(shape, len(shapes)), content, near])
        last_x, last_y = x, y
    regions = [
        [colour, *(round(n * scale) for n in label), [b - a for a, b in pairwise((0, *members))]]
        for kind, members, colour, label in board.regions
        if kind in ("line", "colour")
    ]
    content = json.dumps([title, list(shapes), cells, regions], separators=(",", ":"))
    if len(content) > _LONGEST_JSON:
        raise InputError("error.puzzle_too_detailed")
    return pack(content)


def decode(packed: str) -> tuple[Field, frozenset[int], str]:
    """Give the field, the cells that are open at first, and the title."""
    try:
        return _from_json(*parse_json(unpack(packed, _LONGEST_JSON)))
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        raise InputError("error.link_damaged") from None


def _from_json(
    title: str, shapes: Any, cells: Any, regions: Any
) -> tuple[Field, frozenset[int], str]:
    outlines = [
        tuple((index(x) / _PARTS, index(y) / _PARTS) for x, y in zip(s[::2], s[1::2], strict=True))
        for s in shapes
    ]
    xs, ys, shape_of, contents, steps = zip(*cells, strict=True)
    tiles = [
        Tile(index(x) / _PARTS, index(y) / _PARTS, outlines[shape])
        for x, y, shape in zip(accumulate(xs), accumulate(ys), shape_of, strict=True)
    ]
    neighbours = tuple(
        tuple(sorted({cell + index(step) for step in near} - {cell}))
        for cell, near in enumerate(steps)
    )
    shown = []
    for colour, x, y, gaps in regions:
        if not gaps or (colour != "" and colour.removeprefix("dark-") not in COLOURS):
            raise ValueError(colour)
        members, label = (
            sorted({*accumulate(map(index, gaps))}),
            (index(x) / _PARTS, index(y) / _PARTS),
        )
        shown.append(Region("colour" if colour else "line", tuple(members), colour, label))
    layout = Layout.from_text("".join(symbol[0] for symbol in contents))
    return *layout.on(checked_board(tiles, neighbours, shown)), title.strip()
