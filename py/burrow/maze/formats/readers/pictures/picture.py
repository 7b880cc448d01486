"""Read a maze from pixels: as cells if a square grid fits, or else by tracing a route."""

from burrow.maze.formats.readers.pictures.grids.drawing import on_grid, on_ruled_grid
from burrow.maze.formats.readers.pictures.pixels import Picture
from burrow.maze.formats.readers.pictures.tracing.stages import trace
from burrow.maze.formats.readers.results import Choices, Doubt, Reading, Tracing
from burrow.maze.grids.grid import Point
from burrow.messages import InputError
from burrow.query import read_cell

# With one of these doubts, the grid itself may be a misreading.
_DOUBTS_OF_THE_GRID = (Doubt.WALLED_OFF, Doubt.NO_WAY, Doubt.GAPS)


def from_picture(picture: Picture, choices: Choices) -> Reading | Tracing:
    """Read or trace the maze in a picture. The caller must check the result's `doubt`."""
    if choices.wall:
        raise InputError("error.picture_wall")
    reading = on_grid(picture, choices)
    chosen = _chosen_points(picture, choices)
    if reading and (
        reading.doubt not in _DOUBTS_OF_THE_GRID or _are_cells(chosen, choices, reading)
    ):
        return reading
    tracing = trace(picture, choices, chosen)
    if not tracing.doubt:
        return tracing
    return reading or on_ruled_grid(picture, choices) or tracing


def _are_cells(chosen: dict[str, Point], choices: Choices, reading: Reading) -> bool:
    """Tell whether the chosen ends count the grid's cells, which would mislead the tracer."""
    grid = reading.maze.grid
    is_on_grid = all(x < grid.width and y < grid.height for x, y in chosen.values())
    return bool(chosen) and is_on_grid and not choices.in_pixels


def _chosen_points(picture: Picture, choices: Choices) -> dict[str, Point]:
    width, height = picture.size
    points: dict[str, Point] = {}
    for name, position in (("start", choices.start), ("goal", choices.goal)):
        if position:
            y, x = divmod(read_cell(position, width, height), width)
            points[name] = x + 0.5, y + 0.5
    return points
