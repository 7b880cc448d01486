"""What both environments give for `render`."""

import io
from typing import Any

import numpy as np
from PIL import Image
from resvg_py import svg_to_bytes

METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}

_WIDTH = 480  # Pixels.


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f"render_mode must be ansi or rgb_array, not {render_mode!r}")
    return render_mode


def pixels_of(svg: str) -> Any:
    png = svg_to_bytes(svg_string=str(svg), width=_WIDTH, background="white")
    return np.array(Image.open(io.BytesIO(bytes(png))).convert("RGB"))
