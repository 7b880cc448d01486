"""Tell wall from floor inside a maze's outline.

Paper has faint marks of its own: grain, creases and ruled lines. Unlike pale walls, they cut the
floor into small pieces. So the paper's level is the lowest strength of ink at which the floor hangs
together, and all that is stronger is a wall, however pale.

A photographed wall may have cracks, so the ink is widened a little, which closes them. Small marks
that stand free, such as specks, letters and arrows, are clutter: a route may cross them if it must.
"""

import math
from collections.abc import Sequence

import numpy as np

from burrow.maze.formats.readers.pictures.brush import FLOOR, WALL, brushed
from burrow.maze.formats.readers.pictures.masks import Components, Mask, Numbers, depth_in, grown
from burrow.maze.formats.readers.pictures.tracing.ink import FULL, Ink
from burrow.maze.formats.readers.pictures.tracing.locating import Location
from burrow.maze.formats.readers.pictures.tracing.spots import Marks, filled, with_letters_filled
from burrow.maze.formats.readers.pictures.tracing.window import Window
from burrow.maze.formats.readers.results import BrushStroke

# The strengths that are tried as the paper's level.
_LEVELS = [round(FULL * share) for share in (0.14, 0.2, 0.27, 0.35, 0.43, 0.52, 0.62)]
_RULED = 0.3 * FULL  # Paper with marks this strong is ruled, and may hide a pale wall.
_TOGETHER = 0.8  # The floor hangs together with this share of what does at the highest level.
_LARGE_REGION = 6  # In square corridors. Ruled lines cut the floor into smaller regions than this.
_BLUR = 0.6  # A pixel with less than this share of its neighbour's strength is blur.
_LARGEST_POCKET = 6  # In corridors. Enclosed floor that is longer lies between maze and frame.
_CRACK = 0.12  # The ink is widened by this many corridors, which closes a crack of twice as many.
_LARGEST_CLUTTER = 1.15  # In corridors. A longer mark could span one, and so may be a wall.
_FRAGMENT_LENGTH = 0.45  # A thin straight mark that is this many corridors long is a piece of wall.
_FRAGMENT_SHAPE = 3  # Such a mark is this many times longer than it is wide.
_THICK_WALLS = 0.4  # In corridors. Such walls are as thick as a spot.
_MOST_ORNAMENTS = 4  # Among thick walls, more coloured patches than this may be pieces of wall.
_LARGEST_DISC = 0.7  # In corridors: the radius that is cleared around a disc or a word.
_SMALLEST_DISC = 0.25  # In corridors: ink with a smaller radius is a letter, and no disc.
_DISC_CORE = 0.4  # No wall is this near to the middle of a disc.
_LINE_DIRECTIONS = 16
_LINE_INK = 0.95  # The share of a straight line that must be ink, for it to be a wall.
_SURE_WALL = 1.3  # In corridors. No line this long fits in a spot that lies between walls.
_BLOWN_OUT = 250  # Paper this bright shows nothing, if the rest is darker than _UNLIT.
_UNLIT = 232


class FloorPlan:
    """The walls and floor of one maze, in the pixels of `window`."""

    def __init__(
        self,
        ink: Ink,
        location: Location,
        marks: Marks,
        window: Window,
        strokes: Sequence[BrushStroke],
    ) -> None:
        """`window` is that of the location, but on the picture as it was before it was shrunk."""
        self.location, self.marks, self.corridor = location, marks, location.corridor
        self.window = window
        self.strength = location.window.highest(np.where(ink.solid, FULL, ink.strength))
        self.clutter = np.zeros(self.window.shape, bool)
        self.maybe_wall = self.clutter.copy()  # The clutter that is most like a wall.
        brush = self._brushed(strokes)
        self.is_brushed = bool(strokes)
        self.brushed_floor = brush == FLOOR
        self.inside = location.inside | self.brushed_floor
        self.excused = grown(marks.route, 1) | self.brushed_floor  # Ink that is known to be floor.
        self._fixed = brush == WALL
        self.strength[self.excused] = 0
        self.strength[self._fixed] = FULL
        if not self.has_thick_walls:
            self._clear_between_walls(grown(marks.ornaments, 1))
        elif Components(marks.ornaments, diagonal=True).count <= _MOST_ORNAMENTS:
            self._clear(grown(marks.ornaments, 1))
        # The blur beside a line is no part of it, and would narrow every corridor.
        blurred = self.strength
        self.strength = blurred * (blurred >= _BLUR * grown(blurred, 1))
        self.level = self._paper_level()
        self._clear(self._loose_marks(blurred > self.level))
        self.inside |= self._pockets()
        paper = location.window.middles(ink.paper)
        is_dim = not ink.is_light and np.median(paper[self.inside]) < _UNLIT
        self.glare = (paper >= _BLOWN_OUT) & ~self.excused & is_dim

    @property
    def barrier(self) -> Numbers:
        """The strength of the ink, widened so that cracks are closed."""
        return grown(self.strength, int(_CRACK * self.corridor + 0.3))

    @property
    def floor(self) -> Mask:
        """Where a route can go without touching ink, inside the outline or outside it."""
        return np.asarray(self.barrier <= self.level)

    def regions(self) -> Components:
        return Components(self.floor & self.inside, diagonal=False)

    @property
    def is_ruled(self) -> bool:
        return self.level > _RULED

    @property
    def has_thick_walls(self) -> bool:
        return self.location.wall > _THICK_WALLS * self.corridor

    def clear_around(self, pixel: Sequence[float]) -> None:
        """Treat a disc or a word at this row and column as clutter."""
        if not self.has_thick_walls:  # Among those, a disc cannot be told from a wall.
            ys, xs = np.ogrid[: self.window.shape[0], : self.window.shape[1]]
            distances = np.hypot(ys - pixel[0], xs - pixel[1])
            radius = _LARGEST_DISC * self.corridor
            body = filled(self.strength > FULL / 2, self.corridor)
            near_middle = distances < _SMALLEST_DISC * self.corridor
            depth = depth_in(body, math.ceil(radius))[near_middle].max(initial=0)
            # Ink beyond the disc's own radius is its ragged edge, or else a short wall.
            is_beyond = (distances > depth + 1) & (distances <= radius)
            self.maybe_wall |= is_beyond & (self.strength > FULL / 2)
            self._clear_between_walls(distances <= radius)
            if depth > _SMALLEST_DISC * self.corridor:
                self._clear(distances <= _DISC_CORE * self.corridor)

    def _clear_between_walls(self, area: Mask) -> None:
        """Clear an area, except for the straight walls that run through it.

        What is deeper in ink than a wall is thick goes first. That leaves a disc as a ring, in
        which no straight line is long.
        """
        is_ink, wall = self.strength > FULL / 2, math.ceil(self.location.wall) + 1
        is_ink &= depth_in(with_letters_filled(is_ink, self.corridor), wall + 1) <= wall
        pixels = np.argwhere(area & is_ink)
        self.maybe_wall[tuple(pixels.T)] |= _on_lines(is_ink, pixels, math.ceil(self.corridor))
        is_wall = _on_lines(is_ink, pixels, math.ceil(_SURE_WALL * self.corridor))
        area = area.copy()
        area[tuple(pixels[is_wall].T)] = False
        self._clear(area)

    def _clear(self, area: Mask) -> None:
        area = area & ~self._fixed & (self.strength > _LEVELS[0])
        self.clutter |= area
        self.strength[area] = 0

    def _brushed(self, strokes: Sequence[BrushStroke]) -> Numbers:
        window = self.window
        ys, xs = ((np.arange(count) + 0.5) * window.scale for count in window.shape)
        # A stroke of floor must be wide enough for a route, or it would do nothing.
        least_floor = window.scale * self.corridor / 4
        return brushed(strokes, xs + window.left, ys + window.top, window.scale, least_floor)

    def _paper_level(self) -> int:
        barrier = self.barrier

        def unbroken(level: int) -> float:
            areas = Components(self.inside & (barrier <= level), diagonal=False).area
            is_large = areas >= min(_LARGE_REGION * self.corridor**2, areas.max(initial=0))
            return float(areas[is_large].sum() / max(areas.sum(), 1))

        enough = _TOGETHER * unbroken(_LEVELS[-1])
        return next(level for level in _LEVELS if unbroken(level) >= enough)

    def _pockets(self) -> Mask:
        """Return the corners that were left out of the outline because their walls are pale."""
        outside = Components(self.floor & ~self.inside, diagonal=False)
        is_open = outside.meeting(grown(self.floor & self.inside, 1))
        return grown(outside.only(is_open & (outside.extent < _LARGEST_POCKET * self.corridor)), 2)

    def _loose_marks(self, is_ink: Mask) -> Mask:
        """Return the small marks that touch no wall, and that are no pieces of one."""
        marks = Components(is_ink, diagonal=True)
        is_small = marks.extent < _LARGEST_CLUTTER * self.corridor
        ys, xs = np.nonzero(marks.only(is_small))
        labels = marks.labels[ys, xs]

        def mean(values: Numbers) -> Numbers:
            return np.asarray(np.bincount(labels, values, marks.count) / marks.area)

        # The spread of a mark's pixels along its longest and its shortest axis gives its shape.
        x, y = mean(xs), mean(ys)
        xx, yy, xy = mean(xs * xs) - x * x, mean(ys * ys) - y * y, mean(xs * ys) - x * y
        middle, difference = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
        is_fragment = middle + difference > _FRAGMENT_SHAPE**2 * (middle - difference)
        is_fragment &= marks.extent > _FRAGMENT_LENGTH * self.corridor
        return marks.only(is_small & ~is_fragment)


def _on_lines(is_ink: Mask, pixels: Numbers, length: int) -> Mask:
    """Tell which of these pixels lie on a straight line of ink of this length."""
    is_on_line = np.zeros(len(pixels), bool)
    padded, steps = np.pad(is_ink, length), np.arange(-length, length + 1)
    for angle in np.linspace(0, math.pi, _LINE_DIRECTIONS, endpoint=False):
        line = np.rint(np.outer(steps, (math.sin(angle), math.cos(angle)))).astype(int) + length
        ys, xs = np.moveaxis(pixels[:, None] + line, -1, 0)
        sums = padded[ys, xs].cumsum(axis=1)
        is_on_line |= (sums[:, length:] - sums[:, :-length]).max(axis=1) >= _LINE_INK * length
    return is_on_line
