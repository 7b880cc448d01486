"""Find the lines of a text that hold the maze, and keep the other lines as remarks.

People paste mazes with titles, sizes, legends and line numbers around them. Lines are peeled off
the top and the bottom for as long as they look unlike the rest. "Unlike" is judged by the usual
length of a row and by the alphabet, which is the set of characters that many rows share.
"""

import re
from collections import Counter
from dataclasses import dataclass

from burrow.maze.formats.limits import LARGEST_SIDE
from burrow.maze.formats.readers.text.code import rows_in_code
from burrow.maze.formats.readers.text.margins import (
    SAMPLED_CHARACTERS,
    WORD,
    Alphabet,
    alphabet_of,
    counts_up,
    has_word,
    trimmed,
)
from burrow.messages import InputError
from burrow.text_files import Line

MOST_LINES = 8 * LARGEST_SIDE

_ODD_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u202f\u3000"), " ")
_INVISIBLE = dict.fromkeys((0xFEFF, 0x200B))
# A line of one or two numbers, which may give the maze's size.
_HEADER = re.compile(r"[\s,;\"(\[]*(\d{1,5})(?:[\s,;xX×\"]+(\d{1,5}))?[\s,;\")\]]*")  # noqa: RUF001
# This matches the code tags of forums and the colour codes of terminals. Background colours are not
# matched, since they may be the walls.
_FORMATTING = r"(?m)^ *```\w* *$|\[/?code\]|</?pre>|\x1b\[(?:[019]?|3\d|1;3\d)m"
_PADDING = " \t,;\"'"
_ROW_END = re.compile(r"""[\])}"';]|\\n""")  # In code, all the rows may be on one line.
_LONGEST_LINE = 32 * LARGEST_SIDE  # A tile may take many characters, as in a table of floats.
_LONGEST_REMARK = 200
_MOST_TILE_NAMES = 50  # A text with more different words than this is prose.
_SIZE_AND_ENDS = 6  # A header with this many numbers gives the size, the start and the goal.
_LEAST_ROW_SHARE = 0.6  # A line with words needs this share of a row's length besides, to be a row.


@dataclass
class Block:
    """The lines of a text that hold the maze. Each line comes with its number in the file."""

    lines: list[Line]
    header: list[tuple[int, int]]  # The line and value of each number that gives the size.
    left_out: list[Line]  # The lines and margins that are no part of the maze.

    @property
    def remarks(self) -> str:
        return "\n".join(line[:_LONGEST_REMARK] for _, line in self.left_out)

    def check_header(self, *sizes: tuple[int, int]) -> None:
        """Raise InputError unless the header, if any, gives one of these sizes in either order."""
        numbers = sorted(value for _, value in self.header)
        if numbers and not any(sorted(size) == numbers or numbers == [size[1]] for size in sizes):
            (width, height), given = sizes[0], " ".join(str(value) for _, value in self.header)
            line = self.header[0][0]
            raise InputError("error.header", line=line, value=given, width=width, height=height)


def find_block(content: str) -> Block:
    """Separate the maze from the rest of a text. Raises InputError if it is empty or too large."""
    first = content.count("\n", 0, len(content) - len(content.lstrip("\n"))) + 1
    content = content.rstrip().lstrip("\n")
    if not content.strip(_PADDING + "\n"):
        raise InputError("error.file_empty")
    if (count := content.count("\n") + 1) > MOST_LINES:
        raise InputError("error.too_many_lines", count=count, high=MOST_LINES)
    if any(
        len(row) > _LONGEST_LINE and not _ROW_END.search(row, 0, _LONGEST_LINE)
        for row in content.split("\n")
    ):
        if len(set(re.findall(WORD, content[:_LONGEST_LINE]))) > _MOST_TILE_NAMES:
            raise InputError("error.no_maze")
        raise InputError("error.line_too_long", high=LARGEST_SIDE)
    content = re.sub(_FORMATTING, "", content.translate(_ODD_SPACES | _INVISIBLE))
    rows, left_out = rows_in_code(content, first) or (
        list(enumerate(content.split("\n"), first)),
        [],
    )
    if any(len(row) > _LONGEST_LINE for _, row in rows):
        raise InputError("error.line_too_long", high=LARGEST_SIDE)
    block = Block(rows, [], left_out)
    _drop_titles(block)
    lines, beside = trimmed(block.lines)
    if lines != block.lines:
        block.lines, block.left_out = lines, block.left_out + beside
        _drop_titles(block)  # A title may have been hidden by the same margin.
    if not any(line.strip(_PADDING) for _, line in block.lines[1::2]) and len(block.lines) > 3:
        block.lines = block.lines[::2]  # The text is double-spaced.
    if len(block.header) == _SIZE_AND_ENDS:
        block.left_out.append((block.header[2][0], " ".join(str(n) for _, n in block.header[2:])))
        del block.header[2:]
    if _is_prose(block):
        raise InputError("error.no_maze")
    block.left_out.sort()
    return block


def _is_prose(block: Block) -> bool:
    """Tell whether the lines are words, or the scraps that are left of prose without its words."""
    rows = [line.strip() for _, line in block.lines if line.strip()]
    lettered = [row for row in rows if re.search(WORD, row[:SAMPLED_CHARACTERS])]
    if not rows or (2 * len(lettered) > len(rows) and all(map(_is_phrase, lettered))):
        return True
    if block.left_out and (len(rows) == 1 or max(map(len, rows)) == 1):
        # Among other text, a single row or column is a maze only if two letters mark its ends.
        return bool(lettered) or sum(map(str.isalpha, "".join(rows))) != 2
    return False


def _is_phrase(row: str) -> bool:
    """Tell whether a row has words, and repeats none as a table of `wall` and `path` would."""
    words = re.findall(WORD, row[:SAMPLED_CHARACTERS])
    return has_word(row, set()) and len(set(words)) == len(words)


def _drop_titles(block: Block) -> None:
    """Move titles, sizes, rulers and notes from above and below the maze out of its lines."""
    filled = [line for line in block.lines if line[1].strip(_PADDING)]
    if not filled:
        raise InputError("error.no_maze")
    rows = [line for _, line in filled]
    usual, count = Counter(len(row.strip(_PADDING)) for row in rows).most_common(1)[0]
    is_even = count > max(len(rows) / 2, 2)
    alphabet = alphabet_of(
        [row for row in rows if not is_even or len(row.strip(_PADDING)) == usual]
    )
    first, last = 0, len(filled)
    while first < last - 1:
        number, line = filled[first]
        if not counts_up(line.strip()) and (
            size := _size_in(line, filled[first + 1 :][:2] + filled[-4:], usual)
        ):
            block.header += [(number, value) for value in size]
        elif _is_remark(line, alphabet, usual):
            block.left_out.append(filled[first])
        else:
            break
        first += 1
    while last > first and (
        _is_remark(line := filled[last - 1][1], alphabet, usual)
        or _is_line_of_numbers(line, usual, alphabet)
    ):
        last -= 1
    if first >= last:
        raise InputError("error.no_maze")
    block.left_out += filled[last:]
    top, bottom = block.lines.index(filled[first]), block.lines[::-1].index(filled[last - 1])
    block.lines = block.lines[top : len(block.lines) - bottom]


def _is_remark(line: str, alphabet: Alphabet, usual: int) -> bool:
    """Tell whether a line is a remark, not a row. `usual` is the length of most rows.

    A line with a word in it is still a row if enough of the rest looks like one.
    """
    if counts_up(re.findall(r"\w+", line)) or counts_up(line.strip(_PADDING + ">|")):
        return True
    if has_word(line, alphabet):
        parts = (part for part in re.split(WORD, line) if not has_word(part, alphabet))
        rest = "".join(
            part.strip(_PADDING) for part in parts if not part.isalpha() or set(part) <= alphabet
        )
        is_own = [mark in alphabet or "\u2500" <= mark <= "\u257f" for mark in rest]
        # A banner is a title between marks, as in `### Level 3 ###`.
        is_banner = bool(re.search(rf"[#*=-] {WORD}.* [#*=-]+ *$", line))
        return (
            is_banner or len(rest) < max(_LEAST_ROW_SHARE * usual, 4) or 2 * sum(is_own) < len(rest)
        )
    if re.fullmatch(r"/\*+|\*+/", line.strip()):
        return True
    own_marks = set(line) - alphabet - set(_PADDING)
    # A line without words is a remark only if it shares no character with the maze, and is a ruled
    # line or Chinese text. A line of dashes may be the top wall, though.
    is_foreign = bool(own_marks) and not set(line) & alphabet - set(_PADDING)
    is_roof = "|" in alphabet or any("\u2500" <= mark <= "\u257f" for mark in own_marks | alphabet)
    is_rule = len(own_marks) == 1 and own_marks < set("=-~`") and not (is_roof and "-" in own_marks)
    return is_foreign and (is_rule or bool(re.search("[\u2e80-\ud7ff]{2}", line)))


def _is_line_of_numbers(line: str, usual: int, alphabet: Alphabet) -> bool:
    """Tell whether a last line holds numbers such as the answer or the ends, and is no row."""
    numbers = line.strip(_PADDING)
    is_unlike = len(numbers) <= usual / 2 or (
        len(numbers) != usual and not set(numbers) <= alphabet | set("23")
    )
    return is_unlike and bool(re.fullmatch(r"-?\d{1,6}([ ,]+\d{1,5}){0,3}", numbers))


def _size_in(line: str, rows_below: list[Line], usual: int) -> list[int]:
    """Return the one or two numbers of a size header, or nothing if the line could be a row."""
    found = _HEADER.fullmatch(line) if len(line) < 4 * LARGEST_SIDE else None
    if not found:
        return []
    own, below = set(line) - set(_PADDING), (_HEADER.fullmatch(row[:99]) for _, row in rows_below)
    is_alike = len(line.strip(_PADDING)) == usual and any(
        row and bool(row[2]) == bool(found[2]) for row in below
    )
    is_wall = len(own) == 1 and any(
        set(row) - set(_PADDING) == own for _, row in rows_below if row != line or len(row) >= usual
    )
    if is_alike or (is_wall and len(line.strip()) >= usual - 2):
        return []
    return [int(value) for value in found.groups() if value]
