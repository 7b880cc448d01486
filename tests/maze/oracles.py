"""Plain re-statements of what a maze should be, which share no logic with the engine."""

import json

from hypothesis import assume
from hypothesis import strategies as st

from burrow import InputError
from burrow.maze import MazeSettings, generate
from burrow.maze.formats.writers.native import to_json
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.ends import ENDS
from burrow.maze.making.shapes import SHAPES
from tests.maze.rules_as_written import RulesAsWritten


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
def any_maze(draw, grids=tuple(GRIDS), bridges=True):
    """Draw a perfect, braided, woven or scattered maze, on any grid and with its ends anywhere."""
    grid = draw(st.sampled_from(grids))
    shape = draw(st.sampled_from(["full"] * 4 + list(SHAPES)))
    fitting = [name for name, entry in GENERATORS.items() if entry.suits(grid, shape != "full")]
    algorithm = draw(st.sampled_from(fitting + ["scatter"] * 8))
    may_weave = bridges and grid == "square" and algorithm != "scatter"
    maze = generate_or_reject(
        width=draw(st.integers(1, 12)),
        height=draw(st.integers(1, 12)),
        seed=draw(st.integers(0, 10_000)),
        algorithm=algorithm,
        weave=draw(st.sampled_from([0, 40, 100])) if may_weave else 0,
        grid=grid,
        shape=shape,
        ends=draw(st.sampled_from(ENDS)),
        braid=draw(st.sampled_from([0, 0, 30, 100])),
        density=draw(st.integers(0, 70)),
    )
    if draw(st.booleans()):
        maze.start, maze.goal = (draw(st.sampled_from(maze.grid.cells)) for _ in range(2))
        maze.gaps = ()
    return maze


def fewest_moves_by_the_rules(maze):
    """Solve a maze from its JSON alone, by the rules in the docs.

    Return None if it has no route.
    """
    rules = RulesAsWritten(json.loads(to_json(maze)))
    seen, wave, moves = set(), {rules.start}, 0
    while wave:
        if any(map(rules.is_won, wave)):
            return moves
        seen |= wave
        wave, moves = {ahead for now in wave for ahead in rules.onward(now)} - seen, moves + 1
    return None
