import io
import os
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
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.writers.writing import write
from tests.maze.oracles import any_maze, passages
from tests.maze.test_pictures import read_picture
from tests.maze.test_reading import mazes
from tests.samples import sample_size


@given(any_maze())
def test_json_keeps_any_maze(maze):
    again = read_text(write(maze, "json", {})).maze
    assert (again.grid.name, again.grid.present) == (maze.grid.name, maze.grid.present)
    assert vars(again) | {"grid": None} == vars(maze) | {"grid": None}


@pytest.mark.parametrize("kind", ["text", "csv", "tiled", "png"])
@settings(max_examples=sample_size(60, sweep=200))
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


@pytest.mark.parametrize("grid", ["square", "hexagon"])
def test_the_answer_is_drawn_into_a_png_or_an_svg_if_it_is_wanted(grid):
    maze = generate(MazeSettings(6, 6, grid=grid))

    def colours(**options):
        picture = Image.open(io.BytesIO(write(maze, "png", options))).convert("RGB")
        return {colour for _, colour in picture.getcolors()}

    assert colours(solution="1") - colours() == {(130, 200, 255)}
    assert b"solution" in write(maze, "svg", {})
    assert b"solution" not in write(maze, "svg", {"solution": "0"})


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_steps_on_a_terminal_offer_a_menu_and_use_colour(tmp_path, capsys):
    (tmp_path / "maze.txt").write_text("#####\n#S.E#\n#####\n")
    arguments = ["maze", "solve", str(tmp_path / "maze.txt"), "--steps", "--delay", "0"]
    main(arguments)
    piped = capsys.readouterr().out
    assert piped.index("#S@E#") < piped.index("#S*E#") < piped.index("a route of 2 moves")
    assert "\x1b" not in piped

    ours, theirs = os.openpty()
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


@pytest.mark.parametrize("seed", [0, 4])
def test_an_outer_wall_that_touches_no_other_is_not_taken_for_a_frame(seed):
    maze = generate(MazeSettings(4, 4, seed, ends="farthest", braid=100))
    again = read_picture(write(maze, "png", {"pixels": "233"}))
    assert len(solve(again).route) == 2 * len(solve(maze).route) - 1
