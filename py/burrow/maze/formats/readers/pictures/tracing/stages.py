"""Trace a route through a picture, stage by stage. No cells are recovered.

1. `ink` measures how dark each pixel is against the paper around it.
2. `locating` finds the maze among the other things in the picture, and outlines it.
3. `spots` and `plan` tell its walls from its floor and from other marks.
4. `ends` finds the start and the goal, and `snapping` joins them to the floor.
5. `routing` finds the route that touches the least ink.
6. `verifying` checks that route against the original picture.

`search` tries the first three stages in several ways, and keeps what is most like a maze.
"""

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Mask, Numbers, grown
from burrow.maze.formats.readers.pictures.pixels import Picture
from burrow.maze.formats.readers.pictures.tracing.ends import End, find_ends
from burrow.maze.formats.readers.pictures.tracing.plan import FloorPlan
from burrow.maze.formats.readers.pictures.tracing.routing import Path, Router
from burrow.maze.formats.readers.pictures.tracing.search import Candidate, likeliest
from burrow.maze.formats.readers.pictures.tracing.snapping import uncover, way_in
from burrow.maze.formats.readers.pictures.verifying import crossed_wall
from burrow.maze.formats.readers.results import Choices, Doubt, Overlay, Source, Tracing
from burrow.maze.formats.writers.png import overlay_png
from burrow.maze.grids.grid import Point
from burrow.messages import text

_LEAST_LIKENESS = 0.58  # With less likeness to a maze, its ends are not guessed.
_GUESSED_CORRIDORS = 30  # A picture in which no maze was found is taken to be this many across.
# In a photograph, a line with less than this share of a wall's darkness is a crease.
_VISIBLE = 0.33
_LONG_WAY_ROUND = 20  # In corridors. A shorter route may well keep to the edge of its maze.
_LEAST_INSIDE = 0.5  # More than this share of a route is inside the outline.


def trace(picture: Picture, choices: Choices, chosen: dict[str, Point]) -> Tracing:
    """Trace the route between the `chosen` ends, or between those that the picture shows."""
    source = Source(picture.size)
    best = likeliest(picture, chosen, choices.strokes, swap=choices.swap)
    if best is None:
        return Tracing(source, chosen, max(source.size) / _GUESSED_CORRIDORS, doubt=Doubt.NO_MAZE)
    plan, ink = best.plan, best.ink
    window = plan.window
    ends, doubt = find_ends(plan, {name: window.pixel_at(point) for name, point in chosen.items()})
    if len(chosen) < 2:
        doubt = _doubt_of_the_place(best, bool(chosen)) or doubt
    if (
        plan.is_ruled
        and best.likeness < _LEAST_LIKENESS
        and len(chosen) == 2
        and not choices.strokes
    ):
        doubt = Doubt.RULED
    # Against a mat, a wall that cannot be seen passes for a gap, and a corner for a disc.
    if best.is_on_mat and len(chosen) + len(plan.marks.spots) < 2:
        doubt = doubt or Doubt.GAPS
    points = {name: window.in_picture(end.place[len(end.place) // 2]) for name, end in ends.items()}
    tracing = Tracing(source, points | chosen, plan.corridor * window.scale, doubt=doubt)
    tracing.notes = [text("read.light_walls" if ink.is_light else "read.dark_walls")]
    if not doubt:
        names = {name: text(f"read.{end.kind}") for name, end in ends.items()}
        tracing.notes.append(text("read.ends", **names))
        _add_route(tracing, picture, best, ends)
    size = window.shape[1] * window.scale, window.shape[0] * window.scale
    walls = (plan.strength > plan.level) & grown(plan.inside, 2)
    rows = [row.tobytes() for row in walls]
    tracing.walls = Overlay(overlay_png(rows), (window.left, window.top), size)
    return tracing


def _doubt_of_the_place(best: Candidate, has_an_end: bool) -> Doubt | None:
    if best.likeness < _LEAST_LIKENESS:
        return Doubt.NO_MAZE
    if best.plan.location.has_rival and not has_an_end:
        return Doubt.SEVERAL_MAZES
    return Doubt.DETAIL if best.plan.location.is_detail and not has_an_end else None


def _add_route(tracing: Tracing, picture: Picture, best: Candidate, ends: dict[str, End]) -> None:
    """Give the tracing its route, or else a doubt and the place that it concerns."""
    plan, window = best.plan, best.plan.window
    points = {name: end.place[0] for name, end in ends.items() if len(end.place) == 1}
    for pixel in points.values():
        uncover(plan, pixel)
    router, places, walks = Router(plan), {name: end.place for name, end in ends.items()}, {}
    for name, pixel in points.items():
        if (walk := way_in(plan, router, pixel)) is None:
            tracing.doubt, tracing.trouble = Doubt.OFF_FLOOR, tracing.ends[name]
            return
        places[name], walks[name] = walk[-1:], walk[:-1]
    path = router.through_maze(places["start"], places["goal"])
    if not len(path):
        tracing.doubt = Doubt.NO_WAY
        return
    whole = np.concatenate([walks.get("start", path[:0]), path, walks.get("goal", path[:0])[::-1]])
    width, height = tracing.source.size
    corners = map(window.in_picture, router.straightened(whole))
    route = [(min(max(x, 0), width - 0.5), min(max(y, 0), height - 0.5)) for x, y in corners]
    excused = plan.excused | grown(plan.clutter, 1) | ~plan.inside

    def is_excused(along: Numbers) -> Mask:
        return np.asarray(excused[tuple(window.pixel_at(along).T)])

    if (obstacle := router.obstacle_on(path)) is not None:
        tracing.doubt, tracing.trouble = Doubt.BLOCKED, window.in_picture(obstacle)
    elif crossing := crossed_wall(
        picture,
        route,
        corridor=tracing.corridor,
        is_light=best.ink.is_light,
        faintest=_VISIBLE * best.ink.contrast,
        is_excused=is_excused,
    ):
        tracing.doubt, tracing.trouble = Doubt.FAINT_WALL, crossing
    elif router.is_along_edge(path) and _may_go_round(plan, path):
        tracing.doubt = Doubt.ROUND_THE_EDGE
    elif len(path) < plan.corridor or (
        len(path) < _LEAST_INSIDE * len(whole) and not plan.location.has_frame
    ):
        tracing.doubt = Doubt.SAME_ENDS
    else:
        tracing.route, tracing.ends = route, {"start": route[0], "goal": route[-1]}


def _may_go_round(plan: FloorPlan, path: Path) -> bool:
    """Tell whether a route along the outline may be between the maze and a frame."""
    is_closed = not plan.location.open_share
    return is_closed and not plan.is_brushed and len(path) > _LONG_WAY_ROUND * plan.corridor
