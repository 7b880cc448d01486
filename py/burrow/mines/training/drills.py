"""Make drills: exercises for a lesson, as many as the player wants.

Small fields are dealt and played until a position comes up in which the lesson's idea is the
simplest way forward.
"""

from burrow.dice import MAX_SEED, Dice
from burrow.messages import InputError
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.game import OPEN, Game, Move
from burrow.mines.reasoning.grading import next_round
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.settings import MinesSettings
from burrow.mines.training.exercise import Exercise, Solved, solved
from burrow.mines.training.lessons import LESSONS
from burrow.work import Work

_FIELD_SIZE = (7, 7, 10)  # The width, height and mine count.
_MAX_PROOF_STEPS = 8  # A drill's proof must be short enough to follow.
_MAX_GAMES = 1000  # This is far more than the rarest lesson needs.

# In a drill on guessing, every wrong answer is this much riskier than the best one, and so few
# fields fit that a person can weigh them.
_MIN_RISK_GAP = 0.1
_MAX_FITTING_FIELDS = 100

_MINES_TO_FLAG = range(2, 5)  # A drill on flags asks for several mines, but not a tedious number.


def drill(name: str, seed: int) -> Work[Solved]:
    """Give a solved exercise for the named lesson. The same seed gives the same exercise."""
    dice = Dice(seed)
    for _ in range(_MAX_GAMES):
        game = Game(MinesSettings(*_FIELD_SIZE, seed=dice.below(MAX_SEED)))
        game.play(Move("open", dice.below(game.settings.cells)))
        if found := (yield from _find_in_game(name, game, dice)):
            return found
        yield 0
    raise InputError("error.no_puzzle_found")


def _find_in_game(name: str, game: Game, dice: Dice) -> Work[Solved | None]:
    """Play a game to its end, or until one of its positions suits the lesson."""
    assert game.field
    lesson, mines = LESSONS[name], game.field.mines
    while game.result == "playing":
        known = Knowledge(game.position())
        logic = yield from next_round(known)
        if logic == lesson.logic:
            # The whole proof decides whether a position suits, even if flags then shorten it.
            found = yield from solved(_exercise(name, game), trusts_flags=False)
            if _teaches(name, found):
                shorter = yield from solved(found.exercise)
                return shorter if _teaches(name, shorter) else found
        covered_safe = [c for c, state in enumerate(game.state) if state != OPEN and c not in mines]
        # Where logic is stuck, cheat by opening a safe cell, so that the game is never lost.
        for cell in cells_in(known.safe) or [dice.choice(covered_safe)]:
            game.play(Move("open", cell))
    return None


def _exercise(name: str, game: Game) -> Exercise:
    """Make an exercise of the game's position.

    The mines that simpler logic finds are flagged, unless finding them is the task.
    """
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
    """Tell whether an exercise shows the named lesson's idea clearly, and nothing harder."""
    exercise, answers, odds, proof = found
    if exercise.goal == "guess":
        risks = odds.by_cell()
        best = min(risks.values())
        others = [risk for cell, risk in risks.items() if not answers >> cell & 1 and risk < 1]
        return (
            bool(others)
            and min(others) - best >= _MIN_RISK_GAP
            and odds.fields <= _MAX_FITTING_FIELDS
        )
    if not (answers and proof) or len(proof.steps) - proof.first_to_show > _MAX_PROOF_STEPS:
        return False
    if exercise.goal == "flags":  # Each mine must follow from one number alone.
        known = Knowledge(exercise.position())
        plain = [clue.cells for clue in known.clues() if clue.need == clue.cells.bit_count()]
        return answers.bit_count() in _MINES_TO_FLAG and {*cells_in(answers)} == {
            cell for cells in plain for cell in cells_in(cells)
        }
    pairs = sum(step.rule == "pair" for step in proof.steps)
    if LESSONS[name].logic == "one":
        return len(proof.steps) <= (1 if exercise.goal == "mine" else 3)
    return proof.topic == name and (proof.kind != "pair" or pairs == 1)
