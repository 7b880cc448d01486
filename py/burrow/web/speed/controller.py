"""Holds what the speed coach shows, and has it catch up with new games. It needs no browser."""

from collections.abc import Sequence

from burrow.messages import text
from burrow.query import Query
from burrow.web.chosen_file import ChosenFile
from burrow.web.control.commands import All, AnyTask, Call, Command, Download, Go, Task
from burrow.web.control.controller import Controller
from burrow.web.control.events import Event, ReceiveReplays
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode, Waiting
from burrow.web.saved.results import Results
from burrow.web.speed.choices import Choices
from burrow.web.speed.importing import importing
from burrow.web.speed.statistics_page import as_csv
from burrow.web.speed.studies import IMPORTED, StudiedGame, Studies
from burrow.work import no_work


class SpeedController(Controller[Choices]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "speed")
        self.choices, self.studies = Choices(), Studies(host.store)
        self.is_after_import = False
        self.studied: list[StudiedGame] = []

    @property
    def address(self) -> Query:
        return self.choices.to_query()

    @property
    def groups(self) -> list[str]:
        """Every group with a game, that of the latest game first."""
        latest = (game.study.group for game in reversed(self.studied))
        return list(dict.fromkeys([*latest, *Results(self.host.store).groups()]))

    @property
    def group(self) -> str:
        """The group on show. Statistics never mix groups, since their times cannot be compared."""
        if self.choices.group or self.choices.page == "time":
            return self.choices.group
        imported = [
            group for group in self.groups if group.endswith(IMPORTED) and self.is_after_import
        ]
        return next(iter(imported or self.groups), "")

    def read(self, query: Query) -> Choices:
        return Choices.from_query(query)

    def _load(self, settings: Choices) -> None:
        self.choices, self.is_after_import = settings, False
        self.catch_up()

    def show_imported(self) -> None:
        self.is_after_import = True
        self.catch_up()

    def catch_up(self, total: int = 0) -> None:
        """Take up what has been studied, and go on to any games that are still waiting."""
        self.studied, waiting = self.studies.all(), self.studies.waiting()
        self.mode = _Looking(self, max(total, waiting) if waiting else 0)


class _Looking(Mode):
    """`to_study` is the number of games that were waiting when it began, or 0 once none are."""

    def __init__(self, controller: SpeedController, to_study: int) -> None:
        self._controller, self._to_study = controller, to_study

    def offers(self) -> dict[str, Command]:
        return {"export_csv": Call(self._csv)}

    def submit(self, action: str, values: Query) -> Command | None:
        return (
            Go({**self._controller.address, **values}, replaces=True)
            if action == "choose"
            else None
        )

    def receive(self, data: bytes, purpose: str) -> Command:
        now = int(self._controller.host.store.now().timestamp())
        return self._importing([ChosenFile(text("name.file"), now, lambda: no_work(data))])

    def on_board(self, event: Event) -> Command | None:
        return self._importing(event.files) if isinstance(event, ReceiveReplays) else None

    def task(self) -> AnyTask | None:
        if not self._to_study:
            return None
        onward = Call(lambda: self._controller.catch_up(self._to_study))
        work, stopped = (
            self._controller.studies.studying(self._to_study),
            _Looking(self._controller, 0),
        )
        return Task(work, lambda keep: All(keep, onward), text("busy.studying"), stopped)

    def _importing(self, files: Sequence[ChosenFile]) -> Command:
        work, onward = (
            importing(self._controller.host.store, files),
            Call(self._controller.show_imported),
        )
        return Waiting(self, "busy.reading", work, lambda keep: All(keep, onward))

    def _csv(self) -> Command:
        controller = self._controller
        games = {g: controller.studies.played(g, controller.studied) for g in controller.groups}
        return Download("burrow-minesweeper.csv", as_csv(controller.host, games))
