"""The table of formats that a maze can be written in."""

from collections.abc import Sequence

from burrow.maze.drawing.tiles import size_in_tiles
from burrow.maze.formats.writers.native import to_json
from burrow.maze.formats.writers.png import to_png
from burrow.maze.formats.writers.svg import to_svg
from burrow.maze.formats.writers.tiles import to_csv, to_text, to_tiled
from burrow.maze.maze import Maze
from burrow.maze.solvers import solve, usual_solver
from burrow.messages import InputError, listed, text
from burrow.query import Query, one_of, read_switch, whole_number

SUFFIXES = {"text": "txt", "csv": "csv", "svg": "svg", "png": "png", "tiled": "tmj", "json": "json"}

_WRITERS = {"text": to_text, "csv": to_csv, "tiled": to_tiled, "json": to_json}
_USUAL_PIXELS, _MOST_PIXELS = 1200, 10_000


def formats_for(maze: Maze) -> list[str]:
    """Return the formats that can hold everything in this maze, the plainest first."""
    if maze.features or maze.terrain:
        return ["svg", "json"]
    return ["svg", "png", "json"] if maze.bridges or maze.grid.name != "square" else list(SUFFIXES)


def usual_pixels(maze: Maze) -> int:
    """Return the default width of a PNG, which gives each tile at least one pixel."""
    return max(_USUAL_PIXELS, size_in_tiles(maze)[0])


def write(maze: Maze, kind: str, options: Query) -> bytes:
    """Return the maze as a file in the format `kind`.

    The option `pixels` is the width of a PNG. The option `solution` draws the route in an SVG or a
    PNG.
    """
    if one_of("format", kind, SUFFIXES) not in formats_for(maze):
        if not maze.feature_names:
            raise InputError("error.needs_squares")
        names = listed(text(f"feature.{name}") for name in maze.feature_names)
        allowed = listed(formats_for(maze)).upper()
        raise InputError("error.format_extras", names=names, allowed=allowed)
    if kind in _WRITERS:
        return _WRITERS[kind](maze).encode()
    route: Sequence[int] = ()
    lacks_route = False
    if read_switch({"solution": "1" if kind == "svg" else "0", **options}, "solution"):
        route = solve(maze, usual_solver(maze)).route or ()
        # An SVG has its route unless told otherwise, so only one that was asked for is an answer.
        lacks_route = not route and "solution" in options
    return picture_of(maze, kind, route, options, lacks_route=lacks_route)


def picture_of(
    maze: Maze, kind: str, route: Sequence[int], options: Query, *, lacks_route: bool = False
) -> bytes:
    """Return the maze as a PNG or an SVG, with this route drawn in, or saying that it has none."""
    if one_of("format", kind, ("png", "svg")) == "svg":
        return to_svg(maze, route, text("sheet.no_way_out") if lacks_route else "").encode()
    pixels = whole_number("pixels", options.get("pixels", usual_pixels(maze)), 1, _MOST_PIXELS)
    return to_png(maze, pixels, route, lacks_route=lacks_route)
