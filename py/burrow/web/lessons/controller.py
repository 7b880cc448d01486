"""Holds the lesson on show, and stores the player's answers. It needs no browser."""

from collections.abc import Callable

from burrow.dice import MAX_SEED
from burrow.messages import text
from burrow.mines.training.drills import drill
from burrow.mines.training.exercise import solved
from burrow.mines.training.lessons import LESSONS
from burrow.query import Query, one_of, whole_number
from burrow.web.control.commands import Command, Message
from burrow.web.control.controller import Controller
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.lessons.choosing import Choosing, Preparing
from burrow.web.lessons.drills import CountAnswer
from burrow.web.lessons.mode import MISSED, LessonMode, LessonSettings
from burrow.web.mines.touch import as_meant
from burrow.web.mines.train.coach import Coach, exercise_of
from burrow.web.saved.kinds import ANSWERED, PROGRESS


class LessonsController(Controller[LessonSettings]):
    mode: LessonMode

    def __init__(self, host: Host) -> None:
        super().__init__(host, "lessons")
        self.coach = Coach(host)
        self.mode = Choosing(self.coach)
        self.miss = ""  # The name of the miss that is being practised.

    @property
    def address(self) -> Query:
        return self.mode.settings.to_query()

    @property
    def progress(self) -> dict[str, int]:
        """The number of right answers in each lesson."""
        return self.host.store.read(PROGRESS) or {}

    def read(self, query: Query) -> LessonSettings:
        if "lesson" not in query:
            return LessonSettings()
        lesson = one_of("lesson", query["lesson"], (*LESSONS, MISSED))
        has_drill = "drill" in query and lesson != MISSED
        return LessonSettings(
            lesson, whole_number("seed", query["drill"], 0, MAX_SEED) if has_drill else None
        )

    def _load(self, settings: LessonSettings) -> None:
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

    def handle(
        self, event: Event, interpret: Callable[[Event], Command | None] | None = None
    ) -> None:
        super().handle(as_meant(event, self.host), interpret)

    def _execute(self, command: Command) -> None:
        lesson = self.mode.settings.lesson
        if not isinstance(command, CountAnswer):
            super()._execute(command)
        elif lesson == MISSED:
            self.coach.note_answer(self.miss, command.is_right)
        else:
            self._count_drill(self.mode.settings, command.is_right)

    def _count_drill(self, settings: LessonSettings, is_right: bool) -> None:
        """Store an answer.

        Only the first answer to a drill counts, since the drill is then known.
        """
        store, lesson = self.host.store, settings.lesson
        answered = store.read(ANSWERED, lesson) or []
        if settings.drill is None or settings.drill in answered:
            self.footnote = text("drill.counted_before") if is_right else ""
            return
        store.write(ANSWERED, [*answered, settings.drill], lesson)
        if is_right:
            store.write(PROGRESS, self.progress | {lesson: self.progress.get(lesson, 0) + 1})
