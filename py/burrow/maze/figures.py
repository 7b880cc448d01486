"""Count a maze's cells, dead ends and junctions, and measure its shortest route."""

from dataclasses import dataclass

from burrow.maze.distances import UNREACHED
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import moves_home
from burrow.maze.playing.rules import Rules
from burrow.maze.steps import Steps

# A table for `bytes.translate`, from a cell's open sides to the number of its exits.
_EXITS = bytes(sides.bit_count() for sides in range(256))


@dataclass(frozen=True)
class Figures:
    cells: int
    dead_ends: int  # Cells with one exit.
    junctions: int  # Cells with three or more exits.
    moves: int | None  # The length of the shortest route, or None if there is no route.
    to_goal: list[int]  # The moves left from each state. Without items, a state is just a cell.


def measure(maze: Maze) -> Steps[Figures]:
    rules = Rules(maze)
    to_goal = yield from moves_home(rules)
    moves = None if to_goal[rules.start] == UNREACHED else to_goal[rules.start]
    exits = maze.passages.translate(_EXITS)
    junctions = len(exits) - sum(exits.count(few) for few in range(3))
    return Figures(maze.floor_cells, exits.count(1), junctions, moves, to_goal)
