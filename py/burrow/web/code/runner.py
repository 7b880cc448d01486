"""Runs the program in the sandbox, and holds what came of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from burrow.dice import fresh_seed
from burrow.maze.exercises.checks import Recorder, check, may_wall_off
from burrow.maze.exercises.recording import longest_recording, record
from burrow.maze.exercises.trial import Trial, in_slices, judge
from burrow.maze.formats.writers.native import to_json
from burrow.maze.generators import GENERATORS
from burrow.maze.maze import Maze
from burrow.maze.solvers import require_walls_only
from burrow.maze.watching.runs import Run
from burrow.messages import InputError, text
from burrow.packing import pack
from burrow.sandbox.program import Progress, read_progress
from burrow.web.code import replays
from burrow.web.code.current_program import CurrentProgram
from burrow.web.code.drafts import first_code
from burrow.web.control.commands import All, Call, Command, Message, Say, WithHelp, Write
from burrow.web.control.host import Sandbox
from burrow.web.control.mode import Waiting
from burrow.web.maze.attempt import BuiltMaze
from burrow.web.maze.commands import MazeCommand, MazeGame
from burrow.web.maze.controller import MazeController
from burrow.web.maze.open import stored_files
from burrow.web.maze.play.playing import Playing
from burrow.web.maze.watch.watching import Watch
from burrow.web.saved.kinds import PASSED
from burrow.work import Work

T = TypeVar("T")


class Runner:
    def __init__(self, maze: MazeController, program: CurrentProgram, sandbox: Sandbox) -> None:
        self._maze, self._program, self._sandbox, self._host = maze, program, sandbox, maze.host
        self._tried: tuple[str, str] | None = None  # The task and code that gave the results below.
        self.trial: Trial | None = None  # The one that was last shown.
        self.replay: Run | None = None  # That trial, as a run to watch.
        self.checks: list[tuple[str, Trial]] = []  # Check's trial on each maze, by the maze's name.
        self.verdict: Message | None = None  # What was said about those checks.
        self.progress: Progress | None = (
            None  # Set while the program runs, and after it was stopped.
        )
        self.began = 0.0  # When it began to run.

    @property
    def passed(self) -> list[str]:
        """The exercises that the learner has passed."""
        return self._host.store.read(PASSED) or []

    @property
    def is_outdated(self) -> bool:
        """Whether the results are of other code than the editor now holds."""
        return self._tried not in (None, (self._program.task, self._program.code))

    def forget(self) -> None:
        self.trial, self.replay, self.checks, self.progress = None, None, [], None
        self._tried = self.verdict = None

    def run(self) -> Command:
        return self._try_on_maze(self._show_run)

    def race(self, rivals: list[str]) -> Command:
        return self._try_on_maze(partial(self._show_race, rivals))

    def check(self) -> Command:
        work = check(self._program.code, self._program.task, self._recorder())
        return self._wait_for(work, self._report)

    def show(self, trial: Trial) -> Command:
        self.trial, self.replay = trial, replays.replay(trial, self._sandbox)
        return Watch(self.replay)

    def _try_on_maze(self, then: Callable[[Trial], Command]) -> Command:
        maze, program = self._walking().attempt.maze, self._program
        require_walls_only(maze)
        if program.name.startswith("generator.") and program.code == first_code(program.name):
            GENERATORS[program.task].check(maze.grid.name, 0 in maze.grid.present, maze.grid.size)
        code, seed, recorder = program.code, fresh_seed(), self._recorder()
        walls_off = may_wall_off(program.task)

        def trying() -> Work[Trial]:
            reply = yield from recorder(maze, seed)
            return (yield from in_slices(judge(reply, code, maze, seed, walls_off)))

        return self._wait_for(trying(), then)

    def _recorder(self) -> Recorder:
        """It records the code as it is now, even if the learner types on during the work."""
        code = self._program.code

        def recorder(maze: Maze, seed: int) -> Work[str]:
            longest = longest_recording(maze)
            return self._sandbox.call(
                record, code, maze, seed, longest=longest, on_progress=self._on_progress
            )

        return recorder

    def _on_progress(self, reply: str) -> None:
        if self.progress is None:
            self.began = self._host.now()
        self.progress = read_progress(reply)
        self._maze.on_change()

    def _wait_for(self, work: Work[T], then: Callable[[T], Command]) -> Command:
        def finish(answer: T) -> Command:
            self.progress = None
            return then(answer)

        behind, program = self._walking(), self._program
        self.forget()
        self._tried = program.task, program.code
        waiting = Waiting(
            behind, "code.running", work, lambda answer: Call(partial(finish, answer))
        )
        if program.is_from_link:
            return WithHelp(waiting)
        return All(program.drafts.keeping(program.name, was_replaced=False), WithHelp(waiting))

    def _walking(self) -> Playing:
        """The mode to show while the program runs. It puts away the last run."""
        if self._maze.attempt is None:
            raise InputError("error.still_making")
        return Playing(self._maze.context, self._maze.attempt)

    def _show_race(self, rivals: list[str], trial: Trial) -> Command:
        if trial.fault or not trial.is_solver:
            return self.show(trial)
        self.trial, self.replay = trial, replays.race(trial, rivals)
        return Watch(self.replay)

    def _show_run(self, trial: Trial) -> Command:
        """A good generator's maze becomes the one to solve. A faulty one's is only watched."""
        if trial.is_solver or trial.fault or may_wall_off(self._program.task) or self.is_outdated:
            return self.show(trial)
        return All(_UseMaze(trial.maze), self.show(trial))

    def _report(self, checks: list[tuple[str, Trial]]) -> Command:
        self.checks = checks
        if faults := [trial.fault for _, trial in checks if trial.fault]:
            words = text("code.failed", count=len(faults), total=len(checks), first=faults[0])
            self.verdict = Message(words, "bad")
        else:
            self.verdict = Message(text("code.all_passed", count=len(checks)), "good")
        if faults or self.is_outdated or not self._program.is_own_answer:
            return Say(self.verdict)
        return All(Write(PASSED, sorted({*self.passed, self._program.task})), Say(self.verdict))


@dataclass
class _UseMaze(MazeCommand):
    maze: Maze

    def execute(self, game: MazeGame) -> None:
        puzzle = stored_files.puzzle_for(game.context.host.store, pack(to_json(self.maze)))
        game.switch_to(BuiltMaze(puzzle, self.maze, self.maze))
