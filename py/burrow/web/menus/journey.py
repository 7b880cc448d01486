"""The map of the journey: a winding path through each world."""

from collections.abc import Mapping
from itertools import count, pairwise

from burrow.maze.journey.worlds import LEVELS, LEVELS_A_WORLD, MOST_STARS, WORLDS, is_open
from burrow.messages import text
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.control.host import Host
from burrow.web.menus.links import link, tile
from burrow.web.saved.stars import stars_won

_WIDTH, _HEIGHT = 360, 300
# These are the x and y of each level of a world, and the x, y and size of each piece of scenery.
_LEVEL_POINTS = (
    *((48, 92), (128, 78), (208, 92), (292, 84), (306, 166)),
    *((214, 176), (122, 164), (52, 226), (150, 256), (256, 254)),
)
_SCENERY = ((8, 132, 46), (308, 232, 50), (74, 258, 36), (242, 116, 34), (182, 200, 32))
_FEATURE_ART = ("treat", "key-round", "bridge", "ice", "tunnel-2", "lantern")


def markup(host: Host, _query: Query) -> str:
    stars = stars_won(host.store)
    current = _next_level(stars)
    worlds = "".join(_world(number, stars, current) for number in range(len(WORLDS)))
    return m.row(worlds, _endless(stars, current), style="worlds")


def _next_level(stars: Mapping[int, int]) -> int:
    """Return the first level without stars that follows the level most recently completed."""
    return next(level for level in count(next(reversed([0, *stars])) + 1) if level not in stars)


def _world(number: int, stars: Mapping[int, int], current: int) -> str:
    world, levels = (
        WORLDS[number],
        range(number * LEVELS_A_WORLD + 1, (number + 1) * LEVELS_A_WORLD + 1),
    )
    won = f"{sum(stars.get(level, 0) for level in levels)} / {MOST_STARS * len(levels)}"
    heading = (
        f"<h2>{m.art(_FEATURE_ART[number])}{m.words(f'world.{world}')}"
        f"<small>{m.art('star')}{won}</small></h2>"
    )
    scenery = "".join(
        f'<use href="#a-{world}-{1 + n % 2}" x="{x}" y="{y}" width="{size}" height="{size}"/>'
        for n, (x, y, size) in enumerate(_SCENERY)
    )
    land = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" aria-hidden="true">{_road()}{scenery}</svg>'
    stops = "".join(
        f'<li style="left: {x / _WIDTH:.1%}; top: {y / _HEIGHT:.1%}">'
        f"{_level_link(level, stars, current)}</li>"
        for level, (x, y) in zip(levels, _LEVEL_POINTS, strict=True)
    )
    style = "here" if current in levels else ""
    return (
        f'<section class="{style}" data-world="{world}">{land}{heading}<ol>{stops}</ol></section>'
    )


def _road() -> str:
    """Return the road as a smooth path.

    Each curve runs from one midpoint between two levels to the next, with a level as its control
    point.
    """
    points = [(-20, 100), *_LEVEL_POINTS, (300, 330)]
    bends = "".join(
        f"Q{x} {y} {(x + u) / 2} {(y + v) / 2}" for (x, y), (u, v) in pairwise(points[1:])
    )
    return f'<path class="road" d="M-20 100{bends}L300 330"/>'


def _level_link(level: int, stars: Mapping[int, int], current: int) -> str:
    name = text("journey.level", level=level)
    if not is_open(level, stars):
        return f'<span role="img" aria-label="{m.words("journey.shut", name=name)}">{level}</span>'
    content, query = str(level), {"level": str(level), "again": "1"}
    if level in stars:
        label = f"{name}: {text('journey.stars', count=stars[level])}"
        return link("maze", query, content + m.stars(stars[level]), "done", label)
    if level == current:
        return link("maze", query, content + m.art("mole-up"), "current", name)
    return link("maze", query, content, label=name)


def _endless(stars: Mapping[int, int], current: int) -> str:
    """Return the link to the levels beyond the last world, or a note on how to reach them."""
    if LEVELS not in stars:
        return f'<p class="note">{m.words("journey.endless_later", level=LEVELS)}</p>'
    level = next(level for level in count(LEVELS + 1) if level not in stars)
    line, style = text("journey.level", level=level), "here current" if current > LEVELS else ""
    return tile("maze", {"level": str(level)}, "mole-up", text("journey.endless"), line, style)
