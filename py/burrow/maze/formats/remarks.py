"""What the text around a maze says about it: which symbol is the wall, and where the ends are."""

import re
from collections.abc import Collection
from itertools import product

from burrow.maze.maze import Maze

_NAMES = {
    "start": "start|begin|entrance|entry|source|src|inicio|entrada|起点|起點|入口",
    "goal": "goal|end|exit|finish|target|destination|dest|meta|salida|终点|終點|出口",
}
_WALL = "walls?|blocked|obstacles?|pared(?:es)?|muros?|墙壁?|牆壁?"
_IS = r"(?:[=:-]+>?|is|are|means?|represents?|for|es|表示|是)(?: an?)?"
_NUMBER = r"(?:[^\d\n]{0,20}?(?<![a-z])(x|y|row|r|col|c)(?:umn)?(?![a-z]))?[^\w\n]{1,8}(\d{1,5})"


def stated_wall(remarks: str, symbols: Collection[str]) -> str:
    """The symbol that a legend calls the wall, if there is just one."""
    named = {
        symbol
        for symbol in symbols
        if (it := rf"""(?<![^\s,;('"])['"]?{re.escape(symbol)}s?['"]?""")
        and re.search(rf"(?i){it} *{_IS} *(?:{_WALL})|(?:{_WALL}) *{_IS} *{it}(?!\w)", remarks)
    }
    return named.pop() if len(named) == 1 else ""


def stated_ends(remarks: str, names: list[str], maze: Maze) -> dict[str, int] | None:
    """The cells of those that are given as numbers. None unless the numbers have one meaning."""
    pairs = {
        name: found.groups()
        for name in names
        if (
            found := re.search(rf"(?i)(?<![a-z])(?:{_NAMES[name]})\w{{0,9}}?{_NUMBER * 2}", remarks)
        )
    }
    bare = " ".join(re.findall(r"(?m)^[ (]*\d+[ ,]+\d[\d ,()]*$", remarks))
    if not pairs and len(names) == 2 and len(numbers := re.findall(r"\d+", bare)) == 4:
        pairs = {
            "start": ("", numbers[0], "", numbers[1]),
            "goal": ("", numbers[2], "", numbers[3]),
        }
    if not pairs:
        return {}
    meanings: dict[int, set[tuple[int, ...]]] = {0: set(), 1: set()}  # By the first row's number.
    for first, is_row_first in product(meanings, (True, False)):
        cells = tuple(_cell(pair, first, is_row_first, maze) for pair in pairs.values())
        if all(map(maze.is_floor, cells)):
            meanings[first].add(cells)
    possible = meanings[0] | meanings[1] if bare else meanings[0] or meanings[1]
    return dict(zip(pairs, possible.pop(), strict=True)) if len(possible) == 1 else None


def _cell(pair: tuple[str, ...], first: int, is_row_first: bool, maze: Maze) -> int:
    """The pair is a label, if any, and a number, twice over."""
    label, one, _, other = pair
    if label:
        is_row_first = label.lower() in ("y", "row", "r")
    x, y = (int(number) - first for number in ((other, one) if is_row_first else (one, other)))
    return y * maze.grid.width + x if 0 <= x < maze.grid.width else -1
