from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from burrow import InputError
from burrow.maze import Maze, solve
from burrow.maze.grids import GRIDS
from burrow.maze.grids.square import SquareGrid
from burrow.maze.playing.edits import Edits
from burrow.maze.playing.sight import in_sight
from burrow.maze.playing.walk import Walk
from burrow.maze.state import State
from burrow.web.maze.make.editor import Editor
from burrow.web.maze.play.steering import HEADINGS, Steering
from tests.maze.oracles import any_maze, passages


def snake():
    """Return a 3x3 maze that is one winding corridor: 0-1-2, 5-4-3, 6-7-8."""
    maze = Maze(SquareGrid(3, 3))
    for cell, ahead in ((0, 1), (1, 2), (2, 5), (5, 4), (4, 3), (3, 6), (6, 7), (7, 8)):
        maze.carve(cell, ahead)
    return maze


@given(maze=any_maze(), keys=st.lists(st.sampled_from(list(HEADINGS.values())), max_size=60))
def test_a_walk_is_its_record(maze, keys):
    walk, again = Walk(maze, three_strikes=True), Walk(maze, three_strikes=True)
    for heading in keys:
        walk.replay(Steering(walk).key(heading, is_repeat=False))
    again.replay(walk.record)
    assert vars(again) | {"problem": None} == vars(walk) | {"problem": None}


@pytest.mark.parametrize("name", GRIDS)
def test_some_key_leads_through_every_side(name):
    maze = Maze(GRIDS[name](30, 30), walled=False)
    walk = Walk(maze)
    for cell in maze.grid.cells:
        walk.states = [State(cell)]
        reached = {walk.exit_towards(heading) for heading in HEADINGS.values()}
        assert reached - {None} == set(maze.exits(walk.cell))


def test_the_third_bump_loses_and_a_held_key_counts_once():
    walk = Walk(snake(), three_strikes=True)
    steering = Steering(walk)
    for n in range(9):
        walk.replay(steering.key((1, 0), is_repeat=n > 0))
    assert (walk.cell, walk.bumps) == (2, 1)
    walk.replay(steering.key((1, 0), is_repeat=False))
    assert walk.result == "playing"
    walk.replay(steering.key((0, -1), is_repeat=False))
    walk.replay(steering.key((0, 1), is_repeat=False))
    assert (walk.result, walk.cell) == ("lost", 2)


def test_going_back_winds_the_trail_in():
    walk = Walk(snake())
    for cell in (1, 2, 1):
        walk.go(cell)
    assert (walk.trail, walk.moves) == ([0, 1], 3)


def test_a_swipe_runs_to_the_next_choice():
    maze = snake()
    maze.carve(4, 7)
    walk = Walk(maze)
    walk.replay(Steering(walk).swipe((40, 25)))
    assert walk.trail == [0, 1, 2, 5, 4]


def test_a_swipe_stops_after_one_lap_of_a_loop():
    maze = Maze(SquareGrid(3, 2))
    for cell, ahead in ((0, 1), (1, 4), (4, 3), (3, 0)):
        maze.carve(cell, ahead)
    walk = Walk(maze)
    walk.replay(Steering(walk).swipe((1, 0)))
    assert walk.moves == 4


def test_a_drag_forgives_a_slip_but_never_crosses_a_wall():
    walk = Walk(snake())
    steering = Steering(walk)
    walk.replay(steering.drag((0.5, 0.5), (1.5, 1.1)))
    assert (walk.cell, walk.bumps) == (1, 0)
    walk.replay(steering.drag((1.5, 1.1), (1.5, 1.6)))
    assert (walk.cell, walk.bumps) == (1, 1)


@pytest.mark.parametrize("off_centre", [-0.45, -0.3, 0, 0.3, 0.45])
@pytest.mark.parametrize("beyond", [1.5, -0.5], ids=["inner wall", "outer wall"])
def test_a_drag_through_a_wall_is_a_bump_wherever_it_crosses(off_centre, beyond):
    walk = Walk(snake())
    walk.go(1)
    assert Steering(walk).drag((1.5 + off_centre, 0.5), (1.5 + off_centre, beyond)) == "x"


@given(maze=any_maze())
def test_a_drag_along_the_way_never_bumps(maze):
    walk = Walk(maze)
    steering = Steering(walk)
    for cell, ahead in pairwise(solve(maze).route or ()):
        gap = maze.grid.midpoint(cell, maze.grid.side(cell, ahead))
        for origin, end in pairwise([maze.grid.centre(cell), gap, maze.grid.centre(ahead)]):
            walk.replay(steering.drag(origin, end))
    assert walk.bumps == 0


def test_a_finger_that_lands_behind_a_wall_has_not_bumped():
    steering = Steering(Walk(snake()))
    steering.grab((0.5, 1.4))
    assert steering.drag((0.5, 1.4), (0.5, 0.5)) == ""
    assert steering.drag((0.5, 0.5), (0.5, 1.4)) == "x"


def test_sight_ends_at_corners():
    assert in_sight(snake(), 0) == {0, 1, 2}
    assert in_sight(snake(), 2) == {0, 1, 2, 5}
    assert in_sight(Maze(SquareGrid(3, 3), walled=False), 0) == set(range(9))


def test_a_stroke_keeps_doing_what_it_began_with():
    editor = Editor(snake(), Edits())
    editor.grab((1.5, 0.5), 0)
    editor.drag((1.5, 0.5), (1.5, 2.5))
    editor.drag((1.5, 2.5), (0.5, 2.5))  # Through a gap, which an erasing stroke leaves open.
    editor.drop()
    assert passages(editor.maze) - passages(snake()) == {frozenset((1, 4)), frozenset((4, 7))}
    assert passages(editor.maze) > passages(snake())
    assert Edits.from_query(editor.edits.to_query()) == editor.edits
    editor.undo()
    assert (editor.maze.passages, bool(editor.edits)) == (snake().passages, False)


@pytest.mark.parametrize("query", [{"flip": "0"}, {"flip": "fff"}, {"flip": "g"}, {"goal": "9"}])
def test_edits_that_do_not_fit_are_refused(query):
    with pytest.raises(InputError, match="do not fit"):
        Edits.from_query(query).applied_to(snake())
