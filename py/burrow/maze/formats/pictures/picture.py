"""Mazes in pictures: read on a square grid where that explains the picture, and traced if not."""

import contextlib
from collections.abc import Iterator
from itertools import islice

import numpy as np

from burrow.maze.formats.found import Choices, Reading, Tracing
from burrow.maze.formats.markers import reach
from burrow.maze.formats.pictures.ink import (
    Pixels,
    bounds,
    colour_marks,
    grey_of,
    is_light_on_dark,
    is_two_toned,
    local_inks,
    reduced,
    rim,
    threshold,
    usual_run,
    without_rules,
)
from burrow.maze.formats.pictures.lattice import on_lattice
from burrow.maze.formats.pictures.pieces import Mask, Pieces
from burrow.maze.formats.pictures.survey import Survey, survey, without_desk
from burrow.maze.formats.pictures.tracing import trace
from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze
from burrow.messages import InputError, text
from burrow.query import read_cell


def from_pixels(pixels: Pixels, choices: Choices) -> Reading | Tracing:
    """Either may have a doubt."""
    if choices.wall:
        raise InputError("error.picture_wall")
    height, width = pixels.shape[:2]
    small, factor = reduced(pixels)
    grey = grey_of(small)
    marks = colour_marks(small, grey)
    reading = _read(small, grey, marks, choices, factor)
    if reading and not (
        reading.doubt == text("doubt.walled_off") and not (choices.start or choices.goal)
    ):
        return reading
    chosen: dict[str, Point] = {}
    for name, position in (("start", choices.start), ("goal", choices.goal)):
        if position:
            y, x = divmod(read_cell(position, width, height), width)
            chosen[name] = (x + 0.5) / factor, (y + 0.5) / factor
    is_light = is_light_on_dark(grey) != choices.swap
    # Two tries, and no more: with ever less ink, walls would break.
    guesses: list[Reading | Tracing] = [reading] if reading else []
    for tracing in islice(
        _tracings(small, 255 - grey if is_light else grey, marks, chosen, factor), 2
    ):
        tracing.notes.insert(0, _polarity(is_light))
        if not tracing.doubt:
            return tracing
        guesses.append(tracing)
    if not reading and (ruled := _ruled_tiles(small, grey, marks, choices, factor)):
        return ruled
    if not guesses:
        raise InputError("error.no_maze_in_picture")
    return guesses[0]


def _read(
    pixels: Pixels, grey: Pixels, marks: Mask, choices: Choices, factor: int
) -> Reading | None:
    dark = grey <= threshold(grey)
    is_light = _has_light_walls(dark & ~marks) != choices.swap
    found = survey((~dark if is_light else dark) & ~marks, marks, pixels)
    reading = on_lattice(found, choices, factor)
    if reading is None or reading.source is None:
        return None
    maze, is_exact = reading.maze, is_two_toned(grey[~marks]) and reading.maze.solid is not None
    if maze.solid is not None and not _is_like_tiles(
        found, maze, min(reading.source.pitch) / factor, is_exact
    ):
        return None
    if not (choices.start and choices.goal):
        reading.doubt = found.doubt or reading.doubt
    if not is_exact and reach(maze, maze.start, maze.grid.size).isdisjoint(maze.goals):
        reading.doubt = reading.doubt or text("doubt.no_way")
    reading.notes = [
        _polarity(is_light),
        *reading.notes,
        *[text("read.route_ignored")] * found.has_route,
    ]
    return reading


def _ruled_tiles(
    pixels: Pixels, grey: Pixels, marks: Mask, choices: Choices, factor: int
) -> Reading | None:
    with contextlib.suppress(InputError):  # Nothing is left of the picture.
        reading = _read(pixels, without_rules(grey), marks, choices, factor)
        solid = reading.maze.solid if reading and not reading.doubt else None
        if (
            reading
            and solid
            and reading.source
            and min(reading.source.pitch) >= 8
            and solid.count(1) > len(solid) / 5
        ):
            return reading
    return None


def _is_like_tiles(found: Survey, maze: Maze, pitch: float, is_exact: bool) -> bool:
    """Any picture is a grid of tiny tiles, but then its corridors are many tiles wide."""
    is_small = max(maze.grid.width, maze.grid.height) <= 64
    return (is_exact or pitch >= 2) and (found.corridor <= 3.5 * pitch or (is_exact and is_small))


def _has_light_walls(dark: Mask) -> bool:
    """Whether a light outline lies on a dark margin, or makes the picture's own edge."""
    edge = rim(dark)
    if edge.mean() > 0.99 and not dark.all():
        pieces = Pieces(~dark, diagonal=True)
        inside = ~dark[bounds(pieces.only(pieces.extent > pieces.extent.max() / 2))]
        is_walled = (
            not inside.all()
            and max(
                rim(inside).mean(), rim(inside[1:-1, 1:-1]).mean() if min(inside.shape) > 9 else 0
            )
            > 0.75
        )
        return bool(is_walled and usual_run(inside) * 1.7 <= usual_run(~inside))
    # A light outer wall has a gap or two. A maze without one has many walls that reach the edge.
    gaps = np.count_nonzero(edge[1:] != edge[:-1]) / 2
    if not (0 < edge.mean() < 0.2 and dark.mean() > 0.4 and gaps <= 2):
        return False
    return gaps == 2 or usual_run(~dark) * 1.7 <= usual_run(dark)


def _tracings(
    pixels: Pixels, grey: Pixels, marks: Mask, chosen: dict[str, Point], factor: int
) -> Iterator[Tracing]:
    for ink in local_inks(grey):
        with contextlib.suppress(InputError):  # Nothing is left of the picture.
            found = survey(
                without_desk(ink & ~marks), marks, pixels, next(iter(chosen.values()), None)
            )
            if tracing := trace(found, chosen, factor):
                yield tracing


def _polarity(is_light: bool) -> str:
    return text("read.light_walls" if is_light else "read.dark_walls")
