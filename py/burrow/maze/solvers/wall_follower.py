"""Keep one hand on the wall and walk. That reaches every cell beside that wall, and no other."""

from burrow.maze.maze import Maze
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.steps import LEAVE, NO_ROUTE, VISIT, Solution, Steps, unseen


def right_hand(maze: Maze) -> Steps[Solution]:
    return _follow_wall(maze, turn=-1)


def left_hand(maze: Maze) -> Steps[Solution]:
    return _follow_wall(maze, turn=1)


def _follow_wall(maze: Maze, turn: int) -> Steps[Solution]:
    cell, back_side = maze.start, _side_to_start_from(maze)
    route = [cell]
    on_route = bytearray(maze.grid.size)
    on_route[cell] = True
    first_move = None
    yield VISIT, cell, cell
    while cell not in maze.goals:
        if not maze.passages[cell]:
            return NO_ROUTE
        ahead = _first_opening(maze, cell, back_side, turn)
        if (cell, ahead) == first_move:
            # The walk has come full circle. Only a search can tell whether a route exists.
            search = yield from unseen(breadth_first(maze))
            return Solution(None, "island") if search.route else NO_ROUTE
        first_move = first_move or (cell, ahead)
        if on_route[ahead]:
            while route[-1] != ahead:
                on_route[route[-1]] = False
                yield LEAVE, ahead, route.pop()
        else:
            on_route[ahead] = True
            route.append(ahead)
            yield VISIT, cell, ahead
        cell, back_side = ahead, maze.grid.side(ahead, cell)
    return Solution(route, "found")


def _first_opening(maze: Maze, cell: int, back_side: int, turn: int) -> int:
    """Sweep the hand round from the side behind you, and take the first open side."""
    around = maze.grid.around(cell)
    side = (back_side + turn) % len(around)
    while not maze.passages[cell] >> side & 1:
        side = (side + turn) % len(around)
    return around[side]


def _side_to_start_from(maze: Maze) -> int:
    """Stand with your back to the outer wall if you can, else to any wall."""
    sides = range(len(maze.grid.around(maze.start)))
    walls = [side for side in sides if not maze.passages[maze.start] >> side & 1]
    return (maze.grid.outer_sides(maze.start) or walls or sides)[0]
