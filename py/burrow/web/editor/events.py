"""What the learner can do in the editor and its output."""

from dataclasses import dataclass

from burrow.web.control.events import Event


@dataclass
class Typed(Event):
    code: str  # All that the editor now holds.


@dataclass
class Restore(Event):
    code: str  # An earlier version.


@dataclass
class ShowCheck(Event):
    """Show was pressed in this row of Check's results."""

    index: int
