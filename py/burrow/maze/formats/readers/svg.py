"""Prepare an SVG to be drawn as pixels, by the browser in the page or by resvg elsewhere."""

import math
import re

from burrow.messages import InputError

# An SVG whose longer side is in this range of pixels is drawn at its own size.
_OWN_SIZES = 100, 4000
_OTHER_SIZE = 2000  # One that is smaller, or has no size in pixels, is drawn at this size.
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_ROOT = re.compile(r"""<svg\b((?:[^>"']|"[^"]*"|'[^']*')*+)>""")
_ATTRIBUTE = re.compile(r"""([\w:.-]++)\s*=\s*("[^"]*"|'[^']*')""")
_PIXELS_A_UNIT = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}
# Burrow's own files have the answer in a layer. Text is left out, since fonts differ.
_HIDDEN = "<style>#solution, text { display: none !important }</style>"


def prepared(content: str) -> str:
    """Return the SVG with its size in pixels, and without what would only hide the maze."""
    if not (root := _ROOT.search(content)):
        raise InputError("error.picture_broken")
    attributes = dict(_ATTRIBUTE.findall(root[1]))
    width, height = (attributes.get(name, "").strip("\"' ") for name in ("width", "height"))
    box = [float(number) for number in re.findall(_NUMBER, attributes.get("viewBox", ""))]
    left, top, across, down = box if len(box) == 4 else (0, 0, _length(width), _length(height))
    if not (across > 0 and down > 0 and math.isfinite(across + down)):
        raise InputError("error.svg_size")
    is_in_pixels = re.fullmatch(f"{_NUMBER}(px)?", width)
    own_size = _length(width) * max(down / across, 1) if is_in_pixels else 0
    size = _OTHER_SIZE if own_size < _OWN_SIZES[0] else min(own_size, _OWN_SIZES[1])
    scale = size / max(across, down)
    attributes |= {
        "xmlns": '"http://www.w3.org/2000/svg"',
        "viewBox": f'"{left} {top} {across} {down}"',
        "width": f'"{max(round(across * scale), 1)}"',
        "height": f'"{max(round(down * scale), 1)}"',
    }
    tag = " ".join(f"{name}={value}" for name, value in attributes.items())
    # The XML declaration goes, since it may name an encoding that the text no longer has.
    before = re.sub(r"^\s*<\?xml[^>]*>", "", content[: root.start()])
    is_empty = root[1].endswith("/")
    return f"{before}<svg {tag}>{_HIDDEN}{'</svg>' * is_empty}{content[root.end() :]}"


def _length(value: str) -> float:
    """Return a length such as `12mm` in pixels, or 0 if it is a percentage or missing."""
    found = re.fullmatch(f"({_NUMBER})([a-z]*)", value)
    return float(found[1]) * _PIXELS_A_UNIT.get(found[2], 1) if found else 0
