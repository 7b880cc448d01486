"""Maps as the Tiled editor saves them. Each is read both as JSON and as TMX."""

import base64
import gzip
import json
import struct
import sys
import zlib
from xml.etree.ElementTree import Element, SubElement, tostring

import pytest

from burrow import InputError
from burrow.maze.formats.readers.opening import open_file
from burrow.maze.formats.readers.results import Choices

ROWS = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"]
TILES = [int(tile == "#") for tile in "".join(ROWS)]
PACKED = struct.pack("<35I", *TILES)
WALLS = {"name": "walls", "data": TILES}
MARKED, GAPS = ((3, 1), [(5, 1)]), ((1, 0), [(5, 4)])
START = {"name": "start", "x": 56, "y": 24, "point": True}
GOAL = {"name": "goal", "x": 88, "y": 24, "point": True}


def objects(*items, **layer):
    return {"objects": list(items), **layer}


def group(*layers, **layer):
    return {"layers": list(layers), **layer}


def moved(item, right, down):
    return item | {"x": item["x"] + right, "y": item["y"] + down}


def painted(name, *cells):
    return {"name": name, "data": [int(cell in cells) for cell in range(35)]}


def encoded(data, compression):
    text = base64.b64encode(data).decode()
    return WALLS | {"data": text, "encoding": "base64", "compression": compression}


def add_element(parent, tag, values):
    plain = {key: value for key, value in values.items() if not isinstance(value, list | bool)}
    element = SubElement(parent, tag, {key: str(value) for key, value in plain.items()})
    if values.get("visible") is False:
        element.set("visible", "0")
    if values.get("point"):
        SubElement(element, "point")
    if "polygon" in values:
        points = " ".join("{x},{y}".format(**point) for point in values["polygon"])
        SubElement(element, "polygon", points=points)
    if isinstance(data := values.get("data"), list):
        SubElement(element, "data", encoding="csv").text = ",".join(map(str, data))
    elif data:
        form = {key: element.attrib.pop(key) for key in ("encoding", "compression")}
        SubElement(element, "data", form).text = f"\n{element.attrib.pop('data')}\n"
    for key, inner in (("tilesets", "tileset"), ("tiles", "tile"), ("objects", "object")):
        for item in values.get(key, []):
            add_element(element, inner, item)
    for layer in values.get("layers", []):
        tag = "group" if "layers" in layer else "layer" if "data" in layer else "objectgroup"
        add_element(element, tag, layer)
    return element


@pytest.fixture(params=["json", "tmx"])
def ends_of(request):
    def read(layers, more=None, **choices):
        document = {"type": "map", "orientation": "orthogonal", "width": 7, "height": 5}
        document |= {"tilewidth": 16, "tileheight": 16, "layers": layers} | (more or {})
        data = json.dumps(document).encode()
        if request.param == "tmx":
            data = tostring(add_element(Element("file"), "map", document))
        maze = open_file(data, Choices(**choices)).maze
        assert list(maze.solid) == TILES
        return divmod(maze.start, 7)[::-1], [divmod(goal, 7)[::-1] for goal in maze.goals]

    return read


LAYERS = {
    "ends in groups": [WALLS, group(group(objects(START)), objects(GOAL))],
    "all in a group": [group(WALLS, objects(START, GOAL))],
    "a group named walls": [
        painted("grass", 3),
        group(WALLS | {"name": "Tile Layer 1"}, name="Walls"),
        objects(START, GOAL),
    ],
    "a layer's class": [
        painted("grass", 3),
        WALLS | {"name": "a", "class": "Collision"},
        objects(START, GOAL),
    ],
    "type and class": [
        WALLS,
        objects(START | {"name": "Kim", "type": "Spawn"}, GOAL | {"name": "door", "class": "exit"}),
    ],
    "longer names": [WALLS, objects(START | {"name": "PlayerStart"}, GOAL | {"name": "exit_2"})],
    "a monster's spawn": [
        WALLS,
        objects(START, GOAL, moved(START, 0, 32) | {"name": "bat", "type": "spawn"}),
    ],
    "layers named for the ends": [
        WALLS,
        objects(START | {"name": ""}, name="Start"),
        painted("Goal", 12),
    ],
    "offsets add up": [
        WALLS,
        group(
            objects(moved(START, -32, 16), moved(GOAL, -32, 16), offsetx=16, offsety=-16),
            offsetx=16,
        ),
    ],
    "the walls' offset": [
        WALLS | {"offsety": 32},
        objects(moved(START, 0, 32), moved(GOAL, 0, 32)),
    ],
    "a shared offset": [group(WALLS, objects(START, GOAL), offsetx=40.5)],
    "hidden ends": [WALLS, objects(START, GOAL), group(objects(moved(GOAL, 0, 16)), visible=False)],
    "a tile and a turned box": [
        WALLS,
        objects(
            {"name": "start", "x": 48, "y": 32, "gid": 1, "width": 16, "height": 16},
            {"name": "goal", "x": 96, "y": 16, "width": 16, "height": 16, "rotation": 90},
        ),
    ],
    "a polygon": [
        WALLS,
        objects(
            START,
            {"name": "goal", "x": 96, "y": 32, "polygon": [{"x": 0, "y": 0}, {"x": -16, "y": -16}]},
        ),
    ],
    "zlib": [encoded(zlib.compress(PACKED), "zlib"), objects(START, GOAL)],
    "gzip": [encoded(gzip.compress(PACKED), "gzip"), objects(START, GOAL)],
}


@pytest.mark.parametrize("name", LAYERS)
def test_the_ends_are_where_tiled_shows_them(ends_of, name):
    assert ends_of(LAYERS[name]) == MARKED


def test_an_object_takes_its_class_and_its_anchor_from_its_tile(ends_of):
    tileset = {"firstgid": 5, "objectalignment": "topright", "tiles": [{"id": 1, "type": "goal"}]}
    flipped = {"gid": 6 + 2**31, "x": 96, "y": 16, "width": 16, "height": 16}
    more = {"tilesets": [{"firstgid": 1}, tileset]}
    assert ends_of([WALLS, objects(START, flipped)], more) == MARKED


def test_scenery_is_no_reason_to_doubt_the_gaps(ends_of):
    assert ends_of([WALLS, objects({"name": "coin", "x": 48, "y": 32, "gid": 1})]) == GAPS


def test_a_chosen_end_overrules_a_faulty_one(ends_of):
    assert ends_of([WALLS, objects(moved(START, 999, 0), GOAL)], start="3,1") == MARKED


# A Zstandard frame may hold its content as it is: a signature, the length, and one raw block.
ZSTD = b"\x28\xb5\x2f\xfd\x20\x8c" + (len(PACKED) << 3 | 1).to_bytes(3, "little") + PACKED


def test_zstd_is_read_if_python_can_and_is_otherwise_named(ends_of):
    if sys.version_info >= (3, 14):
        assert ends_of([encoded(ZSTD, "zstd")]) == GAPS
        with pytest.raises(InputError, match="wrong part"):
            ends_of([encoded(PACKED, "zstd")])
    else:
        with pytest.raises(InputError, match=r"zstd.*Python 3\.14.*CSV"):
            ends_of([encoded(ZSTD, "zstd")])


@pytest.mark.parametrize(
    ("layers", "cause"),
    [
        ([WALLS, objects(START | {"name": "Inicio"}, GOAL)], "could be its ends"),
        ([WALLS, objects(START, {"name": "secret exit", "x": 80, "y": 16})], "could be its ends"),
        ([WALLS, objects(START | {"template": "a.tx", "x": 48, "y": 32}, GOAL)], "template"),
        ([WALLS, objects(START, moved(START, 0, 16))], "more than one start: at 3,1 and at 3,2"),
        ([WALLS, objects(moved(GOAL, 16, 0))], "at 6,1, inside a wall"),
        ([WALLS, objects(GOAL, offsetx=32)], "at 7,1, outside"),
        ([painted("a", 1), group(painted("b", 2))], "which of the layers “a”, “b”"),
        ([objects(START)], "no tile layer"),
        ([encoded(PACKED, "lz4")], "compression, “lz4”"),
        ([encoded(PACKED, "zlib")], "wrong part: “data”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_unclear_is_named(ends_of, layers, cause):
    with pytest.raises(InputError, match=cause):
        ends_of(layers)
