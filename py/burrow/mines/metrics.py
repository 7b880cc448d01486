"""The standard measures of a field (3BV and ZiNi), and of how well a game was played.

3BV is the fewest clicks that clear a field without flags: one for each opening, and one for each
number that no opening uncovers. ZiNi estimates the fewest clicks when flags and chords are used.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from burrow.mines.field import Field
from burrow.mines.game import OPEN, Game


class Regions:
    """A field's openings (connected zeros) and lone numbers (safe cells that touch no zero).

    An island is a connected group of lone numbers.
    """

    def __init__(self, field: Field) -> None:
        safe = [cell for cell in range(len(field.numbers)) if cell not in field.mines]
        zeros = {cell for cell in safe if field.numbers[cell] == 0}
        self.lone = {c for c in safe if c not in zeros and zeros.isdisjoint(field.neighbours[c])}
        self.openings = _connected_groups(field, zeros)
        self.islands = len(_connected_groups(field, self.lone))
        self.three_bv = len(self.openings) + len(self.lone)


@dataclass(frozen=True)
class Score:
    """The figures of one game, whether or not it was won."""

    ms: int
    three_bv: int
    solved: int  # How much of the 3BV was cleared.
    clicks: int

    @property
    def speed(self) -> float | None:
        """The 3BV cleared per second."""
        return self.solved * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        """The 3BV cleared per click."""
        return self.solved / self.clicks if self.clicks else None

    @property
    def estimated_ms(self) -> int | None:
        """The time that the whole field would take at this speed. None if nothing is solved."""
        return round(self.ms * self.three_bv / self.solved) if self.ms and self.solved else None


def score(game: Game) -> Score:
    assert game.field
    regions, state = Regions(game.field), game.state
    solved = sum(state[cell] == OPEN for cell in regions.lone)
    solved += sum(all(state[cell] == OPEN for cell in zeros) for zeros in regions.openings)
    ms = game.moves[-1].ms if game.moves else 0
    return Score(ms, regions.three_bv, solved, game.clicks)


def zini(field: Field) -> int:
    """Count the clicks of a greedy player who chords wherever that costs no more than clicking."""
    return _GreedyClicker(field).play()


class _GreedyClicker:
    """Clears a field whose mines it knows, to measure ZiNi.

    The *gain* of a number is the 3BV that chording on it would clear, less the clicks that this
    takes. At each turn, the number with the highest gain is opened, flagged around and chorded. If
    every gain is negative, the first uncleared unit of 3BV is clicked instead. Cells are taken
    column by column, as in other programs, so that the results agree.
    """

    def __init__(self, field: Field) -> None:
        regions = Regions(field)
        self._field, self._lone = field, regions.lone
        # A unit of 3BV is an opening or a lone number, and is identified by one of its cells.
        self._unit_of = {cell: zeros[0] for zeros in regions.openings for cell in zeros}
        self._unit_of |= {cell: cell for cell in regions.lone}
        self._zeros_of = {zeros[0]: zeros for zeros in regions.openings}
        self._done: set[int] = set()  # Open cells and flagged mines.
        self._queue: list[tuple[int, int, int]] = []  # A heap of chords, with the best on top.

    def play(self) -> int:
        field, done, clicks = self._field, self._done, 0
        self._queue = [self._queue_entry(cell) for cell in self._numbers(range(len(field.numbers)))]
        heapify(self._queue)
        for fallback in sorted(self._unit_of, key=self._column_major):
            while fallback not in done:
                cell = self._best_chord()
                if cell is None:
                    clicks += 1
                    self._click([fallback])
                else:
                    todo = [near for near in (cell, *field.neighbours[cell]) if near not in done]
                    clicks += 1 + sum(near == cell or near in field.mines for near in todo)
                    self._click(todo)
        return clicks

    def _best_chord(self) -> int | None:
        """Give the number with the highest gain, or None if every gain is negative."""
        while self._queue and self._queue[0][0] <= 0:
            entry = heappop(self._queue)
            if entry == self._queue_entry(entry[-1]):  # Otherwise the entry is out of date.
                return entry[-1]
        return None

    def _click(self, cells: list[int]) -> None:
        """Mark cells as done, with any openings among them, and queue the changed gains."""
        neighbours, changed = self._field.neighbours, set(cells)
        for unit in {self._unit_of.get(cell, -1) for cell in cells}:
            for zero in self._zeros_of.get(unit, ()):
                changed.update((zero, *neighbours[zero]))
        self._done |= changed
        for cell in self._numbers(changed.union(*(neighbours[cell] for cell in changed))):
            heappush(self._queue, self._queue_entry(cell))

    def _queue_entry(self, cell: int) -> tuple[int, int, int]:
        """Give the heap entry of a number: its gain negated, its rank for ties, and its cell."""
        todo = [near for near in self._field.neighbours[cell] if near not in self._done]
        gained = len({self._unit_of[near] for near in todo if near in self._unit_of})
        flags = sum(near in self._field.mines for near in todo)
        # Opening a number at the edge of an opening costs a click and clears no 3BV.
        is_covered_border = cell not in self._done and cell not in self._lone
        return -(gained - flags - 1 - is_covered_border), self._column_major(cell), cell

    def _numbers(self, cells: Iterable[int]) -> list[int]:
        return [c for c in cells if self._field.numbers[c] and c not in self._field.mines]

    def _column_major(self, cell: int) -> int:
        y, x = divmod(cell, self._field.width)
        return x * self._field.height + y


def _connected_groups(field: Field, cells: set[int]) -> list[list[int]]:
    groups, left = [], set(cells)
    while left:
        group = [left.pop()]
        for cell in group:
            found = left.intersection(field.neighbours[cell])
            left -= found
            group += found
        groups.append(group)
    return groups
