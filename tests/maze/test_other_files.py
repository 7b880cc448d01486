"""Programs, micromouse files, floors of 1, and files that are no maze."""

import csv
import json

import pytest

from burrow import InputError
from burrow.cli import main
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.formats.readers.opening import open_file
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.readers.results import Choices, Doubt
from burrow.maze.formats.writers.writing import write
from tests.maze.renderings import thin_drawing, tile_grid
from tests.maze.test_pasting import moves_in
from tests.maze.wrappings import LITERALS

MAZE_FLAGS = {
    "ones-are-floor.txt": ["--swap"],
    "source-file.c": ["--start", "1,1", "--goal", "5,1"],
}


def test_every_unread_maze(shared, capsys):
    with (shared / "unread" / "expected.tsv").open() as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["right"].isdecimal()]
    assert rows
    for row in rows:
        file = shared / "unread" / row["file"]
        assert main(["maze", "solve", str(file), "--json", *MAZE_FLAGS.get(file.name, [])]) == 0
        assert json.loads(capsys.readouterr().out)["moves"] == int(row["right"]), row
    assert main(["maze", "solve", str(shared / "unread" / "ones-are-floor.txt")]) == 2
    assert "the other way round" in capsys.readouterr().err


PROGRAMS = [
    """#include <stdio.h>
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};
int seen[2][9] = {{0, 0, 0, 0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0, 0, 0, 0}};
MAZE
int walk(int r, int c) {
    if (r < 0 || c < 0 || r >= N) return 0;
    for (int col = 0; col < 4; col++) { a[r][c] = 2; n++; }
    if (r == R && c == C) ok = 1;
    x = r + dx[k]; y = c + dy[k];
    printf("%d %d", r, c);
    cout << endl;
    return walk(r + 1, c) || walk(r, c + 1);
}""",
    '''"""Find the way through a maze, and print it.

The search goes breadth first, so the way that it finds is a shortest one. It keeps a queue of the
places that it has yet to look at, and a set of those that it has seen.
"""
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
RED = (255, 0, 0)
BLUE = (0, 0, 255)
NAMES = ["up", "down", "left", "right"]

MAZE

def f(m, q):
    for x, y in q:
        if m[y][x] in (0, 3):
            q += [(x + a, y + b) for a, b in STEPS]
    print("No way", end="")''',
]


@pytest.mark.parametrize("program", PROGRAMS, ids=["c", "python"])
@pytest.mark.parametrize("form", [name for name in LITERALS if "json" not in name])
@pytest.mark.parametrize("ends", ["marks", "gaps"])
def test_the_program_around_an_array_changes_nothing(program, form, ends):
    rows = tile_grid(generate(MazeSettings(4, 3, 1)), ends)
    digits = [list(row.translate(str.maketrans("#.SE", "1023"))) for row in rows]
    literal = "\n".join(LITERALS[form](digits))
    alone, within = (
        open_file(content.encode(), Choices()).maze
        for content in (literal, program.replace("MAZE", literal))
    )
    assert within.solid == bytes(tile == "#" for tile in "".join(rows))
    assert (within.start, within.goals) == (alone.start, alone.goals)


def test_a_second_maze_of_another_size_is_not_passed_over():
    small, large = ([[x * y % 2 for x in range(side)] for y in range(side)] for side in (5, 7))
    with pytest.raises(InputError, match="Line 2 seems to begin a second maze"):
        moves_in(f"a = {small}\nb = {large}")


def as_micromouse(maze, notes=0):
    side = maze.grid.width
    cells = (y * side + x for x in range(side) for y in reversed(range(side)))
    return bytes(15 - maze.passages[cell] | notes for cell in cells)


@pytest.mark.parametrize("side", [16, 32])
@pytest.mark.parametrize("notes", [0, 0x10, 0xF0])
def test_a_binary_micromouse_file_runs_from_the_bottom_left_to_the_centre(side, notes):
    maze = generate(MazeSettings(side, side, 1))
    found = open_file(as_micromouse(maze, notes), Choices()).maze
    middle = (side // 2 - 1, side // 2)
    assert (found.passages, found.start) == (maze.passages, side * (side - 1))
    assert set(found.goals) == {y * side + x for x in middle for y in middle}


def test_a_damaged_micromouse_file_is_named():
    data = as_micromouse(generate(MazeSettings(16, 16, 1)))
    with pytest.raises(InputError, match="255 bytes"):
        moves_in(data[:-1])
    with pytest.raises(InputError, match="cell at 0,15 and its neighbour"):
        moves_in(bytes([data[0] ^ 1]) + data[1:])


def test_a_text_of_256_bytes_is_no_micromouse_file():
    assert moves_in("Made by Kim\n#####\n#S.E#\n#####".ljust(256, "\n")) == 2


ONES_ARE_FLOOR = "21011\n01010\n11110\n10011\n11003"
OPEN_ROOM = "211111\n101101\n111011\n101111\n111113"


@pytest.mark.parametrize(
    "content", [ONES_ARE_FLOOR, OPEN_ROOM, "01000\n01110\n00010\n01110\n11001\n01000"]
)
def test_a_route_that_only_the_other_reading_has_is_a_question(content):
    assert read_text(content.encode()).doubt is Doubt.OTHER_READING
    assert moves_in(content, wall="0")


@pytest.mark.parametrize(
    ("content", "choices"),
    [
        (ONES_ARE_FLOOR, {"wall": "1"}),
        ("1 = wall\n" + ONES_ARE_FLOOR, {}),
        (ONES_ARE_FLOOR.translate(str.maketrans("01", "10")), {"swap": True}),
        (ONES_ARE_FLOOR.translate(str.maketrans("0123", ".#SE")), {}),
        ("1111111\n1201031\n1001001\n1001001\n1111111", {}),
        ("20100\n00100\n00100\n00100\n00103", {}),
    ],
)
def test_a_maze_without_a_route_stays_so_if_its_walls_are_clear(content, choices):
    assert moves_in(content, **choices) is None


def test_no_maze_with_a_floor_of_ones_is_said_to_have_no_route():
    for seed in range(60):
        rows = [row[1:-1] for row in tile_grid(generate(MazeSettings(7, 6, seed)))[1:-1]]
        found = read_text("\n".join(rows).translate(str.maketrans("#.SE", "0123")).encode())
        assert found.doubt or solve(found.maze).route, seed


def test_in_a_tiny_grid_the_other_reading_is_only_mentioned():
    found = open_file(b"S110\n1100\n0101\n011F", Choices())
    assert not solve(found.maze).route
    assert "no route unless walls are 0" in found.account


def with_goals(count):
    """Yield files of each kind that have this many goals."""
    yield "\n".join(["#" * (2 * count + 3), "#S" + ".G" * count + "#", "#" * (2 * count + 3)])
    yield "\n".join(["#" * (count + 5), "#S.." + "G" * count + "#", "#" + "." * (count + 3) + "#"])
    yield "\n".join(["1" * (2 * count + 3), "12" + "03" * count + "1", "1" * (2 * count + 3)])
    wall = "#" * (2 * count + 3)
    yield "\n".join(thin_drawing([wall, "#S" + ".E" * count + "#", wall], "+", "-", "|", 3, 1))
    maze = generate(MazeSettings(9, 9, 1))
    maze.start, maze.goals, maze.gaps = 0, tuple(range(1, count + 1)), ()
    yield from (write(maze, kind, {}) for kind in ("json", "tiled"))


@pytest.mark.parametrize("kind", range(6))
def test_one_goal_too_many_names_the_limit(kind):
    assert moves_in(list(with_goals(64))[kind])
    with pytest.raises(InputError, match=r"65 goals.*limit of 64"):
        moves_in(list(with_goals(65))[kind])


@pytest.mark.parametrize(
    "content",
    [
        "Hello",
        "Shopping\n- eggs\n- milk\n- tea",
        "A heading\n---------",
        "The terms that follow apply to all copies;\n    or",
        "END OF THE FIRST PART\n\f\nHow the second begins",
        "The cat sat down.\nThe dog stood up.\nThe owl flew away.",
        " ".join(f"{a}{b}word" for a in "abcdefgh" for b in "abcdefgh") * 500,
        PROGRAMS[1],
    ],
    ids=lambda value: value[:12],
)
def test_prose_is_no_maze(content):
    with pytest.raises(InputError, match="No maze"):
        moves_in(content)


@pytest.mark.parametrize(
    "data",
    [
        "█████\n█S░E█\n█████".encode("cp437"),
        "Año 1\n#####\n#S.E#\n#####".encode("cp1252"),
        '{"name": "迷宫", "maze": ["S.#", "#.E"]}'.encode("gbk"),
        '<map name="Año"></map>'.encode("cp1252"),
    ],
)
def test_an_old_code_page_is_told_to_become_utf_8(data):
    with pytest.raises(InputError, match="Save it as UTF-8"):
        moves_in(data)


def test_json_may_escape_whole_characters_only():
    assert moves_in(json.dumps({"maze": ["S.🧱", "🧱.E"]})) == 3
    with pytest.raises(InputError, match="wrong part"):
        moves_in(json.dumps({"maze": ["S.\ud83e", "\ud83e.E"]}))
