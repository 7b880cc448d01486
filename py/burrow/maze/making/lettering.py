"""Block letters for mazes in the shape of a word.

The font is written out here, not taken from the browser, so that a link gives the same maze
everywhere.
"""

import re

from burrow.messages import InputError
from burrow.query import quoted

LONGEST_WORD = 12

# Letters stand side by side, each below its name. Their strokes join along sides, not at corners.
_FONT = """
A   B    C   D    E   F   G    H   I   J   K    L   M     N     O   P   Q    R
### ###. ### ###. ### ### #### #.# ### ..# #.## #.. ##### ##..# ### ### ###. ###.
#.# #.#. #.. #.## #.. #.. #... #.# .#. ..# #.#. #.. #.#.# ###.# #.# #.# #.#. #.#.
### #### #.. #..# ### ### #.## ### .#. ..# ###. #.. #.#.# #.#.# #.# ### #.#. ####
#.# #..# #.. #.## #.. #.. #..# #.# .#. #.# #.## #.. #...# #.### #.# #.. #### #..#
#.# #### ### ###. ### #.. #### #.# ### ### #..# ### #...# #..## ### #.. ..## #..#

S   T   U   V     W     X     Y   Z    0   1   2   3   4   5    6   7   8   9
### ### #.# #...# #...# ##.## #.# #### ### ##. ### ### #.# #### ### ### ### ###
#.. .#. #.# #...# #...# .###. #.# ..## #.# .#. ..# ..# #.# #... #.. ..# #.# #.#
### .#. #.# ##.## #.#.# ..#.. ### .##. #.# .#. ### ### ### #### ### ..# ### ###
..# .#. #.# .###. #.#.# .###. .#. ##.. #.# .#. #.. ..# ..# ..## #.# ..# #.# ..#
### .#. ### ..#.. ##### ##.## .#. #### ### ### ### ### ..# ###. ### ..# ### ###
"""


def _read_font() -> dict[str, tuple[str, ...]]:
    letters: dict[str, tuple[str, ...]] = {" ": (".",) * 5}
    for block in _FONT.strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            letters[name] = tuple(rows)
    return letters


_LETTERS = _read_font()


def checked_word(word: str) -> str:
    """Return the word in capitals.

    Raises InputError if it is too long or the font lacks a letter.
    """
    word = " ".join(word.split())
    if not re.fullmatch(f"[A-Za-z0-9 ]{{1,{LONGEST_WORD}}}", word):
        raise InputError("error.word", high=LONGEST_WORD, value=quoted(word))
    return word.upper()


def pixel_rows(word: str) -> list[str]:
    """The word as rows of `#` and `.`."""
    return [".".join(row) for row in zip(*(_LETTERS[letter] for letter in word), strict=True)]
