"""What a maze may hold besides its walls. `playing/rules.py` says what each does."""

from dataclasses import dataclass, fields

KEY_SHAPES = ("round", "triangle", "square")  # Each has its own colour too.
MOST_TUNNELS = 4  # Pairs, told apart by their pips.
MOST_STATES = 200_000  # Cells, times the sets of things that one may hold.


@dataclass(frozen=True)
class Features:
    treats: tuple[int, ...] = ()
    keys: tuple[tuple[int, int], ...] = ()  # Where each lies, and the cell of its door.
    ice: frozenset[int] = frozenset()
    tunnels: tuple[tuple[int, int], ...] = ()
    dark: bool = False

    def __bool__(self) -> bool:
        return bool(self.names)

    @property
    def names(self) -> list[str]:
        return [field.name for field in fields(self) if getattr(self, field.name)]

    @property
    def items(self) -> tuple[int, ...]:
        """Where all that can be picked up lies."""
        return (*self.treats, *(key for key, _ in self.keys))

    @property
    def occupied(self) -> list[int]:
        return [*self.treats, *(cell for pair in self.keys + self.tunnels for cell in pair)]

    @property
    def far_mouths(self) -> dict[int, int]:
        """For each mouth of a tunnel, the other."""
        return dict(self.tunnels) | {far: near for near, far in self.tunnels}
