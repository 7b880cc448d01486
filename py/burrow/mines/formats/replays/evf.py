"""Read EVF, the replays of Metasweeper, in versions 0 to 4."""

import re
from collections.abc import Iterator

from burrow.mines.formats.replays.binary import Cursor, check_mode
from burrow.mines.formats.replays.mouse_events import MouseEvent, play_events
from burrow.mines.game import Game

_CODES = dict(enumerate(("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"), 1))
_NEWEST = 4
_TRANSCODED = 0x08  # This bit of the summary byte means that the header has two more strings.
# These are the kinds of event other than those of the mouse.
_END, _PAUSE, _NUMBER_METRIC, _TEXT_METRIC = 0, 255, 200, 201
_GAME_STATES, _ON_BOARD = range(80, 100), range(100, 200)


def is_evf(data: bytes) -> bool:
    """Tell whether the header makes sense as EVF, which has no signature.

    Its unused bits must be clear, and its mines must fit its size.
    """
    if len(data) < 32 or data[0] > _NEWEST or data[1] & 0x07:
        return False
    height, width, high, low, cell_pixels, mode_high = data[3:9] if data[0] >= 3 else data[2:8]
    return 0 < high * 256 + low < width * height and cell_pixels >= 5 and mode_high in (0, 255)


def from_evf(data: bytes) -> Game:
    cursor = Cursor(data, "EVF")
    version, summary = cursor.take(2)
    # Skip the byte of settings that version 3 added. It has a bit for "no question marks", but
    # Metasweeper has no question marks and leaves that bit clear, so the bit cannot be trusted.
    cursor.take(version >= 3)
    height, width, mines, cell_pixels = (
        cursor.number(),
        cursor.number(),
        cursor.number(2),
        cursor.number(),
    )
    check_mode(cursor.number(2))
    if version == _NEWEST:
        cursor.take(8)  # Skip the 3BV, the time and the country.
        microseconds, _ = cursor.number(8), cursor.take(8)
        cursor.skip_strings(6 if summary & _TRANSCODED else 4)
        cursor.take(cursor.number(2))
    else:
        cursor.take(5)  # Skip the 3BV and the time.
        cursor.skip_strings(4)
        began = re.match(rb"\d{0,18}", data[cursor.at :][:20])
        microseconds = int(began[0] or 0) if began else 0
        cursor.skip_strings(4 if version >= 2 else 3)
    bits = cursor.take((width * height + 7) // 8)
    cells = (n for n in range(width * height) if bits[n // 8] & 0x80 >> n % 8)
    field = cursor.field(width, height, ((n % width, n // width) for n in cells), mines)
    events = _relative_events(cursor) if version == _NEWEST else _events(cursor)
    game = play_events(field, events, cell_pixels)
    game.recorded = microseconds // 10**6
    return game


def _events(cursor: Cursor) -> Iterator[MouseEvent]:
    """Read the events of versions 0 to 3, in which times and places are absolute."""
    while (kind := cursor.number()) not in (_END, 255):
        if kind not in _CODES:
            raise cursor.damage_error()
        yield MouseEvent(cursor.number(3), _CODES[kind], cursor.number(2), cursor.number(2))


def _relative_events(cursor: Cursor) -> Iterator[MouseEvent]:
    """Read the events of version 4, in which each time and place is relative to the last."""
    cursor.skip_strings(cursor.number(2))  # Skip the names of the file's custom metrics.
    ms = x = y = 0
    while (kind := cursor.number()) != _END:
        ms += cursor.number(2 if kind == _PAUSE else 1)
        if kind in _CODES:
            x, y = x + cursor.number(2, signed=True), y + cursor.number(2, signed=True)
            yield MouseEvent(ms, _CODES[kind], x, y)
        elif kind in _ON_BOARD or kind in (_NUMBER_METRIC, _TEXT_METRIC):
            cursor.take(10 if kind == _NUMBER_METRIC else 2)
            cursor.skip_strings(kind == _TEXT_METRIC)
        elif kind != _PAUSE and kind not in _GAME_STATES:
            raise cursor.damage_error()
