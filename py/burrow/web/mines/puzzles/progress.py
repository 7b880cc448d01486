"""What the page says about a puzzle, and which puzzle follows it."""

from contextlib import suppress

from burrow.dice import fresh_seed
from burrow.messages import text
from burrow.mines.puzzles.puzzle import PUZZLES, Puzzle
from burrow.mines.reasoning.counting import TooHardError
from burrow.web.control.commands import Command, Go, Visit
from burrow.web.control.screen import Card
from burrow.web.mines.attempt import Attempt
from burrow.work import Work


def after(puzzle: Puzzle) -> Command:
    """Go to the next of the sixty, or to another of the same order, or else to the map."""
    if puzzle.order:
        return Go(puzzle.order._replace(seed=fresh_seed()).to_query())
    if 0 < puzzle.number < PUZZLES:
        return Go({"puzzle": str(puzzle.number + 1)})
    return Visit("puzzles", {})


def fairness_of(puzzle: Puzzle) -> Work[str]:
    """Find out whether a puzzle from a file is `fair`, needs a `guess`, or is too `tangled`."""
    # The import is late, so that a classic game starts without the code for puzzles.
    from burrow.mines.puzzles.rounds import Layout, every_chain, rounds_of

    with suppress(TooHardError):
        layout = Layout.of(puzzle.field, puzzle.opened)
        _, stuck = yield from rounds_of(puzzle.field.board, layout, every_chain)
        return "guess" if stuck else "fair"
    return "tangled"


def introduction(attempt: Attempt, puzzle: Puzzle, controls: str) -> str:
    """Return the status line of a puzzle in play. It states the idea of the puzzle's chapter."""
    if puzzle.number == 1 and not attempt.game.moves:
        return f"{text('puzzle.first')} {text(f'puzzle.help_{controls}')}"
    if puzzle.address.startswith("pencil="):
        return text("puzzle.from_paper")
    if puzzle.chapter:
        return text(f"chapter.{puzzle.chapter}.about")
    return text(f"puzzle.{attempt.fairness}") if attempt.fairness else ""


def tally(attempt: Attempt) -> str:
    if attempt.slips or attempt.hints:
        return text("puzzle.tally", slips=attempt.slips, hints=attempt.hints)
    return text("puzzle.flawless")


def card_of(attempt: Attempt) -> Card:
    return Card(text("card.puzzle"), tally(attempt), attempt.stars)
