"""Read the text around a maze for what its symbols mean, and for the coordinates of its ends."""

import re
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from burrow.maze.maze import Maze

# The words for each role, in English, Spanish and Chinese.
_NAMES = {
    "start": "start|begin|entrance|entry|source|src|spawn|player|inicio|entrada|起点|起點|入口",
    "goal": "goal|end|exit|finish|target|dest|treasure|meta|salida|终点|終點|出口",
    "wall": "wall|blocked|obstacle|pared|muro|墙|牆",
}
# What may stand between a symbol and its meaning in a legend.
_IS = r"(?:[=:-]+>?|is|are|means?|represents?|for|es|表示|是)(?: an?| the)?"
# For the name of the first coordinate: whether it counts rows.
_ROW_FIRST = {
    "x": False,
    "c": False,
    "col": False,
    "column": False,
    "y": True,
    "r": True,
    "row": True,
    "i": True,
    "j": False,
}
# These words may also stand between an end's name and its numbers.
_FILLERS = "ing|ination|pos|position|point|cell|at|is|new|int|define|const|let|var"
# In a program, these have such words and numbers for other reasons: the head of a loop, the end of
# a printed line, and steps to a neighbour.
_NOT_ABOUT_ENDS = r"""\bfor *\(.*|\bfor .* in range.*|\bend(l|if)\b|\bend *= *["']|\w+ *[-+] *1\b"""


class _Pair(NamedTuple):
    """Two coordinates. `is_row_first` is None if the text does not name their axes."""

    numbers: tuple[int, int]
    is_row_first: bool | None


def stated_symbol(remarks: str, name: str, symbols: Collection[str]) -> str:
    """Return the symbol that a legend calls `wall`, `start` or `goal`, if there is exactly one."""
    word = f"(?i:(?:{_NAMES[name]})(?:e?s)?)"
    named = {
        symbol
        for symbol in symbols
        if (it := rf"""(?<![^\s,;('"])['"]?{re.escape(symbol)}s?['"]?""")
        and re.search(rf"{it} *{_IS} *{word}|{word} *{_IS} *{it}(?!\w| *, *\d+(?! *[=:]))", remarks)
    }
    return named.pop() if len(named) == 1 else ""


def stated_ends(remarks: str, names: list[str], maze: Maze) -> dict[str, int] | None:
    """Return the cells of the named ends whose coordinates are in the remarks.

    Coordinates may count from 0 or 1, and give the row or the column first. Every combination is
    tried, and those that put an end in a wall are dropped. The result is None unless exactly one
    meaning is left.
    """
    statements = {name: found for name in names if (found := _pairs_after(name, remarks))}
    if any(len(found) > 1 for found in statements.values()):
        return None
    pairs = {name: found.pop() for name, found in statements.items()}
    bare = " ".join(re.findall(r"(?m)^[ (]*\d+[ ,]+\d[\d ,()]*$", remarks))
    numbers = list(map(int, re.findall(r"\d+", bare)))
    if not pairs and len(names) == 2 and len(numbers) == 4:
        pairs = {
            name: _Pair((numbers[n], numbers[n + 1]), None)
            for name, n in zip(names, (0, 2), strict=True)
        }
    if not pairs:
        return {}
    orders = (True,) if re.search(r"(?i)\(row, ?col", remarks) else (True, False)
    # The possible cells, when counting from 0 and when counting from 1.
    meanings: dict[int, set[tuple[int, ...]]] = {0: set(), 1: set()}
    for first, is_row_first in product(meanings, orders):
        cells = tuple(_cell(pair, first, is_row_first, maze) for pair in pairs.values())
        if all(map(maze.is_floor, cells)):
            meanings[first].add(cells)
    possible = meanings[0] | meanings[1] if bare else meanings[0] or meanings[1]
    return dict(zip(pairs, possible.pop(), strict=True)) if len(possible) == 1 else None


def hints_at_ends(remarks: str, names: list[str]) -> bool:
    """Tell whether the remarks have numbers that may give these ends, but were not understood."""
    words, remarks = "|".join(_NAMES[name] for name in names), re.sub(_NOT_ABOUT_ENDS, "", remarks)
    places = set(re.findall(r"[(\[{] *(\d+) *, *(\d+) *[)\]}]", remarks))
    is_named = re.search(
        rf"(?i)(?<![a-z])({words}|col(umn)?\b|[sge][xyrc]\b)\w*\W{{1,6}}([a-z]+\W{{1,3}}){{0,4}}\d",
        remarks,
    )
    return bool(is_named) or sum(max(map(int, place)) > 1 for place in places) > 1


def _pairs_after(name: str, remarks: str) -> set[_Pair]:
    """Find the pairs of numbers that follow a word for this end, as in `start = (0, 1)`."""
    pairs, known = set(), f"(?:{_NAMES[name]}|{_FILLERS}|{'|'.join(_ROW_FIRST)})"
    pattern = rf"(?i)(?<![a-z])(?:{_NAMES[name]})(?=(\D{{1,30}})(\d{{1,5}})(\D{{1,22}})(\d{{1,5}}))"
    for before, one, between, other in re.findall(pattern, remarks):
        words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", f"{before} {between}")]
        axes = [word for word in words if word in _ROW_FIRST]
        is_whole = len(axes) == 2 or "\n" not in before + between
        is_plain = all(re.fullmatch(known, word) for word in words) and "-" not in before + between
        if is_whole and is_plain and len(axes) != 1:
            pairs.add(_Pair((int(one), int(other)), _ROW_FIRST[axes[0]] if axes else None))
    return pairs


def _cell(pair: _Pair, first: int, is_row_first: bool, maze: Maze) -> int:
    """Return the cell at a pair of coordinates that count from `first`, or -1 if off the side."""
    is_row_first = is_row_first if pair.is_row_first is None else pair.is_row_first
    x, y = (number - first for number in pair.numbers[:: -1 if is_row_first else 1])
    return y * maze.grid.width + x if 0 <= x < maze.grid.width else -1
