"""Read a maze in which a wall is a tile of its own: characters, emoji or a table of numbers.

The common symbols are the wall and the floor, and `walls.find_wall` decides which is which. Rare
symbols may mark the ends or a route that is already drawn. A symbol that is none of these is an
error, because it might have been a wall.
"""

from collections import Counter
from itertools import pairwise

from burrow.maze.formats.limits import MOST_GOALS, MOST_SHOWN, check_dimensions
from burrow.maze.formats.readers.markers import Ends, has_route, is_customary, is_customary_goal
from burrow.maze.formats.readers.remarks import stated_symbol
from burrow.maze.formats.readers.results import Choices, Doubt, Reading, Source
from burrow.maze.formats.readers.text.block import Block
from burrow.maze.formats.readers.text.symbols import (
    Symbols,
    is_number,
    refuse_symbol,
    split_symbols,
)
from burrow.maze.formats.readers.text.walls import (
    FLOORS,
    WALLS,
    SymbolGrid,
    find_wall,
    is_plainly_walled,
)
from burrow.maze.gaps import OuterSide, border, gaps_among
from burrow.maze.maze import Maze
from burrow.messages import InputError, text
from burrow.query import quoted
from burrow.text_files import Line

# Text with more different symbols or letters than this is prose.
_MOST_SYMBOLS, _MOST_LETTERS = 24, 7
_ROUTE_MARKS = "*+ox<>^v←↑→↓•"
_END_LETTERS = ("g", "s", "e")  # These never stand for a route, or for a kind of floor.
_FLIP = bytes([1, 0]).ljust(256)
_SAMPLED_ROWS = 99
_WALLED_SHARE = 0.85  # An outer wall covers more than this share of its rectangle's border.
_TILES_A_SPACE = 12  # The floor is taken to be spaces if at least one tile in this many is a space.
_TILES_A_COMMON_SYMBOL = 25  # A symbol is common if it is on more than one tile in this many.
# In up to 4x4 tiles, a wall that parts the ends often touches both by chance. A route along it is
# then worth a mention, but is no reason to doubt the reading.
_MOST_TILES_OF_CHANCE = 16


def from_tile_text(block: Block, choices: Choices) -> Reading:
    symbols = split_symbols(block.lines)
    block.left_out += symbols.beside
    kinds = set().union(*(row for _, row in symbols.lines[:_SAMPLED_ROWS]))
    letters = sum(map(str.isalpha, kinds))
    if len(kinds) > _MOST_SYMBOLS or letters > min(_MOST_LETTERS, 2 * len(symbols.lines) + 1):
        raise InputError("error.no_maze")
    lines = _rectangle(symbols)
    symbol_grid, notes = SymbolGrid([row for _, row in lines]), []
    width, height = symbol_grid.width, symbol_grid.height
    block.check_header((width, height), (width // 2, height // 2), (width // 2, height))
    common = _common_symbols(symbol_grid, symbols)
    is_chosen = bool(choices.wall or choices.swap)
    names = [symbols.name(symbol) for symbol in common if symbol != " "]
    told = choices.wall or stated_symbol(block.remarks, "wall", names)
    walls = _walls(symbol_grid, symbols, common, told, choices.swap)
    if symbols.is_packed and (narrow := _halved(symbol_grid, walls, common)):
        symbol_grid = narrow
        notes.append(text("read.halved"))
    floor = max((s for s in common if s not in walls), key=lambda s: s in FLOORS, default="")
    rest = [symbol for symbol in symbol_grid.counts if symbol not in walls and symbol != floor]
    route = _drawn_route(symbol_grid, rest, symbols)
    if not is_chosen:
        walls |= {s for s in rest if s in WALLS and s not in route and s in common}
    rare = [
        symbol
        for symbol in rest
        if symbol not in walls | route
        and _may_mark_an_end(symbols.name(symbol), symbol_grid.counts[symbol], is_chosen)
    ]

    marks = {symbols.name(symbol): symbol_grid.cells_of(symbol) for symbol in rare}
    ends = Ends(
        marks, line_of=lambda cell: lines[cell // symbol_grid.width][0], remarks=block.remarks
    )
    maze, found = tile_maze(symbol_grid.width, symbol_grid.where(walls), ends, choices)
    for symbol in rest:
        is_explained = (
            symbol in walls | route or symbol in FLOORS or symbols.name(symbol) in ends.used
        )
        if not (is_explained or is_chosen):
            raise refuse_symbol(ends.line_of(symbol_grid.tiles.index(symbol)), symbols.name(symbol))
    wall_names = " ".join(
        text("read.space") if s == " " else symbols.name(s) for s in sorted(walls)
    )
    notes += [text("read.walls", value=wall_names) if walls else text("read.no_walls"), found]
    notes += [text("read.route_ignored")] * bool(route)
    doubt = ends.doubt
    # People use numbers either way round, whereas nobody draws a floor of # between walls of dots.
    are_numbers = len(walls) == 1 and all(is_number(symbols.name(s)) for s in (*walls, floor))
    if are_numbers and not (told or is_chosen or is_plainly_walled(symbol_grid, *walls)):
        other_ends = Ends(marks, remarks=block.remarks)
        if _has_route_between(symbol_grid, floor, other_ends, choices) and not has_route(maze):
            if len(symbol_grid.tiles) > _MOST_TILES_OF_CHANCE:
                doubt = Doubt.OTHER_READING
            else:
                notes.append(text("read.other_reading", value=symbols.name(floor)))
    shown = [
        list(map(symbols.name, row))
        for row in symbol_grid.rows
        if len(symbol_grid.tiles) <= MOST_SHOWN
    ]
    source = Source((symbol_grid.width, symbol_grid.height), rows=shown, left_out=block.left_out)
    return Reading(maze, notes, source, doubt)


def _walls(
    symbol_grid: SymbolGrid, symbols: Symbols, common: list[str], told: str, swap: bool
) -> set[str]:
    """Return the symbols of the walls: as `told` by the user or a legend, or by their pattern."""
    if told:
        walls = symbols.symbols_for(told)
        if not walls & symbol_grid.counts.keys():
            raise InputError("error.no_such_wall", value=quoted(told))
    else:
        walls = set(find_wall(symbol_grid, common, symbols.name, must_be_sure=not swap))
    return set([symbol for symbol in common if symbol not in walls][:1]) if swap else walls


def _may_mark_an_end(name: str, count: int, is_chosen: bool) -> bool:
    """Tell whether a symbol may be an end. Too many goals count, so as to be refused as such.

    Once the user has chosen the walls, a frequent symbol such as `X` or `3` is just floor.
    """
    is_goal = is_customary_goal(name) and (not is_chosen or name.lower() in _END_LETTERS)
    return count <= MOST_GOALS or is_goal


def _has_route_between(symbol_grid: SymbolGrid, wall: str, ends: Ends, choices: Choices) -> bool:
    """Tell whether the maze would have a route if its walls were this symbol."""
    try:
        maze, _ = tile_maze(symbol_grid.width, symbol_grid.where(wall), ends, choices)
    except InputError:  # An end that the user chose lies in such a wall.
        return False
    return ends.doubt is None and has_route(maze)


def tile_maze(width: int, solid: bytes, ends: Ends, choices: Choices) -> tuple[Maze, str]:
    """Build the maze of these tiles. Return it, and the words for how its ends were found."""
    if 0 not in solid:
        raise InputError("error.no_floor")
    ends.marks = {mark: cells for mark, cells in ends.marks.items() if not solid[cells[0]]}
    outer_sides = border(width, len(solid) // width)
    if ends.uses_gaps and not ends.marks and (walled := _without_margin(width, solid)):
        solid, outer_sides = walled
    maze = Maze.of_tiles(width, solid)
    if ends.uses_gaps:
        ends.gaps = gaps_among(outer_sides, lambda outer: not solid[outer[0]])
    ends.default = solid.index(0), [solid.rindex(0)]
    found = ends.place(maze, choices)
    maze.gaps = tuple(gap for gap in maze.gaps if gap[1] in maze.grid.outer_sides(gap[0]))
    return maze, found


def _without_margin(width: int, solid: bytes) -> tuple[bytes, list[OuterSide]] | None:
    """Fill in any floor around the maze's outer wall, so that no route goes round the outside.

    Return the new tiles and the outer sides of that wall, or None if there is no such margin.
    """
    rows = [solid[first : first + width] for first in range(0, len(solid), width)]
    ys = [y for y, row in enumerate(rows) if 1 in row]
    if not ys or 1 in rows[0] + rows[-1] + solid[::width] + solid[width - 1 :: width]:
        return None
    left, right = min(rows[y].index(1) for y in ys), max(rows[y].rindex(1) for y in ys) + 1
    across, down = right - left, ys[-1] + 1 - ys[0]
    outer_sides = [
        ((ys[0] + cell // across) * width + left + cell % across, side)
        for cell, side in border(across, down)
    ]
    filled = bytearray(b"\1" * len(solid))
    for y in range(ys[0], ys[-1] + 1):
        filled[y * width + left : y * width + right] = rows[y][left:right]
    is_walled = min(across, down) > 4 and sum(
        solid[cell] for cell, _ in outer_sides
    ) > _WALLED_SHARE * len(outer_sides)
    return (bytes(filled), outer_sides) if is_walled and 0 in filled else None


def swapped(solid: bytes) -> bytes:
    return solid.translate(_FLIP)


def _rectangle(symbols: Symbols) -> list[Line]:
    """Return rows of equal length, or raise InputError.

    A short row is padded only if the floor is spaces, which an editor may have trimmed.
    """
    lines = [(number, row.rstrip()) for number, row in symbols.lines]
    filled = [line for line in lines if line[1]]
    width = max(len(row) for _, row in filled)
    check_dimensions(width, len(filled))
    sample = "".join(row for _, row in filled[:_SAMPLED_ROWS])
    has_other_floor = not set(sample).isdisjoint(FLOORS[1:]) or set(sample).isdisjoint(WALLS)
    is_spacious = sample.count(" ") * _TILES_A_SPACE > len(sample) or not has_other_floor
    if not (symbols.is_packed and is_spacious):
        usual = Counter(len(row) for _, row in filled).most_common(1)[0][0]
        for number, row in filled:
            if len(row) != usual:
                raise InputError("error.row_length", line=number, count=len(row), expected=usual)
    walled = [row[0] != " " for _, row in filled]  # Whether each row has a wall on the left.
    kept = [
        (number, row.rstrip().ljust(width))
        for index, (number, row) in enumerate(symbols.lines)
        if row.strip() or (is_spacious and _is_floor_row(symbols.lines, index, width, walled))
    ]
    for (earlier, above), (number, row) in pairwise(kept[1:-1]):
        if above == row == row[0] * width and row[0] != " " and number > earlier + 1:
            raise InputError("error.two_mazes", line=number)
    return kept


def _is_floor_row(lines: list[Line], index: int, width: int, walled: list[bool]) -> bool:
    """Tell whether a blank line is a row of open floor, and not a stray empty line."""
    # The only blank line may be a corridor from one gap to the other.
    is_corridor = index % 2 and len(lines) % 2 and len(lines) == len(walled) + 1
    is_between_mazes = len(lines) > 3 and " " not in lines[index - 1][1] + lines[index + 1][1]
    if (is_corridor and not is_between_mazes) or len(lines[index][1]) >= width:
        return True
    if walled.count(False) <= 2:  # A row of floor would break the left wall.
        return False
    raise InputError("error.blank_line", line=lines[index][0])


def _common_symbols(symbol_grid: SymbolGrid, symbols: Symbols) -> list[str]:
    """Return the symbols that are common enough to be wall or floor, the most frequent first."""
    ranked = sorted(symbol_grid.counts, key=lambda symbol: -symbol_grid.counts[symbol])
    common = [
        symbol
        for symbol in ranked
        if symbol_grid.counts[symbol]
        > max(
            len(symbol_grid.tiles) / _TILES_A_COMMON_SYMBOL,
            2 * is_customary(symbols.name(symbol)),
            1,
        )
    ]
    return common or ranked[:1]


def _drawn_route(symbol_grid: SymbolGrid, rest: list[str], symbols: Symbols) -> set[str]:
    """Return the symbols of a route that is already drawn. They must form one connected line."""
    drawn = {s for s in rest if symbol_grid.counts[s] > 1 or s in _ROUTE_MARKS}
    drawn -= {s for s in drawn if symbols.name(s).lower() in _END_LETTERS}
    if sum(symbol_grid.counts[symbol] for symbol in drawn) > 2 and 1 in map(
        symbol_grid.pieces, (rest, drawn)
    ):
        return drawn
    return set()


def _halved(symbol_grid: SymbolGrid, walls: set[str], common: list[str]) -> SymbolGrid | None:
    """Return the grid at half its width if each tile is written twice, or else None."""
    solid = symbol_grid.where(walls)
    if symbol_grid.width % 2 or symbol_grid.width < 6 or solid[::2] != solid[1::2] or not walls:
        return None
    if symbol_grid.rows[::2] == symbol_grid.rows[1::2] or not walls.issuperset(
        symbol_grid.rows[0][:2]
    ):
        return None
    return SymbolGrid(
        [
            "".join(a if b in common else b for a, b in zip(row[::2], row[1::2], strict=True))
            for row in symbol_grid.rows
        ]
    )
