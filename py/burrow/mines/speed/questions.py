"""Make the questions of a rush: small positions in which one idea is the simplest way on."""

from contextlib import suppress
from typing import NamedTuple

from burrow.dice import Dice
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.field import Field
from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.reasoning.counting import TooHardError, proven
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.speed.ideas import pair_ideas
from burrow.mines.training.exercise import Exercise
from burrow.work import Work

_MOST_EASY_ANSWERS = 3  # With more cells that a single number proves, one need not even look.
_MOST_STATES = 5000
_REACHES = (4, 3, 2)  # A question from a game shows so many cells on each side of the slow move.


class Question(NamedTuple):
    exercise: Exercise
    idea: str
    answers: int  # The bit set of all cells that the numbers prove safe.
    simplest: int  # Those of them that the idea proves.
    is_own: bool = False  # It comes from one of the player's games.


def dealt_question(idea: str, side: int, mines: int, dice: Dice) -> Work[Question]:
    """Deal and play square fields until a position needs this idea."""
    while True:
        field = Field(side, side, dice.shuffled(range(side * side))[:mines])
        zeros = [c for c, number in enumerate(field.numbers) if not number and c not in field.mines]
        known = Knowledge.at_start(field, dice.choice(zeros)) if zeros else None
        while known:
            yield 0
            found, safe = yield from _simplest_idea(known)
            if found == idea and _is_worth_asking(field, known, idea):
                return (yield from _question(field, known, idea, safe))
            if not safe:
                break
            known.mark_proven(safe)
            known.open_safe(field)


def own_question(game: Game, index: int, idea: str) -> Work[Question | None]:
    """Cut out the position around a move, or give None if the idea does not survive the cut."""
    assert game.field
    opened, width = game.after(index).position().opened, game.width
    y, x = divmod(game.moves[index].cell, width)
    for reach in _REACHES if game.board.is_classic else ():
        rows = range(max(y - reach, 0), min(y + reach + 1, game.height))
        columns = range(max(x - reach, 0), min(x + reach + 1, width))
        cells = list(enumerate(row * width + column for row in rows for column in columns))
        field = Field(len(columns), len(rows), [n for n, old in cells if old in game.field.mines])
        numbers = {n: field.numbers[n] for n, old in cells if old in opened}
        known = Knowledge(Position(field.width, field.height, len(field.mines), numbers))
        # The numbers along the cut have lost mines, and so give away cells. Those are opened.
        while (simplest := (yield from _simplest_idea(known)))[0] == "one":
            known.open_safe(field)
        if simplest[0] == idea:
            return (yield from _question(field, known, *simplest))._replace(is_own=True)
    return None


def _simplest_idea(known: Knowledge) -> Work[tuple[str, int]]:
    """Give the idea and the cells that it proves safe. It is empty if several ideas would do."""
    known.use_single_numbers()
    if known.safe:
        return "one", known.safe
    ideas, safe = set(), 0
    for idea, after in pair_ideas(known):
        if after.safe:
            ideas.add(idea)
            safe |= after.safe
    if safe:
        return ideas.pop() if len(ideas) == 1 else "", safe
    safe = yield from _proven_safe(known)
    return "chain" if safe else "guess", safe


def _proven_safe(known: Knowledge) -> Work[int]:
    """A rush shows no mine count, so this uses the numbers alone."""
    with suppress(TooHardError):
        return known.safe | (yield from proven(known.clues(), _MOST_STATES))[0]
    return known.safe


def _is_worth_asking(field: Field, known: Knowledge, idea: str) -> bool:
    """Beside an open zero, a real game never has a covered cell."""
    beside = (near for cell in cells_in(known.safe) for near in field.neighbours[cell])
    covered = known.unknown | known.safe | known.mines
    is_flooded = all(field.numbers[near] or covered >> near & 1 for near in beside)
    return idea != "one" or (is_flooded and known.safe.bit_count() <= _MOST_EASY_ANSWERS)


def _question(field: Field, known: Knowledge, idea: str, simplest: int) -> Work[Question]:
    opened = (1 << len(field.numbers)) - 1 & ~(known.unknown | known.safe | known.mines)
    exercise = Exercise(
        field.width, field.height, to_bits(field.mines), opened, known.mines, "safe"
    )
    return Question(exercise, idea, simplest | (yield from _proven_safe(known)), simplest)
