"""The game clock."""

from time import perf_counter

from burrow.web.dom import Element
from burrow.web.timing import Timer


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}"


def result_text(milliseconds: int) -> str:
    return f"{clock_text(milliseconds)}.{milliseconds % 1000 // 10:02}"


class Clock:
    def __init__(self, display: Element) -> None:
        self._display = display
        self._timer = Timer(self._tick)
        self._banked = 0
        self._since: float | None = None

    @property
    def milliseconds(self) -> int:
        running = 0 if self._since is None else perf_counter() - self._since
        return self._banked + int(running * 1000)

    def reset(self, milliseconds: int = 0) -> None:
        self._banked, self._since = milliseconds, None
        self._tick()

    def run(self, running: bool) -> None:
        if not running:
            self.reset(self.milliseconds)
        elif self._since is None:
            self._since = perf_counter()
            self._tick()

    def _tick(self) -> None:
        now = self.milliseconds
        self._display.textContent = clock_text(now)
        if self._since is None:
            self._timer.cancel()
        else:
            self._timer.after((1000 - now % 1000) / 1000)
