"""Whether logic alone clears a field, and moving mines until it does.

Logic here means the numbers alone: a fair field never makes its player count the mines left.
"""

from burrow.dice import Dice
from burrow.mines.field import Field
from burrow.mines.reasoning import effort
from burrow.mines.reasoning.bits import cells_in, to_bits
from burrow.mines.reasoning.counting import TooHardError, proven_safe
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.work import Budget, Work, reporting

_MOST_STATES = 5000  # Far past what a person can follow: a harder position counts as a guess.


def is_solvable(field: Field, start: int, budget: Budget) -> Work[bool]:
    yield budget.spend(effort.of_laying(field))
    return (yield from _clear(field, Knowledge.at_start(field, start), budget))


def repair(field: Field, start: int, spared: set[int], dice: Dice, budget: Budget) -> Work[bool]:
    """Play the field, and move mines wherever logic is stuck. True if none had to move.

    A move changes numbers that earlier reasoning used, so only a whole round without one is proof.
    """
    known = Knowledge.at_start(field, start)
    is_untouched = True
    while not (yield from _clear(field, known, budget)):
        is_untouched = False
        yield budget.spend(effort.of_laying(field))
        if not _decide_a_clue(field, known, dice):
            _move_one_mine(field, known, spared, dice)
            break
        known.numbers = {cell: field.numbers[cell] for cell in known.numbers}
    return is_untouched


def _clear(field: Field, known: Knowledge, budget: Budget) -> Work[bool]:
    """Open all that can be proven safe, and tell whether that is every safe cell."""
    while known.unknown.bit_count() > known.mines_left:
        known.use_simple_rules()
        if known.safe:
            yield budget.spend(effort.of_stage(known, "one"))
        else:
            share = budget.spend(effort.of_stage(known, "chain"))
            counting = proven_safe(known.clues(), _MOST_STATES)
            try:
                known.settle(safe=(yield from reporting(share, counting)))
            except TooHardError:
                return False
            if not known.safe:
                return False
        known.open_safe(field)
    return True


def _decide_a_clue(field: Field, known: Knowledge, dice: Dice) -> bool:
    """Fill or empty the unknown cells of one number, trading mines with other unknown cells."""
    known.use_single_numbers()
    clues = known.clues()
    if not clues:
        return False
    clue, mines = dice.choice(clues), to_bits(field.mines)
    others = known.unknown & ~clue.cells
    interior = others
    for other in clues:
        interior &= ~other.cells
    # Whichever keeps the rest of the field near its usual density, or mines pile up at the end.
    is_crowded = (
        known.mines_left * len(field.numbers) > len(field.mines) * known.unknown.bit_count()
    )
    for pool in (interior, others):
        for fill in (is_crowded, not is_crowded):
            here = cells_in(clue.cells & (~mines if fill else mines))
            there = cells_in(pool & (mines if fill else ~mines))
            if len(there) >= len(here):
                for cell in here:
                    origin, target = (dice.take(there), cell) if fill else (cell, dice.take(there))
                    field.move_mine(origin, target)
                return True
    return False


def _move_one_mine(field: Field, known: Knowledge, spared: set[int], dice: Dice) -> None:
    """With no room left to trade, move a mine from in or around the unknown cells to anywhere."""
    near = known.unknown
    for cell in cells_in(known.unknown):
        near |= known.around[cell]
    free = [c for c in range(len(field.numbers)) if c not in field.mines and c not in spared]
    if free:
        field.move_mine(dice.choice(cells_in(near & to_bits(field.mines))), dice.choice(free))
