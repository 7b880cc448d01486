"""Read a map from the Tiled editor, as JSON or as TMX."""

import base64
import struct
import zlib
from typing import TYPE_CHECKING, Any

from burrow.maze.formats.limits import check_dimensions
from burrow.maze.formats.readers.documents.native_features import require
from burrow.maze.formats.readers.markers import Ends
from burrow.maze.formats.readers.results import Choices, Reading, Source
from burrow.maze.formats.readers.text.tile_text import swapped, tile_maze
from burrow.maze.formats.readers.text.walls import SymbolGrid, find_wall
from burrow.messages import InputError, text
from burrow.query import quoted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_ENDS = dict.fromkeys(("start", "spawn", "player", "entrance"), "start")
_ENDS |= dict.fromkeys(("goal", "end", "exit", "finish"), "goal")
# Tiled uses the top four bits of a tile's id to flip and rotate the tile.
_WITHOUT_FLIPS = 0x0FFFFFFF
# With this many kinds of tile, they are not counted, and every painted tile is a wall.
_MOST_TILE_KINDS = 99
_ZLIB_OR_GZIP = 32  # Adding this to the window size makes zlib accept either header.


def from_tmx(root: "Element", choices: Choices) -> Reading:
    """Read a TMX map, by converting it to the structure of Tiled's JSON."""
    layers: list[dict[str, Any]] = [
        {"objects": [marker.attrib for marker in root.iterfind(".//objectgroup/object")]}
    ]
    for layer in root.iter("layer"):
        for data in layer.iter("data"):
            tiles = data.text if "encoding" in data.attrib else [t.get("gid", 0) for t in data]
            layers.append(layer.attrib | data.attrib | {"data": tiles})
    try:
        return from_document(root.attrib | {"layers": layers}, choices)
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        raise InputError("error.tiled") from None


def from_document(document: dict[str, Any], choices: Choices) -> Reading:
    width, height = int(document["width"]), int(document["height"])
    check_dimensions(width, height)
    if document["orientation"] != "orthogonal" or int(document.get("infinite", 0)):
        raise InputError("error.tiled")
    solid = _solid(_wall_layer(document["layers"], width * height), width, choices)
    marks: dict[str, list[int]] = {}
    for marker in (marker for layer in document["layers"] for marker in layer.get("objects", [])):
        if end := _ENDS.get((marker.get("name") or marker.get("type", "")).lower()):
            across, down = (float(marker.get(key, 0)) / 2 for key in ("width", "height"))
            # Tiled places a tile object by its bottom left corner.
            down = -down if "gid" in marker else down
            x = int((float(marker["x"]) + across) // float(document["tilewidth"]))
            y = int((float(marker["y"]) + down) // float(document["tileheight"]))
            require(0 <= x < width and 0 <= y < height, end)
            require(choices.swap or not solid[y * width + x], end)
            marks.setdefault(end, []).append(y * width + x)
    ends = Ends(marks)
    maze, found = tile_maze(width, solid, ends, choices)
    return Reading(maze, [text("read.tiled"), found], Source((width, height)), ends.doubt)


def _wall_layer(layers: list[dict[str, Any]], size: int) -> list[int]:
    """Return the tile ids of the walls' layer: the one named so, or the only one that varies."""
    tiles = [
        (layer.get("name", "").lower(), _tiles(layer, size)) for layer in layers if "data" in layer
    ]
    named = [ids for name, ids in tiles if "wall" in name or "collision" in name]
    varied = [ids for _, ids in tiles if len(set(ids)) > 1 or len(tiles) == 1]
    if len(named or varied) != 1:
        raise InputError("error.tiled")
    return (named or varied)[0]


def _tiles(layer: dict[str, Any], size: int) -> list[int]:
    """Return a layer's tile ids, from a list, CSV or Base64."""
    data = layer["data"]
    if layer.get("encoding") == "base64":
        data = base64.b64decode(data)
        try:
            if layer.get("compression"):
                data = zlib.decompressobj(_ZLIB_OR_GZIP + zlib.MAX_WBITS).decompress(data, 4 * size)
            data = struct.unpack(f"<{size}I", data)
        except (zlib.error, struct.error):
            raise InputError("error.tiled") from None
    ids = [int(n) & _WITHOUT_FLIPS for n in (data.split(",") if isinstance(data, str) else data)]
    require(len(ids) == size, "data")
    return ids


def _solid(ids: list[int], width: int, choices: Choices) -> bytes:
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
        raise InputError("error.which_wall", values=", ".join(map(str, kinds[:4])))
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
