"""The game clock."""

from collections.abc import Callable


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}"


def result_text(milliseconds: int) -> str:
    return f"{clock_text(milliseconds)}.{milliseconds % 1000 // 10:02}"


class Clock:
    def __init__(self, now: Callable[[], float], milliseconds: int = 0) -> None:
        self._now = now
        self._banked = milliseconds
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        running = 0 if self._since is None else self._now() - self._since
        return self._banked + int(running * 1000)

    def run(self, running: bool) -> None:
        if not running:
            self.stop_at(self.milliseconds)
        elif self._since is None:
            self._since = self._now()

    def stop_at(self, milliseconds: int) -> None:
        self._banked, self._since = milliseconds, None
