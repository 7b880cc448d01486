"""What the page says: in the status line, and to screen readers alone."""

from burrow.messages import InputError, text
from burrow.web.dom import document


class Status:
    def __init__(self) -> None:
        self._line = document.getElementById("status")
        self._spoken = document.getElementById("spoken")
        self._message = ""
        self._notices: set[str] = set()  # Keys of messages that follow whatever else is said.
        self.held: InputError | None = None  # Said in place of anything else.

    def say(self, message: str, tone: str = "") -> None:
        """Show a result. The tone is `good`, `bad`, `note` or nothing."""
        self._message, self._line.dataset.tone = (
            (str(self.held), "bad") if self.held else (message, tone)
        )
        self._draw()

    def add(self, message: str) -> None:
        """Add to what was last said."""
        self._message = f"{self._message} {message}"
        self._draw()

    def refuse(self, error: InputError) -> None:
        self.say(str(error), "bad")
        # An open dialog covers the status line, so it repeats the message.
        if refusal := document.querySelector("dialog[open] .refusal"):
            refusal.textContent = str(error)

    def speak(self, message: str) -> None:
        """Tell a screen reader what others see on the board."""
        self._spoken.textContent = message

    def show_notice(self, key: str, holds: bool) -> None:
        if holds != (key in self._notices):
            self._notices ^= {key}
            self._draw()

    def _draw(self) -> None:
        words = " ".join([self._message, *map(text, sorted(self._notices))]).strip()
        if self._line.textContent != words:
            self._line.textContent = words
