import io
import json
import re

import pytest
from PIL import Image

from burrow import InputError
from burrow.cli import main
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.drawing.paths import Drawing
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.writers.writing import write
from burrow.maze.generators import GENERATORS
from burrow.maze.playing.walk import Walk
from burrow.maze.solvers import SOLVERS
from burrow.web.maze.play.steering import Steering
from tests.maze.oracles import fewest_moves_by_the_rules, is_spanning_tree

WOVEN = MazeSettings(12, 9, 1, weave=100)


@pytest.mark.parametrize("algorithm", [name for name in GENERATORS if name != "scatter"])
def test_a_woven_maze_is_perfect_and_every_solver_finds_its_one_route(algorithm):
    for seed in range(4):
        maze = generate(MazeSettings(14, 11, seed, algorithm, weave=70))
        assert is_spanning_tree(maze)
        assert maze.bridges
        assert all(len(maze.exits(bridge)) == 2 for bridge in maze.bridges)
        moves = {len(solve(maze, solver).route) - 1 for solver in SOLVERS}
        assert moves == {fewest_moves_by_the_rules(maze)}


def test_a_higher_percentage_gives_more_bridges():
    counts = [len(generate(MazeSettings(30, 30, 1, weave=n)).bridges) for n in (0, 10, 50, 100)]
    assert counts[0] == 0
    assert counts == sorted(set(counts))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"grid": "hexagon"}, "square grid"),
        ({"width": 201}, "up to 200"),
        ({"algorithm": "scatter"}, "cannot have bridges"),
    ],
)
def test_what_cannot_have_bridges_says_so(settings, cause):
    with pytest.raises(InputError, match=cause):
        MazeSettings(weave=50, **settings)


def test_json_keeps_them_under_a_version_that_the_first_release_refuses():
    maze = generate(WOVEN)
    file = write(maze, "json", {})
    again = read_text(file).maze
    assert (again.passages, again.bridges) == (maze.passages, maze.bridges)
    assert json.loads(file)["version"] == 2
    assert json.loads(write(generate(MazeSettings()), "json", {}))["version"] == 1


@pytest.mark.parametrize("kind", ["text", "csv", "tiled"])
def test_tiles_cannot_hold_them(kind):
    with pytest.raises(InputError, match=r"cannot hold .*bridges"):
        write(generate(WOVEN), kind, {})


def test_pictures_show_a_deck_with_walls_and_an_open_way_up_to_it():
    maze = generate(WOVEN)
    picture = Image.open(io.BytesIO(write(maze, "png", {"pixels": "1300"}))).convert("L")
    svg = write(maze, "svg", {}).decode()
    lines = [tuple(map(float, line)) for line in re.findall(r"M(\S+) (\S+)L(\S+) ([\d.]+)", svg)]
    for bridge in maze.bridges:
        x, y = maze.grid.centre(bridge)
        for bank in maze.grid.banks(bridge):
            dx, dy = (b - a for a, b in zip((x, y), maze.grid.centre(bank), strict=True))
            for reach, is_wall in ((0, False), (0.38, True), (0.62, False)):
                u, v = x + dx * reach, y + dy * reach
                assert (
                    picture.getpixel((round(u * 100) + 50, round(v * 100) + 50)) < 128
                ) == is_wall
                middles = [((a + c) / 2, (b + d) / 2) for a, b, c, d in lines]
                assert not is_wall or pytest.approx((u, v)) in middles


def test_its_png_reads_back_with_its_bridges(tmp_path, capsys):
    maze = generate(WOVEN)
    (tmp_path / "maze.png").write_bytes(write(maze, "png", {}))
    assert main(["maze", "solve", str(tmp_path / "maze.png"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["moves"] == fewest_moves_by_the_rules(maze)


def test_a_line_breaks_only_beneath_a_bridge():
    maze = generate(WOVEN)
    for cell in maze.grid.cells:
        for near in maze.exits(cell):
            is_beneath = maze.grid.plain.fewest_moves(cell, near) == 2
            assert Drawing(maze.grid).line([cell, near]).count("M") == 1 + is_beneath


def test_a_drag_goes_under_a_bridge_and_never_up_onto_it():
    maze = generate(WOVEN)
    for bridge in maze.bridges:
        maze.start, far = maze.grid.banks(bridge)
        if maze.start != maze.goal:
            walk = Walk(maze)
            walk.replay(Steering(walk).drag(maze.grid.centre(maze.start), maze.grid.centre(far)))
            assert (walk.trail, walk.bumps) == ([maze.start, far], 0)
