"""Plain re-statements of what a maze should be, which share no logic with the engine."""

from hypothesis import assume
from hypothesis import strategies as st

from burrow import InputError
from burrow.maze import MazeSettings, generate
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.ends import ENDS
from burrow.maze.making.shapes import SHAPES


def passages(maze):
    return {frozenset((cell, near)) for cell in maze.grid.cells for near in maze.exits(cell)}


def distances(maze, source):
    found, wave, moves = {}, {source}, 0
    while wave:
        found |= dict.fromkeys(wave, moves)
        wave = {near for cell in wave for near in maze.exits(cell)} - found.keys()
        moves += 1
    return found


def is_spanning_tree(maze):
    cells = set(maze.grid.cells)
    both_ways = all(cell in maze.exits(near) for cell in cells for near in maze.exits(cell))
    connected = distances(maze, maze.start).keys() == cells
    return both_ways and connected and len(passages(maze)) == len(cells) - 1


def generate_or_reject(**settings):
    try:
        return generate(MazeSettings(**settings))
    except InputError:
        assume(False)


@st.composite
def any_maze(draw, grids=tuple(GRIDS)):
    """Perfect, braided or scattered, on any grid and mask, with its ends anywhere."""
    grid = draw(st.sampled_from(grids))
    shape = draw(st.sampled_from(["full"] * 4 + list(SHAPES)))
    fitting = [name for name, entry in GENERATORS.items() if entry.suits(grid, shape != "full")]
    maze = generate_or_reject(
        width=draw(st.integers(1, 12)),
        height=draw(st.integers(1, 12)),
        seed=draw(st.integers(0, 10_000)),
        algorithm=draw(st.sampled_from(fitting + ["scatter"] * 8)),
        grid=grid,
        shape=shape,
        ends=draw(st.sampled_from(ENDS)),
        braid=draw(st.sampled_from([0, 0, 30, 100])),
        density=draw(st.integers(0, 70)),
    )
    if draw(st.booleans()):
        maze.start, maze.goal = (draw(st.sampled_from(maze.grid.cells)) for _ in range(2))
        maze.doors = ()
    return maze
