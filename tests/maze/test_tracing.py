import contextlib
import io
import json
import math
import random
from itertools import pairwise

import networkx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import Image, ImageDraw

from burrow import InputError
from burrow.cli import main
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.formats.readers.opening import open_file
from burrow.maze.formats.readers.pictures.masks import Components
from burrow.maze.formats.readers.results import Choices, Tracing
from burrow.maze.formats.writers.writing import write
from tests.maze.photographs import photograph
from tests.maze.renderings import picture, tile_grid
from tests.maze.test_reading import moves
from tests.samples import sample_size
from tools.page import ROOT


def pixels_along(route):
    points = [
        np.linspace(one, other, int(2 * math.dist(one, other)) + 2)
        for one, other in pairwise(route)
    ]
    xs, ys = np.concatenate(points).astype(int).T
    return ys, xs


def route_in(found):
    if isinstance(found, Tracing):
        return found.route
    cells = solve(found.maze).route or ()
    return [found.source.place_of(found.maze.grid.centre(cell)) for cell in cells]


def fault_in(found, photo):
    route = route_in(found)
    if not route:
        return "no route"
    along = pixels_along(route)
    reached = sorted([route[0], route[-1]], key=lambda end: math.dist(end, photo.ends[0]))
    if max(map(math.dist, reached, photo.ends)) > 1.6 * photo.cell:
        return "other ends"
    return "crosses ink" if photo.walls[along].any() else "" if photo.way[along].all() else "strays"


@pytest.mark.parametrize(("with_ends", "least_solved"), [(True, 0.9), (False, 2 / 3)])
def test_a_distorted_picture_is_solved_rightly_or_refused(with_ends, least_solved):
    solved, wrong, pictures = 0, {}, sample_size(40, sweep=500)
    for seed in range(pictures):
        photo = photograph(random.Random(seed))
        start, goal = (f"{int(x)},{int(y)}" if with_ends else "" for x, y in photo.ends)
        with contextlib.suppress(InputError):
            found = open_file(photo.data, Choices(start=start, goal=goal, in_pixels=True))
            if fault := fault_in(found, photo):
                wrong[seed] = fault, photo.flaws
            solved += not fault
    # A sweep finds the few that docs/maze-files.md reports. The first forty seeds have none.
    assert len(wrong) <= pictures // 100, wrong
    assert solved >= least_solved * pictures


@given(arrays(bool, st.tuples(st.integers(1, 9), st.integers(1, 9))), st.booleans())
def test_pieces_are_those_of_networkx(mask, diagonal):
    cells = list(map(tuple, np.argwhere(mask)))
    graph = networkx.Graph(
        (a, b) for a in cells for b in cells if math.dist(a, b) <= 1 + diagonal / 2
    )
    pieces = Components(mask, diagonal=diagonal)
    ours = [set(map(tuple, np.argwhere(pieces.labels == n))) for n in range(pieces.count)]
    assert sorted(map(sorted, ours)) == sorted(map(sorted, networkx.connected_components(graph)))
    for n, piece in enumerate(ours):
        ys, xs = zip(*piece, strict=True)
        assert (pieces.left[n], pieces.top[n], pieces.right[n], pieces.bottom[n]) == (
            min(xs),
            min(ys),
            max(xs) + 1,
            max(ys) + 1,
        )


def rings(*gaps):
    """Lines of one pixel, the outermost first, each with a gap at these degrees."""
    drawing = Image.new("L", (240, 240), 255)
    for n, angles in enumerate(gaps):
        box = (15 + 22 * n, 15 + 22 * n, 225 - 22 * n, 225 - 22 * n)
        half = 600 / (105 - 22 * n)
        for one, other in pairwise([*angles, angles[0] + 360] if angles else [-half, 360 + half]):
            ImageDraw.Draw(drawing).arc(box, one + half, other - half, 0)
    return drawing


def saved(drawing, kind="PNG", **options):
    drawing.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_one_gap_leads_to_the_centre_and_never_through_a_thin_diagonal():
    drawing = rings([270], [45], [200], [100])
    found = open_file(saved(drawing), Choices())
    assert (
        math.dist(found.ends["start"], (120, 15)) < 12,
        math.dist(found.ends["goal"], (120, 120)) < 5,
    ) == (
        True,
        True,
    )
    assert np.asarray(drawing)[pixels_along(found.route)].all()
    with pytest.raises(InputError, match="No way"):
        open_file(saved(rings([270], [45], [], [100])), Choices(goal="120,120"))


def test_the_route_between_two_gaps_does_not_go_round_the_outside():
    drawing = rings([250, 290], [200, 340], [90])
    ImageDraw.Draw(drawing).line([(120, 15), (120, 37)], 0)
    ImageDraw.Draw(drawing).line([(120, 203), (120, 225)], 0)
    found = open_file(saved(drawing), Choices("", False, "75,3", "165,3"))
    assert min(math.dist(point, (120, 120)) for point in found.route) < 80
    outside = [point for point in found.route if math.dist(point, (120, 120)) > 107]
    assert all(min(math.dist(point, (x, 3)) for x in (75, 165)) < 25 for point in outside)
    assert math.dist(found.route[0], (75, 3)) < 3


def test_three_gaps_or_two_mazes_are_a_question():
    with pytest.raises(InputError, match="not clear from the gaps"):
        open_file(saved(rings([0, 120, 240], [45], [200])), Choices())
    page = Image.new("L", (700, 340), 255)
    for seed in (0, 1):
        maze = write(generate(MazeSettings(9, 9, seed, grid="hexagon")), "png", {"pixels": "300"})
        page.paste(
            Image.open(io.BytesIO(maze)).convert("L").point(lambda n: 255 * (n > 20)),
            (10 + 380 * seed, 20),
        )
    with pytest.raises(InputError, match="more than one maze"):
        open_file(saved(page), Choices())


def test_the_command_draws_on_the_picture_as_its_camera_meant_it_to_stand(tmp_path, capsys):
    upright = Image.new("L", (240, 300), 255)
    upright.paste(rings([270], [45], [200]))
    exif = Image.Exif()
    exif[0x0112] = 6
    (tmp_path / "a.jpg").write_bytes(
        saved(upright.rotate(90, expand=True), "JPEG", exif=exif, quality=95)
    )
    main(["maze", "solve", str(tmp_path / "a.jpg"), "--json", "-o", str(tmp_path / "b.png")])
    facts, drawn = json.loads(capsys.readouterr().out), Image.open(tmp_path / "b.png")
    assert (facts["solved"], facts["moves"], drawn.size) == (True, None, (240, 300))
    assert math.dist(facts["route"][0], (120, 15)) < 12
    assert {drawn.getpixel(tuple(point)) for point in facts["route"][1:-1]} == {(230, 30, 60)}


def test_on_a_grid_the_route_is_in_pixels_too_and_so_may_the_ends_be(tmp_path, capsys):
    (tmp_path / "a.png").write_bytes(
        write(generate(MazeSettings(4, 4, 1)), "png", {"pixels": "90"})
    )
    for ends in (["--start", "1,1", "--goal", "7,7"], ["--start", "12,18", "--goal", "75,75"]):
        main(["maze", "solve", str(tmp_path / "a.png"), "--json", *ends])
        facts = json.loads(capsys.readouterr().out)
        assert (facts["route"][0], facts["route"][-1], len(facts["route"])) == (
            [15, 15],
            [75, 75],
            facts["moves"] + 1,
        )


@pytest.mark.parametrize("seed", range(6))
def test_our_own_svg_reads_back_and_bridges_are_never_taken_for_walls(seed):
    maze = generate(MazeSettings(9, 7, seed))
    assert open_file(write(maze, "svg", {}), Choices()).maze.passages == maze.passages
    woven = generate(MazeSettings(12, 12, seed, weave=100))
    woven_picture = saved(Image.open(io.BytesIO(write(woven, "png", {"pixels": "600"}))))
    if any(woven.grid.bridge_between(*move) is not None for move in pairwise(solve(woven).route)):
        with pytest.raises(InputError):
            open_file(woven_picture, Choices())


def test_ruled_tiles_are_read_and_ornaments_are_no_ends_but_words_may_be():
    maze = generate(MazeSettings(7, 5, 3))
    ruled = Image.open(io.BytesIO(picture(tile_grid(maze, "gaps"), 20, 20)))
    for at in range(20, 300, 20):
        ImageDraw.Draw(ruled).line([(at, 0), (at, 300)], "#999")
        ImageDraw.Draw(ruled).line([(0, at), (300, at)], "#999")
    assert moves(open_file(saved(ruled), Choices()).maze) == 2 * moves(maze) + 2
    coins, words = (
        Image.open(io.BytesIO(picture(tile_grid(maze, ends), 3, 57))) for ends in ("gaps", "marks")
    )
    for x, word in ((70, "Start"), (250, "End")):
        ImageDraw.Draw(coins).ellipse((x + 8, 78, x + 32, 102), "gold")
        ImageDraw.Draw(words).text((x, 80), word, "black", font_size=16)
    assert moves(open_file(saved(coins), Choices()).maze) == moves(maze)
    with pytest.raises(InputError, match="could be its ends"):
        open_file(saved(words), Choices())


@pytest.mark.parametrize("name", ["home", "mines"])
def test_a_picture_of_something_else_is_not_solved(name, capsys):
    assert main(["maze", "solve", str(ROOT / "docs" / "images" / f"{name}.png")]) == 2
    assert "A route was found" not in capsys.readouterr().out
