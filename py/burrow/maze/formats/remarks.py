"""What the text around a maze says about it: what its symbols mean, and where the ends are."""

import re
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from burrow.maze.maze import Maze

_NAMES = {
    "start": "start|begin|entrance|entry|source|src|spawn|player|inicio|entrada|起点|起點|入口",
    "goal": "goal|end|exit|finish|target|dest|treasure|meta|salida|终点|終點|出口",
    "wall": "wall|blocked|obstacle|pared|muro|墙|牆",
}
_IS = r"(?:[=:-]+>?|is|are|means?|represents?|for|es|表示|是)(?: an?| the)?"
_ROW_FIRST = {
    "x": False,
    "c": False,
    "col": False,
    "column": False,
    "y": True,
    "r": True,
    "row": True,
}
# What else may stand between an end's name and its numbers.
_FILLERS = "ing|ination|pos|position|point|cell|at|is|new|int|define|const|let|var"


class _Pair(NamedTuple):
    numbers: tuple[int, int]
    is_row_first: bool | None


def stated_symbol(remarks: str, name: str, symbols: Collection[str]) -> str:
    """The symbol that a legend calls `wall`, `start` or `goal`, if there is just one."""
    word = f"(?i:(?:{_NAMES[name]})(?:e?s)?)"
    named = {
        symbol
        for symbol in symbols
        if (it := rf"""(?<![^\s,;('"])['"]?{re.escape(symbol)}s?['"]?""")
        and re.search(rf"{it} *{_IS} *{word}|{word} *{_IS} *{it}(?!\w| *, *\d+(?! *[=:]))", remarks)
    }
    return named.pop() if len(named) == 1 else ""


def stated_ends(remarks: str, names: list[str], maze: Maze) -> dict[str, int] | None:
    """The cells of those that are given as numbers. None unless the numbers have one meaning."""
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
    meanings: dict[int, set[tuple[int, ...]]] = {0: set(), 1: set()}  # By the first row's number.
    for first, is_row_first in product(meanings, orders):
        cells = tuple(_cell(pair, first, is_row_first, maze) for pair in pairs.values())
        if all(map(maze.is_floor, cells)):
            meanings[first].add(cells)
    possible = meanings[0] | meanings[1] if bare else meanings[0] or meanings[1]
    return dict(zip(pairs, possible.pop(), strict=True)) if len(possible) == 1 else None


def hints_at_ends(remarks: str, names: list[str]) -> bool:
    """Whether numbers that were not understood may give these ends."""
    words = "|".join(_NAMES[name] for name in names)
    places = set(re.findall(r"[(\[{] *(\d+) *, *(\d+) *[)\]}]", remarks))
    is_named = re.search(
        rf"(?i)(?<![a-z])({words}|col(umn)?\b|[sge][xyrc]\b)\w*\W{{1,6}}([a-z]+\W{{1,3}}){{0,4}}\d",
        remarks,
    )
    return bool(is_named) or sum(max(map(int, place)) > 1 for place in places) > 1


def _pairs_after(name: str, remarks: str) -> set[_Pair]:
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
    is_row_first = is_row_first if pair.is_row_first is None else pair.is_row_first
    x, y = (number - first for number in pair.numbers[:: -1 if is_row_first else 1])
    return y * maze.grid.width + x if 0 <= x < maze.grid.width else -1
