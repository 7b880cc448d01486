"""The modes before an exercise is on show: the list of lessons, and waiting for the exercise."""

from burrow.messages import text
from burrow.mines.training.exercise import Solved
from burrow.web.control.commands import AnyTask, Command, Go, Message, Task
from burrow.web.lessons.drills import Answering
from burrow.web.lessons.example import Reading
from burrow.web.lessons.mode import MISSED, Learner, LessonMode, LessonSettings, ModeScreen
from burrow.web.mines.screen_parts import Notes
from burrow.web.mines.train.coach import Coach
from burrow.work import Work


class Choosing(LessonMode):
    """Shows the list of lessons. Meanwhile the coach studies any games that are waiting."""

    def __init__(self, coach: Coach) -> None:
        super().__init__(LessonSettings())
        self._coach = coach

    def task(self) -> AnyTask | None:
        return self._coach.task()

    def screen_part(self, learner: Learner) -> ModeScreen:
        return ModeScreen(Notes(Message(text("lessons.about")), {}), shows_list=True)


class Preparing(LessonMode):
    """Waits while an exercise is made and solved. Cancel leads back to the list."""

    def __init__(self, settings: LessonSettings, work: Work[Solved]) -> None:
        super().__init__(settings)
        self._work = work

    def task(self) -> AnyTask:
        return Task(self._work, self._begin, text("busy.thinking"), Go({}, replaces=True))

    def _begin(self, solved: Solved) -> Command:
        is_example = self.settings.drill is None and self.settings.lesson != MISSED
        return Reading(self.settings, solved) if is_example else Answering(self.settings, solved)
