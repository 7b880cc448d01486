import io
import os
import pty
import re
import subprocess
import sys
import xml.etree.ElementTree as ET

import pytest
from hypothesis import assume, given, settings
from PIL import Image

from burrow import InputError
from burrow.cli import main
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.formats.reading import read_text
from burrow.maze.formats.writing import write
from burrow.maze.printing.worksheet import Worksheet
from burrow.work import finish
from tests.maze.oracles import any_maze, passages
from tests.maze.test_pictures import read_picture
from tests.maze.test_reading import mazes


@given(any_maze())
def test_json_keeps_any_maze(maze):
    again = read_text(write(maze, "json", {})).maze
    assert (again.grid.name, again.grid.present) == (maze.grid.name, maze.grid.present)
    assert vars(again) | {"grid": None} == vars(maze) | {"grid": None}


@pytest.mark.parametrize("kind", ["text", "csv", "tiled", "png"])
@settings(max_examples=200)
@given(any_maze(grids=["square"], bridges=False))
def test_tiles_come_back_as_the_same_maze(kind, maze):
    assume(maze.start != maze.goal)
    assume(
        kind != "png" or min(maze.grid.width, maze.grid.height) > 3
    )  # A bare corridor has no grid.
    content = write(maze, kind, {"pixels": "233"})
    again = read_picture(content) if kind == "png" else read_text(content).maze
    route, found = solve(maze).route, solve(again).route
    assert bool(route) == bool(found)
    assert not route or len(found) - 2 * len(route) + 1 in (0, 2)  # Gaps add a move at each end.
    if 0 not in maze.grid.present:
        assert write(again, kind, {"pixels": "233"}) == content
    assert read_text(write(again, "json", {})).maze.passages == again.passages


@given(mazes)
def test_svg_has_plain_lines_and_the_solution_as_a_layer(maze):
    layers = {layer.get("id"): layer[0].get("d") for layer in ET.fromstring(write(maze, "svg", {}))}
    assert list(layers) == ["walls", "solution", "ends"]
    assert layers["solution"].count("L") == len(solve(maze).route) - 1
    width, height = maze.grid.width, maze.grid.height
    drawn = sum(map(int, re.findall(r"[hv](\d+)", layers["walls"])))
    assert drawn == 2 * width * height + width + height - len(passages(maze)) - 2
    assert b"solution" not in write(maze, "svg", {"solution": "0"})


@pytest.mark.parametrize("grid", ["square", "circle"])
def test_png_has_the_chosen_width(grid):
    maze = generate(MazeSettings(9, 9, grid=grid))
    assert Image.open(io.BytesIO(write(maze, "png", {"pixels": "500"}))).size == (500, 500)
    with pytest.raises(InputError, match="at least"):
        write(maze, "png", {"pixels": "10"})


def test_worksheet_mazes_differ_are_solvable_and_grow():
    sheet = Worksheet(count=30, per_page="6", harder=True)
    mazes = finish(sheet.mazes(MazeSettings(3, 3, 1, "scatter")))
    assert len({bytes(maze.passages) for maze, _ in mazes}) == 30
    assert all(route == solve(maze).route and route for maze, route in mazes)
    assert [maze.grid.width for maze, _ in mazes[::6]] == [3, 5, 7, 9, 11]
    with pytest.raises(InputError, match="do not give 5 different"):
        finish(Worksheet(count=5).mazes(MazeSettings(2, 2)))


def test_the_worksheet_command_keeps_a_title_as_text(tmp_path):
    title = ["--title", "<b>3 & 4"]
    main(
        [
            *["maze", "worksheet", "--count", "3", "--per-page", "2", "--paper", "Letter", "-o"],
            str(tmp_path / "a"),
            *title,
        ]
    )
    html = (tmp_path / "a").read_text("utf-8")
    assert (html.count('class="leaf"'), html.count("<svg"), html.count("&lt;b&gt;3 &amp; 4")) == (
        4,
        6,
        5,
    )


def test_steps_on_a_terminal_offer_a_menu_and_use_colour(tmp_path, capsys):
    (tmp_path / "maze.txt").write_text("#####\n#S.E#\n#####\n")
    arguments = ["maze", "solve", str(tmp_path / "maze.txt"), "--steps", "--delay", "0"]
    main(arguments)
    piped = capsys.readouterr().out
    assert piped.index("#S@E#") < piped.index("#S*E#") < piped.index("a route of 2 moves")
    assert "\x1b" not in piped

    ours, theirs = pty.openpty()
    os.write(ours, b"99\n3\n")
    terminal = {
        "stdin": theirs,
        "stdout": theirs,
        "env": os.environ | {"TERM": "xterm", "NO_COLOR": ""},
    }
    subprocess.run([sys.executable, "-m", "burrow", *arguments], check=True, **terminal)
    shown = b""
    while b"Right hand found" not in shown:
        shown += os.read(ours, 4096)
    assert all(part in shown for part in (b"9. tremaux", b"from 1 to 10", b"\x1b[30;48;5;209m*"))
