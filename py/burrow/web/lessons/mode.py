"""The settings of the lessons view, and the base classes of its modes."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from burrow.dice import fresh_seed
from burrow.messages import text
from burrow.mines.bits import cells_in
from burrow.mines.reasoning.odds import percent
from burrow.mines.training.exercise import Solved
from burrow.mines.training.lessons import LESSONS
from burrow.web.control.commands import Command, Go, Message
from burrow.web.control.events import Event
from burrow.web.control.mode import Mode
from burrow.web.mines.board.marks import marked, odds_marks, shaded
from burrow.web.mines.commands import ArrowKey
from burrow.web.mines.screen_parts import LARGE_CELLS, BoardScreen, Notes, looks_of_exercise
from burrow.web.mines.train.proof_cursor import ProofCursor, pattern_name

MISSED = "missed"  # In an address, this takes the place of a lesson's name to practise misses.


@dataclass(frozen=True)
class LessonSettings:
    """What an address asks for: the list, a lesson's example, one of its drills, or a miss."""

    lesson: str = ""  # It is empty for the list.
    drill: int | None = None  # The seed of a drill.

    def to_query(self) -> dict[str, str]:
        query = {"lesson": self.lesson} if self.lesson else {}
        return query if self.drill is None else query | {"drill": str(self.drill)}

    def next_drill(self) -> Command:
        """Go to a new drill. It replaces this one in the history, so Back leaves the lesson."""
        drill = None if self.lesson == MISSED else fresh_seed()
        return Go(replace(self, drill=drill).to_query(), replaces=True)


class Learner(NamedTuple):
    """What a mode needs to know about the player, to give its part of the screen."""

    device: str  # `touch`, `mouse`, or `swapped` if a tap flags and a long press opens.
    hold_ms: int  # How long a finger must stay down to make a long press.
    has_just_passed: bool  # True if a right answer on show is the one that passed the lesson.


class ModeScreen(NamedTuple):
    """A mode's part of the screen."""

    notes: Notes
    board: BoardScreen | None = None
    mines_left: str = ""
    shows_list: bool = False
    middle_button: str = "aside"  # `aside` or `try_it`.
    aside_label: str = "show_me"  # The `aside` button is Show me before an answer, and Why after.
    next_label: str = "next"


class LessonMode(Mode):
    def __init__(self, settings: LessonSettings) -> None:
        self.settings = settings

    def offers(self) -> dict[str, Command]:
        offers: dict[str, Command] = {"all_lessons": Go({})}
        names, lesson = list(LESSONS), self.settings.lesson
        if lesson in names[:-1]:
            offers["next_lesson"] = Go({"lesson": names[names.index(lesson) + 1]})
        return offers

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, ArrowKey):
            return self.offers().get("next" if event.direction > 0 else "previous")
        return None

    def screen_part(self, learner: Learner) -> ModeScreen:
        """Return what this mode shows. The default is an empty board."""
        return ModeScreen(Notes(Message(""), {}))


class ExerciseMode(LessonMode):
    """Shows an exercise as a series of slides.

    Slide 0 belongs to the subclass: it introduces the exercise, or judges the answer. Each later
    slide shows one proof step. An exercise in guessing has no proof, so slide 1 shows the odds.
    """

    def __init__(self, settings: LessonSettings, solved: Solved, slide: int = 0) -> None:
        super().__init__(settings)
        self.solved, self.slide = solved, slide

    @property
    def last_slide(self) -> int:
        return len(self.solved.proof.steps) if self.solved.proof else 1

    @property
    def is_at_end(self) -> bool:
        return self.slide == self.last_slide

    @property
    def next_slide(self) -> int:
        """From slide 0, Next skips the proof steps that are only groundwork."""
        proof = self.solved.proof
        return 1 + (proof.first_to_show if proof and not self.slide else self.slide)

    def first_notes(self, learner: Learner) -> Notes:
        """Return the notes of slide 0."""
        raise NotImplementedError

    def shown_cells(self) -> tuple[int, int]:
        """Return the cells that are drawn open and those that are drawn flagged, as bits."""
        return self.solved.exercise.opened, self.solved.exercise.flags

    def screen_part(self, learner: Learner) -> ModeScreen:
        exercise, (opened, flags) = self.solved.exercise, self.shown_cells()
        looks = looks_of_exercise(exercise.field, opened, flags)
        # A miss shows a whole field, in which only a small area matters.
        size = LARGE_CELLS if exercise.area else 0
        board = BoardScreen(exercise.field.board, "playing", looks, learner.hold_ms, cell_size=size)
        mines_left = exercise.mines.bit_count() - flags.bit_count()
        return ModeScreen(self._notes(learner), board, str(mines_left))

    def _notes(self, learner: Learner) -> Notes:
        proof = self.solved.proof
        if not self.slide:
            return self.first_notes(learner)
        if proof and self.slide <= len(proof.steps):
            return self._proof_notes(ProofCursor(proof, self.slide - 1), learner)
        return self._answer_notes()

    def _proof_notes(self, cursor: ProofCursor, learner: Learner) -> Notes:
        exercise = self.solved.exercise
        notes = cursor.notes(exercise.flags, exercise.field.board)
        words = notes.status.words
        if len(cursor.proof.steps[cursor.step].numbers) == 2:
            words = f"{text('drill.two_numbers')} {words}"
        if cursor.is_at_end and exercise.goal in ("chord", "flags"):
            words += " " + text(f"drill.{exercise.goal}_how_{learner.device}")
        elif cursor.is_at_end and self.settings.lesson == MISSED:
            words += " " + text(
                "review.reason", name=pattern_name(cursor.proof, exercise.field.board)
            )
        return notes._replace(status=Message(words, "note"))

    def _answer_notes(self) -> Notes:
        """After a proof, mark every cell that is certain. If there is no proof, show the odds."""
        odds, answers = self.solved.odds, self.solved.answers
        if self.solved.proof:
            certain = marked(odds.mines, "mine") | marked(odds.safe, "safe")
            return Notes(Message(text("drill.whole"), "note"), certain)
        marks, _ = odds_marks(replace(odds, interior=0))  # With no interior, every cell is marked.
        risk = percent(odds.by_cell()[cells_in(answers)[0]])
        return Notes(Message(text("drill.odds", risk=risk), "note"), shaded(marks, answers))
