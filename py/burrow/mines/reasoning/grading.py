"""Measure how hard a field is, by the kinds of logic that solving it takes.

A field is solved in *rounds*. Each round uses the simplest logic that proves any cell safe, and
then opens all the cells that it proved. A field has a grade if every round uses logic that the
grade allows (`ALLOWED`), and enough rounds need its hardest logic (`required`).
"""

from typing import Literal

from burrow.mines.reasoning.counting import TooHardError, proven
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work

# The kinds of logic, simplest first:
#     one       a single number
#     pair      two numbers together
#     chain     any set of numbers together
#     count     the numbers and the mine count
#     leftover  the mine count alone, once every mine has been found
Logic = Literal["one", "pair", "chain", "count", "leftover"]

ALLOWED: dict[str, tuple[Logic, ...]] = {
    "easy": ("one",),
    "medium": ("one", "pair"),
    "hard": ("one", "pair", "chain"),
    "fiendish": ("one", "pair", "chain", "count", "leftover"),
}
GRADES = tuple(ALLOWED)

# This is far more than a person can follow, so a position that needs more counts as a guess.
_MAX_STATES = 5000

# A larger field must need its grade's logic more often, or most of it would feel easy.
_CELLS_PER_REQUIRED_ROUND = 200
_MAX_REQUIRED_ROUNDS = 5


def required(grade: str, cells: int) -> dict[Logic, int]:
    """Give the fewest rounds of each logic that a field of this grade and size must take."""
    times = min(1 + cells // _CELLS_PER_REQUIRED_ROUND, _MAX_REQUIRED_ROUNDS)
    needs: dict[str, dict[Logic, int]] = {
        "easy": {},
        "medium": {"pair": times},
        "hard": {"chain": times},
        "fiendish": {"chain": times, "count": 1},
    }
    return needs[grade]


def next_round(known: Knowledge, grade: str = "fiendish") -> Work[Logic | None]:
    """Find the simplest logic that proves a cell safe, and mark in `known` what it proves.

    Returns that logic, or None if the logic that this grade allows proves no cell safe.
    """
    allowed = ALLOWED[grade]
    known.use_single_numbers()
    if known.safe:
        return "one"
    if "pair" in allowed:
        known.use_pairs()
        if known.safe:
            return "pair"
    try:
        if "chain" in allowed:
            known.mark_proven(*(yield from proven(known.clues(), _MAX_STATES)))
            if known.safe:
                return "chain"
        if "count" in allowed:
            logic: Logic = "count" if known.mines_left else "leftover"
            yield from find_odds(known, _MAX_STATES)
            return logic if known.safe else None
    except TooHardError:
        pass
    return None
