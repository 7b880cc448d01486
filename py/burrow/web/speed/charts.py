"""Line and dot charts over days, as markup."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from html import escape
from typing import NamedTuple

from burrow.days import day_text

Point = tuple[float, float]

_MARGIN = 0.05  # The share of the scale that is left free above and below the values.


class Series(NamedTuple):
    style: str  # `dots`, or one of the classes of lines in static/css/speed.css.
    label: str
    points: Sequence[Point]  # Each is a place from `places_of`, and a value.


class Scale(NamedTuple):
    low: float
    high: float

    @classmethod
    def around(cls, values: Sequence[float]) -> "Scale":
        """The highest hundredth may lie off the scale, so that one break flattens no others."""
        ordered = sorted(values)
        low, high = ordered[0], ordered[-1 - len(ordered) // 100]
        margin = _MARGIN * (high - low or high or 1)
        return cls(max(low - margin, 0), high + margin)

    def down(self, value: float) -> float:
        """Return how far down the chart a value lies, from 0 to 1."""
        return max((self.high - value) / (self.high - self.low), 0)


def places_of(days: Sequence[date]) -> list[float]:
    """Return places from 0 to 1 for sorted days. Those of one day are spread over its width."""
    counts, seen, places = Counter(days), Counter[date](), []
    for day in days:
        within = (seen[day] + 0.5) / counts[day]
        places.append(((day - days[0]).days + within) / ((days[-1] - days[0]).days + 1))
        seen[day] += 1
    return places


def chart(title: str, series: Sequence[Series], scale: Scale, days: Sequence[date]) -> str:
    drawn = [each for each in series if each.points]
    ticks = "".join(
        f"<span>{value:.{2 if scale.high < 10 else 0}f}</span>"
        for value in (scale.high, (scale.low + scale.high) / 2, scale.low)
    )
    form = "short" if days[0].year == days[-1].year else "with_year"
    ends = "".join(
        f"<span>{day_text(day, form)}</span>" for day in dict.fromkeys([days[0], days[-1]])
    )
    legend = "".join(f'<span class="{each.style}">{escape(each.label)}</span>' for each in drawn)
    return (
        f'<figure class="plot"><figcaption>{escape(title)}</figcaption>'
        f'<div class="scale">{ticks}</div>'
        '<svg class="chart" viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">'
        f'{"".join(_path(each, scale) for each in drawn)}<path class="picked"/></svg>'
        f'<div class="days">{ends}</div><p class="key">{legend}</p></figure>'
    )


def _path(series: Series, scale: Scale) -> str:
    """A dot is a line of no length, whose round ends keep their shape at any size of chart."""
    places = [f"{1000 * x:.0f} {1000 * scale.down(value):.0f}" for x, value in series.points]
    outline = f"M{'h0M'.join(places)}h0" if series.style == "dots" else f"M{'L'.join(places)}h0"
    return f'<path class="{series.style}" d="{outline}"/>'
