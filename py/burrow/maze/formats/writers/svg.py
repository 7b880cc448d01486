"""Write a maze on any grid as SVG, in layers that an editor such as Inkscape shows by name."""

from collections.abc import Sequence
from html import escape

from burrow.maze.drawing.bridges import outlines
from burrow.maze.drawing.drawable import Drawable
from burrow.maze.drawing.paths import Drawing
from burrow.maze.drawing.strokes import square_runs
from burrow.maze.drawing.tiles import is_unwalled_room
from burrow.maze.formats.writers.feature_icons import feature_shapes, ice_shapes
from burrow.maze.grids.woven import WovenGrid
from burrow.picture import path_of

_MARGIN = 0.5  # The space around the maze, in cells.
_LAYER = '<g id="{0}" inkscape:groupmode="layer" inkscape:label="{0}" {1}>{2}</g>\n'
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
_PIXELS_A_CELL = 20
_NOTEBOOK_PIXELS = 720
_WALL = 0.14  # The width of a wall, in cells.
_OUTLINE = 0.09  # A woven maze has thinner walls, or those of neighbouring corridors would merge.


def to_svg(maze: Drawable, route: Sequence[int] = (), remark: str = "") -> str:
    """Return a complete SVG file. The layer `solution` has the route, or a remark instead."""
    width, height = (round(length * _PIXELS_A_CELL) for length in _frame_of(maze))
    layers = _layers(maze, route, "#000")
    if remark:
        (across, down), font = maze.grid.extent, 'font-family="sans-serif" font-weight="bold"'
        size = min(across / max(len(remark), 6), down / 2)
        words = (
            f'<text x="{across / 2:g}" y="{(down + 0.7 * size) / 2:.2f}">{escape(remark)}</text>'
        )
        halo = f'stroke="#fff" stroke-width="{size / 2:.2f}" paint-order="stroke"'
        style = f'fill="#d33" {halo} {font} font-size="{size:.2f}" text-anchor="middle"'
        layers.append(("solution", style, words))
    body = "".join(_LAYER.format(*layer) for layer in layers)
    return f'<svg {_NAMESPACES} width="{width}" height="{height}" {_canvas(maze)}>\n{body}</svg>\n'


def inline_svg(maze: Drawable) -> str:
    """Return SVG to embed in a page. It has no ids, and takes the colour of the text around it."""
    layers = _layers(maze, (), "currentColor")
    groups = "".join(f"<g {style}>{body}</g>" for _, style, body in layers)
    return f"<svg {_canvas(maze)}>{groups}</svg>"


def notebook_svg(maze: Drawable, route: Sequence[int]) -> str:
    """Return SVG for a notebook: on white whatever the theme, and sized to fit its column."""
    width, height = _frame_of(maze)
    scale = min(_PIXELS_A_CELL, _NOTEBOOK_PIXELS / max(width, height))
    size = f'width="{round(width * scale)}" height="{round(height * scale)}"'
    paper = f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="{width}" height="{height}" fill="#fff"/>'
    if maze.solid is not None:  # A maze of tiles may have no outer wall, so outline it.
        edge = 'stroke="#ccc" stroke-width="0.05"'
        paper += f'<rect width="{maze.grid.width}" height="{maze.grid.height}" {edge}/>'
    groups = "".join(f"<g {style}>{body}</g>" for _, style, body in _layers(maze, route, "#000"))
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {_canvas(maze)}>{paper}{groups}</svg>'


def _frame_of(maze: Drawable) -> tuple[float, float]:
    width, height = maze.grid.extent
    return round(width + 2 * _MARGIN, 2), round(height + 2 * _MARGIN, 2)


def _canvas(maze: Drawable) -> str:
    width, height = _frame_of(maze)
    box = f"{-_MARGIN} {-_MARGIN} {width:g} {height:g}"
    return f'viewBox="{box}" fill="none" stroke-linecap="round" stroke-linejoin="round"'


def _layers(maze: Drawable, route: Sequence[int], ink: str) -> list[tuple[str, str, str]]:
    """Return the name, style and shapes of each layer. The start is a ring, and a goal a dot."""
    grid, drawing, features = maze.grid, Drawing(maze.grid), maze.features
    if isinstance(grid, WovenGrid):
        walls = path_of(outlines(maze))
    else:
        walls = _square_walls(maze) if grid.name == "square" else drawing.walls(maze, grid.cells)
    pen = (
        f'stroke-width="{_OUTLINE if maze.bridges else _WALL}"'
        if maze.solid is None
        else 'stroke-width="1" stroke-linecap="square"'
    )
    layers = [("walls", f'stroke="{ink}" {pen}', f'<path d="{walls}"/>')]
    if features and is_unwalled_room(maze):
        frame = f'<rect width="{grid.width}" height="{grid.height}"/>'
        layers.append(("frame", f'stroke="{ink}" stroke-width="{_WALL}"', frame))
    if features.ice:
        layers.insert(0, ("ice", 'fill="#5ab" fill-opacity="0.25"', ice_shapes(maze)))
    if maze.terrain:
        mud = f'<path d="{drawing.floor(sorted(maze.terrain))}"/>'
        layers.insert(0, ("terrain", 'fill="#853" fill-opacity="0.3"', mud))
    if route:
        line = drawing.line(route, features.far_mouths)
        layers.append(("solution", 'stroke="#d33" stroke-width="0.2"', f'<path d="{line}"/>'))
    if features.occupied:
        pen = f'stroke="{ink}" stroke-width="0.05" fill="#fff"'
        layers.append(("things", pen, feature_shapes(maze)))
    spots = "".join(
        f'<circle cx="{x:.2f}" cy="{y:.2f}" r="0.22" fill="{fill}"/>'
        for cell, fill in ((maze.start, "none"), *((goal, ink) for goal in maze.goals))
        for x, y in [grid.centre(cell)]
    )
    return [*layers, ("ends", f'stroke="{ink}" stroke-width="0.08"', spots)]


def _square_walls(maze: Drawable) -> str:
    return "".join(
        f"M{x:g} {y:g}h{end_x - x:g}" if y == end_y else f"M{x:g} {y:g}v{end_y - y:g}"
        for (x, y), (end_x, end_y) in square_runs(maze)
    )
