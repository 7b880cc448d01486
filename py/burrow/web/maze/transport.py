"""Play, pause, single step, speed and skip, for whatever is being watched."""

import math
from collections.abc import Callable
from time import perf_counter
from typing import Any

from burrow.maze.drawing.playback import Playback
from burrow.messages import text
from burrow.web.dom import listen
from burrow.web.timing import Timer
from burrow.web.view import View

_FRAME_SECONDS = 0.008  # Of each frame, for the algorithms. The rest is for drawing.
_LONGEST_GAP = 0.1  # A stalled or hidden tab does not catch up.
_USUAL_SECONDS = 6  # To reach every cell, until the viewer picks a speed.


class Transport:
    def __init__(self, view: View[Any], draw: Callable[[], None]) -> None:
        self._view, self._draw = view, draw
        self._slider = view.find("#speed")
        self._frames = Timer(self._on_frame)
        self._playback: Playback | None = None
        self._on_end: Callable[[], None] = lambda: None
        self._cells = 1
        self._playing = self._speed_is_chosen = False
        self._owed = self._last_frame = 0.0
        listen(self._slider, "input", lambda _: self._on_speed(chosen=True))
        view.actions |= {"pause": self.toggle, "step": self._step, "skip": self.skip}

    @property
    def active(self) -> bool:
        return self._playback is not None

    def load(self, playback: Playback, cells: int, on_end: Callable[[], None]) -> None:
        self.stop()
        self._playback, self._cells, self._on_end = playback, cells, on_end
        if not self._speed_is_chosen:
            self._slider.value = round(math.log2(max(cells / _USUAL_SECONDS, 4)))
            self._on_speed(chosen=False)

    def play(self, playing: bool) -> None:
        self._playing, self._owed, self._last_frame = playing, 0, perf_counter()
        state = "pause" if playing else "play"
        button = self._view.button("pause")
        button.title = button.lastElementChild.textContent = text(f"action.{state}")
        button.querySelector("use").setAttribute("href", f"#i-{state}")
        if playing:
            self._view.shell.stop_work()
            self._frames.next_frame()

    def toggle(self) -> None:
        if self._playback:
            self.play(not self._playing)

    def skip(self) -> None:
        if self._playback:
            self.play(False)
            work = self._playback.rest(self._cells)
            self._view.shell.run(text("busy.finishing"), work, lambda _: self._end(), self._draw)

    def stop(self) -> None:
        self._playback, self._playing = None, False
        self._frames.cancel()

    def _step(self) -> None:
        if self._playback is None:
            return
        owed = 0 if self._playing else int(self._owed)
        self._view.shell.stop_work()
        self.play(False)
        self._owed = owed + 1
        self._on_frame()

    def _on_frame(self) -> None:
        if self._playback is None:
            return
        now = perf_counter()
        if self._playing:
            gap = min(now - self._last_frame, _LONGEST_GAP)
            self._owed = self._owed % 1 + gap * self._speed()
        self._last_frame = now
        self._owed = self._owed % 1 + self._playback.advance(int(self._owed), _FRAME_SECONDS)
        if self._playback.done:
            self._end()
            return
        self._draw()
        if self._playing or self._owed >= 1:
            self._frames.next_frame()

    def _end(self) -> None:
        self.stop()
        self._on_end()

    def _speed(self) -> int:
        return 1 << int(self._slider.value)

    def _on_speed(self, chosen: bool) -> None:
        self._speed_is_chosen = chosen
        self._slider.title = text("maze.speed", count=self._speed())
        self._slider.setAttribute("aria-valuetext", self._slider.title)
