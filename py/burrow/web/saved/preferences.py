"""The player's preferences: choices that belong to no puzzle. Each is text, as a form gives it."""

from burrow.web.saved.kinds import PREFERENCES
from burrow.web.saved.store import Store

# The lengths of a long press to choose from, in milliseconds.
HOLD_TIMES = ("200", "350", "500", "800")
# The choices of the preference `large_cells`: to fit the field, large, or a size in pixels.
CELL_SIZES = ("0", "1", "16", "20", "24", "28", "32", "40", "48", "64")
# This preference holds the link to the daily puzzle or level that is on show, or else is empty.
DAILY_OR_LEVEL = "occasion"

_ON_AT_FIRST = ("chording", "ask_before_help", "sound", "dim_finished")
_DEFAULTS = dict.fromkeys(_ON_AT_FIRST, "1") | {"hold": HOLD_TIMES[1]}


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.refresh()

    def refresh(self) -> None:
        """Read the preferences again, since another tab or a backup may have changed them."""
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
    def cell_size(self) -> int:
        return int(self.get("large_cells")) if self.get("large_cells") in CELL_SIZES else 0

    @property
    def hold_ms(self) -> int:
        return int(self.get("hold") if self.get("hold") in HOLD_TIMES else _DEFAULTS["hold"])
