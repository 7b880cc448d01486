"""Make a maze of a map's walls and ends."""

from typing import Any

from burrow.maze.formats.limits import check_dimensions
from burrow.maze.formats.readers.documents.tiled.ends import (
    Marker,
    end_of_layer,
    markers_in,
    tile_size,
)
from burrow.maze.formats.readers.documents.tiled.layers import Layer
from burrow.maze.formats.readers.documents.tiled.walls import solid_tiles, wall_layer
from burrow.maze.formats.readers.markers import Ends
from burrow.maze.formats.readers.results import Choices, Doubt, Reading, Source
from burrow.maze.formats.readers.text.tile_text import tile_maze
from burrow.messages import InputError, text
from burrow.text_files import require

_Place = tuple[int, int]  # A column and a row, which may lie outside the map.


def is_map(document: dict[str, Any]) -> bool:
    """Tell whether JSON is a Tiled map. Early versions of Tiled did not write its type."""
    return document.get("type") == "map" or {"layers", "tilewidth"} <= document.keys()


def from_map(document: dict[str, Any], choices: Choices) -> Reading:
    if document["orientation"] != "orthogonal" or int(document.get("infinite", 0)):
        raise InputError("error.tiled")
    width, height = int(document["width"]), int(document["height"])
    check_dimensions(width, height)
    layers = list(Layer(document).inner_layers())
    tile_layers = [layer for layer in layers if "data" in layer.content and not end_of_layer(layer)]
    walls = wall_layer(tile_layers, width * height)
    solid = solid_tiles(walls.tiles(width * height), width, choices)

    markers = [marker for layer in layers for marker in markers_in(layer, document)]
    ends, is_guess = Ends(), False
    for end, chosen in (("start", choices.start), ("goal", choices.goal)):
        if chosen:
            continue
        places = [_place_of(marker, walls, document) for marker in _meant_as(end, markers)]
        if cells := _cells(end, list(dict.fromkeys(places)), width, solid, choices):
            ends.marks[end] = cells
        else:
            is_guess = True
    maze, found = tile_maze(width, solid, ends, choices)
    has_unclear_markers = any(not marker.end for marker in markers)
    doubt = Doubt.UNNAMED_OBJECTS if is_guess and has_unclear_markers else ends.doubt
    return Reading(maze, [text("read.tiled"), found], Source((width, height)), doubt)


def _meant_as(end: str, markers: list[Marker]) -> list[Marker]:
    """Return the markers of one end. Hidden ones count only if the map shows none."""
    found = [marker for marker in markers if marker.end == end]
    found = [marker for marker in found if marker.is_visible] or found
    if end == "start":  # A class such as `spawn` may be shared by the player and the monsters.
        return [marker for marker in found if marker.is_named] or found
    return found


def _place_of(marker: Marker, walls: Layer, document: dict[str, Any]) -> _Place:
    """Return the tile of the walls' layer over which Tiled shows a marker."""
    point, tile = marker.point - walls.offset, tile_size(document)
    require(tile.real > 0 and tile.imag > 0, "tilewidth, tileheight")
    return int(point.real // tile.real), int(point.imag // tile.imag)


def _cells(end: str, places: list[_Place], width: int, solid: bytes, choices: Choices) -> list[int]:
    """Return the cells of an end's places. Raises InputError if one of them cannot be that end."""
    if end == "start" and len(places) > 1:
        first, second = (f"{x},{y}" for x, y in places[:2])
        raise InputError("error.tiled_two_starts", first=first, second=second)
    cells = []
    for x, y in places:
        if not (0 <= x < width and 0 <= y < len(solid) // width):
            raise InputError("error.tiled_end_outside", x=x, y=y)
        if not solid[y * width + x]:
            cells.append(y * width + x)
        elif not choices.swap:  # After a swap, the ends that the file gives are meant to be walls.
            raise InputError("error.tiled_end_in_wall", x=x, y=y)
    return cells
