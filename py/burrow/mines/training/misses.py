"""Turn the bad moves of a game into exercises, for the player to practise later."""

from typing import NamedTuple

from burrow.mines.bits import to_bits
from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.proofs.reasons import reason_for
from burrow.mines.reasoning.review import review
from burrow.mines.training.exercise import Exercise, Goal
from burrow.work import Work

_GOALS: dict[str, Goal] = {"mistake": "mine", "needless": "safe", "forced": "guess"}
_WINDOW_SIDE = 7  # An exercise points the player to a square of this many cells a side.


class BadMove(NamedTuple):
    """One bad move, and the exercise that is made from the position before it."""

    cause: str  # One of `review.CAUSES`.
    topic: str  # The lesson that would have helped.
    exercise: Exercise | None  # None after bad luck, and on any board but the classic one.
    has_lost: bool  # The move lost the game.


def bad_moves_in(game: Game) -> Work[list[BadMove]]:
    """List every mistake and needless guess of a game, and a forced guess if it lost the game."""
    assert game.field
    bad_moves, mines = [], to_bits(game.field.mines)
    for index, verdict in enumerate((yield from review(game))):
        has_lost = game.result == "lost" and index == len(game.moves) - 1
        if has_lost and verdict.is_safest:
            bad_moves.append(BadMove("unlucky", "guess", None, has_lost))
        elif verdict.kind in ("mistake", "needless") or (has_lost and verdict.kind == "forced"):
            position = game.after(index).position()
            proof, exercise = (yield from reason_for(position, verdict)), None
            if game.board.is_classic:
                flags = to_bits(position.flags) & verdict.sure_mines
                area = (
                    _window_around(position, proof.cell) if proof and proof.kind != "count" else 0
                )
                shape, opened = (position.width, position.height), to_bits(position.numbers)
                exercise = Exercise(*shape, mines, opened, flags, _GOALS[verdict.kind], area)
            topic = proof.topic if proof else "guess" if verdict.kind == "forced" else "chain"
            bad_moves.append(BadMove(verdict.kind, topic, exercise, has_lost))
    return bad_moves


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
