"""A room is a small maze of tiles, written as one symbol for each tile:

#  wall          @  the mole      o  boulder     !  switch       :  crumbling floor
.  floor         H  home          u  hole        X  shut gate    F  fox
~  ice           *  treat         %  treat on ice                x  open gate
a  a key, and A its door; likewise b and c       1  both mouths of a tunnel; likewise 2
"""

from collections.abc import Sequence

from burrow.maze.maze import Maze
from burrow.maze.mechanics import read_features

_SYMBOLS = {
    "treats": "*%",
    "ice": "~%",
    "boulders": "o",
    "holes": "u",
    "switches": "!",
    "gates": "X",
    "open_gates": "x",
    "crumbles": ":",
    "foxes": "F",
}


def room_of(rows: Sequence[str]) -> Maze:
    tiles = "".join(rows)

    def cells(symbols: str) -> list[int]:
        return [cell for cell, tile in enumerate(tiles) if tile in symbols]

    maze = Maze.of_tiles(len(rows[0]), bytes(tile == "#" for tile in tiles))
    maze.start, maze.goal = tiles.index("@"), tiles.index("H")
    pairs = {
        "keys": [cells(key) + cells(key.upper()) for key in "abc" if key in tiles],
        "tunnels": [cells(mouth) for mouth in "12" if mouth in tiles],
    }
    maze.features = read_features({key: cells(signs) for key, signs in _SYMBOLS.items()} | pairs)
    return maze
