import csv
import json

import pytest

from burrow.maze.lab.library import source_of
from tests.maze.test_lab import ANSWERS
from tests.test_cli import burrow

STARTER = source_of("starter.shortest")
RIGHT = STARTER.replace(*ANSWERS["shortest"])


def check(*arguments):
    return burrow("check", *arguments, "--exercise", "shortest")


def test_each_file_of_a_class_fails_alone(tmp_path):
    pupils = {
        "asks": ("input()", "input()"),
        "crashes": ("import os\nos._exit(0)", "ended"),
        "loops": ("while True: pass", "after 4 s"),
        "mistypes": ("def solve(maze)\n    pass", "SyntaxError"),
        "talks": ("import os\nprint('[]')\nos.write(1, b'[]')\n" + RIGHT, None),
        "waits": (STARTER, "longer than the shortest"),
    }
    for name, (code, _) in pupils.items():
        (tmp_path / f"{name}.py").write_text(code, "utf-8")
    (tmp_path / "notes.txt").write_text("No answer.")
    result = check(tmp_path, "--json", "--time-limit", 4)
    marks = json.loads(result.stdout)
    assert (result.returncode, result.stderr.count("\n"), "notes.txt" in result.stderr) == (
        1,
        1,
        True,
    )
    for mark, (name, (_, failure)) in zip(marks, pupils.items(), strict=True):
        assert (mark["file"], mark["passed"]) == (str(tmp_path / f"{name}.py"), not failure)
        assert failure in mark["failures"][0] if failure else mark["failures"] == []


def test_files_pass_however_an_editor_saved_them(tmp_path):
    code = "# José\n" + RIGHT
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        saved = code.replace("\n", "\r\n").encode(encoding, "replace")
        (tmp_path / f"José, {encoding}.PY").write_bytes(saved)
    table, sheet = check(tmp_path), check(tmp_path, "--csv")
    assert (table.returncode, table.stdout.count(".PY"), "3 of 3" in table.stdout) == (0, 3, True)
    assert [row["passed"] for row in csv.DictReader(sheet.stdout.splitlines())] == ["true"] * 3


@pytest.mark.parametrize("name", ["missing.py", ""])
def test_a_wrong_path_is_the_teachers_error(tmp_path, name):
    result = check(tmp_path / name)
    assert (result.returncode, result.stdout, str(tmp_path) in result.stderr) == (2, "", True)
