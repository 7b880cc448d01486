"""Read a PDF back with PDFium. Lengths are in millimetres from the bottom left."""

import ctypes
import math
from collections import defaultdict
from itertools import pairwise, product

import pypdfium2.raw as raw

MILLIMETRE = 72 / 25.4


def lines_on(page):
    """The segments of each unfilled path, as (is it black, width, segments)."""
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        fill, stroke, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
        colour = [ctypes.c_uint() for _ in "rgba"]
        raw.FPDFPath_GetDrawMode(path, fill, stroke)
        raw.FPDFPageObj_GetStrokeColor(path, *colour)
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        if stroke.value and not fill.value:
            segments = [
                raw.FPDFPath_GetPathSegment(path, n)
                for n in range(raw.FPDFPath_CountSegments(path))
            ]
            drawn = [
                (_point(path, start), _point(path, end))
                for start, end in pairwise(segments)
                if raw.FPDFPathSegment_GetType(end) != raw.FPDF_SEGMENT_MOVETO
            ]
            yield colour[0].value == 0, width.value / MILLIMETRE, drawn


def inks_on(page):
    """Each path's width in points, or None if it is only filled, with its colours."""
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        fill, stroke, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
        raw.FPDFPath_GetDrawMode(path, fill, stroke)
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        colours = []
        for is_used, read in (
            (fill, raw.FPDFPageObj_GetFillColor),
            (stroke, raw.FPDFPageObj_GetStrokeColor),
        ):
            read(path, *(channels := [ctypes.c_uint() for _ in "rgba"]))
            colours += [tuple(channel.value for channel in channels[:3])] * bool(is_used.value)
        scale = math.hypot(*path.get_matrix().get()[:2])
        yield width.value * scale if stroke.value else None, colours


def _point(path, segment):
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return tuple(n / MILLIMETRE for n in path.get_matrix().on_point(x.value, y.value))


def crossings(segments, others):
    squares = defaultdict(list)
    for other in others:
        for square in _squares(other):
            squares[square].append(other)
    return {
        (one, other)
        for one in segments
        for square in _squares(one)
        for other in squares[square]
        if _parts(one, other) and _parts(other, one)
    }


def _squares(segment):
    return product(
        *(range(int(min(n) // 5), int(max(n) // 5) + 1) for n in zip(*segment, strict=True))
    )


def _parts(line, segment):
    (ax, ay), (bx, by) = line
    first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in segment)
    return first * second < 0


def margins_of(page):
    """Return the margins from the paper's edges to the nearest ink: left, top, right, bottom."""
    picture = page.render(scale=4 / MILLIMETRE).to_pil().convert("L")
    left, top, right, bottom = picture.point(lambda grey: grey < 200).getbbox()
    return left / 4, top / 4, (picture.width - right) / 4, (picture.height - bottom) / 4


def fonts_on(page):
    """Whether each text's font is embedded."""
    texts = page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
    return [bool(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text))) for text in texts]


def words_on(page):
    return " ".join(page.get_textpage().get_text_bounded().split())
