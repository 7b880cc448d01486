"""The playground without a browser: drafts and their runs, beside a maze controller."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from burrow.dice import fresh_seed
from burrow.maze.drawing.scene import Scene
from burrow.maze.formats.native import to_json
from burrow.maze.lab.checks import check
from burrow.maze.lab.library import SHELVES, source_of
from burrow.maze.lab.trial import Trial, run
from burrow.maze.making.building import applied
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import require_walls_only
from burrow.maze.verdicts import verdict_text
from burrow.messages import InputError, text
from burrow.packing import pack
from burrow.text_files import check_size, decode, is_binary
from burrow.web.control.commands import (
    All,
    Command,
    Download,
    Message,
    Prefer,
    Say,
    WithHelp,
    Write,
)
from burrow.web.control.events import Event, Press, Receive, Submit
from burrow.web.control.host import Host, Worker
from burrow.web.control.mode import Asking, Waiting
from burrow.web.maze import runs
from burrow.web.maze.attempt import Made
from burrow.web.maze.commands import Adopt, Display, Rest, Watch
from burrow.web.maze.controller import MazeController
from burrow.web.maze.files import shelf
from burrow.web.maze.modes.playing import Playing
from burrow.web.saved.kinds import CODE_WALK, DRAFT

T = TypeVar("T")

OWN = "own"  # The learner's code, as a racer.

_PROGRAMS = [name for names in SHELVES.values() for name in names]
_OPENED = "starter.file"
_LARGEST_FILE = 2**20


@dataclass
class Typed(Event):
    code: str


@dataclass
class ShowCheck(Event):
    index: int


class Playground:
    def __init__(self, host: Host, python: Worker) -> None:
        """The worker is the playground's own, since the learner's code may do anything to it."""
        self._host, self._python = host, python
        self.maze = MazeController(host, CODE_WALK, MazeSettings(15, 12, 1, braid=30))
        last = host.preferences.get("program")
        self.program = last if last in _PROGRAMS else _PROGRAMS[0]
        self.trial: Trial | None = None  # The one that was last shown.
        self.checks: list[tuple[str, Trial]] = []

    @property
    def code(self) -> str:
        return self._code_of(self.program)

    def handle(self, event: Event) -> None:
        self.maze.handle(event, self._interpret)

    def _interpret(self, event: Event) -> Command | None:
        match event:
            case Typed(code):
                return Write(DRAFT, code, self.program)
            case Submit("program", values):
                return self._choose(values["program"])
            case Submit("race", values) if OWN in values:
                rivals = [name for name in runs.racers(values) if name != OWN]
                return self._run(lambda trial: self._race(trial, rivals))
            case ShowCheck(index):
                self.trial = self.checks[index][1]
                return All(self._adopt(self.trial.maze), self._replay(self.trial))
            case Receive(data, purpose) if purpose == "code" or _looks_like_code(data):
                return self._open_file(data)
            case Press(action) if command := self._press(action):
                return command
        return self.maze.mode.interpret(event)

    def _press(self, action: str) -> Command | None:
        match action:
            case "run":
                return self._run(self._replay)
            case "check":
                kind, _, exercise = self.program.partition(".")
                return self._call(check, self._report, exercise if kind == "starter" else "")
            case "stop" if self.maze.attempt:
                return All(Rest(), Say(Message(text("lab.stopped"))))
            case "reset":
                return self._replace(self.program, source_of(self.program))
            case "save_code":
                return Download(
                    f"my_{self.program.partition('.')[2].replace('-', '_')}.py", self.code
                )
        return None

    # Drafts. Each entry of the menu has its own.

    def _code_of(self, program: str) -> str:
        draft = self._host.store.read(DRAFT, program)
        return source_of(program) if draft is None else draft

    def _choose(self, program: str) -> Command:
        self.program, self.trial, self.checks = program, None, []
        return Prefer("program", program)

    def _open_file(self, data: bytes) -> Command:
        check_size(len(data), _LARGEST_FILE)
        if is_binary(data):
            raise InputError("error.not_code")
        opened = Say(Message(text("lab.opened")))
        return All(self._choose(_OPENED), self._replace(_OPENED, decode(data), opened))

    def _replace(self, program: str, code: str, *then: Command) -> Command:
        replacing = All(Write(DRAFT, code, program), *then)
        if self._code_of(program) in (code, source_of(program)):
            return replacing
        return Asking(self.maze.mode, "ask.replace_code", replacing)

    # Runs

    def _run(self, then: Callable[[Trial], Command]) -> Command:
        def keep(trial: Trial) -> Command:
            self.trial = trial
            return then(trial)

        return self._call(run, keep, self._finished_maze(), fresh_seed())

    def _call(
        self, function: Callable[..., T], then: Callable[[T], Command], *rest: object
    ) -> Command:
        code, self.trial, self.checks = self.code, None, []
        work = self._python.call(function, code, *rest, needs_numpy="numpy" in code)
        return WithHelp(Waiting(self._at_rest(), "lab.running", work, then))

    def _at_rest(self) -> Playing:
        """A new run puts away the last one."""
        if self.maze.attempt is None:
            raise InputError("error.still_making")
        return Playing(self._host, self.maze.attempt)

    def _finished_maze(self) -> Maze:
        maze = self._at_rest().attempt.maze
        require_walls_only(maze)
        return maze

    def _race(self, trial: Trial, rivals: list[str]) -> Command:
        if trial.fault or not trial.is_solver:
            return self._replay(trial)
        return runs.solving(trial.maze, {OWN: trial.replay, **runs.built_in(rivals)})

    def _replay(self, trial: Trial) -> Watch:
        return self._replay_solver(trial) if trial.is_solver else self._replay_generator(trial)

    def _replay_solver(self, trial: Trial) -> Watch:
        visited = len({cell for _, _, cell in trial.steps})
        status = _verdict(trial, verdict_text(OWN, trial.solution, visited))
        watch = runs.solving(trial.maze, {OWN: trial.replay})
        return replace(
            watch, status=status, ending=lambda: _pointing(watch.scenes[0], trial, status)
        )

    def _replay_generator(self, trial: Trial) -> Watch:
        blank = Maze(trial.maze.grid, walled=not trial.builds_walls)
        status = _verdict(trial, text("lab.made"))

        def ending() -> Command:
            return All(self._adopt(trial.maze), _pointing(Scene(trial.maze), trial, status))

        return runs.digging(blank, applied(trial.steps, blank), trial.builds_walls, status, ending)

    def _adopt(self, maze: Maze) -> Command:
        return Adopt(Made(shelf.puzzle_for(self._host.store, pack(to_json(maze))), maze, maze))

    def _report(self, checks: list[tuple[str, Trial]]) -> Command:
        self.checks = checks
        if faults := [trial.fault for _, trial in checks if trial.fault]:
            words = text("lab.failed", count=len(faults), total=len(checks), first=faults[0])
            return Say(Message(words, "bad"))
        return Say(Message(text("lab.all_passed", count=len(checks)), "good"))


def _looks_like_code(data: bytes) -> bool:
    return bool(re.search(rb"(?m)^def \w+\(", data[:100_000]))


def _verdict(trial: Trial, if_good: str) -> Message:
    return Message(trial.fault, "bad") if trial.fault else Message(if_good, "good")


def _pointing(scene: Scene, trial: Trial, status: Message) -> Command:
    scene.head = trial.cell
    return Display([scene], status)
