import random
import tracemalloc
from array import array
from collections import deque
from heapq import heappop
from itertools import islice
from math import inf

import networkx
import pytest

from burrow.dice import Dice
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.writers.native import to_json
from burrow.maze.solvers import SOLVERS
from burrow.maze.steps import QUEUE, THINK, VISIT
from burrow.maze.watching import runs, timeline
from burrow.maze.watching.probe import Probe
from burrow.maze.watching.timeline import END
from burrow.maze.watching.values import value_of
from burrow.work import finish

FIELD = MazeSettings(11, 7, 0, "scatter", density=0, ends="left-right", terrain=35)


def network(maze):
    graph = networkx.DiGraph()
    graph.add_nodes_from(maze.grid.cells)
    for cell in maze.grid.cells:
        for near in maze.exits(cell):
            graph.add_edge(cell, near, weight=5 if near in maze.terrain else 1)
    return graph


@pytest.mark.parametrize("solver", ["dijkstra", "a-star"])
@pytest.mark.parametrize(
    "kind",
    [
        *({"grid": grid, "braid": 70} for grid in ("square", "hexagon", "triangle", "circle")),
        *(
            {"grid": grid, "algorithm": "scatter", "density": 0}
            for grid in ("square", "hexagon", "triangle", "circle")
        ),
        {"braid": 70, "weave": 60},
    ],
    ids=str,
)
def test_costs_equal_those_of_networkx(solver, kind):
    detours = 0
    for seed in range(40):
        maze = generate(MazeSettings(13, 11, seed, terrain=15 + seed, **kind))
        graph, route = network(maze), solve(maze, solver).route
        least = networkx.dijkstra_path_length(graph, maze.start, maze.goal)
        assert networkx.path_weight(graph, route, "weight") == maze.cost_of(route) == least
        detours += maze.cost_of(solve(maze).route) > least
    assert detours


def test_breadth_first_takes_the_fewest_moves_through_the_mud():
    maze = generate(FIELD)
    direct, cheap = solve(maze).route, solve(maze, "dijkstra").route
    assert (len(direct) < len(cheap), maze.cost_of(direct) > maze.cost_of(cheap)) == (True, True)


def test_mud_changes_no_wall_and_a_file_keeps_it():
    dry, muddy = (generate(MazeSettings(9, 7, 3, braid=40, terrain=n)) for n in (0, 30))
    assert (dry.passages, bool(dry.terrain), bool(muddy.terrain)) == (muddy.passages, False, True)
    assert read_text(to_json(muddy).encode()).maze.terrain == muddy.terrain


def go(run, position):
    finish(run.timeline.seek(position))
    finish(run.inspector.catch_up(position))
    return run.inspector.snapshot


@pytest.mark.parametrize("solver", ["breadth-first", "dijkstra", "a-star"])
def test_the_head_of_the_frontier_is_the_cell_that_is_visited_next(solver):
    maze = generate(FIELD)
    steps = [step for step in SOLVERS[solver].steps(maze) if step[0] != THINK]
    run, visited = runs.of_solvers(maze, [solver]), {maze.start}
    for position, (action, _, cell) in enumerate(steps[1:], 1):
        snapshot = go(run, position)
        line = snapshot.source.splitlines()[snapshot.line - 1].strip()
        assert line.startswith("yield " + {VISIT: "VISIT", QUEUE: "QUEUE"}[steps[position - 1][0]])
        if action == VISIT:
            waiting = [entry.cells[0] for entry in snapshot.frontier.entries]
            assert next(one for one in waiting if one not in visited) == cell
            visited.add(cell)
    assert len(visited) > 20


@pytest.mark.parametrize("solver", ["dijkstra", "a-star"])
def test_the_costs_on_visited_cells_are_the_least(solver):
    maze = generate(FIELD)
    run = runs.of_solvers(maze, [solver])
    go(run, END)
    least = networkx.single_source_dijkstra_path_length(network(maze), maze.start)
    visited = [cell for action, _, cell in SOLVERS[solver].steps(maze) if action == VISIT]
    assert [run.lane.scene.costs[cell] for cell in visited] == [least[cell] for cell in visited]


def test_the_lit_line_is_inside_a_helper():
    snapshot = go(runs.of_solvers(generate(FIELD), ["greedy"]), 9)
    assert snapshot.calls == ["greedy", "best_first", "search"]
    assert "yield" in snapshot.source.splitlines()[snapshot.line - 1]
    assert snapshot.frontier.kind == "heap"


def queue_called_stack(maze):
    stack = deque([maze.start, 1, 2, 3])
    while stack:
        yield VISIT, 0, stack.popleft()


def stack_called_queue(maze):
    """A docstring that mentions heappop(queue) misleads nobody."""
    queue = deque([1, 2, 3, maze.start])
    while queue:
        yield VISIT, 0, queue.pop()


def waves_called_soup(maze):
    soup = [1, 2, 3]
    while soup:
        for cell in soup:
            yield VISIT, 0, cell
        soup = []


def list_that_grows_while_it_is_read(maze):
    zzz = [1, 2]
    for cell in zzz:
        zzz.append(cell + 2)
        yield VISIT, 0, cell


def heap_with_a_renamed_function(maze):
    grab, bananas = heappop, [(0, 0), (7, 2), (5, 1)]
    while bananas:
        yield VISIT, 0, grab(bananas)[1]


def bag_with_renamed_dice(maze):
    luck, hat = Dice(0), [1, 2, 3]
    yield VISIT, 0, 0
    luck.take(hat)


def heap_emptied_by_a_helper(maze):
    def cheapest(entries):
        return heappop(entries)[1]

    unsorted, pile = [(9, 1), (2, 3)], [(0, 0), (7, 2), (5, 1)]
    while unsorted:
        yield VISIT, 0, cheapest(pile)


def deque_emptied_by_a_helper(maze):
    words, line = deque(["no", "cells"]), deque([0, 1, 2])
    take = line.popleft
    while words:
        yield VISIT, 0, take()


@pytest.mark.parametrize(
    ("algorithm", "kind", "name", "cells"),
    [
        (queue_called_stack, "queue", "stack", [1, 2, 3]),
        (stack_called_queue, "stack", "queue", [3, 2, 1]),
        (waves_called_soup, "queue", "soup", [1, 2, 3]),
        (list_that_grows_while_it_is_read, "queue", "zzz", [1, 2, 3]),
        (heap_with_a_renamed_function, "heap", "bananas", [1, 2]),
        (bag_with_renamed_dice, "bag", "hat", [1, 2, 3]),
        (heap_emptied_by_a_helper, "heap", "pile", [1, 2]),
        (deque_emptied_by_a_helper, "queue", "line", [1, 2]),
    ],
)
def test_the_frontier_is_found_whatever_its_name(algorithm, kind, name, cells):
    maze = generate(FIELD)
    frontier = finish(Probe(lambda: algorithm(maze), maze.grid.size).look(1)).frontier
    assert (frontier.kind, frontier.name) == (kind, name)
    assert [entry.cells[0] for entry in frontier.entries] == cells


def test_a_long_run_is_replayed_rightly_in_bounded_room():
    """The limits are scaled down by as much as the maze is from 1000x1000."""
    maze = generate(MazeSettings(100, 100, 1, ends="farthest"))

    def pacing():
        there, dice = maze.start, random.Random(1)
        while True:
            here, there = there, dice.choice(maze.exits(there))
            yield VISIT, here, there

    lane = timeline.Lane(
        runs.SearchScene(maze),
        pacing,
        most_steps_kept=timeline.MOST_STEPS_KEPT // 100,
        most_checkpoint_cells=timeline.MOST_CHECKPOINT_CELLS // 100,
    )
    line, peaks = timeline.Timeline([lane]), []
    tracemalloc.start()
    for position in (30_000, 150_000):
        finish(line.seek(position))
        peaks.append(tracemalloc.get_traced_memory()[1])
    tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]
    for position in (70_001, 5, 149_999):
        finish(line.seek(position))
        assert lane.step == next(islice(pacing(), position - 1, None))


@pytest.mark.parametrize(
    ("name", "value", "words", "cells"),
    [
        ("dug", bytearray([0, 1, 0, 1]), "[1]=1, [3]=1", [1, 3]),
        ("came_from", [0, -1, 0, -1], "[0]=0, [2]=0", [0, 2]),
        ("cost_to", array("d", [0, inf, 5, inf]), "[0]=0, [2]=5", [0, 2]),
        ("ways", [None, [], [1], None], "[1]=[], [2]=[1]", [1, 2]),
        ("route", [3, 1, 0, 2], "[3, 1, 0, 2]", [3, 1, 0, 2]),
        ("heap", [(9, 2), (7, 1)], "[(9, 2), (7, 1)]", [2, 1]),
        ("route", [1, 4], "[1, 4]", []),
        ("route", [], "[]", []),
        ("moves", 2, "2", []),
    ],
)
def test_a_variable_shows_the_cells_that_it_holds(name, value, words, cells):
    assert value_of(name, value, size=4)[:3] == (name, words, cells)
