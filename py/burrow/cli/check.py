"""`burrow check`: marking pupils' files."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from burrow.cli.arguments import Commands, read_file
from burrow.cli.marking.report import Mark, print_csv, print_json, print_table, printable
from burrow.cli.marking.sandbox import Sandbox, StoppedError, sandbox_for
from burrow.maze.exercises.checks import EXERCISES, check, exercise_named
from burrow.messages import InputError, text
from burrow.query import whole_number
from burrow.sandbox.program import LARGEST_CODE, code_in
from burrow.work import finish

_SOME_FAILED = 1


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("check", help="mark answers to an exercise of the playground")
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="or a folder of them")
    parser.add_argument("--exercise", metavar="NAME", required=True, help=", ".join(EXERCISES))
    parser.add_argument("--time-limit", metavar="SECONDS", default="10", help="for each file")
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true")
    formats.add_argument("--json", action="store_true")
    parser.set_defaults(run=_check)


def _check(arguments: argparse.Namespace) -> int:
    exercise = exercise_named(arguments.exercise)
    seconds = whole_number("time_limit", arguments.time_limit, 1, 3600)
    files = [file for given in arguments.files for file in _files_in(given)]
    with sandbox_for("", seconds) as sandbox:
        if not sandbox.is_fully_confined:
            print(text("code.weak_sandbox"), file=sys.stderr)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        marks = list(pool.map(partial(_mark, exercise, seconds), files))
    (print_json if arguments.json else print_csv if arguments.csv else print_table)(marks)
    return 0 if all(mark.passed for mark in marks) else _SOME_FAILED


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        try:
            path.stat()
        except OSError as error:  # A mistyped name is the teacher's, and no pupil's failure.
            raise OSError(error.errno, error.strerror, printable(str(path))) from None
        return [path]
    found = [file for file in sorted(path.rglob("*")) if file.is_file() and file.suffix != ".pyc"]
    shown = [f for f in found if not any(p.startswith(".") for p in f.relative_to(path).parts)]
    code = [file for file in shown if file.suffix.lower() == ".py"]
    if not code:
        raise InputError("error.no_code_files", name=printable(str(path)))
    for file in sorted({*shown} - {*code}):
        print(text("code.skipped", name=printable(str(file))), file=sys.stderr)
    return code


def _mark(exercise: str, seconds: int, file: Path) -> Mark:
    try:
        code = code_in(read_file(str(file), LARGEST_CODE))
    except (InputError, OSError) as error:
        failures = [str(error)]
    else:
        with sandbox_for(code, seconds) as sandbox:
            failures = _failures(code, exercise, sandbox)
    lines = [printable(" ".join(failure.split())) for failure in failures]
    return Mark(str(file), not failures, lines)


def _failures(code: str, exercise: str, sandbox: Sandbox) -> list[str]:
    """The sandbox only records what the code does. That is judged here, out of the code's reach."""
    try:
        trials = finish(check(code, exercise, sandbox.record))
    except (InputError, StoppedError) as error:
        return [str(error)]
    first_seen: dict[str, str] = {}  # A syntax error is told once, not for each maze.
    for name, trial in trials:
        first_seen.setdefault(trial.fault, "" if trial.is_error else text(f"check.{name}"))
    return [f"{maze} {fault}" for fault, maze in first_seen.items() if fault]
