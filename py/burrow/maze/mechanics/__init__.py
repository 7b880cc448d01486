"""The mechanics: one file for each thing that changes the rules of a maze.

To add one, subclass `Mechanic`, list it below, and give its JSON keys their fields in `Features`.
"""

from collections.abc import Mapping
from typing import Any

from burrow.maze.features import Features
from burrow.maze.mechanics.boulders import Boulders
from burrow.maze.mechanics.crumbling import Crumbling
from burrow.maze.mechanics.foxes import Foxes
from burrow.maze.mechanics.holes import Holes
from burrow.maze.mechanics.ice import Ice
from burrow.maze.mechanics.keys import Keys
from burrow.maze.mechanics.mechanic import Ground, Mechanic, Piece
from burrow.maze.mechanics.switches import Switches
from burrow.maze.mechanics.treats import Treats
from burrow.maze.mechanics.tunnels import Tunnels
from burrow.maze.state import State
from burrow.messages import InputError
from burrow.text_files import require

# Their order is that in which they act, and in which their pieces are drawn.
MECHANICS = (Treats, Keys, Ice, Tunnels, Switches, Crumbling, Holes, Boulders, Foxes)

# A search may visit every cell with every set of items. This limits that product.
MOST_STATES = 200_000


def mechanics_of(features: Features) -> list[Mechanic]:
    """Return the mechanics that these features bring into play."""
    return [each for kind in MECHANICS if (each := kind(features)).is_in_play] if features else []


def first_pieces(features: Features) -> list[Piece]:
    """Return the pieces as they lie before the first move."""
    mechanics = mechanics_of(features)
    state = State(0, frozenset(fact for each in mechanics for fact in each.first_facts()))
    return [piece for each in mechanics for piece in each.pieces(state)]


def read_features(document: Mapping[str, Any]) -> Features:
    """Read the features' keys of Burrow's JSON. Raises ValueError, naming any faulty key."""
    fields = {key: value for kind in MECHANICS for key, value in kind.read(document).items()}
    require(type(dark := document.get("dark", False)) is bool, "dark")
    return Features(dark=dark, **fields)


def check_features(maze: Ground, features: Features) -> None:
    """Raise ValueError, naming the faulty feature, unless they all fit this maze."""
    if features and maze.grid.size << len(features.items) > MOST_STATES:
        raise InputError("error.too_many_things", high=MOST_STATES)
    taken: set[int] = set()
    for name, cells in features.parts():
        require(all(map(maze.is_floor, cells)), name)
        if name != "ice":
            require(taken.isdisjoint(cells) and len(set(cells)) == len(cells), name)
            taken.update(cells)
    for mechanic in mechanics_of(features):
        mechanic.check(maze)
