"""Show an opened file under what was read from it, and take the player's corrections.

One finger or the left button drags an end, brushes, or else pans. Two fingers, the other buttons
and the wheel always pan and zoom.
"""

import math
from dataclasses import dataclass

from burrow.maze.formats.readers.results import BrushStroke, Tracing
from burrow.maze.grids.grid import Point
from burrow.picture import path_of
from burrow.web import markup as m
from burrow.web.browser.device.pictures import ShownPicture
from burrow.web.browser.dom import find, listen, prevent_default
from burrow.web.browser.elements import (
    DomEvent,
    Element,
    KeyEvent,
    MouseEvent,
    PointerEvent,
    WheelEvent,
)
from burrow.web.maze.events import Brush, PlaceEnd
from burrow.web.maze.open import layers
from burrow.web.maze.open.magnifier import Magnifier
from burrow.web.maze.open.screen import FileScreen
from burrow.web.maze.play.steering import HEADINGS
from burrow.web.shell.panel import Panel, Send

_TAP_TOLERANCE = 6  # Pixels that a finger may move in a tap.
_BRUSH_RADIUS = 5  # In pixels of the screen, so that zooming in gives a finer brush.
_WIDEST_BRUSH = 0.3  # In corridors, so that a stroke along a corridor spares its walls.
_PAN = 60  # Pixels for each press of a key.
_WHEEL_ZOOM = 1.25  # For each notch.
_BLOCKY_BELOW = 400  # A picture smaller than this is enlarged without smoothing.
_MOST_NOTES = 6  # Only this many of the lines that the reader skipped are quoted.
_LONGEST_NOTE = 60
# The brush has a handle too, so that it can be used with the keyboard.
_HANDLES = {"start": m.art("mole-up"), "goal": m.art("burrow"), "brush": ""}


def _prevent_click(event: DomEvent) -> None:
    if event.cancelable:
        event.preventDefault()


@dataclass
class _Press:
    """What one finger or the left button is doing."""

    handle: str  # The end that it holds, if any.
    origin: Point
    stroke: list[Point]  # Empty unless it brushes.
    has_moved: bool = False


class ReadingView:
    def __init__(self, panel: Panel, send: Send) -> None:
        self._root, self._send = panel.find("#reading"), send
        handles = "".join(
            f'<button type="button" data-end="{name}" aria-label="{m.words(f"maze.move_{name}")}">'
            f"{art}</button>"
            for name, art in _HANDLES.items()
        )
        frame = self._frame = find(self._root, ".desk-top")
        frame.innerHTML = (
            f'<div class="original"><img alt=""><span aria-hidden="true"></span>{handles}</div>'
        )
        self._original, self._picture = find(frame, ".original"), ShownPicture(find(frame, "img"))
        buttons = panel.button("file_zoom_out"), panel.button("file_zoom_in")
        self._magnifier = Magnifier(frame, self._original, buttons)
        panel.actions["file_zoom_out"] = lambda: self._magnifier.zoom(0.5)
        panel.actions["file_zoom_in"] = lambda: self._magnifier.zoom(2)
        self._file: FileScreen | None = None
        self._places: dict[str, Point] = {}
        self._armed = ""  # The end that the next tap will place, if any.
        self._pointers: dict[int, Point] = {}
        self._press: _Press | None = None
        listen(frame, "pointerdown", self._on_down)
        listen(frame, "pointermove", self._on_move)
        listen(frame, "pointerup", self._on_up)
        listen(frame, "pointercancel", self._on_up)
        listen(frame, "wheel", self._on_wheel, passive=False)
        # The click that follows a tap could land on the Cancel button of the reading that it began.
        listen(frame, "touchend", _prevent_click, passive=False)
        listen(frame, "contextmenu", prevent_default)
        listen(frame, "click", self._on_click)
        listen(frame, "keydown", self._on_key)

    def draw(self, file: FileScreen | None) -> None:
        old, self._file = self._file, file
        self._root.hidden = file is None
        if file is old:
            return
        self._picture.show(file.picture if file else b"")
        if file:
            self._draw_file(file)
            self._arm(file.wanted)
            if not (old and (old.picture, old.source.size) == (file.picture, file.source.size)):
                self._magnifier.show_whole()
            if not (old and old.brush):
                trouble = file.found.trouble if isinstance(file.found, Tracing) else None
                self._put("brush", trouble or file.ends["start"])
            for name, place in file.ends.items():
                self._put(name, place)

    def save(self) -> None:
        if file := self._file:
            self._picture.download(
                file.source.size, path_of([file.route]), layers.route_width(file)
            )

    def pan(self, heading: Point | None) -> bool:
        """Pan by one press of a key. Return False if there is nothing to pan to."""
        if heading and self._magnifier.is_zoomed:
            self._magnifier.pan(-heading[0] * _PAN, -heading[1] * _PAN)
        return self._magnifier.is_zoomed

    def _draw_file(self, file: FileScreen) -> None:
        (width, height), left_out = file.source.size, file.source.left_out
        self._original.style.setProperty("--ratio", str(width / height * layers.narrowing(file)))
        self._original.toggleAttribute("data-blocky", max(width, height) < _BLOCKY_BELOW)
        self._original.toggleAttribute("data-text", not file.picture)
        find(self._original, "span").innerHTML = layers.layers(file)
        lines = " · ".join(line[:_LONGEST_NOTE] for _, line in left_out[:_MOST_NOTES])
        find(self._root, ".note").innerHTML = lines and m.words("maze.left_out", lines=lines)

    def _put(self, name: str, place: Point) -> None:
        """Move a handle to a place in the file."""
        assert self._file
        self._places[name], style = place, self._handle(name).style
        for side, at, length in zip(("left", "top"), place, self._file.source.size, strict=True):
            style.setProperty(side, f"{min(max(at / length, 0), 1):.3%}")

    def _handle(self, name: str) -> Element:
        return find(self._original, f'[data-end="{name}"]')

    def _arm(self, name: str) -> None:
        self._armed = name
        for end in ("start", "goal"):
            self._handle(end).setAttribute("aria-pressed", str(end == name).lower())

    @property
    def _units_a_pixel(self) -> Point:
        """How much of the file one pixel of the screen covers, across and down."""
        assert self._file
        box, (width, height) = self._original.getBoundingClientRect(), self._file.source.size
        return width / box.width, height / box.height

    def _under(self, event: MouseEvent) -> Point:
        """Return the place in the file that is under the pointer."""
        box, (across, down) = self._original.getBoundingClientRect(), self._units_a_pixel
        return (event.clientX - box.left) * across, (event.clientY - box.top) * down

    @property
    def _brush_radius(self) -> float:
        assert self._file
        widest = _WIDEST_BRUSH * layers.corridor_of(self._file)
        if self._file.brush == "floor":  # A route must fit into the stroke.
            return widest
        return min(_BRUSH_RADIUS * self._units_a_pixel[0], widest)

    def _on_down(self, event: PointerEvent) -> None:
        if event.isPrimary:  # Forget any finger whose release was missed.
            self._pointers.clear()
        self._drop_press()
        point = self._pointers[event.pointerId] = event.clientX, event.clientY
        self._frame.setPointerCapture(event.pointerId)
        if self._file and len(self._pointers) == 1 and event.button == 0:
            handle = event.target.closest("[data-end]")
            name = handle.getAttribute("data-end") if handle else ""
            self._press = _Press(
                name or "", point, [self._under(event)] if self._file.brush else []
            )

    def _drop_press(self) -> None:
        """Undo what a finger has begun, because a second one has made it a pinch."""
        press, self._press = self._press, None
        if press and self._file:
            find(self._original, ".wet").innerHTML = ""
            for name, place in self._file.ends.items():
                self._put(name, place)

    def _on_move(self, event: PointerEvent) -> None:
        if not (self._file and (before := self._pointers.get(event.pointerId))):
            return
        point = self._pointers[event.pointerId] = event.clientX, event.clientY
        others = [at for pointer, at in self._pointers.items() if pointer != event.pointerId]
        if press := self._press:
            press.has_moved |= math.dist(point, press.origin) > _TAP_TOLERANCE
        if others:
            other = others[0]
            between = (before[0] + other[0]) / 2, (before[1] + other[1]) / 2
            self._magnifier.zoom(math.dist(point, other) / (math.dist(before, other) or 1), between)
            self._magnifier.pan((point[0] - before[0]) / 2, (point[1] - before[1]) / 2)
        elif press and press.stroke:
            self._extend(self._file, press.stroke, self._under(event))
        elif not (press and press.handle):
            self._magnifier.pan(point[0] - before[0], point[1] - before[1])
        elif press.has_moved:
            self._put(press.handle, self._under(event))

    def _extend(self, file: FileScreen, points: list[Point], place: Point) -> None:
        # Points that are closer than the brush is wide would only lengthen the address.
        if math.dist(points[-1], place) > (radius := self._brush_radius):
            points.append(place)
            stroke = BrushStroke(file.brush == "wall", radius, tuple(points))
            find(self._original, ".wet").innerHTML = layers.stroke_markup(file, stroke)

    def _on_up(self, event: PointerEvent) -> None:
        self._pointers.pop(event.pointerId, None)
        if event.type == "pointercancel":
            self._drop_press()
        press, self._press = self._press, None
        if not (press and self._file):
            return
        if press.stroke:
            find(self._original, ".wet").innerHTML = ""
            self._send(Brush(self._brush_radius, (*press.stroke, self._under(event))))
        elif self._armed and not press.has_moved and press.handle != self._armed:
            self._send(PlaceEnd(self._armed, self._under(event)))
        elif press.handle:
            self._let_go(press.handle)

    def _on_wheel(self, event: WheelEvent) -> None:
        event.preventDefault()
        if event.deltaY:
            factor = _WHEEL_ZOOM if event.deltaY < 0 else 1 / _WHEEL_ZOOM
            self._magnifier.zoom(factor, (event.clientX, event.clientY))

    def _on_click(self, event: MouseEvent) -> None:
        # A click without `detail` came from the keyboard.
        if not event.detail and (handle := event.target.closest("[data-end]")):
            self._let_go(handle.getAttribute("data-end") or "")

    def _let_go(self, name: str) -> None:
        """Place an end that was dragged. If it was only tapped, select or deselect it."""
        if name == "brush":
            self._send(Brush(self._brush_radius, (self._places[name],)))
        elif self._file and self._places[name] != self._file.ends[name]:
            self._send(PlaceEnd(name, self._places[name]))
        else:
            self._arm("" if name == self._armed else name)

    def _on_key(self, event: KeyEvent) -> None:
        name, heading = event.target.getAttribute("data-end"), HEADINGS.get(event.key)
        if name and heading and (file := self._file):
            event.preventDefault()
            event.stopPropagation()
            step = (
                (layers.corridor_of(file) / 2,) * 2
                if isinstance(file.found, Tracing)
                else file.source.pitch
            )
            if name == "brush":
                step = step[0] / 2, step[1] / 2
            x, y = self._places[name]
            self._put(name, (x + heading[0] * step[0], y + heading[1] * step[1]))
