from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from burrow import InputError
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.building import dig, lay_out
from burrow.maze.making.shapes import SHAPES
from burrow.work import finish
from tests.maze.oracles import distances, generate_or_reject, is_spanning_tree, passages

PERFECT = [
    (name, grid) for name in GENERATORS if name != "scatter" for grid in GENERATORS[name].grids
]
seeds = st.integers(0, 2**32 - 1)


def dead_ends(maze):
    return sum(len(maze.exits(cell)) == 1 for cell in maze.grid.cells)


@pytest.mark.parametrize(("algorithm", "grid"), PERFECT)
class TestSpanningTree:
    @settings(max_examples=25)
    @given(width=st.integers(2, 14), height=st.integers(1, 14), seed=seeds)
    def test_any_size(self, algorithm, grid, width, height, seed):
        assert is_spanning_tree(generate(MazeSettings(width, height, seed, algorithm, grid)))

    def test_smallest_sizes(self, algorithm, grid):
        sizes = [(1, 1), (1, 2), (2, 1), (9, 1), (2, 9) if grid == "triangle" else (1, 9)]
        for width, height in sizes:
            assert is_spanning_tree(generate(MazeSettings(width, height, 1, algorithm, grid)))


@pytest.mark.parametrize(
    ("algorithm", "grid"), [p for p in PERFECT if GENERATORS[p[0]].takes_masks]
)
@settings(max_examples=12)
@given(
    shape=st.sampled_from([*SHAPES, "word"]),
    width=st.integers(1, 24),
    height=st.integers(1, 16),
    seed=seeds,
)
def test_spanning_tree_on_masks(algorithm, grid, shape, width, height, seed):
    word = {"word": "K 9", "width": 20 + width, "height": 9 + height} if shape == "word" else {}
    common = {"width": width, "height": height, "seed": seed, "algorithm": algorithm, "grid": grid}
    assert is_spanning_tree(generate_or_reject(shape=shape, **common | word))


@pytest.mark.parametrize("letter", "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
def test_each_letter_is_one_piece(letter):
    assert finish(lay_out(MazeSettings.from_query({"word": letter})))[1] == 0


def test_letters_of_a_word_are_bridged():
    _, bridges = finish(lay_out(MazeSettings.from_query({"word": "hi you"})))
    assert bridges == 4


@pytest.mark.parametrize(
    ("algorithm", "is_uniform"), [("wilson", True), ("aldous-broder", True), ("prim", False)]
)
def test_uniform_over_the_192_trees_of_3x3(algorithm, is_uniform):
    expected = 50
    mazes = (generate(MazeSettings(3, 3, seed, algorithm)) for seed in range(192 * expected))
    counts = Counter(bytes(maze.passages) for maze in mazes)
    assert len(counts) <= 192
    observed = [*counts.values(), *[0] * (192 - len(counts))]
    chi_square = sum((count - expected) ** 2 / expected for count in observed)
    assert (chi_square < 239.4) == is_uniform  # The 99th percentile for 191 degrees of freedom.


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    [
        ("binary-tree", 25),
        ("sidewinder", 27),
        ("eller", 28),
        ("kruskal", 30),
        ("prim", 36),
        ("backtracker", 10),
        ("wilson", 29),
    ],
)
def test_dead_ends_match_the_published_figures(algorithm, percent):
    counts = [dead_ends(generate(MazeSettings(100, 100, seed, algorithm))) for seed in range(5)]
    assert sum(counts) / 500 == pytest.approx(percent, abs=1)


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_the_seed_decides_the_maze(algorithm):
    first, again, other = (generate(MazeSettings(9, 9, seed, algorithm)) for seed in (1, 1, 2))
    assert first.passages == again.passages != other.passages


def test_only_the_first_row_of_sticks_topples_upward():
    settings = MazeSettings(12, 12, 3, "stick")
    maze, _ = finish(lay_out(settings))
    walls = [(a, b) for action, a, b in dig(maze, settings) if action == "build"]
    assert len(set(walls)) == 11 * 11
    upward = [n // 11 for n, (a, b) in enumerate(walls) if b == a + 1 and a // 12 == n // 11]
    assert set(upward) == {0}


def test_the_drill_only_jumps_when_stuck():
    settings = MazeSettings(12, 12, 3, "drill")
    maze, _ = finish(lay_out(settings))
    carves = [(a, b) for action, a, b in dig(maze, settings) if action == "carve"]
    dug = {carves[0][0]}
    for (_, tip), (origin, _) in pairwise(carves):
        dug.add(tip)
        assert origin in dug
        assert (origin == tip) == (not dug.issuperset(maze.grid.neighbours(tip)))


@pytest.mark.parametrize("density", [0, 25, 70, 100])
def test_scatter_keeps_its_density(density):
    maze = generate(MazeSettings(60, 60, 1, "scatter", density=density))
    assert 100 - 100 * len(passages(maze)) / (2 * 60 * 59) == pytest.approx(density, abs=2)
    assert (solve(maze).route is None) == (density >= 70)


@pytest.mark.parametrize("grid", GRIDS)
def test_braiding_opens_dead_ends_and_closes_nothing(grid):
    none, half, full = (
        generate(MazeSettings(30, 30, 1, "prim", grid, braid=b)) for b in (0, 50, 100)
    )
    assert passages(none) < passages(half)
    assert 0.25 < dead_ends(half) / dead_ends(none) < 0.6
    assert dead_ends(full) == sum(len(full.grid.neighbours(cell)) == 1 for cell in full.grid.cells)


@given(width=st.integers(1, 9), height=st.integers(1, 9), seed=seeds)
def test_ends(width, height, seed):
    down, across, farthest = (
        generate(MazeSettings(width, height, seed, ends=ends))
        for ends in ("top-bottom", "left-right", "farthest")
    )
    assert (down.start // width, down.goal // width) == (0, height - 1)
    assert (across.start % width, across.goal % width) == (0, width - 1)
    assert (down.start != down.goal) == (across.start != across.goal) == (width * height > 1)
    longest = max(max(distances(farthest, cell).values()) for cell in farthest.grid.cells)
    assert distances(farthest, farthest.start)[farthest.goal] == longest


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"size": "1001x5"}, "Width must be a whole number from 1 to 1000, not “1001”"),
        ({"size": "5x101", "grid": "hexagon"}, "Height must be a whole number from 1 to 100"),
        ({"size": "5x"}, "Height must be .* not empty"),
        ({"size": "big"}, "WIDTHxHEIGHT"),
        ({"seed": "9" * 5000}, "Seed must be a whole number from 0 to 4294967295"),
        ({"seed": "²"}, "Seed must be"),
        ({"braid": "-1"}, "from 0 to 100"),
        ({"algorithm": "aldous-broder", "size": "301x300"}, "more than 90000 cells"),
        ({"algorithm": "magic"}, "one of backtracker, drill"),
        ({"algorithm": "stick", "grid": "circle"}, "Stick works only on these grids: square"),
        ({"algorithm": "eller", "shape": "heart"}, "needs a full grid"),
        ({"grid": "triangle", "size": "1x5"}, "falls apart"),
        ({"word": "<b>"}, "letters"),
        ({"word": "hello", "size": "10x10"}, "at least 38x10"),
        ({"word": "W" * 12, "grid": "hexagon"}, "too long"),
        ({"shape": "ring", "size": "1x1"}, "too small"),
    ],
)
def test_refusals_name_the_cause(query, message):
    with pytest.raises(InputError, match=message):
        generate(MazeSettings.from_query(query))


def test_settings_survive_their_link():
    settings = MazeSettings(50, 12, 7, "scatter", "hexagon", "farthest", 5, 60, "word", "A B")
    assert MazeSettings.from_query(settings.to_query()) == settings
