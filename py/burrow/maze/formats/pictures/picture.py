"""Mazes in pictures: find the grid, and look at each wall's place."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from burrow.maze.formats.found import Choices, Reading, check_dimensions
from burrow.maze.formats.markers import Ends
from burrow.maze.formats.pictures.ink import (
    Ink,
    Pixels,
    Spots,
    coloured_ends,
    dark_pixels,
    frame,
    has_light_walls,
    is_two_toned,
    usual_run,
)
from burrow.maze.formats.text.thin_text import thin_maze
from burrow.maze.formats.text.tile_text import tile_maze
from burrow.messages import InputError, text


def from_pixels(pixels: Pixels, choices: Choices) -> Reading:
    if choices.wall:
        raise InputError("error.picture_wall")
    dark, vivid = dark_pixels(pixels)
    is_inverted = has_light_walls(dark) != choices.swap
    ink = ~dark & ~vivid if is_inverted else dark
    rows, columns = frame(ink)
    ink = ink[rows, columns]
    spots = coloured_ends(pixels[rows, columns], vivid[rows, columns])
    wall, corridor = usual_run(ink), usual_run(~ink)
    reading = (
        _as_thin_walls(ink, wall, corridor, spots, choices) if corridor >= 1.7 * wall else None
    )
    if reading is None:
        reading = _as_tiles(ink, min(wall, corridor), spots, choices)
        if reading.maze.grid.size == ink.size and not is_two_toned(pixels, vivid):
            raise InputError("error.no_grid")
    reading.notes.insert(0, text("read.light_walls" if is_inverted else "read.dark_walls"))
    return reading


def _periods(edges: NDArray[Any], pitch: float) -> int:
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


def _as_tiles(ink: Ink, pitch: float, spots: Spots, choices: Choices) -> Reading:
    counts = []
    for lines in (ink, ink.T):
        edges = np.concatenate([[0], np.count_nonzero(lines[:, 1:] != lines[:, :-1], axis=0)])
        exact = int(np.gcd.reduce([*ink.shape, *np.flatnonzero(edges)]))
        is_exact = pitch * 0.7 <= exact  # Scaled by a whole number.
        counts.append(len(edges) // exact if is_exact else _periods(edges, pitch))
    width, height = counts
    if not (width and height and 0.8 < width * ink.shape[0] / (height * ink.shape[1]) < 1.25):
        raise InputError("error.no_grid")
    check_dimensions(width, height)
    ys, xs = (
        (np.arange(n) + 0.5) * length / n for n, length in zip(counts[::-1], ink.shape, strict=True)
    )
    solid = ink[np.ix_(ys.astype(int), xs.astype(int))]
    marks = _cells_under(spots, width, height)
    maze, found = tile_maze(width, solid.astype(np.uint8).tobytes(), Ends(marks), choices)
    return Reading(maze, [found])


def _as_thin_walls(
    ink: Ink, wall: float, corridor: float, spots: Spots, choices: Choices
) -> Reading | None:
    lattice = []
    for lines in (ink, ink.T):
        span = lines.shape[1] - round(wall)
        starts = np.count_nonzero(lines[:, 1:] & ~lines[:, :-1], axis=0)
        count = (
            _periods(np.concatenate([[lines[:, 0].sum()], starts])[:span], wall + corridor)
            if span > 1
            else 0
        )
        if not count:
            return None
        lattice.append(np.linspace(wall / 2, lines.shape[1] - wall / 2, count + 1))
    xs, ys = lattice
    width, height = len(xs) - 1, len(ys) - 1
    check_dimensions(width, height)
    middles = ink[np.ix_(*(((line[1:] + line[:-1]) / 2).astype(int) for line in (ys, xs)))]
    tops, lefts = _walls_along(ink, ys, xs), _walls_along(ink.T, xs, ys)
    if middles.sum() > max(middles.size / 50, 2) or tops is None or lefts is None:
        return None
    maze, gaps = thin_maze(width, height, lambda x, y: tops[y][x], lambda x, y: lefts[x][y])
    ends = Ends(
        _cells_under(spots, width, height),
        gaps,
        (0, [width * height - 1]),
        ("top_left", "bottom_right"),
    )
    return Reading(maze, [text("read.thin"), ends.place(maze, choices)])


def _walls_along(ink: Ink, lines: NDArray[Any], posts: NDArray[Any]) -> list[list[bool]] | None:
    """For each line, whether there is a wall between each two posts. None if that is unclear."""
    reach = int((lines[1] - lines[0]) * 0.15 + 0.5)
    near = np.zeros((len(lines), ink.shape[1]), dtype=bool)
    for offset in range(-reach, reach + 1):
        near |= ink[np.clip(lines.astype(int) + offset, 0, len(ink) - 1)]
    votes = sum(
        near[:, (posts[:-1] + share * np.diff(posts)).astype(int)].astype(int)
        for share in (0.36, 0.5, 0.64)
    )
    is_unclear = np.isin(votes, (1, 2))
    walls: list[list[bool]] = (np.asarray(votes) >= 2).tolist()
    return None if is_unclear.mean() > 0.03 else walls


def _cells_under(spots: Spots, width: int, height: int) -> dict[str, list[int]]:
    return {name: [int(y * height) * width + int(x * width)] for name, (x, y) in spots.items()}
