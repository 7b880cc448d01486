"""Choose what to tell a player who is stuck: a wrong flag, a sure cell, or the safest guess."""

from dataclasses import dataclass
from typing import Literal

from burrow.messages import InputError
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.position import Position
from burrow.mines.proofs.proof import Proof, prove
from burrow.mines.reasoning.certainty import mark_certain
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work


@dataclass(frozen=True)
class Hint:
    """Advice about one cell. Its `reason` is one of these:

    safe     The cell is proven safe.
    mine     The cell is proven to be a mine. Only puzzles get this, as there a flag is a move too.
    flag     The cell is proven safe, but has a flag.
    crowded  The cell is a number with too many flags around it.
    guess    No cell is proven safe, and this one has the lowest `risk`.
    """

    reason: Literal["safe", "mine", "flag", "crowded", "guess"]
    cell: int
    proof: Proof | None = None  # Set for the first three, unless no proof was found in time.
    risk: float = 0


def find_hint(position: Position) -> Work[Hint]:
    """Give the most useful hint. A wrong flag comes before a sure cell, and a guess comes last.

    Raises TooHardError if the simple rules find no safe cell and the odds cannot be computed.
    """
    known, flags = (yield from knowing_flags(position)), to_bits(position.flags)
    given = flags & known.mines
    if wrong := known.safe & flags:
        proof = yield from proof_if_any(position, wrong, given=given)
        return Hint("flag", proof.cell if proof else cells_in(wrong)[0], proof)
    for cell, number in position.numbers.items() if flags else ():
        if (known.around[cell] & flags).bit_count() > number:
            return Hint("crowded", cell)
    mines = known.mines & ~flags if position.board.regions else 0
    if known.safe or mines:
        proof = yield from proof_if_any(position, known.safe, mines, given)
        cell = proof.cell if proof else cells_in(known.safe or mines)[0]
        return Hint("mine" if mines >> cell & 1 else "safe", cell, proof)
    if not known.unknown:
        raise InputError("error.nothing_to_open")
    odds = yield from find_odds(known)
    risk, cell = min((risk, cell) for cell, risk in odds.by_cell().items())
    return Hint("guess", cell, risk=risk)


def knowing_flags(position: Position) -> Work[Knowledge]:
    """Reason until a cell is safe and every flag is checked, or until nothing more follows."""
    known = Knowledge(position)
    known.use_simple_rules()
    if not known.safe or to_bits(position.flags) & known.unknown:
        try:
            yield from mark_certain(known)
        except TooHardError:
            if not known.safe:
                raise
    return known


def proof_if_any(
    position: Position, safe: int = 0, mines: int = 0, given: int = 0
) -> Work[Proof | None]:
    """Do as `prove` does, but give None where the search for a proof gives up."""
    try:
        return (yield from prove(position, safe, mines, given))
    except TooHardError:
        return None
