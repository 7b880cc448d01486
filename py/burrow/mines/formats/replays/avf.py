"""Read AVF, the replays of Minesweeper Arbiter: the mines, a summary in brackets, then events."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from burrow.mines.formats.replays.binary import Cursor
from burrow.mines.formats.replays.mouse_events import MouseEvent, play_events
from burrow.mines.game import Game

# The sixth byte of a file is a preset's code, or _CUSTOM if a width, height and mine count follow.
_PRESETS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
# The byte two places before the summary's bracket is 0x11 if question marks were on.
_SUMMARY = re.compile(rb"([\x11\x7f]).\[\d\|[^\]]{1,200}\]", re.DOTALL)
_WHEN = re.compile(rb"\|(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)")
# Nothing marks where events begin. The first is recognised by a known kind, a small x, and a time
# in the first second, which AVF writes as 1.
_FIRST_EVENT = re.compile(
    rb"[\x01\x03\x05\x09\x0b\x11\x15\x21\x41][\x00-\x06]\x01.{3}\x00", re.DOTALL
)
# These map the byte for an event's kind to the codes of MouseEvent.
_CODES = {1: "mv", 3: "lc", 5: "lr", 21: "lr", 9: "rc", 17: "rr", 145: "rr"}
_CODES |= {33: "mc", 65: "mr", 193: "mr", 11: "sc"}
_SUMMARY_WITHIN = 25_000  # Even 100x100 mines, at two bytes each, end before this many bytes.


def is_avf(data: bytes) -> bool:
    return (
        len(data) > 6
        and data[5] in (*_PRESETS, _CUSTOM)
        and bool(_SUMMARY.search(data[:_SUMMARY_WITHIN]))
    )


def from_avf(data: bytes) -> Game:
    cursor = Cursor(data, "AVF", at=5)
    preset = _PRESETS.get(cursor.number())
    width, height, mines = preset or (cursor.number() + 1, cursor.number() + 1, cursor.number(2))
    places = cursor.take(2 * mines)
    rows_first = zip(places[::2], places[1::2], strict=True)
    field = cursor.field(width, height, ((x - 1, y - 1) for y, x in rows_first), mines)
    summary = _SUMMARY.search(data, cursor.at)
    if not (summary and (first := _FIRST_EVENT.search(data, summary.end()))):
        raise cursor.damage_error()
    cursor.at = first.start()
    game = play_events(field, _events(cursor), uses_marks=summary[1] == b"\x11")
    if when := _WHEN.search(summary[0]):
        day, month, year, hour, minute, second = map(int, when.groups())
        with suppress(ValueError, OverflowError):
            game.recorded = int(datetime(year, month, day, hour, minute, second).timestamp())
    return game


def _events(cursor: Cursor) -> Iterator[MouseEvent]:
    while True:
        kind, x_high, second, x, hundredths, y_high, second_high, y = cursor.take(8)
        if not (seconds := second_high * 256 + second):
            return
        if kind in _CODES:
            ms = (seconds - 1) * 1000 + hundredths * 10
            yield MouseEvent(ms, _CODES[kind], x_high * 256 + x, y_high * 256 + y)
