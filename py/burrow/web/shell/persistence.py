"""Keeps the player's data safe when the tab closes or storage fails.

A closing tab may not finish its commit to the database. So it also writes its pending changes to a
journal in `localStorage`, which the next tab takes over. Data that an earlier release wrote is
taken over at the same time.
"""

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


def _old_entries() -> dict[str, str]:
    return local_storage.players_entries(storage.old_entries())


class Persistence:
    def __init__(self, page: Page) -> None:
        self._store, self._status = page.store, page.status
        self._trouble = ""
        self._has_journal = self._has_asked = self._is_reloading = False
        self._retry = Timer(self._store.try_again)
        self._store.on_commit = self._after_commit
        window.on_leaving(self._warn_of_loss)
        window.on("pagehide", self.write_journal)

    def has_data_to_recover(self) -> bool:
        """Return whether a closed tab has left a journal, or an earlier release has left new data.

        Old data that was converted long ago is removed along the way.
        """
        old = _old_entries()
        if old and local_storage.may_be_removed(self._store, old):
            storage.remove_old_entries()
        return bool(local_storage.changed_keys(self._store, old) or self._other_journals())

    def recovering(self) -> Work[None]:
        for name in (journals := self._other_journals()):
            self._store.adopt(journals[name])
            storage.write_note(name, None)
        if journals:
            self.write_journal()
        if local_storage.changed_keys(self._store, old := _old_entries()):
            yield from local_storage.migrating(self._store, old)

    def write_journal(self) -> bool:
        """Write the journal, as the tab may be about to close.

        Return False if closing loses data.
        """
        pending = self._store.pending
        if not (pending or self._has_journal):
            return True
        self._has_journal = bool(pending)
        return storage.write_journal(pending, self._store.in_flight) or not pending

    def before_reload(self) -> None:
        """Prepare for a reload of our own.

        It needs no warning, as the history can carry the journal.
        """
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
        # Wait while the status line has bad news, or our reason for asking would seem part of it.
        if self._store.has_progress and not (self._has_asked or self._status.is_bad_news):
            self._has_asked = True
            self._ask_to_persist()

    def _ask_to_persist(self) -> None:
        """Ask the browser never to clear our storage.

        Ask only once, as Firefox prompts the player.
        """
        if storage.has_note(_HAS_ASKED):
            return
        storage.write_note(_HAS_ASKED, True)
        has_asked = storage.ask_to_persist()
        if storage.is_cleared_after_a_week():
            self._status.add(text("storage.safari"))
        elif has_asked:
            self._status.mention(text("storage.persist"))
