"""Where a maze's pieces lie at the start. The files in `mechanics/` say what each does."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

Cells = tuple[int, ...]
Pairs = tuple[tuple[int, int], ...]

# A part is what can be taken out of a maze by itself: a field's name, and the cells of one piece or
# of one pair. All the ice is one part.
Part = tuple[str, Cells]


@dataclass(frozen=True)
class Features:
    """Each field is also a key of Burrow's JSON. It is false if there are no features.

    Bridges and mud are features too, but every solver can handle them, so they are stored in
    `Maze.grid` and `Maze.terrain`.
    """

    treats: Cells = ()
    keys: Pairs = ()  # Each pair is a key's cell and its door's cell.
    ice: frozenset[int] = frozenset()
    tunnels: Pairs = ()  # Each pair is the cells of a tunnel's two mouths.
    dark: bool = False
    boulders: Cells = ()
    holes: Cells = ()
    switches: Cells = ()
    gates: Cells = ()  # These are shut at the start.
    open_gates: Cells = ()
    crumbles: Cells = ()
    foxes: Cells = ()

    def __bool__(self) -> bool:
        return any(vars(self).values())

    @property
    def names(self) -> list[str]:
        """The names of the features that are present."""
        return [name for name, value in vars(self).items() if value]

    @property
    def rules(self) -> list[str]:
        """The names of the features that change what a move does. The dark only hides."""
        return [name for name in self.names if name != "dark"]

    @property
    def changes_board(self) -> bool:
        """Whether moves change the board itself, so that every single step matters."""
        return bool(self.boulders or self.switches or self.crumbles or self.foxes)

    @property
    def items(self) -> Cells:
        """The cells of the items that can be picked up: first the treats, then the keys."""
        return (*self.treats, *(key for key, _ in self.keys))

    @property
    def occupied(self) -> list[int]:
        """The cells that hold a piece. Ice is no piece, since pieces may lie on it."""
        return [cell for name, cells in self.parts() if name != "ice" for cell in cells]

    @property
    def far_mouths(self) -> dict[int, int]:
        """A map from each mouth of a tunnel to the mouth at its other end."""
        return dict(self.tunnels) | {far: near for near, far in self.tunnels}

    def parts(self) -> Iterator[Part]:
        for name, value in vars(self).items():
            if isinstance(value, tuple):
                yield from ((name, one if isinstance(one, tuple) else (one,)) for one in value)
        if self.ice:
            yield "ice", tuple(sorted(self.ice))

    def plus(self, part: Part) -> Self:
        name, cells = part
        if name == "ice":
            return replace(self, ice=self.ice.union(cells))
        return self._with(name, (*getattr(self, name), cells if len(cells) > 1 else cells[0]))

    def minus(self, part: Part) -> Self:
        name, cells = part
        if name == "ice":
            return replace(self, ice=self.ice.difference(cells))
        return self._with(name, tuple(v for v in getattr(self, name) if v not in (cells, *cells)))

    def moved(self, cell: int, to: int) -> Self:
        """Move the piece on a cell. A pair keeps its place in its list, and so its shape."""

        def place(value: Any) -> Any:
            return (
                tuple(map(place, value))
                if isinstance(value, tuple)
                else to
                if value == cell
                else value
            )

        name = next(name for name, cells in self.parts() if cell in cells)
        return self._with(name, place(getattr(self, name)))

    def _with(self, name: str, value: Any) -> Self:
        return replace(self, **{name: value})
