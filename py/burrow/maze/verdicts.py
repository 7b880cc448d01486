"""A solver's result in words."""

from burrow.maze.steps import Solution
from burrow.messages import text


def route_text(moves: int | None) -> str:
    return text("figures.no_route") if moves is None else text("figures.moves", count=moves)


def verdict_text(solver: str, solution: Solution, visited: int) -> str:
    moves = len(solution.route) - 1 if solution.route else None
    cells = text("figures.visited", count=visited)
    name = text(f"solver.{solver}")
    return text(f"verdict.{solution.verdict}", name=name, moves=route_text(moves), cells=cells)
