"""The settings from which a maze is generated, and their form in a link."""

from dataclasses import dataclass
from typing import Self

from burrow.dice import MAX_SEED
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.grids.woven import LARGEST_WOVEN
from burrow.maze.making.ends import ENDS
from burrow.maze.making.lettering import checked_word, pixel_rows
from burrow.maze.making.shapes import SHAPES
from burrow.maze.maze import MOST_MUDDY_CELLS
from burrow.messages import InputError, text
from burrow.packing import unpack
from burrow.query import Query, coerce_whole_numbers, one_of, read_seed, read_size, whole_number

MASKS = ("full", *SHAPES, "word", "picture")  # The values of the `shape` setting.

# A link leaves these settings out when they have their default values.
_OPTIONAL = ("grid", "ends", "braid", "density", "shape", "word", "mask", "weave", "terrain")
# A maze shaped like a picture has this many cells along its longer side by default.
_MASK_CELLS = 48
# A square grid computes its neighbours. The others store a table of them, so must be smaller.
_LARGEST_SQUARE_SIDE, _LARGEST_OTHER_SIDE = 1000, 100
_LARGEST_MASK = 100_000  # The most bytes that a mask in a link may unpack to.


def largest_side(grid: str) -> int:
    """Return the most cells that a side may have on this grid."""
    return _LARGEST_SQUARE_SIDE if grid == "square" else _LARGEST_OTHER_SIDE


def size_for_word(word: str, cells_per_stroke: int) -> tuple[int, int]:
    """Return the width and height of a maze whose letters have strokes this many cells wide."""
    rows = pixel_rows(checked_word(word))
    return len(rows[0]) * cells_per_stroke, len(rows) * cells_per_stroke


def size_for_mask(mask: str) -> tuple[int, int]:
    """Return the default width and height of a maze in the shape of this packed picture."""
    rows = mask_rows(mask)
    scale = _MASK_CELLS / max(len(rows), len(rows[0]))
    return max(round(len(rows[0]) * scale), 1), max(round(len(rows) * scale), 1)


def mask_rows(mask: str) -> list[str]:
    if not mask:
        raise InputError("error.no_picture")
    rows = unpack(mask, _LARGEST_MASK).split()
    if len({len(row) for row in rows}) != 1:
        raise InputError("error.link_damaged")
    return rows


@dataclass(frozen=True)
class MazeSettings:
    """The values from which a maze is generated. A `word` or a `mask` sets `shape` to match."""

    width: int = 20
    height: int = 20
    seed: int = 0
    algorithm: str = "backtracker"
    grid: str = "square"
    ends: str = "top-bottom"
    braid: int = 0  # The percentage of dead ends to open.
    density: int = 40  # The percentage of walls that `scatter` puts up.
    shape: str = "full"
    word: str = ""  # The text of the shape `word`.
    mask: str = ""  # The packed pixels of the shape `picture`.
    weave: int = 0  # The percentage of straight cells that become bridges.
    terrain: int = 0  # The percentage of cells that are mud.

    def __post_init__(self) -> None:
        one_of("grid", self.grid, GRIDS)
        side, percent = (1, largest_side(self.grid)), (0, 100)
        coerce_whole_numbers(self, width=side, height=side, seed=(0, MAX_SEED))
        coerce_whole_numbers(self, braid=percent, density=percent, weave=percent, terrain=percent)
        for name, shape in (("word", "word"), ("mask", "picture")):
            if getattr(self, name) and self.shape != shape:
                if self.shape != "full":
                    raise InputError("error.other_shape", name=name, shape=self.shape)
                object.__setattr__(self, "shape", shape)
        one_of("ends", self.ends, ENDS)
        one_of("shape", self.shape, MASKS)
        generator = GENERATORS[one_of("algorithm", self.algorithm, GENERATORS)]
        generator.check(self.grid, self.shape != "full", self.width * self.height)
        if self.grid == "triangle" and self.width == 1 and self.height > 2:
            raise InputError("error.triangle_column")
        if self.weave:
            self._check_bridges_fit()
        if self.terrain and self.width * self.height > MOST_MUDDY_CELLS:
            raise InputError("error.terrain_size", high=MOST_MUDDY_CELLS)
        if self.shape == "word":
            self._check_word_fits()
        elif self.shape == "picture":
            self.pixel_rows()

    def pixel_rows(self) -> list[str]:
        """Return the word or the picture as rows of characters, with `#` inside the shape."""
        if self.shape == "word":
            return pixel_rows(checked_word(self.word))
        return mask_rows(self.mask)

    def _check_bridges_fit(self) -> None:
        if self.grid != "square" or max(self.width, self.height) > LARGEST_WOVEN:
            raise InputError("error.bridges_grid", high=LARGEST_WOVEN)
        if not GENERATORS[self.algorithm].takes_bridges:
            raise InputError("error.no_bridges", name=text(f"generator.{self.algorithm}"))

    def _check_word_fits(self) -> None:
        if self.grid == "circle":
            raise InputError("error.word_on_circle")
        width, height = size_for_word(self.word, cells_per_stroke=2)
        if width > largest_side(self.grid):
            raise InputError("error.word_too_long")
        if self.width < width or self.height < height:
            raise InputError("error.word_too_small", width=width, height=height)

    @classmethod
    def from_query(cls, query: Query) -> Self:
        """Read settings from a link's query. Raises InputError if a value is not allowed."""
        grid = one_of("grid", query.get("grid", cls.grid), GRIDS)
        algorithm = one_of("algorithm", query.get("algorithm", cls.algorithm), GENERATORS)
        implied = "word" if "word" in query else "picture" if query.get("mask") else cls.shape
        shape = query.get("shape", implied)
        mask = query.get("mask", "") if shape == "picture" else ""
        word = checked_word(query.get("word", "")) if shape == "word" else ""
        usual = (
            size_for_word(word, 4 if grid == "square" else 2) if word else (cls.width, cls.height)
        )
        usual = size_for_mask(mask) if mask else usual
        largest = largest_side(grid)
        width, height = read_size(query, (min(usual[0], largest), usual[1]), largest)
        density = whole_number("density", query.get("density", cls.density), 0, 100)
        return cls(
            width,
            height,
            read_seed(query),
            algorithm,
            grid,
            ends=query.get("ends", cls.ends),
            braid=whole_number("braid", query.get("braid", cls.braid), 0, 100),
            density=density if GENERATORS[algorithm].takes_density else cls.density,
            shape=shape,
            word=word,
            mask=mask,
            weave=whole_number("weave", query.get("weave", cls.weave), 0, 100),
            terrain=whole_number("terrain", query.get("terrain", cls.terrain), 0, 100),
        )

    def to_query(self) -> dict[str, str]:
        query = {
            "algorithm": self.algorithm,
            "size": f"{self.width}x{self.height}",
            "seed": str(self.seed),
        }
        for name in _OPTIONAL:
            if getattr(self, name) != getattr(MazeSettings, name):
                query[name] = str(getattr(self, name))
        return query
