"""Read Burrow's own JSON, which can hold any maze. See docs/maze-files.md.

In the file, the gaps in the outer wall are listed under the key `doors`.
"""

from typing import Any

from burrow.maze.formats.limits import LARGEST_SIDE, MOST_GOALS
from burrow.maze.formats.readers.documents.native_features import terrain_of, with_bridges
from burrow.maze.formats.readers.markers import Ends, check_goal_count
from burrow.maze.formats.readers.results import Choices, Reading
from burrow.maze.formats.readers.text.tile_text import swapped, tile_maze
from burrow.maze.formats.writers.native import ABSENT, VERSIONS
from burrow.maze.grids import GRIDS
from burrow.maze.grids.grid import Grid
from burrow.maze.maze import Maze
from burrow.maze.mechanics import check_features, read_features
from burrow.maze.settings import largest_side
from burrow.messages import InputError
from burrow.query import one_of, quoted, whole_number
from burrow.text_files import require

_FROM_TILES = bytes.maketrans(b".#", b"\0\1")


def from_document(document: dict[str, Any], choices: Choices) -> Reading:
    if document["version"] not in VERSIONS:
        raise InputError("error.json_version", value=quoted(document["version"]))
    return _with_choices(_maze_of(document), choices)


def _maze_of(document: dict[str, Any]) -> Maze:
    """Build the maze. Raises ValueError, naming the faulty key, if the document is not sound."""
    name = one_of("grid", str(document["grid"]), GRIDS)
    largest = LARGEST_SIDE if name == "square" else largest_side(name)
    width = whole_number("width", document["size"][0], 1, largest)
    height = whole_number("height", document["size"][1], 1, largest)
    if "tiles" in document:
        solid = "".join(document["tiles"]).encode().translate(_FROM_TILES)
        require(
            name == "square" and solid.count(0) + solid.count(1) == len(solid) == width * height,
            "tiles",
        )
        require("bridges" not in document, "tiles")
        maze = Maze.of_tiles(width, solid)
    else:
        maze = _with_passages(GRIDS[name](width, height), document)
    maze.start, maze.goals = document["start"], tuple(document["goals"])
    require(type(maze.start) is int and maze.is_floor(maze.start), "start")
    require(bool(maze.goals), "goals")
    check_goal_count(len(maze.goals))
    require(all(type(goal) is int and maze.is_floor(goal) for goal in maze.goals), "goals")
    maze.gaps = tuple((int(cell), int(side)) for cell, side in document["doors"][: 2 * MOST_GOALS])
    require(
        all(maze.is_floor(c) and side in maze.grid.outer_sides(c) for c, side in maze.gaps),
        "doors",
    )
    maze.features = read_features(document)
    check_features(maze, maze.features)
    maze.terrain = terrain_of(maze, document)
    return maze


def _with_passages(grid: Grid, document: dict[str, Any]) -> Maze:
    """Build a maze with thin walls, and check that each passage is open from both sides."""
    sides = bytes.fromhex("".join(document["passages"]))
    require(len(sides) == grid.size, "passages")
    cell = -1
    while (cell := sides.find(ABSENT, cell + 1)) >= 0:
        grid.remove(cell)
    grid = with_bridges(grid, document)
    maze = Maze(grid)
    maze.passages = bytearray(sides.replace(bytes([ABSENT]), b"\0"))
    for cell, open_sides in enumerate(maze.passages):
        require(not open_sides & ~grid.inner_sides[cell], "passages")
        for near in grid.across(cell, open_sides):
            require(bool(maze.passages[near] >> grid.side(near, cell) & 1), "passages")
    return maze


def _with_choices(maze: Maze, choices: Choices) -> Reading:
    """Apply the user's choice of ends, or exchange walls and floor."""
    if choices.wall or (choices.swap and (maze.solid is None or maze.features)):
        raise InputError("error.thin_swap")
    if choices.swap and maze.solid:
        maze, found = tile_maze(maze.grid.width, swapped(maze.solid), Ends(), choices)
    elif maze.grid.name == "circle" and (choices.start or choices.goal):
        raise InputError("error.circle_position")
    else:
        gaps = maze.gaps
        ends = Ends(
            default=(maze.start, list(maze.goals)), default_names=("saved_start", "saved_goal")
        )
        found = ends.place(maze, choices)
        maze.gaps = tuple(gap for gap in gaps if gap[0] in (maze.start, *maze.goals))
    return Reading(maze, [found])
