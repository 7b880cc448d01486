"""Read a maze from JSON: Burrow's own, a Tiled map, or any object that holds one matrix."""

import json
import re
from collections.abc import Iterator
from typing import Any

from burrow.maze.formats.limits import check_dimensions
from burrow.maze.formats.readers.documents import native
from burrow.maze.formats.readers.documents.tiled.maps import from_map, is_map
from burrow.maze.formats.readers.markers import Ends
from burrow.maze.formats.readers.results import Choices, Reading, Source
from burrow.maze.formats.readers.text.block import Block
from burrow.maze.formats.readers.text.drawings import from_block
from burrow.maze.formats.readers.text.thin_text import thin_maze
from burrow.maze.formats.writers.native import FORMAT
from burrow.maze.gaps import border
from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST
from burrow.messages import InputError, text
from burrow.query import quoted
from burrow.text_files import parse_json, require

# The names that other programs give to a cell's sides, clockwise from the north.
_SIDES = (
    ("north", "top", "up", "n"),
    ("east", "right", "e"),
    ("south", "bottom", "down", "s"),
    ("west", "left", "w"),
)
# If an object has several matrices, the one with such a name is the maze.
_USUAL_KEYS = ("maze", "grid", "map", "tiles", "cells", "board", "layout")
# The object's other members are cut to this length, and searched for the ends.
_LONGEST_REMARK = 200
_HALF_CHARACTER = r"\\u[dD][89a-fA-F]"  # A surrogate.
_WHOLE_ESCAPE = r"\\\\|\\u[dD][89abAB]..\\u[dD][c-fC-F].."  # A backslash, or a pair of surrogates.


def from_json(content: str, choices: Choices) -> Reading:
    try:
        document = parse_json(content)
        # An escape can spell half of a character, which could be neither shown nor stored.
        require(not re.search(_HALF_CHARACTER, re.sub(_WHOLE_ESCAPE, "", content)), "\\u")
        if isinstance(document, dict) and is_map(document):
            return from_map(document, choices)
        if isinstance(document, dict) and document.get("format") == FORMAT:
            return native.from_document(document, choices)
        return _from_foreign(document, choices)
    except json.JSONDecodeError as error:
        raise InputError("error.json_syntax", line=error.lineno) from None
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise InputError("error.json_damaged", value=quoted(error)) from None


def _from_foreign(document: Any, choices: Choices) -> Reading:
    """Read another program's JSON, in which exactly one member must look like a maze."""
    members = list(_members("", document))
    matrices = {key: rows for key, value in members if (rows := _as_matrix(value, dict(members)))}
    named = [key for key in matrices if key.lower() in _USUAL_KEYS]
    if len(named or matrices) != 1:
        raise InputError("error.json_foreign")
    (key,) = named or matrices
    rows = matrices[key]
    check_dimensions(len(rows[0]), len(rows))
    rest = [
        (0, f"{name}: {json.dumps(value)}"[:_LONGEST_REMARK])
        for name, value in members
        if name != key
    ]
    if isinstance(rows[0], list) and isinstance(rows[0][0], dict):
        return _from_cells(rows, Block([], [], rest), choices)
    lines = [row if isinstance(row, str) else "\t".join(map(str, row)) for row in rows]
    return from_block(Block(list(enumerate(lines, 1)), [], rest), choices)


def _members(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Yield the keys and values of nested objects, flattened.

    An inner object that holds only plain values, such as a position, stays whole.
    """
    if isinstance(value, dict) and (
        not key or any(isinstance(v, list | dict) for v in value.values())
    ):
        for inner in value.items():
            yield from _members(*inner)
    else:
        yield key, value


def _as_matrix(value: Any, members: dict[str, Any]) -> list[Any]:
    """Return a value as a list of rows, or an empty list if it cannot be a maze.

    A flat list is cut into rows if another member gives the width.
    """
    if isinstance(value, str):
        value = value.splitlines()
    if not isinstance(value, list) or len(value) < 2:
        return []
    if all(isinstance(row, str | list) and len(row) > 1 for row in value):
        is_route = (
            isinstance(value[0], list) and len(value[0]) == 2 and not isinstance(value[0][0], dict)
        )
        return [] if is_route else value
    width = next((members[key] for key in ("width", "cols", "columns") if key in members), 0)
    if isinstance(width, int) and 1 < width < len(value) and len(value) % width == 0:
        return [value[first : first + width] for first in range(0, len(value), width)]
    return []


def _from_cells(rows: list[list[dict[str, Any]]], around: Block, choices: Choices) -> Reading:
    """Read a matrix of cells that each have a flag for each side.

    The matrix may list columns instead of rows: it is transposed if neighbours disagree about their
    walls. A true flag may mean a wall or a passage: the value that most of the border has means a
    wall.
    """
    if choices.swap or choices.wall:
        raise InputError("error.thin_swap")
    flags = [[_flags_of(cell) for cell in row] for row in rows]
    require(len({len(row) for row in flags}) == 1, "cells")
    if not _agree(flags):
        flags = [list(column) for column in zip(*flags, strict=True)]
    require(_agree(flags), "walls")
    width, height = len(flags[0]), len(flags)
    outer_flags = [flags[cell // width][cell % width][side] for cell, side in border(width, height)]
    wall = 2 * sum(outer_flags) > len(outer_flags)
    maze, gaps = thin_maze(
        width,
        height,
        lambda x, y: wall == (flags[y][x][NORTH] if y < height else flags[-1][x][SOUTH]),
        lambda x, y: wall == (flags[y][x][WEST] if x < width else flags[y][-1][EAST]),
    )
    ends = Ends(
        {}, gaps, (0, [width * height - 1]), ("top_left", "bottom_right"), remarks=around.remarks
    )
    notes = [text("read.thin"), ends.place(maze, choices)]
    return Reading(maze, notes, Source((width, height), left_out=around.left_out), ends.doubt)


def _flags_of(cell: dict[str, Any]) -> list[bool]:
    """Return a cell's four flags, clockwise from the north."""
    walls = cell.get("walls", cell)
    if isinstance(walls, list):
        require(len(walls) == 4 and not any(isinstance(flag, str) for flag in walls), "walls")
        return list(map(bool, walls))
    flags = {key.lower().replace("wall", "").strip("_"): flag for key, flag in walls.items()}
    return [
        bool(flags[next((name for name in names if name in flags), names[0])]) for names in _SIDES
    ]


def _agree(flags: list[list[list[bool]]]) -> bool:
    """Tell whether every two neighbours have the same flag for the wall between them."""
    return all(
        (not x or cell[WEST] == row[x - 1][EAST])
        and (not y or cell[NORTH] == flags[y - 1][x][SOUTH])
        for y, row in enumerate(flags)
        for x, cell in enumerate(row)
    )
