"""Playing an endgame perfectly, by searching every field that still fits."""

from itertools import combinations

from burrow.mines.reasoning.bits import cells_in, to_bits
from burrow.mines.reasoning.knowledge import ContradictionError, Knowledge
from burrow.work import Budget, OutOfBudgetError, Work

MOST_FIELDS = 600
MOST_CELLS = 60  # Which also bounds the depth of the search.
_MOST_NODES = 6000
_MOST_BRANCHES = 100 * MOST_FIELDS  # To list the fields. Most branches end in one that fits.


def best_guess(known: Knowledge) -> Work[int | None]:
    """The cell that wins on the most fields, or None if the search grows too large."""
    try:
        layouts = yield from _layouts(known)
        _, cell = yield from _Search(known, layouts).best((1 << len(layouts)) - 1)
    except OutOfBudgetError:
        return None
    return cell


def _layouts(start: Knowledge) -> Work[list[int]]:
    layouts: list[int] = []
    branches, budget = [start.copy()], Budget(_MOST_BRANCHES)
    while branches:
        yield budget.spend(1)
        known = branches.pop()
        try:
            known.use_single_numbers()
        except ContradictionError:
            continue
        if not 0 <= known.mines_left <= known.unknown.bit_count():
            continue
        if not known.numbers:
            rest = combinations(cells_in(known.unknown), known.mines_left)
            layouts += [known.mines | to_bits(cells) for cells in rest]
            continue
        cells = known.around[next(iter(known.numbers))] & known.unknown
        mined = known.copy()
        mined.settle(mines=cells & -cells)
        known.settle(safe=cells & -cells)
        branches += [mined, known]
    return layouts


class _Search:
    """Here a bit set holds fields, not cells."""

    def __init__(self, known: Knowledge, layouts: list[int]) -> None:
        self._wins: dict[int, int] = {}
        # For each cell, the fields on which it is safe, and those split by the number it shows.
        self._cells: list[tuple[int, int, list[int]]] = []
        for cell in cells_in(known.unknown):
            showing = [0] * 9
            for index, mines in enumerate(layouts):
                if not mines >> cell & 1:
                    showing[(mines & known.around[cell]).bit_count()] |= 1 << index
            self._cells.append((cell, sum(showing), [fields for fields in showing if fields]))

    def best(self, fields: int) -> Work[tuple[int, int]]:
        """On how many of the fields the best play wins, and the cell that it opens first."""
        options = [((fields & safe).bit_count(), cell, by) for cell, safe, by in self._cells]
        options.sort(reverse=True)
        best = 1, options[0][1]  # If no cell tells anything, one field is all that can be won.
        for survivors, cell, by_number in options:
            if survivors <= best[0]:
                break
            outcomes = [outcome for shown in by_number if (outcome := fields & shown)]
            if len(outcomes) == 1:
                continue
            wins = survivors
            for outcome in outcomes:
                if outcome.bit_count() > 1:
                    if outcome not in self._wins:
                        yield from self._solve(outcome)
                    wins -= outcome.bit_count() - self._wins[outcome]
                if wins <= best[0]:
                    break
            else:
                best = wins, cell
            if survivors == fields.bit_count():
                break  # A safe cell is free, so nothing can be better.
        return best

    def _solve(self, fields: int) -> Work[None]:
        if len(self._wins) > _MOST_NODES:
            raise OutOfBudgetError
        self._wins[fields], _ = yield from self.best(fields)
        if not len(self._wins) % 100:
            yield len(self._wins) / _MOST_NODES
