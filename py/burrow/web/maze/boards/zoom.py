"""The zoom buttons, and keeping the player in view."""

from burrow.maze.grids.grid import Point
from burrow.web.maze.boards.stage import Stage
from burrow.web.shell.panel import Panel

_TOO_SMALL = 9  # With fewer pixels a cell than this, the player's first move zooms in.
_PLAYABLE = 22  # It zooms to this many pixels a cell.
_PAN = 60  # Pixels for each press of a key.
_ROOMY = 40  # If the whole maze fits at this many pixels a cell, the zoom buttons are hidden.


class Zoom:
    def __init__(self, panel: Panel, stage: Stage) -> None:
        self._stage, self._camera = stage, stage.camera
        self._closer, self._farther = panel.button("zoom_in"), panel.button("zoom_out")
        panel.actions |= {"zoom_in": lambda: self._zoom(2), "zoom_out": lambda: self._zoom(0.5)}
        stage.on_draw = self._update_buttons

    def follow(self, point: Point) -> None:
        """Bring a point into view, close enough to see the walls around it."""
        if self._camera.scale < _TOO_SMALL:
            self._camera.zoom(_PLAYABLE / self._camera.scale, point)
        self._camera.follow(point)

    def pan(self, heading: Point) -> None:
        self._camera.pan(-heading[0] * _PAN, -heading[1] * _PAN)
        self._stage.draw_soon()

    def _zoom(self, factor: float) -> None:
        """Zoom about the player, or about the middle of the view if the player is out of sight."""
        if not self._stage.scenes:
            return
        camera, scene = self._camera, self._stage.scenes[0]
        (left, top), (across, down) = camera.corner, camera.span
        x, y = scene.maze.grid.centre(scene.player)
        if left <= x <= left + across and top <= y <= top + down:
            camera.zoom(factor, (x, y))
            camera.follow((x, y))
        else:
            camera.zoom(factor, (left + across / 2, top + down / 2))
        self._stage.draw()

    def _update_buttons(self) -> None:
        camera = self._camera
        self._closer.parentElement.hidden = camera.whole_scale >= _ROOMY and not camera.is_zoomed
        self._closer.toggleAttribute("disabled", camera.is_closest)
        self._farther.toggleAttribute("disabled", not camera.is_zoomed)
