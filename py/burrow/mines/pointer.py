"""The way that the pointer took over a field, cell by cell."""

from itertools import accumulate

_LONGEST = 60_000  # Characters, which hold many minutes of play. The rest is not recorded.


class PointerPath:
    """It is kept as text, since it is saved again at every move.

    In `40+120 41+35`, the pointer entered cell 40 after 120 ms, and cell 41 after 35 more.
    """

    def __init__(self, spelled: str = "") -> None:
        self.spelled = spelled
        self._ms, self._cell = visits[-1] if (visits := self.visits()) else (0, -1)

    def add(self, ms: int, cell: int) -> None:
        if cell != self._cell and len(self.spelled) < _LONGEST:
            ms = max(ms, self._ms)
            self.spelled += f"{' ' if self.spelled else ''}{cell}+{ms - self._ms}"
            self._ms, self._cell = ms, cell

    def visits(self) -> list[tuple[int, int]]:
        """List the time on the game's clock at which each cell was entered, and that cell."""
        numbers = list(map(int, self.spelled.replace("+", " ").split()))
        return list(zip(accumulate(numbers[1::2]), numbers[::2], strict=True))
