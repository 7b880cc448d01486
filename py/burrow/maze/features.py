"""The features that change the rules of a maze. `playing/rules.py` says what each does."""

from dataclasses import dataclass, fields

KEY_SHAPES = ("round", "triangle", "square")  # A key opens the door of the same shape.
MOST_TUNNELS = 4  # The two mouths of a tunnel are marked with one to four dots.
# A search may visit every cell with every set of items. This limits that product.
MOST_STATES = 200_000


@dataclass(frozen=True)
class Features:
    """A maze's treats, keys, ice, tunnels and darkness. It is false if there are none.

    Bridges and mud are features too, but every solver can handle them, so they are stored in
    `Maze.grid` and `Maze.terrain`.
    """

    treats: tuple[int, ...] = ()
    keys: tuple[tuple[int, int], ...] = ()  # Each pair is a key's cell and its door's cell.
    ice: frozenset[int] = frozenset()
    tunnels: tuple[tuple[int, int], ...] = ()  # Each pair is the cells of a tunnel's two mouths.
    dark: bool = False

    def __bool__(self) -> bool:
        return bool(self.names)

    @property
    def names(self) -> list[str]:
        """The names of the features that are present."""
        return [field.name for field in fields(self) if getattr(self, field.name)]

    @property
    def items(self) -> tuple[int, ...]:
        """The cells of the items that can be picked up: first the treats, then the keys."""
        return (*self.treats, *(key for key, _ in self.keys))

    @property
    def occupied(self) -> list[int]:
        """The cells that hold a treat, a key, a door or the mouth of a tunnel."""
        return [*self.treats, *(cell for pair in self.keys + self.tunnels for cell in pair)]

    @property
    def far_mouths(self) -> dict[int, int]:
        """A map from each mouth of a tunnel to the mouth at its other end."""
        return dict(self.tunnels) | {far: near for near, far in self.tunnels}
