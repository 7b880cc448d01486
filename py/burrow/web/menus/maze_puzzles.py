"""The map of the maze puzzles. All are open, so that no hard one bars the way."""

from burrow.maze.puzzles.sixty import CHAPTERS
from burrow.messages import text
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.control.host import Host
from burrow.web.menus.world_map import World, WorldMap
from burrow.web.saved.kinds import MAZE_PUZZLE_STARS
from burrow.web.saved.stars import stars_won

_ART = ("boulder", "switch", "crumble", "fox", "ice", "key-round")


def markup(host: Host, _query: Query) -> str:
    worlds = [
        World(scenery, text(f"maze_chapter.{chapter}"), art)
        for (chapter, scenery), art in zip(CHAPTERS.items(), _ART, strict=True)
    ]
    puzzles = WorldMap("puzzle", stars_won(host.store, MAZE_PUZZLE_STARS), lambda _: True)
    return m.row(puzzles.markup(worlds), style="worlds")
