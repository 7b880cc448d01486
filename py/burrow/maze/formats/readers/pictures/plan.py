"""Turn the ink of a maze of any shape into a floor plan, and find routes through it.

A route must not leave by one gap and go round the outside, so the plan first finds the maze's
outline. It rolls a ball that is too large for any gap around the walls: what the ball cannot reach
is inside. For each pixel inside, it then measures the distance to the nearest ink. The floor is the
pixels with enough clearance, and a gap is where the floor meets the outline.

A route is found by Dijkstra's algorithm over the pixels. Pixels near a wall cost more, which keeps
the route in the middle of the corridors.
"""

import heapq
import math
from itertools import combinations

import numpy as np

from burrow.maze.formats.readers.pictures.analysis import PictureAnalysis
from burrow.maze.formats.readers.pictures.components import (
    Components,
    Mask,
    Numbers,
    blocks,
    depth_in,
    grown,
)
from burrow.maze.grids.grid import Point

# A picture is shrunk until its corridors are about this many pixels wide, for speed.
_CORRIDOR = 10
_BALL_RADIUS = 1.8  # In corridors: so large that the ball cannot enter by a gap.
_SHORTEST_WALL = 1.2  # In corridors. Shorter ink, such as a letter, does not shape the outline.
_WIDEST_CLEARANCE = 0.3  # The room on each side of a route that is tried first, in corridors.
_LEAST_CLEARANCE = 0.15  # An opening with less room than this is only a crack in a wall.
_NEAR = 1.5  # Places fewer corridors apart than this count as the same place.
# With more openings than this, the outline is wrong, and merging them is pointless.
_MOST_GAPS = 12
_WALL_MARGIN = 1.2  # In pixels. A straightened route stays this far from the ink.
_SAMPLED_PIXELS = 50  # This many pixels of a place are enough to measure its distance.
# Gaps are ordered left to right if they are this much farther apart across than down.
_SIDEWAYS = 1.5

Place = Numbers  # Some pixels of a plan, as an array with a row (y, x) for each.


class FloorPlan:
    """The walkable pixels of a maze. `main` is the largest connected part of the floor.

    `wall_share` is the share of the ink that is in long walls.
    """

    def __init__(self, analysis: PictureAnalysis) -> None:
        self._scale = max(int(analysis.corridor // _CORRIDOR), 1)
        self.corridor = analysis.corridor / self._scale
        radius = math.ceil(_BALL_RADIUS * self.corridor)
        pad = (radius + 3) * self._scale
        self._origin = analysis.box.left - pad, analysis.box.top - pad
        # Any ink makes a block a wall, so that no thin line is lost.
        ink = blocks(np.pad(analysis.ink[analysis.box.slices], pad), self._scale, np.logical_or)
        components = Components(ink, diagonal=True)
        walls = components.only(components.extent > _SHORTEST_WALL * self.corridor)
        self.wall_share = walls.sum() / ink.sum()
        open_air = Components(~grown(walls, radius), diagonal=False)
        self._inside = Components(
            ~grown(open_air.only(open_air.top == 0), radius), diagonal=False
        ).largest()
        self._room = depth_in(~ink, math.ceil(self.corridor / 2))
        self._outside_edge = grown(~self._inside, 1)
        self.set_clearance(1)

    @property
    def clearances(self) -> range:
        """The clearances to try, in pixels, the widest first."""
        return range(
            max(round(_WIDEST_CLEARANCE * self.corridor), 1),
            max(round(_LEAST_CLEARANCE * self.corridor), 1) - 1,
            -1,
        )

    def set_clearance(self, clearance: int) -> None:
        """Count as floor only the pixels that are at least this far from any ink."""
        self._regions = Components(self._inside & (self._room >= clearance), diagonal=False)
        self.main = self._regions.largest()

    @property
    def floor(self) -> Mask:
        return self._regions.labels >= 0

    def gaps(self) -> list[Place]:
        """Return the gaps in the outer wall, those at the top or left first."""
        openings = Components(self.main & self._outside_edge, diagonal=True)
        if openings.count > _MOST_GAPS:
            return [np.argwhere(openings.labels == n) for n in range(_MOST_GAPS)]
        gaps = [np.argwhere(openings.labels == n) for n in range(openings.count)]
        while len(gaps) > 2:  # A wide gap may show up as two, so merge those that are close.
            distance, one, other = min(
                (_distance_between(gaps[a], gaps[b]), a, b)
                for a, b in combinations(range(len(gaps)), 2)
            )
            if distance > _NEAR * self.corridor:
                break
            gaps[one] = np.concatenate([gaps[one], gaps.pop(other)])
        spans = np.ptp([gap.mean(axis=0) for gap in gaps], axis=0) if gaps else (0, 0)
        return sorted(gaps, key=lambda gap: gap[:, int(spans[1] > _SIDEWAYS * spans[0])].mean())

    def place_at(self, point: Point, gaps: list[Place]) -> Place:
        """Return the floor nearest to a point of the picture, or for a point outside, a gap."""
        at = np.array(
            [(point[1] - self._origin[1]) / self._scale, (point[0] - self._origin[0]) / self._scale]
        )
        y, x = np.clip(at.astype(int), 0, np.array(self.main.shape) - 1)
        labels = self._regions.labels
        # This is floor in the dents of the outline, which is outside the maze.
        is_outside = np.isin(labels, labels[self._outside_edge]) & ~self.main
        floor = np.argwhere(self.floor)
        nearest = floor[np.hypot(*(floor - at).T).argmin()]
        gap = min(gaps, key=lambda gap: _distance_between(gap, at[None]), default=None)
        if gap is not None and not self._inside[y, x]:
            return gap
        if gap is not None and is_outside[tuple(nearest)] and self.is_near(gap, at[None]):
            return gap
        return np.asarray(nearest[None])

    def centre(self) -> Place:
        """Return the pixel of the floor that is nearest to the middle of the maze."""
        floor = np.argwhere(self.main)
        middle = np.argwhere(self._inside).mean(axis=0)
        return np.asarray(floor[np.hypot(*(floor - middle).T).argmin()][None])

    def is_near(self, one: Place, other: Place) -> bool:
        return _distance_between(one, other) < _NEAR * self.corridor

    def in_picture(self, pixel: Numbers) -> Point:
        """Convert a pixel of the plan to a point of the picture."""
        y, x = (pixel + 0.5) * self._scale
        return float(x + self._origin[0]), float(y + self._origin[1])

    def route(self, start: Place, goal: Place) -> list[Point]:
        """Return the corners of the best route, or an empty list if there is none.

        Moves are in four directions, since a diagonal move could slip through a thin line.
        """
        stride, most = self.main.shape[1], int(self._room.max())
        costs = np.where(self.floor, np.minimum(2 + (most - self._room.astype(int)) ** 2, 255), 0)
        # A pixel's cost becomes 0 once it is reached.
        costs_left = bytearray(costs.astype(np.uint8).tobytes())
        goals = set((goal @ (stride, 1)).tolist())
        came_from = dict.fromkeys((start @ (stride, 1)).tolist(), -1)
        heap = sorted((costs_left[pixel], pixel) for pixel in came_from)
        for pixel in came_from:
            costs_left[pixel] = 0
        while heap:
            cost, pixel = heapq.heappop(heap)
            if pixel in goals:
                path = [pixel]
                while (pixel := came_from[pixel]) >= 0:
                    path.append(pixel)
                return [
                    self.in_picture(at)
                    for at in self._straightened(np.column_stack(np.divmod(path[::-1], stride)))
                ]
            for near in (pixel - 1, pixel + 1, pixel - stride, pixel + stride):
                if step := costs_left[near]:
                    costs_left[near], came_from[near] = 0, pixel
                    heapq.heappush(heap, (cost + step, near))
        return []

    def _straightened(self, path: Place) -> Place:
        """Keep only a path's corners (Douglas-Peucker), without letting it touch a wall."""
        slack = np.minimum(self._room[tuple(path.T)] - _WALL_MARGIN, self.corridor / 8).clip(0.01)
        kept, stretches = {0, len(path) - 1}, [(0, len(path) - 1)]
        while stretches:
            first, last = stretches.pop()
            if last - first < 2:
                continue
            line, offsets = path[last] - path[first], path[first:last] - path[first]
            shares = (offsets @ line / (line @ line)).clip(0, 1)
            excess = np.hypot(*(offsets - shares[:, None] * line).T) - slack[first:last]
            if excess.max() > 0:
                kept.add(corner := first + int(excess.argmax()))
                stretches += [(first, corner), (corner, last)]
        return path[sorted(kept)]


def _distance_between(one: Place, other: Place) -> float:
    return float(
        np.hypot(
            *(
                one[:: len(one) // _SAMPLED_PIXELS + 1, None]
                - other[None, :: len(other) // _SAMPLED_PIXELS + 1]
            ).T
        ).min()
    )
