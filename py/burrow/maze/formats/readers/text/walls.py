"""Decide which symbol of a tile maze is the wall, from the pattern that each symbol makes.

The wall is the symbol that forms the border. Failing that, it is the symbol on every pillar of a
maze without a border. Failing that, it is a customary wall symbol such as `#`. The digits need more
care, because people use 0 and 1 either way round.
"""

from collections.abc import Callable, Collection

from burrow.maze.formats.readers.markers import reach
from burrow.maze.maze import Maze
from burrow.messages import InputError, listed
from burrow.query import quoted

# These are the customary symbols, the most certain first.
WALLS = "#█▓▒■🧱⬛%@1XxW*+"
FLOORS = " .·_⬜□0-░"
_DIGITS = "01"
_ENCLOSED = 0.8  # The share of the border that one symbol must make.
_LARGEST_PIECE = 50_000  # A search for connected tiles stops after this many, to save time.
_CONNECTED_SHARE = 0.9  # The floor of a maze has at least this share of its tiles in one piece.
_LEAST_FLOOR_SHARE = 1 / 3  # Within its border, a maze is about half floor.
_TILES_A_CORRIDOR = 8  # Pieces that are on average smaller than this are obstacles.


class SymbolGrid:
    """A rectangle of symbols, one for each tile."""

    def __init__(self, rows: list[str]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.rows, self.tiles = rows, "".join(rows)
        self.counts = {symbol: self.tiles.count(symbol) for symbol in sorted(set(self.tiles))}
        self.rim = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])

    def where(self, symbols: Collection[str]) -> bytes:
        """Return a byte for each tile: 1 if it is one of these symbols, or else 0."""
        table = {ord(symbol): int(symbol in symbols) for symbol in self.counts}
        return self.tiles.translate(table).encode("ascii")

    def cells_of(self, symbol: str) -> list[int]:
        cells = [self.tiles.index(symbol)]
        while (cell := self.tiles.find(symbol, cells[-1] + 1)) >= 0:
            cells.append(cell)
        return cells

    def pieces(self, symbols: Collection[str]) -> int:
        """Count the connected pieces that these symbols form, minus the holes in those pieces.

        This is Euler's formula: tiles, minus adjacent pairs, plus 2x2 blocks. It needs no search.
        """
        tiles = int.from_bytes(self.where(symbols), "little")
        not_last = int.from_bytes((b"\1" * (self.width - 1) + b"\0") * self.height, "little")
        across, down = tiles & tiles >> 8 & not_last, tiles & tiles >> 8 * self.width
        blocks = across & across >> 8 * self.width
        return tiles.bit_count() - across.bit_count() - down.bit_count() + blocks.bit_count()

    def piece_at(self, cell: int, symbols: Collection[str]) -> set[int]:
        """Return the tiles of these symbols that are connected to `cell`, up to _LARGEST_PIECE."""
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
    grid: SymbolGrid, common: list[str], name: Callable[[str], str], *, must_be_sure: bool
) -> str:
    """Return the wall's symbol, or an empty string for a room without walls.

    Raises InputError if it is unclear. Without `must_be_sure`, a likely guess is accepted.
    """
    candidates = [symbol for symbol in common if symbol != " "]
    if len(common) == 1 and common[0] in FLOORS:  # The walls are so few that they are not common.
        return next((symbol for symbol in "#█🧱⬛1" if symbol in grid.counts), "")
    sure = [s for s in candidates if s not in FLOORS or s in _DIGITS or " " in common]
    ones_are_floor = (
        set(common) == set(_DIGITS) and grid.rim.count("0") > 2 and _ones_join_the_corners(grid)
    )
    for symbol in sure:
        if (
            not ones_are_floor
            and _encloses(grid, symbol)
            and (symbol != "0" or _zeros_are_walls(grid, common))
        ):
            return symbol
    # A maze without a border has separate walls on pillars, and a floor in one piece.
    for symbol in sure:
        others = grid.counts.keys() - {symbol}
        if grid.is_lattice_of(symbol, 1) and grid.pieces(others) <= 1 < grid.pieces(symbol) - 2:
            return symbol
    unknown = [symbol for symbol in candidates if symbol not in FLOORS]
    wall = next(
        (symbol for symbol in WALLS if symbol in candidates),
        unknown[0] if len(unknown) == 1 else "",
    )
    if ones_are_floor:  # In the exercise "Rat in a maze", 1 is a cell that may be used.
        first, last = grid.tiles.index("0"), grid.tiles.rindex("0")
        if last not in grid.piece_at(first, "0"):
            return "0"
    elif wall and not _is_stray(grid, wall, common):
        return wall
    if wall and not must_be_sure:
        return wall
    raise InputError("error.which_wall", values=listed(quoted(name(s)) for s in candidates[:4]))


def is_plainly_walled(grid: SymbolGrid, wall: str) -> bool:
    """Tell whether a symbol makes a border around corridors, and not a room around obstacles.

    The floor of a maze without a border looks much like a border too. But walls cross it in many
    places, or else the ends stand on what would be its pillars.
    """
    pillars = set("".join(row[::2] for row in grid.rows[::2]))
    are_ends_on_pillars = all(grid.counts[symbol] == 1 for symbol in pillars - {wall})
    if len(grid.rim) - grid.rim.count(wall) > 2 or (len(pillars) > 1 and are_ends_on_pillars):
        return False
    floor = len(grid.tiles) - grid.counts[wall]
    pieces = grid.pieces(grid.counts.keys() - {wall})
    is_roomy = floor > _LEAST_FLOOR_SHARE * (len(grid.tiles) - len(grid.rim))
    return is_roomy and pieces <= max(floor / _TILES_A_CORRIDOR, 2)


def _ones_join_the_corners(grid: SymbolGrid) -> bool:
    """Tell whether a path of 1s joins the top left to the bottom right, in a grid of 0 and 1."""
    is_bare = grid.counts.keys() == set(_DIGITS) and not grid.is_lattice_of("1", 0)
    return is_bare and grid.tiles[0] == "1" and len(grid.tiles) - 1 in grid.piece_at(0, "1")


def _is_stray(grid: SymbolGrid, wall: str, common: list[str]) -> bool:
    """Tell whether two other symbols are far more common, so that one of them must be the wall."""
    return sum(grid.counts[symbol] > 2 * grid.counts[wall] for symbol in common) > 1


def _encloses(grid: SymbolGrid, symbol: str) -> bool:
    """Tell whether a symbol forms nearly all of the border."""
    missing = len(grid.rim) - grid.rim.count(symbol)
    return min(grid.width, grid.height) >= 3 and missing <= max(len(grid.rim) * (1 - _ENCLOSED), 2)


def _zeros_are_walls(grid: SymbolGrid, common: list[str]) -> bool:
    """Tell whether a border of 0s is a wall, and not the edge of an open room with obstacles."""
    if " " in common:
        return True
    rare = [symbol for symbol in grid.counts if symbol not in common]
    other = next((symbol for symbol in common if symbol != "0"), "0")
    markers_touch_floor = all(grid.touches(grid.tiles.index(symbol), other) for symbol in rare)
    floor, tiles = grid.counts.keys() - {"0"}, len(grid.tiles) - grid.counts["0"]
    samples = (grid.tiles.find(other, len(grid.tiles) * n // 3) for n in range(3))
    largest = max(len(grid.piece_at(max(cell, 0), floor)) for cell in samples)
    is_connected = grid.pieces(floor) <= 2 and largest >= min(
        _CONNECTED_SHARE * tiles, _LARGEST_PIECE
    )
    return grid.is_lattice_of("0", 0) or (
        markers_touch_floor and is_connected and grid.counts[other] * 4 > len(grid.tiles)
    )
