"""Telling the formats apart, by their content and not by their name."""

import re
from typing import Literal

from burrow.maze.formats.documents import from_json
from burrow.maze.formats.found import LARGEST_FILE, MAZE_CHUNK, Choices, Reading, check_picture
from burrow.maze.formats.text.block import find_block
from burrow.maze.formats.text.drawings import from_block
from burrow.maze.formats.text.moving_ai import from_moving_ai, is_moving_ai
from burrow.maze.formats.tiled import from_tmx
from burrow.messages import InputError
from burrow.text_files import check_size, decode, is_binary

Kind = Literal["text", "xml", "svg", "pixels"]

_AS_FOUND = Choices()
_JSON = r"""\s*(\{\s*(\}|"[^"\n]*"\s*:)|(\[\s*)++(\{\s*"[^"\n]*"\s*:|(?<=\[{9})))"""


def kind_of(data: bytes) -> Kind:
    """Refuses what is too large, and what is known to be no maze."""
    check_size(len(data), LARGEST_FILE)
    if data.startswith((b"%PDF", b"PK\3\4")):
        raise InputError("error.maze_format")
    if data.startswith(b"\x89PNG"):  # A small one can unpack to gigabytes.
        check_picture(int.from_bytes(data[16:20], "big"), int.from_bytes(data[20:24], "big"))
    if is_binary(data) or data.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        return "pixels"
    opening = decode(data[:4096])
    if re.match(r"\s*<[?!a-zA-Z][\w-]", opening):
        return "svg" if "<svg" in opening else "xml"
    return "text"


def is_picture(data: bytes) -> bool:
    return kind_of(data) in ("svg", "pixels")


def undecodable(data: bytes) -> InputError:
    is_known = data.startswith((b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM", b"RIFF"))
    return InputError("error.picture_broken" if is_known else "error.maze_format")


def unwrapped(data: bytes) -> bytes:
    """The JSON after the header of our PNG of a maze with bridges; any other file as it is."""
    if data.startswith(b"\x89PNG") and data[37:41] == MAZE_CHUNK:
        return data[41 : 41 + int.from_bytes(data[33:37], "big")]
    return data


def read_text(data: bytes, choices: Choices = _AS_FOUND) -> Reading:
    """Any maze file but a picture. The reading may have a doubt."""
    kind = kind_of(data)
    if kind == "xml" and "<map" in decode(data[:4096]):
        from burrow.maze.formats.markup import parse_xml  # Only the worker has its library.

        return from_tmx(parse_xml(decode(data)), choices)
    if kind != "text":
        raise InputError("error.maze_format")
    try:
        content = decode(data, "surrogateescape")  # Bytes that are no UTF-8 stay distinct tiles.
    except UnicodeDecodeError:
        raise InputError("error.maze_format") from None
    if re.match(_JSON, content):
        return from_json(decode(data), choices)
    if is_moving_ai(content):
        return from_moving_ai(decode(data), choices)
    if re.search("[\udc80-\udcff]", content):  # A byte a tile: DOS's █░ must not merge into one.
        content = content.encode(errors="surrogateescape").decode("ascii", "surrogateescape")
    return from_block(find_block(content), choices)
