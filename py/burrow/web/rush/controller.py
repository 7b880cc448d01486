"""Holds the rush on show, and runs its clock. It needs no browser."""

from burrow.days import read_day, resolve_daily_date
from burrow.query import Query, read_seed
from burrow.web.control.commands import Command
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host
from burrow.web.rush.modes import Resting, RushMode
from burrow.web.rush.run import Run, RushSettings


class RushController(Controller[RushSettings]):
    mode: RushMode
    run: Run  # It is set by the first call of `open`.

    def __init__(self, host: Host) -> None:
        super().__init__(host, "rush")

    @property
    def address(self) -> Query:
        return self.run.settings.to_query()

    def read(self, query: Query) -> RushSettings:
        if "daily" not in query:
            return RushSettings(read_seed(query))
        return RushSettings.daily(read_day(resolve_daily_date(query, self.host.today())["daily"]))

    def set_visible(self, is_visible: bool) -> None:
        """Leaving the tab pauses the rush, and hides its question."""
        if not is_visible:
            self.leave()
            self._load(self.run.settings)
        super().set_visible(is_visible)

    def leave(self) -> None:
        """Drop an open question and count its time, or a reload would buy time to think."""
        super().leave()
        if self.mode.is_timed:
            self.run.answer("", is_right=False)
            self.mode = Resting(self.host, self.run)

    def _load(self, settings: RushSettings) -> None:
        self.run = Run(self.host, settings)
        self.mode = Resting(self.host, self.run)

    def _execute(self, command: Command) -> None:
        run, answers = self.run, len(self.run.answers)
        super()._execute(command)
        if self.run is run and len(run.answers) > answers:
            self.arrivals += 1  # This keeps a double tap from answering the next question.
            self.cue = "treat" if self.run.answers[-1].is_right else "bump"

    def _save(self) -> None:
        self.run.clock.run(self.mode.is_timed)
