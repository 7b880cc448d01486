"""Figures that describe a maze."""

from bisect import bisect_right
from dataclasses import dataclass

from burrow.maze.distances import UNREACHED, distances_from, step_closer
from burrow.maze.maze import Maze
from burrow.maze.steps import THINKING, Steps

_EXITS = bytes(sides.bit_count() for sides in range(256))
_GLANCE = 3  # A side passage with no more cells than this is dismissed at a glance.
_GRADES = ("easy", "medium", "hard", "fiendish")
_GRADE_STARTS = (8, 20, 60)


@dataclass(frozen=True)
class Figures:
    cells: int
    dead_ends: int  # Cells with one exit.
    junctions: int  # Cells with three or more.
    moves: int | None  # Of the shortest route, if there is one.
    false_turns: int  # The difficulty: side passages off that route with more than three cells.
    to_goal: list[int]  # The distance of each cell.

    @property
    def grade(self) -> str:
        return _GRADES[bisect_right(_GRADE_STARTS, self.false_turns)]


def survey(maze: Maze) -> Steps[Figures]:
    to_goal = yield from distances_from(maze, *maze.goals)
    moves = None if to_goal[maze.start] == UNREACHED else to_goal[maze.start]
    route = [maze.start]
    for _ in range(moves or 0):
        route.append(step_closer(maze, to_goal, route[-1]))
        yield THINKING
    on_route = set(route)
    false_turns = 0
    for cell in route[:-1]:
        false_turns += sum(
            _is_deep(maze, near, on_route) for near in maze.exits(cell) if near not in on_route
        )
        yield THINKING
    exits = maze.passages.translate(_EXITS)
    junctions = len(exits) - sum(exits.count(few) for few in range(3))
    return Figures(maze.floor_cells, exits.count(1), junctions, moves, false_turns, to_goal)


def _is_deep(maze: Maze, mouth: int, on_route: set[int]) -> bool:
    found = [mouth]
    for cell in found:
        found += [near for near in maze.exits(cell) if near not in on_route and near not in found]
        if len(found) > _GLANCE:
            return True
    return False
