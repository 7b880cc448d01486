"""The modes of a rush: resting before or after it, answering, and looking at a wrong answer."""

from functools import partial
from typing import NamedTuple

from burrow.dice import fresh_seed
from burrow.messages import text
from burrow.mines.bits import to_bits
from burrow.mines.speed.questions import Question
from burrow.mines.speed.rush import PENALTY_MS
from burrow.web.control.commands import All, AnyTask, Call, Command, Go, Message, Share, Task, Visit
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode
from burrow.web.mines.board.marks import marked
from burrow.web.mines.commands import OnCell
from burrow.web.mines.screen_parts import Notes
from burrow.web.mines.touch import as_meant, controls_of
from burrow.web.rush.run import Run
from burrow.web.speed.studies import Studies
from burrow.work import no_work


class ModeScreen(NamedTuple):
    notes: Notes
    onward: str  # The label of the primary button.
    question: Question | None = None
    flags: int = 0  # The flags that the player has set, as bits.


class RushMode(Mode):
    def __init__(self, host: Host, run: Run) -> None:
        self.host, self.run = host, run

    def offers(self) -> dict[str, Command]:
        other = {"seed": str(fresh_seed())} if self.run.settings.day else {"daily": "today"}
        return {"speed": Visit("speed", {}), "other_rush": Go(other)}

    def screen_part(self) -> ModeScreen:
        raise NotImplementedError

    def _next(self) -> "RushMode":
        """This must be called after an answer is stored, which may have ended the rush."""
        return Resting(self.host, self.run) if self.run.is_over else Preparing(self.host, self.run)


class Resting(RushMode):
    """Before the rush, in a pause, or after it. Meanwhile the player's new games are studied."""

    def offers(self) -> dict[str, Command]:
        run, offers = self.run, super().offers()
        if not run.is_over:
            return offers | {"onward": All(Call(run.tailor), Preparing(self.host, run))}
        if day := run.settings.day:
            link = self.host.link_to("rush", run.settings.to_query())
            result = text("rush.result", count=run.score)
            offers["share"] = Share(f"Burrow · {text('rush.daily')} · {day}\n{result}\n{link}")
        return offers | {"onward": Go({"seed": str(fresh_seed())})}

    def task(self) -> AnyTask | None:
        studies = Studies(self.host.store)
        if self.run.settings.day or not (waiting := studies.waiting()):
            return None
        return Task(studies.studying(waiting), lambda keep: keep)

    def screen_part(self) -> ModeScreen:
        if self.run.is_over:
            spoken = text("rush.result", count=self.run.score)
            return ModeScreen(Notes(Message(""), {}, spoken=spoken), "new_rush")
        about = text("rush.daily_line" if self.run.settings.day else "rush.own_line")
        return ModeScreen(Notes(Message(about), {}), "resume" if self.run.answers else "start")


class Preparing(RushMode):
    """The clock stands while the next question is made."""

    def task(self) -> AnyTask:
        then, otherwise = partial(Answering, self.host, self.run), Resting(self.host, self.run)
        return Task(self.run.next_question(), then, otherwise=otherwise)

    def screen_part(self) -> ModeScreen:
        return ModeScreen(Notes(Message(""), {}), "next")


class Answering(RushMode):
    is_timed = True

    def __init__(self, host: Host, run: Run, question: Question, flags: int = 0) -> None:
        super().__init__(host, run)
        self._question, self._flags = question, flags

    def offers(self) -> dict[str, Command]:
        return super().offers() | {"skip_question": self._answer(0)}

    def on_board(self, event: Event) -> Command | None:
        """A flag is only a note. A press on a number chords, as in a game."""
        if not isinstance(event := as_meant(event, self.host), OnCell):
            return None
        exercise, bit = self._question.exercise, 1 << event.cell
        flags, field = exercise.flags | self._flags, exercise.field
        if exercise.opened & bit:
            around = to_bits(field.neighbours[event.cell]) & ~exercise.opened
            is_full = (around & flags).bit_count() == field.numbers[event.cell]
            return self._answer(around & ~flags) if is_full and around & ~flags else None
        if event.action == "flag" and not exercise.flags & bit:
            return Answering(self.host, self.run, self._question, self._flags ^ bit)
        return self._answer(bit) if event.action == "open" and not flags & bit else None

    def task(self) -> AnyTask:
        ending = All(Call(self.run.time_out), Call(self._next))
        seconds = max(-self.run.clock.milliseconds, 1) / 1000
        return Task(no_work(ending), lambda command: command, delay=seconds)

    def screen_part(self) -> ModeScreen:
        words = [text("drill.safe")]
        words += [text("drill.hold_opens")] if controls_of(self.host) == "swapped" else []
        words += [text("rush.from_your_game")] if self._question.is_own else []
        return ModeScreen(
            Notes(Message(" ".join(words), "note"), {}),
            "next",
            self._question,
            self._flags,
        )

    def _answer(self, cells: int) -> Command:
        """Open these cells. With none, the question is skipped, which counts as wrong."""
        is_right = bool(cells) and not cells & ~self._question.answers
        then = (
            Call(self._next) if is_right else Corrected(self.host, self.run, self._question, cells)
        )
        return All(Call(partial(self.run.answer, self._question.idea, is_right)), then)


class Corrected(RushMode):
    """Shows the answer that was missed. The clock stands meanwhile."""

    def __init__(self, host: Host, run: Run, question: Question, cells: int) -> None:
        super().__init__(host, run)
        self._question, self._cells = question, cells

    def offers(self) -> dict[str, Command]:
        return super().offers() | {"onward": Call(self._next)}

    def screen_part(self) -> ModeScreen:
        question = self._question
        idea = text(f"speed_idea.{question.idea}")
        words = text("rush.wrong", seconds=PENALTY_MS // 1000, idea=idea)
        marks = marked(self._cells, "slip") | marked(question.simplest, "safe")
        return ModeScreen(Notes(Message(words, "bad"), marks), "next", question)
