"""Decide what is certain on any board. The strict rule allows only moves that are certain."""

from contextlib import suppress
from typing import Literal

from burrow.mines.reasoning import search
from burrow.mines.reasoning.counting import TooHardError, proven
from burrow.mines.reasoning.knowledge import Clue, Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work

# What the strict rule says of a move. A `guess` is unproven too, but then no cell is proven safe.
# The ruling is `unknown` if the position is too hard to judge.
Ruling = Literal["proven", "unproven", "guess", "unknown"]

_QUICK_COUNT_STATES = 1000  # These take a few milliseconds.


def mark_certain(known: Knowledge) -> Work[None]:
    """Mark in `known` every cell that is sure to be safe or a mine, or raise TooHardError."""
    if known.board.regions:
        known.use_single_numbers()
        known.mark_proven(*(yield from certain_in_puzzle(known.clues(), known.unknown)))
    else:
        yield from find_odds(known)


def certain_in_puzzle(
    clues: list[Clue], cells: int, example: int | None = None
) -> Work[tuple[int, int]]:
    """Give the safe cells and the mines, as `search.certain` does, by the method that suits.

    Counting is quickest unless many lines cross, and searching is quickest if they do. Only trying
    tells which is the case.
    """
    with suppress(TooHardError):
        return (yield from proven(clues, _QUICK_COUNT_STATES))
    with suppress(TooHardError):
        return (yield from search.certain([*clues], cells, example))
    return (yield from proven(clues))


def rule_on(known: Knowledge, cell: int, as_mine: bool) -> Work[Ruling]:
    """Tell whether it is proven that the cell is a mine or, without `as_mine`, that it is safe."""
    known.use_single_numbers()
    if not (known.mines if as_mine else known.safe) >> cell & 1:
        try:
            yield from mark_certain(known)
        except TooHardError:
            return "unknown"
    if (known.mines if as_mine else known.safe) >> cell & 1:
        return "proven"
    return "unproven" if known.safe or known.mines >> cell & 1 else "guess"
