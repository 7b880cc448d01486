"""Fingers, mouse and wheel on the stage. A gesture goes to the mode, or else moves the camera."""

import math

from burrow.maze.grids.grid import Point
from burrow.web.browser.dom import listen, prevent_default
from burrow.web.browser.elements import PointerEvent, WheelEvent
from burrow.web.maze.boards.stage import Stage
from burrow.web.maze.events import Drag, Drop, Grab, Swipe, Tap
from burrow.web.maze.mode import Draggable
from burrow.web.shell.panel import Send

_SLIP = 12  # Pixels that a tap may move.
_FINGER = 24  # Pixels. A press this close to the player takes hold of it.


class Gestures:
    def __init__(self, stage: Stage, send: Send) -> None:
        self.draggable: Draggable = "nothing"
        self._stage, self._send = stage, send
        self._pointers: dict[int, Point] = {}
        self._origin: Point = (0, 0)
        self._is_for_mode = False  # False once the gesture has gone to the camera.
        self._holding = self._has_moved = False
        listen(stage.element, "pointerdown", self._on_down)
        listen(stage.element, "pointermove", self._on_move)
        listen(stage.element, "pointerup", self._on_up)
        listen(stage.element, "pointercancel", self._on_up)
        listen(stage.element, "wheel", self._on_wheel, passive=False)
        # Or Chrome takes a quick swipe for a fling, and spends the next tap on stopping it.
        listen(stage.element, "touchmove", prevent_default, passive=False)

    def _on_down(self, event: PointerEvent) -> None:
        if not self._stage.scenes or event.button == 2:
            return
        if event.isPrimary:
            self._pointers.clear()
        self._stage.element.setPointerCapture(event.pointerId)
        self._origin = self._pointers[event.pointerId] = event.clientX, event.clientY
        self._let_go()
        self._has_moved = False
        if len(self._pointers) == 1 and event.button == 0 and self.draggable != "nothing":
            point, scene = self._point(self._origin), self._stage.scenes[0]
            reach = _FINGER / self._stage.camera.scale
            is_on_player = math.dist(point, scene.maze.grid.centre(scene.player)) <= max(reach, 0.7)
            self._is_for_mode, self._holding = True, self.draggable == "anywhere" or is_on_player
            if self._holding:
                self._send(Grab(point, reach))

    def _on_move(self, event: PointerEvent) -> None:
        before = self._pointers.get(event.pointerId)
        if before is None:
            return
        now = event.clientX, event.clientY
        if not self._has_moved and math.dist(self._origin, now) < (4 if self._holding else _SLIP):
            return
        self._has_moved, self._pointers[event.pointerId] = True, now
        camera = self._stage.camera
        if self._holding:
            self._send(Drag(self._point(before), self._point(now)))
        elif not self._is_for_mode or (camera.is_zoomed and event.pointerType == "mouse"):
            self._is_for_mode = False
            share = 1 / len(self._pointers)
            camera.pan(
                *self._stage.turned(((now[0] - before[0]) * share, (now[1] - before[1]) * share))
            )
            for other in [at for key, at in self._pointers.items() if key != event.pointerId][:1]:
                middle = (now[0] + other[0]) / 2, (now[1] + other[1]) / 2
                spread = max(math.dist(now, other), 1) / max(math.dist(before, other), 1)
                camera.zoom(spread, self._point(middle))
            self._stage.draw_soon()

    def _on_up(self, event: PointerEvent) -> None:
        if (end := self._pointers.pop(event.pointerId, None)) is None:
            return
        if self._is_for_mode and event.type == "pointerup":
            if not self._has_moved:
                self._send(Tap(self._point(end)))
            elif not self._holding:
                self._send(
                    Swipe(self._stage.turned((end[0] - self._origin[0], end[1] - self._origin[1])))
                )
        self._let_go()

    def _on_wheel(self, event: WheelEvent) -> None:
        if self._stage.scenes:
            event.preventDefault()
            pixels = event.deltaY * (30 if event.deltaMode else 1)
            about = self._point((event.clientX, event.clientY))
            self._stage.camera.zoom(2 ** (-pixels / (100 if event.ctrlKey else 300)), about)
            self._stage.draw_soon()

    def _let_go(self) -> None:
        if self._holding:
            self._send(Drop())
        self._is_for_mode = self._holding = False

    def _point(self, client: Point) -> Point:
        return self._stage.camera.point_at(self._stage.pixel_of(client))
