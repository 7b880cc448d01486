"""Judging each move of a game by what could be known when it was made."""

from dataclasses import dataclass
from typing import Literal

from burrow.mines.game import Game, Move
from burrow.mines.reasoning.bits import to_bits
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work, reporting

RISKY = ("forced", "needless", "mistake")


@dataclass(frozen=True)
class Verdict:
    """`first` is the first click, `idle` opens nothing, `mistake` opens a proven mine, and
    `unknown` was too hard to judge."""

    kind: Literal["first", "idle", "safe", "forced", "needless", "mistake", "unknown"]
    cell: int  # Of a chord, the riskiest that it opened.
    risk: float = 0
    safe_instead: int = 0  # For a needless guess or a mistake.
    sure_mines: int = 0  # Likewise, and for a forced guess.
    proven: int = 0  # What a safe move opened.


def review(game: Game) -> Work[list[Verdict]]:
    replay = game.after(0)
    known = Knowledge(replay.position())
    verdicts = []
    for done, move in enumerate(game.moves):
        verdicts.append((yield from reporting(done / len(game.moves), judge(replay, move, known))))
        changed = replay.play(move)
        if move.action in ("open", "chord") and replay.result == "playing":
            for cell in changed:
                known.see(cell, replay.number(cell))
    return verdicts


def judge(game: Game, move: Move, known: Knowledge) -> Work[Verdict]:
    """The verdict on a move that is about to be made. `known` holds the game's open numbers."""
    targets = game.targets(move)
    if not targets:
        return Verdict("idle", move.cell)
    if not game.has_begun:
        return Verdict("first", move.cell)
    bits = to_bits(targets)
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
