"""What is on show in one pane: a maze, a colour for each cell, and the things that lie on top."""

from collections.abc import Sequence

from burrow.maze.distances import UNREACHED
from burrow.maze.drawing.tiles import FLOOR, VOID, WALL, plain_colours
from burrow.maze.maze import Maze
from burrow.work import Work

# A gap shows the lower colour of its two cells, so the order matters.
DISCARDED, FRONTIER, VISITED, ROUTE, ROCK, FIRST_HEAT = range(1, 7)
_HEAT_BANDS = 12

# The class of a tile, and the CSS property `--maze-NAME` that holds its colour.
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
        self.head: int | None = None  # Where an algorithm, or the editor's cursor, is.
        self.trail: Sequence[int] = ()
        self.route: Sequence[int] = ()
        self.hint: Sequence[int] = ()
        self.shows_hand = False  # It points along the hint.
        self.glide: Sequence[int] = ()  # The cells through which the player has just come.
        self.held: Sequence[int] = ()  # The cells whose things are picked up.
        self.in_sight: set[int] | None = None  # None without fog.
        self.lit: Sequence[int] = ()  # In the dark, the cells where the lantern has been.
        self.caption = ""
        self.parents: Sequence[int] = ()  # By cell, where a search came from, or NOWHERE.
        self.costs: Sequence[int] = ()  # By cell, what it paid to get there.
        self.noted: int | None = None  # The cell that the last step put by for later.
        self.labels = ""  # What is written in the cells: `cell`, `g`, `h` or `f`.

    def show_heat(self, distance: list[int]) -> Work[None]:
        span = max(distance) + 1
        for row in self.maze.grid.rows:
            for cell in row:
                if distance[cell] != UNREACHED:
                    self.colours[cell] = FIRST_HEAT + distance[cell] * _HEAT_BANDS // span
            yield row.stop / len(distance)
