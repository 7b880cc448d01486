"""Zoom and pan an opened file within its frame."""

from burrow.maze.grids.grid import Point
from burrow.web.browser.elements import Element

_CLOSEST = 16  # This shows single pixels of a photograph, even on a phone.
_OVERHANG = 24  # In pixels. The file can be dragged this far in, to reach an end at its edge.


class Magnifier:
    """Points are in the pixels of the window, as in a pointer event."""

    def __init__(self, frame: Element, content: Element, buttons: tuple[Element, Element]) -> None:
        self._frame, self._content = frame, content
        self._farther, self._closer = buttons
        self._zoom = 1.0
        self._offset: Point = 0, 0  # From the middle of the frame to the middle of the content.

    @property
    def is_zoomed(self) -> bool:
        return self._zoom > 1

    def show_whole(self) -> None:
        self.zoom(1 / self._zoom)

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """Zoom so that the place under `about`, or in the middle, stays where it is."""
        frame, before = self._frame.getBoundingClientRect(), self._zoom
        self._zoom = min(max(before * factor, 1), _CLOSEST)
        self._content.style.setProperty("--zoom", str(self._zoom))
        self._farther.toggleAttribute("disabled", not self.is_zoomed)
        self._closer.toggleAttribute("disabled", self._zoom == _CLOSEST)
        middle = frame.left + frame.width / 2, frame.top + frame.height / 2
        dx, dy = (
            (offset + centre - at) * (self._zoom / before - 1)
            for offset, centre, at in zip(self._offset, middle, about or middle, strict=True)
        )
        self.pan(dx, dy)

    def pan(self, dx: float, dy: float) -> None:
        frame, content = self._frame.getBoundingClientRect(), self._content.getBoundingClientRect()
        spare = content.width - frame.width, content.height - frame.height
        limits = (max(length / 2 + _OVERHANG, 0) * self.is_zoomed for length in spare)
        x, y = (
            min(max(offset + move, -limit), limit)
            for offset, move, limit in zip(self._offset, (dx, dy), limits, strict=True)
        )
        self._offset = x, y
        self._content.style.setProperty("translate", f"calc({x:.1f}px - 50%) calc({y:.1f}px - 50%)")
