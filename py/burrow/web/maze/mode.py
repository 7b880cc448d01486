"""What the modes of a maze are made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import measure
from burrow.maze.playing.effort import effort
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.steps import as_work
from burrow.query import Query
from burrow.web.control.commands import AnyTask, Call, Command, Message, Task
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode
from burrow.web.control.screen import Button, Card
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.scoring import Scoring, scoring_for
from burrow.web.maze.watch.settings import PlaybackSettings

if TYPE_CHECKING:
    from burrow.maze.watching.runs import Run
    from burrow.web.maze.open.screen import FileScreen
    from burrow.web.maze.watch.screen import PlaybackScreen

# Where a press on the board begins a drag. With `nothing`, every gesture moves the camera.
Draggable = Literal["nothing", "player", "anywhere"]

_OBLONG = 1.1  # A maze that is this many times wider than tall is worth turning.
_MANY_CELLS = 10_000  # The first drawing of a larger maze takes a whole frame.
_PAUSE_FOR_DRAWING = 0.02  # Seconds.


class ModeScreen(NamedTuple):
    """A mode's part of the screen."""

    name: str  # The view's `data-mode`, by which the styles show the mode's own buttons.
    scenes: list[Scene]  # What the board shows. If it is empty, the last drawing stays.
    status: Message
    spoken: str = ""
    draggable: Draggable = "nothing"
    buttons: Mapping[str, Button] = {}  # Those whose state does not follow from `offers` alone.
    shows_result: bool = False  # Whether the board looks won or lost once the walk is over.
    card: Card | None = None
    playback: "PlaybackScreen | None" = None
    file: "FileScreen | None" = None


class Actions:
    """What one folder (`play`, `make`, …) lets the player do in every mode.

    Each method means what the same method of `Mode` means.
    """

    def offers(self, mode: "MazeMode") -> dict[str, Command]:
        return {}

    def submit(self, mode: "MazeMode", action: str, values: Query) -> Command | None:
        return None

    def receive(self, mode: "MazeMode", data: bytes, purpose: str) -> Command | None:
        return None

    def interpret(self, mode: "MazeMode", event: Event) -> Command | None:
        return None


@dataclass(frozen=True)
class Context:
    """What all the modes of one controller share."""

    host: Host
    actions: Sequence[Actions]
    keeps_times: bool  # Whether a win here sets best times and daily results.
    playback: PlaybackSettings = field(default_factory=PlaybackSettings)

    def scoring(self, puzzle: Puzzle) -> Scoring:
        return scoring_for(puzzle, self.host, keeps_times=self.keeps_times)


class MazeMode(Mode):
    """The attempt is None while the puzzle's maze is still being made."""

    def __init__(self, context: Context, puzzle: Puzzle, attempt: Attempt | None = None) -> None:
        self.context, self.host = context, context.host
        self.puzzle, self.attempt = puzzle, attempt

    @cached_property
    def scoring(self) -> Scoring:
        return self.context.scoring(self.puzzle)

    @property
    def is_turned(self) -> bool:
        """Whether rows and columns are exchanged, so that a wide maze fills an upright screen."""
        settings = self.puzzle.settings
        if not (
            (self.puzzle.is_preset or self.puzzle.is_own_level)
            and settings.width > _OBLONG * settings.height
        ):
            return False
        if self.attempt and self.attempt.maze.features.foxes:
            return False  # A fox goes sideways first, so turning the maze would change its rule.
        across, down = self.host.room()
        return down > across

    @property
    def extra_query(self) -> Query:
        """What the address holds besides the puzzle."""
        return {}

    @property
    def run_on_show(self) -> "Run | None":
        """The run whose steps or result the board shows."""
        return None

    def screen_part(self, invitation: str) -> ModeScreen:
        """An `invitation` is said before the first move, in place of how to steer."""
        return ModeScreen("making", [], Message(""))

    def offers(self) -> dict[str, Command]:
        each = (actions.offers(self) for actions in self.context.actions)
        return {action: command for offers in each for action, command in offers.items()}

    def submit(self, action: str, values: Query) -> Command | None:
        answers = (actions.submit(self, action, values) for actions in self.context.actions)
        return next(filter(None, answers), None)

    def receive(self, data: bytes, purpose: str) -> Command:
        answers = (actions.receive(self, data, purpose) for actions in self.context.actions)
        return next(filter(None, answers), None) or super().receive(data, purpose)

    def interpret(self, event: Event) -> Command | None:
        answers = (actions.interpret(self, event) for actions in self.context.actions)
        return next(filter(None, answers), None) or super().interpret(event)

    def measuring(self) -> AnyTask | None:
        """A task that finds the shortest route, which Hint needs, and next time the difficulty."""
        attempt = self.attempt
        if attempt is None or attempt.rating:
            return None
        delay = _PAUSE_FOR_DRAWING if attempt.maze.grid.size > _MANY_CELLS else 0
        if attempt.figures is None:
            return Task(
                as_work(measure(attempt.maze), 1),
                lambda figures: Call(partial(attempt.note_figures, figures)),
                delay=delay,
            )
        return Task(
            as_work(effort(attempt.maze), 1),
            lambda difficulty: Call(partial(attempt.note_difficulty, difficulty)),
            delay=delay,
        )
