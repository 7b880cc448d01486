import csv
import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from burrow import InputError
from burrow.cli import main
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.readers.results import Choices
from burrow.maze.formats.writers.writing import write
from burrow.maze.solvers import SOLVERS
from tests.maze.renderings import box_drawing, thin_drawing, tile_grid, underscores
from tests.samples import sample_size

mazes = st.builds(
    lambda *values: generate(MazeSettings(*values)),
    st.integers(3, 12),
    st.integers(3, 9),
    st.integers(0, 999),
    st.sampled_from(["backtracker", "prim", "wilson", "binary-tree"]),
)
# Wall, floor, start, goal and what goes between tiles.
STYLES = [
    *((*symbols, "") for symbols in ("#.SE", "# SE", "█ AB", "*.se", "X SG", "%.PG")),
    *(
        (*symbols, "")
        for symbols in ("+ SF", "@.ST", "W_SE", "k IO", "1023", "0123", "10SE", "1 SE")
    ),
    *((*"1023", between) for between in (" ", ",", ";", "\t", ", ")),
    *((*"#.SE", between) for between in (" ", ",")),
    ("#", "", "S", "E", ","),
    ("-1", "0", "5", "7", " "),
    ("255", "0", "2", "3", ","),
    ("1.00E+00", "0.00E+00", "2.00E+00", "3.00E+00", ";"),
    ("1.0", "0.0", "2.0", "3.0", " "),
    ('"1"', '"0"', '"S"', '"E"', ";"),
    ("██", "  ", "S ", "E ", ""),
    ("🌲", "⬜️", "🐭", "🧀", ""),
    ("⬛", "  ", "🚩", "🏁", ""),
]


@st.composite
def saved(draw, lines, size):
    """The lines in a file, with all that editors and people add to them."""
    if draw(st.booleans()):
        lines = [line.rstrip(" ") for line in lines]
    indent = draw(st.sampled_from(["", "", "    ", "\t"]))
    before = draw(
        st.sampled_from([[], [""], ["Maze for Friday", ""], ["# level 3, hard"], ["迷宫"]])
    )
    header = draw(st.sampled_from([[], ["{} {}".format(*size)], ["{1},{0}".format(*size)]]))
    after = draw(st.sampled_from([[], [""], ["", "", "drawn by Kim"]]))
    content = draw(st.sampled_from(["\n", "\r\n", "\r"])).join(
        before + header + [indent + line for line in lines] + after
    )
    return content.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])))


def moves(maze):
    return len(solve(maze).route) - 1


@settings(max_examples=sample_size(250, sweep=1000))
@given(mazes, st.sampled_from(STYLES), st.sampled_from(["marks", "gaps"]), st.data())
def test_tiles_in_any_style(maze, style, ends, data):
    rows, symbols = tile_grid(maze, ends), dict(zip("#.SE", style, strict=False))
    lines = [style[-1].join(symbols[tile] for tile in row) for row in rows]
    found = read_text(data.draw(saved(lines, (len(rows[0]), len(rows))))).maze
    assert found.solid == bytes(tile == "#" for tile in "".join(rows))
    assert moves(found) == 2 * moves(maze) + 2 * (ends == "gaps")


@given(mazes, st.sampled_from(",;\t"), st.integers(0, 1), st.booleans(), st.booleans())
def test_numbered_rows_and_columns_are_no_tiles(maze, between, first, has_heads, has_index):
    rows = tile_grid(maze, "gaps")
    table = [[str(int(tile == "#")) for tile in row] for row in rows]
    if has_index:
        table = [[str(number), *row] for number, row in enumerate(table, first)]
    if has_heads:
        table.insert(0, [""] * has_index + [str(first + x) for x in range(len(rows[0]))])
    found = read_text("\n".join(map(between.join, table)).encode()).maze
    assert found.solid == bytes(tile == "#" for tile in "".join(rows))


@settings(max_examples=sample_size(100, sweep=300))
@given(mazes, st.sampled_from(["# *", "# .", "#.o", "#.x", "10*", "█ +", "104"]), st.booleans())
def test_a_drawn_route_or_a_missing_border_changes_nothing(maze, style, is_borderless):
    assume(maze.grid.size >= 30)  # In less, a route of dots is as common as a floor of dots.
    rows = [row[1:-1] for row in tile_grid(maze)[1:-1]] if is_borderless else tile_grid(maze)
    plain = read_text("\n".join(rows).encode()).maze
    tiles = list("".join(rows).translate(str.maketrans("#.", style[:2])))
    for cell in solve(plain).route[1:-1]:
        tiles[cell] = style[2]
    width = len(rows[0])
    lines = ["".join(tiles[first : first + width]) for first in range(0, len(tiles), width)]
    assert moves(read_text("\n".join(lines).encode()).maze) == 2 * moves(maze)


@settings(max_examples=sample_size(200, sweep=600))
@given(mazes, st.integers(1, 5), st.integers(1, 3), st.sampled_from(["marks", "gaps"]), st.data())
def test_thin_walls_at_any_pitch(maze, across, down, ends, data):
    rows = tile_grid(maze, ends)
    drawings = [thin_drawing(rows, post, "-", "|", across, down) for post in "+o."] + [
        box_drawing(rows, across, 1)
    ]
    if ends == "gaps":
        drawings += [underscores(rows), box_drawing(rows, across, 0)]
    lines = data.draw(st.sampled_from(drawings))
    found = read_text(data.draw(saved(lines, (maze.grid.width, maze.grid.height)))).maze
    assert (found.passages, found.start, found.goals) == (maze.passages, maze.start, maze.goals)


def test_every_expected_row(shared, capsys):
    with (shared / "mazes" / "expected.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            status = main(["maze", "solve", str(shared / "mazes" / row["file"]), "--json"])
            printed = capsys.readouterr()
            assert status == {"none": 1, "invalid": 2}.get(row["moves"], 0), row
            if status < 2:
                assert str(json.loads(printed.out)["moves"]).lower() == row["moves"], row
                assert f" {row['unit']}s, " in printed.err


@pytest.mark.parametrize(
    ("content", "choices", "expected", "account"),
    [
        ("[[0, 1, 0],\n [0, 0, 0]]", {}, 3, "walls are 1, from the first open tile"),
        ('maze = [\n "S#.",\n "..E"]', {}, 3, "from S to E"),
        ("#######\n#G.S.G#\n#######", {}, 2, "the nearest G"),
        ("00000\n0S100\n00100\n001E0\n00000", {}, 6, "walls are 1"),
        ("S110\n1100\n0101\n011F", {"swap": True}, 6, "walls are 0"),
        ("S110\n1100\n0101\n011F", {"wall": "0"}, 6, "walls are 0"),
        ("0S00\n110F\n0S00", {"start": "0,0", "goal": "0,2", "wall": "1"}, 6, "from 0,0 to 0,2"),
        ("type octile\rheight 2\rwidth 2\rmap\r.T\r..", {}, 2, "walls are T"),
        ("S..\n...\n..E", {}, 4, "no walls"),
    ],
)
def test_the_account_says_how_a_file_was_read(content, choices, expected, account):
    reading = read_text(content.encode(), Choices(**choices))
    assert (moves(reading.maze), account in reading.account) == (expected, True)


@pytest.mark.parametrize("solver", SOLVERS)
def test_any_goal_will_do(solver):
    maze = read_text(b"#########\n#G...S.G#\n#########").maze
    route, verdict = solve(maze, solver)
    assert (route[-1] in maze.goals, verdict) == (True, "found")
    assert len(route) == 3 or not SOLVERS[solver].finds_shortest


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("Dear diary,\ntoday it rained, and we stayed in.", "No maze"),
        ("0,1,2,3,4,5", "No maze"),
        ("<html></html>", "not a format"),
        ("\0\1\2\3", "not a format"),
        ("1,1,1\n1,0\n1,1,1\n1,1,1", "Line 2 has 2 cells"),
        ("#####\n#S..#\n#..E\n#####", "Line 3 has 4 cells"),
        ("1,1,1,1\n" * 6 + "1,0,#N/A,1\n1,0,0,1\n1,2,3,1\n1,1,1,1", "Line 7 holds “#N/A”"),
        ("9 5\n#####\n#S.E#\n#####", "Line 1 gives the size as 9 5"),
        ("######\n#S.K.#\n#...E#\n######", "Line 2 holds “K”"),
        ("#####\n#S.S#\n#..E#\n#####", "more than one start"),
        ("qqzz\nzqzq\nzzqq\nqzzq", "which of"),
        ("#####\n#S E#\n#####\n\n#####\n#   #\n#####", "Line 5 seems to begin a second maze"),
        ("S #  \n  # #\n\n  #  \n    E", "Line 3 is blank"),
        ("+--+--+\n|  |  |\n+--+  +\n|     |", "without a bottom wall"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "2 rows, but the height is 3"),
        ('{"a": 1}', "neither"),
        ('{"format": "burrow-maze", "version": 4}', "newer Burrow"),
        ('{"format": "burrow-maze",\n"version": ', "line 2"),
        ("#." * 1300 + "\n" + "#." * 1300, "limit of 2501"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_broken_or_unclear_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_text(content.encode())


def is_read(content, choices):
    """Also checks that the maze is sound, or else that the refusal is one line."""
    try:
        maze = read_text(content.encode(), choices).maze
    except InputError as error:
        lines = str(error).splitlines()
    else:
        assert all(map(maze.is_floor, (maze.start, *maze.goals)))
        assert solve(maze).verdict in ("found", "none")
        return True
    assert len(lines) == 1
    return False


NOISE = '##  ..\n\n01,;\tSEG+-|_o┌─│┘[]{}"█🧱\0'
choices = st.sampled_from([Choices(), Choices(), Choices(swap=True), Choices("#", goal="1,1")])


def test_noise_gives_a_maze_or_a_clear_error_and_not_always_the_same():
    read = []

    @settings(max_examples=sample_size(400, sweep=1000))
    @given(
        st.text(NOISE, max_size=60)
        | st.text("+-| \n_", max_size=40)
        | st.lists(st.text("#.", min_size=5, max_size=5), max_size=6).map("\n".join),
        choices,
    )
    def try_noise(content, choices):
        read.append(is_read(content, choices))

    try_noise()
    assert len(read) / 20 < sum(read) < len(read)


@st.composite
def damaged_files(draw):
    rows = tile_grid(maze := draw(mazes))
    drawings = [thin_drawing(rows, "+", "-", "|", 3, 1), box_drawing(rows, 1, 1), underscores(rows)]
    files = [write(maze, kind, {}).decode() for kind in ("text", "csv", "json", "tiled")]
    content = draw(st.sampled_from([*files, *map("\n".join, drawings)]))
    at, lost = draw(st.integers(0, len(content))), draw(st.sampled_from([0, 1, 2, 9, 999]))
    return content[:at] + draw(st.text(NOISE + "9", max_size=3)) + content[at + lost :]


def test_damage_gives_a_maze_or_a_clear_error_and_not_always_the_same():
    read = []

    @settings(max_examples=sample_size(200, sweep=600))
    @given(damaged_files(), choices)
    def try_damaged(content, choices):
        read.append(is_read(content, choices))

    try_damaged()
    assert len(read) / 10 < sum(read) < len(read)
