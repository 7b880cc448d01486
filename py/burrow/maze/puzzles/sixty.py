"""The puzzles in `sixty.txt`, and their chapters. `tools/find_maze_puzzles.py` writes that file."""

import pkgutil
from functools import cache

from burrow.maze.maze import Maze
from burrow.maze.puzzles.rooms import room_of

# Each chapter, with the world in whose scenery it is drawn.
CHAPTERS = {
    "boulders": "dunes",
    "switches": "castle",
    "crumbles": "cavern",
    "foxes": "meadow",
    "ice": "glacier",
    "everything": "river",
}
PUZZLES_A_CHAPTER = 10
PUZZLES = len(CHAPTERS) * PUZZLES_A_CHAPTER


def chapter_of(number: int) -> str:
    return list(CHAPTERS)[(number - 1) // PUZZLES_A_CHAPTER]


def maze_of(number: int) -> Maze:
    return room_of(all_rows()[number - 1])


@cache
def all_rows() -> list[list[str]]:
    """In the file, each puzzle is its number and then its rows. A blank line follows."""
    content = (pkgutil.get_data(__package__, "sixty.txt") or b"").decode()
    return [block.split()[1:] for block in content.split("\n\n")]
