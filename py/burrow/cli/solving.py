"""`burrow maze solve`."""

import argparse
import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from burrow.cli.arguments import Commands, read_file, save
from burrow.cli.maze_files import add_reading_flags, choices_in
from burrow.cli.terminal import animate, choose_solver, shown
from burrow.maze import Maze
from burrow.maze.formats.limits import LARGEST_FILE
from burrow.maze.formats.readers.opening import open_file
from burrow.maze.formats.readers.reading import is_picture
from burrow.maze.formats.readers.results import Reading, Tracing
from burrow.maze.formats.writers import saving
from burrow.maze.grids.grid import Point
from burrow.maze.solvers import SOLVERS, solving, usual_solver
from burrow.maze.trials.trial import Trial
from burrow.maze.trials.trial import run as run_trial
from burrow.maze.verdicts import verdict_text
from burrow.maze.watching.scenes import SearchScene
from burrow.messages import InputError, text
from burrow.query import one_of, whole_number
from burrow.text_files import decode
from burrow.work import finish

NO_ROUTE = 1  # As the exit status.


def add_command(actions: Commands) -> None:
    parser = actions.add_parser("solve", help="solve a maze file, a picture or a photograph")
    add_reading_flags(parser)
    parser.add_argument("--solver", metavar="S", help=", ".join([*SOLVERS, "or your own FILE.py"]))
    parser.add_argument("--steps", action="store_true", help="show it at work")
    parser.add_argument("--delay", metavar="MS", default="40", help="between steps on a terminal")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("-o", "--output", metavar="PICTURE", help="draw the route into this file")
    parser.set_defaults(run=_solve)


def _solve(arguments: argparse.Namespace) -> int:
    whole_number("delay", arguments.delay, 0, 10_000)
    if arguments.solver and not arguments.solver.endswith(".py"):
        one_of("solver", arguments.solver, SOLVERS)
    data = read_file(arguments.file, LARGEST_FILE)
    found = open_file(data, choices_in(arguments))
    # With --json, standard output holds the JSON alone.
    with contextlib.redirect_stdout(sys.stderr if arguments.json else sys.stdout):
        print(found.account)
        facts = (
            _traced(found, data, arguments)
            if isinstance(found, Tracing)
            else _solved(found, data, arguments)
        )
    if arguments.json:
        print(json.dumps(facts))
    return 0 if facts["solved"] else NO_ROUTE


def _traced(tracing: Tracing, data: bytes, arguments: argparse.Namespace) -> dict[str, object]:
    if arguments.solver or arguments.steps:
        raise InputError("error.no_grid")
    if not arguments.json:
        print(text("verdict.traced" if arguments.output else "verdict.traced_unseen"))
    return {"solved": True, "moves": None} | _on_picture(
        tracing.route, tracing.corridor, data, arguments.output
    )


def _solved(reading: Reading, data: bytes, arguments: argparse.Namespace) -> dict[str, object]:
    maze, route = reading.maze, _route(reading.maze, arguments)
    facts: dict[str, object] = {"solved": bool(route), "moves": len(route) - 1 if route else None}
    if maze.terrain:
        facts["cost"] = maze.cost_of(route) if route else None
    if reading.source and is_picture(data):
        points = [reading.source.place_of(maze.grid.centre(cell)) for cell in route]
        return facts | _on_picture(points, min(reading.source.pitch), data, arguments.output)
    if arguments.output:
        saving.refuse_other_suffixes(
            arguments.output, ("svg", "png", "jpg", "jpeg", "gif", "bmp", "webp")
        )
        saving.save(maze, arguments.output, "", {"solution": "0"}, route)
    return facts


def _on_picture(
    route: list[Point], corridor: float, data: bytes, output: str | None
) -> dict[str, object]:
    if output:
        from burrow.maze.formats.readers.pictures.files import decode_picture, with_route

        pixels = decode_picture(data, at_full_size=True).pixels
        save(with_route(pixels, route, corridor, Path(output).suffix), output)
    return {"route": [[int(x), int(y)] for x, y in route] or None}


def _route(maze: Maze, arguments: argparse.Namespace) -> Sequence[int]:
    solver, scene = arguments.solver or "", SearchScene(maze)
    if arguments.steps and not solver and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        solver = choose_solver()
    trial = _try_own(solver, maze) if solver.endswith(".py") else None
    solver = "own" if trial else solver or usual_solver(maze)
    steps = trial.space.as_cells(trial.replay(trial.space)) if trial else solving(maze, solver)
    delay = int(arguments.delay) / 1000
    solution = animate(steps, scene, delay) if arguments.steps else finish(shown(steps, scene))
    fault = trial.fault if trial else ""
    if not arguments.json or fault or solution.verdict == "island":
        print(fault or verdict_text(solver, maze, solution, scene.visited))
    return solution.route or ()


def _try_own(name: str, maze: Maze) -> Trial:
    trial = run_trial(decode(Path(name).read_bytes()), maze)
    if trial.is_error or not trial.is_solver:
        reason = trial.fault if trial.is_error else text("code.wants_solver")
        raise InputError("error.own_solver", name=name, reason=reason)
    if trial.output:
        print(trial.output)
    return trial
