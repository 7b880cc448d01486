"""Clear a field by proofs, taking the simplest one each time, as the hints do."""

from dataclasses import replace
from typing import NamedTuple

from burrow.mines.bits import cells_in, to_bits
from burrow.mines.field import Field
from burrow.mines.position import Position
from burrow.mines.proofs.hints import proof_if_any
from burrow.mines.reasoning.certainty import mark_certain
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.work import Work, with_progress


class ProvenCell(NamedTuple):
    cell: int
    is_mine: bool
    steps: int  # The length of its proof, or 0 if the search for one gave up.


class Solution(NamedTuple):
    is_solved: bool  # False if a guess is needed.
    moves: list[ProvenCell]


def solve(field: Field, opened: frozenset[int]) -> Work[Solution]:
    """Prove one cell after another. Raises TooHardError if it cannot tell what is certain."""
    board, moves = field.board, list[ProvenCell]()
    blank = Position(
        field.width, field.height, len(field.mines), {}, board=board, counts=field.counts
    )
    shown, flags = to_bits(opened), 0
    while (shown | flags).bit_count() < board.size:
        numbers = {
            cell: field.numbers[cell] for cell in cells_in(shown) if cell not in field.secrets
        }
        position = replace(
            blank, numbers=numbers, secrets=field.secrets.intersection(cells_in(shown))
        )
        proven = yield from with_progress(len(moves) / board.size, _next_cells(position, flags))
        if not proven:
            break
        moves += proven
        shown |= to_bits(cell for cell, is_mine, _ in proven if not is_mine)
        flags |= to_bits(cell for cell, is_mine, _ in proven if is_mine)
    return Solution(shown.bit_count() + len(field.mines) == board.size, moves)


def _next_cells(position: Position, flags: int) -> Work[list[ProvenCell]]:
    """Give the cells that the simplest proof decides. This sees the position, and not the field."""
    known = Knowledge(position)
    known.mark_proven(mines=flags)
    known.use_simple_rules()
    if not known.safe | known.mines & ~flags:
        yield from mark_certain(known)
    decided, steps = known.safe | known.mines & ~flags, 0
    if decided and (
        proof := (yield from proof_if_any(position, known.safe, decided & known.mines, flags))
    ):
        last, steps = proof.steps[-1], len(proof.steps)
        decided &= last.safe | last.mines
    return [ProvenCell(cell, bool(known.mines >> cell & 1), steps) for cell in cells_in(decided)]
