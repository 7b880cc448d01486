"""The lessons, in the order of teaching. Each one's text is `lesson.NAME` in the catalogue."""

from typing import NamedTuple

from burrow.mines.bits import to_bits
from burrow.mines.reasoning.grading import Logic
from burrow.mines.training.exercise import Exercise, Goal

ANSWERS_TO_PASS = 3  # This many right answers complete a lesson.


class Lesson(NamedTuple):
    """What a lesson's drills ask for, and the example with which it begins."""

    goal: Goal
    # The simplest logic that proves a cell safe in its drills; None for a guess.
    logic: Logic | None
    # The example's rows, with spaces between them: `o` is an open cell, `.` a covered safe cell,
    # `*` a mine, and `F` a flagged mine.
    rows: str

    @property
    def example(self) -> Exercise:
        rows = self.rows.split()

        def cells(marks: str) -> int:
            return to_bits(n for n, mark in enumerate("".join(rows)) if mark in marks)

        return Exercise(len(rows[0]), len(rows), cells("*F"), cells("o"), cells("F"), self.goal)


LESSONS = {
    # The first two use a single number: to find a mine, and then to find a safe cell.
    "number": Lesson("mine", "one", "...*. ..*oo *oooo .oooo"),
    "one": Lesson("safe", "one", "...*. ..*oo *oooo .oooo"),
    "flags": Lesson("flags", "one", "..*.. o*o*o ooooo ooooo"),
    "chords": Lesson("chord", "one", "...*. ..Foo *oooo .oooo"),
    "1-1": Lesson("safe", "pair", "*..*. ooooo ooooo"),
    "1-2": Lesson("safe", "pair", ".*.**. oooooo oooooo"),
    "1-2-1": Lesson("safe", "pair", ".*.*. ooooo ooooo"),
    "1-2-2-1": Lesson("safe", "pair", "*..**..* oooooooo oooooooo"),
    "reduction": Lesson("safe", "pair", ".*.*. ooooo oo*oo ooooo"),
    "hole": Lesson("safe", "pair", "*.... *.o*. ooooo ooooo"),
    "corner": Lesson("safe", "pair", "oo... *.... ...*."),
    "pair": Lesson("safe", "pair", "oo..* oo*.. ooo.. *...*"),
    "chain": Lesson("safe", "chain", ".*... o.*.. *ooo* .ooo."),
    "count": Lesson("safe", "count", "oooo. *.o*. oooo. ooo**"),
    "guess": Lesson("guess", None, "o*... ..... ...*."),
}
