import json
import socket
import subprocess
import sys

import pytest

from burrow.cli import main
from burrow.mines import MinesSettings, deal


def burrow(*arguments):
    command = [sys.executable, "-m", "burrow", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_maze_new_prints_tiles(capsys):
    assert main(["maze", "new", "--algorithm", "drill", "--size", "6x3", "--seed", "1"]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert (len(rows), {len(row) for row in rows}, set("".join(rows))) == (7, {13}, {"#", " "})


def test_a_random_seed_is_told_and_gives_the_same_maze_again(capsys):
    main(["maze", "new"])
    first = capsys.readouterr()
    main(["maze", "new", "--seed", first.err.split()[1]])
    assert capsys.readouterr().out == first.out


def test_other_grids_are_written_as_svg(tmp_path):
    main(["maze", "new", "--grid", "circle", "-o", str(tmp_path / "maze")])
    assert (tmp_path / "maze").read_text().startswith("<svg")


def test_mines_new_takes_x_before_y(capsys):
    main(["mines", "new", "--size", "7x4", "--mines", "19", "--seed", "2", "--start", "5,1"])
    printed = capsys.readouterr().out
    assert printed.split() == ["****...", "****...", "****...", "*******"]
    assert printed == f"{deal(MinesSettings(7, 4, 19, 2), 12)}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("maze new --size 0x5", "from 1 to 1000"),
        ("maze new --seed -1", "from 0 to 4294967295"),
        ("maze new --grid hexagon --format text", "Only a square grid"),
        ("maze new -o no/such/folder/maze.txt", "no/such/folder"),
        ("mines new --start 10,0", "X must be a whole number from 0 to 9"),
        ("mines new --start middle", "X,Y"),
        ("mines new --colour red", "--colour"),
        ("serve --port 70000", "from 0 to 65535"),
        ("maze", "ACTION"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, cause):
    result = burrow(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = burrow("serve", "--no-open", "--port", taken.getsockname()[1])
    assert result.returncode == 2
    assert "Cannot listen on port" in result.stderr


def test_stats_gives_the_route_difficulty_and_grade(tmp_path, capsys):
    file = str(tmp_path / "maze.json")
    main(["maze", "new", "--grade", "medium", "--seed", "1", "-o", file])
    assert main(["maze", "stats", file, "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["grade"], facts["cells"]) == ("medium", 150)
    assert 68 <= facts["moves"] < facts["difficulty"] <= 122
    (tmp_path / "shut.txt").write_text("#####\n#S#E#\n#####\n")
    assert main(["maze", "stats", str(tmp_path / "shut.txt")]) == 1
    assert "difficulty none" in capsys.readouterr().out


def test_solve_knows_the_rules_of_a_level(tmp_path, capsys):
    file = str(tmp_path / "level.json")
    main(["maze", "new", "--level", "60", "-o", file])
    assert capsys.readouterr().err == ""
    assert main(["maze", "solve", file, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"solved": True, "moves": 151}
    assert main(["maze", "solve", file, "--solver", "greedy"]) == 2


@pytest.mark.parametrize(
    "command",
    [
        "maze new --grade easy --size 5x5",
        "maze new --level 2 --seed 1",
        "mines new --daily today --mines 3",
    ],
)
def test_a_flag_that_a_preset_would_ignore_is_refused(command, capsys):
    assert main(command.split()) == 2
    assert "decides the puzzle" in capsys.readouterr().err
