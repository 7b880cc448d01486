import io
import zipfile
from itertools import pairwise

import numpy as np
import pytest
import resvg_py
from PIL import Image, ImageDraw

from burrow.books.book import Book
from burrow.cli import main
from burrow.maze import MazeSettings, generate
from burrow.maze.books.outline import smooth_outline
from burrow.maze.books.pictures import PICTURES
from burrow.maze.books.printed_maze import PrintedMaze
from burrow.maze.books.themes import THEMES, stories_of
from burrow.maze.making.shapes import SHAPES
from burrow.messages import text
from burrow.paper.marks import Lines, Page
from burrow.paper.page_setup import PageSetup, Rectangle
from burrow.work import finish
from tests.books.paper import words_on


@pytest.mark.parametrize("theme", THEMES[1:])
def test_a_themed_book_is_shaped_and_easy_from_its_first_page_with_a_caption_for_each_shape(
    worksheet, theme
):
    stories = stories_of(theme)
    facts, pdf = worksheet(f"--preset young --theme {theme} --count {len(stories)} --no-key")
    captions = {f"shape={story.shape}": story.caption for story in stories}
    assert facts["mazes"][0]["difficulty"] < 70
    for maze, page in zip(facts["mazes"], pdf, strict=True):
        assert captions.pop(maze["link"].rpartition("&")[2]) in words_on(page)


def test_without_a_theme_a_shape_still_has_its_own_caption():
    book = Book.from_query({"preset": "young", "count": "40", "seed": "1"})
    captions = [
        (maze.link.get("shape"), maze.caption(book.setup, is_key=False))
        for maze in finish(book.puzzles({}))
    ]
    assert {caption for shape, caption in captions if shape == "fish"} == {text("story.fish")}
    assert len({caption for _, caption in captions}) > 15


@pytest.mark.parametrize("seed", ["810213819", "1", "2"])
def test_neighbouring_pages_have_different_stories(seed):
    mazes = finish(
        Book.from_query({"preset": "young", "theme": "vehicles", "seed": seed}).puzzles({})
    )
    assert all(one.story != other.story for one, other in pairwise(mazes))


def test_every_shape_and_picture_has_a_name():
    assert all(text(f"shape.{name}") for name in SHAPES)
    assert all(text(f"art.{name}") for name in PICTURES)


CASES = [
    *((shape, "square", 15) for shape in SHAPES),
    ("cat", "square", 31),
    ("star", "hexagon", 17),
    ("fish", "triangle", 19),
]


@pytest.mark.parametrize(("shape", "grid", "size"), CASES)
def test_a_smooth_outline_joins_no_two_cells_and_covers_none(shape, grid, size):
    """With every passage shut, paint that is poured into a cell must stay in it."""
    maze = generate(MazeSettings(size, size, grid=grid, shape=shape))
    maze.passages[:], maze.gaps = bytes(maze.grid.size), ()
    marks = PrintedMaze(maze).marks(
        Rectangle(5, 5, 90, 90), PageSetup(weight="thick"), is_key=False
    )
    walls = [mark for mark in marks if isinstance(mark, Lines)]
    svg = Page((100, 100), walls).svg(' xmlns="http://www.w3.org/2000/svg"')
    drawn = resvg_py.svg_to_bytes(svg, width=10 * size * 2, background="#fff")
    picture = (
        Image.open(io.BytesIO(bytes(drawn))).convert("L").point(lambda grey: 255 * (grey > 160))
    )
    (left, top), scale, pixels = walls[0].origin, walls[0].scale, picture.width / 100
    ImageDraw.floodfill(picture, (0, 0), 100)
    for cell in maze.grid.cells:
        x, y = maze.grid.centre(cell)
        middle = round((left + x * scale) * pixels), round((top + y * scale) * pixels)
        assert picture.getpixel(middle) == 255, cell
        ImageDraw.floodfill(picture, middle, 100)


def test_a_diagonal_edge_is_straight_and_no_staircase():
    maze = generate(MazeSettings(21, 21, shape="diamond"))
    (loop,) = smooth_outline(maze).loops
    reach = [x + y for x, y in loop if 3 < x < 7.5 and y < 10]
    assert max(reach) - min(reach) < 0.25  # The corners of the cells differ by 1.


def test_a_makers_own_shape_pictures_and_caption_are_printed(tmp_path, worksheet):
    shape, start = Image.new("RGB", (400, 200), "white"), Image.new("RGBA", (300, 300))
    ImageDraw.Draw(shape).ellipse((10, 10, 390, 190), "black")
    ImageDraw.Draw(start).ellipse((10, 10, 290, 290), "#1040e0")
    shape.save(tmp_path / "shape.jpg")
    start.save(tmp_path / "start.png")
    story = (
        "--story",
        str(tmp_path / "shape.jpg"),
        str(tmp_path / "start.png"),
        "bone",
        "Roll <it>",
    )
    facts, pdf = worksheet("--count 1 --no-key --no-name", *story)
    width, height = map(
        int, facts["mazes"][0]["link"].split("size=")[1].partition("&")[0].split("x")
    )
    assert width / height == pytest.approx(2.1, abs=0.25)
    assert words_on(pdf[0]) == "Roll <it>"
    pixels = np.asarray(pdf[0].render().to_pil().convert("RGB"), int)
    blue = (abs(pixels - (0x10, 0x40, 0xE0)).sum(axis=2) < 30).nonzero()
    across = blue[1].max() - blue[1].min()
    assert len(blue[0]) == pytest.approx(np.pi / 4 * across**2, rel=0.1)
    assert across > 50


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_a_zip_has_each_puzzle_and_its_answer_upright(tmp_path, kind):
    flags = "--count 2 --mix words,mines --words Olivia --seed 1 --format"
    assert main(["maze", "worksheet", *flags.split(), kind, "-o", str(tmp_path / "a.zip")]) == 0
    archive = zipfile.ZipFile(tmp_path / "a.zip")
    assert archive.namelist() == [
        f"{f}/00{n}.{kind}" for f in ("puzzles", "answers") for n in (1, 2)
    ]
    for name in archive.namelist():
        data = archive.read(name)
        data = (
            data
            if kind == "png"
            else bytes(resvg_py.svg_to_bytes(data.decode(), dpi=50, background="#fff"))
        )
        pixels = np.asarray(Image.open(io.BytesIO(data)).convert("RGB"), int)
        has_red = ((pixels[..., 0] > 200) & (pixels[..., 1] < 130)).any()
        assert has_red == name.startswith("answers")
        assert (pixels.shape[1] > pixels.shape[0]) == ("002" in name)
