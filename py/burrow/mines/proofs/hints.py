"""What to tell a player who is stuck: a wrong flag, a safe cell, or the safest guess."""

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
    """The cell is safe; or flagged though safe; or a number with too many flags; or a guess."""

    reason: Literal["safe", "flag", "crowded", "guess"]
    cell: int
    proof: Proof | None = None  # For the first two, unless every proof is too long to find.
    risk: float = 0


def find_hint(position: Position) -> Work[Hint]:
    """A flag that logic contradicts comes first. Raises TooHardError if nothing simple is found."""
    known, flags = Knowledge(position), to_bits(position.flags)
    known.use_simple_rules()
    if not known.safe or flags & known.unknown:  # Else counting could add nothing of use.
        try:
            odds = yield from find_odds(known)
        except TooHardError:
            if not known.safe:
                raise
    if wrong := known.safe & flags:
        return (yield from _proven("flag", position, wrong))
    for cell, number in position.numbers.items() if flags else ():
        if (known.around[cell] & flags).bit_count() > number:
            return Hint("crowded", cell)
    if known.safe:
        return (yield from _proven("safe", position, known.safe))
    if not known.unknown:
        raise InputError("error.nothing_to_open")
    risk, cell = min((risk, cell) for cell, risk in odds.by_cell().items())
    return Hint("guess", cell, risk=risk)


def proof_if_any(position: Position, wanted: int, are_mines: bool = False) -> Work[Proof | None]:
    try:
        return (yield from prove(position, wanted, are_mines))
    except TooHardError:
        return None


def _proven(reason: Literal["safe", "flag"], position: Position, cells: int) -> Work[Hint]:
    proof = yield from proof_if_any(position, cells)
    return Hint(reason, proof.cell if proof else cells_in(cells)[0], proof)
