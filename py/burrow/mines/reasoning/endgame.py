"""Play an endgame perfectly, by searching through every field that still fits.

All fitting fields are equally likely, so the best guess is the one that wins on the most of them.
Opening a cell loses on the fields that have a mine there, and splits the others by the number that
the cell shows. The player sees that number, and goes on with the smaller set of fields:

    wins(one field) = 1
    wins(fields)    = the maximum, over all cells, of the sum of wins(subset) for each number

For example, let four fields fit, and let two cells each be safe on three of them. If the first cell
shows a different number on each, it wins 3. If the second always shows the same number, the player
must guess again, and may win only 2.

Results are cached by set of fields, and a cell is dropped as soon as it cannot beat the best so
far.
"""

from itertools import combinations

from burrow.mines.bits import cells_in, to_bits
from burrow.mines.reasoning.knowledge import ContradictionError, Knowledge
from burrow.work import Budget, OutOfBudgetError, Work

# The search is tried only on positions within these two limits.
MAX_FIELDS = 600
MAX_CELLS = 60  # This counts undecided cells, and so also limits the depth of recursion.

_MAX_NODES = 6000  # The search gives up after solving this many sets of fields.
_NODES_PER_YIELD = 100
# This limits the listing of fields. It is generous, since most branches end in a field that fits.
_MAX_BRANCHES = 100 * MAX_FIELDS


def best_guess(known: Knowledge) -> Work[int | None]:
    """Give the cell that wins on the most fields, or None if the search grows too large."""
    try:
        layouts = yield from _fitting_fields(known)
        _, cell = yield from _Search(known, layouts).best((1 << len(layouts)) - 1)
    except OutOfBudgetError:
        return None
    return cell


def _fitting_fields(start: Knowledge) -> Work[list[int]]:
    """List the mines of every fitting field, by trying both values of each frontier cell."""
    layouts: list[int] = []
    branches, budget = [start.copy()], Budget(_MAX_BRANCHES)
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
        mined.mark_proven(mines=cells & -cells)
        known.mark_proven(safe=cells & -cells)
        branches += [mined, known]
    return layouts


class _Search:
    """The search for the best play. Its bit sets hold indexes of fields, and not cells."""

    def __init__(self, known: Knowledge, layouts: list[int]) -> None:
        self._wins: dict[int, int] = {}  # For each solved set of fields, how many of them are won.
        # Each entry is a cell, the fields on which it is safe, and those fields split by the number
        # that the cell shows.
        self._cells: list[tuple[int, int, list[int]]] = []
        for cell in cells_in(known.unknown):
            showing = [0] * (known.around[cell].bit_count() + 1)
            for index, mines in enumerate(layouts):
                if not mines >> cell & 1:
                    showing[(mines & known.around[cell]).bit_count()] |= 1 << index
            self._cells.append((cell, sum(showing), [fields for fields in showing if fields]))

    def best(self, fields: int) -> Work[tuple[int, int]]:
        """Give how many of these fields the best play wins, and the cell that it opens first."""
        options = [
            ((fields & safe).bit_count(), cell, by_number) for cell, safe, by_number in self._cells
        ]
        options.sort(reverse=True)
        # If no cell can tell the fields apart, only one of them can be won.
        best = 1, options[0][1]
        for survivors, cell, by_number in options:
            if survivors <= best[0]:
                break
            outcomes = [outcome for shown in by_number if (outcome := fields & shown)]
            if len(outcomes) == 1:
                continue
            # Start from the most that this cell could win, and subtract the losses of each outcome.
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
                break  # Opening a safe cell risks nothing, so no other cell can be better.
        return best

    def _solve(self, fields: int) -> Work[None]:
        if len(self._wins) > _MAX_NODES:
            raise OutOfBudgetError
        self._wins[fields], _ = yield from self.best(fields)
        if not len(self._wins) % _NODES_PER_YIELD:
            yield len(self._wins) / _MAX_NODES
