"""The modes of the lessons."""

from dataclasses import dataclass, replace

from burrow.dice import fresh_seed
from burrow.messages import InputError, text
from burrow.mines.training.exercise import Solved
from burrow.mines.training.lessons import LESSONS
from burrow.web.control.commands import All, AnyTask, Command, Go, Message, Say, Task
from burrow.web.control.events import Event
from burrow.web.control.mode import Mode
from burrow.web.mines.coach import Coach
from burrow.web.mines.commands import OnCell, Step
from burrow.web.mines.proof_walk import ProofWalk
from burrow.work import Work

MISSED = "missed"

_IN_TWO_HALVES = ("1-2-1", "1-2-2-1", "reduction")


@dataclass(frozen=True)
class Place:
    """The list; a lesson's example; one of its drills; or what was missed."""

    lesson: str = ""
    drill: int | None = None

    def to_query(self) -> dict[str, str]:
        query = {"lesson": self.lesson} if self.lesson else {}
        return query if self.drill is None else query | {"drill": str(self.drill)}

    def next_drill(self) -> Command:
        """In place of the last, so that Back leads out of a lesson and not through its drills."""
        drill = None if self.lesson == MISSED else fresh_seed()
        return Go(replace(self, drill=drill).to_query(), replaces=True)


@dataclass
class Score(Command):
    is_right: bool


class LessonMode(Mode):
    def __init__(self, place: Place) -> None:
        self.place = place

    def offers(self) -> dict[str, Command]:
        offers: dict[str, Command] = {"all_lessons": Go({})}
        names = list(LESSONS)
        if self.place.lesson in names[:-1]:
            offers["next_lesson"] = Go({"lesson": names[names.index(self.place.lesson) + 1]})
        return offers

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, Step):
            return self.offers().get("next" if event.moves > 0 else "previous")
        return None


class Choosing(LessonMode):
    def __init__(self, coach: Coach) -> None:
        super().__init__(Place())
        self._coach = coach

    def task(self) -> AnyTask | None:
        return self._coach.task(self)


class Preparing(LessonMode):
    def __init__(self, place: Place, work: Work[Solved]) -> None:
        super().__init__(place)
        self._work = work

    def task(self) -> AnyTask:
        return Task(self._work, self._begin, text("busy.thinking"), Go({}, replaces=True))

    def _begin(self, solved: Solved) -> Command:
        is_example = self.place.drill is None and self.place.lesson != MISSED
        return Reading(self.place, solved, 0) if is_example else Answering(self.place, solved)


class AtBoard(LessonMode):
    """Page 0 is its own, and each later page one step of the proof. A guess has just its odds."""

    def __init__(self, place: Place, solved: Solved, page: int = 0) -> None:
        super().__init__(place)
        self.solved, self.page = solved, page
        proof = solved.proof
        self.pages = 1 + (len(proof.steps) if proof else 1)
        self._first = 1 + (proof.first_to_show if proof else 0)

    @property
    def walk(self) -> ProofWalk | None:
        proof = self.solved.proof
        return (
            ProofWalk(proof, self.page - 1) if proof and 0 < self.page <= len(proof.steps) else None
        )

    @property
    def is_at_end(self) -> bool:
        return self.page == self.pages - 1

    @property
    def next_page(self) -> int:
        return self.page + 1 if self.page else self._first


class Reading(AtBoard):
    """A lesson's example. Where its proof gives half of a pattern, a last page shows the whole."""

    def __init__(self, place: Place, solved: Solved, page: int) -> None:
        super().__init__(place, solved, page)
        self.pages += place.lesson in _IN_TWO_HALVES

    def offers(self) -> dict[str, Command]:
        offers, drill = super().offers(), self.place.next_drill()
        if self.is_at_end:
            offers["next"] = drill
        else:
            offers["try_it"] = offers["aside"] = drill  # One key serves the middle place.
            offers["next"] = Reading(self.place, self.solved, self.next_page)
        if self.page:
            offers["previous"] = Reading(self.place, self.solved, self.page - 1)
        return offers


class Answering(AtBoard):
    def __init__(self, place: Place, solved: Solved, flags: int = 0) -> None:
        super().__init__(place, solved)
        self.flags = flags  # The player's own, beside those that were given.

    def offers(self) -> dict[str, Command]:
        given_up = Answered(self.place, self.solved, None, page=self.next_page)
        offers = super().offers() | {"aside": All(Score(False), given_up)}
        if self.place.lesson != MISSED:
            offers["previous"] = Go({"lesson": self.place.lesson}, replaces=True)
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
        if is_flag and exercise.goal in ("safe", "guess"):  # A note to oneself.
            return Answering(self.place, self.solved, self.flags ^ bit)
        if exercise.area and not exercise.area & bit:
            sure = self.solved.odds.mines if exercise.goal == "mine" else self.solved.odds.safe
            return Say(
                Message(text("drill.right_outside" if sure & bit else "drill.outside"), "note")
            )
        return None if self.flags & bit else self._answer(event.cell)

    def _flag(self, cell: int) -> Command:
        flags, answers = self.flags ^ 1 << cell, self.solved.answers
        is_settled = flags == answers or flags & ~answers
        return self._answer(cell) if is_settled else Answering(self.place, self.solved, flags)

    def _answer(self, cell: int) -> Command:
        answered = Answered(self.place, self.solved, cell)
        return All(Score(answered.is_right), answered)


class Answered(AtBoard):
    """The cell is None if the player asked to be shown."""

    def __init__(self, place: Place, solved: Solved, cell: int | None, page: int = 0) -> None:
        super().__init__(place, solved, page)
        self.cell = cell
        self.is_right = cell is not None and bool(solved.answers >> cell & 1)

    @property
    def is_done(self) -> bool:
        """A wrong answer leads on through the proof. After a right one, that is for the asking."""
        return self.is_at_end or (self.is_right and not self.page)

    def offers(self) -> dict[str, Command]:
        offers = super().offers()
        offers["next"] = self.place.next_drill() if self.is_done else self._on(self.next_page)
        if self.is_right and not self.page:
            offers["aside"] = self._on(self.next_page)
        elif self.page > 1 or (self.page and self.cell is not None):
            offers["previous"] = self._on(self.page - 1)
        return offers

    def _on(self, page: int) -> "Answered":
        return Answered(self.place, self.solved, self.cell, page)
