"""What each part of dealing takes from its budget.

Effort is counted, not timed, so that a link gives the same result on every machine. The weights
follow timings of fields from 4x4 to 100x100, and make a unit roughly half a microsecond of CPython.
A search that ends near its budget depends on them, and so does its link.
"""

from burrow.mines.field import Field
from burrow.mines.reasoning.grading import Logic
from burrow.mines.reasoning.knowledge import Knowledge

TRADE = 20  # To choose a few mines to move, and see what the numbers would then be.

_FIELD, _MINE, _CELL = 30, 1.5, 0.08  # To lay a field, and more for each mine and cell.
_STAGE = 30  # To begin a stage, however few numbers it looks at.
_CELLS_TO_DOUBLE = 2000  # A set of cells is one integer, so all reasoning slows as fields grow.

# For each open number that still has something to tell, by the hardest logic that was tried.
_NUMBER: dict[Logic, float] = {"one": 0.7, "pair": 5, "chain": 15, "count": 15, "leftover": 15}


def of_laying(field: Field) -> float:
    return _FIELD + _MINE * len(field.mines) + _CELL * len(field.numbers)


def of_stage(known: Knowledge, logic: Logic) -> float:
    slowness = 1 + len(known.around) / _CELLS_TO_DOUBLE
    return (_STAGE + _NUMBER[logic] * len(known.numbers)) * slowness
