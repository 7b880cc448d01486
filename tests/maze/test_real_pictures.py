"""Real photographs and scans, and a small drawing for each way of misreading one."""

import csv
import io
import json
import math

import pytest
from PIL import Image, ImageDraw

from burrow import InputError
from burrow.cli import main
from burrow.maze import MazeSettings, generate
from burrow.maze.formats.readers.opening import open_file
from burrow.maze.formats.readers.results import Choices
from burrow.maze.formats.writers.writing import write
from tests.maze.renderings import picture as drawn
from tests.maze.renderings import tile_grid
from tests.maze.test_tracing import rings, route_in, saved

# The start, the goal and the length of the right route, checked by a model, where the table in the
# test data has none. None means that the picture has no clear ends.
RIGHT = {
    "grey-window.png": ((27, 12), (135, 143), 387),
    "framed.jpg": ((344, 59), (355, 455), 2260),
    "wall-on-edge.png": ((139, 77), (36, 137), 355),
    "frame.png": ((75, 49), (267, 279), 1020),
    "word.png": None,
    "speck.png": ((147, 15), (325, 395), 570),
    "pale-stretch.png": None,
    "desk.jpg": ((276, 62), (360, 322), 620),
    "light-walls.jpg": ((237, 21), (240, 276), 430),
    "shadow.png": ((81, 79), (291, 269), 667),
    "screenshot.png": ((44, 13), (98, 121), 475),
    "pinch.png": ((153, 56), (306, 394), 535),
    "letter-disc.png": ((50, 50), (250, 250), 1070),
    "dull-green.png": ((301, 277), (83, 81), 1050),
    "figures.png": ((87, 90), (280, 325), 1018),
}
# These have no gaps or marks that could be trusted, or hide them against a dark background.
MAY_ASK = {
    *("pencil-and-marker.jpg", "dark-mat-turned.jpg"),
    *("desk.jpg", "shadow.png"),
}


def pictures(shared):
    with (shared / "pictures" / "expected.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            path = shared / "pictures" / row["file"]
            ends = [tuple(map(int, row[end].split(","))) for end in ("start", "goal") if row[end]]
            right = (*ends, int(row["route_pixels"])) if row["route_pixels"] else RIGHT[path.name]
            yield path, right


def is_right(route, start, goal, length, size):
    ends_are_near = max(map(math.dist, (route[0], route[-1]), (start, goal))) < max(size) / 10
    return ends_are_near and abs(sum(map(math.dist, route, route[1:])) / length - 1) < 0.2


def test_with_its_ends_given_each_picture_has_the_right_route(shared):
    for path, right in pictures(shared):
        if right:
            start, goal = (f"{x},{y}" for x, y in right[:2])
            found = open_file(path.read_bytes(), Choices(start=start, goal=goal))
            assert is_right(route_in(found), *right, found.source.size), path.name


def test_unaided_each_picture_has_the_right_route_or_a_question(shared):
    for path, right in pictures(shared):
        try:
            found = open_file(path.read_bytes(), Choices())
        except InputError:
            assert right is None or path.name in MAY_ASK, path.name
        else:
            assert right, path.name
            assert is_right(route_in(found), *right, found.source.size), path.name


def test_a_photo_of_48_megapixels_is_solved_in_its_own_pixels(tmp_path, capsys):
    photo = Image.new("L", (8000, 6000), 255)
    photo.paste(rings([270], [45], [200]).resize((4800, 4800)), (1000, 500))
    photo.save(tmp_path / "a.jpg")
    assert main(["maze", "solve", str(tmp_path / "a.jpg"), "--json", "--goal", "3400,2900"]) == 0
    route = json.loads(capsys.readouterr().out)["route"]
    assert math.dist(route[0], (3400, 800)) < 250
    assert math.dist(route[-1], (3400, 2900)) < 60


def test_an_end_far_from_the_maze_is_not_moved_to_a_gap():
    picture = Image.new("L", (700, 240), 255)
    picture.paste(rings([180], [45], [200]))
    with pytest.raises(InputError, match=r"neither in a corridor.* 600,120"):
        open_file(saved(picture), Choices(start="600,120", goal="120,120"))


def test_a_line_too_fine_to_survive_shrinking_is_found_in_the_original():
    picture = rings([270], [90], [200]).resize((2400, 2400))
    ImageDraw.Draw(picture).line([(1000, 2030), (1400, 2030)], 110)
    with pytest.raises(InputError, match=r"faint line.* 1[12]\d\d,20[23]\d"):
        open_file(saved(picture), Choices(start="1200,250", goal="1200,1200"))


@pytest.mark.parametrize("grid", ["circle", "hexagon", "triangle"])
def test_our_own_svg_is_traced_on_every_grid(grid):
    maze = generate(MazeSettings(8, 8, 1, grid=grid))
    route = open_file(write(maze, "svg", {}), Choices()).route
    ends = [[20 * (n + 0.5) for n in maze.grid.centre(end)] for end in (maze.start, maze.goal)]
    assert max(min(math.dist(end, at) for at in (route[0], route[-1])) for end in ends) < 25


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('<svg viewBox="0 0 9 9"><image href="/home/photo.png"/></svg>', "links to another"),
        ("<svg><path d='M0 0h9'/></svg>", "states no size"),
        ('<svg viewBox="0 0 9 9"/>', "one colour"),
        (f'<svg viewBox="0 0 9 9"><path d="{"M0 0h9" * 400_000}"/></svg>', "limit of 2 MB"),
    ],
    ids=["link", "no size", "empty", "too large"],
)
def test_an_svg_that_cannot_be_read_says_why(content, cause):
    with pytest.raises(InputError, match=cause):
        open_file(content.encode(), Choices())


def test_an_end_on_a_word_outside_walks_past_the_arrow_to_the_gap_beside_it():
    picture = Image.new("L", (300, 340), 255)
    picture.paste(rings([90, 270], [45], [200]), (30, 70))
    pen = ImageDraw.Draw(picture)
    pen.text((150, 40), "START", 0, anchor="mm", font_size=16)
    pen.line([(150, 52), (150, 80), (143, 72), (150, 80), (157, 72)], 0, 3)
    route = open_file(saved(picture), Choices(start="150,40", goal="150,190")).route
    assert math.dist(route[0], (150, 40)) < 22
    assert all(abs(x - 150) < 30 for x, y in route if math.dist((x, y), (150, 190)) > 107)


def test_a_pencil_line_as_pale_as_the_blue_ruling_is_still_a_wall():
    picture = Image.new("RGB", (720, 720), "white")
    pen, walls = ImageDraw.Draw(picture), rings([270], [90, 300], [200]).resize((720, 720))
    for y in range(10, 720, 30):
        pen.line([(0, y), (720, y)], "#9cbcf0", 2)
    pen.arc((112, 112, 608, 608), 288, 312, "#c4c4c4", 3)
    picture.paste("#555", mask=walls.point(lambda tone: 255 * (tone < 200)))
    route = open_file(saved(picture), Choices(start="360,75", goal="360,360")).route
    assert max(y for _, y in route) > 600


def test_a_frame_exactly_one_cell_away_is_no_corridor():
    maze = generate(MazeSettings(6, 6, 1))
    framed = Image.open(io.BytesIO(drawn(tile_grid(maze, "gaps"), 2, 18, margin=40)))
    ImageDraw.Draw(framed).rectangle((20, 20, 181, 181), outline="black", width=2)
    assert open_file(saved(framed), Choices()).maze.passages == maze.passages
