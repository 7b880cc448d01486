from datetime import date, timedelta
from statistics import median

import pytest
from hypothesis import given

from burrow.days import grade_of_day
from burrow.maze import Maze, MazeSettings, generate
from burrow.maze.grids.square import SquareGrid
from burrow.maze.making.grades import GRADES, grade_of
from burrow.maze.playing.effort import effort
from burrow.maze.playing.puzzle import Puzzle
from burrow.work import finish
from tests.maze.oracles import any_maze, distances


def measured(**query):
    maze = finish(Puzzle.from_query(query).making())
    return finish(effort(maze)), distances(maze, maze.start)[maze.goal]


@given(any_maze())
def test_effort_lies_between_the_route_and_a_walk_of_everything(maze):
    moves, found = distances(maze, maze.start).get(maze.goal), finish(effort(maze))
    assert found is None if moves is None else moves <= found <= 2 * maze.floor_cells


def test_a_side_passage_costs_nothing_if_its_end_is_in_sight():
    def comb(depth):
        maze = Maze(SquareGrid(21, 9))
        maze.goal = 20
        for x in range(20):
            maze.carve(x, x + 1)
            for y in range(depth if x else 0):
                maze.carve(y * 21 + x, (y + 1) * 21 + x)
        return finish(effort(maze))

    assert comb(0) == comb(4) == 20 < comb(5) < comb(8)


def test_the_binary_tree_is_far_easier_than_the_backtracker():
    tree, backtracker = (
        median(finish(effort(generate(MazeSettings(25, 25, seed, name)))) for seed in range(15))
        for name in ("binary-tree", "backtracker")
    )
    assert tree < 0.6 * backtracker


@pytest.mark.parametrize("grade", GRADES)
def test_a_grade_is_a_narrow_band(grade):
    efforts, routes = zip(*(measured(grade=grade, seed=str(n)) for n in range(8)), strict=True)
    assert {grade_of(found) for found in efforts} == {grade}
    assert max(efforts) <= 1.13 * min(efforts)
    assert max(routes) <= 1.23 * min(routes)


@pytest.mark.parametrize("monday", [date(2026, 12, 21), date(2027, 3, 1)])
def test_dailies_get_harder_through_the_week_and_have_the_grade_that_they_name(monday):
    days = [monday + timedelta(n) for n in range(7)]
    efforts = [measured(daily=str(day))[0] for day in days]
    assert efforts == sorted(set(efforts))
    assert list(map(grade_of, efforts)) == list(map(grade_of_day, days))
