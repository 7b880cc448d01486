"""A maze's features as SVG for paper. They differ by shape, so one ink is enough."""

from burrow.maze.drawing.paths import Drawing, pair
from burrow.maze.features import KEY_SHAPES
from burrow.maze.layout import Layout

# About the origin, a third of a cell across.
_SHAPES = {
    "round": '<circle r=".15"/>',
    "triangle": '<path d="M0-.17.17.13H-.17Z"/>',
    "square": '<path d="M-.13-.13h.26v.26h-.26Z"/>',
}
_KEY = '<g transform="translate(-.13 0)">{}</g><path d="M.02 0h.28v.12M.19 0v.1"/>'
_DOOR = '<path d="M-.28.28V0a.28.28 0 0 1 .56 0v.28Z"/><g transform="translate(0 .04)">{}</g>'
_TREAT = '<path d="M0 .27C-.34 0-.24-.2 0-.16.24-.2.34 0 0 .27ZM-.13-.26 0-.16.13-.26"/>'
_MOUTH = '<circle r=".28"/><path stroke-width=".1" d="{}"/>'
_PIPS = ("M0 0h0", "M-.1 0h0M.1 0h0", "M0-.1h0M-.1.08h0M.1.08h0", "M-.1-.1h0m.2 0h0m0 .2h0m-.2 0h0")


def ice_shapes(maze: Layout) -> str:
    return f'<path d="{Drawing(maze.grid).floor(sorted(maze.features.ice))}"/>'


def thing_shapes(maze: Layout, scale: float = 1) -> str:
    features = maze.features
    things = [(cell, _TREAT) for cell in features.treats]
    for (key, door), shape in zip(features.keys, KEY_SHAPES, strict=False):
        things += [(key, _KEY.format(_SHAPES[shape])), (door, _DOOR.format(_SHAPES[shape]))]
    for mouths, pips in zip(features.tunnels, _PIPS, strict=False):
        things += [(mouth, _MOUTH.format(pips)) for mouth in mouths]
    return "".join(
        f'<g transform="translate({pair(maze.grid.centre(cell))}) scale({scale})">{shape}</g>'
        for cell, shape in things
    )
