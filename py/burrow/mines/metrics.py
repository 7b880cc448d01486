"""How much work a field is (3BV and ZiNi), and how well a game did it."""

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import pairwise

from burrow.mines.field import Field
from burrow.mines.game import OPEN, Game


class Terrain:
    """A field's openings (connected zeros) and lone numbers (safe cells beside no zero)."""

    def __init__(self, field: Field) -> None:
        safe = [cell for cell in range(len(field.numbers)) if cell not in field.mines]
        zeros = {cell for cell in safe if field.numbers[cell] == 0}
        self.lone = {c for c in safe if c not in zeros and zeros.isdisjoint(field.neighbours[c])}
        self.openings = _connected(field, zeros)
        self.islands = len(_connected(field, self.lone))
        self.three_bv = len(self.openings) + len(self.lone)


@dataclass(frozen=True)
class Score:
    ms: int
    three_bv: int
    solved: int  # The part of the 3BV that was done.
    clicks: int

    @property
    def speed(self) -> float | None:
        return self.solved * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved / self.clicks if self.clicks else None


def score(game: Game) -> Score:
    assert game.field
    terrain, state = Terrain(game.field), game.state
    solved = sum(state[cell] == OPEN for cell in terrain.lone)
    solved += sum(all(state[cell] == OPEN for cell in zeros) for zeros in terrain.openings)
    # Pressing right and then left on a number is one chord, though the press alone is a move.
    halves = sum(
        first.action in ("flag", "mark") and (second.action, second.cell) == ("chord", first.cell)
        for first, second in pairwise(game.moves)
    )
    ms = game.moves[-1].ms if game.moves else 0
    return Score(ms, terrain.three_bv, solved, len(game.moves) - halves)


def zini(field: Field) -> int:
    """The clicks of a greedy player who chords wherever that costs no more than clicking."""
    return _Greedy(field).play()


class _Greedy:
    def __init__(self, field: Field) -> None:
        terrain = Terrain(field)
        self._field, self._lone = field, terrain.lone
        # Each unit of 3BV has a name: a lone number's cell, or the first zero of an opening.
        self._unit_of = {cell: zeros[0] for zeros in terrain.openings for cell in zeros}
        self._unit_of |= {cell: cell for cell in terrain.lone}
        self._zeros_of = {zeros[0]: zeros for zeros in terrain.openings}
        self._done: set[int] = set()  # Open cells and flagged mines.
        self._queue: list[tuple[int, int, int]] = []  # Best first; stale entries are skipped.

    def play(self) -> int:
        field, done, clicks = self._field, self._done, 0
        self._queue = [self._entry(cell) for cell in self._numbers(range(len(field.numbers)))]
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
        while self._queue and self._queue[0][0] <= 0:
            entry = heappop(self._queue)
            if entry == self._entry(entry[-1]):
                return entry[-1]
        return None

    def _click(self, cells: list[int]) -> None:
        neighbours, changed = self._field.neighbours, set(cells)
        for unit in {self._unit_of.get(cell, -1) for cell in cells}:
            for zero in self._zeros_of.get(unit, ()):
                changed.update((zero, *neighbours[zero]))
        self._done |= changed
        for cell in self._numbers(changed.union(*(neighbours[cell] for cell in changed))):
            heappush(self._queue, self._entry(cell))

    def _entry(self, cell: int) -> tuple[int, int, int]:
        todo = [near for near in self._field.neighbours[cell] if near not in self._done]
        gained = len({self._unit_of[near] for near in todo if near in self._unit_of})
        flags = sum(near in self._field.mines for near in todo)
        is_covered_border = cell not in self._done and cell not in self._lone
        return -(gained - flags - 1 - is_covered_border), self._column_major(cell), cell

    def _numbers(self, cells: Iterable[int]) -> list[int]:
        return [c for c in cells if self._field.numbers[c] and c not in self._field.mines]

    def _column_major(self, cell: int) -> int:
        y, x = divmod(cell, self._field.width)
        return x * self._field.height + y


def _connected(field: Field, cells: set[int]) -> list[list[int]]:
    groups, left = [], set(cells)
    while left:
        group = [left.pop()]
        for cell in group:
            found = left.intersection(field.neighbours[cell])
            left -= found
            group += found
        groups.append(group)
    return groups
