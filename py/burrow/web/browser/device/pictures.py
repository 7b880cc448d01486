"""Draws an SVG, shows a picture that the player has opened, and downloads it with its route."""

import base64
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from burrow.maze.formats.readers.reading import kind_of
from burrow.maze.formats.readers.svg import prepared
from burrow.maze.grids.grid import Point
from burrow.messages import InputError
from burrow.text_files import decode
from burrow.web.browser.device.files import download
from burrow.web.browser.timers import settled
from burrow.work import Work

# A download's longer side is in this range: large enough for a route, and small enough for a canvas
# on iOS.
_SIDES = 800, 4096
_BACKGROUND = "#cfcbc4"  # Lines on transparency may be black or white, and both show on this.


def drawn_if_svg(data: bytes) -> Work[object]:
    """Draw an SVG as a bitmap, which a worker cannot do. Give None for any other file."""
    if kind_of(data) != "svg":
        return None
    image = window.Image.new()
    image.src = _url_of(data)
    try:
        yield from settled(image.decode())
        return (yield from settled(window.createImageBitmap(image)))
    except JsException:
        raise InputError("error.picture_broken") from None
    finally:
        window.URL.revokeObjectURL(image.src)


def drawing_png(svg: str, width: int, height: int) -> Work[bytes]:
    """Draw one of our own SVGs on white, and return it as a PNG file."""
    image, blob = (
        window.Image.new(),
        window.Blob.new(to_js([svg]), to_js({"type": "image/svg+xml"})),
    )
    image.src = window.URL.createObjectURL(blob)
    try:
        yield from settled(image.decode())
        canvas = window.OffscreenCanvas.new(width, height)
        pen = canvas.getContext("2d")
        pen.fillStyle = "#fff"
        pen.fillRect(0, 0, width, height)
        pen.drawImage(image, 0, 0, width, height)
    finally:
        window.URL.revokeObjectURL(image.src)
    file = yield from settled(canvas.convertToBlob())
    return bytes((yield from settled(file.arrayBuffer())).to_bytes())


def _url_of(data: bytes) -> str:
    """The browser recognises every format but SVG by its content."""
    is_svg = kind_of(data) == "svg"
    content = prepared(decode(data)).encode() if is_svg else data
    blob = window.Blob.new(to_js([content]), to_js({"type": "image/svg+xml" * is_svg}))
    return str(window.URL.createObjectURL(blob))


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
        if data:
            self._image.src = _url_of(data)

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
        pen.fillStyle = _BACKGROUND
        pen.fillRect(0, 0, canvas.width, canvas.height)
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
