"""A drill, or a miss: the player answers on the board, and is then shown why."""

from dataclasses import dataclass

from burrow.messages import InputError, text
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.reasoning.odds import percent
from burrow.mines.training.exercise import Solved
from burrow.web.control.commands import All, Command, Go, Message, Say
from burrow.web.control.events import Event
from burrow.web.lessons.mode import MISSED, ExerciseMode, Learner, LessonSettings, ModeScreen
from burrow.web.mines.board.marks import marked, shaded
from burrow.web.mines.commands import OnCell
from burrow.web.mines.screen_parts import Notes


@dataclass
class CountAnswer(Command):
    """Store the answer in the progress of the lesson, or of the miss."""

    is_right: bool


class Answering(ExerciseMode):
    """Waits for the player's answer."""

    def __init__(self, settings: LessonSettings, solved: Solved, flags: int = 0) -> None:
        super().__init__(settings, solved)
        # The flags that the player has set, as bits. Those that the exercise gives are not among
        # them.
        self.flags = flags

    def offers(self) -> dict[str, Command]:
        given_up = Answered(self.settings, self.solved, None, slide=self.next_slide)
        offers = super().offers() | {"aside": All(CountAnswer(False), given_up)}
        if self.settings.lesson != MISSED:
            offers["previous"] = Go({"lesson": self.settings.lesson}, replaces=True)
        return offers

    def on_board(self, event: Event) -> Command | None:
        if not isinstance(event, OnCell):
            return None
        exercise, bit = self.solved.exercise, 1 << event.cell
        is_flag, is_open = event.action == "flag", bool(exercise.opened & bit)
        if exercise.goal == "chord" and not is_open:
            raise InputError("drill.tap_a_number")
        if exercise.flags & bit or (is_open and exercise.goal != "chord"):
            return None
        if exercise.goal == "flags":
            if not is_flag:
                raise InputError("drill.use_flags")
            return self._flag(event.cell)
        # Here a flag is only a note, and no answer.
        if is_flag and exercise.goal in ("safe", "guess"):
            return Answering(self.settings, self.solved, self.flags ^ bit)
        if exercise.area and not exercise.area & bit:
            sure = self.solved.odds.mines if exercise.goal == "mine" else self.solved.odds.safe
            return Say(
                Message(text("drill.right_outside" if sure & bit else "drill.outside"), "note")
            )
        return None if self.flags & bit else self._answer(event.cell)

    def first_notes(self, learner: Learner) -> Notes:
        exercise, goal = self.solved.exercise, self.solved.exercise.goal
        words = text(f"drill.flags_{learner.device}" if goal == "flags" else f"drill.{goal}")
        words = f"{words} {text('drill.flags_given')}" if exercise.flags else words
        words = f"{words} {text('drill.area')}" if exercise.area else words
        if learner.device == "swapped" and goal in ("safe", "guess"):
            words = f"{words} {text('drill.hold_opens')}"
        area, cells = shaded({}, exercise.area & ~exercise.opened), cells_in(exercise.area)
        return Notes(Message(words, "note"), area, focus=cells[len(cells) // 2] if cells else None)

    def shown_cells(self) -> tuple[int, int]:
        opened, flags = super().shown_cells()
        return opened, flags | self.flags

    def _flag(self, cell: int) -> Command:
        """Toggle a flag. The drill ends when all the mines are flagged, or one flag is wrong."""
        flags, answers = self.flags ^ 1 << cell, self.solved.answers
        is_settled = flags == answers or flags & ~answers
        return self._answer(cell) if is_settled else Answering(self.settings, self.solved, flags)

    def _answer(self, cell: int) -> Command:
        answered = Answered(self.settings, self.solved, cell)
        return All(CountAnswer(answered.is_right), answered)


class Answered(ExerciseMode):
    """Shows whether the answer was right, and why. `cell` is None if the player pressed Show me."""

    def __init__(
        self, settings: LessonSettings, solved: Solved, cell: int | None, slide: int = 0
    ) -> None:
        super().__init__(settings, solved, slide)
        self.cell = cell
        self.is_right = cell is not None and bool(solved.answers >> cell & 1)

    @property
    def is_done(self) -> bool:
        """Whether Next goes to another drill.

        After a wrong answer, it first goes through the proof.
        """
        return self.is_at_end or (self.is_right and not self.slide)

    def offers(self) -> dict[str, Command]:
        offers = super().offers()
        offers["next"] = (
            self.settings.next_drill() if self.is_done else self._on_slide(self.next_slide)
        )
        if self.is_right and not self.slide:
            offers["aside"] = self._on_slide(self.next_slide)
        elif self.slide > 1 or (self.slide and self.cell is not None):
            offers["previous"] = self._on_slide(self.slide - 1)
        return offers

    def screen_part(self, learner: Learner) -> ModeScreen:
        label = "another" if self.is_done else "next"
        return super().screen_part(learner)._replace(aside_label="why", next_label=label)

    def first_notes(self, learner: Learner) -> Notes:
        assert self.cell is not None
        goal, risk = self.solved.exercise.goal, self.solved.odds.by_cell().get(self.cell, 0)
        marks = marked(1 << self.cell, "move")
        if self.is_right:
            key = "drill.right_guess" if goal == "guess" else "drill.right"
            words = text(key, risk=percent(risk))
            words = f"{words} {text('drill.passed')}" if learner.has_just_passed else words
            return Notes(Message(words, "good"), marks)
        if goal == "chord" or (goal == "guess" and risk < 1):
            why: str = goal
        else:
            why = "mine" if risk == 1 else "safe" if risk == 0 else "unsure"
        return Notes(Message(text(f"drill.wrong_{why}", risk=percent(risk)), "bad"), marks)

    def shown_cells(self) -> tuple[int, int]:
        """On slide 0, a right answer is shown as the move that it would be in a game."""
        exercise, (opened, flags) = self.solved.exercise, super().shown_cells()
        if self.cell is None or self.slide or not self.is_right:
            return opened, flags
        if exercise.goal == "safe":
            opened |= 1 << self.cell
        elif exercise.goal == "chord":
            opened |= to_bits(exercise.field.neighbours[self.cell]) & ~flags
        elif exercise.goal != "guess":
            flags |= self.solved.answers if exercise.goal == "flags" else 1 << self.cell
        return opened, flags

    def _on_slide(self, slide: int) -> "Answered":
        return Answered(self.settings, self.solved, self.cell, slide)
