"""Read a drawing with thin walls, such as `+--+`, underscores or box characters.

The columns that hold vertical strokes, and the lines that hold horizontal ones, are evenly spaced.
That spacing gives the lattice of cells, whatever their size. Each wall is then looked up at its
place in the lattice, and any other character inside a cell may mark an end.
"""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

from burrow.maze.formats.limits import MOST_GOALS, MOST_SHOWN, check_dimensions
from burrow.maze.formats.readers.markers import Ends, is_customary, is_customary_goal
from burrow.maze.formats.readers.results import Choices, Reading, Source
from burrow.maze.formats.readers.text.block import Block
from burrow.maze.formats.readers.text.margins import SAMPLED_CHARACTERS, dedented
from burrow.maze.formats.readers.text.symbols import plain, refuse_symbol
from burrow.maze.gaps import OuterSide, border, gaps_among
from burrow.maze.grids.square import EAST, NORTH, SOUTH, SquareGrid
from burrow.maze.maze import Maze
from burrow.messages import InputError, text
from burrow.text_files import Line

_BOX = "\u2500-\u257f"  # The range of Unicode's box-drawing characters.
_MARKER_REACH = 6  # An end may be marked up to this many columns outside the walls.
_ARMS = {"-": "LEFT RIGHT", "=": "LEFT RIGHT", "_": "LEFT RIGHT", "|": "UP DOWN"}
_SAMPLED_LINES = 40
MICROMOUSE_SIDES = (16, 32)  # The sizes of the mazes in micromouse contests.

# Tells whether the cell in a column and row has a certain wall.
IsWall = Callable[[int, int], bool]


def is_thin(block: Block) -> bool:
    """Tell whether the text has a top or bottom of horizontal strokes, and vertical ones too."""
    rims = [
        "".join(line[:SAMPLED_CHARACTERS].split()) for _, line in (block.lines[0], block.lines[-1])
    ]
    has_top_or_bottom = any(sum(map(_is_horizontal, rim)) * 4 > len(rim) for rim in rims)
    return has_top_or_bottom and any(
        map(_is_vertical, {c for _, line in block.lines[:_SAMPLED_LINES] for c in line})
    )


def from_thin_text(block: Block, choices: Choices) -> Reading:
    if choices.swap or choices.wall:
        raise InputError("error.thin_swap")
    lines = dedented([(number, plain(line).rstrip()) for number, line in block.lines])
    filled = [line for line in lines if line[1]]
    drawing = _Underscores(filled) if _has_underscores(filled) else _Lattice(filled)
    width, height = drawing.width, drawing.height
    check_dimensions(width, height)
    block.check_header((width, height), (max(len(row) for _, row in filled), len(filled)))
    maze, gaps = thin_maze(width, height, drawing.has_top, drawing.has_left)
    ends = Ends(drawing.marks(), gaps, (0, [width * height - 1]), ("top_left", "bottom_right"))
    ends.line_of = lambda cell: drawing.line_of(cell // width)
    ends.remarks = block.remarks
    if drawing.is_micromouse(maze):
        use_micromouse_ends(ends, width)
    notes = [text("read.thin"), ends.place(maze, choices)]
    return Reading(maze, notes, drawing.source(block.left_out), ends.doubt)


def use_micromouse_ends(ends: Ends, side: int) -> None:
    """Make the default ends those of a micromouse contest: the bottom left and the centre."""
    middle = side // 2 * (side + 1)
    centre = [middle - side - 1, middle - side, middle - 1, middle]
    ends.default, ends.default_names = (side * (side - 1), centre), ("bottom_left", "centre")


def thin_maze(
    width: int, height: int, has_top: IsWall, has_left: IsWall
) -> tuple[Maze, list[list[OuterSide]]]:
    """Build a maze from the walls above and left of each cell. Return it and its border's gaps."""
    maze = Maze(SquareGrid(width, height))
    for cell in range(width * height):
        y, x = divmod(cell, width)
        if y and not has_top(x, y):
            maze.carve(cell, cell - width)
        if x and not has_left(x, y):
            maze.carve(cell, cell - 1)

    def is_open(outer: OuterSide) -> bool:
        (y, x), side = divmod(outer[0], width), outer[1]
        return not (
            has_top(x, y + (side == SOUTH))
            if side in (NORTH, SOUTH)
            else has_left(x + (side == EAST), y)
        )

    return maze, gaps_among(border(width, height), is_open)


@cache
def _arms(character: str) -> str:
    """Return the directions in which a character's stroke leaves its middle, as in `UP LEFT`."""
    if not "\u2500" <= character <= "\u257f":
        return _ARMS.get(character, "")
    name = unicodedata.name(character).replace("VERTICAL", "UP DOWN")
    return " ".join(re.findall("UP|DOWN|LEFT|RIGHT", name.replace("HORIZONTAL", "LEFT RIGHT")))


def _is_vertical(character: str) -> bool:
    return "UP" in _arms(character) or "DOWN" in _arms(character)


def _is_horizontal(character: str) -> bool:
    return "LEFT" in _arms(character) or "RIGHT" in _arms(character)


def _has_underscores(lines: list[Line]) -> bool:
    return "_" in lines[0][1] and any("_" in row and "|" in row for _, row in lines)


def _spaced(places: Iterable[int]) -> range:
    """Return the most widely spaced range that includes all these positions."""
    found = sorted(set(places))
    if len(found) < 2:
        raise InputError("error.no_maze")
    return range(found[0], found[-1] + 1, math.gcd(*(place - found[0] for place in found)))


class _Lattice:
    """A drawing whose walls run along evenly spaced lines and columns, and meet at posts."""

    _drop = 0  # How many lines below its top wall a cell begins.

    def __init__(self, lines: list[Line]) -> None:
        length = max(len(row) for _, row in lines)
        self._numbers = [number for number, _ in lines]
        self._rows = [row.ljust(length) for _, row in lines]
        self._post = self._find_post()
        self._xs, self._ys = self._find_lattice()
        self.width, self.height = len(self._xs) - 1, len(self._ys) - 1
        if self._xs.step == 1:
            raise InputError("error.uneven", line=self._first_out_of_line())

    def _first_out_of_line(self) -> int:
        """Return the number of the first line whose vertical strokes break the even spacing."""
        columns: set[int] = set()
        for number, row in zip(self._numbers, self._rows, strict=True):
            columns |= self._vertical_columns(row)
            if len(columns) > 1 and _spaced(columns).step == 1:
                return number
        return self._numbers[-1]

    def _vertical_columns(self, row: str) -> set[int]:
        return {x for x, mark in enumerate(row) if mark == self._post or _is_vertical(mark)}

    def _find_post(self) -> str:
        """Return the character at which walls meet, such as `+`, or nothing if there is none."""
        found = re.search(r"([^-=_\s])[-=_]+\1", self._rows[0] + "\n" + self._rows[-1])
        return found[1] if found and not _arms(found[1]) else ""

    def _find_lattice(self) -> tuple[range, range]:
        """Return the columns and the lines along which walls run."""
        rows, post = self._rows, self._post
        left = rows[0].find(post)
        ys = [y for y, row in enumerate(rows) if post and row[left] == post]
        xs = {x for y in ys for x, mark in enumerate(rows[y]) if mark == post}
        # Strokes are the second choice after posts, because a drawn route may use them too.
        if len(xs) <= 2 or len(ys) <= 2:
            xs = set().union(*map(self._vertical_columns, rows))
            xs |= {end.start() for row in rows for end in re.finditer("[╴╶╸╺]", row)}
            ys = [
                y
                for y, row in enumerate(rows)
                if any(_is_horizontal(c) or c in "╵╷╹╻" for c in set(row))
            ]
        lattice = _spaced(xs), _spaced(ys)
        if post and lattice[1].step == 1:
            odd = next((y for y in ys if y - 1 in ys or (y - ys[0]) % 2), ys[-1])
            raise InputError("error.uneven", line=self._numbers[odd])
        if len(rows) - 1 > lattice[1][-1] and self._vertical_columns(rows[-1]):
            raise InputError("error.no_bottom", line=self._numbers[-1])
        return lattice

    def has_top(self, x: int, y: int) -> bool:
        between = self._rows[self._ys[y]][self._xs[x] + 1 : self._xs[x + 1]]
        return 2 * sum(map(_is_horizontal, between)) > len(between) - 1 and any(
            map(_is_horizontal, between)
        )

    def has_left(self, x: int, y: int) -> bool:
        column, top, bottom = self._xs[x], self._ys[y], self._ys[y + 1]
        if bottom == top + 1:  # With no line between two posts, their own arms show the wall.
            return "DOWN" in _arms(self._rows[top][column]) and "UP" in _arms(
                self._rows[bottom][column]
            )
        character = self._rows[(top + bottom) // 2][column]
        if character in "#█!:":
            raise refuse_symbol(self._numbers[(top + bottom) // 2], character)
        return _is_vertical(character)

    def marks(self) -> dict[str, list[int]]:
        """Return the cells of each symbol that may mark an end."""
        marks: dict[str, list[int]] = {}
        for y, row in enumerate(self._rows):
            for found in re.finditer(f"[^\\W_]+|[^-_=|+\\s{_BOX}]", row):
                is_post = y in self._ys and found.start() in self._xs and found[0] == self._post
                if not self._xs[0] - _MARKER_REACH <= found.start() <= self._xs[-1] + _MARKER_REACH:
                    raise refuse_symbol(self._numbers[y], found[0])
                if not is_post:
                    column = min(
                        max((found.start() - self._xs[0]) // self._xs.step, 0), self.width - 1
                    )
                    line = min(
                        max((y - self._drop - self._ys[0]) // self._ys.step, 0), self.height - 1
                    )
                    marks.setdefault(found[0], []).append(line * self.width + column)
        return _likely_markers(marks)

    def source(self, left_out: list[Line]) -> Source:
        size = len(self._rows[0]), len(self._rows)
        rows = self._rows if size[0] * size[1] <= MOST_SHOWN else []
        origin = self._xs[0] + 0.5, self._ys[0] + 0.5 + self._drop / 2
        return Source(size, origin, (self._xs.step, self._ys.step), rows, left_out)

    def line_of(self, y: int) -> int:
        return self._numbers[(self._ys[y] + self._ys[y + 1]) // 2]

    def is_micromouse(self, maze: Maze) -> bool:
        """Tell whether this is a micromouse maze, which runs from bottom left to centre."""
        side = self.width
        if side != self.height or side % 2 or side < 4:
            return False
        middle = side // 2 * (side + 1)
        has_centre = {middle - 1, middle - side} <= set(maze.exits(middle))
        starts_north = maze.exits(side * (side - 1)) == [side * (side - 2)]
        return self._post == "o" or (side in MICROMOUSE_SIDES and has_centre and starts_north)


class _Underscores(_Lattice):
    """Each line is a whole row of cells, whose floors are underscores."""

    _drop = 1

    def _find_lattice(self) -> tuple[range, range]:
        rows = self._rows
        is_tall = len(rows) % 2 and all("_" not in row for row in rows[1::2])
        return _spaced(set().union(*map(self._vertical_columns, rows))), range(
            0, len(rows), 1 + is_tall
        )

    def _find_post(self) -> str:
        return ""

    def has_left(self, x: int, y: int) -> bool:
        return self._rows[self._ys[y] + 1][self._xs[x]] == "|"


def _likely_markers(marks: dict[str, list[int]]) -> dict[str, list[int]]:
    """Keep the symbols that may mark an end, and drop those of a drawn route or of distances."""
    if sum(mark.isdecimal() for mark in marks) > 2:
        marks = {mark: cells for mark, cells in marks.items() if not mark.isdecimal()}
    return {
        mark: cells
        for mark, cells in marks.items()
        if len(cells) == 1
        or (
            is_customary(mark)
            and mark not in "xX@"
            and (len(cells) <= MOST_GOALS or is_customary_goal(mark))
        )
    }
