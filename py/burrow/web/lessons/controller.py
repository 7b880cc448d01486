"""The lessons without a browser: where the learner is, and what they have got right."""

from burrow.dice import MAX_SEED
from burrow.messages import text
from burrow.mines.training.drills import drill
from burrow.mines.training.exercise import solved
from burrow.mines.training.lessons import LESSONS
from burrow.query import Query, one_of, whole_number
from burrow.web.control.commands import Command, Message
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host
from burrow.web.lessons.modes import MISSED, Choosing, LessonMode, Place, Preparing, Score
from burrow.web.mines.coach import Coach, exercise_of
from burrow.web.saved.kinds import ANSWERED, PROGRESS


class LessonsController(Controller[Place]):
    mode: LessonMode

    def __init__(self, host: Host) -> None:
        super().__init__(host, "lessons")
        self.coach = Coach(host)
        self.mode = Choosing(self.coach)
        self.miss = ""  # The name of the one that is being practised.

    @property
    def address(self) -> Query:
        return self.mode.place.to_query()

    @property
    def progress(self) -> dict[str, int]:
        """The right answers in each lesson."""
        return self.host.store.read(PROGRESS) or {}

    def read(self, query: Query) -> Place:
        if "lesson" not in query:
            return Place()
        lesson = one_of("lesson", query["lesson"], (*LESSONS, MISSED))
        has_drill = "drill" in query and lesson != MISSED
        return Place(
            lesson, whole_number("seed", query["drill"], 0, MAX_SEED) if has_drill else None
        )

    def _load(self, settings: Place) -> None:
        lesson, seed = settings.lesson, settings.drill
        if lesson in LESSONS:
            work = solved(LESSONS[lesson].example) if seed is None else drill(lesson, seed)
            self.mode = Preparing(settings, work)
        elif lesson and (due := self.coach.due()):
            self.miss = next((name for name in due if name != self.miss), self.miss)
            self.mode = Preparing(settings, solved(exercise_of(due[self.miss])))
        else:
            self.mode = Choosing(self.coach)
            self.notice = Message(text("missed.none_due"), "good") if lesson else self.notice

    def _execute(self, command: Command) -> None:
        lesson = self.mode.place.lesson
        if not isinstance(command, Score):
            super()._execute(command)
        elif lesson == MISSED:
            self.coach.note_answer(self.miss, command.is_right)
        else:
            self._score_drill(self.mode.place, command.is_right)

    def _score_drill(self, place: Place, is_right: bool) -> None:
        """Only the first answer counts, since after it the drill is known."""
        store, lesson = self.host.store, place.lesson
        answered = store.read(ANSWERED, lesson) or []
        if place.drill is None or place.drill in answered:
            self.footnote = text("drill.counted_before") if is_right else ""
            return
        store.write(ANSWERED, [*answered, place.drill], lesson)
        if is_right:
            store.write(PROGRESS, self.progress | {lesson: self.progress.get(lesson, 0) + 1})
