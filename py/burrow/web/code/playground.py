"""The playground without a browser: drafts and their runs, beside a maze controller."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from burrow.dice import fresh_seed
from burrow.maze.formats.native import to_json
from burrow.maze.generators import GENERATORS
from burrow.maze.lab.checks import EXERCISES, check, may_wall_off
from burrow.maze.lab.library import SHELVES
from burrow.maze.lab.program import Pulse, code_in
from burrow.maze.lab.trial import Trial, run
from burrow.maze.solvers import check_racers, require_walls_only
from burrow.maze.watching.runs import Run
from burrow.messages import InputError, text
from burrow.packing import pack
from burrow.web.address import MUDDY_FIELD
from burrow.web.code import replays
from burrow.web.code.drafts import OWN_FILE, Drafts, copy_number, first_code, task_of
from burrow.web.code.handouts import Handout, MazeBesideCode
from burrow.web.control.commands import (
    All,
    Command,
    Download,
    Go,
    Message,
    Prefer,
    Say,
    Share,
    WithHelp,
    Write,
)
from burrow.web.control.events import Event, Press, Receive, Submit
from burrow.web.control.host import Host, Worker
from burrow.web.control.mode import Waiting
from burrow.web.maze.attempt import Made
from burrow.web.maze.commands import Adopt, Rest, Watch
from burrow.web.maze.files import shelf
from burrow.web.maze.modes.playing import Playing
from burrow.web.saved.kinds import DRAFT, PASSED

T = TypeVar("T")

FROM_LINK = "link"  # As a program. It is stored only once it is changed, and then as a copy.

_PROGRAMS = [name for names in SHELVES.values() for name in names]


@dataclass
class Typed(Event):
    code: str


@dataclass
class Restore(Event):
    code: str


@dataclass
class ShowCheck(Event):
    index: int


class Playground:
    def __init__(self, host: Host, python: Worker) -> None:
        """The worker is the playground's own, since the learner's code may do anything to it."""
        self._host, self._python = host, python
        self.maze = MazeBesideCode(host, self._take_handout)
        self.drafts, self.handout = Drafts(host), Handout()
        last = host.preferences.get("program")
        self.program = last if last in _PROGRAMS or copy_number(last) else _PROGRAMS[0]
        self.trial: Trial | None = None  # The one that was last shown,
        self.run: Run | None = None  # and its replay.
        self.checks: list[tuple[str, Trial]] = []
        self.pulse: Pulse | None = None  # Of code that is running, or that was stopped.
        self.began = 0.0  # When it began to run.

    @property
    def code(self) -> str:
        return self.handout.code if self.program == FROM_LINK else self.drafts.code(self.program)

    @property
    def task(self) -> str:
        return self.handout.exercise if self.program == FROM_LINK else task_of(self.program)

    @property
    def exercise(self) -> str:
        is_built_in = self.program.startswith(("solver.", "generator."))
        return self.task if self.task in EXERCISES and not is_built_in else ""

    @property
    def passed(self) -> list[str]:
        return self._host.store.read(PASSED) or []

    @property
    def _is_own_answer(self) -> bool:
        return bool(self.exercise) and self.program != FROM_LINK

    def handle(self, event: Event) -> None:
        self.maze.handle(event, self._interpret)

    def _interpret(self, event: Event) -> Command | None:
        match event:
            case Typed(code):
                return self._type(code)
            case Restore(code):
                return self._replace(code, "lab.restored")
            case Submit("program", values):
                return All(self._choose(values["program"]), self._fitting_maze())
            case Submit("race", values) if replays.OWN in values:
                check_racers(values)
                rivals = [name for name in values if name != replays.OWN]
                return self._run(lambda trial: self._race(trial, rivals))
            case ShowCheck(index):
                return self._replay(self.checks[index][1])
            case Receive(data, purpose) if purpose == "code" or _looks_like_code(data):
                return self._open_file(data)
            case Press(action) if command := self._press(action):
                return command
        return self.maze.mode.interpret(event)

    def _press(self, action: str) -> Command | None:
        match action:
            case "run":
                return self._run(self._show_run)
            case "check":
                return self._call(check, self._report, self.task)
            case "stop" if self.maze.attempt:
                return All(Rest(), Say(Message(text("lab.stopped"))))
            case "reset" if self.program != FROM_LINK:
                return self._replace(first_code(self.program), "lab.reset")
            case "save_code":
                return self._download()
            case "share_code":
                return self._share()
        return None

    # Programs

    def _take_handout(self, handout: Handout) -> None:
        if handout.code:
            self.handout = handout
            self._choose(FROM_LINK)
        elif handout.exercise:
            self._choose(f"starter.{handout.exercise}")
            self._host.preferences.set("program", self.program)

    def _choose(self, program: str) -> Command:
        self.program = program
        self._forget_runs()
        exercise = Handout(self.exercise if program.startswith("starter.") else "")
        # Until a link's code is changed, only the address can bring it back after a reload.
        self.maze.handout_on_show = (self.handout if program == FROM_LINK else exercise).to_query()
        return All() if program == FROM_LINK else Prefer("program", program)

    def _fitting_maze(self) -> Command:
        """Without mud, Dijkstra would show nothing to mend."""
        attempt = self.maze.attempt
        if self.task == "dijkstra" and attempt and not attempt.maze.terrain:
            return Go(MUDDY_FIELD)
        return Rest() if attempt else All()

    def _type(self, code: str) -> Command:
        if self.program != FROM_LINK:
            return self.drafts.typing(self.program, code)
        copy = self.drafts.new_copy(self.handout.exercise)
        return All(Write(DRAFT, code, copy), self._choose(copy))

    def _open_file(self, data: bytes) -> Command:
        code = code_in(data)
        # Opened on an exercise, it is an answer to that.
        choice = self._choose(self.program if self._is_own_answer else OWN_FILE)
        return All(choice, self._replace(code, "lab.opened"))

    def _replace(self, code: str, message: str) -> Command:
        self.checks = []
        is_own = self.code not in (code, first_code(self.program)) and self.code.strip()
        words = f"{text(message)} {text('lab.kept')}" if is_own else text(message)
        return All(self.drafts.replacing(self.program, code), Say(Message(words)))

    def _download(self) -> Command:
        return Download(f"my_{(self.task or 'file').replace('-', '_')}.py", self.code)

    def _share(self) -> Command:
        """An exercise that is not begun needs no code."""
        exercise = self.exercise
        is_blank = exercise and self.code == first_code(f"starter.{exercise}")
        maze = {} if self.maze.puzzle.file else self.maze.address
        handout = Handout(exercise, "" if is_blank else self.code).to_query()
        for query in ({**maze, **handout}, handout):
            if len(link := self._host.link_to("code", query)) <= shelf.LONGEST_LINK:
                return Share(link)
        return All(self._download(), Say(Message(text("lab.too_long_for_link"))))

    # Runs

    def _forget_runs(self) -> None:
        self.trial, self.run, self.checks, self.pulse = None, None, [], None

    def _run(self, then: Callable[[Trial], Command]) -> Command:
        maze = self._at_rest().attempt.maze
        require_walls_only(maze)
        if self.program.startswith("generator.") and self.code == first_code(self.program):
            GENERATORS[self.task].check(maze.grid.name, 0 in maze.grid.present, maze.grid.size)
        return self._call(run, then, maze, fresh_seed(), may_wall_off(self.task))

    def _call(
        self, function: Callable[..., T], then: Callable[[T], Command], *rest: object
    ) -> Command:
        def finished(answer: T) -> Command:
            self.pulse = None
            return then(answer)

        code, at_rest = self.code, self._at_rest()
        self._forget_runs()
        work = self._python.call(
            function, code, *rest, needs=["numpy"] if "numpy" in code else [], on_pulse=self._feel
        )
        waiting = WithHelp(Waiting(at_rest, "lab.running", work, finished))
        if self.program == FROM_LINK:
            return waiting
        return All(self.drafts.keeping(self.program, was_replaced=False), waiting)

    def _feel(self, pulse: Pulse) -> None:
        if self.pulse is None:
            self.began = self._host.now()
        self.pulse = pulse
        self.maze.on_change()

    def _at_rest(self) -> Playing:
        """A new run puts away the last one."""
        if self.maze.attempt is None:
            raise InputError("error.still_making")
        return Playing(self._host, self.maze.attempt)

    def _race(self, trial: Trial, rivals: list[str]) -> Command:
        if trial.fault or not trial.is_solver:
            return self._replay(trial)
        self.trial = trial
        return Watch(replays.race(trial, rivals))

    def _show_run(self, trial: Trial) -> Command:
        """A good generator's maze becomes the one to solve. A faulty one's is only watched."""
        if trial.is_solver or trial.fault or may_wall_off(self.task):
            return self._replay(trial)
        puzzle = shelf.puzzle_for(self._host.store, pack(to_json(trial.maze)))
        return All(Adopt(Made(puzzle, trial.maze, trial.maze)), self._replay(trial))

    def _replay(self, trial: Trial) -> Command:
        self.trial, self.run = trial, replays.replay(trial, self._python)
        return Watch(self.run)

    def _report(self, checks: list[tuple[str, Trial]]) -> Command:
        self.checks = checks
        if faults := [trial.fault for _, trial in checks if trial.fault]:
            words = text("lab.failed", count=len(faults), total=len(checks), first=faults[0])
            return Say(Message(words, "bad"))
        praise = Say(Message(text("lab.all_passed", count=len(checks)), "good"))
        if self._is_own_answer:
            return All(Write(PASSED, sorted({*self.passed, self.task})), praise)
        return praise


def _looks_like_code(data: bytes) -> bool:
    return bool(re.search(rb"(?m)^def \w+\(", data[:100_000]))
