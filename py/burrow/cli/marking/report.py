"""Printing marks. Pupils choose their files' names and errors' texts, so neither is trusted."""

import csv
import io
import json
import re
import sys
import unicodedata
from typing import NamedTuple

from burrow.exercises.exercise import Exercise
from burrow.exercises.marks import Result
from burrow.messages import text

# Controls, invisible marks such as "write right to left", lone surrogates and line breaks.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Invisible, but names in Persian and in Indian scripts need them.
_FORMULA_SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20"  # Excel in East Asia takes the wide forms too.
# A spreadsheet may split a row at commas or at semicolons, and may drop spaces and quotes.
_BEFORE_FORMULA = re.compile(rf'(?:^|(?<=[,;]))(?=[\s"]*[{re.escape(_FORMULA_SIGNS)}])')


class CaseMark(NamedTuple):
    name: str
    passed: bool
    points: int
    most_points: int
    expanded: int | None
    seconds: float
    failure: str


class Mark(NamedTuple):
    file: str
    passed: bool
    failures: list[str]  # Each is one printable line.
    points: int
    most_points: int
    expanded: int | None
    seconds: float
    cases: list[CaseMark]


def mark_of(file: str, exercise: Exercise, results: list[Result], failure: str = "") -> Mark:
    """Sum up an answer. The cases without a result were not tried, and earn nothing."""
    first_seen = {failure: ""}  # A syntax error is told once, not for each maze.
    for result in results:
        is_error = result.trial and result.trial.recording.is_error
        first_seen.setdefault(result.fault, "" if is_error else _as_heading(result.case.name))
    failures = [_line(f"{name} {fault}") for fault, name in first_seen.items() if fault]
    untried = [Result(case, text("code.untried")) for case in exercise.cases[len(results) :]]
    cases = [
        CaseMark(
            _line(case.name),
            not fault,
            points,
            case.most_points,
            expanded,
            round(seconds, 3),
            _line(fault),
        )
        for case, fault, points, expanded, seconds, *_ in (*results, *untried)
    ]
    counts = [case.expanded for case in cases if case.expanded is not None]
    points, most_points = sum(c.points for c in cases), sum(c.most_points for c in cases)
    seconds = round(sum(case.seconds for case in cases), 3)
    expanded = sum(counts) if counts else None
    return Mark(file, not failures, failures, points, most_points, expanded, seconds, cases)


def _as_heading(name: str) -> str:
    return name if name.endswith((".", "?", "!", ":")) else f"{name}:"


def _line(words: str) -> str:
    return printable(" ".join(words.split()))


def printable(words: str) -> str:
    """With each character that could steer a terminal written out, such as `\\x1b`."""
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in _UNPRINTABLE and letter not in _JOINERS
        else letter
        for letter in words
    )


def print_table(marks: list[Mark], has_details: bool) -> None:
    width = max(len(printable(mark.file)) for mark in marks)
    for mark in marks:
        failures = mark.failures
        more = text("code.more_failures", count=len(failures) - 1) if failures[1:] else ""
        result = "passed" if mark.passed else "FAILED"
        reason = f"{failures[0]} {more}" if failures else ""
        print(f"{printable(mark.file):<{width}}  {result}  {_figures(mark)}  {reason}".rstrip())
        for case in mark.cases if has_details else ():
            outcome = f"{_as_heading(case.name)} {case.failure or text('code.passed')}"
            print(f"{'':<{width + 8}}  {_figures(case)}  {outcome}")
    print(text("code.marked", count=sum(mark.passed for mark in marks), total=len(marks)))


def _figures(mark: Mark | CaseMark) -> str:
    states = "" if mark.expanded is None else f"{mark.expanded} states"
    return f"{f'{mark.points}/{mark.most_points}':>5} points {states:>13} {mark.seconds:5.2f} s"


def print_json(marks: list[Mark]) -> None:
    rows = [mark._asdict() | {"cases": [case._asdict() for case in mark.cases]} for mark in marks]
    print(json.dumps(rows))


def print_csv(marks: list[Mark]) -> None:
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    figures = ("points", "expanded", "seconds")
    each = [_cell(f"{_as_heading(case.name)} {f}") for case in marks[0].cases for f in figures]
    writer.writerow([*Mark._fields[:-1], *each])
    for file, passed, failures, *totals, cases in marks:
        name = f"./{file}" if file[0] in _FORMULA_SIGNS else file  # It is still the file's path.
        first = _cell(name), str(passed).lower(), _cell(" | ".join(failures))
        writer.writerow([*first, *totals, *(getattr(case, f) for case in cases for f in figures)])
    # Without a byte order mark, Excel does not read UTF-8. ASCII needs none.
    content = sheet.getvalue()
    sys.stdout.buffer.write(content.encode("ascii" if content.isascii() else "utf-8-sig"))


def _cell(words: str) -> str:
    """It has no tab or line break, and an apostrophe wherever a formula could begin."""
    return _BEFORE_FORMULA.sub("'", printable(words))
