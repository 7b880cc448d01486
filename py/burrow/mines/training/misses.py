"""What went wrong in a game, as exercises to come back to."""

from typing import NamedTuple

from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.proofs.hints import proof_if_any
from burrow.mines.proofs.proof import Proof
from burrow.mines.reasoning.bits import to_bits
from burrow.mines.reasoning.review import Verdict, review
from burrow.mines.training.exercise import Exercise, Goal
from burrow.work import Work

_WINDOW = 7  # Cells a side.


class Slip(NamedTuple):
    cause: str  # The verdict on the move.
    topic: str  # The lesson that would have helped.
    exercise: Exercise
    has_lost: bool


def reason_for(before: Game, verdict: Verdict) -> Work[Proof | None]:
    """Why a mistake was a mine, or which cell was safe instead of a guess, and why."""
    position = before.position()
    if verdict.kind == "mistake":
        return (yield from proof_if_any(position, 1 << verdict.cell, are_mines=True))
    safe = verdict.safe_instead or verdict.proven
    return (yield from proof_if_any(position, safe)) if safe else None


def slips_in(game: Game) -> Work[list[Slip]]:
    """Every mistake and needless guess, and a forced guess if it lost."""
    assert game.field
    slips, mines = [], to_bits(game.field.mines)
    for made, verdict in enumerate((yield from review(game))):
        has_lost = game.result == "lost" and made == len(game.moves) - 1
        if verdict.kind in ("mistake", "needless") or (has_lost and verdict.kind == "forced"):
            before = game.after(made)
            proof, position = (yield from reason_for(before, verdict)), before.position()
            goals: dict[str, Goal] = {"mistake": "mine", "needless": "safe", "forced": "guess"}
            flags = to_bits(position.flags) & verdict.sure_mines
            area = _around(position, proof.cell) if proof and proof.kind != "count" else 0
            shape, opened = (position.width, position.height), to_bits(position.numbers)
            exercise = Exercise(*shape, mines, opened, flags, goals[verdict.kind], area)
            topic = proof.topic if proof else "guess" if verdict.kind == "forced" else "chain"
            slips.append(Slip(verdict.kind, topic, exercise, has_lost))
    return slips


def _around(position: Position, cell: int) -> int:
    """A window that holds the cell, but not always in its middle."""
    y, x = divmod(cell, position.width)
    left, top = (
        max(min(at - 1 - (x + 2 * y) % (_WINDOW - 2), side - _WINDOW), 0)
        for at, side in ((x, position.width), (y, position.height))
    )
    columns, rows = range(position.width)[left:][:_WINDOW], range(position.height)[top:][:_WINDOW]
    return to_bits(row * position.width + column for row in rows for column in columns)
