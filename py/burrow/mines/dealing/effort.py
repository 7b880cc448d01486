"""The cost of each part of dealing, which a search charges to its budget.

Effort is counted instead of timed, so that a link gives the same result on every machine. The
weights come from timing fields of 4x4 to 100x100 cells, and make one unit roughly half a
microsecond on CPython. Changing a weight can change the result of a link whose search ends near its
budget.
"""

from burrow.mines.field import Field
from burrow.mines.reasoning.grading import Logic
from burrow.mines.reasoning.knowledge import Knowledge

SWAP = 20  # The cost of choosing a few mines to move, and working out the new numbers.

_PER_FIELD, _PER_MINE, _PER_CELL = 30, 1.5, 0.08  # The costs of placing a field's mines.
_PER_ROUND = 30  # The fixed cost of a round of reasoning, however few numbers it looks at.
# A bit set is as long as the field, so all reasoning takes twice as long on this many cells.
_CELLS_TO_DOUBLE = 2000

# The cost of each open number that is still in use, by the hardest logic that the round tried.
_PER_NUMBER: dict[Logic, float] = {"one": 0.7, "pair": 5, "chain": 15, "count": 15, "leftover": 15}


def of_placing_mines(field: Field) -> float:
    return _PER_FIELD + _PER_MINE * len(field.mines) + _PER_CELL * len(field.numbers)


def of_round(known: Knowledge, logic: Logic) -> float:
    slowness = 1 + known.board.size / _CELLS_TO_DOUBLE
    return (_PER_ROUND + _PER_NUMBER[logic] * len(known.numbers)) * slowness
