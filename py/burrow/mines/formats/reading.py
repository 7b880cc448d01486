"""Telling the formats apart, by their content and not by their name."""

import re
from urllib.parse import parse_qsl

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.formats import board_link
from burrow.mines.formats.mbf import from_mbf
from burrow.mines.formats.mine import HEADER, from_mine
from burrow.mines.formats.rawvf import from_rawvf, is_board_heading
from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.settings import MAX_SIDE
from burrow.query import whole_number
from burrow.text_files import Line, check_size, decode, filled_lines, is_binary, joined_rows

LARGEST_FILE = 8 * 2**20


def read(data: bytes) -> Field | Position | Game:
    """A field from MBF, a board link or rows of `*` and `.`; a position; or a replay's game."""
    check_size(len(data), LARGEST_FILE)
    is_whole_mbf = len(data) == 4 + 2 * int.from_bytes(data[2:4], "big") and is_binary(data[2:3])
    if is_whole_mbf:
        return from_mbf(data)
    content = decode(data)
    lines = filled_lines(content)
    if any(is_board_heading(line) or line.lower().startswith("width:") for _, line in lines[:400]):
        return from_rawvf(lines)
    if is_binary(data):
        return from_mbf(data)
    return _from_text(content, lines)


def _from_text(content: str, lines: list[Line]) -> Field | Position:
    if not lines:
        raise InputError("error.file_empty")
    for index, (_, line) in enumerate(lines[:5]):  # A title may come first.
        if HEADER.fullmatch(line):
            return from_mine(lines[index:])
    if len(lines) == 1 and re.search(r"(^|[?&])b=", lines[0][1]):
        link = re.findall(r"(?:^|[?&])([bm]=[^&#\s]*)", lines[0][1])
        return board_link.from_query(dict(parse_qsl("&".join(link))))
    if set(lines[0][1]) <= set("*."):
        width = whole_number("width", len(lines[0][1]), 1, MAX_SIDE)
        height = whole_number("height", len(lines), 1, MAX_SIDE)
        cells = joined_rows(lines, width, height, "*.")
        return Field(width, height, (cell for cell, mark in enumerate(cells) if mark == "*"))
    digits = "".join(content.split())
    if re.fullmatch(r"[0-9a-fA-F]+", digits):
        if len(digits) % 2:
            raise InputError("error.mbf_hex")
        return from_mbf(bytes.fromhex(digits))
    raise InputError("error.mines_format")
