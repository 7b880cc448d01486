"""`burrow check`: marking pupils' files."""

import argparse
import csv
import json
import multiprocessing
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from burrow.cli.arguments import Commands, read_file
from burrow.maze.lab.checks import EXERCISES, check, exercise_named
from burrow.maze.lab.program import LARGEST_CODE, code_in
from burrow.messages import InputError, text
from burrow.query import whole_number

_SOME_FAILED = 1
_MOST_MEMORY = 2 * 2**30  # Bytes.


class Mark(NamedTuple):
    file: str
    passed: bool
    failures: list[str]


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
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        marks = list(pool.map(partial(_mark, exercise, seconds), files))
    if arguments.json:
        print(json.dumps([mark._asdict() for mark in marks]))
    elif arguments.csv:
        _print_csv(marks)
    else:
        _print_table(marks)
    return 0 if all(mark.passed for mark in marks) else _SOME_FAILED


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        path.stat()  # A mistyped name is the teacher's, and no pupil's failure.
        return [path]
    found = [file for file in sorted(path.rglob("*")) if file.is_file() and file.suffix != ".pyc"]
    shown = [f for f in found if not any(p.startswith(".") for p in f.relative_to(path).parts)]
    code = [file for file in shown if file.suffix.lower() == ".py"]
    if not code:
        raise InputError("error.no_code_files", name=path)
    for file in sorted({*shown} - {*code}):
        print(text("lab.skipped", name=file), file=sys.stderr)
    return code


def _mark(exercise: str, seconds: int, file: Path) -> Mark:
    try:
        code = code_in(read_file(str(file), LARGEST_CODE))
        failures = _in_own_process(code, exercise, seconds)
    except (InputError, OSError) as error:
        failures = [str(error)]
    return Mark(str(file), not failures, failures)


def _in_own_process(code: str, exercise: str, seconds: int) -> list[str]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_report, args=(code, exercise, theirs))
    process.start()
    theirs.close()
    try:
        ours.recv()  # It has started. Python's own start is not the pupil's time.
        failures: list[str] = (
            ours.recv() if ours.poll(seconds) else [text("lab.too_slow", count=seconds)]
        )
    except EOFError:
        failures = [text("lab.crashed")]
    finally:
        process.kill()
        process.join()
    return failures


def _report(code: str, exercise: str, connection: Connection) -> None:
    """In the pupil's process."""
    for stream in (1, 2):  # Nothing of theirs may get into the marks.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    connection.send(None)
    first_seen: dict[str, str] = {}  # A syntax error is told once, not for each maze.
    for name, trial in check(code, exercise):
        first_seen.setdefault(trial.fault, "" if trial.is_error else text(f"check.{name}"))
    connection.send([f"{maze} {fault}".strip() for fault, maze in first_seen.items() if fault])


def _print_table(marks: list[Mark]) -> None:
    width = max(len(mark.file) for mark in marks)
    for file, passed, failures in marks:
        more = text("lab.more_failures", count=len(failures) - 1) if failures[1:] else ""
        result = "passed" if passed else f"FAILED  {' '.join(failures[0].split())} {more}"
        print(f"{file:<{width}}  {result}".rstrip())
    print(text("lab.marked", count=sum(mark.passed for mark in marks), total=len(marks)))


def _print_csv(marks: list[Mark]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(Mark._fields)
    for file, passed, failures in marks:
        # A spreadsheet would take such a name for a formula.
        name = f"./{file}" if file.startswith(("=", "+", "-", "@")) else file
        writer.writerow([name, str(passed).lower(), " | ".join(failures)])
