"""Worksheets: pages of different mazes and their answer key, as HTML for printing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import Self

from burrow.dice import MAX_SEED
from burrow.maze.formats.pictures.svg import frame_of, inline_svg
from burrow.maze.making.building import generating
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.steps import as_work
from burrow.messages import InputError, text
from burrow.query import Query, one_of, read_switch, whole_number
from burrow.work import Work, reporting

LAYOUTS = {"1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)}  # Columns and rows.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}  # In millimetres, as are all lengths here.
WEIGHTS = {"thin": 0.3, "medium": 0.6, "thick": 1.1}

_MOST_MAZES, _LARGEST_SIDE, _LONGEST_TITLE = 200, 100, 80
_MARGIN, _HEADING, _GAP, _CAPTION = 14, 18, 6, 6
_TRIES = 60  # For a maze that has a route and is not on the sheet yet.

Solved = tuple[Maze, Sequence[int]]


@dataclass(frozen=True)
class Worksheet:
    count: int = 4
    per_page: str = "4"
    paper: str = "a4"
    weight: str = "medium"
    title: str = ""
    harder: bool = False
    name_line: bool = True
    key: bool = True

    @classmethod
    def from_query(cls, query: Query) -> Self:
        query = {"name_line": "1", "key": "1", **query}
        title = " ".join(query.get("title", "").split())
        if len(title) > _LONGEST_TITLE:
            raise InputError("error.title", high=_LONGEST_TITLE, count=len(title))
        return cls(
            whole_number("count", query.get("count", cls.count), 1, _MOST_MAZES),
            one_of("per_page", query.get("per_page", cls.per_page), LAYOUTS),
            one_of("paper", query.get("paper", cls.paper).lower(), PAPERS),
            one_of("weight", query.get("weight", cls.weight), WEIGHTS),
            title,
            *(read_switch(query, name) for name in ("harder", "name_line", "key")),
        )

    def mazes(self, settings: MazeSettings) -> Work[list[Solved]]:
        """Different mazes, each with a route. The first is that of the settings, if it has one."""
        if max(settings.width, settings.height) > _LARGEST_SIDE:
            raise InputError("error.sheet_too_large", high=_LARGEST_SIDE)
        found: dict[bytes, Solved] = {}
        seed = settings.seed
        for index in range(self.count):
            for _ in range(_TRIES):
                work = _solved(replace(self._sized(settings, index), seed=seed))
                maze, route = yield from reporting(index / self.count, work)
                seed = (seed + 1) % (MAX_SEED + 1)
                if route and bytes(maze.passages) not in found:
                    found[bytes(maze.passages)] = maze, route
                    break
            else:
                raise InputError("error.too_few_mazes", count=self.count)
        return list(found.values())

    def document(self, mazes: list[Solved]) -> str:
        title = escape(self.title or text("sheet.untitled"))
        head = f'<meta charset="utf-8"><title>{title}</title><style>{self.style()}</style>'
        language = text("language.code")
        return f'<!doctype html>\n<html lang="{language}">{head}\n{self.pages(mazes)}\n</html>\n'

    def style(self) -> str:
        (width, height), (columns, rows) = self._room(), LAYOUTS[self.per_page]
        return f"""
@page {{ size: {self.paper}; margin: {_MARGIN}mm; }}
.leaf {{ width: {width}mm; margin: auto; background: #fff; color: #000; font: 11pt sans-serif; }}
.leaf + .leaf {{ break-before: page; }}
.leaf > p {{ display: flex; gap: 8mm; height: {_HEADING}mm; margin: 0; }}
.leaf b {{ flex: 1; overflow: hidden; font-size: 15pt; overflow-wrap: anywhere; }}
.leaf span {{ flex: none; width: 70mm; height: 7mm; border-bottom: 0.2mm solid; }}
.leaf > div {{ display: grid; gap: {_GAP}mm; height: {height}mm; }}
.leaf > div {{ grid-template: repeat({rows}, minmax(0, 1fr)) / repeat({columns}, minmax(0, 1fr)); }}
.leaf figure {{ margin: 0; }}
.leaf figcaption {{ height: {_CAPTION}mm; text-align: center; }}
.leaf svg {{ display: block; max-height: calc(100% - {_CAPTION}mm); margin: auto; }}
"""

    def pages(self, mazes: list[Solved]) -> str:
        per_page, pages = int(self.per_page), []
        for is_key in (False, True)[: 1 + self.key]:
            title = " · ".join(filter(None, [self.title, text("sheet.key") * is_key]))
            name = f"<span>{escape(text('sheet.name'))}</span>" * (self.name_line and not is_key)
            figures = [
                f"<figure><figcaption>{number}</figcaption>"
                f"{self._svg(maze, route if is_key else ())}</figure>"
                for number, (maze, route) in enumerate(mazes, 1)
            ]
            pages += [
                f'<div class="leaf"><p><b>{escape(title)}</b>{name}</p>'
                f"<div>{''.join(figures[first : first + per_page])}</div></div>"
                for first in range(0, len(figures), per_page)
            ]
        return "\n".join(pages)

    def _sized(self, settings: MazeSettings, index: int) -> MazeSettings:
        """Harder means larger: by two cells a page at least, and twice the size on the last."""
        page, last = index // int(self.per_page), (self.count - 1) // int(self.per_page)
        if not (self.harder and last):
            return settings
        width, height = (
            min(side + max(side * page // last, 2 * page), _LARGEST_SIDE)
            for side in (settings.width, settings.height)
        )
        return replace(settings, width=width, height=height)

    def _room(self) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        # A millimetre to spare, or rounding may spill a page onto a blank one.
        return round(width - 2 * _MARGIN, 1), round(height - 2 * _MARGIN - _HEADING - 1, 1)

    def _svg(self, maze: Maze, route: Sequence[int]) -> str:
        (width, height), (columns, rows) = self._room(), LAYOUTS[self.per_page]
        across, down = frame_of(maze)
        cell = min(width / columns / across, (height / rows - _CAPTION) / down)
        return inline_svg(maze, route, weight=round(min(WEIGHTS[self.weight] / cell, 0.4), 3))


def _solved(settings: MazeSettings) -> Work[Solved]:
    maze = yield from as_work(generating(settings), 1)
    solution = yield from as_work(breadth_first(maze), 1)
    return maze, solution.route or ()
