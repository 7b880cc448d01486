"""Search breadth-first from both ends, one whole wave each by turns, until the two meet."""

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.solvers.search import trace_back
from burrow.maze.steps import NO_ROUTE, VISIT, Solution, Steps


def bidirectional(maze: Maze) -> Steps[Solution]:
    yield VISIT, maze.start, maze.start
    if maze.start in maze.goals:
        return Solution([maze.start], "found")
    from_start, from_goal = [NOWHERE] * maze.grid.size, [NOWHERE] * maze.grid.size
    from_start[maze.start] = maze.start
    for goal in maze.goals:
        from_goal[goal] = goal
        yield VISIT, goal, goal
    ours, theirs = from_start, from_goal
    our_wave, their_wave = [maze.start], list(maze.goals)
    while our_wave:
        next_wave = []
        for cell in our_wave:
            for near in maze.exits(cell):
                if ours[near] != NOWHERE:
                    continue
                ours[near] = cell
                if theirs[near] != NOWHERE:
                    route = trace_back(from_start, near)[::-1] + trace_back(from_goal, near)[1:]
                    return Solution(route, "found")
                next_wave.append(near)
                yield VISIT, cell, near
        ours, theirs = theirs, ours
        our_wave, their_wave = their_wave, next_wave
    return NO_ROUTE
