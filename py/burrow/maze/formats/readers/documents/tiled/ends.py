"""Find the objects and tiles that mark a map's start and goals."""

import cmath
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from burrow.maze.formats.readers.documents.tiled.layers import WITHOUT_FLIPS, Layer, is_visible

_END_WORDS = dict.fromkeys(("start", "starting", "begin", "spawn", "entrance", "entry"), "start")
_END_WORDS |= dict.fromkeys(("goal", "goals", "end", "exit", "exits", "finish", "target"), "goal")
# These may stand beside such a word. Any other, as in `enemy spawn`, makes it something else.
_FILLERS = {"player", "level", "maze", "point", "pos", "position", "marker", "zone", "area", "tile"}


class Marker(NamedTuple):
    """Something in a map that is an end, or might be."""

    end: str  # `start` or `goal`, or empty if it is not clear what or where this is.
    point: complex  # In pixels.
    is_visible: bool
    is_named: bool = False  # Whether its own name gave its end, and not its class or its layer.


def end_of_layer(layer: Layer) -> str:
    return next(filter(None, map(_end_named, layer.labels)), "")


def markers_in(layer: Layer, document: dict[str, Any]) -> Iterator[Marker]:
    tile = tile_size(document)
    for item in layer.content.get("objects", []):
        tileset, tile_class = _tile_of(item, document)
        name = item.get("name", "")
        # Tiled 1.9 writes `class`, and the versions before and after it write `type`.
        labels = [name, item.get("type", ""), item.get("class", ""), tile_class]
        end = next(filter(None, map(_end_named, labels)), "")
        end = end or ("" if any(labels) else end_of_layer(layer))
        # A template is another file, which holds the object's name and shape.
        has_template = "template" in item
        anchor = complex(float(item.get("x", 0)), float(item.get("y", 0)))
        if has_template and not (anchor.real % tile.real or anchor.imag % tile.imag):
            end = ""  # It is on a corner, and only its shape could say in which of four tiles.
        has_end_word = any(word in _END_WORDS for label in labels for word in _words(label))
        if end or has_end_word or has_template or item.get("point"):
            point = layer.offset + anchor + _to_centre(item, tileset, tile)
            yield Marker(end, point, layer.is_visible and is_visible(item), bool(_end_named(name)))
    if "data" in layer.content and (end := end_of_layer(layer)):
        width = int(document["width"])
        for cell, tile_id in enumerate(layer.tiles(width * int(document["height"]))):
            if tile_id:
                y, x = divmod(cell, width)
                centre = complex((x + 0.5) * tile.real, (y + 0.5) * tile.imag)
                yield Marker(end, layer.offset + centre, layer.is_visible)


def tile_size(document: dict[str, Any]) -> complex:
    return complex(float(document.get("tilewidth", 0)), float(document.get("tileheight", 0)))


def _words(label: str) -> set[str]:
    """Split a label such as `PlayerStart` or `exit_2` into its words."""
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+|[^\0-\x7f]+", label)}


def _end_named(label: str) -> str:
    """Return the end that a name or class stands for, or an empty string."""
    words = _words(label)
    ends = {_END_WORDS.get(word, "") for word in words - _FILLERS}
    if not ends and "player" in words:
        return "start"
    return ends.pop() if len(ends) == 1 else ""


def _tile_of(item: dict[str, Any], document: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """Return the tileset of an object that shows a tile, and the class that it inherits from it."""
    tile_id = int(item.get("gid", 0)) & WITHOUT_FLIPS
    earlier = [each for each in document.get("tilesets", []) if int(each["firstgid"]) <= tile_id]
    if not earlier:
        return {}, ""
    tileset = max(earlier, key=lambda each: int(each["firstgid"]))
    tiles = tileset.get("tiles", [])
    # Before Tiled 1.2, the tiles were an object with their ids as keys.
    by_id = tiles if isinstance(tiles, dict) else {str(tile["id"]): tile for tile in tiles}
    tile = by_id.get(str(tile_id - int(tileset["firstgid"])), {})
    return tileset, tile.get("type") or tile.get("class", "")


def _to_centre(item: dict[str, Any], tileset: dict[str, Any], tile: complex) -> complex:
    """Return the way from an object's anchor, about which it is rotated, to its centre."""
    if corners := item.get("polygon") or item.get("polyline"):
        way = sum(complex(float(each["x"]), float(each["y"])) for each in corners) / len(corners)
    elif "gid" in item:
        alignment = tileset.get("objectalignment", "unspecified")
        alignment = "bottomleft" if alignment == "unspecified" else alignment
        across = ("left" in alignment) - ("right" in alignment)
        down = ("top" in alignment) - ("bottom" in alignment)
        width = float(item.get("width", 0)) or tile.real
        height = float(item.get("height", 0)) or tile.imag
        way = complex(across * width, down * height) / 2
    else:
        way = complex(float(item.get("width", 0)), float(item.get("height", 0))) / 2
    return way * cmath.rect(1, math.radians(float(item.get("rotation", 0))))
