"""Keeps the player's data when the tab closes, storage fails, or an earlier release wrote it."""

from burrow.messages import text
from burrow.web.browser import window
from burrow.web.browser.device import storage
from burrow.web.browser.dom import document
from burrow.web.browser.elements import DomEvent
from burrow.web.browser.timers import Timer
from burrow.web.saved.kinds import is_players_work
from burrow.web.saved.migrations import local_storage
from burrow.web.saved.store import Change
from burrow.web.shell.page import Page
from burrow.work import Work

_HAS_ASKED = "asked-to-persist"
_RETRY_SECONDS = 2  # Chromium may free the room of a deleted file only some time later.


class Safekeeping:
    def __init__(self, page: Page) -> None:
        self._store, self._status = page.store, page.status
        self._trouble = ""
        self._has_journal = self._has_asked = self._is_reloading = False
        self._retry = Timer(self._store.try_again)
        self._store.on_commit = self._after_commit
        window.on_leaving(self._warn_of_loss)
        window.on("pagehide", self.write_journal)

    def has_data_to_take_over(self) -> bool:
        """From a tab that closed too soon, or from an earlier release."""
        old = storage.old_entries()
        if old and local_storage.may_be_removed(self._store, old):
            storage.remove_old_entries()
        return bool(local_storage.changed_keys(self._store, old) or self._other_journals())

    def taking_over(self) -> Work[None]:
        for name in (journals := self._other_journals()):
            self._store.adopt(journals[name])
            storage.write_note(name, None)
        if journals:
            self.write_journal()
        if local_storage.changed_keys(self._store, old := storage.old_entries()):
            yield from local_storage.migrating(self._store, old)

    def write_journal(self) -> bool:
        """The tab may be about to close. False if that would lose something."""
        pending = self._store.pending
        if not (pending or self._has_journal):
            return True
        self._has_journal = bool(pending)
        return storage.write_journal(pending, self._store.in_flight) or not pending

    def before_reload(self) -> None:
        """Our own reload loses nothing, since the history entry can carry the journal."""
        self._is_reloading = True
        self.write_journal()

    def _other_journals(self) -> dict[str, dict[str, Change]]:
        return {} if self._has_journal else storage.journals()

    def _warn_of_loss(self, event: DomEvent) -> None:
        is_safe = self.write_journal() and not self._store.trouble
        if not (is_safe or self._is_reloading) and any(map(is_players_work, self._store.pending)):
            event.preventDefault()

    def _after_commit(self) -> None:
        if self._has_journal or document.hidden:
            self.write_journal()
        if self._store.trouble:
            self._retry.after(_RETRY_SECONDS)
        if self._trouble != self._store.trouble:
            self._trouble = self._store.trouble
            document.getElementById("export-now").hidden = not self._trouble
            window.announce("burrow:trouble")
        # Beside a loss or a refusal, the reason for asking would read as part of it.
        if self._store.has_progress and not (self._has_asked or self._status.is_bad_news):
            self._has_asked = True
            self._ask_to_persist()

    def _ask_to_persist(self) -> None:
        """Once in each browser, since Firefox puts the question to the player."""
        if storage.has_note(_HAS_ASKED):
            return
        storage.write_note(_HAS_ASKED, True)
        has_asked = storage.ask_to_persist()
        if storage.is_cleared_after_a_week():
            self._status.add(text("storage.safari"))
        elif has_asked:
            self._status.add(text("storage.persist"))
