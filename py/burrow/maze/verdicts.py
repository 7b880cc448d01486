"""Put a solver's result into words for the player."""

from burrow.maze.maze import Maze
from burrow.maze.steps import Solution
from burrow.messages import text


def route_text(moves: int | None) -> str:
    return text("figures.no_route") if moves is None else text("figures.moves", count=moves)


def verdict_text(solver: str, maze: Maze, solution: Solution, visited: int) -> str:
    route, verdict = solution
    counted = "figures.states_visited" if maze.features.rules else "figures.visited"
    words = text(
        "verdict.cannot_be_won"
        if verdict == "none" and maze.features.rules
        else f"verdict.{verdict}",
        name=text(f"solver.{solver}"),
        moves=route_text(len(route) - 1 if route else None),
        cells=text(counted, count=visited),
    )
    if route and maze.terrain:
        return f"{words} {text('verdict.cost', count=maze.cost_of(route))}"
    return words
