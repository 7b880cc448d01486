"""What both games share: the clock, saving and resuming, and starting anew."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from burrow.messages import InputError
from burrow.query import Query
from burrow.web.clock import Clock
from burrow.web.dom import document
from burrow.web.saves import Saves, moves_in
from burrow.web.view import S, View

if TYPE_CHECKING:
    from burrow.web.shell import Shell


class GameView(View[S]):
    def __init__(self, shell: "Shell", markup: str) -> None:
        super().__init__(shell, markup)
        self.clock = Clock(self.find("#clock"))
        self.saves = Saves(shell.store, self.name)
        self.actions["restart"] = self.restart
        shell.store.watchers.append(self._follow_other_tab)

    @abstractmethod
    def parse(self, query: Query) -> S:
        """The settings in a query; for an empty one, those of a first visit."""

    @abstractmethod
    def begin(self, saved: dict[str, Any] | None) -> None:
        """Set up the game of `self.settings`, and make the moves of a saved one."""

    @abstractmethod
    def snapshot(self) -> dict[str, Any] | None:
        """What `begin` needs to get back here, or None before the first move."""

    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def is_timed(self) -> bool:
        """Whether the clock should run while the game is in sight."""

    @abstractmethod
    def announce(self) -> None:
        """Say how the game stands."""

    def read(self, query: Query) -> S:
        if query:
            return self.parse(query)
        try:
            return self.settings or self.parse(self.saves.last())
        except InputError:
            return self.parse({})

    def put_away(self, settings: S) -> None:
        """Leave the game on show for that of other settings."""
        if self.settings and self.settings != settings and self.is_over():
            self.saves.forget(self.settings.to_query())  # Its link can then be played afresh.
        self.settings = settings
        self.saves.show(settings.to_query())

    def adopt(self, settings: S) -> None:
        """Resume the game of these settings, or begin it."""
        self.put_away(settings)
        if not self.saves.load(settings.to_query(), self._resume):
            self.clock.reset()
            self.begin(None)
        self.update_clock()

    def restart(self) -> None:
        if self.settings:
            self.suspend()
            self.saves.forget(self.settings.to_query())
            self.adopt(self.settings)
            self.announce()

    def save(self) -> None:
        if self.settings and (game := self.snapshot()):
            self.saves.save(self.settings.to_query(), game | {"ms": self.clock.milliseconds})

    def update_clock(self) -> None:
        self.clock.run(self.settings is not None and not document.hidden and self.is_timed())

    def suspend(self) -> None:
        self.clock.run(False)
        self.save()

    def on_visibility(self) -> None:
        self.update_clock()
        if document.hidden:
            self.save()
        elif self.settings:  # A frozen tab hears nothing of the others.
            self._follow_other_tab(self.saves.key(self.settings.to_query()))

    def _follow_other_tab(self, key: str) -> None:
        """Take up its moves in the game on show, or our next save would undo them."""
        settings = self.settings
        if not (settings and self.root.isConnected and key == self.saves.key(settings.to_query())):
            return
        own = self.snapshot()

        def differs(saved: dict[str, Any]) -> bool:
            return not own or (moves_in(saved), saved["helped"]) != (moves_in(own), own["helped"])

        if self.saves.load(settings.to_query(), differs):
            self.settings = None  # So that suspending saves nothing.
            self.suspend()
            self.open(settings)

    def _resume(self, saved: dict[str, Any]) -> bool:
        self.clock.reset(int(saved["ms"]))
        self.begin(saved)
        return True
