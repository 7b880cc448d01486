import io
import random

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from burrow import InputError
from burrow.cli import main
from burrow.maze import MazeSettings, generate
from burrow.maze.formats.readers.opening import on_a_grid, open_file
from burrow.maze.formats.readers.pictures.files import decode_picture
from burrow.maze.formats.readers.pictures.picture import from_picture
from burrow.maze.formats.readers.pictures.pixels import Picture
from burrow.maze.formats.readers.pictures.silhouette import mask_of
from burrow.maze.formats.readers.results import Choices
from burrow.maze.formats.writers.writing import write
from tests.maze.oracles import is_spanning_tree
from tests.maze.renderings import picture, tile_grid
from tests.maze.test_reading import mazes, moves
from tests.samples import sample_size

INKS = [("black", "white"), ("#203a8f", "#fff8e0"), ("#555", "#ddd")]


def read_picture(data, **choices):
    return on_a_grid(open_file(data, Choices(**choices))).maze


@settings(max_examples=sample_size(80, sweep=200))
@given(
    mazes,
    st.sampled_from(
        [(1, 1, "PNG"), (2, 1, "PNG"), (7, 1, "JPEG"), (5, 1.37, "PNG"), (10, 0.63, "JPEG")]
    ),
    st.sampled_from([0, 13]),
    st.sampled_from(INKS),
)
def test_tile_pictures(maze, drawing, margin, colours):
    rows, (tile, scale, kind) = tile_grid(maze, "gaps"), drawing
    found = read_picture(picture(rows, tile, tile, margin, scale, kind, colours))
    assert found.solid == bytes(tile == "#" for tile in "".join(rows))
    assert moves(found) == 2 * moves(maze) + 2


@settings(max_examples=sample_size(100, sweep=300))
@given(
    mazes,
    st.sampled_from(
        [(1, 9, 1), (2, 14, 1), (2, 14, 1.25), (3, 30, 0.8), (4, 12, 1.5), (2, 20, 0.75)]
    ),
    st.sampled_from([(0, ""), (25, ""), (40, "My maze")]),
    st.sampled_from(["PNG", "JPEG"]),
    st.sampled_from([*INKS, ("#eee", "#222")]),
)
@example(generate(MazeSettings(3, 3, 1, "prim")), (1, 9, 1), (0, ""), "JPEG", INKS[1])
def test_screenshots_of_thin_walls(maze, drawing, frame, kind, colours):
    (wall, corridor, scale), (margin, caption) = drawing, frame
    data = picture(tile_grid(maze, "gaps"), wall, corridor, margin, scale, kind, colours, caption)
    try:
        found = read_picture(data)
    except InputError:
        assert (kind, wall * scale) == ("JPEG", 1.5)  # The stated limit: refused, never misread.
        return
    assert (found.passages, found.start, found.goals) == (maze.passages, maze.start, maze.goals)


@pytest.mark.parametrize("settings", [(4, 3, 1, "binary-tree"), (3, 3, 2, "eller")])
@pytest.mark.parametrize("drawing", [(2, 14, 0, 1.25), (3, 30, 0, 0.8)])
def test_a_small_maze_with_few_walls_one_way_keeps_its_size(settings, drawing):
    maze = generate(MazeSettings(*settings))
    data = picture(tile_grid(maze, "gaps"), *drawing)
    assert read_picture(data).passages == maze.passages


def test_the_largest_sizes_that_people_bring(tmp_path, capsys):
    maze = generate(MazeSettings(60, 60, 1))
    data = picture(tile_grid(maze, "gaps"), 6, 60, margin=20)
    assert Image.open(io.BytesIO(data)).size == (4006, 4006)
    assert read_picture(data).passages == maze.passages
    comb = ["#." * 1000 + "#"] * 1999
    (tmp_path / "large.txt").write_text("\n".join(["S" + "." * 1999 + "E", *comb, "#" * 2001]))
    assert main(["maze", "solve", str(tmp_path / "large.txt"), "--solver", "a-star"]) == 0
    assert "2001x2001 tiles" in capsys.readouterr().out


def saved(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: saved(Image.new("L", (30, 30))), "one colour"),
        (lambda: saved(Image.new("1", (6000, 6000))), "limit of 25 megapixels"),
        (lambda: saved(Image.linear_gradient("L"))[:120], "damaged"),
        (
            lambda: saved(
                Image.fromarray(np.random.default_rng(1).integers(0, 255, (99, 99), "u1"))
            ),
            "No maze|not clear",
        ),
        (
            lambda: write(generate(MazeSettings(grid="hexagon")), "png", {"pixels": "600"}),
            "No square",
        ),
        (
            lambda: write(generate(MazeSettings(grid="circle")), "png", {"pixels": "600"}),
            "No square",
        ),
        (
            lambda: write(generate(MazeSettings(grid="triangle")), "png", {"pixels": "600"}),
            "No square",
        ),
    ],
)
def test_what_is_no_square_maze_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        read_picture(make())


def test_noise_gives_a_maze_or_a_clear_error_and_not_always_the_same():
    colours = [(0, 0, 0), (255, 255, 255), (255, 255, 255), (255, 0, 0), (0, 200, 0)]
    read, pictures = 0, sample_size(200, sweep=1000)
    for seed in range(pictures):
        rng = random.Random(seed)
        width, height, scale = rng.randint(1, 12), rng.randint(1, 12), rng.randint(1, 4)
        flat = rng.choices(colours[: rng.choice([2, 3, 5])], k=width * height)
        pixels = np.array(flat, np.uint8).reshape(height, width, 3)
        pixels = pixels.repeat(scale, 0).repeat(scale, 1)
        try:
            maze = on_a_grid(from_picture(Picture(pixels), Choices(swap=seed % 2 == 1))).maze
        except InputError:
            continue
        read += 1
        assert (maze.is_floor(maze.start), maze.is_floor(maze.goal)) == (True, True), seed
    assert pictures / 10 < read < pictures


def test_a_picture_is_a_mask():
    image = Image.new("RGBA", (400, 300))
    ImageDraw.Draw(image).polygon([(50, 250), (350, 250), (50, 100)], "navy")
    maze = generate(MazeSettings.from_query({"mask": mask_of(decode_picture(saved(image)).pixels)}))
    assert (maze.grid.width, maze.grid.height) == (48, 24)
    assert len(maze.grid.cells) == pytest.approx(48 * 24 / 2, rel=0.1)
    assert (maze.is_floor(47), maze.is_floor(23 * 48)) == (False, True)
    assert is_spanning_tree(maze)
