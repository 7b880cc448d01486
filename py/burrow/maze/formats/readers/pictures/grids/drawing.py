"""Read a screenshot or a drawing as a maze of cells, which can be played.

One threshold of grey separates its ink from its paper. `analysis` finds the walls and the marks in
that ink, and `lattice` fits a square grid to the walls. The route through the cells is then checked
against the picture, since a threshold can lose a pale wall. If this fails, the result is None.
"""

import contextlib

import numpy as np

from burrow.maze.formats.readers.markers import reach
from burrow.maze.formats.readers.pictures.grids.analysis import PictureAnalysis, analyse
from burrow.maze.formats.readers.pictures.grids.colours import colour_marks
from burrow.maze.formats.readers.pictures.grids.lattice import THIN_WALL_RATIO, on_lattice
from burrow.maze.formats.readers.pictures.masks import (
    Components,
    Mask,
    Numbers,
    bounds,
    grown,
    rim,
    usual_width,
)
from burrow.maze.formats.readers.pictures.pixels import (
    Picture,
    Pixels,
    closed,
    grey_of,
    is_two_toned,
    sample,
    shrunk,
    threshold,
)
from burrow.maze.formats.readers.pictures.surroundings import without_surroundings
from burrow.maze.formats.readers.pictures.verifying import crossed_wall
from burrow.maze.formats.readers.results import Choices, Doubt, Reading, Source
from burrow.maze.maze import Maze
from burrow.maze.solvers import solve
from burrow.messages import InputError, text

_MOST_PIXELS = 4_000_000  # A larger picture is shrunk to this, unless a computer drew it.
_OUTWARDS = (0, -0.8), (0.8, 0), (0, 0.8), (-0.8, 0)  # From a cell to just beyond each side.
_FLAT_PAPER = 0.5  # No camera gives this share of a picture exactly the same tone.
_MOST_CELLS_VERIFIED = 40_000  # A larger maze is slow to solve, and has no room for pale walls.
_VISIBLE = 0.15  # In a drawing, a line with this share of a wall's darkness may be a wall.
_ROOM_FOR_PALE_WALLS = 8  # In pixels. In a narrower corridor, a pale line is only blur.
_RULED = 0.3  # Pale lines with this length for each cell, in corridors, are a ruling.
_SMALLEST_RULED_TILE = 8  # In pixels. Smaller tiles leave no room for ruled lines between them.
_WALLED = 0.75  # An outline is an outer wall if more than this share of it is ink.
_ALL_DARK = 0.99  # With this share of dark pixels, the picture's edge is a margin.
_MOST_GAP_SHARE = 0.2  # The gaps in an outer wall take up less than this share of it.
_LEAST_FLOOR_SHARE = 0.4  # The floor covers more than this share of a maze.
_TILES_A_WALL = 5  # In a ruled maze, more than one tile in this many is a wall.
_MOST_RULED_PIXELS = 4_000_000  # A spreadsheet's screenshot is no larger.


def on_grid(picture: Picture, choices: Choices) -> Reading | None:
    """Read the picture as an upright square maze, or return None if it is not one."""
    pixels = without_surroundings(picture.pixels)
    grey = grey_of(sample(pixels))
    is_drawn = is_two_toned(grey) or np.bincount(grey.ravel()).max() > _FLAT_PAPER * grey.size
    small, factor = (pixels, 1) if is_drawn else shrunk(pixels, _MOST_PIXELS)
    return _read(small, grey_of(small), choices, factor * picture.factor)


def on_ruled_grid(picture: Picture, choices: Choices) -> Reading | None:
    """Read tiles that have thin lines ruled between them, as in a spreadsheet, or return None."""
    pixels = picture.pixels
    if pixels[..., 0].size > _MOST_RULED_PIXELS:
        return None
    with contextlib.suppress(InputError):  # It is raised if no ink is left.
        without_lines = closed(255 - closed(255 - grey_of(pixels), 1), 1)
        reading = _read(pixels, without_lines, choices, picture.factor)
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


def _read(pixels: Pixels, grey: Pixels, choices: Choices, factor: int) -> Reading | None:
    marks = colour_marks(pixels, grey_of(pixels))
    is_light = _has_light_walls((grey <= threshold(grey)) & ~marks) != choices.swap
    tones = 255 - grey if is_light else grey
    ink = (grey <= threshold(grey)) != is_light
    analysis = analyse(ink & ~marks, marks, pixels)
    is_clean = is_two_toned(grey[~marks]) and not analysis.has_coloured_walls
    if analysis.has_coloured_walls:
        ink, marks = ink | marks, np.zeros_like(marks)
        analysis = analyse(ink, marks, pixels)
    counts = (np.bincount(tones[part], minlength=256) for part in (~ink, ink))
    paper, wall = (int(count.argmax()) for count in counts)
    faintest = _VISIBLE * (paper - wall)
    if (pale := _pale_walls(tones, ink | marks, analysis, faintest)).any():
        ink |= pale
        analysis = analyse(ink & ~marks, marks, pixels)
    reading = None if analysis.is_cluttered else on_lattice(analysis, choices, factor, is_clean)
    if reading is None or reading.source is None:
        return None
    maze, is_exact = reading.maze, is_clean and reading.maze.solid is not None
    if not (choices.start and choices.goal):
        reading.doubt = analysis.doubt or reading.doubt
    is_marked = analysis.starts or analysis.goals or analysis.blots or choices.start or choices.goal
    if not (is_clean or is_marked or maze.gaps):  # Only a clean drawing goes from corner to corner.
        reading.doubt = reading.doubt or Doubt.GAPS
    if not is_exact and reach(maze, maze.start, maze.grid.size).isdisjoint(maze.goals):
        reading.doubt = reading.doubt or Doubt.NO_WAY
    if not (reading.doubt or choices.strokes) and maze.grid.size <= _MOST_CELLS_VERIFIED:
        excused = grown((ink | marks) & ~analysis.ink, 2)
        darkness = 255 * faintest / max(paper, 1)
        if _crosses_a_wall(
            Picture(pixels, factor), maze, reading.source, is_light, darkness, excused
        ):
            return None
    reading.notes = [
        text("read.light_walls" if is_light else "read.dark_walls"),
        *reading.notes,
        *[text("read.route_ignored")] * analysis.has_route,
    ]
    return reading


def _pale_walls(tones: Pixels, known: Mask, analysis: PictureAnalysis, faintest: float) -> Mask:
    """Return the few lines that were too pale for the threshold. Many would be a ruling."""
    box, pale = analysis.box.slices, np.zeros_like(known)
    if analysis.corridor < _ROOM_FOR_PALE_WALLS or analysis.has_route:
        return pale
    is_line = closed(tones[box], int(analysis.corridor / 4)) - tones[box] > faintest
    pieces = Components(is_line & ~grown(known[box], 1), diagonal=True)
    # The blurred edge of a wall is long and pale too, but it never leaves the wall.
    away = ~grown(known[box], int(analysis.corridor / 4))
    is_wall = pieces.meeting(away) & (pieces.extent > analysis.corridor / 2)
    if pieces.extent[is_wall].sum() * analysis.corridor < _RULED * known[box].size:
        pale[box] = grown(pieces.only(is_wall), 1) & is_line
    return pale


def _crosses_a_wall(
    picture: Picture, maze: Maze, source: Source, is_light: bool, faintest: float, excused: Mask
) -> bool:
    def is_excused(points: Numbers) -> Mask:
        pixels = (points[:, ::-1] / picture.factor).astype(int)
        return np.asarray(excused[tuple(pixels.clip(0, np.array(excused.shape) - 1).T)])

    cells = list(solve(maze).route or ())
    points = [maze.grid.centre(cell) for cell in cells]
    # The route goes on through its gaps, since a pale stretch of the outer wall passes for one.
    for cell, side in maze.gaps if cells and maze.solid is None else ():
        (x, y), (dx, dy) = maze.grid.centre(cell), _OUTWARDS[side]
        if cell in (cells[0], cells[-1]):
            points.insert(0 if cell == cells[0] else len(points), (x + dx, y + dy))
    crossing = crossed_wall(
        picture,
        list(map(source.place_of, points)),
        corridor=min(source.pitch),
        is_light=is_light,
        faintest=faintest,
        is_excused=is_excused,
    )
    return crossing is not None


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
