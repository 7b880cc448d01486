"""Test whether a field can be solved without guessing, and repair one that cannot.

The test plays the field from its first click, and opens only cells that the numbers prove safe. It
never uses the mine count, so a no-guess field never makes its player count the mines left.

Repair plays in the same way. Where logic is stuck, it picks a number on the frontier, and moves
mines until that number's undecided neighbours are all mines or all safe. For example, a 1 beside
two undecided cells becomes a 0 if its mine moves to the interior, and both cells can then be
opened. Play goes on from there, until the end of the field.

Moving a mine changes numbers that earlier deductions relied on. So the caller, `deal`, repeats
the repair until one whole pass moves no mine.
"""

from burrow.dice import Dice
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.dealing import effort
from burrow.mines.field import Field
from burrow.mines.reasoning.counting import TooHardError, proven_safe
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.work import Budget, Work, with_progress

# This is far more than a person can follow, so a position that needs more counts as a guess.
_MAX_STATES = 5000


def is_solvable(field: Field, start: int, budget: Budget) -> Work[bool]:
    """Tell whether the numbers alone lead from `start` to every safe cell."""
    yield budget.spend(effort.of_placing_mines(field))
    return (yield from _solve(field, Knowledge.at_start(field, start), budget))


def repair(field: Field, start: int, spared: set[int], dice: Dice, budget: Budget) -> Work[bool]:
    """Play the field once, moving its mines wherever logic is stuck.

    Returns True if no mine had to move, which proves that the field is solvable. `spared` holds the
    cells at the start, which must stay free of mines.
    """
    known = Knowledge.at_start(field, start)
    is_unchanged = True
    while not (yield from _solve(field, known, budget)):
        is_unchanged = False
        yield budget.spend(effort.of_placing_mines(field))
        if not _make_a_clue_decisive(field, known, dice):
            _move_one_mine(field, known, spared, dice)
            break
        known.numbers = {cell: field.numbers[cell] for cell in known.numbers}
    return is_unchanged


def _solve(field: Field, known: Knowledge, budget: Budget) -> Work[bool]:
    """Open every cell that can be proven safe, and tell whether that clears the field."""
    while known.unknown.bit_count() > known.mines_left:
        known.use_simple_rules()
        if known.safe:
            yield budget.spend(effort.of_round(known, "one"))
        else:
            share = budget.spend(effort.of_round(known, "chain"))
            counting = proven_safe(known.clues(), _MAX_STATES)
            try:
                known.mark_proven(safe=(yield from with_progress(share, counting)))
            except TooHardError:
                return False
            if not known.safe:
                return False
        known.open_safe(field)
    return True


def _make_a_clue_decisive(field: Field, known: Knowledge, dice: Dice) -> bool:
    """Move mines so that the cells of one random clue are all mines or all safe.

    The mines come from, or go to, other undecided cells, preferably in the interior. Returns False
    if there is no clue, or too few other cells to swap with.
    """
    known.use_single_numbers()
    clues = known.clues()
    if not clues:
        return False
    clue, mines = dice.choice(clues), to_bits(field.mines)
    others = known.unknown & ~clue.cells
    interior = others
    for other in clues:
        interior &= ~other.cells
    # Prefer to fill the clue if the undecided cells are denser in mines than the whole field, and
    # else to empty it. Otherwise mines would pile up in the part that is solved last.
    is_crowded = (
        known.mines_left * len(field.numbers) > len(field.mines) * known.unknown.bit_count()
    )
    for pool in (interior, others):
        for fill in (is_crowded, not is_crowded):
            inside = cells_in(clue.cells & (~mines if fill else mines))
            outside = cells_in(pool & (mines if fill else ~mines))
            if len(outside) >= len(inside):
                for cell in inside:
                    origin, target = (
                        (dice.take(outside), cell) if fill else (cell, dice.take(outside))
                    )
                    field.move_mine(origin, target)
                return True
    return False


def _move_one_mine(field: Field, known: Knowledge, spared: set[int], dice: Dice) -> None:
    """As a last resort, move one mine from in or beside the undecided cells to any free cell."""
    near = known.unknown
    for cell in cells_in(known.unknown):
        near |= known.around[cell]
    free = [c for c in range(len(field.numbers)) if c not in field.mines and c not in spared]
    if free:
        field.move_mine(dice.choice(cells_in(near & to_bits(field.mines))), dice.choice(free))
