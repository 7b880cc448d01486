"""A map of sixty numbered mazes: a winding path through each of six worlds."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from itertools import count, pairwise
from typing import NamedTuple

from burrow.maze.journey.worlds import LEVELS_A_WORLD, MOST_STARS
from burrow.messages import text
from burrow.web import markup as m
from burrow.web.menus.links import link

_WIDTH, _HEIGHT = 360, 300
# These are the x and y of each level of a world, and the x, y and size of each piece of scenery.
_LEVEL_POINTS = (
    *((48, 92), (128, 78), (208, 92), (292, 84), (306, 166)),
    *((214, 176), (122, 164), (52, 226), (150, 256), (256, 254)),
)
_SCENERY = ((8, 132, 46), (308, 232, 50), (74, 258, 36), (242, 116, 34), (182, 200, 32))


class World(NamedTuple):
    scenery: str
    name: str
    art: str


class WorldMap:
    def __init__(
        self, setting: str, stars: Mapping[int, int], is_open: Callable[[int], bool]
    ) -> None:
        """`setting` is the name of a maze's number in its address."""
        self._setting, self.stars, self._is_open = setting, stars, is_open
        # This is the first maze without stars after the one that was most recently completed.
        self.current = next(n for n in count(next(reversed([0, *stars])) + 1) if n not in stars)

    def markup(self, worlds: Sequence[World]) -> str:
        return "".join(self._world(index, world) for index, world in enumerate(worlds))

    def _world(self, index: int, world: World) -> str:
        numbers = range(index * LEVELS_A_WORLD + 1, (index + 1) * LEVELS_A_WORLD + 1)
        won = f"{sum(self.stars.get(n, 0) for n in numbers)} / {MOST_STARS * len(numbers)}"
        tally = f"<small>{m.art('star')}{won}</small>"
        heading = f"<h2>{m.art(world.art)}{escape(world.name)}{tally}</h2>"
        scenery = "".join(
            f'<use href="#a-{world.scenery}-{1 + n % 2}" x="{x}" y="{y}"'
            f' width="{size}" height="{size}"/>'
            for n, (x, y, size) in enumerate(_SCENERY)
        )
        land = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" aria-hidden="true">{_road()}{scenery}</svg>'
        stops = "".join(
            f'<li style="left: {x / _WIDTH:.1%}; top: {y / _HEIGHT:.1%}">{self._stop(number)}</li>'
            for number, (x, y) in zip(numbers, _LEVEL_POINTS, strict=True)
        )
        return (
            f'<section class="{"here" * (self.current in numbers)}" data-world="{world.scenery}">'
            f"{land}{heading}<ol>{stops}</ol></section>"
        )

    def _stop(self, number: int) -> str:
        key = "journey.level" if self._setting == "level" else "puzzle.numbered"
        name, stars = text(key, level=number, number=number), self.stars.get(number)
        if not self._is_open(number):
            label = m.words("journey.shut", name=name)
            return f'<span role="img" aria-label="{label}">{number}</span>'
        content, query = str(number), {self._setting: str(number), "again": "1"}
        if stars:
            label = f"{name}: {text('journey.stars', count=stars)}"
            return link("maze", query, content + m.stars(stars), "done", label)
        if number == self.current:
            return link("maze", query, content + m.art("mole-up"), "current", name)
        return link("maze", query, content, label=name)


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
