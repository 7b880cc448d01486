"""A recorded run of the learner's code, as something to watch."""

from burrow.maze.lab.inspection import glimpse_at
from burrow.maze.lab.trial import Trial
from burrow.maze.maze import Maze
from burrow.maze.steps import Steps
from burrow.maze.watching.inspector import Inspector
from burrow.maze.watching.probe import Glimpse
from burrow.maze.watching.runs import Digging, Race, Run, Solving, built_in
from burrow.messages import text
from burrow.web.control.host import Worker
from burrow.work import Work

OWN = "own"  # The learner's code, as a solver.


def replay(trial: Trial, python: Worker) -> Run:
    def look(position: int) -> Work[Glimpse | None]:
        if position > len(trial.steps):
            return None
        arguments = position, trial.code, trial.maze, trial.seed
        needs = ["numpy"] if "numpy" in trial.code else []
        return (yield from python.call(glimpse_at, *arguments, needs=needs, is_minor=True))

    def digging() -> Steps[Maze]:
        yield from trial.steps
        return trial.maze

    run: Run
    if trial.is_solver:
        run = Solving(trial.maze, OWN, trial.replay)
    else:
        blank = Maze(trial.maze.grid, walled=not trial.builds_walls)
        run = Digging(blank, trial.builds_walls, digging, text("solver.own.about"))
    run.inspector = Inspector(look) if trial.steps else None
    run.fault, run.fault_cell = trial.fault, trial.cell
    return run


def race(trial: Trial, rivals: list[str]) -> Run:
    return Race(trial.maze, {OWN: trial.replay, **built_in(rivals)})
