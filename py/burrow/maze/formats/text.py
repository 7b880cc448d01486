"""A square maze as `#` and space tiles."""

from burrow.maze.grids.square import SquareGrid
from burrow.maze.maze import Maze
from burrow.maze.tiles import WALL, plain_colours, tile_rows
from burrow.messages import InputError

_CHARACTERS = bytes(ord("#" if tile == WALL else " ") for tile in range(256))


def to_text(maze: Maze) -> str:
    """The ends are the two gaps in the outer wall or, in a maze without doors, S and E."""
    grid = maze.grid
    if not isinstance(grid, SquareGrid):
        raise InputError("error.text_needs_squares")
    colours = plain_colours(maze)
    rows = [
        tiles.translate(_CHARACTERS)
        for y in range(grid.height + 1)
        for tiles in tile_rows(maze, colours, y)
    ]
    if not maze.doors:
        for cell, mark in ((maze.goal, "E"), (maze.start, "S")):
            y, x = divmod(cell, grid.width)
            rows[2 * y + 1][2 * x + 1] = ord(mark)
    return b"\n".join(rows).decode() + "\n"
