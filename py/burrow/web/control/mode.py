"""A mode gives events their meaning. It reads the game, and leaves changing it to commands."""

from collections.abc import Callable
from typing import TypeVar

from burrow.messages import InputError, text
from burrow.query import Query
from burrow.web.control.commands import All, AnyTask, Command, Prefer, Task
from burrow.web.control.events import Choose, Event, Press, Receive, Submit
from burrow.work import Work

T = TypeVar("T")

ASK_BEFORE_HELP = "ask.help"  # The player may switch off all questions whose keys begin so.
ASK_MINE_COUNT = "ask.mine_count"  # The one question that is answered with a number.


class Mode(Command):
    """A mode is also a command, which makes it the current mode."""

    is_timed = False  # Whether the game's clock runs.
    is_waiting = False  # Whether it waits for work that the player asked for.
    question = ""  # The catalogue key of a question that is put to the player.

    @property
    def shown(self) -> "Mode":
        """The mode that decides the screen."""
        return self

    def offers(self) -> dict[str, Command]:
        """The command for each button that can be pressed now, by the button's action."""
        return {}

    def submit(self, action: str, values: Query) -> Command | None:
        """The command for a form, or for a button that is always enabled."""
        return None

    def receive(self, data: bytes, purpose: str) -> Command:
        """The command for a file that was opened, dropped or pasted."""
        raise InputError("error.no_files_here")

    def on_board(self, event: Event) -> Command | None:
        """The command for a tap, key or drag on the board."""
        return None

    def task(self) -> AnyTask | None:
        """Long work to do. It is asked for whenever none runs, and leaving the mode cancels it."""
        return None

    def interpret(self, event: Event) -> Command | None:
        """None if the event means nothing here. Raises InputError to refuse it."""
        match event:
            case Press(action):
                return self.offers().get(action) or self.submit(action, {})
            case Submit(action, values):
                return self.submit(action, values)
            case Receive(data, purpose):
                return self.receive(data, purpose)
            case Choose(name, value):
                return Prefer(name, value)
        return self.on_board(event)


class _Overlay(Mode):
    """Stands in front of another mode, whose screen and buttons stay. The board takes no input."""

    def __init__(self, behind: Mode) -> None:
        self.behind = behind.shown
        self.is_timed = behind.is_timed

    @property
    def shown(self) -> Mode:
        return self.behind

    def offers(self) -> dict[str, Command]:
        return {action: self._after(does) for action, does in self.behind.offers().items()}

    def submit(self, action: str, values: Query) -> Command | None:
        return (command := self.behind.submit(action, values)) and self._after(command)

    def receive(self, data: bytes, purpose: str) -> Command:
        return self._after(self.behind.receive(data, purpose))

    def _after(self, command: Command) -> Command:
        return All(self.behind, command)


class Waiting(_Overlay):
    """For work that the player asked for. Asking for anything else calls it off."""

    is_waiting = True

    def __init__(
        self, behind: Mode, label: str, work: Work[T], then: Callable[[T], Command]
    ) -> None:
        super().__init__(behind)
        self._task = Task(work, lambda answer: self._after(then(answer)), text(label), self.behind)

    def task(self) -> AnyTask:
        return self._task


class Asking(_Overlay):
    """For a command that would cost the player something. The question is a catalogue key."""

    def __init__(self, behind: Mode, question: str, then: Command) -> None:
        super().__init__(behind)
        self.question, self._then = question, then

    def offers(self) -> dict[str, Command]:
        return super().offers() | {"decline": self.behind}

    def submit(self, action: str, values: Query) -> Command | None:
        if action != "agree":
            return super().submit(action, values)
        if "never_ask" in values:
            return self._after(All(Prefer("ask_before_help", "0"), self._then))
        return self._after(self._then)
