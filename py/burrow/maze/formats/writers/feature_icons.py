"""Draw a maze's features as SVG for paper. They differ by shape, so no colour is needed."""

from burrow.maze.drawing.drawable import Drawable
from burrow.maze.drawing.paths import Drawing, pair
from burrow.maze.features import KEY_SHAPES

# Each shape is centred on the origin, and is about a third of a cell across.
_SHAPES = {
    "round": '<circle r=".15"/>',
    "triangle": '<path d="M0-.17.17.13H-.17Z"/>',
    "square": '<path d="M-.13-.13h.26v.26h-.26Z"/>',
}
_KEY = '<g transform="translate(-.13 0)">{}</g><path d="M.02 0h.28v.12M.19 0v.1"/>'
_DOOR = '<path d="M-.28.28V0a.28.28 0 0 1 .56 0v.28Z"/><g transform="translate(0 .04)">{}</g>'
_TREAT = '<path d="M0 .27C-.34 0-.24-.2 0-.16.24-.2.34 0 0 .27ZM-.13-.26 0-.16.13-.26"/>'
_MOUTH = '<circle r=".28"/><path stroke-width=".1" d="{}"/>'
_DOTS = ("M0 0h0", "M-.1 0h0M.1 0h0", "M0-.1h0M-.1.08h0M.1.08h0", "M-.1-.1h0m.2 0h0m0 .2h0m-.2 0h0")


def ice_shapes(maze: Drawable) -> str:
    return f'<path d="{Drawing(maze.grid).floor(sorted(maze.features.ice))}"/>'


def feature_shapes(maze: Drawable, scale: float = 1) -> str:
    """Return the icons of the treats, keys, doors and tunnels, each in its cell."""
    features = maze.features
    placed = [(cell, _TREAT) for cell in features.treats]
    for (key, door), shape in zip(features.keys, KEY_SHAPES, strict=False):
        placed += [(key, _KEY.format(_SHAPES[shape])), (door, _DOOR.format(_SHAPES[shape]))]
    for mouths, dots in zip(features.tunnels, _DOTS, strict=False):
        placed += [(mouth, _MOUTH.format(dots)) for mouth in mouths]
    return "".join(
        f'<g transform="translate({pair(maze.grid.centre(cell))}) scale({scale})">{shape}</g>'
        for cell, shape in placed
    )
