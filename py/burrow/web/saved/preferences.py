"""Choices that are not part of any puzzle. They are text, as a form gives them."""

from burrow.web.saved.kinds import PREFERENCES
from burrow.web.saved.store import Store

HOLD_TIMES = ("200", "350", "500", "800")  # Milliseconds.
# The key of the link to the daily puzzle or level that was on show when the player left, if any.
DAILY_OR_LEVEL = "occasion"

_DEFAULTS = {"chording": "1", "ask_before_help": "1", "sound": "1", "hold": HOLD_TIMES[1]}


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.refresh()

    def refresh(self) -> None:
        """Take up what another tab or a backup has changed."""
        self._values = self._store.read(PREFERENCES) or {}

    def get(self, name: str) -> str:
        return self._values.get(name, _DEFAULTS.get(name, ""))

    def is_on(self, name: str) -> bool:
        return self.get(name) == "1"

    def set(self, name: str, value: str) -> None:
        self.refresh()
        self._values = self._values | {name: value}
        self._store.write(PREFERENCES, self._values)

    @property
    def hold_ms(self) -> int:
        return int(self.get("hold") if self.get("hold") in HOLD_TIMES else _DEFAULTS["hold"])
