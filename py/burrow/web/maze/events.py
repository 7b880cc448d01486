"""What the player can do on a maze's board. Points are in the units of the maze's grid."""

from dataclasses import dataclass

from burrow.maze.grids.grid import Point
from burrow.query import Query
from burrow.web.control.events import Event


@dataclass
class Key(Event):
    heading: Point
    is_repeat: bool = False
    with_shift: bool = False


@dataclass
class Swipe(Event):
    heading: Point


@dataclass
class Tap(Event):
    point: Point


@dataclass
class Grab(Event):
    """A press that may become a drag. `reach` is the radius of a fingertip, in cells."""

    point: Point
    reach: float


@dataclass
class Drag(Event):
    origin: Point
    point: Point


class Drop(Event):
    pass


@dataclass
class Scrub(Event):
    """The timeline was dragged to this step."""

    step: int


@dataclass
class ShapeFromPicture(Event):
    """A picture was chosen as the shape, in a form with these values."""

    picture: bytes
    values: Query


@dataclass
class PlaceEnd(Event):
    """The start or the goal was put somewhere on the file that was read."""

    name: str
    point: Point


@dataclass
class Brush(Event):
    """A stroke was brushed on a picture. Its lengths are in the picture's pixels."""

    radius: float
    points: tuple[Point, ...]
