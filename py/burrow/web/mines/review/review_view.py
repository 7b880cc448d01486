"""Draws what a review adds to the page: the marks on its timeline, and the pointer's trail."""

from burrow.web.browser import window
from burrow.web.browser.dom import animate, find
from burrow.web.mines.board.table import FieldTable
from burrow.web.mines.screen_parts import WASTE_SIGNS, Timeline, Trail
from burrow.web.shell.panel import Panel


class ReviewView:
    def __init__(self, panel: Panel, table: FieldTable) -> None:
        self._table, self._slider = table, panel.field("#scrubber")
        self._marks, self._overlay = panel.find(".timeline"), panel.find("#trail")
        self._timeline: Timeline | None = None
        self._trail: Trail | None = None

    def draw_timeline(self, timeline: Timeline, words: str, is_new: bool) -> None:
        old, self._timeline, moves = self._timeline, timeline, timeline.moves
        self._slider.setAttribute("max", str(moves))
        self._slider.setAttribute("aria-valuetext", words)
        self._slider.value = str(timeline.made)
        if not (old and old[1:] == timeline[1:]):
            guesses = (
                f'<circle class="{kind}" cx="{made / moves:.2%}" cy="4" r="3"/>'
                for made, kind in timeline.guesses.items()
            )
            pauses = (
                f'<rect x="{made / moves:.2%}" y="-27" width="3" height="7"/>'
                for made in timeline.hesitations
            )
            waste = (
                f'<text x="{made / moves:.2%}" y="{-18 if kind == "wasted" else 8}">'
                f"{WASTE_SIGNS[kind]}</text>"
                for made, kind in timeline.waste.items()
            )
            self._marks.innerHTML = "".join([*waste, *guesses, *pauses])
        if is_new and self._slider.clientWidth:
            self._slider.focus()

    def draw_trail(self, trail: Trail | None) -> None:
        if trail == self._trail:
            return
        self._trail, self._overlay.innerHTML = trail, ""
        if trail is None:
            return
        points = [self._centre(cell) for _, cell in trail.way]
        line = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        self._overlay.innerHTML = f'<polyline points="{line}"/><circle r="5"/>'
        dot, places = find(self._overlay, "circle"), [f"{x:.0f}px {y:.0f}px" for x, y in points]
        dot.style.setProperty("translate", places[-1])
        times = [ms for ms, _ in trail.way]
        if trail.is_moving and times[-1] > 0 and not window.prefers_reduced_motion():
            frames = [
                {"translate": place, "offset": str(ms / times[-1])}
                for place, ms in zip(places, times, strict=True)
            ]
            animate(dot, frames, times[-1])

    def _centre(self, cell: int) -> tuple[float, float]:
        box, corner = self._table.box_of(cell), self._overlay.getBoundingClientRect()
        return box.left + box.width / 2 - corner.left, box.top + box.height / 2 - corner.top
