"""Judging each move of a game by what could be known when it was made."""

from dataclasses import dataclass
from typing import Literal

from burrow.mines.game import Game, Move
from burrow.mines.reasoning.bits import to_bits
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work, reporting

GUESSES = ("forced", "needless")


@dataclass(frozen=True)
class Verdict:
    """`first` is the first click, `idle` opens nothing, and `unknown` was too hard to judge."""

    kind: Literal["first", "idle", "safe", "forced", "needless", "unknown"]
    cell: int  # Of a chord, the riskiest that it opened.
    risk: float = 0
    safe_instead: int = 0  # For a needless guess.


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
        return Verdict("safe", move.cell)
    try:
        odds = yield from find_odds(known)
    except TooHardError:
        return Verdict("unknown", move.cell)
    if not bits & ~known.safe:
        return Verdict("safe", move.cell)
    chances = odds.by_cell()
    risk, cell = max((chances[cell], cell) for cell in targets)
    is_needless = known.safe or bits & known.mines
    return Verdict("needless" if is_needless else "forced", cell, risk, known.safe)
