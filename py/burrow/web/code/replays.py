"""A recorded run of the learner's code, as something to watch."""

from burrow.maze.maze import Maze
from burrow.maze.steps import Steps
from burrow.maze.trials.inspection import longest_snapshot, read_snapshot, snapshot_at
from burrow.maze.trials.trial import Trial
from burrow.maze.watching.inspector import Inspector
from burrow.maze.watching.probe import StackSnapshot
from burrow.maze.watching.runs import GeneratorRun, Race, Run, SolverRun, built_in
from burrow.messages import InputError, text
from burrow.web.control.host import Sandbox
from burrow.work import Work

OWN = "own"  # The name of the learner's program among the solvers.


def replay(trial: Trial, sandbox: Sandbox) -> Run:
    can_look = True

    def look(position: int) -> Work[StackSnapshot | None]:
        nonlocal can_look
        if position > len(trial.shown_steps):  # This asks for the moment of the fault.
            position = len(trial.steps) + 1
        elif not trial.steps:
            return None
        if not can_look:
            return None
        code, maze, longest = trial.code, trial.maze, longest_snapshot(trial.code)
        try:
            reply = yield from sandbox.call(
                snapshot_at, code, maze, trial.seed, position, longest=longest, is_minor=True
            )
            return read_snapshot(reply, code, maze)
        except InputError:  # Go on without the inspector, since each try could cost a new sandbox.
            can_look = False
            return None

    def digging() -> Steps[Maze]:
        yield from trial.steps
        return trial.maze

    run: Run
    if trial.is_solver:
        run = SolverRun(trial.space, OWN, trial.replay)
    else:
        blank = Maze(trial.maze.grid, walled=not trial.builds_walls)
        run = GeneratorRun(blank, trial.builds_walls, digging, text("solver.own.about"))
    run.inspector = Inspector(look) if trial.steps or trial.recording.line else None
    if trial.recording.is_heuristic and trial.place is not None:
        run.inspector = None  # It would show the search's last state, and not the faulty one.
    run.fault = trial.fault
    if trial.place is not None:
        run.fault_cell, run.fault_state = (
            trial.space.cell(trial.place),
            trial.space.state(trial.place),
        )
    return run


def race(trial: Trial, rivals: list[str]) -> Run:
    return Race(trial.space, {OWN: trial.race, **built_in(trial.maze, rivals)})
