"""Simulated players, whose thinking and pointing take a known time."""

import math
import random

from burrow.mines import Game, Move, deal
from burrow.mines.bits import cells_in
from burrow.mines.proofs.hints import find_hint
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.work import finish

SECONDS_A_BIT = 0.12


def idea_of(proof):
    """Name the idea from the proof that a hint shows, which the speed coach does not use."""
    if proof is None:
        return "guess"
    if sum(step.rule == "pair" for step in proof.steps) > 1 or proof.kind in ("chain", "count"):
        return "chain"
    if proof.pattern.startswith("1"):
        return "reduced-" * proof.is_reduced + proof.pattern[:3]
    return "hole" if proof.pattern == "hole" else proof.kind


def solution(settings):
    """List the cells of a win without flags, each with its idea. The guesses are all lucky."""
    start = settings.start or 0
    game, found = Game(settings, deal(settings, start)), [(start, "")]
    game.play(Move("open", start))
    waiting = []  # The other cells that the last proof has shown.
    while game.result == "playing":
        known = Knowledge(game.position())
        known.use_single_numbers()
        if easy := cells_in(known.safe) + [cell for cell in waiting if not game.state[cell]]:
            cell = min(easy, key=lambda cell: math.dist(game.xy(cell), game.xy(found[-1][0])))
            idea = "one"
        else:
            hint = finish(find_hint(game.position()))
            cell, idea = hint.cell, idea_of(hint.proof)
            waiting += (
                cells_in(hint.proof.steps[-1].safe & ~hint.proof.steps[-1].supposed)
                if hint.proof
                else []
            )
            if cell in game.field.mines:
                cell = next(
                    c for c, s in enumerate(game.state) if not s and c not in game.field.mines
                )
        found.append((cell, idea))
        game.play(Move("open", cell))
    return found


def played(settings, cells, slow_at="", delay=2.0, seed=0):
    """Play a `solution`. Thinking takes about 0.4 s, and `delay` more for one idea."""
    dice, game, seconds = random.Random(seed), Game(settings), 0
    for (last, _), (cell, idea) in zip(cells[:1] + cells, cells, strict=False):
        thinking = (0.4 + delay * (idea == slow_at)) * dice.lognormvariate(-0.125, 0.5)
        pointing = SECONDS_A_BIT * math.log2(0.5 + math.dist(game.xy(last), game.xy(cell)))
        seconds += (thinking + pointing) * bool(idea)
        game.play(Move("open", cell, round(1000 * seconds)))
    return game
