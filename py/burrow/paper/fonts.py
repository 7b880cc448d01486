"""Which of Burrow's fonts has which character.

The build writes each font as NAME.ttf, and lists their characters in `characters.json`. So the page
can tell which fonts a text needs, or that none will do, without downloading any.
"""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

from burrow.messages import listed

# In these fonts a glyph depends on its neighbours, or text runs leftward. They need HarfBuzz.
SHAPED_FONTS = ("arabic", "hebrew", "devanagari", "thai", "emoji")
# A character is set in the first of these that has it.
TEXT_FONTS = ("latin", "greek", *SHAPED_FONTS, "korean", "chinese")
# The fonts of a maze in the shape of a name. `capitals` is bold enough to hold a corridor.
LETTER_FONTS = ("capitals", *SHAPED_FONTS, "korean", "chinese")
FONT_FAMILY = ",".join([*(f"burrow-{name}" for name in TEXT_FONTS), "Nunito,Arial,sans-serif"])
CHARACTERS = "characters"  # The name of the file that lists them.

_MOST_NAMED = 5  # A message names at most this many characters that no font has.


class Fonts:
    def __init__(self, listing: bytes) -> None:
        self._patterns: dict[str, str] = json.loads(listing)  # A class of characters for each font.

    @classmethod
    def in_folder(cls, folder: Path) -> Self:
        return cls((folder / f"{CHARACTERS}.json").read_bytes())

    def font_of(self, character: str, choices: Sequence[str] = TEXT_FONTS) -> str:
        """Return the first font that has this character, or an empty string."""
        return next((name for name in choices if re.match(self._patterns[name], character)), "")

    def needed(self, words: str, choices: Sequence[str] = TEXT_FONTS) -> list[str]:
        """Return the fonts that a text needs. The first of the choices is always among them."""
        used = {self.font_of(character, choices) for character in set(words)}
        return [name for name in choices if name in used or name == choices[0]]

    def missing(self, words: str, choices: Sequence[str] = TEXT_FONTS) -> str:
        """Name the characters that no font has, for a message. It is empty if there are none."""
        lacking = [c for c in dict.fromkeys(words) if not self.font_of(c, choices)]
        return listed(f"{c * c.isprintable()} (U+{ord(c):04X})" for c in lacking[:_MOST_NAMED])


def needs_shaping(fonts: Iterable[str]) -> bool:
    return any(name in SHAPED_FONTS for name in fonts)
