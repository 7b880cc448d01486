"""The map of the Minesweeper puzzles: six chapters, with a picture of each board."""

from collections.abc import Mapping
from functools import cache

from burrow.messages import text
from burrow.mines.boards.board import bounds_of
from burrow.mines.puzzles.designs import tiles_of
from burrow.mines.puzzles.puzzle import CHAPTERS, MOST_STARS, PUZZLES, PUZZLES_A_CHAPTER
from burrow.mines.reasoning.grading import GRADES
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.control.host import Host
from burrow.web.menus.links import link
from burrow.web.saved.kinds import PUZZLE_STARS
from burrow.web.saved.stars import stars_won

_TILE_SHARE = 0.86  # Each cell of a picture is shrunk to this, to leave a line between cells.


def markup(host: Host, _query: Query) -> str:
    stars = stars_won(host.store, PUZZLE_STARS)
    latest = next(reversed([0, *stars]))
    numbers = [*range(latest + 1, PUZZLES + 1), *range(1, latest)]
    current = next((number for number in numbers if number not in stars), 0)
    chapters = (_chapter(index, stars, current) for index in range(len(CHAPTERS)))
    opener = (
        f'<label class="text-link">{m.icon("file")}{m.words("puzzles.open")}'
        '<input class="unseen" type="file" data-purpose="puzzle"></label>'
    )
    return m.row(*chapters, opener, style="chapters")


def _chapter(index: int, stars: Mapping[int, int], current: int) -> str:
    chapter, first = CHAPTERS[index], index * PUZZLES_A_CHAPTER + 1
    numbers = range(first, first + PUZZLES_A_CHAPTER)
    won = f"{sum(stars.get(number, 0) for number in numbers)} / {MOST_STARS * len(numbers)}"
    name = text(f"chapter.{chapter}")
    heading = f"<h2>{m.words(f'chapter.{chapter}')}<small>{m.art('star')}{won}</small></h2>"
    puzzles = "".join(f"<li>{_link(number, stars, current)}</li>" for number in numbers)
    more = "".join(
        link("mines", {"chapter": chapter, "logic": grade}, words, label=f"{name}: {words}")
        for grade in GRADES
        if (words := text(f"grade.{grade}"))
    )
    return (
        f'<section class="{"here" * (current in numbers)}">{heading}<ol>{puzzles}</ol>'
        f"<p><span>{m.words('puzzles.more')}</span>{more}</p></section>"
    )


def _link(number: int, stars: Mapping[int, int], current: int) -> str:
    label, content = text("puzzle.numbered", number=number), _picture(number) + f"<b>{number}</b>"
    if number in stars:
        label = f"{label}: {text('journey.stars', count=stars[number])}"
        content += m.stars(stars[number])
    style = "done" if number in stars else "current" * (number == current)
    return link("mines", {"puzzle": str(number)}, content, style, label)


@cache
def _picture(design: int) -> str:
    paths: dict[str, str] = {}
    for (x, y, corners), colour in tiles_of(design):
        points = " ".join(
            f"{x + u * _TILE_SHARE:.2f} {y + v * _TILE_SHARE:.2f}" for u, v in corners
        )
        paths[colour] = f"{paths.get(colour, '')}M{points}z"
    left, top, right, bottom = bounds_of(tile for tile, _ in tiles_of(design))
    box = f"{left:.2f} {top:.2f} {right - left:.2f} {bottom - top:.2f}"
    shapes = "".join(f'<path data-colour="{colour}" d="{path}"/>' for colour, path in paths.items())
    return f'<svg class="picture" viewBox="{box}" aria-hidden="true">{shapes}</svg>'
