"""Name the simplest idea that proves each move of a game.

A proof (`proofs/`) starts from the bare numbers, but a player remembers. So here all that follows
from single numbers is known, and so is whatever an earlier move needed. A 1-2-1 is then charged to
the first move that uses it, and not again to the next two. That is also far quicker than proving.
"""

from collections.abc import Iterator
from contextlib import suppress

from burrow.mines.bits import to_bits
from burrow.mines.game import Game
from burrow.mines.proofs.patterns import pattern_name
from burrow.mines.reasoning.certainty import mark_certain
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge, deciding_pairs
from burrow.work import Work

# Simplest first. A `pair` is any other use of two numbers, and a `chain` is all that needs more.
IDEAS = ("one", "1-1", "1-2", "reduced-1-1", "reduced-1-2", "hole", "pair", "chain", "guess")


def ideas_in(game: Game) -> Work[list[str]]:
    """Give each move's idea. It is empty for the first click, and for a wasted one."""
    replay, ideas = game.after(0), []
    known = Knowledge(replay.position())
    for done, move in enumerate(game.moves):
        yield done / len(game.moves)
        safe, mine = to_bits(replay.targets(move)), replay.would_flag(move) << move.cell
        is_decision = (safe or mine) and replay.has_begun
        ideas.append((yield from _learn(known, safe, mine)) if is_decision else "")
        changed = replay.play(move)
        for cell in changed if safe and replay.result == "playing" else ():
            known.see(cell, replay.number(cell))
    return ideas


def pair_ideas(known: Knowledge) -> Iterator[tuple[str, Knowledge]]:
    """For each pair of numbers that decides cells, yield its idea and what is then known."""
    clues = known.clues()
    clue_at = {clue.source: clue for clue in clues}.get
    for weak, strong in deciding_pairs(clues, known.board):
        idea = pattern_name(weak, strong, known.board, clue_at)
        if idea.startswith("1"):  # A 1-2-1 and a 1-2-2-1 count as a 1-2.
            is_reduced = (known.around[weak.source] | known.around[strong.source]) & known.mines
            idea = f"reduced-{idea[:3]}" if is_reduced else idea[:3]
        elif idea != "hole":
            idea = "pair"
        after = known.copy()
        after.mark_proven(weak.cells & ~strong.cells, strong.cells & ~weak.cells)
        after.use_single_numbers()
        yield idea, after


def _learn(known: Knowledge, safe: int, mines: int) -> Work[str]:
    """Give the simplest idea that proves these cells, and add to `known` what it proves."""

    def is_proven(by: Knowledge) -> bool:
        return not (safe & ~by.safe or mines & ~by.mines)

    if not is_proven(known):
        known.use_single_numbers()
    if is_proven(known):
        return "one"
    if pairs := [(idea, after) for idea, after in pair_ideas(known) if is_proven(after)]:
        idea, after = min(pairs, key=lambda pair: IDEAS.index(pair[0]))
        known.mark_proven(after.safe, after.mines)
        return idea
    everything = known.copy()
    with suppress(TooHardError):
        yield from mark_certain(everything)
    if not is_proven(everything):
        return "guess"
    known.mark_proven(safe, mines)
    return "chain"
