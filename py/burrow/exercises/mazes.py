"""Mark a solver or a generator on an exercise's mazes."""

from dataclasses import replace
from itertools import pairwise

from burrow.exercises.exercise import Case, Exercise, built_in
from burrow.exercises.marks import Recorder, Result, query_in
from burrow.maze.formats.limits import LARGEST_FILE
from burrow.maze.formats.readers.opening import on_a_grid, open_file
from burrow.maze.formats.readers.results import Choices
from burrow.maze.generators import GENERATORS
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import OpenedPuzzle, Puzzle
from burrow.maze.solvers import SOLVERS, solving
from burrow.maze.steps import VISIT, Steps
from burrow.maze.trials.recording import longest_recording, record
from burrow.maze.trials.rules import place
from burrow.maze.trials.trial import Trial, in_slices, judge
from burrow.messages import InputError, text
from burrow.packing import unpack
from burrow.work import Work

_WALLED_OFF = "walled_off"  # It asks for a generator that may leave loops and closed rooms.


def maze_of(case: Case) -> Steps[Maze]:
    """Raises InputError unless the case names one maze, which is the same every time."""
    if not case.link:
        return _read(case.content)
    query = query_in(case.link)
    puzzle = Puzzle.from_query(query)
    if puzzle != Puzzle.from_query(query) or "file" in query or query.get("daily") == "today":
        raise InputError("error.exercise_link")
    if isinstance(puzzle, OpenedPuzzle):
        return puzzle.edits.applied_to(_read(unpack(puzzle.data, LARGEST_FILE).encode()))
    maze = yield from puzzle.making()
    return puzzle.edits.applied_to(maze) if puzzle.edits else maze


def _read(content: bytes) -> Maze:
    return on_a_grid(open_file(content, Choices())).maze


def trying(code: str, maze: Maze, seed: int, recorder: Recorder, walls_off: bool) -> Work[Trial]:
    reply = yield from recorder(record, maze, seed, longest=longest_recording(maze))
    return (yield from in_slices(judge(reply, code, maze, seed, walls_off)))


def mark_case(code: str, exercise: Exercise, index: int, recorder: Recorder) -> Work[Result]:
    case = exercise.cases[index]
    maze = yield from in_slices(maze_of(case))
    trial = yield from trying(code, maze, index, recorder, _WALLED_OFF in exercise.asks)
    expanded = trial.expansions if trial.is_solver and not trial.is_error else None
    seconds = trial.recording.milliseconds / 1000
    trial.fault = (
        trial.fault
        or _wrong_kind(trial, exercise)
        or (yield from in_slices(_shortfall(trial, exercise.asks)))
        or _wastefulness(expanded, case)
    )
    if trial.fault:
        return Result(case, trial.fault, 0, expanded, seconds, trial)
    bonus = sum(points for most, points in case.bonus if expanded is not None and expanded <= most)
    return Result(case, "", case.points + bonus, expanded, seconds, trial)


def may_wall_off(task: str) -> bool:
    """Whether the task is a generator that is allowed to leave cells unreachable."""
    return task in GENERATORS and GENERATORS[task].takes_density


def usual_exercise(task: str, is_solver: bool) -> Exercise:
    """A built-in is held to what it promises. Any other solver must find the shortest route."""
    known = SOLVERS.get(task)
    if not is_solver:
        exercise = built_in("digger")  # Its last maze is of hexagons, which not all can dig.
        asks = (_WALLED_OFF,) if may_wall_off(task) else exercise.asks
        exercise = replace(exercise, asks=asks, cases=exercise.cases[:-1])
    elif known and known.finds_cheapest:
        exercise = built_in("dijkstra")
    else:
        exercise = built_in("shortest" if not known or known.finds_shortest else "explorer")
    if known and known.misses_islands:
        cases = tuple(case for case in exercise.cases if case.name != text("check.island"))
        exercise = replace(exercise, cases=cases)
    return replace(exercise, may_borrow=True)


def _wrong_kind(trial: Trial, exercise: Exercise) -> str:
    wants_solver = {"perfect", _WALLED_OFF}.isdisjoint(exercise.asks)
    if trial.is_solver != wants_solver:
        return text("code.wants_solver" if wants_solver else "code.wants_generator")
    if trial.recording.has_borrowed and trial.is_solver and not exercise.may_borrow:
        return text("code.borrowed")
    if "own_states" in exercise.asks and trial.space.has_rules and trial.recording.expansions:
        return text("code.wants_own_states")
    if "heuristic" in exercise.asks and not trial.recording.is_heuristic:
        return text("code.wants_heuristic")
    if trial.recording.is_heuristic and not ("heuristic" in exercise.asks or exercise.may_borrow):
        return text("code.wants_solver")
    return ""


def _shortfall(trial: Trial, asks: tuple[str, ...]) -> Steps[str]:
    """In words, the first demand that a trial does not meet. Empty if it meets them all."""
    maze, route = trial.maze, trial.solution.route
    if "perfect" in asks:
        loops = sum(map(int.bit_count, maze.passages)) // 2 - (maze.floor_cells - 1)
        return text("code.loops", count=loops) if loops else ""
    if "on_foot" in asks and (fault := _not_on_foot(trial)):
        return fault
    if "shortest" in asks and route:
        best = (yield from solving(maze)).route or route
        if len(route) > len(best):
            return text("code.too_long", count=len(route) - 1, shortest=len(best) - 1)
    if "cheapest" in asks and route:
        best = (yield from solving(maze, "dijkstra")).route or route
        cost, least = maze.cost_of(route), maze.cost_of(best)
        if cost > least:
            return text("code.too_dear", count=cost, cheapest=least)
    return ""


def _wastefulness(expanded: int | None, case: Case) -> str:
    if case.at_most is None:
        return ""
    if expanded is None:
        return text("code.uncounted")
    return text("code.wasteful", count=expanded, high=case.at_most) * (expanded > case.at_most)


def _not_on_foot(trial: Trial) -> str:
    maze, cell = trial.maze, trial.space.cell
    visits = [step for step in trial.steps if step[0] == VISIT]
    for (_, _, here), (_, origin, _) in pairwise(visits):
        if origin != here:
            trial.place = here
            return text("code.jumped", a=place(maze, cell(here)), b=place(maze, cell(origin)))
    return "" if visits and cell(visits[-1][2]) in maze.goals else text("code.not_on_foot")
