"""What every mechanic is made of: its JSON, its rule and its picture."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, NamedTuple, Protocol

from burrow.maze.features import Cells, Features, Pairs
from burrow.maze.grids.grid import Grid
from burrow.maze.state import Fact, State
from burrow.text_files import require


class Piece(NamedTuple):
    """One thing to draw. `sprite` names its picture in static/art.svg, and in `Mechanic.paper`."""

    sprite: str
    cell: int
    is_standing: bool = False  # It stands on the floor and shows in the dark, as an item does.


class Ground(Protocol):
    """What a mechanic may ask of a maze."""

    grid: Grid
    start: int
    goals: Cells

    def exits(self, cell: int) -> list[int]: ...

    def is_floor(self, cell: int) -> bool: ...


class Rules(Protocol):
    """What a mechanic may ask of the `Problem`, and so of all other mechanics together."""

    @property
    def maze(self) -> Ground: ...

    def is_blocked(self, state: State, cell: int) -> bool: ...

    def is_goal(self, state: State) -> bool: ...

    def entering(self, state: State, cell: int) -> State: ...


class Mechanic:
    """A mechanic overrides only what it needs. `Problem.follow` calls the rules in this order."""

    # Its JSON. Each of these keys holds a list of cells, or of pairs of cells.
    cell_keys: ClassVar[tuple[str, ...]] = ()
    pair_keys: ClassVar[tuple[str, ...]] = ()
    # For each sprite, black-and-white SVG that is centred on the origin. A cell is 1 wide.
    paper: ClassVar[Mapping[str, str]] = {}

    def __init__(self, features: Features) -> None:
        self.features = features

    @property
    def is_in_play(self) -> bool:
        return any(getattr(self.features, key) for key in self.cell_keys + self.pair_keys)

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> dict[str, Any]:
        """Return its fields of `Features`."""
        pairs = {key: pairs_in(document, key) for key in cls.pair_keys}
        return {key: cells_in(document, key) for key in cls.cell_keys} | pairs

    def check(self, maze: Ground) -> None:
        """Raise ValueError, naming the key, if its pieces do not suit this maze."""
        for key in self.cell_keys:
            require({maze.start, *maze.goals}.isdisjoint(getattr(self.features, key)), key)

    # Its rule

    def first_facts(self) -> Iterable[Fact]:
        return ()

    def ends_game(self, state: State) -> bool:
        """Whether the player has no move left."""
        return False

    def make_way(self, rules: Rules, state: State, cell: int) -> State:
        """Change what lies on `cell`, to which the player is about to step."""
        return state

    def blocks(self, state: State, cell: int) -> bool:
        return False

    def step(self, left: int, state: State) -> State:
        """Change the state, whose cell the player has just entered from the cell `left`."""
        return state

    def carry(self, rules: Rules, left: int, state: State) -> list[State]:
        """Return the states through which the player is carried on, after a step from `left`."""
        return []

    def respond(self, rules: Rules, state: State) -> list[State]:
        """Return the states through which its own pieces move, once the player has stopped."""
        return []

    def allows_win(self, state: State) -> bool:
        return True

    def held(self, state: State) -> Iterable[int]:
        """Return the cells of its items that have been picked up."""
        return ()

    # Its picture

    def pieces(self, state: State) -> Iterable[Piece]:
        return ()


def has_straight_lines(maze: Ground) -> bool:
    """Tell whether things can move straight on, which triangles and rings do not allow."""
    return maze.grid.name in ("square", "hexagon")


def straight_on(maze: Ground, behind: int, cell: int) -> int | None:
    """Return the exit of `cell` that goes on in the direction from `behind`, if it has one."""
    ahead = maze.grid.around(cell)[maze.grid.side(behind, cell)]
    return ahead if ahead in maze.exits(cell) else None


def cells_in(document: Mapping[str, Any], key: str) -> Cells:
    return _numbers(document.get(key, []), key)


def pairs_in(document: Mapping[str, Any], key: str) -> Pairs:
    pairs = [_numbers(pair, key) for pair in document.get(key, [])]
    require(all(len(pair) == 2 for pair in pairs), key)
    return tuple((first, second) for first, second in pairs)


def _numbers(values: Any, key: str) -> Cells:
    require(all(type(value) is int for value in values), key)
    return tuple(values)
