"""Read a maze from pixels: on a square grid if one fits, or else by tracing a route.

Three readings are tried, the most exact first. One threshold of grey and a square lattice suit
screenshots and drawings. Tracing suits photographs and mazes of any other shape. Last, the lattice
is tried again without thin ruled lines, which suits a maze coloured into a spreadsheet.
"""

import contextlib
from collections.abc import Iterator
from itertools import islice

import numpy as np

from burrow.maze.formats.readers.markers import reach
from burrow.maze.formats.readers.pictures.analysis import PictureAnalysis, analyse, without_desk
from burrow.maze.formats.readers.pictures.components import Components, Mask
from burrow.maze.formats.readers.pictures.ink import (
    Pixels,
    bounds,
    colour_marks,
    grey_of,
    ink_candidates,
    is_light_on_dark,
    is_two_toned,
    reduced,
    rim,
    threshold,
    usual_width,
    without_ruled_lines,
)
from burrow.maze.formats.readers.pictures.lattice import THIN_WALL_RATIO, on_lattice
from burrow.maze.formats.readers.pictures.tracing import trace
from burrow.maze.formats.readers.results import Choices, Doubt, Reading, Tracing
from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze
from burrow.messages import InputError, text
from burrow.query import read_cell

_MOST_TRACINGS = 2  # Each tracing uses less ink than the last. In a third, walls would break up.
_SMALLEST_RULED_TILE = 8  # In pixels. Smaller tiles leave no room for ruled lines between them.
_WIDEST_CORRIDOR = 3.5  # In tiles.
_SMALL_MAZE = 64  # A clean picture of at most this many tiles a side may have open rooms.
_WALLED = 0.75  # An outline is an outer wall if more than this share of it is ink.
_ALL_DARK = 0.99  # With this share of dark pixels, the picture's edge is a margin.
_MOST_GAP_SHARE = 0.2  # The gaps in an outer wall take up less than this share of it.
_LEAST_FLOOR_SHARE = 0.4  # The floor covers more than this share of a maze.
_TILES_A_WALL = 5  # In a ruled maze, more than one tile in this many is a wall.


def from_pixels(pixels: Pixels, choices: Choices) -> Reading | Tracing:
    """Read or trace the maze in a picture. The caller must check the result's `doubt`."""
    if choices.wall:
        raise InputError("error.picture_wall")
    height, width = pixels.shape[:2]
    small, factor = reduced(pixels)
    grey = grey_of(small)
    marks = colour_marks(small, grey)
    reading = _read_on_lattice(small, grey, marks, choices, factor)
    if reading and not (reading.doubt is Doubt.WALLED_OFF and not (choices.start or choices.goal)):
        return reading
    chosen: dict[str, Point] = {}
    for name, position in (("start", choices.start), ("goal", choices.goal)):
        if position:
            y, x = divmod(read_cell(position, width, height), width)
            chosen[name] = (x + 0.5) / factor, (y + 0.5) / factor
    is_light = is_light_on_dark(grey) != choices.swap
    guesses: list[Reading | Tracing] = [reading] if reading else []
    for tracing in islice(
        _tracings(small, 255 - grey if is_light else grey, marks, chosen, factor), _MOST_TRACINGS
    ):
        tracing.notes.insert(0, _wall_colour_note(is_light))
        if not tracing.doubt:
            return tracing
        guesses.append(tracing)
    if not reading and (ruled := _ruled_tiles(small, grey, marks, choices, factor)):
        return ruled
    if not guesses:
        raise InputError("error.no_maze_in_picture")
    return guesses[0]


def _read_on_lattice(
    pixels: Pixels, grey: Pixels, marks: Mask, choices: Choices, factor: int
) -> Reading | None:
    """Read the picture as an upright square maze, or return None if it is not one."""
    dark = grey <= threshold(grey)
    is_light = _has_light_walls(dark & ~marks) != choices.swap
    analysis = analyse((~dark if is_light else dark) & ~marks, marks, pixels)
    reading = on_lattice(analysis, choices, factor)
    if reading is None or reading.source is None:
        return None
    maze, is_exact = reading.maze, is_two_toned(grey[~marks]) and reading.maze.solid is not None
    if maze.solid is not None and not _is_like_tiles(
        analysis, maze, min(reading.source.pitch) / factor, is_exact
    ):
        return None
    if not (choices.start and choices.goal):
        reading.doubt = analysis.doubt or reading.doubt
    if not is_exact and reach(maze, maze.start, maze.grid.size).isdisjoint(maze.goals):
        reading.doubt = reading.doubt or Doubt.NO_WAY
    reading.notes = [
        _wall_colour_note(is_light),
        *reading.notes,
        *[text("read.route_ignored")] * analysis.has_route,
    ]
    return reading


def _ruled_tiles(
    pixels: Pixels, grey: Pixels, marks: Mask, choices: Choices, factor: int
) -> Reading | None:
    """Read tiles that have thin lines ruled between them, or return None."""
    with contextlib.suppress(InputError):  # It is raised if no ink is left.
        reading = _read_on_lattice(pixels, without_ruled_lines(grey), marks, choices, factor)
        solid = reading.maze.solid if reading and not reading.doubt else None
        if (
            reading
            and solid
            and reading.source
            and min(reading.source.pitch) >= _SMALLEST_RULED_TILE
            and solid.count(1) > len(solid) / _TILES_A_WALL
        ):
            return reading
    return None


def _is_like_tiles(analysis: PictureAnalysis, maze: Maze, pitch: float, is_exact: bool) -> bool:
    """Reject a false reading. Any picture is a grid of tiny tiles, but with very wide corridors."""
    is_small = max(maze.grid.width, maze.grid.height) <= _SMALL_MAZE
    return (is_exact or pitch >= 2) and (
        analysis.corridor <= _WIDEST_CORRIDOR * pitch or (is_exact and is_small)
    )


def _has_light_walls(dark: Mask) -> bool:
    """Tell whether the walls are light: an outline on a dark margin, or the picture's own edge."""
    edge = rim(dark)
    if edge.mean() > _ALL_DARK and not dark.all():
        components = Components(~dark, diagonal=True)
        inside = ~dark[bounds(components.only(components.extent > components.extent.max() / 2))]
        is_walled = (
            not inside.all()
            and max(
                rim(inside).mean(), rim(inside[1:-1, 1:-1]).mean() if min(inside.shape) > 9 else 0
            )
            > _WALLED
        )
        return bool(is_walled and usual_width(inside) * THIN_WALL_RATIO <= usual_width(~inside))
    # A light outer wall has a gap or two. A maze without one has many walls that reach the edge.
    gaps = np.count_nonzero(edge[1:] != edge[:-1]) / 2
    if not (0 < edge.mean() < _MOST_GAP_SHARE and dark.mean() > _LEAST_FLOOR_SHARE and gaps <= 2):
        return False
    return gaps == 2 or usual_width(~dark) * THIN_WALL_RATIO <= usual_width(dark)


def _tracings(
    pixels: Pixels, grey: Pixels, marks: Mask, chosen: dict[str, Point], factor: int
) -> Iterator[Tracing]:
    """Yield a tracing for each candidate mask of the ink that looks like a maze."""
    for ink in ink_candidates(grey):
        with contextlib.suppress(InputError):  # It is raised if no ink is left.
            analysis = analyse(
                without_desk(ink & ~marks), marks, pixels, next(iter(chosen.values()), None)
            )
            if tracing := trace(analysis, chosen, factor):
                yield tracing


def _wall_colour_note(is_light: bool) -> str:
    return text("read.light_walls" if is_light else "read.dark_walls")
