"""Read game IDs of Mines, from Simon Tatham's Portable Puzzle Collection.

An ID is the size as `WxH:`, perhaps the first click as `X,Y,`, and one bit for each cell, in hex.
An `m` before the hex means that the bits are masked, so that a player cannot read the mines.
"""

import re
from hashlib import sha1
from itertools import count, islice
from urllib.parse import unquote

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.game import Game, Move
from burrow.mines.settings import MAX_SIDE, MinesSettings
from burrow.query import whole_number

_SIZE = r"(?:^|[#\s])(\d{1,9})x(\d{1,9})[a-zXY\d]{0,20}"
# Without a first click, the hex must be a whole word, lest a title such as `9x9:easy` match.
_START = r"(?:(\d{1,9}),(\d{1,9}),|(?=[um]?[0-9a-fA-F]{3,}(?![\w,])))"
_WITH_MINES = re.compile(_SIZE + ":" + _START + "([um]?)([0-9a-fA-F]*)")
_WITH_SEED = re.compile(_SIZE + r"(#\d|:r\d)")


def is_game_id(line: str) -> bool:
    return any(pattern.search(unquote(line)) for pattern in (_WITH_MINES, _WITH_SEED))


def from_game_id(line: str) -> Field | Game:
    """Give a game whose first click is already open, or a field if the ID has no first click."""
    if not (found := _WITH_MINES.search(unquote(line))):
        raise InputError("error.tatham_seed")
    width = whole_number("width", found[1], 1, MAX_SIDE)
    height = whole_number("height", found[2], 1, MAX_SIDE)
    digits, cells = found[6], width * height
    if len(digits) != (cells + 3) // 4:
        raise InputError("error.tatham_damaged")
    bits = bytes.fromhex(digits + "0" * (len(digits) % 2))
    bits = _unmasked(bits, cells) if found[5] == "m" else bits
    field = Field(width, height, (n for n in range(cells) if bits[n // 8] & 0x80 >> n % 8))
    if found[3] is None:
        return field
    x, y = int(found[3]), int(found[4])
    if x >= width or y >= height or y * width + x in field.mines:
        raise InputError("error.tatham_damaged")
    opened = Game(MinesSettings.for_field(field)).play(Move("open", y * width + x))
    return Game(MinesSettings.for_field(field, frozenset(opened)))


def _unmasked(bits: bytes, cells: int) -> bytes:
    """Undo the masking, in which each half was XORed with a hash of the other half."""
    first, second = bits[: len(bits) // 2], bytearray(bits[len(bits) // 2 :])
    second = _xor(second, first)
    second[-1] &= 0xFF << -cells % 8 & 0xFF  # Clear the padding bits after the last cell.
    return bytes(_xor(bytearray(first), bytes(second)) + second)


def _xor(part: bytearray, seed: bytes) -> bytearray:
    """XOR `part` with the stream of bytes SHA-1(seed + "0"), SHA-1(seed + "1"), and so on."""
    stream = (byte for n in count() for byte in sha1(seed + str(n).encode()).digest())
    return bytearray(a ^ b for a, b in zip(part, islice(stream, len(part)), strict=True))
