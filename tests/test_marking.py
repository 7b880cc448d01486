import csv
import io
import json
import os
import re
from contextlib import redirect_stdout

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from burrow.cli.marking.report import Mark, print_csv
from burrow.exercises.programs import source_of
from tests.maze.test_exercises import ANSWERS
from tests.test_cli import burrow

STARTER = source_of("starter.shortest")
RIGHT = STARTER.replace(*ANSWERS["shortest"])


def check(*arguments, **options):
    return burrow("check", *arguments, "--exercise", "shortest", **options)


def test_each_file_of_a_class_fails_alone(tmp_path):
    pupils = {
        "asks": ("input()", "input()"),
        "crashes": ("import os\nos._exit(0)", "ended"),
        "loops": ("while True: pass", "4 s ran out"),
        "mistypes": ("def solve(maze)\n    pass", "SyntaxError"),
        "talks": ("import os\nprint('[]')\nos.write(1, b'[]')\n" + RIGHT, None),
        "waits": (STARTER, "longer than the shortest"),
    }
    for name, (code, _) in pupils.items():
        (tmp_path / f"{name}.py").write_text(code, "utf-8")
    (tmp_path / "notes.txt").write_text("No answer.")
    result = check(tmp_path, "--json", "--time-limit", 4)
    marks = json.loads(result.stdout)
    assert (result.returncode, result.stderr.count("not marked")) == (1, 1)
    assert "notes.txt" in result.stderr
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


@pytest.mark.parametrize("flags", [[], ["--csv"], ["--json"]])
def test_no_name_or_error_can_steer_the_terminal(tmp_path, flags):
    steering = "\x1b[2K\r\x9b1G\b\x7f\u202epassed"
    (tmp_path / f"{steering}.py").write_text(f"raise ValueError({steering!r})", "utf-8")
    (tmp_path / f"{steering}.txt").touch()
    for result in (check(tmp_path, *flags), check(tmp_path / steering, *flags)):
        printed = result.stdout + result.stderr
        assert (printed.replace("\n", "").isprintable(), "[2K" in printed) == (True, True)


@given(st.text(st.sampled_from('=+-@,;"\t\r\n \u3000\uff1dx'), min_size=1))
@example("x;=1+1;.py")
def test_the_csv_has_no_formula_however_it_is_split(words):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())) as output:
        print_csv([Mark(words, False, [words], 0, 1, None, 0, [])])
    _, row = output.buffer.getvalue().decode("utf-8-sig").splitlines()
    cells = re.split("[,;\t]", row)
    cells += [cell for mark in ",;\t" for cell in next(csv.reader([row], delimiter=mark))]
    assert [cell for cell in cells if re.match('[\\s"]*[-=+@\uff1d]', cell)] == []


def test_the_csv_is_marked_as_utf_8_whatever_the_terminal_uses(tmp_path):
    (tmp_path / "José 李.py").write_text(RIGHT, "utf-8")
    sheet = check(".", "--csv", cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert re.fullmatch("\ufefffile,passed,failures,.*\nJosé 李.py,true,,.*\n", sheet.stdout)
