"""Mark an answer to an exercise of either game."""

from burrow.exercises import mazes
from burrow.exercises.exercise import Exercise
from burrow.exercises.marks import Recorder, Result
from burrow.maze.trials.trial import in_slices
from burrow.messages import InputError
from burrow.work import Work


def mark(code: str, exercise: Exercise, recorder: Recorder, results: list[Result]) -> Work[None]:
    """Add a result for each case to `results`, which so keeps those that were finished in time."""
    if exercise.is_for_bots:
        from burrow.exercises.fields import mark_case  # The page may lack the `mines` pack.
    else:
        mark_case = mazes.mark_case
    for index in range(len(exercise.cases)):
        results.append((yield from mark_case(code, exercise, index, recorder)))


def check_cases(exercise: Exercise) -> Work[None]:
    """Make each maze or field once. Raises InputError, naming the case, if one cannot be made."""
    for case in exercise.cases:
        try:
            if exercise.is_for_bots:
                from burrow.bots.playing import begun
                from burrow.exercises.fields import settings_of

                yield from begun(settings_of(case))
            else:
                yield from in_slices(mazes.maze_of(case))
        except InputError as error:
            raise InputError("error.exercise_case", name=case.name, reason=str(error)) from None
