"""Telling the formats apart, by their content and not by their name."""

import re

from burrow.maze.formats.found import LARGEST_FILE, MAZE_CHUNK, Choices, Reading
from burrow.maze.formats.native import from_json
from burrow.maze.formats.text.lines import find_body
from burrow.maze.formats.text.moving_ai import from_moving_ai, is_moving_ai
from burrow.maze.formats.text.thin_text import from_thin_text, is_thin
from burrow.maze.formats.text.tile_text import from_tile_text
from burrow.messages import InputError
from burrow.text_files import check_size, decode, is_binary

_AS_FOUND = Choices()


def is_picture(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"\xff\xd8\xff"))


def unwrapped(data: bytes) -> bytes:
    """The JSON after the header of our PNG of a maze with bridges; any other file as it is."""
    if data.startswith(b"\x89PNG") and data[37:41] == MAZE_CHUNK:
        return data[41 : 41 + int.from_bytes(data[33:37], "big")]
    return data


def read_text(data: bytes, choices: Choices = _AS_FOUND) -> Reading:
    """Read any maze file but a picture, which the caller must decode for `picture.from_pixels`."""
    check_size(len(data), LARGEST_FILE)
    if is_binary(data) or data.startswith((b"%PDF", b"GIF8")):
        raise InputError("error.maze_format")
    content = decode(data)
    if re.match(r"\s*\{\s*[\"}]", content):
        return from_json(content, choices)
    if re.match(r"\s*<[?!a-zA-Z]\w", content):
        raise InputError("error.maze_format")
    if is_moving_ai(content):
        return from_moving_ai(content, choices)
    body = find_body(content)
    return from_thin_text(body, choices) if is_thin(body) else from_tile_text(body, choices)


def picture_size(data: bytes) -> tuple[int, int]:
    """From the header alone, so that a huge picture is refused before it is decoded."""
    if data.startswith(b"\x89PNG"):
        return int.from_bytes(data[16:20], "big"), int.from_bytes(data[20:24], "big")
    at = 2
    while at + 9 < len(data) and data[at] == 0xFF:
        if data[at + 1] in (0xC0, 0xC1, 0xC2):  # The start of a JPEG's frame.
            return int.from_bytes(data[at + 7 : at + 9], "big"), int.from_bytes(
                data[at + 5 : at + 7], "big"
            )
        at += 2 + int.from_bytes(data[at + 2 : at + 4], "big")
    raise InputError("error.picture_broken")
