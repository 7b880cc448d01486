"""A mode gives events their meaning. It reads the game, and leaves changing it to commands."""

from collections.abc import Callable
from typing import TypeVar

from burrow.messages import InputError, text
from burrow.query import Query
from burrow.web.control.commands import All, AnyTask, Command, Prefer, Task
from burrow.web.control.events import Choose, Event, Press, Receive, Submit
from burrow.work import Work

T = TypeVar("T")

ASK_BEFORE_HELP = "ask.help"  # The player may switch off the questions that begin so.
ASK_MINE_COUNT = "ask.mine_count"  # The one that is answered with a number.


class Mode(Command):
    """As a command, it means: make this the current mode."""

    is_timed = False

    @property
    def shown(self) -> "Mode":
        """The mode that decides the screen."""
        return self

    def offers(self) -> dict[str, Command]:
        """What each button that comes and goes does now. The screen enables only these."""
        return {}

    def submit(self, action: str, values: Query) -> Command | None:
        """For forms, and for buttons that are always at hand."""
        return None

    def receive(self, data: bytes, purpose: str) -> Command:
        raise InputError("error.no_files_here")

    def on_board(self, event: Event) -> Command | None:
        return None

    def task(self) -> AnyTask | None:
        """Asked for whenever none is running. Leaving the mode cancels it."""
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


class _Interlude(Mode):
    """Holds another mode, which stays on the screen. The board is still meanwhile."""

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


class Waiting(_Interlude):
    """For work that the player asked for. Asking for anything else calls it off."""

    def __init__(
        self, behind: Mode, label: str, work: Work[T], then: Callable[[T], Command]
    ) -> None:
        super().__init__(behind)
        self._task = Task(work, lambda answer: self._after(then(answer)), text(label), self.behind)

    def task(self) -> AnyTask:
        return self._task


class Asking(_Interlude):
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
