"""What docs/maze-puzzles.md promises of the sixty."""

from functools import cache

import pytest

from burrow.maze import Problem
from burrow.maze.distances import UNREACHED
from burrow.maze.playing.edits import Edits
from burrow.maze.playing.planning import explore, moves_home, shortest_states
from burrow.maze.puzzles.harder import harder
from burrow.maze.puzzles.judging import with_features
from burrow.maze.puzzles.rooms import room_of
from burrow.maze.puzzles.sixty import PUZZLES, chapter_of, maze_of
from burrow.work import finish
from tests.maze.oracles import fewest_moves_by_the_rules
from tools.find_maze_puzzles import Search, distances_to_goals, greed_wins, trick_of

NUMBERS = range(1, PUZZLES + 1)
LATER = [number for number in NUMBERS if (number - 1) % 10 >= 3]
IDEAS = {"boulders", "switches", "crumbles", "foxes", "ice"}


@cache
def graph_of(number):
    return finish(explore(Problem(maze_of(number)), 2500))


def route_of(maze):
    return finish(shortest_states(Problem(maze), 10_000))


@pytest.mark.parametrize("number", NUMBERS)
def test_a_puzzle_is_small_and_holds_its_chapters_idea(number):
    maze, graph = maze_of(number), graph_of(number)
    assert graph.is_whole
    assert maze.grid.size <= 100
    assert 3 <= finish(moves_home(graph))[0] == fewest_moves_by_the_rules(maze) <= 60
    names, chapter = {*maze.features.names}, chapter_of(number)
    if chapter == "everything":
        assert len(names & {*IDEAS, "keys", "tunnels"}) >= 2
    else:
        assert names & IDEAS == {chapter}


@pytest.mark.parametrize("number", LATER)
def test_after_the_third_greed_fails_and_every_piece_matters(number):
    maze, graph = maze_of(number), graph_of(number)
    assert not greed_wins(graph, distances_to_goals(Problem(maze), list(graph.numbers)))
    for part in maze.features.parts():
        without = with_features(maze, maze.features.minus(part))
        assert len(route_of(without)) != len(route_of(maze)), part


def test_greed_does_win_a_plain_room():
    problem = Problem(room_of(["@.*", "#..", "H.."]))
    graph = finish(explore(problem, 99))
    assert greed_wins(graph, distances_to_goals(problem, list(graph.numbers)))


def test_no_two_have_the_same_trick_and_forty_can_be_lost():
    assert len({trick_of(route_of(maze_of(number))) for number in LATER}) == len(LATER)
    assert sum(UNREACHED in finish(moves_home(graph_of(number))) for number in NUMBERS) >= 40


def test_the_search_gives_the_puzzle_that_is_shipped():
    assert room_of(Search(42).find()).passages == maze_of(42).passages


@pytest.mark.parametrize("rows", ["@.... ..... ....H", "@o.u. .#.#. ...uH", "@~~~ ~~~~ ~~~H"])
def test_harder_makes_one_change_that_lengthens_the_route(rows):
    room = room_of(rows.split())
    proposal = finish(harder(room, Edits(), route_of(room)))
    changed = proposal.edits.applied_to(room)
    assert fewest_moves_by_the_rules(changed) == proposal.moves > fewest_moves_by_the_rules(room)
    assert len({*changed.features.occupied} ^ {*room.features.occupied}) <= 2
    assert len(proposal.edits.flipped) <= 1
