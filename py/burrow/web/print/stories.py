"""The player's own stories: making one, keeping them, and showing them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from burrow.books.book import Book
from burrow.maze.books.own_pictures import read_clip_art, read_shape
from burrow.maze.books.pictures import picture_marks
from burrow.maze.books.themes import Story, checked_story, packed_stories, unpacked_stories
from burrow.maze.formats.readers.reading import is_picture
from burrow.maze.grids.square import SquareGrid
from burrow.maze.making.shapes import SHAPES, pixel_mask, shape_mask
from burrow.maze.settings import mask_rows
from burrow.messages import InputError
from burrow.paper.marks import Lines, Page, Strokes
from burrow.query import Query
from burrow.web.control.commands import All, Call, Command, Go, Write
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode, Waiting
from burrow.web.saved.kinds import STORIES

PARTS = ("story_shape", "story_start", "story_goal")  # The fields, and the purposes of their files.
FILE = "file"  # The choice in a field that stands for the player's file.

_SHAPE_CELLS = 44  # A thumbnail's shape is this many cells across.


@dataclass
class StoryDraft:
    """The story that is being made. It outlasts the modes, so a file is read only once."""

    choices: dict[str, str] = field(
        default_factory=lambda: dict(zip(PARTS, ("heart", "bee", "flower"), strict=True))
    )
    files: dict[str, str] = field(default_factory=dict)  # Each is packed.

    def story(self, caption: str = "") -> Story:
        shape, start, goal = (
            self.files[p] if self.choices[p] == FILE else self.choices[p] for p in PARTS
        )
        return checked_story(shape, start, goal, caption)

    def choose(self, values: Query) -> None:
        self.choices = {part: values.get(part, self.choices[part]) for part in PARTS}

    def reading(self, behind: Mode, host: Host, data: bytes, part: str) -> Command:
        """Return the command that reads a picture file as one part of the story."""
        if data.startswith((b"%PDF", b"PK")) or not is_picture(data):
            raise InputError("error.story_picture")

        def take(packed: str) -> None:
            self.files[part], self.choices[part] = packed, FILE

        work = host.worker.call(
            read_shape if part == PARTS[0] else read_clip_art, picture=data, needs=["paper"]
        )
        return Waiting(behind, "busy.reading", work, lambda packed: Call(lambda: take(packed)))


def usable_stories(host: Host, book: Book) -> list[Story]:
    """List the book's own stories, and then the others that the player has made."""
    return list(dict.fromkeys([*_in(book.values.get("stories", "")), *_stored(host)]))


def adding(host: Host, book: Book, story: Story) -> Command:
    stories = packed_stories(dict.fromkeys([*usable_stories(host, book), story]))
    return All(_storing([*_stored(host), story]), _going_to(book, stories))


def removing(host: Host, book: Book, index: int) -> Command:
    """Remove a story for good. If the book has it, Back still leads to the book that had it."""
    gone = usable_stories(host, book)[index]
    in_book = _in(book.values.get("stories", ""))
    stored = _storing(story for story in _stored(host) if story != gone)
    return (
        All(stored, _going_to(book, packed_stories(s for s in in_book if s != gone)))
        if gone in in_book
        else stored
    )


@lru_cache(maxsize=64)
def thumbnail(shape: str, start: str, goal: str) -> str:
    """Draw a story as SVG: its shape, between its two pictures."""
    if shape in SHAPES:
        grid = SquareGrid(_SHAPE_CELLS, _SHAPE_CELLS)
        is_inside = shape_mask(grid, shape)
    else:
        rows = mask_rows(shape)
        scale = _SHAPE_CELLS / max(len(rows), len(rows[0]))
        grid = SquareGrid(max(round(len(rows[0]) * scale), 1), max(round(len(rows) * scale), 1))
        is_inside = pixel_mask(grid, rows)
    cells = Strokes(grid.corners(cell) for cell in grid.cells if is_inside(grid.centre(cell)))
    size = 14 / _SHAPE_CELLS
    figure = Lines(
        cells, (24 - grid.width * size / 2, 8 - grid.height * size / 2), size, 0, "#8a7a66"
    )
    marks = [*picture_marks(start, (8, 8), 12), figure, *picture_marks(goal, (40, 8), 12)]
    return Page((48, 16), marks).svg(' aria-hidden="true"')


_in = lru_cache(maxsize=64)(unpacked_stories)


def _stored(host: Host) -> list[Story]:
    stories: list[Story] = []
    for packed in host.store.read(STORIES) or []:
        with suppress(InputError):  # One damaged story must not hide the others.
            stories += _in(packed)
    return stories


def _storing(stories: Iterable[Story]) -> Command:
    return Write(STORIES, [packed_stories([story]) for story in dict.fromkeys(stories)])


def _going_to(book: Book, stories: str) -> Command:
    query = {
        name: value for name, value in book.to_query().items() if name not in ("replace", "move")
    }
    return Go(query | {"stories": stories}, keeps_dialog=True)
