"""Telling which symbol of a tile maze is the wall, from the shape that each one makes."""

from collections.abc import Callable, Collection

from burrow.maze.formats.markers import reach
from burrow.maze.maze import Maze
from burrow.messages import InputError, listed
from burrow.query import quoted

# By custom, surest first. Structure overrules only the digits, which people use either way round.
WALLS = "#█▓▒■🧱⬛%@1XxW*+"
FLOORS = " .·_⬜□0-░\udcb7"
_DIGITS = "01"
_ENCLOSED = 0.8  # The share of the border that one symbol must make.
_LARGEST_PIECE = 50_000


class Sheet:
    """A rectangle of symbols."""

    def __init__(self, rows: list[str]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.rows, self.tiles = rows, "".join(rows)
        self.counts = {symbol: self.tiles.count(symbol) for symbol in sorted(set(self.tiles))}
        self.rim = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])

    def where(self, symbols: Collection[str]) -> bytes:
        """1 for each tile that is one of these symbols."""
        table = {ord(symbol): int(symbol in symbols) for symbol in self.counts}
        return self.tiles.translate(table).encode("ascii")

    def cells_of(self, symbol: str) -> list[int]:
        cells = [self.tiles.index(symbol)]
        while (cell := self.tiles.find(symbol, cells[-1] + 1)) >= 0:
            cells.append(cell)
        return cells

    def pieces(self, symbols: Collection[str]) -> int:
        """The connected pieces of these symbols, less the holes in them (Euler's formula)."""
        tiles = int.from_bytes(self.where(symbols), "little")
        not_last = int.from_bytes((b"\1" * (self.width - 1) + b"\0") * self.height, "little")
        across, down = tiles & tiles >> 8 & not_last, tiles & tiles >> 8 * self.width
        blocks = across & across >> 8 * self.width
        return tiles.bit_count() - across.bit_count() - down.bit_count() + blocks.bit_count()

    def piece_at(self, cell: int, symbols: Collection[str]) -> set[int]:
        """Of these symbols. In a huge sheet, only a good part of it."""
        others = self.counts.keys() - symbols
        return reach(Maze.of_tiles(self.width, self.where(others)), cell, _LARGEST_PIECE)

    def touches(self, cell: int, symbol: str) -> bool:
        y, x = divmod(cell, self.width)
        near = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        return any(
            0 <= i < self.width and 0 <= j < self.height and self.rows[j][i] == symbol
            for i, j in near
        )

    def is_lattice_of(self, symbol: str, parity: int) -> bool:
        """Whether every second tile of every second row is this symbol, as a maze's pillars are."""
        pillars = "".join(row[parity::2] for row in self.rows[parity::2])
        return len(pillars) >= 4 and pillars.count(symbol) == len(pillars)


def find_wall(
    sheet: Sheet, common: list[str], name: Callable[[str], str], *, must_be_sure: bool
) -> str:
    """The wall among the common symbols. Gives nothing for a room without walls."""
    candidates = [symbol for symbol in common if symbol != " "]
    if len(common) == 1 and common[0] in FLOORS:  # So few walls that they are rare.
        return next((symbol for symbol in "#█🧱⬛1" if symbol in sheet.counts), "")
    sure = [s for s in candidates if s not in FLOORS or s in _DIGITS or " " in common]
    is_rat_maze = (
        set(common) == set(_DIGITS) and sheet.rim.count("0") > 2 and _ones_are_a_way(sheet)
    )
    for symbol in sure:
        if (
            not is_rat_maze
            and _encloses(sheet, symbol)
            and (symbol != "0" or _is_tunnelled(sheet, common))
        ):
            return symbol
    for symbol in sure:  # A maze without a border: loose walls on pillars, in a floor of one piece.
        others = sheet.counts.keys() - {symbol}
        if sheet.is_lattice_of(symbol, 1) and sheet.pieces(others) <= 1 < sheet.pieces(symbol) - 2:
            return symbol
    unknown = [symbol for symbol in candidates if symbol not in FLOORS]
    wall = next(
        (symbol for symbol in WALLS if symbol in candidates),
        unknown[0] if len(unknown) == 1 else "",
    )
    if is_rat_maze:  # As in the exercise, where 1 is a cell that may be used.
        first, last = sheet.tiles.index("0"), sheet.tiles.rindex("0")
        if last not in sheet.piece_at(first, "0"):
            return "0"
    elif wall and not _is_stray(sheet, wall, common):
        return wall
    if wall and not must_be_sure:
        return wall
    raise InputError("error.which_wall", values=listed(quoted(name(s)) for s in candidates[:4]))


def _ones_are_a_way(sheet: Sheet) -> bool:
    """From corner to corner, where nothing else shows the ends and they are no pillars."""
    is_bare = sheet.counts.keys() == set(_DIGITS) and not sheet.is_lattice_of("1", 0)
    return is_bare and sheet.tiles[0] == "1" and len(sheet.tiles) - 1 in sheet.piece_at(0, "1")


def _is_stray(sheet: Sheet, wall: str, common: list[str]) -> bool:
    """Whether the picture is made by two other symbols."""
    return sum(sheet.counts[symbol] > 2 * sheet.counts[wall] for symbol in common) > 1


def _encloses(sheet: Sheet, symbol: str) -> bool:
    missing = len(sheet.rim) - sheet.rim.count(symbol)
    return min(sheet.width, sheet.height) >= 3 and missing <= max(
        len(sheet.rim) * (1 - _ENCLOSED), 2
    )


def _is_tunnelled(sheet: Sheet, common: list[str]) -> bool:
    """Zeros all round may be a wall, or an open room with some obstacles in it."""
    if " " in common:
        return True
    rare = [symbol for symbol in sheet.counts if symbol not in common]
    other = next((symbol for symbol in common if symbol != "0"), "0")
    is_served = all(sheet.touches(sheet.tiles.index(symbol), other) for symbol in rare)
    floor, tiles = sheet.counts.keys() - {"0"}, len(sheet.tiles) - sheet.counts["0"]
    samples = (sheet.tiles.find(other, len(sheet.tiles) * n // 3) for n in range(3))
    largest = max(len(sheet.piece_at(max(cell, 0), floor)) for cell in samples)
    is_connected = sheet.pieces(floor) <= 2 and largest >= min(0.9 * tiles, _LARGEST_PIECE)
    return sheet.is_lattice_of("0", 0) or (
        is_served and is_connected and sheet.counts[other] * 4 > len(sheet.tiles)
    )
