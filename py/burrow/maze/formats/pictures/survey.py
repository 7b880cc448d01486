"""Where in a picture the maze is, and the marks in it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from burrow.maze.formats.pictures.ink import Pixels, bounds, chords, usual_run
from burrow.maze.formats.pictures.pieces import Mask, Numbers, Pieces, blocks, grown
from burrow.maze.grids.grid import Point
from burrow.messages import InputError, text

GREEN, BLUE, OTHER, RED = range(4)  # From the likeliest start to the likeliest goal.


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def distance_to(self, point: Point) -> float:
        x, y = point
        return max(self.left - x, x - self.right, self.top - y, y - self.bottom, 0)


class Spot(NamedTuple):
    hue: int
    y: float
    x: float

    @property
    def point(self) -> Point:
        return self.x, self.y


@dataclass
class Survey:
    ink: Mask  # Without specks and blots.
    box: Box
    corridor: float
    starts: list[Point]
    goals: list[Point]
    blots: list[Point]  # Dots and letters in the walls' own ink, or in no colour of an end.
    has_litter: bool  # Ink inside it that is no wall.
    has_route: bool  # Drawn in colour.
    doubt: str


def survey(ink: Mask, marks: Mask, pixels: Pixels, near: Point | None = None) -> Survey:
    """Of several mazes, it takes the one that is `near` a point, or else the largest."""
    pieces = Pieces(ink, diagonal=True)
    if not pieces.count:
        raise InputError("error.picture_blank")
    main = _main_piece(pieces, near)
    first_box = _box_of(pieces, [main])
    wall = usual_run(pieces.only(np.arange(pieces.count) == main)[first_box.slices])
    is_speck = pieces.area < wall * wall / 2
    corridor = _corridor(pieces.only(~is_speck)[first_box.slices], wall)
    if corridor > 4 * wall:
        is_speck |= pieces.extent < min(corridor / 5, 2 * wall + 3)
    box = _with_neighbours(pieces, first_box, corridor, wall)
    is_inside = (pieces.left >= box.left) & (pieces.right <= box.right)
    is_inside &= (pieces.top >= box.top) & (pieces.bottom <= box.bottom)
    is_stout = np.minimum(pieces.width, pieces.height) > max(1.6 * wall, corridor / 8)
    is_blot = is_stout & (pieces.extent < corridor) & (corridor > 2.5 * wall)
    spots, streaks = _colours(marks, pixels, box, corridor)
    is_plain = all(spot.hue == OTHER for spot in spots)
    ornaments = [spot for spot in spots if is_plain and not box.distance_to(spot.point)]
    starts, goals, doubt = _ends_among([] if is_plain else spots, box)
    least = max(pieces.extent[main] / 4, 2 * corridor, 3 * wall + 12)
    is_large = np.minimum(pieces.width, pieces.height) > least
    rival = pieces.runs[~is_inside & is_large & ~_is_cut(pieces, ink)].sum()
    if near is None and rival > 0.6 * pieces.runs[is_inside].sum() > 2 * (box.bottom - box.top):
        doubt = text("doubt.several_mazes")
    kept = pieces.only(~(is_speck | is_blot))
    if streaks.count > 2:  # One route would be in one piece, so these are walls.
        kept |= streaks.labels >= 0
    blots = [pieces.middle(piece) for piece in np.flatnonzero(is_blot & is_inside).tolist()]
    blots = [spot.point for spot in ornaments] or blots
    is_litter = (
        is_inside & (pieces.extent < 0.8 * corridor) & (pieces.extent > max(corridor / 9, 2))
    )
    has_litter = bool(blots) or (corridor > 2.5 * wall and bool(is_litter.any()))
    return Survey(
        kept, box, corridor, starts, goals, blots, has_litter, 0 < streaks.count <= 2, doubt
    )


def without_desk(ink: Mask) -> Mask:
    """Without what runs out of the picture, if a good deal lies clear of its edges."""
    pieces = Pieces(ink, diagonal=True)
    is_cut = _is_cut(pieces, ink)
    is_large = np.minimum(pieces.width, pieces.height) > min(ink.shape) / 4
    clear, cut = pieces.only(is_large & ~is_cut), pieces.only(is_cut)
    if not clear.any() or not cut.any():
        return ink
    reach = math.ceil(1.3 * _corridor(clear[bounds(clear)], 1))  # An outer wall would be nearer.
    step = reach // 6 + 1
    near = grown(blocks(clear, step, np.logical_or), reach // step) & blocks(
        cut, step, np.logical_or
    )
    return ink if near.sum() > 0.1 * blocks(cut, step, np.logical_or).sum() else ink & ~cut


def _is_cut(pieces: Pieces, ink: Mask) -> Mask:
    """By the picture's edge."""
    gaps = [pieces.left, pieces.top, ink.shape[1] - pieces.right, ink.shape[0] - pieces.bottom]
    return np.asarray(np.min(gaps, axis=0) == 0)


def _main_piece(pieces: Pieces, near: Point | None) -> int:
    """The one with the most turns. A frame or the edge of a desk has at most two runs a row."""
    worth = (
        pieces.runs
        - pieces.height
        + pieces.width * (pieces.runs > 2.2 * pieces.height)
        + pieces.extent / 4
    )
    worth *= np.minimum(np.minimum(pieces.width, pieces.height), 40) ** 2  # Small print is no maze.
    rivals = np.flatnonzero(worth >= worth.max() / 6).tolist()
    if near is None:
        return int(worth.argmax())
    return int(min(rivals, key=lambda p: (_box_of(pieces, [p]).distance_to(near), -worth[p])))


def _box_of(pieces: Pieces, members: Numbers | list[int]) -> Box:
    near = (int(edge[members].min()) for edge in (pieces.left, pieces.top))
    return Box(*near, *(int(edge[members].max()) for edge in (pieces.right, pieces.bottom)))


def _corridor(ink: Mask, wall: float) -> float:
    """Its usual width. Short runs graze a wall, and long ones go along a corridor."""
    if ink.all():
        return wall
    runs = np.sort(chords(~ink))
    return float(runs[np.searchsorted(np.sqrt(runs).cumsum(), 0.27 * np.sqrt(runs).sum())])


def _with_neighbours(pieces: Pieces, box: Box, corridor: float, wall: float) -> Box:
    """A maze's walls are in several pieces, each at most a corridor from the next."""
    whole_side = max(box.right - box.left, box.bottom - box.top) - wall
    is_long, reach = pieces.extent > min(1.9 * corridor + wall, whole_side), 1.5 * corridor
    while True:
        gaps = [
            box.left - pieces.right,
            pieces.left - box.right,
            box.top - pieces.bottom,
            pieces.top - box.bottom,
        ]
        around = [
            box.left - pieces.left,
            pieces.right - box.right,
            box.top - pieces.top,
            pieces.bottom - box.bottom,
        ]
        is_far_around = (np.min(around, axis=0) > 0) & (np.max(around, axis=0) > 1.5 * reach + wall)
        is_huge = np.max(around, axis=0) > 4 * max(box.right - box.left, box.bottom - box.top)
        members = np.flatnonzero(
            is_long & (np.max(gaps, axis=0) <= reach) & ~is_far_around & ~is_huge
        )
        if not len(members):
            return box
        wider = _box_of(pieces, members)
        wider = Box(*map(min, box[:2], wider[:2]), *map(max, box[2:], wider[2:]))
        if wider == box:
            return box
        box = wider


def _colours(marks: Mask, pixels: Pixels, box: Box, corridor: float) -> tuple[list[Spot], Pieces]:
    """The spots in and beside the maze, and the longer streaks of colour in it."""
    pieces = Pieces(marks, diagonal=True)
    middles = (pieces.left + pieces.right) / 2, (pieces.top + pieces.bottom) / 2
    away = np.max(
        [
            box.left - middles[0],
            middles[0] - box.right,
            box.top - middles[1],
            middles[1] - box.bottom,
        ],
        axis=0,
    )
    is_round = (pieces.extent <= 3 * np.minimum(pieces.width, pieces.height)) & (
        pieces.area > pieces.width * pieces.height / 4
    )
    is_spot = (
        is_round & (pieces.extent <= np.where(away > 0, 4, 2.2) * corridor) & (away < 3 * corridor)
    )
    is_streak = (
        ~is_spot
        & (away <= 0)
        & (pieces.extent > corridor)
        & (pieces.extent < 1.3 * max(box.right - box.left, box.bottom - box.top))
    )
    is_spot &= (pieces.area >= pieces.area[is_spot].max(initial=0) / 6) & (
        pieces.extent > corridor / 8
    )
    spots = []
    for piece in np.flatnonzero(is_spot)[:99]:
        within = _box_of(pieces, [piece]).slices
        x, y = pieces.middle(piece)
        spots.append(Spot(_hue(pixels[within][marks[within]].mean(axis=0)), y, x))
    return sorted(spots), Pieces(pieces.only(is_streak), diagonal=True)


def _hue(colour: Numbers) -> int:
    red, green, blue = colour
    if green > max(red, blue):
        return GREEN
    if blue > max(red + 30, green):
        return BLUE
    return RED if red > 1.5 * max(green, blue) else OTHER


def _ends_among(spots: list[Spot], box: Box) -> tuple[list[Point], list[Point], str]:
    """The start if there is one, the goals, and any doubt."""
    if len(spots) > 2:  # Those outside are letters or ornaments.
        spots = [spot for spot in spots if not box.distance_to(spot.point)]
    points, hues = [spot.point for spot in spots], [spot.hue for spot in spots]
    if len(spots) == 1 and hues[0] > BLUE:
        return [], points, ""
    if len(spots) <= 2 or (hues[0] == GREEN and set(hues[1:]) == {RED}):
        return points[:1], points[1:], ""
    if hues.count(GREEN) == hues.count(RED) == 1:
        return points[:1], points[-1:], ""
    return points[:1], points[-1:], text("doubt.many_spots")
