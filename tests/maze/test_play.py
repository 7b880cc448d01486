from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from burrow import InputError
from burrow.maze import Maze, MazeSettings, generate, solve
from burrow.maze.grids import GRIDS
from burrow.maze.grids.square import SquareGrid
from burrow.maze.playing.edits import Edits
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.sight import in_sight
from burrow.maze.playing.walk import Walk
from burrow.web.maze.editor import Editor
from burrow.web.maze.steering import HEADINGS, Steering
from tests.maze.oracles import any_maze, passages


def snake():
    """0-1-2 / 5-4-3 / 6-7-8, as one corridor."""
    maze = Maze(SquareGrid(3, 3))
    for cell, ahead in ((0, 1), (1, 2), (2, 5), (5, 4), (4, 3), (3, 6), (6, 7), (7, 8)):
        maze.carve(cell, ahead)
    return maze


def steer(walk):
    return Steering(walk, lambda: None)


@given(maze=any_maze(), keys=st.lists(st.sampled_from(list(HEADINGS.values())), max_size=60))
def test_a_walk_is_its_record(maze, keys):
    walk, again = Walk(maze, three_strikes=True), Walk(maze, three_strikes=True)
    for heading in keys:
        steer(walk).key(heading, is_repeat=False)
    again.replay(walk.record)
    assert vars(again) == vars(walk)


@pytest.mark.parametrize("name", GRIDS)
def test_some_key_leads_through_every_side(name):
    maze = Maze(GRIDS[name](30, 30), walled=False)
    walk = Walk(maze)
    for walk.cell in maze.grid.cells:
        reached = {walk.exit_towards(heading) for heading in HEADINGS.values()}
        assert reached - {None} == set(maze.exits(walk.cell))


def test_the_third_bump_loses_and_a_held_key_counts_once():
    walk = Walk(snake(), three_strikes=True)
    steering = steer(walk)
    for n in range(9):
        steering.key((1, 0), is_repeat=n > 0)
    assert (walk.cell, walk.bumps) == (2, 1)
    steering.key((1, 0), is_repeat=False)
    assert walk.result == "playing"
    steering.key((0, -1), is_repeat=False)
    steering.key((0, 1), is_repeat=False)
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
    steer(walk).swipe((40, 25))
    assert walk.trail == [0, 1, 2, 5, 4]


def test_a_swipe_stops_after_one_lap_of_a_loop():
    maze = Maze(SquareGrid(3, 2))
    for cell, ahead in ((0, 1), (1, 4), (4, 3), (3, 0)):
        maze.carve(cell, ahead)
    walk = Walk(maze)
    steer(walk).swipe((1, 0))
    assert walk.moves == 4


def test_a_drag_forgives_a_slip_but_never_crosses_a_wall():
    walk = Walk(snake())
    steering = steer(walk)
    steering.drag((0.5, 0.5), (1.5, 1.1))
    assert (walk.cell, walk.bumps) == (1, 0)
    steering.drag((1.5, 1.1), (1.5, 1.6))
    assert (walk.cell, walk.bumps) == (1, 1)


def test_sight_ends_at_corners():
    assert in_sight(snake(), 0) == {0, 1, 2}
    assert in_sight(snake(), 2) == {0, 1, 2, 5}
    assert in_sight(Maze(SquareGrid(3, 3), walled=False), 0) == set(range(9))


def test_a_stroke_keeps_doing_what_it_began_with():
    editor = Editor(snake(), Edits(), lambda: None, lambda: None)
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


def test_each_day_has_its_own_maze():
    for day in (date(2027, 1, 1) + timedelta(n) for n in range(7)):
        puzzle = Puzzle.daily(day)
        assert Puzzle.from_query(puzzle.to_query()).day == day
        assert len(solve(generate(puzzle.maze)).route) > 40
    assert Puzzle(MazeSettings(seed=20270101)).day is None
