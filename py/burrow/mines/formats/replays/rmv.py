"""Read RMV, the replays of Viennasweeper, in versions 1 and 2.

The header gives the length of each section, and the sections follow in the same order.
"""

from collections.abc import Iterator
from itertools import chain

from burrow.messages import InputError
from burrow.mines.formats.replays.binary import Cursor, check_mode
from burrow.mines.formats.replays.mouse_events import CELL_PIXELS, MouseEvent, play_events
from burrow.mines.game import Game

_CODES = {1: "mv", 2: "lc", 3: "lr", 4: "rc", 5: "rr", 6: "mc", 7: "mr"}
_TIMESTAMP, _SHORT_MOVE = 0, 28
_ENDINGS, _ON_BOARD = range(15, 18), range(9, 28)
# Version 1 measures places from the corner of the window. The field begins at this pixel.
_CORNER_IN_VERSION_1 = (12, 56)


def is_rmv(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def from_rmv(data: bytes) -> Game:
    cursor = Cursor(data, "RMV", at=4)
    if (version := cursor.number(2)) not in (1, 2):
        raise InputError("error.replay_version", kind="RMV", value=version)
    is_version_2 = version == 2
    # Skip the file's size and, in version 2, the program's ID.
    cursor.take(6 if is_version_2 else 4)
    text_bytes = sum(cursor.number(2) for _ in range(2 if is_version_2 else 3))
    board_bytes, flag_bytes, property_bytes = (cursor.number(2) for _ in range(3))
    extension_bytes = cursor.number(2) if is_version_2 else 0
    cursor.take(6 + text_bytes)  # Skip the lengths of the events and the checksum, then the texts.

    layout = Cursor(cursor.take(board_bytes), "RMV")
    recorded, width, height = layout.number(4), layout.number(), layout.number()
    mines = _read_places(layout)
    field = cursor.field(width, height, mines, len(mines))
    flagged = _read_places(Cursor(cursor.take(flag_bytes), "RMV")) if flag_bytes else []
    marks, _, mode, *others = cursor.take(property_bytes).ljust(7, b"\0")
    check_mode(mode)
    if not (cell_pixels := others[3] if is_version_2 else CELL_PIXELS):
        raise cursor.damage_error()
    cursor.take(extension_bytes)
    before = (MouseEvent(0, "pf", x * cell_pixels, y * cell_pixels) for x, y in flagged)
    game = play_events(
        field, chain(before, _events(cursor, is_version_2)), cell_pixels, bool(marks)
    )
    game.recorded = recorded
    return game


def _read_places(cursor: Cursor) -> list[tuple[int, int]]:
    pairs = cursor.take(2 * cursor.number(2))
    return list(zip(pairs[::2], pairs[1::2], strict=True))


def _events(cursor: Cursor, is_version_2: bool) -> Iterator[MouseEvent]:
    left, top = (0, 0) if is_version_2 else _CORNER_IN_VERSION_1
    ms = x = y = 0
    while (kind := cursor.number()) not in _ENDINGS:
        if kind in _CODES:
            ms, _ = cursor.number(3), cursor.take(1)
            x, y = cursor.number(2, signed=True), cursor.number(2, signed=True)
            yield MouseEvent(ms, _CODES[kind], x - left, y - top)
        elif kind == _SHORT_MOVE:  # Its second byte holds two signed steps of four bits each.
            wait, steps = cursor.take(2)
            ms, x, y = ms + wait, x + (steps >> 4 ^ 8) - 8, y + (steps & 15 ^ 8) - 8
            yield MouseEvent(ms, "mv", x - left, y - top)
        elif kind in _ON_BOARD or kind == _TIMESTAMP:
            cursor.take(4 if kind == _TIMESTAMP else 2)
        else:
            raise cursor.damage_error()
