"""Find the proofs behind the verdict on a move."""

from burrow.mines.bits import to_bits
from burrow.mines.position import Position
from burrow.mines.proofs.hints import knowing_flags, proof_if_any
from burrow.mines.proofs.proof import Proof
from burrow.mines.reasoning.review import Verdict
from burrow.work import Work


def reason_for(position: Position, verdict: Verdict, shown: int = 0) -> Work[Proof | None]:
    """Prove the next thing that a verdict claims, or give None if there is no proof to show.

    `position` is the one before the move, and `shown` is the bit set of the cells that earlier
    proofs have decided. A mistake's mine comes first, then any wrong flag, and then the other cells
    that were safe. For a safe move, one cell that it opened is enough.
    """
    safe = (verdict.safe_instead or verdict.proven) & ~shown
    mine = (verdict.kind == "mistake") << verdict.cell & ~shown
    if not safe | mine:
        return None
    sure_mines = verdict.sure_mines or (yield from knowing_flags(position)).mines
    given = sure_mines & (to_bits(position.flags) | shown)
    if mine:
        return (yield from proof_if_any(position, mines=mine, given=given))
    return (yield from proof_if_any(position, safe & verdict.wrong_flags or safe, given=given))
