"""Runs the program in the sandbox, and holds what came of it. Each game adds how it is shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from burrow.exercises.exercise import Exercise
from burrow.exercises.marking import mark
from burrow.exercises.marks import Recorder, Result
from burrow.messages import text
from burrow.sandbox.program import Progress, read_progress
from burrow.web.control.commands import All, Call, Command, Message, Say, Write
from burrow.web.control.controller import Controller
from burrow.web.control.host import Sandbox
from burrow.web.control.mode import Mode, Waiting
from burrow.web.editor.current_program import CurrentProgram
from burrow.web.editor.links import CodeLink
from burrow.web.saved.kinds import PASSED
from burrow.work import Work

T = TypeVar("T")


class Runner(ABC):
    def __init__(self, board: Controller[Any], program: CurrentProgram, sandbox: Sandbox) -> None:
        """`board` is the controller of the maze or the field, which holds the mode."""
        self.board, self.program, self._sandbox, self._host = board, program, sandbox, board.host
        self._tried: tuple[str, str] | None = None  # The task and code that gave the results below.
        self.trial: Any = None  # The one that was last shown.
        self.results: list[Result] = []  # Those of Check. They come one by one, and outlast Stop.
        self.verdict: Message | None = None  # What was said about those results.
        self.progress: Progress | None = None  # Set while the program runs, and after Stop.
        self.began = 0.0  # When it began to run.

    @abstractmethod
    def run(self) -> Command: ...

    @abstractmethod
    def show(self, trial: Any) -> Command: ...

    @abstractmethod
    def at_rest(self) -> Mode:
        """The mode that shows the board alone. Raises InputError while that is being made."""

    @abstractmethod
    def put_away(self) -> Command:
        """Leave any run that is on show."""

    @abstractmethod
    def case_on_show(self) -> str:
        """The maze or the field, as lines for an exercise's file."""

    @abstractmethod
    def _usual_exercise(self, recorder: Recorder) -> Work[Exercise]:
        """What Check asks of a program that answers no exercise."""

    @property
    def passed(self) -> list[str]:
        """The exercises that the learner has passed."""
        return self._host.store.read(PASSED) or []

    @property
    def is_outdated(self) -> bool:
        """Whether the results are of other code than the editor now holds."""
        return self._tried not in (None, (self.program.task, self.program.code))

    def forget(self) -> None:
        self.results = []
        self.trial = self.progress = self._tried = self.verdict = None

    def follow(self, link: CodeLink) -> None:
        """Take up the program that an address names, and forget the results of any other."""
        before = self.program.task, self.program.code
        self.program.follow(link)
        if (self.program.task, self.program.code) != before:
            self.forget()

    def check(self) -> Command:
        code, given, recorder = self.program.code, self.program.exercise, self._recorder()
        usual = self._usual_exercise(recorder)

        def checking() -> Work[None]:
            exercise = given or (yield from usual)
            yield from mark(code, exercise, recorder, self.results)

        return self._wait_for(checking(), lambda _: self._report())

    def _recorder(self) -> Recorder:
        """It records the code as it is now, even if the learner types on during the work."""
        code = self.program.code

        def recorder(function: Callable[..., str], *arguments: object, longest: int) -> Work[str]:
            return self._sandbox.call(
                function, code, *arguments, longest=longest, on_progress=self._on_progress
            )

        return recorder

    def _on_progress(self, reply: str) -> None:
        if self.progress is None:
            self.began = self._host.now()
        self.progress = read_progress(reply)
        self.board.on_change()

    def _wait_for(self, work: Work[T], then: Callable[[T], Command]) -> Command:
        def finish(answer: T) -> Command:
            self.progress = None
            return then(answer)

        behind, program = self.at_rest(), self.program
        self.forget()
        self._tried = program.task, program.code
        waiting = Waiting(
            behind, "code.running", work, lambda answer: Call(partial(finish, answer))
        )
        if program.is_from_link:
            return self._begin(waiting)
        return All(program.drafts.keeping(program.name, was_replaced=False), self._begin(waiting))

    def _begin(self, waiting: Waiting) -> Command:
        return waiting

    def _report(self) -> Command:
        results = self.results
        if faults := [result.fault for result in results if result.fault]:
            words = text("code.failed", count=len(faults), total=len(results), first=faults[0])
        else:
            words = text("code.all_passed", count=len(results))
        if any(result.case.most_points != 1 for result in results):
            points, most = sum(r.points for r in results), sum(r.case.most_points for r in results)
            words = f"{text('code.points', points=points, most=most)} {words}"
        self.verdict = Message(words, "bad" if faults else "good")
        if faults or self.is_outdated or not self.program.is_own_answer:
            return Say(self.verdict)
        return All(Write(PASSED, sorted({*self.passed, self.program.task})), Say(self.verdict))
