"""Endless exercises for a lesson: small fields are dealt and played until its idea comes up."""

from burrow.dice import MAX_SEED, Dice
from burrow.messages import InputError
from burrow.mines.game import OPEN, Game, Move
from burrow.mines.reasoning.bits import cells_in, to_bits
from burrow.mines.reasoning.grading import next_stage
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.settings import MinesSettings
from burrow.mines.training.exercise import Exercise, Solved, solved
from burrow.mines.training.lessons import LESSONS
from burrow.work import Work

_SHAPE = (7, 7, 10)  # Width, height and mines.
_MOST_STEPS = 8
_MOST_GAMES = 1000  # Far more than the rarest idea needs.
_CLEAR_LEAD = 0.1  # Of the safest guess over any other that is worse at all.


def drill(name: str, seed: int) -> Work[Solved]:
    dice = Dice(seed)
    for _ in range(_MOST_GAMES):
        game = Game(MinesSettings(*_SHAPE, seed=dice.below(MAX_SEED)))
        game.play(Move("open", dice.below(game.settings.cells)))
        if found := (yield from _in_game(name, game, dice)):
            return found
        yield 0
    raise InputError("error.no_puzzle_found")


def _in_game(name: str, game: Game, dice: Dice) -> Work[Solved | None]:
    assert game.field
    lesson, mines = LESSONS[name], game.field.mines
    while game.result == "playing":
        known = Knowledge(game.position())
        logic = yield from next_stage(known)
        if logic == lesson.logic:
            found = yield from solved(_exercise(name, game))
            if _teaches(name, found):
                return found
        hidden = [c for c, state in enumerate(game.state) if state != OPEN and c not in mines]
        for cell in cells_in(known.safe) or [dice.choice(hidden)]:  # A guess always comes off here.
            game.play(Move("open", cell))
    return None


def _exercise(name: str, game: Game) -> Exercise:
    """The mines that simpler logic finds are flagged, unless finding them is the task."""
    assert game.field
    lesson, position = LESSONS[name], game.position()
    known = Knowledge(position)
    if lesson.logic in ("one", "pair"):
        known.use_single_numbers()
    else:
        known.use_simple_rules()
    flags = 0 if lesson.goal in ("mine", "flags") else known.mines
    mines, opened = to_bits(game.field.mines), to_bits(position.numbers)
    return Exercise(position.width, position.height, mines, opened, flags, lesson.goal)


def _teaches(name: str, found: Solved) -> bool:
    exercise, answers, odds, proof = found
    if exercise.goal == "guess":
        risks = odds.by_cell()
        best = min(risks.values())
        others = [risk for cell, risk in risks.items() if not answers >> cell & 1 and risk < 1]
        return bool(others) and min(others) - best >= _CLEAR_LEAD and odds.fields <= 100
    if not (answers and proof) or len(proof.steps) - proof.first_to_show > _MOST_STEPS:
        return False
    if exercise.goal == "flags":  # Each mine can be seen from one number alone.
        known = Knowledge(exercise.position())
        plain = [clue.cells for clue in known.clues() if clue.need == clue.cells.bit_count()]
        return 2 <= answers.bit_count() <= 4 and {*cells_in(answers)} == {
            cell for cells in plain for cell in cells_in(cells)
        }
    pairs = sum(step.rule == "pair" for step in proof.steps)
    if LESSONS[name].logic == "one":
        return len(proof.steps) <= (1 if exercise.goal == "mine" else 3)
    return proof.topic == name and (proof.kind != "pair" or pairs == 1)
