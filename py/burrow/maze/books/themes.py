"""Themes for a book. A theme is a list of stories, and each maze plays one of them."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from burrow.maze.books.pictures import ARROW, checked_picture
from burrow.maze.making.shapes import SHAPES
from burrow.maze.settings import size_for_mask
from burrow.messages import InputError, text
from burrow.packing import pack, unpack
from burrow.paper.text import checked_text
from burrow.text_files import parse_json

MOST_OWN_STORIES = 24

_LONGEST_CAPTION = 100
_LARGEST_JSON = 500_000


class Story(NamedTuple):
    shape: str  # One of SHAPES, or else a packed mask.
    start: str  # The pictures at the ends, as `pictures.py` describes them.
    goal: str
    caption: str

    @property
    def shape_settings(self) -> dict[str, str]:
        return {"shape" if self.shape in SHAPES else "mask": self.shape}


# Each story has a shape and two pictures. The catalogue has its caption, under the first picture.
_STORIES = {
    "animals": "rabbit:rabbit>carrot cat:cat>wool fish:fish>shell dog:dog>bone duck:duck>pond"
    " butterfly:butterfly>flower turtle:turtle>leaf elephant:elephant>peanut",
    "vehicles": "rocket:rocket>planet car:car>house boat:boat>lighthouse train:train>station"
    " plane:plane>island truck:truck>parcel",
    "seasons": "tulip:bee>flower umbrella:snail>leaf sun:crab>sandcastle mushroom:hedgehog>apple"
    " snowman:snowman>hat tree:star>tree",
}
# The pale colours that fill a child's shapes. Any other shape gets the first.
_TINTS = {
    "#ffdfb8": "cat dog mushroom house",
    "#c9e6fb": "fish boat plane snowman diamond",
    "#cdecc0": "turtle tree train clover",
    "#fdd6e2": "rabbit tulip car heart",
    "#e3dafb": "elephant butterfly rocket umbrella",
    "#fbe6a0": "duck truck sun star",
}
_PLAIN_SHAPES = ("diamond", "octagon", "ring", "clover", "star", "heart")
PLAIN = "plain"
THEMES = ("none", *_STORIES, PLAIN)


def stories_of(theme: str) -> list[Story]:
    if theme == PLAIN:
        return [Story(shape, ARROW, ARROW, text("story.arrow")) for shape in _PLAIN_SHAPES]
    parts = (story.replace(">", ":").split(":") for story in _STORIES.get(theme, "").split())
    return [Story(shape, start, goal, text(f"story.{start}")) for shape, start, goal in parts]


def tint_of(shape: str) -> str:
    return max(_TINTS, key=lambda tint: shape in _TINTS[tint].split())


def mole_story() -> Story:
    return Story("house", "mole", "burrow", text("story.mole"))


def story_for(shape: str, turn: int = 0) -> Story:
    """Return the story of a shape. If it has none, as a plain maze has not, they all take turns."""
    stories = [mole_story(), *(story for theme in _STORIES for story in stories_of(theme))]
    return next((story for story in stories if story.shape == shape), stories[turn % len(stories)])


def checked_story(shape: str, start: str, goal: str, caption: str) -> Story:
    if shape not in SHAPES:
        size_for_mask(shape)
    words = checked_text("caption", caption, _LONGEST_CAPTION)
    return Story(shape, checked_picture(start), checked_picture(goal), words)


def packed_stories(stories: Iterable[Story]) -> str:
    """Return the value of the setting `stories`."""
    listing = list(stories)
    if len(listing) > MOST_OWN_STORIES:
        raise InputError("error.too_many_stories", high=MOST_OWN_STORIES)
    return pack(json.dumps(listing, ensure_ascii=False, separators=(",", ":"))) if listing else ""


def unpacked_stories(packed: str) -> tuple[Story, ...]:
    rows = parse_json(unpack(packed, _LARGEST_JSON)) if packed else []
    if not isinstance(rows, list) or len(rows) > MOST_OWN_STORIES or not all(map(_is_story, rows)):
        raise InputError("error.link_damaged")
    return tuple(checked_story(*row) for row in rows)


def _is_story(row: object) -> bool:
    return isinstance(row, list) and [*map(type, row)] == [str] * len(Story._fields)
