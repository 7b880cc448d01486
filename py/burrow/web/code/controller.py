"""The playground without a browser: drafts and their runs, beside a maze controller."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from burrow.dice import fresh_seed
from burrow.maze.exercises.checks import EXERCISES, Recorder, check, may_wall_off
from burrow.maze.exercises.programs import SHELVES
from burrow.maze.exercises.recording import longest_recording, record
from burrow.maze.exercises.trial import Trial, in_slices, judge
from burrow.maze.formats.native import to_json
from burrow.maze.generators import GENERATORS
from burrow.maze.maze import Maze
from burrow.maze.solvers import check_racers, require_walls_only
from burrow.maze.watching.runs import Run
from burrow.messages import InputError, text
from burrow.packing import pack
from burrow.sandbox.program import Pulse, code_in, read_pulse
from burrow.web.address import MUDDY_FIELD
from burrow.web.code import replays
from burrow.web.code.drafts import OWN_FILE, Drafts, copy_number, first_code, task_of
from burrow.web.code.links import Handout, MazeBesideCode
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
from burrow.web.control.host import Host, Sandbox
from burrow.web.control.mode import Waiting
from burrow.web.maze.attempt import Made
from burrow.web.maze.events import Adopt, Rest, Watch
from burrow.web.maze.open import stored_files as shelf
from burrow.web.maze.play.playing import Playing
from burrow.web.saved.kinds import DRAFT, PASSED
from burrow.work import Work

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
    def __init__(self, host: Host, sandbox: Sandbox) -> None:
        self._host, self._sandbox = host, sandbox
        self.maze = MazeBesideCode(host, self._take_handout)
        self.drafts, self.handout = Drafts(host), Handout()
        self.program = self._last_own_program()
        self._tried: tuple[str, str] | None = None  # The task and code that these results are of:
        self.trial: Trial | None = None  # The one that was last shown,
        self.run: Run | None = None  # and its replay.
        self.checks: list[tuple[str, Trial]] = []
        self.verdict: Message | None = None  # On those checks.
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
    def is_outdated(self) -> bool:
        """The results are of other code than is on show, however that came to change."""
        return self._tried not in (None, (self.task, self.code))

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
                self._forget_runs()
                return All(self._choose(values["program"]), self._fitting_maze())
            case Submit("race", values) if replays.OWN in values:
                check_racers(values)
                rivals = [name for name in values if name != replays.OWN]
                return self._run(lambda trial: self._race(trial, rivals))
            case ShowCheck(index) if index < len(self.checks):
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
                return self._wait_for(check(self.code, self.task, self._recorder()), self._report)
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

    def _last_own_program(self) -> str:
        last = self._host.preferences.get("program")
        return last if last in _PROGRAMS or copy_number(last) else _PROGRAMS[0]

    def _take_handout(self, handout: Handout) -> None:
        before = self.task, self.code
        if handout.code:
            self.handout = handout
            self._choose(FROM_LINK)
        elif handout.exercise:
            self._choose(f"starter.{handout.exercise}")
            self._host.preferences.set("program", self.program)
        elif self.program == FROM_LINK:  # Back has led to an address without the link's code.
            self._choose(self._last_own_program())
        if (self.task, self.code) != before:
            self._forget_runs()

    def _choose(self, program: str) -> Command:
        self.program = program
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
        self._tried = self.verdict = None

    def _run(self, then: Callable[[Trial], Command]) -> Command:
        maze = self._at_rest().attempt.maze
        require_walls_only(maze)
        if self.program.startswith("generator.") and self.code == first_code(self.program):
            GENERATORS[self.task].check(maze.grid.name, 0 in maze.grid.present, maze.grid.size)
        code, seed, recorder = self.code, fresh_seed(), self._recorder()
        walls_off = may_wall_off(self.task)

        def trying() -> Work[Trial]:
            reply = yield from recorder(maze, seed)
            return (yield from in_slices(judge(reply, code, maze, seed, walls_off)))

        return self._wait_for(trying(), then)

    def _recorder(self) -> Recorder:
        """For the code as it is now, even if it is changed during the work."""
        code = self.code

        def recorder(maze: Maze, seed: int) -> Work[str]:
            longest = longest_recording(maze)
            return self._sandbox.call(
                record, code, maze, seed, longest=longest, on_pulse=self._feel
            )

        return recorder

    def _wait_for(self, work: Work[T], then: Callable[[T], Command]) -> Command:
        def finished(answer: T) -> Command:
            self.pulse = None
            return then(answer)

        at_rest = self._at_rest()
        self._forget_runs()
        self._tried = self.task, self.code
        waiting = WithHelp(Waiting(at_rest, "lab.running", work, finished))
        if self.program == FROM_LINK:
            return waiting
        return All(self.drafts.keeping(self.program, was_replaced=False), waiting)

    def _feel(self, reply: str) -> None:
        if self.pulse is None:
            self.began = self._host.now()
        self.pulse = read_pulse(reply)
        self.maze.on_change()

    def _at_rest(self) -> Playing:
        """A new run puts away the last one."""
        if self.maze.attempt is None:
            raise InputError("error.still_making")
        return Playing(self._host, self.maze.attempt)

    def _race(self, trial: Trial, rivals: list[str]) -> Command:
        if trial.fault or not trial.is_solver:
            return self._replay(trial)
        self.trial, self.run = trial, replays.race(trial, rivals)
        return Watch(self.run)

    def _show_run(self, trial: Trial) -> Command:
        """A good generator's maze becomes the one to solve. A faulty one's is only watched."""
        if trial.is_solver or trial.fault or may_wall_off(self.task) or self.is_outdated:
            return self._replay(trial)
        puzzle = shelf.puzzle_for(self._host.store, pack(to_json(trial.maze)))
        return All(Adopt(Made(puzzle, trial.maze, trial.maze)), self._replay(trial))

    def _replay(self, trial: Trial) -> Command:
        self.trial, self.run = trial, replays.replay(trial, self._sandbox)
        return Watch(self.run)

    def _report(self, checks: list[tuple[str, Trial]]) -> Command:
        self.checks = checks
        if faults := [trial.fault for _, trial in checks if trial.fault]:
            words = text("lab.failed", count=len(faults), total=len(checks), first=faults[0])
            self.verdict = Message(words, "bad")
        else:
            self.verdict = Message(text("lab.all_passed", count=len(checks)), "good")
        if faults or self.is_outdated or not self._is_own_answer:
            return Say(self.verdict)
        return All(Write(PASSED, sorted({*self.passed, self.task})), Say(self.verdict))


def _looks_like_code(data: bytes) -> bool:
    return bool(re.search(rb"(?m)^def \w+\(", data[:100_000]))
