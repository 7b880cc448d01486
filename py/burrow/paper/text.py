"""Clean, measure and break the text that goes on a page."""

import re
import textwrap
import unicodedata

from burrow.messages import InputError, text

LINE_HEIGHT = 1.15  # The distance between lines of text, as a multiple of the font size.

_LONGEST_UNBROKEN = 9  # A text without spaces is never broken into lines as short as this.
_FIRST_WIDE = "\u2e80"  # From here on, as in Chinese, characters are as wide as they are tall.
_NON_JOINER = "\u200c"  # It is invisible, but Persian needs it.
# These choose an emoji's style and its skin tone, which a line drawing does not have.
_EMOJI_MODIFIERS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]"


def checked_text(name: str, typed: str, longest: int) -> str:
    """Return a user's text on one line, with accents joined to their letters.

    The invisible characters that pasting brings are dropped. Raises InputError if it is too long.
    """
    spaced = re.sub(_EMOJI_MODIFIERS, "", " ".join(typed.split()))
    seen = "".join(
        c for c in spaced if c == _NON_JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    words = " ".join(unicodedata.normalize("NFC", seen).split())
    if len(words) > longest:
        raise InputError(
            "error.text_length", name=text(f"name.{name}"), high=longest, count=len(words)
        )
    return words


def ems(words: str) -> float:
    """Estimate the width of a text, in multiples of the font size.

    The estimate is generous, because an HTML file is shown in the fonts of its reader.
    """
    return sum(map(_em, words))


def fit_text(words: str, width: float, height: float, largest: float) -> tuple[list[str], float]:
    """Break a text into the lines that allow the largest font. Return the lines and that size."""
    best: tuple[list[str], float] = [], 0
    for letters in range(len(words), 0, -1):
        lines = textwrap.wrap(
            words, letters, break_long_words=" " not in words and letters > _LONGEST_UNBROKEN
        )
        tallest = min(height / (LINE_HEIGHT * len(lines)), largest)
        size = min(width / max(map(ems, lines)), tallest)
        # With as many lines of the same size, the later try has them more even.
        if size > best[1] or (size == best[1] and len(lines) == len(best[0])):
            best = lines, size
        elif tallest <= best[1]:  # More lines could only be smaller.
            break
        if size == tallest and not lines[1:]:
            break
    return best


def _em(letter: str) -> float:
    """Estimate one character's width: emoji, wide, narrow, capital or ordinary."""
    if not letter.isascii() and unicodedata.category(letter) == "So":
        return 1.3
    if letter >= _FIRST_WIDE or letter in "MWmw@%…—ÆŒæœЖШЩЮМЫжшщюмы":
        return 1.1 if letter in "WЖШЩЮ" else 1
    if letter in " ijlftr.,:;'!":
        return 0.38
    return 0.78 if letter.isupper() or letter == "&" else 0.61
