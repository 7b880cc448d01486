"""Convert a TMX file to the structure of Tiled's JSON. Its numbers stay strings."""

from typing import TYPE_CHECKING, Any

from burrow.maze.formats.readers.documents.tiled.maps import from_map
from burrow.maze.formats.readers.results import Choices, Reading
from burrow.messages import InputError
from burrow.query import quoted

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_OPENING = 4096  # The root element begins within this many characters.


def from_tmx(content: str, choices: Choices) -> Reading:
    if "<map" not in content[:_OPENING]:
        raise InputError("error.maze_format")
    # Imported late because, in a browser, only the worker has the XML library.
    from burrow.xml_files import parse_xml

    root = parse_xml(content)
    tilesets = [
        tileset.attrib | {"tiles": [tile.attrib for tile in tileset.iterfind("tile")]}
        for tileset in root.iterfind("tileset")
    ]
    try:
        return from_map(root.attrib | {"layers": _layers_in(root), "tilesets": tilesets}, choices)
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise InputError("error.json_damaged", value=quoted(error)) from None


def _layers_in(parent: "Element") -> list[dict[str, Any]]:
    layers: list[dict[str, Any]] = []
    for child in parent:
        if child.tag == "group":
            layers.append(child.attrib | {"layers": _layers_in(child)})
        elif child.tag == "objectgroup":
            layers.append(child.attrib | {"objects": list(map(_object, child.iterfind("object")))})
        elif child.tag == "layer" and (data := child.find("data")) is not None:
            tiles = data.text if "encoding" in data.attrib else [t.get("gid", 0) for t in data]
            layers.append(child.attrib | data.attrib | {"data": tiles})
    return layers


def _object(element: "Element") -> dict[str, Any]:
    found: dict[str, Any] = element.attrib | {"point": element.find("point") is not None}
    for shape in element:
        if shape.tag in ("polygon", "polyline"):
            points = (point.split(",") for point in shape.attrib["points"].split())
            found[shape.tag] = [{"x": x, "y": y} for x, y in points]
    return found
