"""`burrow check`: marking pupils' files."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from burrow.cli.arguments import Commands, read_file
from burrow.cli.marking.report import Mark, mark_of, print_csv, print_json, print_table, printable
from burrow.cli.marking.sandbox import OutOfTimeError, Sandbox, StoppedError, sandbox_for
from burrow.exercises.exercise import (
    EXERCISES,
    LARGEST_EXERCISE,
    Exercise,
    built_in,
    exercise_named,
    read_exercise,
)
from burrow.exercises.marking import check_cases, mark
from burrow.exercises.marks import Result
from burrow.maze.formats.limits import LARGEST_FILE
from burrow.messages import InputError, text
from burrow.query import whole_number
from burrow.sandbox.program import LARGEST_CODE, code_in
from burrow.text_files import decode
from burrow.work import finish

_SOME_FAILED = 1


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("check", help="mark answers to an exercise of the playground")
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="or a folder of them")
    parser.add_argument(
        "--exercise",
        metavar="NAME",
        required=True,
        help=", ".join([*EXERCISES, "or your own FILE.toml"]),
    )
    parser.add_argument("--time-limit", metavar="SECONDS", default="10", help="for each file")
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--details", action="store_true", help="a line for each maze or field")
    formats.add_argument("--csv", action="store_true")
    formats.add_argument("--json", action="store_true")
    parser.set_defaults(run=_check)


def _check(arguments: argparse.Namespace) -> int:
    exercise = _exercise(arguments.exercise)
    seconds = whole_number("time_limit", arguments.time_limit, 1, 3600)
    files = [file for given in arguments.files for file in _files_in(given)]
    with sandbox_for("", seconds) as sandbox:
        if not sandbox.is_fully_confined:
            print(text("code.weak_sandbox"), file=sys.stderr)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        marks = list(pool.map(partial(_mark, exercise, seconds), files))
    table = partial(print_table, has_details=arguments.details)
    (print_json if arguments.json else print_csv if arguments.csv else table)(marks)
    return 0 if all(mark.passed for mark in marks) else _SOME_FAILED


def _exercise(name: str) -> Exercise:
    if not (path := Path(name)).suffix:
        return built_in(exercise_named(name))
    source = decode(read_file(name, LARGEST_EXERCISE))
    exercise = read_exercise(source, lambda file: read_file(str(path.parent / file), LARGEST_FILE))
    finish(check_cases(exercise))  # A faulty maze is the teacher's, and no pupil's failure.
    return exercise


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


def _mark(exercise: Exercise, seconds: int, file: Path) -> Mark:
    try:
        code = code_in(read_file(str(file), LARGEST_CODE))
    except (InputError, OSError) as error:
        return mark_of(str(file), exercise, [], str(error))
    with sandbox_for(code, seconds) as sandbox:
        return mark_of(str(file), exercise, *_results(code, exercise, sandbox))


def _results(code: str, exercise: Exercise, sandbox: Sandbox) -> tuple[list[Result], str]:
    """Give the results, and why the whole answer fails, if it does.

    The sandbox only records what the code does. That is judged here, out of the code's reach.
    """
    results: list[Result] = []
    try:
        finish(mark(code, exercise, sandbox.record, results))
    except OutOfTimeError as error:
        seconds = sandbox.seconds_used - sum(result.seconds for result in results)
        results.append(Result(exercise.cases[len(results)], str(error), seconds=seconds))
    except (InputError, StoppedError) as error:
        return [], str(error)
    return results, ""
