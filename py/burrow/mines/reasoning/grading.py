"""The logic that a field takes, stage by stage.

A stage is one step forward: the simplest logic that proves any cell safe, and opening all that it
proves. A field's grade comes from how many stages need each kind.
"""

from typing import Literal

from burrow.mines.reasoning.counting import TooHardError, proven
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work

# One number; two; any together; the mine count; and that count once every mine is found.
Logic = Literal["one", "pair", "chain", "count", "leftover"]

ALLOWED: dict[str, tuple[Logic, ...]] = {
    "easy": ("one",),
    "medium": ("one", "pair"),
    "hard": ("one", "pair", "chain"),
    "fiendish": ("one", "pair", "chain", "count", "leftover"),
}

_BUDGET = 5000  # Far past what a person can follow: a harder position counts as a guess.


def required(grade: str, cells: int) -> dict[Logic, int]:
    """The stages that a field of this grade must have."""
    often = min(1 + cells // 200, 5)
    needs: dict[str, dict[Logic, int]] = {
        "easy": {},
        "medium": {"pair": often},
        "hard": {"chain": often},
        "fiendish": {"chain": often, "count": 1},
    }
    return needs[grade]


def next_stage(known: Knowledge, grade: str = "fiendish") -> Work[Logic | None]:
    """Prove what the simplest logic can. None if that of this grade proves no cell safe."""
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
            known.settle(*(yield from proven(known.clues(), _BUDGET)))
            if known.safe:
                return "chain"
        if "count" in allowed:
            logic: Logic = "count" if known.mines_left else "leftover"
            yield from find_odds(known, _BUDGET)
            return logic if known.safe else None
    except TooHardError:
        pass
    return None
