"""Draws the part of a screen that every view has: buttons, status, clock, card and question."""

from time import perf_counter

from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser import window
from burrow.web.browser.device import feedback
from burrow.web.browser.dom import listen, write_text
from burrow.web.browser.elements import Element
from burrow.web.browser.timers import Timer
from burrow.web.control.clock import Clock, clock_text
from burrow.web.control.events import Press
from burrow.web.control.mode import ASK_BEFORE_HELP, ASK_MINE_COUNT
from burrow.web.control.screen import Frame
from burrow.web.shell.celebration import CardView
from burrow.web.shell.panel import Panel, Send
from burrow.web.shell.status import Status


class FrameView:
    """Draws each `Frame`, and touches only the elements whose values have changed."""

    def __init__(self, panel: Panel, status: Status, send: Send) -> None:
        self._panel, self._status, self._send = panel, status, send
        display = panel.root.querySelector("#clock")
        self._clock = _ClockFace(display) if display else None
        card = panel.root.querySelector(".card")
        self._card = CardView(card) if card else None
        self._mode = self._question = self._title = ""
        self._cue, self._arrivals = (0, ""), 0

    def draw(self, frame: Frame) -> None:
        if frame.mode != self._mode:
            self._mode = frame.mode
            self._panel.root.setAttribute("data-mode", frame.mode)
        self._panel.draw_buttons(frame.buttons)
        if self._clock:
            self._clock.draw(frame.milliseconds, frame.is_clock_running)
        if frame.title != self._title:
            self._title = self._panel.find("#title").textContent = frame.title
        is_fresh, self._cue = (frame.turn, frame.cue) != self._cue, (frame.turn, frame.cue)
        if is_fresh and frame.cue:
            feedback.play(frame.cue)
        if self._card:
            # The card lies over the status line, so it shows any reply in its place.
            card = frame.card and frame.card._replace(
                detail=frame.reply.words if frame.reply else frame.card.detail
            )
            self._card.draw(card, is_fresh=frame.cue == "won")
        if frame.question != self._question:
            self._question = frame.question
            self._ask(frame.question)
        self._status.draw(frame)
        if frame.arrivals != self._arrivals:
            self._arrivals = frame.arrivals
            window.raise_shield()

    def _ask(self, question: str) -> None:
        """Open the dialog with this question, or close it if the question is empty."""
        panel = self._panel
        if not panel.root.querySelector("#question"):
            panel.root.insertAdjacentHTML("beforeend", m.question())
            listen(panel.dialog("question"), "close", lambda _: self._on_close())
        if not question:
            panel.dialog("question").close()
            return
        panel.find("#question-text").textContent = text(question)
        panel.find('[value="agree"]').textContent = text(f"{question}.yes")
        never = panel.field('[name="never_ask"]')
        never.checked, never.parentElement.hidden = False, not question.startswith(ASK_BEFORE_HELP)
        count = panel.field('[name="mine_count"]')
        count.value, count.parentElement.hidden = "", question != ASK_MINE_COUNT
        panel.show_dialog("question")
        (count if question == ASK_MINE_COUNT else panel.find('[value="agree"]')).focus()

    def _on_close(self) -> None:
        if self._question and not self._panel.dialog("question").open:
            self._send(Press("decline"))


class _ClockFace:
    """Shows the clock. It ticks by itself, so that no new screen is needed each second."""

    def __init__(self, display: Element) -> None:
        self._display, self._timer = display, Timer(self._tick)
        self._clock = Clock(perf_counter)

    def draw(self, milliseconds: int, is_running: bool) -> None:
        is_in_step = abs(milliseconds - self._clock.milliseconds) < 50
        if not (is_running and self._clock.is_running and is_in_step):
            self._clock.stop_at(milliseconds)
            self._clock.run(is_running)
            self._tick()

    def _tick(self) -> None:
        now = self._clock.milliseconds
        write_text(self._display, clock_text(abs(now)))  # A countdown runs from below zero.
        if self._clock.is_running and self._display.isConnected:
            self._timer.after((1000 - now % 1000) / 1000)
        else:
            self._clock.run(False)
            self._timer.cancel()
