"""Board links, `?b=…&m=…`: a size, and the mines as five bits a character."""

import re
from collections.abc import Collection

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.query import Query, quoted, whole_number

_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_LARGEST = 255


def from_query(query: Query) -> Field:
    size = query.get("b", "")
    if size in _LEVELS:
        width, height = _LEVELS[size]
    elif re.fullmatch(r"([0-9][0-9]){1,3}", size):
        width = whole_number("width", size[: len(size) // 2], 1, _LARGEST)
        height = whole_number("height", size[len(size) // 2 :], 1, _LARGEST)
    else:
        raise InputError("error.link_size", value=quoted(size))
    return Field(width, height, decode_cells(query.get("m", ""), width * height))


def to_query(width: int, height: int, mines: Collection[int]) -> dict[str, str]:
    digits = len(str(max(width, height)))
    codes = {size: code for code, size in _LEVELS.items()}
    size = codes.get((width, height), f"{width:0{digits}}{height:0{digits}}")
    return {"b": size, "m": encode_cells(mines, width * height)}


def decode_cells(encoded: str, cells: int) -> list[int]:
    expected = (cells + 4) // 5
    if len(encoded) != expected:
        raise InputError("error.link_length", expected=expected, count=len(encoded))
    if stray := re.search("[^0-9a-v]", encoded.lower()):
        raise InputError("error.link_character", value=quoted(stray[0]))
    bits = "".join(f"{int(digit, 32):05b}" for digit in encoded)
    if "1" in bits[cells:]:
        raise InputError("error.link_overflow")
    return [cell for cell, bit in enumerate(bits) if bit == "1"]


def encode_cells(chosen: Collection[int], cells: int) -> str:
    return "".join(
        _DIGITS[sum(16 >> n for n in range(5) if first + n in chosen)]
        for first in range(0, cells, 5)
    )
