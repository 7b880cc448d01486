"""Read an upright maze on a square grid from a picture, by fitting a lattice to its ink.

In such a maze, the edges of the walls line up in evenly spaced columns and rows. Counting the edges
in each column of pixels gives a signal with one peak for each cell. Its Fourier transform has a
peak at the number of cells across, and the same goes for the rows. That fixes the lattice.

The ink is then sampled at a few points of each tile, or of each place where a thin wall could be.
If the samples of one place disagree more than rarely, the lattice does not explain the picture. The
result is then None, and the caller traces the picture instead.
"""

import math
from dataclasses import replace

import numpy as np

from burrow.maze.formats.limits import LARGEST_SIDE
from burrow.maze.formats.readers.markers import Ends, reach
from burrow.maze.formats.readers.pictures.brush import FLOOR, WALL, brushed
from burrow.maze.formats.readers.pictures.grids.analysis import PictureAnalysis, PixelBox
from burrow.maze.formats.readers.pictures.masks import Mask, Numbers, bounds, rim, usual_width
from burrow.maze.formats.readers.results import Choices, Doubt, Reading, Source
from burrow.maze.formats.readers.text.thin_text import thin_maze
from burrow.maze.formats.readers.text.tile_text import tile_maze
from burrow.maze.gaps import OuterSide
from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze
from burrow.messages import text
from burrow.query import read_cell

_WALLED = 0.75  # A rectangle is an outer wall if more than this share of its edge is ink.
# A cell is sampled at these fractions of its width and height: at nine points.
_INSIDE = (0.3, 0.5, 0.7)
# If corridors are this many times wider than walls, the walls are lines, not tiles.
THIN_WALL_RATIO = 1.7
# A thin wall is sampled at these fractions of its length, clear of the posts.
_ALONG_WALL = (0.36, 0.5, 0.64)
_WALL_LINE = 0.4  # A row or column with more than this share of ink can be an outer wall.
_FRAMED_INK = 0.985  # The outer wall must enclose this share of the ink. The rest is specks.
_LOWEST_GUESS = 0.7  # The number of cells is sought between these multiples of the first guess.
_HIGHEST_GUESS = 1.35
_GUESS_PENALTY = 0.2  # How strongly a count is penalised for being far from the guess.
_LEAST_FIT = 0.5  # A perfect lattice has a fit of 1. One with less than this is rejected.
_TILES_AN_UNCLEAR_TILE = 300  # At most one tile in this many may be partly ink and partly paper.
# With ink on more than this share of the floor's tiles, they hide a finer maze.
_MARKED_FLOOR = 0.1
_CELLS_A_FILLED_CELL = 50  # Between thin walls, at most one cell in this many may hold ink.
_UNCLEAR_WALLS = 0.01  # At most this share of the thin walls may have samples that disagree.
_WALL_REACH = 0.15  # A thin wall may lie this share of a cell off its line.
_WIDEST_CORRIDOR = 3.5  # In tiles.
_SMALL_MAZE = 64  # A clean picture of at most this many tiles a side may have open rooms.
_MOST_STRETCH = 1.25  # Tiles must be square to within this factor.
# A stroke changes a tile or a wall if it comes this many cells from its middle.
_BRUSH_REACH = 0.35
_FARTHEST_GAP = 4  # In cells. An end outside the maze means a gap that is this near.
_FEWEST_TILES_WITH_PILLARS = 60  # A smaller maze has too few pillars to judge by.


def on_lattice(
    analysis: PictureAnalysis, choices: Choices, factor: int, is_clean: bool
) -> Reading | None:
    """Read the maze as thin walls or as tiles. Return None unless a lattice explains the ink.

    `factor` is how many times the picture was shrunk before it was analysed. `is_clean` tells
    whether it has only two tones.
    """
    box = _frame(analysis)
    ink = analysis.ink[box.slices]
    if ink.all() or not ink.any():
        return None
    wall, corridor = usual_width(ink), usual_width(~ink)
    size = analysis.ink.shape[1] * factor, analysis.ink.shape[0] * factor
    if corridor >= THIN_WALL_RATIO * wall and (
        reading := _read_thin_walls(analysis, box, wall, corridor, choices, size)
    ):
        return reading
    if reading := _read_tiles(analysis, box, min(wall, corridor), choices, size, is_clean):
        return reading
    return (
        _read_thin_walls(analysis, box, wall, corridor, choices, size)
        if wall < corridor < THIN_WALL_RATIO * wall
        else None
    )


def _frame(analysis: PictureAnalysis) -> PixelBox:
    """Return the box of the outer wall, without specks.

    If there is no such wall, box all the ink.
    """
    ink, box = analysis.ink[analysis.box.slices], analysis.box
    rows, columns = (np.flatnonzero(ink.mean(axis=axis) > _WALL_LINE) for axis in (1, 0))
    if len(rows) and len(columns):
        inner = ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        if rim(inner).mean() > _WALLED and inner.sum() > _FRAMED_INK * ink.sum():
            left, top = box.left + columns[0], box.top + rows[0]
            return PixelBox(left, top, left + inner.shape[1], top + inner.shape[0])
    if rim(analysis.ink).any():
        return PixelBox(0, 0, *analysis.ink.shape[::-1])
    if rim(ink).mean() < _WALL_LINE:
        down, across = bounds(analysis.ink)
        return PixelBox(across.start, down.start, across.stop, down.stop)
    return box


def _count_periods(edges: Numbers, pitch: float) -> int:
    """Return how many equal steps of about `pitch` fit the edges best, or 0 if none fits.

    `edges` has the number of wall edges in each column, or in each row, of pixels.
    """
    fit = np.fft.rfft(edges).real
    guess = len(edges) / pitch
    low, high = max(int(guess * _LOWEST_GUESS), 1), min(int(guess * _HIGHEST_GUESS) + 2, len(fit))
    if low >= high:
        return 0
    # If few walls run one way, several counts fit equally. The nearest to the guess then wins.
    penalty = abs(np.arange(low, high) / guess - 1) * _GUESS_PENALTY * edges.sum()
    best = low + int((fit[low:high] - penalty).argmax())
    return best if fit[best] > _LEAST_FIT * edges.sum() else 0


def _read_tiles(
    analysis: PictureAnalysis,
    box: PixelBox,
    pitch: float,
    choices: Choices,
    size: Point,
    is_clean: bool,
) -> Reading | None:
    """Read the ink as square tiles about `pitch` pixels wide, or return None."""
    ink, counts = analysis.ink[box.slices], []
    for lines in (ink, ink.T):
        edges = np.concatenate([[0], np.count_nonzero(lines[:, 1:] != lines[:, :-1], axis=0)])
        exact = int(np.gcd.reduce([*ink.shape, *np.flatnonzero(edges)]))
        is_exact = pitch * _LOWEST_GUESS <= exact  # The picture was enlarged by a whole number.
        counts.append(len(edges) // exact if is_exact else _count_periods(edges, pitch))
    width, height = counts
    if not (
        width
        and height
        and 1 / _MOST_STRETCH < width * ink.shape[0] / (height * ink.shape[1]) < _MOST_STRETCH
    ):
        return None
    # Any picture is a grid of tiny tiles, but with very wide corridors.
    tile = min(ink.shape[1] / width, ink.shape[0] / height)
    has_corridors = analysis.corridor <= (_WIDEST_CORRIDOR if is_clean else THIN_WALL_RATIO) * tile
    is_small = is_clean and max(width, height) <= _SMALL_MAZE
    if max(width, height) > LARGEST_SIDE or not (
        is_small or (has_corridors and (is_clean or tile >= 2))
    ):
        return None
    xs, ys = np.linspace(0, ink.shape[1], width + 1), np.linspace(0, ink.shape[0], height + 1)
    votes = _ink_votes(ink, xs, ys)
    # A tile with 3 to 6 of its 9 samples on ink is unclear.
    if np.count_nonzero((votes > 2) & (votes < 7)) > votes.size / _TILES_AN_UNCLEAR_TILE:
        return None
    if (votes[votes <= 4] > 0).sum() > _MARKED_FLOOR * (votes <= 4).sum():
        return None
    solid, step = votes > 4, (xs[1], ys[1])
    origin: Point = box.left, box.top
    if _has_spot_in_margin(analysis, box, step, solid):
        around = (
            (box.top, analysis.ink.shape[0] - box.bottom),
            (box.left, analysis.ink.shape[1] - box.right),
        )
        pads = [
            [int(n / length + 0.2) for n in sides]
            for sides, length in zip(around, step[::-1], strict=True)
        ]
        solid = np.pad(solid, pads)
        origin = box.left - pads[1][0] * step[0], box.top - pads[0][0] * step[1]
    source = _source(analysis, size, origin, step)
    if (
        not (analysis.starts or analysis.goals)
        and len(analysis.blots) == 2
        and np.count_nonzero(~rim(solid)) < 2
    ):
        analysis = replace(analysis, starts=analysis.blots[:1], goals=analysis.blots[1:])
    height, width = solid.shape
    solid = _corrected(solid, choices, source, (0.5, 0.5))
    if (in_cells := _in_cells(choices, source, ~solid, ~solid)) is None:
        return None
    ends = Ends(_marks(analysis, source, width, height, ~solid))
    maze, how = tile_maze(width, solid.astype(np.uint8).tobytes(), ends, in_cells)
    holes = {(2 * y) * width + 2 * x for y, x in np.argwhere(~solid[::2, ::2])[:9]}
    # If the only open pillars are the two ends, then the spots were drawn on walls.
    is_on_pillars = (
        solid.size > _FEWEST_TILES_WITH_PILLARS
        and holes == {maze.start, maze.goal}
        and len(ends.marks) == 2
    )
    # Corridors of several tiles are no maze of tiles, so its first and last tile mean nothing.
    is_guess = not (ends.marks or maze.gaps or choices.start or choices.goal)
    is_wide = analysis.corridor > THIN_WALL_RATIO * tile and min(width, height) > _SMALL_MAZE / 2
    doubt = Doubt.GAPS if is_guess and is_wide else ends.doubt
    return Reading(maze, [how], source, Doubt.IN_WALLS if is_on_pillars else doubt)


def _has_spot_in_margin(analysis: PictureAnalysis, box: PixelBox, step: Point, solid: Mask) -> bool:
    """Tell whether a spot lies outside the walls and not at a gap. The margin is then floor."""
    ys, xs = np.nonzero(~solid)
    is_gap = (xs % (solid.shape[1] - 1 or 1) == 0) | (ys % (solid.shape[0] - 1 or 1) == 0)
    gaps = box.left + (xs[is_gap] + 0.5) * step[0], box.top + (ys[is_gap] + 0.5) * step[1]
    is_open = is_gap.sum() > len(rim(solid)) / 8 + 2
    return any(
        is_open or np.hypot(gaps[0] - x, gaps[1] - y).min(initial=math.inf) > 3 * step[0]
        for x, y in analysis.starts + analysis.goals
        if box.distance_to((x, y))
    )


def _read_thin_walls(
    analysis: PictureAnalysis,
    box: PixelBox,
    wall: float,
    corridor: float,
    choices: Choices,
    size: Point,
) -> Reading | None:
    """Read the ink as thin walls between cells, or return None."""
    ink, lattice = analysis.ink[box.slices], []
    for lines in (ink, ink.T):
        span = lines.shape[1] - round(wall)
        starts = np.count_nonzero(lines[:, 1:] & ~lines[:, :-1], axis=0)
        edges = np.concatenate([[lines[:, 0].sum()], starts])[:span]
        if span < 2 or not 0 < (count := _count_periods(edges, wall + corridor)) <= LARGEST_SIDE:
            return None
        lattice.append(np.linspace(wall / 2, lines.shape[1] - wall / 2, count + 1))
    xs, ys = lattice
    width, height = len(xs) - 1, len(ys) - 1
    filled = np.argwhere(_ink_votes(ink, xs, ys) > (0 if corridor > 2 * wall else 4))
    tops, lefts = _walls_along(ink, ys, xs), _walls_along(ink.T, xs, ys)
    if (
        len(filled) > min(max(width * height / _CELLS_A_FILLED_CELL, 2), width * height - 2)
        or tops is None
        or lefts is None
    ):
        return None
    source = _source(
        analysis, size, (box.left + xs[0], box.top + ys[0]), (xs[1] - xs[0], ys[1] - ys[0])
    )
    above = _corrected(tops, choices, source, (0.5, 0)).tolist()
    beside = _corrected(lefts.T, choices, source, (0, 0.5)).tolist()
    maze, gaps = thin_maze(width, height, lambda x, y: above[y][x], lambda x, y: beside[y][x])
    if not (tops[1:-1].any() or lefts[1:-1].any()) or not _is_rectangle(maze, gaps, ink):
        return None
    blots = analysis.blots + [
        (box.left + xs[x : x + 2].mean(), box.top + ys[y : y + 2].mean()) for y, x in filled
    ]
    if not (analysis.starts or analysis.goals) and len(gaps) < 2 and 0 < len(blots) <= 2:
        analysis = replace(analysis, starts=blots[:-1], goals=blots[-1:])
    has_gap = np.zeros((height, width), bool)
    has_gap.flat[[cell for gap in gaps for cell, _ in gap]] = True
    marks = _marks(analysis, source, width, height, has_gap)
    ends = Ends(marks, gaps, (0, [width * height - 1]), ("top_left", "bottom_right"))
    if (in_cells := _in_cells(choices, source, np.ones_like(has_gap), has_gap)) is None:
        return None
    how = ends.place(maze, in_cells)
    is_guess = len(marks) + len(gaps) + bool(choices.start) + bool(choices.goal) < 2
    doubt = Doubt.LITTER if is_guess and (analysis.has_stray_ink or blots) else ends.doubt
    return Reading(maze, [text("read.thin"), how], source, doubt)


def _is_rectangle(maze: Maze, gaps: list[list[OuterSide]], ink: Mask) -> bool:
    """Tell whether the maze fills its box. Around a shape, the outside would pass for corridors."""
    if len(gaps) <= 2 and all(len(gap) <= 2 for gap in gaps):
        return bool(gaps) or rim(ink).mean() > _WALLED
    return reach(maze, gaps[0][0][0], maze.grid.size) >= {gap[0][0] for gap in gaps} and all(
        len(gap) <= 3 for gap in gaps
    )


def _ink_votes(ink: Mask, xs: Numbers, ys: Numbers) -> Numbers:
    """For each cell between these lines, count how many of its nine samples are ink."""
    across, down = (
        [(at[:-1] + share * np.diff(at)).astype(int) for share in _INSIDE] for at in (xs, ys)
    )
    return np.asarray(np.sum([ink[y][:, x] for y in down for x in across], axis=0, dtype="u1"))


def _walls_along(ink: Mask, lines: Numbers, posts: Numbers) -> Mask | None:
    """For each line, tell which stretches between posts are walls. Return None if it is unclear."""
    reach = int((lines[1] - lines[0]) * _WALL_REACH + 0.5)
    near = np.zeros((len(lines), ink.shape[1]), dtype=bool)
    for offset in range(-reach, reach + 1):
        near |= ink[np.clip(lines.astype(int) + offset, 0, len(ink) - 1)]
    places = [(posts[:-1] + share * np.diff(posts)).astype(int) for share in _ALONG_WALL]
    votes = np.sum([near[:, place] for place in places], axis=0)
    return None if np.isin(votes, (1, 2)).mean() > _UNCLEAR_WALLS else np.asarray(votes >= 2)


def _source(analysis: PictureAnalysis, size: Point, origin: Point, step: Point) -> Source:
    """Return where the lattice lies in the original picture, before it was shrunk."""
    factor = size[0] / analysis.ink.shape[1]
    (left, top), (across, down) = ([float(n * factor) for n in pair] for pair in (origin, step))
    return Source(size, (left, top), (across, down))


def _marks(
    analysis: PictureAnalysis, source: Source, width: int, height: int, is_way_in: Mask
) -> dict[str, list[int]]:
    """Return the cells of the start and goal spots. A spot outside means the nearest way in."""
    factor, ways = source.size[0] / analysis.ink.shape[1], np.argwhere(is_way_in)

    def cell_at(point: Point) -> int:
        x, y = source.position_at((point[0] * factor, point[1] * factor))
        if not (0 <= x < width and 0 <= y < height) and len(ways):
            y, x = ways[np.hypot(ways[:, 0] - y, ways[:, 1] - x).argmin()]
        return int(min(max(y, 0), height - 1) * width + min(max(x, 0), width - 1))

    marks = {"start": analysis.starts, "goal": analysis.goals}
    return {name: list(map(cell_at, points)) for name, points in marks.items() if points}


def _corrected(walls: Mask, choices: Choices, source: Source, offset: Point) -> Mask:
    """Apply the brush to tiles or walls, whose middles lie at this offset within their cells."""
    xs, ys = (
        origin + (np.arange(count) + shift) * pitch
        for origin, count, shift, pitch in zip(
            source.origin, walls.shape[::-1], offset, source.pitch, strict=True
        )
    )
    least = _BRUSH_REACH * min(source.pitch)
    brush = brushed(choices.strokes, xs, ys, least, least)
    return np.asarray((walls & (brush != FLOOR)) | (brush == WALL))


def _in_cells(choices: Choices, source: Source, floor: Mask, ways_in: Mask) -> Choices | None:
    """Return the user's ends as cells, or None if one is not near the floor.

    If either lies beyond the grid, both are taken as pixels.
    """
    (across, down), (height, width) = (round(length) for length in source.size), floor.shape
    given = {name: value for name in ("start", "goal") if (value := getattr(choices, name))}
    places = {name: divmod(read_cell(value, across, down), across) for name, value in given.items()}
    if not choices.in_pixels and all(x < width and y < height for y, x in places.values()):
        return choices
    at_edge = ways_in.copy()
    at_edge[1:-1, 1:-1] = False
    cells = {}
    for name, (y, x) in places.items():
        at = ((np.array([x, y]) + 0.5 - source.origin) / source.pitch)[::-1]
        is_outside = (at < 0).any() or (at >= floor.shape).any()
        cell = _nearest(at_edge, at, _FARTHEST_GAP) if is_outside else None
        if not (cell := cell or _nearest(floor, at, 1)):
            return None
        cells[name] = cell
    return replace(choices, start=cells.get("start", ""), goal=cells.get("goal", ""))


def _nearest(cells: Mask, at: Numbers, reach: int) -> str | None:
    """Return, as X,Y, the nearest of these cells that comes within `reach` of a row and column."""
    top, left = corner = np.maximum(at.astype(int) - reach, 0)
    near = np.argwhere(cells[top : top + 2 * reach + 1, left : left + 2 * reach + 1]) + corner
    distances = np.hypot(*(near + 0.5 - at).T)
    if distances.min(initial=math.inf) > reach + 0.5:
        return None
    y, x = near[distances.argmin()]
    return f"{x},{y}"
