"""`burrow maze`."""

import argparse
import contextlib
import json
import sys
from pathlib import Path

from burrow.cli import worksheet
from burrow.cli.arguments import Commands, add_switch, as_query, refuse_beside, report_seed, save
from burrow.cli.maze_files import add_reading_flags, read_maze
from burrow.cli.maze_flags import add_settings_flags, maze_query
from burrow.cli.terminal import animate, choose_solver, shown
from burrow.maze import Maze
from burrow.maze.figures import survey
from burrow.maze.formats.writing import SUFFIXES, formats_for, write
from burrow.maze.lab.trial import Trial
from burrow.maze.lab.trial import run as run_trial
from burrow.maze.making.grades import GRADES, grade_of
from burrow.maze.playing.effort import effort
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.solvers import SOLVERS, solving, usual_solver
from burrow.maze.verdicts import verdict_text
from burrow.maze.watching.scenes import SearchScene
from burrow.messages import InputError, text
from burrow.query import one_of, whole_number
from burrow.text_files import decode
from burrow.work import finish

_NO_ROUTE = 1


def add_commands(commands: Commands) -> None:
    maze = commands.add_parser("maze", help="make, solve, convert and print mazes")
    actions = maze.add_subparsers(required=True, metavar="ACTION")
    new = actions.add_parser("new", help="print the maze that the page shows for these settings")
    solve = actions.add_parser("solve", help="solve a maze file or picture")
    convert = actions.add_parser("convert", help="write a maze file in another format")
    stats = actions.add_parser("stats", help="the route, difficulty and grade of a maze file")
    worksheet.add_command(actions)
    add_settings_flags(new)
    _add_preset_flags(new)
    for parser in (solve, convert, stats):
        add_reading_flags(parser)
    for parser in (new, convert):
        parser.add_argument("--format", choices=SUFFIXES, help="default: by FILE's ending, or text")
        parser.add_argument("--pixels", metavar="N", help="the width of a PNG (default: 1200)")
        add_switch(parser, "--solution", "solution", "1", "draw the route into a PNG")
        add_switch(parser, "--no-solution", "solution", "0", "leave that layer out of an SVG")
        parser.add_argument("-o", "--output", metavar="FILE", default="-")
    solve.add_argument("--solver", metavar="S", help=", ".join([*SOLVERS, "or your own FILE.py"]))
    solve.add_argument("--steps", action="store_true", help="show it at work")
    solve.add_argument("--delay", metavar="MS", default="40", help="between steps on a terminal")
    for parser in (solve, stats):
        parser.add_argument("--json", action="store_true")
    runs = {new: _new, solve: _solve, convert: _convert, stats: _stats}
    for parser, run in runs.items():
        parser.set_defaults(run=run)


def _add_preset_flags(parser: argparse.ArgumentParser) -> None:
    presets = parser.add_mutually_exclusive_group()
    presets.add_argument("--grade", choices=GRADES, help="a maze of this difficulty")
    presets.add_argument("--level", metavar="N", help="a level of the journey")
    presets.add_argument("--daily", metavar="DATE", help="the daily maze of YYYY-MM-DD, or today")


def _puzzle(arguments: argparse.Namespace) -> Puzzle:
    query = maze_query(arguments)
    puzzle = Puzzle.from_query(query)
    if puzzle.is_preset:
        decided = [name for name in ("size", *vars(puzzle.maze)) if name not in puzzle.origin]
        refuse_beside(next(iter(puzzle.origin)), decided, query)
    return puzzle


def _new(arguments: argparse.Namespace) -> int:
    puzzle = _puzzle(arguments)
    _export(finish(puzzle.making()), arguments)
    report_seed(arguments, puzzle.maze.seed)
    return 0


def _stats(arguments: argparse.Namespace) -> int:
    reading = read_maze(arguments)
    figures, difficulty = finish(survey(reading.maze)), finish(effort(reading.maze))
    facts = {
        "moves": figures.moves,
        "difficulty": difficulty,
        "grade": None if difficulty is None else grade_of(difficulty),
        "cells": figures.cells,
        "dead_ends": figures.dead_ends,
        "junctions": figures.junctions,
        "bridges": len(reading.maze.bridges),
    }
    print(reading.account, file=sys.stderr)
    lines = (f"{name} {'none' if value is None else value}" for name, value in facts.items())
    print(json.dumps(facts) if arguments.json else "\n".join(lines))
    return _NO_ROUTE if figures.moves is None else 0


def _convert(arguments: argparse.Namespace) -> int:
    reading = read_maze(arguments)
    _export(reading.maze, arguments)
    print(reading.account, file=sys.stderr)
    return 0


def _solve(arguments: argparse.Namespace) -> int:
    delay = whole_number("delay", arguments.delay, 0, 10_000) / 1000
    solver = arguments.solver or ""
    is_own = solver.endswith(".py")
    solver = "own" if is_own else solver and one_of("solver", solver, SOLVERS)
    reading = read_maze(arguments)
    maze, scene = reading.maze, SearchScene(reading.maze)
    # With --json, standard output holds the JSON alone.
    with contextlib.redirect_stdout(sys.stderr if arguments.json else sys.stdout):
        print(reading.account)
        if arguments.steps and not solver and sys.stdin.isatty() and sys.stdout.isatty():
            solver = choose_solver()
        solver = solver or usual_solver(maze)
        trial = _try_own(arguments.solver, maze) if is_own else None
        steps = trial.replay(maze) if trial else solving(maze, solver)
        solution = animate(steps, scene, delay) if arguments.steps else finish(shown(steps, scene))
    route = solution.route
    if arguments.json:
        facts = {"solved": bool(route), "moves": len(route) - 1 if route else None}
        cost = {"cost": maze.cost_of(route) if route else None} if maze.terrain else {}
        print(json.dumps(facts | cost))
    fault = trial.fault if trial else ""
    if not arguments.json or fault or solution.verdict == "island":
        verdict = fault or verdict_text(solver, maze, solution, scene.visited)
        print(verdict, file=sys.stderr if arguments.json else sys.stdout)
    return 0 if route else _NO_ROUTE


def _try_own(name: str, maze: Maze) -> Trial:
    trial = run_trial(decode(Path(name).read_bytes()), maze)
    if trial.is_error or not trial.is_solver:
        raise InputError(
            "error.own_solver",
            name=name,
            reason=trial.fault if trial.is_error else text("lab.wants_solver"),
        )
    if trial.output:
        print(trial.output)
    return trial


def _export(maze: Maze, arguments: argparse.Namespace) -> None:
    by_suffix = {f".{suffix}": kind for kind, suffix in SUFFIXES.items()}
    usual = formats_for(maze)[0]
    kind = arguments.format or by_suffix.get(Path(arguments.output).suffix.lower(), usual)
    save(write(maze, kind, as_query(arguments)), arguments.output)
