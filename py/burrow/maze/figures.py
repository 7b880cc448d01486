"""Figures that describe a maze."""

from dataclasses import dataclass

from burrow.maze.distances import UNREACHED
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import moves_home
from burrow.maze.playing.rules import Rules
from burrow.maze.steps import Steps

_EXITS = bytes(sides.bit_count() for sides in range(256))


@dataclass(frozen=True)
class Figures:
    cells: int
    dead_ends: int  # Cells with one exit.
    junctions: int  # Cells with three or more.
    moves: int | None  # Of the shortest route, if there is one.
    to_goal: list[int]  # The distance of each state; in most mazes, those are the cells.


def measure(maze: Maze) -> Steps[Figures]:
    rules = Rules(maze)
    to_goal = yield from moves_home(rules)
    moves = None if to_goal[rules.start] == UNREACHED else to_goal[rules.start]
    exits = maze.passages.translate(_EXITS)
    junctions = len(exits) - sum(exits.count(few) for few in range(3))
    return Figures(maze.floor_cells, exits.count(1), junctions, moves, to_goal)
