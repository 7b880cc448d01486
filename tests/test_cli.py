import json
import os
import socket
import subprocess
import sys

import pytest
import pytiled_parser
from PIL import Image

from burrow.cli import main
from burrow.mines import MinesSettings, deal


def burrow(*arguments, **options):
    command = [sys.executable, "-m", "burrow", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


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
    assert main(["maze", "solve", file, "--solver", "greedy"]) == 0
    assert main(["maze", "solve", file, "--solver", "tremaux"]) == 2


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


def test_a_site_is_written_only_where_it_harms_nothing(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path)]) == 2
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]
    assert [main(["site", str(tmp_path / "new")]) for _ in range(2)] == [0, 0]


@pytest.mark.skipif(os.name == "nt", reason="it limits the size of files as Unix does")
def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    import resource

    (file := tmp_path / "a.txt").write_text("old")
    result = burrow(
        "maze",
        "new",
        "-o",
        file,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)),
    )
    assert (result.returncode, "a.txt" in result.stderr) == (2, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    file.chmod(0o600)
    (tmp_path / "link").symlink_to(file)
    main(["maze", "new", "-o", str(tmp_path / "link")])
    assert (file.read_text()[0], file.stat().st_mode & 0o777) == ("#", 0o600)


@pytest.mark.parametrize("command", ["new -o a.pdf", "new -o a.docx", "worksheet -o a.png"])
def test_a_name_that_promises_another_format_is_refused(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["maze", *command.split()]) == 2
    assert ("End the name" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])


def test_an_old_code_page_or_a_closed_input_is_no_fault(tmp_path, monkeypatch, capsys):
    (tmp_path / "a").write_text("█████\n█S E█\n█████", "utf-8")
    result = burrow(
        "maze", "solve", tmp_path / "a", env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert (result.returncode, "2 moves" in result.stdout) == (0, True)
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["maze", "solve", str(tmp_path / "a"), "--steps"]) == 0
    assert (main(["maze", "solve", "-"]), "closed" in capsys.readouterr().err) == (2, True)


def test_a_tiled_map_parses_and_its_tile_picture_lies_beside_it(tmp_path):
    main(["maze", "new", "--size", "3x2", "-o", str(tmp_path / "a.tmj")])
    tiled = pytiled_parser.parse_map(tmp_path / "a.tmj")
    walls, ends = tiled.layers
    assert (len(walls.data), [end.name for end in ends.tiled_objects]) == (5, ["start", "goal"])
    assert Image.open(tmp_path / tiled.tilesets[1].image).size == (16, 16)
