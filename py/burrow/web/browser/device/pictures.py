"""Shows a picture that the player has opened, and downloads it with a route drawn on it."""

import base64
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from burrow.maze.grids.grid import Point
from burrow.web.browser.device.files import download

# A download's longer side is in this range: large enough for a route, and small enough for a canvas
# on iOS.
_SIDES = 800, 4096


class ShownPicture:
    def __init__(self, image: Any) -> None:
        self._image, self._data = image, b""
        image.hidden = True

    def show(self, data: bytes) -> None:
        """Show this picture. Empty data hides it, and frees the last one."""
        if data == self._data:
            return
        if self._data:
            window.URL.revokeObjectURL(self._image.src)
        self._data, self._image.hidden = data, not data
        if data:  # The browser recognises every format but SVG by its content.
            kind = (
                {"type": "image/svg+xml"}
                if b"<svg" in data[:4096] and b"\0" not in data[:99]
                else {}
            )
            self._image.src = window.URL.createObjectURL(
                window.Blob.new(to_js([data]), to_js(kind))
            )

    def download(self, size: Point, route: str, line_width: float) -> None:
        """Download the picture with a route on it.

        `route` is SVG path data for a picture of `size`.
        """
        canvas, scale = (
            document.createElement("canvas"),
            min(max(max(size), _SIDES[0]), _SIDES[1]) / max(size),
        )
        canvas.width, canvas.height = (round(length * scale) for length in size)
        pen = canvas.getContext("2d")
        pen.imageSmoothingEnabled = scale <= 1
        pen.drawImage(self._image, 0, 0, canvas.width, canvas.height)
        pen.scale(scale, scale)
        pen.strokeStyle, pen.lineWidth, pen.lineJoin, pen.lineCap = (
            "#e61e3c",
            line_width,
            "round",
            "round",
        )
        pen.stroke(window.Path2D.new(route))
        kind = "jpeg" if self._data.startswith(b"\xff\xd8") else "png"
        encoded = canvas.toDataURL(f"image/{kind}", 0.9).partition(",")[2]
        download(f"burrow-route.{kind}", base64.b64decode(encoded))
