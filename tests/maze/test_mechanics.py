import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from burrow import InputError
from burrow.maze import MazeSettings, Problem, generate, solve, statistics
from burrow.maze.features import Features
from burrow.maze.figures import measure
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.writers.native import to_json
from burrow.maze.mechanics import MECHANICS, first_pieces
from burrow.maze.playing.walk import Walk
from burrow.maze.puzzles.rooms import room_of
from burrow.work import finish
from tests.maze.oracles import fewest_moves_by_the_rules
from tests.maze.rules_as_written import RulesAsWritten
from tools.page import ROOT

EVERYTHING = "@ouaA 1!Xx1 :F*%~ ....H"


@st.composite
def any_room(draw):
    pieces = ["o", "o", "u", "u", "!X", "x", "::", ":", "F", "F", "*", "%", "~~~", "aA", "11", "#"]
    tiles = "@H" + "".join(draw(st.permutations(pieces))[: draw(st.integers(2, 8))])
    tiles = "".join(draw(st.permutations(tiles.ljust(20, "."))))
    return room_of([tiles[first : first + 5] for first in range(0, 20, 5)])


def after(rows, moves):
    """Return the walk after moves that are spelled with U, R, D and L."""
    walk = Walk(room_of(rows.split()))
    walk.replay(moves.translate(str.maketrans("URDL", "0123")))
    return walk


@given(any_room(), st.randoms(use_true_random=False))
def test_every_move_agrees_with_the_rules_as_written(maze, dice):
    problem, rules = Problem(maze), RulesAsWritten(json.loads(to_json(maze)))
    state, position = problem.start, rules.start
    for _ in range(40):
        assert problem.is_goal(state) == rules.is_won(position)
        for name in ("boulders", "holes", "foxes"):
            assert state.of(name) == sorted(getattr(position, name))
        ours = {maze.grid.side(state.cell, near): near for near in problem.ways(state)}
        theirs = [] if state.cell in position.foxes else range(4)
        assert ours.keys() == {side for side in theirs if rules.move(position, side)}
        if not ours or problem.is_goal(state):
            break
        side = dice.choice(sorted(ours))
        state, position = problem.follow(state, ours[side])[-1], rules.move(position, side)
        assert problem.cell(state) == position.cell


@given(any_room())
def test_the_shortest_route_agrees_with_the_rules_as_written_and_survives_a_file(maze):
    moves = fewest_moves_by_the_rules(maze)
    assert finish(measure(maze)).moves == moves
    assert len(solve(maze).route or [0]) - 1 == (moves or 0)
    assert read_text(to_json(maze).encode()).maze.features == maze.features


@pytest.mark.parametrize(
    ("rows", "moves", "state"),
    [
        ("@o.H", "R", "State(cell=1, boulders={2})"),
        ("@oo.H", "R", "State(cell=0, boulders={1, 2})"),
        ("@ou.H", "RR", "State(cell=2)"),
        ("@~o.H", "R", "State(cell=1, boulders={2})"),  # A slide pushes nothing.
        ("x@!XH", "R", "State(cell=2, shut_gates={0})"),
        ("@:.H", "RRL", "State(cell=2, holes={1})"),
        ("@1#1H", "R", "State(cell=3)"),
        ("@aA.H", "RR", "State(cell=2, keys={'round'})"),
        ("F... .... .... H.@.", "R", "State(cell=15, foxes={2})"),
        ("F#.. .#.. .#.. H#@.", "U", "State(cell=10, foxes={8})"),
        ("F#@. ...H", "R", "State(cell=3, foxes={0})"),  # It does not walk round the wall.
    ],
)
def test_a_state_prints_what_the_moves_did(rows, moves, state):
    assert repr(after(rows, moves).state) == state


def test_a_fox_is_one_undo_away_and_never_catches_a_mole_that_is_home():
    walk = after("F.@..H", "L")
    assert (walk.problem.is_caught(walk.state), walk.ways) == (True, [])
    walk.replay("u")
    assert walk.state == walk.problem.start
    assert after("F@H", "R").result == "won"


def test_a_learners_own_search_finds_the_cheapest_route_through_mud():
    maze = generate(MazeSettings.from_query({"seed": "1", "braid": "80", "terrain": "30"}))
    problem = Problem(maze)
    costs, queue = {problem.start: 0}, [problem.start]
    for state in queue:
        for ahead, cost in problem.successors(state):
            if costs[state] + cost < costs.get(ahead, 10**9):
                costs[ahead] = costs[state] + cost
                queue.append(ahead)
    cheapest = min(cost for state, cost in costs.items() if problem.is_goal(state))
    assert cheapest == sum(map(maze.cost, solve(maze, "dijkstra").route[1:]))


def test_every_piece_has_a_picture_for_the_screen_and_for_paper():
    art = (ROOT / "static" / "art.svg").read_text("utf-8")
    paper = {sprite for mechanic in MECHANICS for sprite in mechanic.paper}
    assert {piece.sprite for piece in first_pieces(room_of(EVERYTHING.split()).features)} <= paper
    assert [sprite for sprite in paper if f'id="a-{sprite}"' not in art] == []


def test_only_a_maze_with_new_pieces_needs_the_new_version_of_the_file():
    maze, versions = generate(MazeSettings(4, 4, 1)), []
    for features in (Features(), Features(treats=(5,)), Features(boulders=(5,))):
        maze.features = features
        versions.append(json.loads(to_json(maze))["version"])
    assert versions == [1, 2, 3]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"boulders": [0]}, "boulders"),  # That is the start.
        ({"holes": [1]}, "holes"),  # A boulder lies there.
        ({"gates": ["7"]}, "gates"),
        ({"crumbles": [99]}, "crumbles"),
        ({"foxes": [15, 16, 17, 18]}, "foxes"),
    ],
)
def test_broken_pieces_in_a_file_are_refused_by_name(change, cause):
    document = json.loads(to_json(room_of(EVERYTHING.split()))) | change
    with pytest.raises(InputError, match=cause):
        read_text(json.dumps(document).encode())


def test_a_room_with_too_many_states_says_so_and_is_not_called_unsolvable():
    maze = room_of(["@.......", ".o.o.o..", "........", ".o.o.o##", "......#H"])
    for ask in (solve, statistics):
        with pytest.raises(InputError, match="too many to search"):
            ask(maze)
