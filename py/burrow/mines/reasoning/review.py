"""Judge each move of a game by what the player could know when making it."""

from dataclasses import dataclass
from typing import Literal

from burrow.mines.game import Game, Move
from burrow.mines.reasoning.bits import to_bits
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work, with_progress

RISKY = ("forced", "needless", "mistake")  # The kinds of verdict whose move could hit a mine.


@dataclass(frozen=True)
class Verdict:
    """The judgement on one move. Its `kind` is one of these:

    first     It was the first click.
    idle      It opened nothing.
    safe      It opened only cells that were proven safe.
    forced    It was a guess, and no cell was proven safe.
    needless  It was a guess, although another cell was proven safe.
    mistake   It opened a proven mine.
    unknown   The position was too hard to judge.
    """

    kind: Literal["first", "idle", "safe", "forced", "needless", "mistake", "unknown"]
    cell: int  # For a risky chord, this is the riskiest cell that it opened.
    risk: float = 0  # The probability of a mine on that cell.
    safe_instead: int = 0  # For a needless guess or a mistake, the bit set of the safe cells.
    sure_mines: int = 0  # For any risky move, the bit set of the proven mines.
    proven: int = 0  # For a safe move, the bit set of the cells that it opened directly.


def review(game: Game) -> Work[list[Verdict]]:
    """Give one verdict for each move of the game."""
    replay = game.after(0)
    known = Knowledge(replay.position())
    verdicts = []
    for done, move in enumerate(game.moves):
        verdicts.append(
            (yield from with_progress(done / len(game.moves), judge(replay, move, known)))
        )
        changed = replay.play(move)
        if move.action in ("open", "chord") and replay.result == "playing":
            for cell in changed:
                known.see(cell, replay.number(cell))
    return verdicts


def judge(game: Game, move: Move, known: Knowledge) -> Work[Verdict]:
    """Judge a move that is about to be made. `known` must hold the game's open numbers."""
    targets = game.targets(move)
    if not targets:
        return Verdict("idle", move.cell)
    if not game.has_begun:
        return Verdict("first", move.cell)
    bits = to_bits(targets)
    # Try the cheap rules before the odds, since they are enough for most moves.
    if bits & ~known.safe:
        known.use_single_numbers()
    if not bits & ~known.safe:
        return Verdict("safe", move.cell, proven=bits)
    try:
        odds = yield from find_odds(known)
    except TooHardError:
        return Verdict("unknown", move.cell)
    if not bits & ~known.safe:
        return Verdict("safe", move.cell, proven=bits)
    risk, cell = max((odds.of(cell), cell) for cell in targets)
    if bits & known.mines:
        return Verdict("mistake", cell, risk, known.safe, known.mines)
    return Verdict("needless" if known.safe else "forced", cell, risk, known.safe, known.mines)
