"""Take the state that looks nearest to the goal. Often quick, but the route may be long."""

from burrow.maze.maze import Maze
from burrow.maze.problem import Problem, problem_of
from burrow.maze.solvers.search import best_first
from burrow.maze.steps import Solution, Steps


def greedy(maze: Maze | Problem) -> Steps[Solution]:
    heuristic = problem_of(maze).fewest_moves_left
    return (yield from best_first(maze, lambda _moves, state: heuristic(state)))
