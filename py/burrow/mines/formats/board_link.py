"""Read and write board links, which hold a whole field as `?b=SIZE&m=MINES`.

SIZE is a preset's code, or the digits of the width followed by those of the height. MINES has one
bit for each cell, row by row, written in base 32: five cells to a character, highest bit first.
"""

import re
from collections.abc import Collection

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.query import Query, quoted, whole_number

_PRESET_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_MAX_SIDE = 255


def from_query(query: Query) -> Field:
    size, encoded = query.get("b", ""), query.get("m", "")
    width, height = _PRESET_SIZES.get(size) or _read_size(size, len(encoded))
    return Field(width, height, decode_cells(encoded, width * height))


def _read_size(digits: str, characters: int) -> tuple[int, int]:
    """Split the digits of a size into a width and a height.

    Burrow pads both to the same length, as in 0910. Other programs do not, and 910 could be 9x10 or
    91x0. The right split is the one whose cells need exactly `characters` characters of mines.
    """
    if not re.fullmatch("[0-9]{2,6}", digits):
        raise InputError("error.link_size", value=quoted(digits))
    half = len(digits) // 2
    cuts = [cut for cut in range(1, len(digits)) if digits[cut] != "0" or cut * 2 == len(digits)]
    fitting = [c for c in cuts if (int(digits[:c]) * int(digits[c:]) + 4) // 5 == characters]
    if len(digits) % 2 == 0 and (half in fitting or not fitting):
        fitting = [half]
    if len(fitting) != 1:
        raise InputError("error.link_size", value=quoted(digits))
    width, height = digits[: fitting[0]], digits[fitting[0] :]
    return whole_number("width", width, 1, _MAX_SIDE), whole_number("height", height, 1, _MAX_SIDE)


def to_query(width: int, height: int, mines: Collection[int]) -> dict[str, str]:
    digits = len(str(max(width, height)))
    codes = {size: code for code, size in _PRESET_SIZES.items()}
    size = codes.get((width, height), f"{width:0{digits}}{height:0{digits}}")
    return {"b": size, "m": encode_cells(mines, width * height)}


def decode_cells(encoded: str, cells: int) -> list[int]:
    """List the cells whose bits are set, on a field that has `cells` cells."""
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
    """Write a set of cells in base 32, for a field that has `cells` cells."""
    return "".join(
        _DIGITS[sum(16 >> n for n in range(5) if first + n in chosen)]
        for first in range(0, cells, 5)
    )
