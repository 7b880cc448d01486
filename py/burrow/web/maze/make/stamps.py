"""The level maker's stamps, and what each does to the pieces on one cell."""

from burrow.maze.features import Features, Part
from burrow.maze.maze import Maze
from burrow.maze.mechanics import MOST_STATES
from burrow.maze.mechanics.foxes import MOST_FOXES
from burrow.maze.mechanics.keys import KEY_SHAPES
from burrow.maze.mechanics.mechanic import has_straight_lines
from burrow.maze.mechanics.tunnels import MOST_TUNNELS
from burrow.maze.playing.edits import takes_mud
from burrow.messages import InputError

# Each stamp, with its sprite. One that lays pieces is named for their field of `Features`.
STAMPS = {
    "wall": "wall",
    "erase": "eraser",
    "start": "mole",
    "goal": "burrow",
    "treats": "treat",
    "keys": "key-round",
    "tunnels": "tunnel-1",
    "ice": "ice",
    "boulders": "boulder",
    "holes": "hole",
    "switches": "switch",
    "gates": "gate",
    "crumbles": "crumble",
    "foxes": "fox",
    "mud": "mud",
}
PAINTS = ("wall", "erase", "ice", "holes", "crumbles", "mud")  # A drag lays these along its way.
PAIRS = ("keys", "tunnels")  # These take two taps.

_MOST = {"keys": len(KEY_SHAPES), "tunnels": MOST_TUNNELS, "foxes": MOST_FOXES}


def suits(stamp: str, maze: Maze) -> bool:
    """Tell whether a stamp can be used in this maze. Mud and pieces do not go together."""
    if stamp in ("wall", "erase", "start", "goal"):
        return True
    if stamp == "mud":
        return takes_mud(maze)
    grids = {"ice": has_straight_lines(maze), "foxes": maze.grid.name == "square"}
    fits_grid = grids.get("ice" if stamp == "boulders" else stamp, True)
    return fits_grid and not maze.terrain and maze.grid.size <= MOST_STATES


def piece_on(features: Features, cell: int) -> Part | None:
    return next((part for part in features.parts() if cell in part[1] and part[0] != "ice"), None)


def without_piece(features: Features, cell: int) -> Features:
    """Take away the piece on a cell, and its partner if it has one."""
    return features.minus(part) if (part := piece_on(features, cell)) else features


def emptied(features: Features, cell: int) -> Features:
    return without_piece(features, cell).minus(("ice", (cell,)))


def has(features: Features, stamp: str, cell: int) -> bool:
    """Tell whether a cell holds what the stamp lays."""
    name, _ = piece_on(features, cell) or ("", ())
    return cell in features.ice if stamp == "ice" else name.removeprefix("open_") == stamp


def removed(features: Features, stamp: str, cell: int) -> Features:
    """Stamp again what a cell already holds. That takes it away, but first opens a shut gate."""
    if stamp == "ice":
        return features.minus(("ice", (cell,)))
    without = without_piece(features, cell)
    return without.plus(("open_gates", (cell,))) if cell in features.gates else without


def laid(features: Features, stamp: str, cells: tuple[int, ...]) -> Features:
    """Lay ice, a piece or a pair, in place of whatever cannot share a cell with it."""
    for cell in cells:
        if stamp == "tunnels" or (stamp == "ice" and cell in features.far_mouths):
            features = emptied(features, cell)
        elif stamp != "ice":
            features = without_piece(features, cell)
    check_room_for(features, stamp)
    return features.plus((stamp, cells))


def check_room_for(features: Features, stamp: str) -> None:
    if stamp in _MOST and len(getattr(features, stamp)) >= _MOST[stamp]:
        raise InputError("error.no_more_pieces", high=_MOST[stamp])
