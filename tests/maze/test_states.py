"""Searches over states: the built-in solvers, their heuristic, and learners' programs."""

import networkx as nx
import numpy as np
import pytest

from burrow import InputError
from burrow.dice import Dice
from burrow.exercises.programs import source_of
from burrow.maze import (
    Maze,
    MazeSettings,
    Problem,
    generate,
    graded,
    level,
    puzzle,
    read,
    solve,
    write,
)
from burrow.maze.features import Features
from burrow.maze.solvers import SOLVERS
from burrow.maze.space import TooManyStatesError
from burrow.maze.state import State
from burrow.maze.trials.trial import run
from burrow.maze.watching.runs import of_solvers
from burrow.maze.watching.timeline import END
from burrow.work import finish

OVER_STATES = [name for name, solver in SOLVERS.items() if not solver.reverses_moves]
WITH_RULES = [*map(level, (5, 26, 35, 43, 44)), *map(puzzle, range(2, 61, 6))]
KEYS = level(24)


def graph_of(problem):
    graph, states = nx.DiGraph(), [problem.start]
    graph.add_node(problem.start)
    for state in states:
        if problem.is_goal(state):
            graph.add_edge(state, "won")
            continue
        for ahead, _ in problem.successors(state):
            states += [] if ahead in graph else [ahead]
            graph.add_edge(state, ahead)
    return graph


def icy_room(seed):
    dice, maze = Dice(seed), Maze.of_tiles(6, bytes(36))
    cells = dice.shuffled(list(range(1, 35)))
    maze.lay_tiles(bytes(cell in cells[:4] for cell in range(36)))
    ice = frozenset(cell for cell in (*cells[8:], 35) if dice.chance(0.7))
    tunnels = tuple(cells[4:6]), tuple(cells[6:8])
    maze.features = Features(treats=tuple(cells[8:11]), ice=ice, tunnels=tunnels)
    return maze


@pytest.mark.parametrize("maze", WITH_RULES, ids=repr)
def test_five_solvers_keep_every_rule_and_three_find_the_fewest_moves(maze):
    problem = Problem(maze)
    graph = graph_of(problem)
    fewest = nx.shortest_path_length(graph, problem.start, "won")
    assert len(OVER_STATES) == 5
    for name in OVER_STATES:
        states = solve(problem, name).route
        assert states[0] == problem.start
        assert nx.is_path(graph, [*states, "won"])
        assert len(states) == fewest or not SOLVERS[name].finds_shortest
        assert solve(maze, name).route == [state.cell for state in states]


@pytest.mark.parametrize("mazes", [WITH_RULES, map(icy_room, range(80))], ids=["levels", "icy"])
def test_the_heuristic_is_consistent_and_nothing_at_a_win(mazes):
    for maze in mazes:
        problem = Problem(maze)
        h = problem.fewest_moves_left
        for state, ahead in graph_of(problem).edges:
            assert h(state) == 0 if ahead == "won" else h(state) <= 1 + h(ahead)


def test_the_heuristic_saves_states():
    def visited(name):
        watched = of_solvers(level(10), [name])
        finish(watched.timeline.seek(END))
        return watched.lane.scene.visited

    assert visited("a-star") < visited("dijkstra")


@pytest.mark.parametrize("name", sorted(SOLVERS.keys() - OVER_STATES))
def test_a_solver_that_goes_back_says_why_it_refuses(name):
    for given in (KEYS, Problem(KEYS)):
        with pytest.raises(InputError, match="needs moves that can be taken back"):
            solve(given, name)


def test_a_search_that_is_too_large_ends(monkeypatch):
    monkeypatch.setattr("burrow.maze.space._MOST_CHANGING_STATES", 20)
    with pytest.raises(TooManyStatesError):
        solve(puzzle(8), "dijkstra")
    watched = of_solvers(puzzle(8), ["dijkstra"])
    finish(watched.timeline.seek(END))
    assert "limit of states" in watched.outcome.words


def test_a_state_is_told_in_words_and_any_two_are_ordered():
    one, other = (State(29, frozenset([("keys", shape)])) for shape in ("round", "triangle"))
    assert one.in_words() == "cell 29, with the yellow key"
    assert (one < other, other < one) == (True, False)


@pytest.mark.parametrize("name", OVER_STATES)
def test_a_built_in_runs_from_its_source_on_a_maze_with_rules(name):
    trial = run(source_of(f"solver.{name}"), KEYS)
    assert (trial.fault, trial.solution) == ("", solve(KEYS, name))
    assert not trial.recording.has_borrowed


def test_a_program_for_plain_mazes_is_stopped_at_the_door():
    trial = run(source_of("starter.example"), KEYS)
    assert "no move ends in" in trial.fault
    assert KEYS.features.keys[0][1] in KEYS.exits(trial.space.state(trial.place).cell)


@pytest.mark.parametrize("maze", [KEYS, generate(MazeSettings(6, 5, 1))], ids=repr)
def test_a_faulty_heuristic_is_shown_a_state(maze):
    graph = graph_of(Problem(maze))
    left = nx.shortest_path_length(graph, target="won")
    trial = run("def heuristic(state, problem): return 3 * problem.fewest_moves_left(state)", maze)
    state = trial.space.state(trial.place) or State(trial.place)
    assert trial.fault.startswith(f"It overestimates. In {state.in_words()}")
    assert trial.fault.endswith(f"costs only {left[state] - 1}.")
    jumpy = "def heuristic(s, problem): return problem.fewest_moves_left(s) * (s == problem.start)"
    assert "inconsistent" in run(jumpy, maze).fault
    assert "must return a number" in run("def heuristic(state, problem): pass", maze).fault
    assert run("def heuristic(state, problem): return 0", maze).fault == ""


def test_expansions_are_counted_whatever_is_yielded():
    maze = generate(MazeSettings(9, 7, 1, braid=40))
    loud = run(source_of("starter.example"), maze)
    silent = run(source_of("starter.example").replace("yield VISIT, cell, near", ""), maze)
    assert loud.expansions == silent.expansions == len(silent.shown_steps) > 20
    assert run(f"def solve(maze): return {solve(maze).route}", maze).expansions is None


def test_equal_mazes_are_equal(tmp_path):
    write(level(35), tmp_path / "level.json")
    assert read(tmp_path / "level.json") == level(35) != level(36)
    assert len({graded("easy", 1), graded("easy", 1), graded("easy", 2)}) == 2
    for change in ({"start": 1}, {"terrain": frozenset([3])}, {"features": Features(treats=(2,))}):
        vars(changed := graded("easy", 1)).update(change)
        assert changed != graded("easy", 1)


def test_random_ends_are_apart_and_joined():
    mazes = [
        generate(MazeSettings(5, 5, n, "scatter", density=60, ends="random")) for n in range(60)
    ]
    assert all(len(solve(maze).route) > 1 for maze in mazes)
    assert len({maze.start for maze in mazes}) > 15


def test_an_array_never_drops_mud_or_keys():
    muddy = generate(MazeSettings(6, 6, 1, terrain=30))
    for maze in (muddy, KEYS):
        with pytest.raises(InputError, match="layers"):
            np.asarray(maze)
    assert muddy.layers()["mud"].sum() == len(muddy.terrain) > 0
    room = puzzle(42)
    assert room.layers()["ice"].sum() == len(room.features.ice)


def test_a_route_over_ice_can_be_drawn(tmp_path):
    maze = level(35)
    write(maze, tmp_path / "route.svg", route=solve(maze).route)
    assert maze.picture(solve(maze).route) != maze.picture()
    with pytest.raises(InputError):
        maze.picture([maze.start, maze.goal])
