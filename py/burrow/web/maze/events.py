"""The events and commands that only mazes have."""

from collections.abc import Callable
from dataclasses import dataclass

from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import Figures
from burrow.maze.formats.found import Reading, Tracing
from burrow.maze.grids.grid import Point
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.watching.runs import Run
from burrow.query import Query
from burrow.web.control.commands import Command, Message
from burrow.web.control.events import Event
from burrow.web.maze.attempt import Made, Rating
from burrow.web.maze.make.editor import Editor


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
    """A press that may become a drag. The reach is that of a finger, in cells."""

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
class ShapeLike(Event):
    """A picture was chosen as the shape, in a form with these values."""

    picture: bytes
    values: Query


@dataclass
class PlaceEnd(Event):
    """The start or the goal was put somewhere on the file that was read."""

    name: str
    point: Point


@dataclass
class Move(Command):
    record: str  # As a walk keeps it.


@dataclass
class ShowHint(Command):
    figures: Figures


@dataclass
class Measured(Command):
    figures: Figures


@dataclass
class Rated(Command):
    rating: Rating


@dataclass
class Arrive(Command):
    """The maze that the address asked for is ready."""

    made: Made


@dataclass
class Adopt(Command):
    """Go to a maze that came from a file or a program."""

    made: Made


@dataclass
class FallBack(Command):
    puzzle: Puzzle


@dataclass
class SetRules(Command):
    puzzle: Puzzle


class Rest(Command):
    """Back to the walk."""


class Edit(Command):
    pass


@dataclass
class Edited(Command):
    editor: Editor
    is_first: bool  # Since Edit was pressed.


@dataclass
class Watch(Command):
    run: Run
    step: int | None = None  # At which to pause. Without one, it plays from the beginning.
    ending: Callable[[], Command] | None = None  # Once it is played or skipped to its end.
    at_once: bool = False


@dataclass
class Display(Command):
    """What a solver or a measurement has left on the maze."""

    scene: Scene
    status: Message


def result_of(run: Run) -> Display:
    words, is_good = run.outcome
    return Display(run.scenes[0], Message(words, "good" if is_good else "bad"))


@dataclass
class ReadFile(Command):
    data: bytes | None  # None to read the last one again.
    choices: Query


@dataclass
class Check(Command):
    """Show a file with its reading over it."""

    found: Reading | Tracing
    data: bytes
    is_picture: bool
    choices: Query
    made: Made | None  # Only if there is a maze to play, and no doubt of it.
