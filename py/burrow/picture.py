"""The parts of an SVG picture that both games and their books use."""

from collections.abc import Iterable, Sequence

Point = tuple[float, float]
Stroke = Sequence[Point]  # Points that are joined by straight lines.


class SvgPicture(str):
    """The text of an SVG file, which a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<SVG picture of {len(self):,} characters>"


def path_of(strokes: Iterable[Stroke]) -> str:
    return "".join(["M" + "L".join(map(pair, stroke)) for stroke in strokes])


def pair(point: Point) -> str:
    """Format a point for SVG, to two decimal places."""
    return f"{round(point[0], 2):g} {round(point[1], 2):g}"
