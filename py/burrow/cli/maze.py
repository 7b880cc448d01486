"""`burrow maze`."""

import argparse
import contextlib
import json
import sys
from pathlib import Path

from burrow.cli.arguments import Commands, as_query, report_seed
from burrow.cli.maze_files import add_reading_flags, read_mask, read_maze
from burrow.cli.terminal import animate, choose_solver
from burrow.maze import Maze, MazeSettings, generate
from burrow.maze.drawing.playback import Playback, Runner
from burrow.maze.drawing.scene import Scene
from burrow.maze.formats.writing import SUFFIXES, write
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.lab.trial import Trial
from burrow.maze.lab.trial import run as run_trial
from burrow.maze.making.ends import ENDS
from burrow.maze.making.shapes import SHAPES
from burrow.maze.printing.worksheet import LAYOUTS, PAPERS, WEIGHTS, Worksheet
from burrow.maze.solvers import SOLVERS
from burrow.maze.verdicts import verdict_text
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
    sheet = actions.add_parser("worksheet", help="write mazes and their answers as HTML to print")
    for parser in (new, sheet):
        _add_settings_flags(parser)
    for parser in (solve, convert):
        add_reading_flags(parser)
    for parser in (new, convert):
        parser.add_argument("--format", choices=SUFFIXES, help="default: by FILE's ending, or text")
        parser.add_argument("--pixels", metavar="N", help="the width of a PNG (default: 1200)")
        _add_switch(parser, "--no-solution", "solution", "0", "leave that layer out of an SVG")
    for parser in (new, convert, sheet):
        parser.add_argument("-o", "--output", metavar="FILE", default="-")
    solve.add_argument("--solver", metavar="S", help=", ".join([*SOLVERS, "or your own FILE.py"]))
    solve.add_argument("--steps", action="store_true", help="show it at work")
    solve.add_argument("--delay", metavar="MS", default="40", help="between steps on a terminal")
    solve.add_argument("--json", action="store_true")
    sheet.add_argument("--count", metavar="N", help="how many mazes (default: 4)")
    sheet.add_argument("--per-page", choices=LAYOUTS, help="default: 4")
    sheet.add_argument("--paper", choices=PAPERS, type=str.lower, help="default: a4")
    sheet.add_argument("--weight", choices=WEIGHTS, help="of the lines (default: medium)")
    sheet.add_argument("--title")
    _add_switch(sheet, "--harder", "harder", "1", "larger mazes on each page")
    _add_switch(sheet, "--no-name", "name_line", "0", "leave out the line for a name")
    _add_switch(sheet, "--no-key", "key", "0", "leave out the answers")
    for parser, run in ((new, _new), (solve, _solve), (convert, _convert), (sheet, _worksheet)):
        parser.set_defaults(run=run)


def _add_switch(
    parser: argparse.ArgumentParser, flag: str, name: str, value: str, about: str
) -> None:
    parser.add_argument(flag, dest=name, action="store_const", const=value, help=about)


def _add_settings_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--algorithm", metavar="A", help=", ".join(GENERATORS))
    parser.add_argument("--size", metavar="WxH", help="in cells (default: 20x20)")
    parser.add_argument("--seed", metavar="S", help="default: a random one")
    parser.add_argument("--grid", help=", ".join(GRIDS))
    parser.add_argument("--ends", help=", ".join(ENDS))
    parser.add_argument("--braid", metavar="PERCENT", help="dead ends to open into loops")
    parser.add_argument("--density", metavar="PERCENT", help="walls that scatter puts up")
    shapes = parser.add_mutually_exclusive_group()
    shapes.add_argument("--shape", help=", ".join(SHAPES))
    shapes.add_argument("--word", help="give the maze the shape of this word")
    shapes.add_argument("--mask", metavar="PICTURE", type=Path, help="or of this picture's figure")


def _settings(arguments: argparse.Namespace) -> MazeSettings:
    mask = {"mask": read_mask(str(arguments.mask))} if arguments.mask else {}
    return MazeSettings.from_query(as_query(arguments) | mask)


def _new(arguments: argparse.Namespace) -> int:
    settings = _settings(arguments)
    _export(generate(settings), arguments)
    report_seed(arguments, settings.seed)
    return 0


def _convert(arguments: argparse.Namespace) -> int:
    reading = read_maze(arguments)
    _export(reading.maze, arguments)
    print(reading.account, file=sys.stderr)
    return 0


def _worksheet(arguments: argparse.Namespace) -> int:
    settings, sheet = _settings(arguments), Worksheet.from_query(as_query(arguments))
    _save(sheet.document(finish(sheet.mazes(settings))).encode(errors="replace"), arguments.output)
    report_seed(arguments, settings.seed)
    return 0


def _solve(arguments: argparse.Namespace) -> int:
    delay = whole_number("delay", arguments.delay, 0, 10_000) / 1000
    solver = arguments.solver or next(iter(SOLVERS))
    is_own = solver.endswith(".py")
    solver = "own" if is_own else one_of("solver", solver, SOLVERS)
    reading = read_maze(arguments)
    scene = Scene(reading.maze)
    # With --json, standard output holds the JSON alone.
    with contextlib.redirect_stdout(sys.stderr if arguments.json else sys.stdout):
        print(reading.account)
        if arguments.steps and not arguments.solver and sys.stdin.isatty() and sys.stdout.isatty():
            solver = choose_solver()
        trial = _try_own(arguments.solver, reading.maze) if is_own else None
        steps = trial.replay if trial else SOLVERS[solver].steps
        runner = Runner(steps(reading.maze), scene.show_solving)
        if arguments.steps:
            animate(scene, runner, delay)
        finish(Playback([runner]).rest(1))
    route = runner.answer.route
    if arguments.json:
        print(json.dumps({"solved": bool(route), "moves": len(route) - 1 if route else None}))
    fault = trial.fault if trial else ""
    if not arguments.json or fault or runner.answer.verdict == "island":
        verdict = fault or verdict_text(solver, runner.answer, scene.visited)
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
    usual = "text" if maze.grid.name == "square" else "svg"
    kind = arguments.format or by_suffix.get(Path(arguments.output).suffix.lower(), usual)
    _save(write(maze, kind, as_query(arguments)), arguments.output)


def _save(content: bytes, name: str) -> None:
    if name == "-":
        sys.stdout.buffer.write(content)
    else:
        Path(name).write_bytes(content)
