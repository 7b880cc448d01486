"""The legend, the timeline and the speed."""

from burrow.maze.maze import MUD_COST
from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser.dom import listen, write_text
from burrow.web.control.events import Slide
from burrow.web.maze.events import Scrub
from burrow.web.maze.watch.screen import PlaybackScreen
from burrow.web.shell.panel import Panel, Send


class TimelineView:
    def __init__(self, panel: Panel, send: Send) -> None:
        self._speed, self._timeline = panel.field("#speed"), panel.field("#step")
        self._position, self._legend = panel.find("#position"), panel.find("#legend")
        self._rate = panel.find("#rate")
        listen(self._speed, "input", lambda _: send(Slide(int(self._speed.value))))
        listen(self._timeline, "input", lambda _: send(Scrub(int(self._timeline.value))))

    def draw(self, old: PlaybackScreen | None, new: PlaybackScreen) -> None:
        if old is None or old.speed != new.speed:
            self._speed.value = str(new.speed)
            self._speed.title = text("maze.speed", count=2**new.speed)
            self._speed.setAttribute("aria-valuetext", self._speed.title)
            write_text(self._rate, text("maze.rate", count=2**new.speed))
        if old is None or old.span != new.span:
            self._timeline.setAttribute("max", str(new.span))
            # As wide as it will ever be, so that the slider keeps its length under a finger.
            self._position.style.setProperty("min-width", f"{2 * len(str(new.span)) + 1.5}ch")
        self._timeline.value = str(new.position)
        write_text(self._position, f"{new.position} / {new.span if new.is_span_known else '?'}")
        if old is None or old.legend != new.legend:
            self._legend.innerHTML = "".join(
                f'<li data-mark="{mark}">{m.words(f"legend.{mark}", cost=MUD_COST)}</li>'
                for mark in new.legend
            )
