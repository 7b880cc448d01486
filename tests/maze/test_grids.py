import math
import xml.etree.ElementTree as ET
from itertools import islice

import pytest
from hypothesis import assume, given

from burrow.dice import Dice
from burrow.maze import MazeSettings, generate
from burrow.maze.drawing.paths import Drawing
from burrow.maze.formats.writers.svg import to_svg
from burrow.maze.formats.writers.tiles import to_text
from burrow.maze.grids import GRIDS
from burrow.maze.grids.grid import NOWHERE
from tests.maze.oracles import any_maze, passages


@pytest.fixture(params=[(g, w, h) for g in GRIDS for w, h in ((1, 1), (2, 5), (7, 1), (100, 100))])
def grid(request):
    name, width, height = request.param
    return GRIDS[name](width, height)


def test_neighbours_share_a_side(grid):
    for cell in grid.cells:
        assert grid.neighbours(cell) == [near for near in grid.around(cell) if near != NOWHERE]
        for near in grid.neighbours(cell):
            here, there = grid.side(cell, near), grid.side(near, cell)
            assert math.dist(grid.midpoint(cell, here), grid.midpoint(near, there)) < 1e-6
            assert grid.bend(cell, here) == -grid.bend(near, there)
            assert grid.fewest_moves(cell, near) <= 1 + 1e-9


def test_a_point_finds_its_cell(grid):
    for cell in grid.cells[::7]:
        x, y = grid.centre(cell)
        for cx, cy in grid.corners(cell):
            assert -1e-9 <= cx <= grid.extent[0] + 1e-9
            assert -1e-9 <= cy <= grid.extent[1] + 1e-9
            assert grid.cell_at((x + (cx - x) * 0.9, y + (cy - y) * 0.9)) == cell
    assert {grid.cell_at((-50, -50)), grid.cell_at((900, 900))} <= set(grid.rim())


@given(maze=any_maze(bridges=False))
def test_each_wall_is_drawn_once(maze):
    grid = maze.grid
    inner = sum(len(grid.neighbours(cell)) for cell in grid.cells) // 2
    outer = sum(len(grid.outer_sides(cell)) for cell in grid.cells)
    drawn = Drawing(grid).walls(maze, grid.cells).count("M")
    assert drawn == inner + outer - len(passages(maze)) - len(set(maze.gaps))
    assert ET.fromstring(to_svg(maze)).tag.endswith("svg")


@pytest.mark.parametrize("ends", ["top-bottom", "left-right", "farthest"])
def test_text_has_a_gap_for_each_passage(ends):
    maze = generate(MazeSettings(7, 4, 5, ends=ends))
    rows = to_text(maze).splitlines()
    assert (len(rows), {len(row) for row in rows}) == (9, {15})
    floor = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "#"}
    tile = {cell: (2 * (cell % 7) + 1, 2 * (cell // 7) + 1) for cell in range(28)}
    gaps = {
        tuple((p + q) // 2 for p, q in zip(tile[a], tile[b], strict=True))
        for a, b in passages(maze)
    }
    (sx, sy), (gx, gy) = tile[maze.start], tile[maze.goal]
    outer = {"top-bottom": {(sx, 0), (gx, 8)}, "left-right": {(0, sy), (14, gy)}, "farthest": set()}
    assert floor == {*tile.values(), *gaps, *outer[ends]}
    assert rows[sy][sx] + rows[gy][gx] == ("SE" if ends == "farthest" else "  ")


@given(maze=any_maze())
def test_wandering_is_choosing_among_neighbours(maze):
    grid, dice = maze.grid, Dice(7)
    assume(grid.neighbours(maze.start))
    walk = [maze.start]
    for _ in range(200):
        walk.append(dice.choice(grid.neighbours(walk[-1])))
    assert list(islice(grid.wander(maze.start, Dice(7)), 201)) == walk
