"""Upright mazes on a square grid: find the grid, look at each wall's place, and check the rest."""

import math
from dataclasses import replace

import numpy as np

from burrow.maze.formats.found import LARGEST_SIDE, Choices, Reading, Source
from burrow.maze.formats.markers import Ends, reach
from burrow.maze.formats.pictures.ink import bounds, rim, usual_run
from burrow.maze.formats.pictures.pieces import Mask, Numbers
from burrow.maze.formats.pictures.survey import Box, Survey
from burrow.maze.formats.text.thin_text import thin_maze
from burrow.maze.formats.text.tile_text import tile_maze
from burrow.maze.gaps import OuterSide
from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze
from burrow.messages import text
from burrow.query import read_cell

_WALLED = 0.75  # The share of a frame's edge that is ink, if it is an outer wall.
_INSIDE = (0.3, 0.5, 0.7)  # Places to look at within a cell.


def on_lattice(found: Survey, choices: Choices, factor: int) -> Reading | None:
    """None unless a grid explains all the ink. The picture was made smaller by the factor."""
    box = _frame(found)
    ink = found.ink[box.slices]
    if ink.all() or not ink.any():
        return None
    wall, corridor = usual_run(ink), usual_run(~ink)
    size = found.ink.shape[1] * factor, found.ink.shape[0] * factor
    if corridor >= 1.7 * wall and (reading := _thin(found, box, wall, corridor, choices, size)):
        return reading
    if reading := _tiles(found, box, min(wall, corridor), choices, size):
        return reading
    return (
        _thin(found, box, wall, corridor, choices, size) if wall < corridor < 1.7 * wall else None
    )


def _frame(found: Survey) -> Box:
    """The outer wall, without specks that cling to it. If there is none, all is the maze."""
    ink, box = found.ink[found.box.slices], found.box
    rows, columns = (np.flatnonzero(ink.mean(axis=axis) > 0.4) for axis in (1, 0))
    if len(rows) and len(columns):
        inner = ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        if rim(inner).mean() > _WALLED and inner.sum() > 0.985 * ink.sum():
            left, top = box.left + columns[0], box.top + rows[0]
            return Box(left, top, left + inner.shape[1], top + inner.shape[0])
    if rim(found.ink).any():
        return Box(0, 0, *found.ink.shape[::-1])
    if rim(ink).mean() < 0.4:
        down, across = bounds(found.ink)
        return Box(across.start, down.start, across.stop, down.stop)
    return box


def _periods(edges: Numbers, pitch: float) -> int:
    """How many even steps of about `pitch` best fit the edges along a line; 0 if none does."""
    fit = np.fft.rfft(edges).real
    guess = len(edges) / pitch
    low, high = max(int(guess * 0.7), 1), min(int(guess * 1.35) + 2, len(fit))
    if low >= high:
        return 0
    # Where few walls run one way, several fit alike, and the nearest to the guess wins.
    doubt = abs(np.arange(low, high) / guess - 1) * 0.2 * edges.sum()
    best = low + int((fit[low:high] - doubt).argmax())
    return best if fit[best] > 0.5 * edges.sum() else 0


def _tiles(found: Survey, box: Box, pitch: float, choices: Choices, size: Point) -> Reading | None:
    ink, counts = found.ink[box.slices], []
    for lines in (ink, ink.T):
        edges = np.concatenate([[0], np.count_nonzero(lines[:, 1:] != lines[:, :-1], axis=0)])
        exact = int(np.gcd.reduce([*ink.shape, *np.flatnonzero(edges)]))
        is_exact = pitch * 0.7 <= exact  # Scaled by a whole number.
        counts.append(len(edges) // exact if is_exact else _periods(edges, pitch))
    width, height = counts
    if not (width and height and 0.8 < width * ink.shape[0] / (height * ink.shape[1]) < 1.25):
        return None
    if max(width, height) > LARGEST_SIDE:
        return None
    xs, ys = np.linspace(0, ink.shape[1], width + 1), np.linspace(0, ink.shape[0], height + 1)
    votes = _votes(ink, xs, ys)
    if np.count_nonzero((votes > 2) & (votes < 7)) > votes.size / 300:
        return None
    solid, step = votes > 4, (xs[1], ys[1])
    origin: Point = box.left, box.top
    if _is_beside(found, box, step, solid):
        around = (
            (box.top, found.ink.shape[0] - box.bottom),
            (box.left, found.ink.shape[1] - box.right),
        )
        pads = [
            [int(n / length + 0.2) for n in sides]
            for sides, length in zip(around, step[::-1], strict=True)
        ]
        solid = np.pad(solid, pads)
        origin = box.left - pads[1][0] * step[0], box.top - pads[0][0] * step[1]
    source = _source(found, size, origin, step)
    if (
        not (found.starts or found.goals)
        and len(found.blots) == 2
        and np.count_nonzero(~rim(solid)) < 2
    ):
        found = replace(found, starts=found.blots[:1], goals=found.blots[1:])
    height, width = solid.shape
    ends = Ends(_marks(found, source, width, height, ~solid))
    maze, how = tile_maze(
        width, solid.astype(np.uint8).tobytes(), ends, _in_cells(choices, source, width, height)
    )
    holes = {(2 * y) * width + 2 * x for y, x in np.argwhere(~solid[::2, ::2])[:9]}
    is_on_pillars = solid.size > 60 and holes == {maze.start, maze.goal} and len(ends.marks) == 2
    return Reading(maze, [how], source, text("doubt.in_walls") if is_on_pillars else ends.doubt)


def _is_beside(found: Survey, box: Box, step: Point, solid: Mask) -> bool:
    """Whether a spot lies in the margin, and not before a gap. Then the margin is floor."""
    ys, xs = np.nonzero(~solid)
    is_gap = (xs % (solid.shape[1] - 1 or 1) == 0) | (ys % (solid.shape[0] - 1 or 1) == 0)
    gaps = box.left + (xs[is_gap] + 0.5) * step[0], box.top + (ys[is_gap] + 0.5) * step[1]
    is_open = is_gap.sum() > len(rim(solid)) / 8 + 2
    return any(
        is_open or np.hypot(gaps[0] - x, gaps[1] - y).min(initial=math.inf) > 3 * step[0]
        for x, y in found.starts + found.goals
        if box.distance_to((x, y))
    )


def _thin(
    found: Survey, box: Box, wall: float, corridor: float, choices: Choices, size: Point
) -> Reading | None:
    ink, lattice = found.ink[box.slices], []
    for lines in (ink, ink.T):
        span = lines.shape[1] - round(wall)
        starts = np.count_nonzero(lines[:, 1:] & ~lines[:, :-1], axis=0)
        edges = np.concatenate([[lines[:, 0].sum()], starts])[:span]
        if span < 2 or not 0 < (count := _periods(edges, wall + corridor)) <= LARGEST_SIDE:
            return None
        lattice.append(np.linspace(wall / 2, lines.shape[1] - wall / 2, count + 1))
    xs, ys = lattice
    width, height = len(xs) - 1, len(ys) - 1
    filled = np.argwhere(_votes(ink, xs, ys) > (0 if corridor > 2 * wall else 4))
    tops, lefts = _walls_along(ink, ys, xs), _walls_along(ink.T, xs, ys)
    if (
        len(filled) > min(max(width * height / 50, 2), width * height - 2)
        or tops is None
        or lefts is None
    ):
        return None
    maze, gaps = thin_maze(width, height, lambda x, y: tops[y][x], lambda x, y: lefts[x][y])
    if not _is_rectangle(maze, gaps, ink):
        return None
    source = _source(
        found, size, (box.left + xs[0], box.top + ys[0]), (xs[1] - xs[0], ys[1] - ys[0])
    )
    blots = found.blots + [
        (box.left + xs[x : x + 2].mean(), box.top + ys[y : y + 2].mean()) for y, x in filled
    ]
    if not (found.starts or found.goals) and len(gaps) < 2 and 0 < len(blots) <= 2:
        found = replace(found, starts=blots[:-1], goals=blots[-1:])
    doors = np.zeros((height, width), bool)
    doors.flat[[cell for gap in gaps for cell, _ in gap]] = True
    marks = _marks(found, source, width, height, doors)
    ends = Ends(marks, gaps, (0, [width * height - 1]), ("top_left", "bottom_right"))
    how = ends.place(maze, _in_cells(choices, source, width, height))
    is_guess = len(marks) + len(gaps) + bool(choices.start) + bool(choices.goal) < 2
    doubt = text("doubt.litter") if is_guess and (found.has_litter or blots) else ends.doubt
    return Reading(maze, [text("read.thin"), how], source, doubt)


def _is_rectangle(maze: Maze, gaps: list[list[OuterSide]], ink: Mask) -> bool:
    """Around any other shape, the outside would be taken for corridors."""
    if len(gaps) <= 2 and all(len(gap) <= 2 for gap in gaps):
        return bool(gaps) or rim(ink).mean() > _WALLED
    return reach(maze, gaps[0][0][0], maze.grid.size) >= {gap[0][0] for gap in gaps} and all(
        len(gap) <= 3 for gap in gaps
    )


def _votes(ink: Mask, xs: Numbers, ys: Numbers) -> Numbers:
    """For each cell between these lines, at how many of nine places it has ink."""
    across, down = (
        [(at[:-1] + share * np.diff(at)).astype(int) for share in _INSIDE] for at in (xs, ys)
    )
    return np.asarray(np.sum([ink[y][:, x] for y in down for x in across], axis=0, dtype="u1"))


def _walls_along(ink: Mask, lines: Numbers, posts: Numbers) -> list[list[bool]] | None:
    """For each line, whether there is a wall between each two posts. None if that is unclear."""
    reach = int((lines[1] - lines[0]) * 0.15 + 0.5)
    near = np.zeros((len(lines), ink.shape[1]), dtype=bool)
    for offset in range(-reach, reach + 1):
        near |= ink[np.clip(lines.astype(int) + offset, 0, len(ink) - 1)]
    places = [(posts[:-1] + share * np.diff(posts)).astype(int) for share in (0.36, 0.5, 0.64)]
    votes = np.sum([near[:, place] for place in places], axis=0)
    walls: list[list[bool]] = (votes >= 2).tolist()
    return None if np.isin(votes, (1, 2)).mean() > 0.01 else walls


def _source(found: Survey, size: Point, origin: Point, step: Point) -> Source:
    factor = size[0] / found.ink.shape[1]
    (left, top), (across, down) = ([float(n * factor) for n in pair] for pair in (origin, step))
    return Source(size, (left, top), (across, down))


def _marks(
    found: Survey, source: Source, width: int, height: int, is_way_in: Mask
) -> dict[str, list[int]]:
    """A spot outside the maze stands for the nearest way in."""
    factor, ways = source.size[0] / found.ink.shape[1], np.argwhere(is_way_in)

    def cell_at(point: Point) -> int:
        x, y = source.position_at((point[0] * factor, point[1] * factor))
        if not (0 <= x < width and 0 <= y < height) and len(ways):
            y, x = ways[np.hypot(ways[:, 0] - y, ways[:, 1] - x).argmin()]
        return int(min(max(y, 0), height - 1) * width + min(max(x, 0), width - 1))

    marks = {"start": found.starts, "goal": found.goals}
    return {name: list(map(cell_at, points)) for name, points in marks.items() if points}


def _in_cells(choices: Choices, source: Source, width: int, height: int) -> Choices:
    """Positions count cells; but if one lies beyond the grid, they are pixels."""
    across, down = (round(length) for length in source.size)
    given = {name: value for name in ("start", "goal") if (value := getattr(choices, name))}
    places = {name: divmod(read_cell(value, across, down), across) for name, value in given.items()}
    if all(x < width and y < height for y, x in places.values()):
        return choices
    cells = {name: source.position_at((x + 0.5, y + 0.5)) for name, (y, x) in places.items()}
    near = {
        n: f"{min(max(x, 0), width - 1)},{min(max(y, 0), height - 1)}"
        for n, (x, y) in cells.items()
    }
    return replace(choices, start=near.get("start", ""), goal=near.get("goal", ""))
