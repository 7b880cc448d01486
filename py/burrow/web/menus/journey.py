"""The map of the journey."""

from itertools import count

from burrow.maze.journey.worlds import LEVELS, WORLDS, is_open
from burrow.messages import text
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.control.host import Host
from burrow.web.menus.links import tile
from burrow.web.menus.world_map import World, WorldMap
from burrow.web.saved.stars import stars_won

_FEATURE_ART = ("treat", "key-round", "bridge", "ice", "tunnel-2", "lantern")


def markup(host: Host, _query: Query) -> str:
    stars = stars_won(host.store)
    worlds = [
        World(world, text(f"world.{world}"), art)
        for world, art in zip(WORLDS, _FEATURE_ART, strict=True)
    ]
    journey = WorldMap("level", stars, lambda level: is_open(level, stars))
    return m.row(journey.markup(worlds), _endless(journey), style="worlds")


def _endless(journey: WorldMap) -> str:
    """Return the link to the levels beyond the last world, or a note on how to reach them."""
    if LEVELS not in journey.stars:
        return f'<p class="note">{m.words("journey.endless_later", level=LEVELS)}</p>'
    level = next(level for level in count(LEVELS + 1) if level not in journey.stars)
    line = text("journey.level", level=level)
    style = "here current" if journey.current > LEVELS else ""
    return tile("maze", {"level": str(level)}, "mole-up", text("journey.endless"), line, style)
