"""A maze on any grid as SVG lines."""

from burrow.maze.drawing import Drawing
from burrow.maze.maze import Maze

_MARGIN = 0.5


def to_svg(maze: Maze) -> str:
    """The walls take the text colour: black in a file, the theme's inside a page."""
    grid = maze.grid
    width, height = (round(length + 2 * _MARGIN, 2) for length in grid.extent)
    (x1, y1), (x2, y2) = grid.centre(maze.start), grid.centre(maze.goal)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-_MARGIN} {-_MARGIN} {width} {height}"'
        ' fill="none" stroke="currentColor" stroke-width="0.14" stroke-linecap="round">\n'
        f'<path d="{Drawing(grid).walls(maze, grid.cells)}"/>\n'
        f'<circle cx="{x1:.2f}" cy="{y1:.2f}" r="0.2"/>\n'
        f'<circle cx="{x2:.2f}" cy="{y2:.2f}" r="0.2" fill="currentColor"/>\n'
        "</svg>\n"
    )
