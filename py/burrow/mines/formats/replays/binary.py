"""Reading a binary replay from front to back."""

from collections.abc import Iterable

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.settings import MAX_SIDE
from burrow.query import whole_number

_RECURSIVE_MODES = range(11, 17)  # RMV and EVF number their modes alike.


class Cursor:
    def __init__(self, data: bytes, kind: str, at: int = 0) -> None:
        self.data, self.kind, self.at = data, kind, at

    def damaged(self) -> InputError:
        return InputError("error.replay_damaged", kind=self.kind)

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.data):
            raise self.damaged()
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int = 1, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), "big", signed=signed)

    def skip_strings(self, count: int) -> None:
        """Each ends with a zero."""
        for _ in range(count):
            end = self.data.find(0, self.at)
            self.take((len(self.data) if end < 0 else end) + 1 - self.at)

    def field(
        self, width: int, height: int, places: Iterable[tuple[int, int]], mines: int
    ) -> Field:
        whole_number("width", width, 1, MAX_SIDE)
        whole_number("height", height, 1, MAX_SIDE)
        cells = {y * width + x for x, y in places if 0 <= x < width and 0 <= y < height}
        if len(cells) != mines:
            raise self.damaged()
        return Field(width, height, cells)


def check_mode(mode: int) -> None:
    if mode in _RECURSIVE_MODES:
        raise InputError("error.replay_rules")
