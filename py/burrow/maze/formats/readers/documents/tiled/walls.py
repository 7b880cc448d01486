"""Find the layer of a map that holds the walls, and which of its tiles they are."""

from burrow.maze.formats.readers.documents.tiled.layers import Layer
from burrow.maze.formats.readers.results import Choices
from burrow.maze.formats.readers.text.tile_text import swapped
from burrow.maze.formats.readers.text.walls import SymbolGrid, find_wall
from burrow.messages import InputError, listed
from burrow.query import quoted
from burrow.text_files import require

# With this many kinds of tile, they are not counted, and every painted tile is a wall.
_MOST_TILE_KINDS = 99
_MOST_LISTED = 4  # An error names no more layers or tiles than this.


def wall_layer(layers: list[Layer], size: int) -> Layer:
    """Return the tile layer that is named for walls, or else the only one whose tiles vary.

    A layer's own name counts for more than its group's.
    """
    if not layers:
        raise InputError("error.tiled_no_tiles")
    named = [layer for layer in layers if _says_walls(layer.name)]
    found = named or [layer for layer in layers if any(map(_says_walls, layer.labels))] or layers
    if len(found) > 1:
        found = [layer for layer in found if len(set(layer.tiles(size))) > 1] or found
    if len(found) > 1:
        names = listed(quoted(layer.name) for layer in found[:_MOST_LISTED])
        raise InputError("error.tiled_layers", values=names)
    return found[0]


def _says_walls(label: str) -> bool:
    return "wall" in label.lower() or "collision" in label.lower()


def solid_tiles(ids: list[int], width: int, choices: Choices) -> bytes:
    """Return a byte for each tile, with 1 for a wall.

    Usually painted tiles are walls and empty ones are floor. If the painted tiles form one solid
    block of two kinds, then one kind is the floor, and `find_wall` decides which.
    """
    rows = [ids[first : first + width] for first in range(0, len(ids), width)]
    painted = [kept for row in rows if (kept := bytes(map(bool, row)).strip(b"\0"))]
    kinds = (
        sorted(set(ids) - {0}, key=ids.count, reverse=True)
        if len(set(ids)) < _MOST_TILE_KINDS
        else []
    )
    if choices.wall:
        solid = bytes(str(n) in choices.wall.replace(",", " ").split() for n in ids)
        if 1 not in solid:
            raise InputError("error.no_such_wall", value=quoted(choices.wall))
    elif len(kinds) < 2 or any(0 in row for row in painted):
        solid = bytes(map(bool, ids))
    elif len(kinds) > 2:
        raise InputError("error.which_wall", values=", ".join(map(str, kinds[:_MOST_LISTED])))
    else:
        require(len(set(map(len, painted))) == 1, "data")
        symbols = dict(zip(kinds, "ab", strict=True))
        symbol_grid = SymbolGrid(
            ["".join(symbols[n] for n in row if n) for row in rows if any(row)]
        )
        names = {symbol: str(n) for n, symbol in symbols.items()}
        wall = int(names[find_wall(symbol_grid, list(names), names.__getitem__, must_be_sure=True)])
        solid = bytes(n == wall for n in ids)
    return swapped(solid) if choices.swap else solid
