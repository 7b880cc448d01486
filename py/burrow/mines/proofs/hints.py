"""Choose what to tell a player who is stuck: a wrong flag, a safe cell, or the safest guess."""

from dataclasses import dataclass
from typing import Literal

from burrow.messages import InputError
from burrow.mines.position import Position
from burrow.mines.proofs.proof import Proof, prove
from burrow.mines.reasoning.bits import cells_in, to_bits
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work


@dataclass(frozen=True)
class Hint:
    """Advice about one cell. Its `reason` is one of these:

    safe     The cell is proven safe.
    flag     The cell is proven safe, but has a flag.
    crowded  The cell is a number with too many flags around it.
    guess    No cell is proven safe, and this one has the lowest `risk`.
    """

    reason: Literal["safe", "flag", "crowded", "guess"]
    cell: int
    proof: Proof | None = None  # Set for `safe` and `flag`, unless no proof was found in time.
    risk: float = 0


def find_hint(position: Position) -> Work[Hint]:
    """Give the most useful hint. A wrong flag comes before a safe cell, and a guess comes last.

    Raises TooHardError if the simple rules find no safe cell and the odds cannot be computed.
    """
    known, flags = Knowledge(position), to_bits(position.flags)
    known.use_simple_rules()
    # The odds are needed only to find a safe cell, or to check a flag on an undecided cell.
    if not known.safe or flags & known.unknown:
        try:
            odds = yield from find_odds(known)
        except TooHardError:
            if not known.safe:
                raise
    if wrong := known.safe & flags:
        return (yield from _hint_with_proof("flag", position, wrong))
    for cell, number in position.numbers.items() if flags else ():
        if (known.around[cell] & flags).bit_count() > number:
            return Hint("crowded", cell)
    if known.safe:
        return (yield from _hint_with_proof("safe", position, known.safe))
    if not known.unknown:
        raise InputError("error.nothing_to_open")
    risk, cell = min((risk, cell) for cell, risk in odds.by_cell().items())
    return Hint("guess", cell, risk=risk)


def proof_if_any(position: Position, wanted: int, are_mines: bool = False) -> Work[Proof | None]:
    """Do as `prove` does, but give None where the search for a proof gives up."""
    try:
        return (yield from prove(position, wanted, are_mines))
    except TooHardError:
        return None


def _hint_with_proof(reason: Literal["safe", "flag"], position: Position, cells: int) -> Work[Hint]:
    proof = yield from proof_if_any(position, cells)
    return Hint(reason, proof.cell if proof else cells_in(cells)[0], proof)
