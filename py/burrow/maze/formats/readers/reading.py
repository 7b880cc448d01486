"""Tell a file's format from its content, not its name, and call the reader for that format."""

import re
from typing import Literal

from burrow.maze.formats.limits import LARGEST_FILE, LARGEST_SVG, check_picture
from burrow.maze.formats.readers.documents.json_files import from_json
from burrow.maze.formats.readers.documents.micromouse import from_micromouse, is_micromouse
from burrow.maze.formats.readers.documents.tiled.tmx import from_tmx
from burrow.maze.formats.readers.results import Choices, Reading
from burrow.maze.formats.readers.text.block import find_block
from burrow.maze.formats.readers.text.drawings import from_block
from burrow.maze.formats.readers.text.moving_ai import from_moving_ai, is_moving_ai
from burrow.maze.formats.writers.png import MAZE_CHUNK
from burrow.messages import InputError
from burrow.text_files import check_size, decode, is_binary

Kind = Literal["text", "xml", "micromouse", "svg", "pixels"]

_AS_FOUND = Choices()
# This matches the start of a JSON object, a list of objects, or very deeply nested lists. A plain
# list of rows is read as code instead.
_JSON = r"""\s*(\{\s*(\}|"[^"\n]*"\s*:)|(\[\s*)++(\{\s*"[^"\n]*"\s*:|(?<=\[{9})))"""
_OPENING_BYTES = 4096  # This much of a file is enough to recognise its format.


def kind_of(data: bytes) -> Kind:
    """Return the kind of a file. Raises InputError if it is too large, a PDF or a ZIP."""
    check_size(len(data), LARGEST_FILE)
    if data.startswith((b"%PDF", b"PK\3\4")):
        raise InputError("error.maze_format")
    # A small PNG can unpack to gigabytes, so check the width and height in its header.
    if data.startswith(b"\x89PNG"):
        check_picture(int.from_bytes(data[16:20], "big"), int.from_bytes(data[20:24], "big"))
    if is_micromouse(data):
        return "micromouse"
    if is_binary(data) or data.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        return "pixels"
    opening = decode(data[:_OPENING_BYTES])
    if re.match(r"\s*<[?!a-zA-Z][\w-]", opening):
        if "<svg" in opening and len(data) > LARGEST_SVG:
            raise InputError("error.svg_too_large", high=LARGEST_SVG // 2**20)
        return "svg" if "<svg" in opening else "xml"
    return "text"


def is_picture(data: bytes) -> bool:
    return kind_of(data) in ("svg", "pixels")


def decoding_error(data: bytes) -> InputError:
    """Return the error for a file that could not be decoded as a picture."""
    is_known = data.startswith((b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM", b"RIFF"))
    return InputError("error.picture_broken" if is_known else "error.maze_format")


def unwrapped(data: bytes) -> bytes:
    """Return the JSON that Burrow stores in a PNG with bridges, or else the file unchanged."""
    # The chunk follows the 33 bytes of the header: 4 bytes of length, 4 of name, then its data.
    if data.startswith(b"\x89PNG") and data[37:41] == MAZE_CHUNK:
        return data[41 : 41 + int.from_bytes(data[33:37], "big")]
    return data


def read_text(data: bytes, choices: Choices = _AS_FOUND) -> Reading:
    """Read any maze file that is not a picture. The caller must check the reading's `doubt`."""
    kind = kind_of(data)
    if kind == "micromouse":
        return from_micromouse(data, choices)
    if kind not in ("text", "xml"):
        raise InputError("error.maze_format")
    content = decode(data, "strict")
    if kind == "xml":
        return from_tmx(content, choices)
    if re.match(_JSON, content):
        return from_json(content, choices)
    if is_moving_ai(content):
        return from_moving_ai(content, choices)
    return from_block(find_block(content), choices)
