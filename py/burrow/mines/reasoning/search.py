"""Find the cells that are certain, by searching for fields that fit.

`counting` is quick along a thin frontier, but the lines and colours of a puzzle tie all its cells
together. Here nothing is counted. A cell is safe if no field fits with a mine on it, and one field
that does fit settles many such questions at once, since it shows a possible value for every cell.

One field is found by backtracking: decide a cell, follow what single clues then force, and go back
at a conflict. The search decides first the cells of small clues that have often been in conflict,
which keeps it near the difficulty. A search that runs long is put off, and begun again later with
twice the allowance and with what the other searches have learnt.
"""

from burrow.mines.bits import cells_in
from burrow.mines.reasoning.counting import TooHardError
from burrow.work import Work

# A clue's source, its undecided cells and the mines that they need. Plain tuples are much faster
# to make than `knowledge.Clue`. All clues that are passed in must leave a choice: 0 < need < cells.
Clues = list[tuple[int, int, int]]

_FIRST_SETBACKS = 250  # At first, a search may make this many decisions more than there are cells.
_MAX_EFFORT = 6_000_000  # The clues to examine in all, which takes a few seconds.
_DECISIONS_PER_YIELD = 100


def forced(clues: Clues, safe: int, mines: int) -> tuple[Clues, int, int] | int:
    """Decide these cells, and all that single clues then force.

    Give the clues that still leave a choice, the safe cells and the mines. If a clue cannot be met,
    give its source instead.
    """
    decided, before = safe | mines, 0
    while decided != before:
        before, left = decided, []
        for clue in clues:
            if not clue[1] & decided:
                left.append(clue)
                continue
            source, cells, need = clue
            need -= (cells & mines).bit_count()
            cells &= ~decided
            room = cells.bit_count()
            if 0 < need < room:
                left.append((source, cells, need))
            elif need in (0, room):
                decided |= cells
                mines |= cells if need else 0
            else:
                return source
        clues = left
    return clues, decided & ~mines, mines


def certain(clues: Clues, cells: int, example: int | None = None) -> Work[tuple[int, int]]:
    """Give the bit sets of those of `cells` that are sure to be safe, and sure to be mines.

    Every one of the cells must be in a clue. `example` is the mines of a field that is known to
    fit, which saves time. Raises TooHardError if the search gives up.
    """
    search, safe, mines = _Search(clues), 0, 0
    may_be_mine, may_be_safe = (0, 0) if example is None else (example, ~example)
    questions = [(1 << cell, as_mine) for cell in cells_in(cells) for as_mine in (True, False)]
    allowance = first_allowance = _FIRST_SETBACKS + cells.bit_count()
    last = example or 0
    while questions:
        put_off = []
        for cell, as_mine in questions:
            if cell & (safe | mines | (may_be_mine if as_mine else may_be_safe)):
                continue
            # At first prefer new mines, to settle most. A hard question stays near the last field.
            preferred = ~may_be_mine if allowance == first_allowance else last
            supposed = (safe, mines | cell) if as_mine else (safe | cell, mines)
            found = yield from search.find(*supposed, preferred, allowance)
            if found is None:
                put_off.append((cell, as_mine))
            elif found:
                (last,) = found
                may_be_mine, may_be_safe = may_be_mine | last, may_be_safe | ~last
            elif as_mine:
                safe |= cell
            else:
                mines |= cell
        questions, allowance = put_off, 2 * allowance
    return safe, mines


def are_certain(clues: Clues, cells: int, mines: int, allowance: int) -> Work[bool | None]:
    """Tell whether every field that fits agrees on these cells with the one that has these mines.

    The answer is None if some cell takes more decisions than the allowance.
    """
    search, safe, same = _Search(clues), 0, 0
    for cell in (1 << cell for cell in cells_in(cells)):
        found = yield from search.find(safe | cell & mines, same | cell & ~mines, mines, allowance)
        if found != []:
            return None if found is None else False
        safe, same = safe | cell & ~mines, same | cell & mines
    return True


class _Search:
    """Searches among the same clues, which share their effort and their record of conflicts."""

    def __init__(self, clues: Clues) -> None:
        self._clues, self._effort = clues, 0
        self._conflicts = {source: 1 for source, _, _ in clues}

    def find(self, safe: int, mines: int, preferred: int, allowance: int) -> Work[list[int] | None]:
        """Give a list with the mines of one field that fits, or an empty list if none does.

        Give None if that takes more decisions than the allowance. The `preferred` cells are tried
        as mines first, and all others as safe.
        """
        conflicts, branches = self._conflicts, [(self._clues, safe, mines)]
        for decisions in range(allowance):
            if not branches:
                return []
            if not decisions % _DECISIONS_PER_YIELD:
                if self._effort > _MAX_EFFORT:
                    raise TooHardError("error.too_hard")
                yield self._effort / _MAX_EFFORT
            self._effort += len(branches[-1][0])
            outcome = forced(*branches.pop())
            if isinstance(outcome, int):
                conflicts[outcome] += 1
                continue
            clues, safe, mines = outcome
            if not clues:
                return [mines]
            _, cells = min([(c.bit_count() / conflicts[source], c) for source, c, _ in clues])
            cell = cells & preferred or cells
            cell &= -cell
            both = [(clues, safe | cell, mines), (clues, safe, mines | cell)]
            branches += both if cell & preferred else both[::-1]
        return None
