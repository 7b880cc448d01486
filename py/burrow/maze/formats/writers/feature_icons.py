"""Draw a maze's features as SVG for paper. They differ by shape, so no colour is needed."""

from burrow.maze.drawing.drawable import Drawable
from burrow.maze.drawing.paths import Drawing
from burrow.maze.mechanics import MECHANICS, first_pieces
from burrow.picture import pair

_SHAPES = {sprite: shape for kind in MECHANICS for sprite, shape in kind.paper.items()}


def ice_shapes(maze: Drawable) -> str:
    return f'<path d="{Drawing(maze.grid).floor(sorted(maze.features.ice))}"/>'


def feature_shapes(maze: Drawable, scale: float = 1) -> str:
    """Return the icons of the pieces, each in its cell."""
    return "".join(
        f'<g transform="translate({pair(maze.grid.centre(cell))}) scale({scale})">'
        f"{_SHAPES[sprite]}</g>"
        for sprite, cell, _ in first_pieces(maze.features)
    )
