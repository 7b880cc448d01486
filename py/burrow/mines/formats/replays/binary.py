"""What the readers of binary replays share."""

from collections.abc import Iterable

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.settings import MAX_SIDE
from burrow.query import whole_number

# In these game modes a chord sets off further chords. RMV and EVF give them the same numbers.
_RECURSIVE_MODES = range(11, 17)


class Cursor:
    """Reads bytes from front to back. `kind` is the format's name, for error messages."""

    def __init__(self, data: bytes, kind: str, at: int = 0) -> None:
        self.data, self.kind, self.at = data, kind, at

    def damage_error(self) -> InputError:
        return InputError("error.replay_damaged", kind=self.kind)

    def take(self, count: int) -> bytes:
        """Read the next `count` bytes, or raise InputError if the file ends before them."""
        if self.at + count > len(self.data):
            raise self.damage_error()
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int = 1, signed: bool = False) -> int:
        """Read a big-endian integer of `size` bytes."""
        return int.from_bytes(self.take(size), "big", signed=signed)

    def skip_strings(self, count: int) -> None:
        """Skip `count` strings, each of which ends with a zero byte."""
        for _ in range(count):
            end = self.data.find(0, self.at)
            self.take((len(self.data) if end < 0 else end) + 1 - self.at)

    def field(
        self, width: int, height: int, places: Iterable[tuple[int, int]], mines: int
    ) -> Field:
        """Make a field from the x and y of its mines, and check that it has `mines` of them."""
        whole_number("width", width, 1, MAX_SIDE)
        whole_number("height", height, 1, MAX_SIDE)
        cells = {y * width + x for x, y in places if 0 <= x < width and 0 <= y < height}
        if len(cells) != mines:
            raise self.damage_error()
        return Field(width, height, cells)


def check_mode(mode: int) -> None:
    """Refuse a game mode whose rules Burrow cannot replay."""
    if mode in _RECURSIVE_MODES:
        raise InputError("error.replay_rules")
