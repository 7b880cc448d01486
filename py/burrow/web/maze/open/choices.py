"""The player's choices of how to read a file, as they are kept in a query.

`start_at` and `goal_at` are X,Y. With `pixels`, they count a picture's pixels even if it has cells.
`brush` holds strokes such as `w4.10.20.30.20`, joined by `-`: `w` for wall or `f` for floor, the
radius, and then the x and y of each point.
"""

import re

from burrow.maze.formats.readers.results import BrushStroke, Choices
from burrow.maze.grids.grid import Point
from burrow.messages import InputError
from burrow.query import Query, quoted
from burrow.web.address import LONGEST_LINK

CHOICES = (
    "wall",
    "swap",
    "start_at",
    "goal_at",
    "pixels",
    "brush",
)  # Those that are stored with a file.

_STROKE = re.compile(r"[wf]\d{1,5}(\.\d{1,5}\.\d{1,5})+", re.ASCII)


def choices_in(values: Query) -> Choices:
    wall, start, goal = (values.get(name, "") for name in ("wall", "start_at", "goal_at"))
    return Choices(wall, "swap" in values, start, goal, "pixels" in values, strokes_in(values))


def strokes_in(values: Query) -> tuple[BrushStroke, ...]:
    strokes = []
    for stroke in filter(None, values.get("brush", "").split("-")):
        if not _STROKE.fullmatch(stroke):
            raise InputError("error.brush", value=quoted(stroke))
        radius, *numbers = map(int, stroke[1:].split("."))
        points = tuple((x + 0.5, y + 0.5) for x, y in zip(numbers[::2], numbers[1::2], strict=True))
        strokes.append(BrushStroke(stroke[0] == "w", radius, points))
    return tuple(strokes)


def with_stroke(values: Query, stroke: BrushStroke) -> Query:
    numbers = [round(stroke.radius), *(max(int(n), 0) for point in stroke.points for n in point)]
    written = ("w" if stroke.is_wall else "f") + ".".join(map(str, numbers))
    brush = "-".join(filter(None, (values.get("brush"), written)))
    if len(brush) > LONGEST_LINK:
        raise InputError("error.brush_full")
    return {**values, "brush": brush}


def without_last_stroke(values: Query) -> Query:
    return {**values, "brush": values["brush"].rpartition("-")[0]}


def with_swap_toggled(values: Query) -> Query:
    others = {name: value for name, value in values.items() if name != "swap"}
    return others if "swap" in values else {**others, "swap": "1"}


def chosen_pixels(values: Query) -> dict[str, Point]:
    """Return the ends that the player has placed on a picture."""
    points: dict[str, Point] = {}
    for name in ("start", "goal") if "pixels" in values else ():
        if found := re.fullmatch(r"(\d+),(\d+)", values.get(f"{name}_at", ""), re.ASCII):
            points[name] = int(found[1]) + 0.5, int(found[2]) + 0.5
    return points
