"""Searches that follow the rules of keys, treats, ice and tunnels.

They search states, not cells: a state is a cell together with the items held (see `rules.py`). They
prove that a level can be solved, find its par, and give hints.
"""

from collections import defaultdict, deque

from burrow.maze.distances import UNREACHED, distances_from
from burrow.maze.maze import Maze
from burrow.maze.playing.rules import Rules
from burrow.maze.steps import NO_ROUTE, THINKING, VISIT, Solution, Steps


def shortest_walk(maze: Maze) -> Steps[Solution]:
    """Solve breadth-first by the rules. The route lists the cell in which each move ends."""
    rules = Rules(maze)
    came_from = {rules.start: rules.start}
    queue = deque([rules.start])
    while queue:
        state = queue.popleft()
        cell = rules.cell(state)
        yield VISIT, rules.cell(came_from[state]), cell
        if rules.is_home(state):
            way = [state]
            while way[-1] != rules.start:
                way.append(came_from[way[-1]])
            return Solution([rules.cell(passed) for passed in reversed(way)], "found")
        for ahead in rules.onward(state):
            if ahead not in came_from:
                came_from[ahead] = state
                queue.append(ahead)
    return NO_ROUTE


def explore(rules: Rules) -> Steps[dict[int, list[int]]]:
    """Map each reachable state to the states one move on. The nearest states come first."""
    graph: dict[int, list[int]] = {}
    queue = [rules.start]
    for state in queue:
        if state not in graph:
            graph[state] = [] if rules.is_home(state) else rules.onward(state)
            queue += graph[state]
            yield THINKING
    return graph


def moves_home(rules: Rules) -> Steps[list[int]]:
    """Return, for each state, the fewest moves that win from there.

    UNREACHED marks a trap: ice can lead to a place from which no move leads back.
    """
    if not rules.maze.features:
        return (yield from distances_from(rules.maze, *rules.maze.goals))
    graph = yield from explore(rules)
    leading_to = defaultdict(list)
    for state, onward in graph.items():
        for ahead in onward:
            leading_to[ahead].append(state)
    left = [UNREACHED] * rules.states
    queue = [state for state in graph if rules.is_home(state)]
    for state in queue:
        left[state] = 0
    for state in queue:
        for before in leading_to[state]:
            if left[before] == UNREACHED:
                left[before] = left[state] + 1
                queue.append(before)
        yield THINKING
    return left


def state_closer(rules: Rules, left: list[int], state: int) -> int:
    """Return the next state on a shortest route. `left` is the result of `moves_home`."""
    return next(ahead for ahead in rules.onward(state) if left[ahead] == left[state] - 1)
