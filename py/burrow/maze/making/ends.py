"""Choose a maze's start and goal."""

from burrow.dice import Dice
from burrow.maze.distances import UNREACHED, flood
from burrow.maze.grids.grid import Grid, Point
from burrow.maze.maze import Maze
from burrow.maze.steps import THINKING, Steps

_HEADINGS: dict[str, Point] = {"top-bottom": (0, 1), "left-right": (1, 0)}
ENDS = (*_HEADINGS, "farthest", "random")

_EDGE_DEPTH = 0.85  # A cell within this distance of the outermost cell counts as on the same edge.


def place_ends(maze: Maze, ends: str, dice: Dice) -> Steps[None]:
    """Set the start and the goal: on opposite edges with gaps, far apart, or anywhere."""
    if ends == "farthest":
        yield from _place_farthest(maze)
        return
    if ends == "random":
        yield from _place_at_random(maze, dice)
        return
    grid, (dx, dy) = maze.grid, _HEADINGS[ends]
    progress = {}
    for cell in grid.rim():
        x, y = grid.centre(cell)
        progress[cell] = x * dx + y * dy
        yield THINKING
    first, last = min(progress.values()), max(progress.values())
    maze.start = dice.choice([cell for cell, at in progress.items() if at < first + _EDGE_DEPTH])
    far_edge = [cell for cell, at in progress.items() if at > last - _EDGE_DEPTH]
    maze.goal = dice.choice([cell for cell in far_edge if cell != maze.start] or far_edge)
    maze.gaps = (_gap_facing(grid, maze.start, (-dx, -dy)), _gap_facing(grid, maze.goal, (dx, dy)))


def _gap_facing(grid: Grid, cell: int, outward: Point) -> tuple[int, int]:
    """Return the cell with the one of its outer sides that faces most nearly `outward`."""
    return cell, min(grid.outer_sides(cell), key=lambda side: grid.turn_to(cell, side, outward))


def _place_at_random(maze: Maze, dice: Dice) -> Steps[None]:
    """Choose two different cells that are joined, unless the maze has no passage at all."""
    if joined := [cell for cell in maze.grid.cells if maze.passages[cell]]:
        maze.start, distance = dice.choice(joined), [UNREACHED] * maze.grid.size
        yield from flood(maze, distance, maze.start)
        maze.goal = dice.choice([cell for cell in joined if distance[cell] > 0])


def _place_farthest(maze: Maze) -> Steps[None]:
    """Go as far as you can from anywhere, then as far as you can from there.

    That is exact in a perfect maze, and a good guess in one with loops.
    """
    distance = [UNREACHED] * maze.grid.size
    start = maze.start
    for cell in maze.grid.cells:
        # A maze from `scatter` may be in several pieces. Take the deepest.
        if distance[cell] == UNREACHED:
            farthest = yield from flood(maze, distance, cell)
            start = max(start, farthest, key=distance.__getitem__)
        yield THINKING
    goal = yield from flood(maze, [UNREACHED] * maze.grid.size, start)
    if goal != start:
        maze.start, maze.goal = sorted((start, goal))
