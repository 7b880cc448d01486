"""RMV, the replays of Viennasweeper, in versions 1 and 2."""

from collections.abc import Iterator
from itertools import chain

from burrow.messages import InputError
from burrow.mines.formats.replays.binary import Cursor, check_mode
from burrow.mines.formats.replays.player import SQUARE, MouseEvent, played
from burrow.mines.game import Game

_CODES = {2: "lc", 3: "lr", 4: "rc", 5: "rr", 6: "mc", 7: "mr"}
_TIMESTAMP, _MOVE, _SHORT_MOVE = 0, 1, 28
_ENDINGS, _ON_BOARD = range(15, 18), range(9, 28)
_CORNER_IN_VERSION_1 = (12, 56)


def is_rmv(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def from_rmv(data: bytes) -> Game:
    cursor = Cursor(data, "RMV", at=4)
    if (version := cursor.number(2)) not in (1, 2):
        raise InputError("error.replay_version", kind="RMV", value=version)
    is_new = version == 2
    cursor.take(6 if is_new else 4)  # The program, and the file's size.
    texts = sum(cursor.number(2) for _ in range(2 if is_new else 3))
    board, flags, properties = (cursor.number(2) for _ in range(3))
    extensions = cursor.number(2) if is_new else 0
    cursor.take(6 + texts)  # The sizes of the events and the checksum come first.

    layout = Cursor(cursor.take(board), "RMV", at=4)
    width, height = layout.number(), layout.number()
    mines = _places(layout)
    field = cursor.field(width, height, mines, len(mines))
    flagged = _places(Cursor(cursor.take(flags), "RMV")) if flags else []
    marks, _, mode, *others = cursor.take(properties).ljust(7, b"\0")
    check_mode(mode)
    if not (square := others[3] if is_new else SQUARE):
        raise cursor.damaged()
    cursor.take(extensions)
    before = (MouseEvent(0, "pf", x * square, y * square) for x, y in flagged)
    return played(field, chain(before, _events(cursor, is_new)), square, bool(marks))


def _places(cursor: Cursor) -> list[tuple[int, int]]:
    pairs = cursor.take(2 * cursor.number(2))
    return list(zip(pairs[::2], pairs[1::2], strict=True))


def _events(cursor: Cursor, is_new: bool) -> Iterator[MouseEvent]:
    left, top = (0, 0) if is_new else _CORNER_IN_VERSION_1
    while (kind := cursor.number()) not in _ENDINGS:
        if kind == _MOVE or kind in _CODES:
            ms, _ = cursor.number(3), cursor.take(1)
            x, y = cursor.number(2, signed=True), cursor.number(2, signed=True)
            if kind in _CODES:
                yield MouseEvent(ms, _CODES[kind], x - left, y - top)
        elif kind in _ON_BOARD or kind in (_SHORT_MOVE, _TIMESTAMP):
            cursor.take(4 if kind == _TIMESTAMP else 2)
        else:
            raise cursor.damaged()
