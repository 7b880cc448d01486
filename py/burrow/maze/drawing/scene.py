"""A scene is what a board shows: a maze, a colour for each cell, and whatever lies on top."""

import copy
from collections.abc import Mapping, Sequence

from burrow.maze.distances import UNREACHED
from burrow.maze.drawing.bridges import passages_from_above
from burrow.maze.drawing.tiles import FLOOR, VOID, WALL, plain_colours
from burrow.maze.grids.woven import WovenGrid
from burrow.maze.maze import Maze
from burrow.maze.mechanics import first_pieces
from burrow.maze.problem import Problem
from burrow.maze.state import State
from burrow.work import Work

# These are the colours of cells. A passage takes the lower number of the two cells that it joins,
# so their order matters.
DISCARDED, FRONTIER, VISITED, ROUTE, ROCK, FIRST_HEAT = range(1, 7)
_HEAT_BANDS = 12  # The number of colours in the map of distances.

# A colour's name is the CSS class of its tiles, and the NAME in the property `--maze-NAME`.
COLOUR_NAMES = {
    FLOOR: "path",
    DISCARDED: "discarded",
    FRONTIER: "frontier",
    VISITED: "visited",
    ROUTE: "route",
    ROCK: "rock",
    WALL: "wall",
    VOID: "void",
} | {FIRST_HEAT + band: f"heat{band}" for band in range(_HEAT_BANDS)}


class Scene:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.colours = plain_colours(maze)
        self.shows_ends = True
        self.player = maze.start
        self.head: int | None = None  # The cell of an algorithm or of the editor's cursor.
        self.trail: Sequence[int] = ()
        self.route: Sequence[int] = ()
        self.hint: Sequence[int] = ()
        self.shows_hand = False  # Whether a hand points along the hint.
        self.glide: Sequence[int] = ()  # The cells through which the player has just come.
        self.pieces = first_pieces(maze.features)
        # For each cell that a boulder or a fox has just reached, the cells through which it came.
        self.paths: Mapping[int, Sequence[int]] = {}
        # The cells that fog leaves visible, or None without fog.
        self.in_sight: set[int] | None = None
        self.lit: Sequence[int] = ()  # In the dark, the cells where the lantern has been.
        self.caption = ""
        self.parents: Sequence[int] = ()  # For each cell, where a search came from, or NOWHERE.
        self.costs: Sequence[int] = ()  # For each cell, the cost at which a search reached it.
        self.noted: int | None = None  # The cell that the last step added to the frontier.
        self.labels = ""  # What is written in the cells: `cell`, `g`, `h` or `f`.
        self.named: Sequence[int] = ()  # These show their numbers, however small the cells are.

    def in_state(self, state: State | None) -> "Scene":
        """Return a copy that has the player and the pieces where this state has them."""
        shown = copy.copy(self)
        if state is not None:
            shown.player, shown.pieces = state.cell, Problem(self.maze).pieces(state)
        return shown

    def show_heat(self, distance: list[int]) -> Work[None]:
        """Colour each reachable cell by its distance."""
        span = max(distance) + 1
        for row in self.maze.grid.rows:
            for cell in row:
                if distance[cell] != UNREACHED:
                    self.colours[cell] = FIRST_HEAT + distance[cell] * _HEAT_BANDS // span
            yield row.stop / len(distance)


def from_above(maze: Maze) -> Maze:
    """Return the maze on a plain grid, with a crossroads in place of each bridge.

    A board draws the walls of that maze, and then draws the bridges' decks over them.
    """
    if not isinstance(maze.grid, WovenGrid):
        return maze
    flat = maze.copy()
    flat.grid, flat.passages = maze.grid.plain, passages_from_above(maze)
    return flat
