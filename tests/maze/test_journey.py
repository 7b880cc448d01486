import json
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from burrow import InputError
from burrow.maze import Maze, solve
from burrow.maze.features import Features
from burrow.maze.figures import measure
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.writers.writing import write
from burrow.maze.grids.square import SquareGrid
from burrow.maze.journey.levels import recipe_of
from burrow.maze.journey.worlds import LEVELS, stars_for
from burrow.maze.playing.effort import effort
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.walk import Walk
from burrow.web.maze.play.steering import Steering
from burrow.work import finish
from tests.maze.oracles import fewest_moves_by_the_rules

FEATURES = ("treats", "keys", "bridges", "ice", "tunnels", "dark")


@cache
def level(number):
    return finish(Puzzle.from_query({"level": str(number)}).making())


def without(maze, **changes):
    twin = maze.copy()
    twin.features = replace(maze.features, **changes)
    return twin


@pytest.mark.parametrize("number", [*range(1, LEVELS + 1), *range(61, 91), 99_999])
def test_a_level_has_its_par_and_needs_every_feature_in_it(number):
    maze, plan = level(number), recipe_of(number).features
    features, par = maze.features, fewest_moves_by_the_rules(maze)
    assert par == finish(measure(maze)).moves == len(solve(maze).route) - 1 > 2
    assert (len(features.treats), len(features.keys), len(features.tunnels)) == (
        plan.treats,
        plan.keys,
        plan.tunnels,
    )
    for key, door in features.keys:
        lost = tuple((-1, door) if pair == (key, door) else pair for pair in features.keys)
        assert fewest_moves_by_the_rules(without(maze, keys=lost)) is None
    if features.treats:
        assert fewest_moves_by_the_rules(without(maze, treats=())) < par
    if features.tunnels:
        assert fewest_moves_by_the_rules(without(maze, tunnels=())) is None
    if features.ice:
        stops = pairwise(solve(maze).route)
        assert any(b not in maze.exits(a) and b not in features.far_mouths for a, b in stops)
    if maze.bridges:
        closed = maze.copy()
        for bridge in maze.bridges:
            closed.build(*maze.grid.banks(bridge))
        assert fewest_moves_by_the_rules(closed) is None


@pytest.mark.parametrize(("world", "feature"), list(enumerate(FEATURES)))
def test_a_world_begins_with_its_feature_alone_and_gets_harder(world, feature):
    mazes = [level(10 * world + n) for n in range(1, 11)]
    assert mazes[0].feature_names == [feature]
    assert all(
        feature in maze.feature_names and {*maze.feature_names} <= {*FEATURES[: world + 1]}
        for maze in mazes
    )
    efforts = [finish(effort(maze)) for maze in mazes]
    assert efforts == sorted(set(efforts))
    assert efforts[0] < 20
    assert efforts[-1] > 250


def test_the_journey_begins_at_4x4_and_uses_every_grid():
    assert (level(1).grid.width, level(1).grid.height) == (4, 4)
    assert len({level(n).grid.name for n in range(1, LEVELS + 1)}) == 4


def test_stars():
    assert [stars_for(moves, 20) for moves in (20, 21, 32, 33, 999)] == [3, 2, 2, 1, 1]


@st.composite
def furnished_room(draw):
    """Put features in random places, so that many mazes have traps or no route."""
    maze = Maze(SquareGrid(5, 4), walled=False)
    for cell in draw(st.lists(st.integers(0, 19), max_size=9)):
        maze.build(cell, draw(st.sampled_from(maze.grid.neighbours(cell))))
    maze.start, maze.goal, a, b, c, d, e, f, *rest = draw(st.permutations(range(20)))
    ice = draw(st.sets(st.sampled_from([a, b, c, d, *rest]), min_size=draw(st.integers(0, 14))))
    maze.features = Features((a, b), ((c, d),), frozenset(ice), ((e, f),))
    return maze


@given(furnished_room())
def test_the_search_agrees_with_the_rules_as_written(maze):
    moves = fewest_moves_by_the_rules(maze)
    assert finish(measure(maze)).moves == moves
    assert len(solve(maze).route or [0]) - 1 == (moves or 0)
    assert (finish(effort(maze)) is None) == (moves is None)
    again = read_text(write(maze, "json", {})).maze
    assert (again.features, again.passages) == (maze.features, maze.passages)


@given(furnished_room(), st.text("0123u", max_size=30))
def test_undo_puts_all_back_and_no_move_leaves_a_trap(maze, record):
    walk, left = Walk(maze), finish(measure(maze)).moves_left
    for move in record:
        before = walk.states.copy(), walk.trail[-1]
        walk.replay(move)
        if walk.record.endswith(tuple("0123")) and walk.result == "playing":
            assert left(before[0][-1]) is not None or left(walk.state) is None
            walk.replay("u")
            assert (walk.states, walk.trail[-1]) == before
            walk.replay(move)


def rink():
    maze = Maze(SquareGrid(5, 3), walled=False)
    maze.features = Features(ice=frozenset(range(1, 14)))
    return Walk(maze)


def test_one_gesture_makes_one_slide():
    assert Steering(rink()).swipe((1, 0)) == "1"
    assert Steering(rink()).tap((2.5, 0.5)) == "1"
    assert Steering(rink()).tap((4.5, 2.5)) == ""  # That cell is two moves away.
    assert Steering(rink()).drag((0.5, 0.5), (2.5, 0.5)) == "1"  # The finger is left behind.


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"treats": [999]}, "treats"),
        ({"treats": [1.5]}, "treats"),
        ({"keys": [[1]]}, "keys"),
        ({"keys": [[1, 1]]}, "keys"),
        ({"tunnels": [[1, 2]], "ice": [1]}, "ice"),
        ({"bridges": [[0, 0]]}, "bridges"),
        ({"dark": "yes"}, "dark"),
        ({"treats": list(range(16))}, "too much to pick up"),
    ],
)
def test_broken_features_in_a_file_are_refused_by_name(change, cause):
    document = json.loads(write(level(1), "json", {})) | {"treats": []} | change
    with pytest.raises(InputError, match=cause):
        read_text(json.dumps(document).encode())


def test_formats_and_solvers_that_do_not_know_the_rules_say_so():
    for kind in ("text", "csv", "tiled", "png"):
        with pytest.raises(InputError, match=r"cannot hold .*keys and doors"):
            write(level(11), kind, {})
    with pytest.raises(InputError, match="moves that can be taken back"):
        solve(level(11), "right-hand")
    svg = write(level(60), "svg", {}).decode()
    assert svg.count('<g transform="translate') >= len(level(60).features.occupied)
    assert 'id="ice"' in svg
