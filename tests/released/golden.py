"""What the generators and dealers give for a few seeds. Shared links depend on every line.

This file runs unchanged in the browser too. If a digest changes, so have players' puzzles.
"""

import zlib

from burrow.maze import MazeSettings, generate
from burrow.maze.formats.writers.native import to_json
from burrow.maze.generators import GENERATORS
from burrow.maze.playing.puzzle import Puzzle
from burrow.mines import MinesSettings, deal
from burrow.mines.puzzles.puzzle import CHAPTERS
from burrow.mines.puzzles.rounds import Layout
from burrow.mines.speed import rush
from burrow.work import finish

SEEDS = (0, 1, 4294967295)


def maze_digest(links):
    mazes = [generate(MazeSettings.from_query({"size": "13x10", **link})) for link in links]
    content = [(list(maze.passages), maze.start, maze.goals, maze.gaps) for maze in mazes]
    return f"{zlib.crc32(repr(content).encode()):08x}"


def preset_digest(name, values, **query):
    files = (to_json(finish(Puzzle.from_query({name: str(v), **query}).making())) for v in values)
    return f"{zlib.crc32(''.join(files).encode()):08x}"


def field_digest(query, start):
    settings = (MinesSettings.from_query(query | {"seed": str(seed)}) for seed in SEEDS)
    return f"{zlib.crc32(' '.join(str(deal(one, start)) for one in settings).encode()):08x}"


def puzzle_digest(queries):
    puzzles = [MinesSettings.from_query(query).puzzle for query in queries]
    content = [(p.field.board.counted, tuple(Layout.of(p.field, p.opened))) for p in puzzles]
    return f"{zlib.crc32(repr(content).encode()):08x}"


def rush_digest(seed):
    questions = [finish(rush.question(seed, number, {})) for number in range(25)]
    return f"{zlib.crc32(repr(questions).encode()):08x}"


def digests():
    found = {
        name: maze_digest(
            {"algorithm": name, "grid": grid, "seed": str(seed)}
            for grid in entry.grids
            for seed in SEEDS
        )
        for name, entry in GENERATORS.items()
    }
    grids = ("square", "hexagon", "triangle", "circle")
    for name, values in (
        ("ends", ("left-right", "farthest")),
        ("braid", ("50",)),
        ("shape", ("heart", "star", "ring", "diamond")),
    ):
        found[name] = maze_digest({name: v, "grid": g, "seed": "1"} for v in values for g in grids)
    found["word"] = maze_digest([{"word": "Burrow 42", "size": "90x12", "seed": "1"}])
    return found | {
        "weave": preset_digest("weave", (30, 100), seed="1"),
        "levels": preset_digest("level", range(1, 67)),
        "maze puzzles": preset_digest("puzzle", range(1, 61)),
        "grades": preset_digest("grade", ("easy", "medium", "hard", "fiendish"), seed="1"),
        "daily mazes": preset_digest("daily", (f"2027-03-0{n}" for n in range(1, 8))),
        "daily field": field_digest({"daily": "2027-03-03"}, 77),
        "other daily fields": [
            field_digest({"daily": "2027-03-03", "grade": grade}, start)
            for grade, start in (("easy", 49), ("hard", 204))
        ],
        "daily rush": rush_digest(20270303),
        "mines": field_digest({"size": "30x16"}, 93),
        "mines, safe first click": field_digest({"size": "9x9", "first": "safe"}, 0),
        "mines, no room to open": field_digest({"size": "4x4", "mines": "12"}, 5),
        "no guess, by rejection": field_digest({"size": "30x16", "noguess": "1"}, 93),
        **{
            grade: field_digest({"size": "9x9", "logic": grade}, 40)
            for grade in ("easy", "medium", "hard", "fiendish")
        },
        "other boards": [
            field_digest({"size": "10x9", "logic": "medium", "grid": grid, "wrap": wrap}, 44)
            for grid, wrap in (("square", "1"), ("hexagon", "0"), ("triangle", "1"))
        ],
        "puzzles": puzzle_digest({"puzzle": str(n)} for n in range(1, 61)),
        "puzzles on demand": puzzle_digest(
            {"chapter": chapter, "logic": "hard", "seed": "1"} for chapter in CHAPTERS
        ),
        "no guess, by repair": field_digest({"size": "9x9", "mines": "35", "noguess": "1"}, 0),
    }


PINNED = {
    "backtracker": "7d71357f",
    "drill": "9cdacf04",
    "stick": "2ef99bf5",
    "random-queue": "7b799a68",
    "breadth-first": "0e26afdd",
    "prim": "44bd9b2b",
    "kruskal": "4f10f36c",
    "wilson": "6b35609d",
    "aldous-broder": "f8bfb2d4",
    "hunt-and-kill": "8a8c5d78",
    "growing-tree": "69dcac19",
    "eller": "e31836d5",
    "sidewinder": "7998b385",
    "binary-tree": "e540db9e",
    "division": "57ec30ff",
    "scatter": "aa490431",
    "ends": "4dd0c0dd",
    "braid": "1d9036e4",
    "shape": "2712a6c4",
    "word": "21c74e51",
    "mines": "0857f9ef",
    "mines, safe first click": "76f759d3",
    "mines, no room to open": "f1d57ea1",
    "no guess, by rejection": "d2b4db9e",
    "easy": "b690de21",
    "medium": "3a0a5cef",
    "hard": "c546b506",
    "fiendish": "274d9d55",
    "no guess, by repair": "ddc8d69d",
    "weave": "1e72f635",
    "levels": "600be033",
    "maze puzzles": "f276d162",
    "grades": "95af8ccf",
    "daily mazes": "d15dabf0",
    "other daily fields": ["a8267c9c", "71c90427"],
    "daily rush": "ed85afe8",
    "daily field": "e71d339b",
    "other boards": ["1cc4c901", "b30fa633", "fe9eec8f"],
    "puzzles": "7e6c881a",
    "puzzles on demand": "386dd068",
}
