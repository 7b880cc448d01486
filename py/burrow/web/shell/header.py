"""The header, which marks the link to the current section and holds the switch for sound."""

from burrow.query import Query
from burrow.web.address import MUDDY_FIELD
from burrow.web.browser.device import feedback
from burrow.web.browser.dom import document, listen
from burrow.web.saved.preferences import Preferences

# These views have no link of their own in the header.
_SECTIONS = {
    "lessons": "learn",
    "gallery": "learn",
    "code": "learn",
    "bots": "learn",
    "puzzles": "mines",
    "speed": "learn",
    "rush": "learn",
    "maze-puzzles": "maze",
    "make": "maze",
}


class Header:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences, self._section = preferences, ""
        self._switch = document.getElementById("sound")
        self._switch.removeAttribute("disabled")
        listen(self._switch, "click", lambda _: self._flip_sound())
        self.draw_sound()

    def draw_place(self, view: str, query: Query) -> None:
        section = _SECTIONS.get(view, "journey" if "level" in query else view)
        if MUDDY_FIELD.items() <= query.items():  # Learn opens it as "Inside a search".
            section = "learn"
        if section != self._section:
            self._section = section
            for link in document.querySelectorAll("header a"):
                is_current = link.getAttribute("href") == f"#/{section}"
                link.setAttribute("aria-current", "page" if is_current else "false")

    def draw_sound(self) -> None:
        self._switch.setAttribute("aria-pressed", str(self._preferences.is_on("sound")).lower())

    def _flip_sound(self) -> None:
        self._preferences.set("sound", str(int(not self._preferences.is_on("sound"))))
        self.draw_sound()
        feedback.play("treat")
