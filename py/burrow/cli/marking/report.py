"""Printing marks. Pupils choose their files' names and errors' texts, so neither is trusted."""

import csv
import io
import json
import re
import sys
import unicodedata
from typing import NamedTuple

from burrow.messages import text

# Controls, invisible marks such as "write right to left", lone surrogates and line breaks.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Invisible, but names in Persian and in Indian scripts need them.
_FORMULA_SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20"  # Excel in East Asia takes the wide forms too.
# A spreadsheet may split a row at commas or at semicolons, and may drop spaces and quotes.
_BEFORE_FORMULA = re.compile(rf'(?:^|(?<=[,;]))(?=[\s"]*[{re.escape(_FORMULA_SIGNS)}])')


class Mark(NamedTuple):
    file: str
    passed: bool
    failures: list[str]  # Each is one printable line.


def printable(words: str) -> str:
    """With each character that could steer a terminal written out, such as `\\x1b`."""
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in _UNPRINTABLE and letter not in _JOINERS
        else letter
        for letter in words
    )


def print_table(marks: list[Mark]) -> None:
    width = max(len(printable(mark.file)) for mark in marks)
    for file, passed, failures in marks:
        more = text("code.more_failures", count=len(failures) - 1) if failures[1:] else ""
        result = "passed" if passed else f"FAILED  {failures[0]} {more}"
        print(f"{printable(file):<{width}}  {result}".rstrip())
    print(text("code.marked", count=sum(mark.passed for mark in marks), total=len(marks)))


def print_json(marks: list[Mark]) -> None:
    print(json.dumps([mark._asdict() for mark in marks]))


def print_csv(marks: list[Mark]) -> None:
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(Mark._fields)
    for file, passed, failures in marks:
        name = f"./{file}" if file[0] in _FORMULA_SIGNS else file  # It is still the file's path.
        writer.writerow([_cell(name), str(passed).lower(), _cell(" | ".join(failures))])
    # Without a byte order mark, Excel does not read UTF-8. ASCII needs none.
    content = sheet.getvalue()
    sys.stdout.buffer.write(content.encode("ascii" if content.isascii() else "utf-8-sig"))


def _cell(words: str) -> str:
    """It has no tab or line break, and an apostrophe wherever a formula could begin."""
    return _BEFORE_FORMULA.sub("'", printable(words))
