"""A maze of any shape as a floor plan: its outline, the room in its corridors, and its doors."""

import heapq
import math
from itertools import combinations

import numpy as np

from burrow.maze.formats.pictures.pieces import Mask, Numbers, Pieces, blocks, depth_in, grown
from burrow.maze.formats.pictures.survey import Survey
from burrow.maze.grids.grid import Point

_CORRIDOR = 10  # Pixels of a plan, at least. A picture with wider corridors is made smaller.

Place = Numbers  # Some pixels of a plan, as rows of y and x.


class Plan:
    def __init__(self, found: Survey) -> None:
        self._scale = max(int(found.corridor // _CORRIDOR), 1)
        self.corridor = found.corridor / self._scale
        radius = math.ceil(1.8 * self.corridor)  # Of a ball that rolls around the maze.
        pad = (radius + 3) * self._scale
        self._origin = found.box.left - pad, found.box.top - pad
        # Any ink makes a block a wall, so that no thin line is lost.
        ink = blocks(np.pad(found.ink[found.box.slices], pad), self._scale, np.logical_or)
        pieces = Pieces(ink, diagonal=True)
        walls = pieces.only(pieces.extent > 1.2 * self.corridor)
        self.wall_share = walls.sum() / ink.sum()
        open_air = Pieces(~grown(walls, radius), diagonal=False)
        self._inside = Pieces(
            ~grown(open_air.only(open_air.top == 0), radius), diagonal=False
        ).largest()
        self._room = depth_in(~ink, math.ceil(self.corridor / 2))
        self._outskirts = grown(~self._inside, 1)
        self.widen(1)

    @property
    def clearances(self) -> range:
        """To try, the widest first. Anything narrower is a crack in a wall."""
        return range(
            max(round(0.3 * self.corridor), 1), max(round(0.15 * self.corridor), 1) - 1, -1
        )

    def widen(self, clearance: int) -> None:
        """Go only where there is so much room on either side."""
        self._regions = Pieces(self._inside & (self._room >= clearance), diagonal=False)
        self.main = self._regions.largest()

    @property
    def floor(self) -> Mask:
        return self._regions.labels >= 0

    def doors(self) -> list[Place]:
        """Those at the top and left first."""
        mouths = Pieces(self.main & self._outskirts, diagonal=True)
        if mouths.count > 12:
            return [np.argwhere(mouths.labels == n) for n in range(12)]
        doors = [np.argwhere(mouths.labels == n) for n in range(mouths.count)]
        while len(doors) > 2:  # A wide door may show as two.
            gap, one, other = min(
                (_apart(doors[a], doors[b]), a, b) for a, b in combinations(range(len(doors)), 2)
            )
            if gap > 1.5 * self.corridor:
                break
            doors[one] = np.concatenate([doors[one], doors.pop(other)])
        spans = np.ptp([door.mean(axis=0) for door in doors], axis=0) if doors else (0, 0)
        return sorted(doors, key=lambda door: door[:, int(spans[1] > 1.5 * spans[0])].mean())

    def place_at(self, point: Point, doors: list[Place]) -> Place:
        """The floor under a point of the picture. For a point outside, the nearest door."""
        at = np.array(
            [(point[1] - self._origin[1]) / self._scale, (point[0] - self._origin[0]) / self._scale]
        )
        y, x = np.clip(at.astype(int), 0, np.array(self.main.shape) - 1)
        labels = self._regions.labels
        is_outside = np.isin(labels, labels[self._outskirts]) & ~self.main  # Dents in the outline.
        floor = np.argwhere(self.floor)
        nearest = floor[np.hypot(*(floor - at).T).argmin()]
        door = min(doors, key=lambda door: _apart(door, at[None]), default=None)
        if door is not None and not self._inside[y, x]:
            return door
        if door is not None and is_outside[tuple(nearest)] and self.is_near(door, at[None]):
            return door
        return np.asarray(nearest[None])

    def centre(self) -> Place:
        floor = np.argwhere(self.main)
        middle = np.argwhere(self._inside).mean(axis=0)
        return np.asarray(floor[np.hypot(*(floor - middle).T).argmin()][None])

    def is_near(self, one: Place, other: Place) -> bool:
        return _apart(one, other) < 1.5 * self.corridor

    def in_picture(self, pixel: Numbers) -> Point:
        y, x = (pixel + 0.5) * self._scale
        return float(x + self._origin[0]), float(y + self._origin[1])

    def route(self, start: Place, goal: Place) -> list[Point]:
        """Dijkstra, in four directions, since a diagonal step could slip through a thin line."""
        stride, most = self.main.shape[1], int(self._room.max())
        costs = np.where(self.floor, np.minimum(2 + (most - self._room.astype(int)) ** 2, 255), 0)
        costs_left = bytearray(costs.astype(np.uint8).tobytes())  # 0 once a pixel is reached.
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
        """Douglas-Peucker, never straying by as much as the room that the path has."""
        slack = np.minimum(self._room[tuple(path.T)] - 1.2, self.corridor / 8).clip(0.01)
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


def _apart(one: Place, other: Place) -> float:
    return float(
        np.hypot(*(one[:: len(one) // 50 + 1, None] - other[None, :: len(other) // 50 + 1]).T).min()
    )
