import csv
import json
import random
import tracemalloc
from collections import Counter

import pytest

from burrow import InputError
from burrow.cli import main
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.formats.readers.opening import open_file
from burrow.maze.formats.readers.results import Choices
from tests.maze.renderings import box_drawing, thin_drawing, tile_grid
from tests.maze.wrappings import DRAWINGS, LITERALS, MARGINS, SURROUNDINGS, TABLES

ALGORITHMS = ["backtracker", "prim", "wilson", "binary-tree", "sidewinder"]


def moves_in(content, **choices):
    data = content if isinstance(content, bytes) else content.encode()
    route = solve(open_file(data, Choices(**choices)).maze).route
    return len(route) - 1 if route else None


def pasted(dice):
    """Return a random pasted maze: the names of its styles, its text, and its number of moves."""
    maze = generate(
        MazeSettings(
            dice.randint(3, 9), dice.randint(2, 7), dice.randrange(999), dice.choice(ALGORITHMS)
        )
    )
    ends, moves = dice.choice(["marks", "gaps"]), len(solve(maze).route) - 1
    forms = dice.choice([LITERALS, LITERALS, TABLES, DRAWINGS, None])
    if forms:
        name, style = (
            dice.choice(list(forms)),
            dice.choice(["#.SE", "# SE", "1023", "10SE", "X.AB"]),
        )
        style = "1023" if name in ("pandas", "numpy print", "matlab") else style
        table = str.maketrans("#.SE", style)
        lines = forms[name]([list(row.translate(table)) for row in tile_grid(maze, ends)])
        moves = 2 * moves + 2 * (ends == "gaps")
    else:
        rows, name = tile_grid(maze, ends), "thin"
        lines = dice.choice([thin_drawing(rows, "+", "-", "|", 3, 1), box_drawing(rows, 3, 1)])
    margin = dice.choice(list(MARGINS)) if forms in (DRAWINGS, None) else ""
    around = "none" if name.startswith("json") else dice.choice(list(SURROUNDINGS))
    lines = SURROUNDINGS[around](MARGINS.get(margin, list)(lines))
    return (name, margin, around), "\n".join(lines), moves


def test_a_pasted_maze_is_read_rightly_or_refused_and_seldom_refused():
    refused = Counter()
    for seed in range(1500):
        forms, content, moves = pasted(random.Random(seed))
        try:
            assert moves_in(content) == moves, content
        except InputError:
            refused[forms] += 1
    assert refused.total() < 45, refused


def test_every_awkward_file(shared, capsys):
    with (shared / "awkward" / "expected.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            status = main(["maze", "solve", str(shared / "awkward" / row["file"]), "--json"])
            printed = capsys.readouterr().out
            assert status == (2 if row["moves"] == "invalid" else 0), row
            if row["moves"].isdecimal():
                assert json.loads(printed)["moves"] == int(row["moves"]), row


GRID = "[[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 1]]"


@pytest.mark.parametrize(
    ("content", "moves"),
    [
        (f"maze = {GRID}\nstart = (0, 0)\nend = (0, 3)", 7),
        (f'{{"grid": {GRID}, "start": {{"x": 2, "y": 0}}, "end": {{"x": 0, "y": 2}}}}', 4),
        ("3 4\n0100\n0101\n0001\n1 1 1 4", 7),
        ("// 0 = wall, 1 = path\n" + GRID.translate(str.maketrans("01", "10")), 4),
        ("{{1, 0, 0, 0}, {1, 1, 0, 1}, {0, 1, 0, 0}, {0, 1, 1, 1}}", 6),
        (
            "\n".join(
                [
                    "." * 9,
                    *(f".{r}." for r in ("#.#####", "#...#.#", "###.#.#", "#.....#", "#.#####")),
                    "." * 9,
                ]
            ),
            8,
        ),
        ("  01234\n0 #####\n1 #S..#\n2 ###.#\n3 #E..#\n4 #####", 6),
        (f"m = {GRID}\nint startX = 0, startY = 0;\nint endX = 3, endY = 0;", 7),
        (f"m = {GRID}\nstart_row, start_col = 0, 0\ngoal:\n  x: 2\n  y: 1", 5),
        ("[[1,1,0,1,1,1],[0,1,0,1,0,1],[1,1,1,1,0,1],[1,0,0,0,0,1],[1,1,1,1,0,1]]", 13),
        ("[code]\n\x1b[1m#####\x1b[0m\n#S.E#\n#####\n[/code]", 2),
        ("```\nS.#\n#.E\n```", 3),
        ("Año 1\n█████\n█S░░█\n███░█\n█E░░█\n█████", 6),
        ("Año 1\n#####\n#S·E#\n#·#·#\n#####", 2),
        ("#####\n#S E#\n" + "\n" * 20_000 + "#####", 2),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_what_stands_around_a_maze_is_heeded(content, moves):
    assert moves_in(content) == moves


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("#REF!,1,1,1,1,1,1,1\n" + "1,0,0,0,0,0,0,1\n" * 3 + "1,1,1,1,1,1,0,1", "#REF!"),
        ("###oops####\n#S.......E#\n#.#######.#\n###########", "Line 1"),
        (f"a = {GRID}\nb = {GRID}", "second maze"),
        (
            "[[0, 0, 0],\n [0, 1, 0],\n [0, 0, 0]]\nstart = (0, 1)\nend = (2, 2)",
            "row and column or x and y",
        ),
        ("#########\n#.#.....#\n###.###.#\n#.......#\n#########", "walled off"),
        (f"m = {GRID}\nsolve(m, (2, 1), (0, 3))", "numbers beside"),
        (f"m = {GRID}\n# start = (2, 2)\nstart = (0, 0)", "numbers beside"),
        (f'{{"grid": {GRID}, "start": 4, "end": 3}}', "numbers beside"),
        ("###\n#.#\n###", "same place"),
        ('{"a": [[0, 1, 0], [0, 0, 0]], "b": [[1, 1, 0], [0, 0, 0]]}', "just one matrix"),
        ('{"a":' + "[" * 6000 + "]" * 6000 + "}", "more than 32 deep"),
        ("[" * 6000, "more than 32 deep"),
        ("<map>" + "<a>" * 6000, "more than 32 deep"),
    ],
    ids=lambda value: value[:24],
)
def test_a_reading_that_leaves_something_out_or_makes_no_sense_is_refused(content, cause):
    with pytest.raises(InputError, match=cause):
        moves_in(content)


def test_a_legend_says_which_end_is_which():
    found = open_file(b"#####\n#X.E#\n#####\nE: entrance, X: exit", Choices())
    assert "from E to X" in found.account


@pytest.mark.parametrize("filler", [b"\n", b"\r\n", b"#", b"[", b"1,"])
def test_a_huge_file_is_refused_without_being_taken_apart(filler):
    data = b"#" + filler * (30_000_000 // len(filler)) + b"#"
    tracemalloc.start()
    with pytest.raises(InputError, match="limit"):
        moves_in(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 150e6
