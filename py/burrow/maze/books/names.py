"""Set a name in large letters, as the shape of a maze that fills its page.

1. `pieces_of` cuts the name into pieces: letters, or whole words where letters are joined.
   `paper/glyphs.py` gives their outlines.
2. `arrange` tries every way to break it into lines, on the page as it is and turned. It takes the
   one that fills the page best, but would rather not break a word. Letters may be stretched.
3. `Arrangement.rows` draws the letters as cells, and joins them into one piece by short corridors.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from burrow.messages import InputError
from burrow.paper.glyphs import Outline
from burrow.paper.text import checked_text
from burrow.picture import Point
from burrow.query import quoted

LONGEST_NAME = 32
NARROWEST = 4  # A name's cells are at least this many millimetres wide.
LETTER, JOIN, BLANK = "#", "+", "."

# The letters of these scripts are joined or run leftward, so a word stays in one piece.
_WHOLE_WORD = "[\u0590-\u06ff\u0750-\u077f\u0900-\u097f\u0e00-\u0e7f\u200c]+"
# The fewest cells to an em at which a script can be read, by the first of its code points.
_LEAST_CELLS = (
    (0x1F000, 22),  # Emoji.
    (0xAC00, 15),  # Korean.
    (0x3400, 20),  # Chinese.
    (0x2E80, 15),  # Japanese kana.
    (0x2190, 13),  # Signs, such as a heart.
    (0x1E00, 10.5),  # Vietnamese capitals.
    (0x590, 16),  # From Hebrew to Thai.
    (0, 10.5),  # Latin, Greek and Cyrillic capitals.
)
_COMFORT = 1.35  # With this many times the fewest cells, letters are easy to read.
_COARSEST = 1.65  # With fewer times than this, they are too thin for corridors to branch.
_MOST_LINES = 4
_TALLEST, _WIDEST = 2.7, 1.3  # How far letters may be stretched.
_SPACE = 0.25  # The width of a space, in ems.
_LETTER_GAP, _LINE_GAP = 1, 2  # In cells.
# An arrangement's merit is multiplied by these.
_FOR_BROKEN_WORD, _FOR_TURNING = 0.55, 0.75
# A word may be broken before a consonant, or a pair such as TH, that a vowel follows.
_VOWELS = "AEIOUYΑΕΗΙΟΥΩАЕИОУЫЭЮЯІ"  # noqa: RUF001
_SYLLABLE = f"(?<=\\w\\w)(?!(?<=[CPST])H)(?=(?:[CPST]H|[^\\W{_VOWELS}])[{_VOWELS}])"
_INKED = 0.42  # A cell belongs to a letter that covers this share of it.
_SAMPLES = 3  # That share is measured on this many lines across the cell.


class _Piece(NamedTuple):
    """A letter or a word, with the bounds of its ink in ems. A space has no outline."""

    words: str
    outline: Outline
    left: float
    top: float
    width: float
    bottom: float


_Line = Sequence[_Piece]


def checked_name(typed: str) -> str:
    return checked_text("one_name", typed, LONGEST_NAME)


def pieces_of(name: str) -> list[str]:
    """Cut a name into its capital letters and its spaces, in the order in which they are read."""
    name = name.replace("\N{HEAVY BLACK HEART}", "\N{BLACK HEART SUIT}")  # Only that one is solid.
    # Greek capitals are written without their accent.
    capitals = re.sub("(?<=[\u0391-\u03a9])\u0301", "", unicodedata.normalize("NFD", name.upper()))
    # The pieces of a name that runs leftward are reversed later, which would spoil a number.
    others = "[A-Z0-9]+|." if _runs_leftward(name) else "."
    piece = f"{_WHOLE_WORD}|(?:{others})[\\u0300-\\u036f]*"
    return re.findall(piece, unicodedata.normalize("NFC", capitals))


class Arrangement(NamedTuple):
    lines: list[_Line]
    columns: int  # The cells that there is room for, across and down the letters.
    height: int
    least_cells: float

    def rows(self, cells: float) -> list[str]:
        """Draw the name with about this many cells, as far as it stays legible and fits."""
        (across, down), full = _cells_an_em(self.lines, self.columns, self.height), self._drawn(1)
        coarsest = self.least_cells * max(
            _COMFORT / min(across, down), _COARSEST / math.sqrt(across * down)
        )
        share = max(math.sqrt(cells / "".join(full).count(LETTER)), coarsest)
        return _joined(self._drawn(share) if share < 1 else full)

    def _drawn(self, share: float) -> list[str]:
        columns, height = round(share * self.columns), round(share * self.height)
        across, down = _cells_an_em(self.lines, columns, height)
        rows: list[str] = []
        for line in self.lines:
            # A short line has wider letters, so that the lines are more nearly of one length.
            own = min(_room_an_em(line, columns), _WIDEST * across, _WIDEST * down)
            rows += [*_drawn_line(line, own, down), *[""] * _LINE_GAP]
        width = max(map(len, rows))
        return [row.center(width, BLANK) for row in rows[:-_LINE_GAP]]


def arrange(
    name: str, outlines: Mapping[str, Outline], room: Point, ends: float
) -> Arrangement | None:
    """Return the best arrangement in a room of this width and height, or None if none is legible.

    The pictures at the two ends of the lines take `ends` millimetres together.
    """
    pieces = [_measured(words, outlines) for words in pieces_of(name)]
    if not any(piece.outline for piece in pieces):
        raise InputError("error.name_blank", value=quoted(name))
    least = max(_least_cells(piece.words) for piece in pieces)
    best, best_merit = None, 0.0
    for lines, broken in _line_breaks(pieces):
        for is_turned, (length, depth) in enumerate((room, room[::-1])):
            columns, height = int((length - ends) / NARROWEST), int(depth / NARROWEST)
            across, down = _cells_an_em(lines, columns, height)
            if min(across, down) < least:
                continue
            filled = across / min(_room_an_em(line, columns) for line in lines)
            filled *= down / _height_an_em(lines, height)
            merit = filled * min(min(across, down) / (_COMFORT * least), 1) ** 2
            merit *= _FOR_BROKEN_WORD**broken * _FOR_TURNING**is_turned
            if merit > best_merit:
                ordered = [line[::-1] if _runs_leftward(name) else line for line in lines]
                best, best_merit = Arrangement(ordered, columns, height, least), merit
    return best


def _runs_leftward(name: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)


def _least_cells(words: str) -> float:
    return next(cells for first, cells in _LEAST_CELLS if ord(words[0]) >= first)


def _measured(words: str, outlines: Mapping[str, Outline]) -> _Piece:
    if not (outline := outlines[words]):
        return _Piece(words, [], 0, 0, _SPACE, -1)
    xs, ys = zip(*(point for polygon in outline for point in polygon), strict=True)
    return _Piece(words, outline, min(xs), min(ys), max(xs) - min(xs), max(ys))


def _line_breaks(pieces: list[_Piece]) -> Iterator[tuple[list[_Line], float]]:
    """Yield each way to break the pieces into lines, with the number of words that it breaks."""
    # One character stands for each piece, without any accent.
    plain = "".join(unicodedata.normalize("NFD", piece.words)[0] for piece in pieces)
    costs: dict[int, float] = {found.start(): 1 for found in re.finditer(_SYLLABLE, plain)}
    for word in re.finditer(r"\w{4,}", plain):
        if not any(word.start() < place < word.end() for place in costs):
            costs[(word.start() + word.end()) // 2] = 1
    # Chinese may be broken anywhere, though a short name is better whole.
    costs |= {
        n: 0.3 if pieces[4:] else 1.5
        for n, piece in enumerate(pieces)
        if n and piece.words >= "\u2e80"
    }
    costs |= {found.end(): 0 for found in re.finditer(r"[ -](?=\S)", plain)}
    for count in range(_MOST_LINES):
        for places in combinations(sorted(costs), count):
            parts = (pieces[start:end] for start, end in pairwise((0, *places, len(pieces))))
            lines: list[_Line] = [part[:-1] if not part[-1].outline else part for part in parts]
            if all(any(piece.outline for piece in line) for line in lines):
                # Part of a word is harder still to read if it shares its line with another word.
                crowded = sum(
                    " " in plain[start:end].strip()
                    and (costs.get(start, 0) >= 1 or costs.get(end, 0) >= 1)
                    for start, end in pairwise((0, *places, len(pieces)))
                )
                yield lines, sum(costs[place] for place in places) + crowded


def _room_an_em(line: _Line, columns: int) -> float:
    """Return the cells to an em at which a line is as wide as the room."""
    return (columns - _LETTER_GAP * (len(line) - 1)) / sum(piece.width for piece in line)


def _height_an_em(lines: list[_Line], height: int) -> float:
    ems = sum(max(p.bottom for p in line) - min(p.top for p in line) for line in lines)
    return (height - _LINE_GAP * (len(lines) - 1)) / ems


def _cells_an_em(lines: list[_Line], columns: int, height: int) -> Point:
    """Return the largest scales across and down at which the lines fit, and are not distorted."""
    across, down = min(_room_an_em(line, columns) for line in lines), _height_an_em(lines, height)
    return min(across, _WIDEST * down), min(down, _TALLEST * across)


def _drawn_line(line: _Line, across: float, down: float) -> list[str]:
    top, bottom = min(p.top for p in line), max(p.bottom for p in line)
    height = max(int((bottom - top) * down + 1e-6), 1)
    widths = [max(int(piece.width * across), 1) for piece in line]
    # The cells that rounding left over go to the pieces that lost most by it.
    spare = int(sum(piece.width for piece in line) * across + 1e-6) - sum(widths)
    for index in sorted(range(len(line)), key=lambda n: widths[n] - line[n].width * across)[
        : max(spare, 0)
    ]:
        widths[index] += 1
    levels = [
        top + (n + 0.5) * (bottom - top) / (_SAMPLES * height) for n in range(_SAMPLES * height)
    ]
    letters = (
        _drawn_piece(piece, width, levels) for piece, width in zip(line, widths, strict=True)
    )
    return [(BLANK * _LETTER_GAP).join(row) for row in zip(*letters, strict=True)]


def _drawn_piece(piece: _Piece, width: int, levels: list[float]) -> list[str]:
    """Fill an outline, by finding where it crosses each of the levels."""
    edges = [edge for polygon in piece.outline for edge in pairwise([*polygon, polygon[0]])]
    cover = [[0.0] * width for _ in range(len(levels) // _SAMPLES)]
    for index, level in enumerate(levels):
        crossings = sorted(
            (
                (x1 + (level - y1) / (y2 - y1) * (x2 - x1) - piece.left) * width / piece.width,
                y2 > y1,
            )
            for (x1, y1), (x2, y2) in edges
            if (y1 > level) != (y2 > level)
        )
        winding = 0
        for (start, is_falling), (end, _) in pairwise(crossings):
            winding += 1 if is_falling else -1
            for x in range(int(start), min(math.ceil(end), width)) if winding else ():
                cover[index // _SAMPLES][x] += min(end, x + 1) - max(start, x)
    return [
        "".join(LETTER if part >= _INKED * _SAMPLES else BLANK for part in row) for row in cover
    ]


def _joined(rows: list[str]) -> list[str]:
    """Join the separate parts by the shortest straight corridors, as Kruskal's algorithm would."""
    width, height, cells = len(rows[0]), len(rows), list("".join(rows))
    leader = list(range(len(cells)))

    def root(cell: int) -> int:
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]
            cell = leader[cell]
        return cell

    def from_middle(cell: int) -> float:
        return abs(cell % width - width / 2) + abs(cell // width - height / 2)

    tracks = [range(y * width, (y + 1) * width) for y in range(height)]
    tracks += [range(x, len(cells), width) for x in range(width)]
    # A link leads from one cell of a letter to the next in its row or column. Most have length 1.
    links = [
        range(start, end + 1, track.step)
        for track in tracks
        for start, end in pairwise(cell for cell in track if cells[cell] == LETTER)
    ]
    for link in sorted(links, key=lambda link: (len(link), from_middle(link[0]))):
        if root(link[0]) != root(link[-1]):
            leader[root(link[0])] = root(link[-1])
            for cell in link[1:-1]:
                cells[cell] = JOIN
    return ["".join(cells[y * width : (y + 1) * width]) for y in range(height)]
