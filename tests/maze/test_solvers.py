from itertools import islice, pairwise

import pytest
from hypothesis import given, settings

from burrow.maze import Maze, MazeSettings, generate, solve
from burrow.maze.figures import measure
from burrow.maze.grids.square import SquareGrid
from burrow.maze.solvers import SOLVERS
from burrow.work import finish
from tests.maze.oracles import any_maze, distances
from tests.samples import sample_size


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=sample_size(60, sweep=200))
@given(maze=any_maze())
def test_solvers_tell_the_truth(solver, maze):
    before, limit = bytes(maze.passages), 40 * maze.grid.size
    assert len(list(islice(SOLVERS[solver].steps(maze), limit))) < limit
    shortest = distances(maze, maze.start).get(maze.goal)
    route, verdict = solve(maze, solver)
    assert maze.passages == before
    assert (verdict == "none") == (shortest is None)
    if route is None:
        assert verdict == "none" or (verdict == "island" and solver.endswith("-hand"))
        return
    assert (route[0], route[-1], len(set(route))) == (maze.start, maze.goal, len(route))
    assert all(ahead in maze.exits(cell) for cell, ahead in pairwise(route))
    if SOLVERS[solver].finds_shortest:
        assert len(route) - 1 == shortest


@pytest.mark.parametrize("solver", ["left-hand", "right-hand"])
@given(maze=any_maze(bridges=False))  # The rule holds only where no passages cross.
def test_a_hand_always_gets_from_gap_to_gap(solver, maze):
    on_outer_wall = maze.gaps and 0 not in maze.grid.present
    assert solve(maze, solver).verdict != "island" or not on_outer_wall


def open_room(start, goal):
    maze = Maze(SquareGrid(3, 3), walled=False)
    maze.start, maze.goal = start, goal
    return maze


def test_the_hands_go_opposite_ways():
    maze = open_room(start=1, goal=7)  # Coming in from the top, the right hand is in the west.
    assert solve(maze, "right-hand").route == [1, 0, 3, 6, 7]
    assert solve(maze, "left-hand").route == [1, 2, 5, 8, 7]


def test_a_goal_on_an_island_is_not_called_no_way_out():
    maze = open_room(start=0, goal=4)
    assert solve(maze, "right-hand") == (None, "island")
    for cell in maze.exits(4):
        maze.build(4, cell)
    assert solve(maze, "right-hand") == (None, "none")


def test_dead_end_filling_says_when_loops_are_left():
    assert solve(generate(MazeSettings(9, 9, 1)), "dead-end-fill").verdict == "found"
    assert solve(generate(MazeSettings(9, 9, 1, braid=100)), "dead-end-fill").verdict == "loops"


def test_dead_end_filling_leaves_just_the_route():
    maze = generate(MazeSettings(9, 9, 1, "prim"))
    filled = {cell for action, _, cell in SOLVERS["dead-end-fill"].steps(maze) if action == "leave"}
    assert set(maze.grid.cells) - filled == set(solve(maze).route)


@given(maze=any_maze())
def test_figures(maze):
    figures = finish(measure(maze))
    exits = [len(maze.exits(cell)) for cell in maze.grid.cells]
    assert figures.dead_ends == exits.count(1)
    assert figures.junctions == sum(count >= 3 for count in exits)
    assert figures.moves == distances(maze, maze.start).get(maze.goal)
