"""Find the cheapest route over a floor plan, by Dijkstra's algorithm on its pixels.

Nothing inside the outline is forbidden, but ink and narrow places cost so much that any clean route
is cheaper, however long. So a pale or cracked wall is crossed only if there is no other way, and
then the route's worst place shows the person where to look.
"""

import heapq
import math

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Mask, Numbers, depth_in, grown
from burrow.maze.formats.readers.pictures.tracing.ink import FULL
from burrow.maze.formats.readers.pictures.tracing.plan import FloorPlan

Path = Numbers  # Pixels of a plan, as an array with a row (y, x) for each.

_OFF_CENTRE = 6  # The extra cost of a pixel beside a wall, which keeps a route in the middle.
_NARROW = 0.62  # A passage with less than this share of a corridor's width costs more.
_NARROWER = 0.07  # Its cost grows tenfold with each such share that it lacks.
_FAINTEST_INK = 1e3  # The cost of a pixel that is just darker than the paper.
_DARKER = 0.08 * FULL  # That cost grows tenfold with each such step of strength.
_CLUTTER = 1e4  # More than a long route, since what was cleared away may hide a wall.
_MAYBE_WALL = 1e5  # The cost of clutter that lies on a straight line, and so may be a wall.
_MOST_OUTSIDE = 4  # The highest cost of a pixel outside the maze.
_GLARE = 30  # Glare may hide a wall, so a route keeps out of it if it can.
_CROSSABLE = 0.42 * FULL  # Fainter ink may be crossed if there is no other way, such as a crease.
_NO_WALLS = 0.9  # In corridors. Under glare, a place this far from all ink has lost its walls.
_EDGE_BAND = 4  # In corridors: how far a frame may be from the maze that it surrounds.
_LARGEST_BAND = 0.15  # As a share of the maze's size, so that a small maze still has a middle.
_ALONG_EDGE = 0.9  # A route with this share in that band may be going round the maze.
_WALL_MARGIN = 1.2  # In pixels. A straightened route stays this far from the ink.


class Router:
    def __init__(self, plan: FloorPlan) -> None:
        self._plan, corridor = plan, plan.corridor
        self._barrier = plan.barrier
        self._limit = max(_CROSSABLE, plan.level + _DARKER)
        self._room = depth_in(plan.strength <= self._limit, math.ceil(corridor))
        depth = min(_EDGE_BAND * corridor, _LARGEST_BAND * math.sqrt(plan.inside.sum()))
        self._edge_band = grown(~plan.inside, math.ceil(depth))
        # Each cost depends on one small number, so it is looked up in a table.
        widths = np.minimum(2 * np.arange(256) / corridor, 1)
        by_room = 1 + _OFF_CENTRE * (1 - widths) ** 2 + 10 ** ((_NARROW - widths) / _NARROWER)
        excess = np.arange(256) - plan.level
        by_ink = np.where(excess > 0, _FAINTEST_INK * 10 ** (excess / _DARKER), 0)
        self._costs = by_room[self._room] + by_ink[self._barrier]
        self._costs += _CLUTTER * plan.clutter + _MAYBE_WALL * plan.maybe_wall + _GLARE * plan.glare
        # What the person has rubbed out is floor, however narrow the stroke.
        is_cleared = plan.brushed_floor & (self._barrier <= plan.level)
        self._costs[is_cleared] = self._costs[is_cleared].clip(max=_OFF_CENTRE)

    def through_maze(self, start: Path, goal: Path) -> Path:
        """Return the best path inside the outline between two places, or an empty one."""
        path = _cheapest(self._costs * self._plan.inside, start, goal)
        if self.is_along_edge(path):
            # It may run between the maze and a frame, so prefer one through the middle.
            costs = self._costs + _CLUTTER * self._edge_band
            inner = _cheapest(costs * self._plan.inside, start, goal)
            if self.obstacle_on(inner) is None and not self.is_along_edge(inner):
                return inner
        return path

    def is_along_edge(self, path: Path) -> bool:
        return len(path) > 0 and self._edge_band[tuple(path.T)].mean() > _ALONG_EDGE

    def walk_to(self, gaps: Path, start: Numbers, allowed: Mask) -> Path:
        """Return the short way to a gap from outside, where words and arrows are no obstacle."""
        return _cheapest(np.minimum(self._costs, _MOST_OUTSIDE) * allowed, start[None], gaps)

    def obstacle_on(self, path: Path) -> Numbers | None:
        """Return the pixel at which a path crosses a wall, or glare that hides the walls."""
        at = tuple(path.T)
        if (barrier := self._barrier[at]).max() > self._limit:
            return np.asarray(path[(barrier.astype(int) + self._plan.strength[at]).argmax()])
        is_unseen = self._plan.glare[at] & (self._room[at] > _NO_WALLS * self._plan.corridor)
        return np.asarray(path[is_unseen.argmax()]) if is_unseen.any() else None

    def straightened(self, path: Path) -> Path:
        """Keep only a path's corners (Douglas-Peucker), without letting it touch a wall."""
        slack = np.minimum(self._room[tuple(path.T)] - _WALL_MARGIN, self._plan.corridor / 8)
        kept, stretches = {0, len(path) - 1}, [(0, len(path) - 1)]
        while stretches:
            first, last = stretches.pop()
            if last - first < 2:
                continue
            line, offsets = path[last] - path[first], path[first:last] - path[first]
            shares = (offsets @ line / max(line @ line, 1)).clip(0, 1)
            excess = np.hypot(*(offsets - shares[:, None] * line).T) - slack[first:last].clip(0.01)
            if excess.max() > 0:
                kept.add(corner := first + int(excess.argmax()))
                stretches += [(first, corner), (corner, last)]
        return path[sorted(kept)]


def _cheapest(costs: Numbers, start: Path, goal: Path) -> Path:
    """Return the cheapest path from any pixel of `start` to any of `goal`. A cost of 0 forbids.

    Moves are in four directions, since a diagonal move could slip through a thin line.
    """
    costs[[0, -1]] = costs[:, [0, -1]] = 0
    stride = costs.shape[1]
    # A pixel's cost becomes 0 once it is reached. A memoryview is faster to index than an array.
    unreached = costs.ravel().data
    goals = set((goal @ (stride, 1)).tolist())
    came_from = dict.fromkeys((start @ (stride, 1)).tolist(), -1)
    heap = sorted((unreached[pixel], pixel) for pixel in came_from if unreached[pixel])
    for pixel in came_from:
        unreached[pixel] = 0
    while heap:
        cost, pixel = heapq.heappop(heap)
        if pixel in goals:
            path = [pixel]
            while (pixel := came_from[pixel]) >= 0:
                path.append(pixel)
            return np.column_stack(np.divmod(path[::-1], stride))
        for near in (pixel - 1, pixel + 1, pixel - stride, pixel + stride):
            if step := unreached[near]:
                unreached[near], came_from[near] = 0, pixel
                heapq.heappush(heap, (cost + step, near))
    return np.zeros((0, 2), int)
