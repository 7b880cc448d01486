"""Runs a solver or a generator on the maze on show."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from burrow.dice import fresh_seed
from burrow.exercises.exercise import Exercise
from burrow.exercises.marks import Recorder
from burrow.exercises.mazes import may_wall_off, trying, usual_exercise
from burrow.maze.formats.writers.native import to_json
from burrow.maze.generators import GENERATORS
from burrow.maze.making.building import generate
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import check_solver
from burrow.maze.trials.trial import Trial
from burrow.maze.watching.runs import Run
from burrow.messages import InputError
from burrow.packing import pack
from burrow.query import encode_link
from burrow.web.code import replays
from burrow.web.control.commands import All, Command, WithHelp
from burrow.web.control.host import Sandbox
from burrow.web.control.mode import Waiting
from burrow.web.editor.current_program import CurrentProgram
from burrow.web.editor.runner import Runner
from burrow.web.maze.attempt import BuiltMaze
from burrow.web.maze.commands import MazeCommand, MazeGame, ReturnToWalk
from burrow.web.maze.controller import MazeController
from burrow.web.maze.open import stored_files
from burrow.web.maze.play.playing import Playing
from burrow.web.maze.watch.watching import Watch
from burrow.work import Work


class MazeRunner(Runner):
    def __init__(self, maze: MazeController, program: CurrentProgram, sandbox: Sandbox) -> None:
        super().__init__(maze, program, sandbox)
        self._maze = maze
        self.replay: Run | None = None  # The trial that was last shown, as a run to watch.

    def forget(self) -> None:
        super().forget()
        self.replay = None

    def run(self) -> Command:
        return self._try_on_maze(self._show_run)

    def race(self, rivals: list[str]) -> Command:
        for rival in rivals:  # A refusal should come before the wait for the program.
            check_solver(self.at_rest().attempt.maze, rival)
        return self._try_on_maze(partial(self._show_race, rivals))

    def show(self, trial: Trial) -> Command:
        self.trial, self.replay = trial, replays.replay(trial, self._sandbox)
        # A heuristic's fault lies in one state, which need not be among the search's steps.
        return Watch(self.replay, at_once=bool(trial.fault and trial.recording.is_heuristic))

    def at_rest(self) -> Playing:
        if self._maze.attempt is None:
            raise InputError("error.still_making")
        return Playing(self._maze.context, self._maze.attempt)

    def put_away(self) -> Command:
        return ReturnToWalk() if self._maze.attempt else All()

    def case_on_show(self) -> str:
        query, maze = self._maze.address, self.at_rest().attempt.maze
        query = {"data": pack(to_json(maze))} if "file" in query else query
        return f'[[mazes]]\nlink = "{encode_link("maze", query)}"\npoints = 1\n'

    def _usual_exercise(self, recorder: Recorder) -> Work[Exercise]:
        return _usual_exercise(self.program.code, self.program.task, recorder)

    def _begin(self, waiting: Waiting) -> Command:
        return WithHelp(waiting)

    def _try_on_maze(self, then: Callable[[Trial], Command]) -> Command:
        maze, program = self.at_rest().attempt.maze, self.program
        is_untouched = not program.is_from_link and program.code == program.drafts.first_code(
            program.name
        )
        if program.name.startswith("generator.") and is_untouched:
            GENERATORS[program.task].check(maze.grid.name, 0 in maze.grid.present, maze.grid.size)
        if program.name.startswith("solver.") and is_untouched:
            check_solver(maze, program.task)
        walls_off = may_wall_off(program.task)
        work = trying(program.code, maze, fresh_seed(), self._recorder(), walls_off)
        return self._wait_for(work, then)

    def _show_race(self, rivals: list[str], trial: Trial) -> Command:
        if trial.fault or not trial.is_solver:
            return self.show(trial)
        self.trial, self.replay = trial, replays.race(trial, rivals)
        return Watch(self.replay)

    def _show_run(self, trial: Trial) -> Command:
        """A good generator's maze becomes the one to solve. A faulty one's is only watched."""
        if trial.is_solver or trial.fault or may_wall_off(self.program.task) or self.is_outdated:
            return self.show(trial)
        return All(_UseMaze(trial.maze), self.show(trial))


def _usual_exercise(code: str, task: str, recorder: Recorder) -> Work[Exercise]:
    first = yield from trying(code, generate(MazeSettings(8, 6, 1)), 0, recorder, walls_off=True)
    return usual_exercise(task, first.is_solver)


@dataclass
class _UseMaze(MazeCommand):
    maze: Maze

    def execute(self, game: MazeGame) -> None:
        puzzle = stored_files.puzzle_for(game.context.host.store, pack(to_json(self.maze)))
        game.switch_to(BuiltMaze(puzzle, self.maze, self.maze))
