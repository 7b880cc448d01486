"""Turn the bad moves of a game into exercises, for the player to practise later."""

from typing import NamedTuple

from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.proofs.hints import proof_if_any
from burrow.mines.proofs.proof import Proof
from burrow.mines.reasoning.bits import to_bits
from burrow.mines.reasoning.review import Verdict, review
from burrow.mines.training.exercise import Exercise, Goal
from burrow.work import Work

_WINDOW_SIDE = 7  # An exercise points the player to a square of this many cells a side.


class BadMove(NamedTuple):
    """One bad move, and the exercise that is made from the position before it."""

    cause: str  # The kind of the move's verdict: `mistake`, `needless` or `forced`.
    topic: str  # The lesson that would have helped.
    exercise: Exercise
    has_lost: bool  # The move lost the game.


def reason_for(before: Game, verdict: Verdict) -> Work[Proof | None]:
    """Give the proof behind a verdict, or None if there is none. `before` lacks the move.

    For a mistake, it proves that the cell was a mine. For a needless guess, it proves another cell
    safe. For a safe move, it proves a cell that the move opened.
    """
    position = before.position()
    if verdict.kind == "mistake":
        return (yield from proof_if_any(position, 1 << verdict.cell, are_mines=True))
    safe = verdict.safe_instead or verdict.proven
    return (yield from proof_if_any(position, safe)) if safe else None


def bad_moves_in(game: Game) -> Work[list[BadMove]]:
    """List every mistake and needless guess of a game, and a forced guess if it lost the game."""
    assert game.field
    slips, mines = [], to_bits(game.field.mines)
    for index, verdict in enumerate((yield from review(game))):
        has_lost = game.result == "lost" and index == len(game.moves) - 1
        if verdict.kind in ("mistake", "needless") or (has_lost and verdict.kind == "forced"):
            before = game.after(index)
            proof, position = (yield from reason_for(before, verdict)), before.position()
            goals: dict[str, Goal] = {"mistake": "mine", "needless": "safe", "forced": "guess"}
            flags = to_bits(position.flags) & verdict.sure_mines
            area = _window_around(position, proof.cell) if proof and proof.kind != "count" else 0
            shape, opened = (position.width, position.height), to_bits(position.numbers)
            exercise = Exercise(*shape, mines, opened, flags, goals[verdict.kind], area)
            topic = proof.topic if proof else "guess" if verdict.kind == "forced" else "chain"
            slips.append(BadMove(verdict.kind, topic, exercise, has_lost))
    return slips


def _window_around(position: Position, cell: int) -> int:
    """Give the bit set of a square that contains the cell.

    The cell's place in the square varies with its coordinates, so the square does not give it away.
    """
    y, x = divmod(cell, position.width)
    left, top = (
        max(min(at - 1 - (x + 2 * y) % (_WINDOW_SIDE - 2), side - _WINDOW_SIDE), 0)
        for at, side in ((x, position.width), (y, position.height))
    )
    columns, rows = (
        range(position.width)[left:][:_WINDOW_SIDE],
        range(position.height)[top:][:_WINDOW_SIDE],
    )
    return to_bits(row * position.width + column for row in rows for column in columns)
