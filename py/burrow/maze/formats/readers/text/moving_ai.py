"""Read a Moving AI benchmark map. Moves are in four directions, whatever the map's type says."""

import re

from burrow.maze.formats.limits import LARGEST_SIDE, MOST_SHOWN
from burrow.maze.formats.readers.markers import Ends
from burrow.maze.formats.readers.results import Choices, Reading, Source
from burrow.maze.formats.readers.text.tile_text import swapped, tile_maze
from burrow.maze.formats.readers.text.walls import SymbolGrid
from burrow.messages import InputError, text
from burrow.query import whole_number
from burrow.text_files import joined_rows, non_blank_lines

_WALLS = "@OTW"  # Out of bounds (@ and O), trees and water.
_HEADER_CHARACTERS = 600  # The header is looked for in this much of the file.


def is_moving_ai(content: str) -> bool:
    return bool(
        re.search(r"(?im)^\s*(height|width) +\S+\s+(.*\s+)?map\s*$", content[:_HEADER_CHARACTERS])
    )


def from_moving_ai(content: str, choices: Choices) -> Reading:
    lines = non_blank_lines(content)
    at = next((n for n, (_, line) in enumerate(lines) if line.lower() == "map"), 0)
    header = {words[0]: words[-1] for _, line in lines[:at] if (words := line.lower().split())}
    width, height = (
        whole_number(n, header.get(n, ""), 1, LARGEST_SIDE) for n in ("width", "height")
    )
    symbol_grid = SymbolGrid([joined_rows(lines[at + 1 :], width, height, ".GS" + _WALLS)])
    walls = sorted(set(choices.wall or _WALLS) & symbol_grid.counts.keys())
    if choices.wall and not walls:
        raise InputError("error.no_such_wall", value=choices.wall)
    solid = symbol_grid.where(walls)
    ends = Ends(uses_gaps=False)
    maze, found = tile_maze(width, swapped(solid) if choices.swap else solid, ends, choices)
    names = sorted(symbol_grid.counts.keys() - walls) if choices.swap else walls
    notes = [text("read.walls", value=" ".join(names)) if names else text("read.no_walls"), found]
    rows = [row for _, row in lines[at + 1 :]] if width * height <= MOST_SHOWN else []
    return Reading(maze, notes, Source((width, height), rows=rows), ends.doubt)
