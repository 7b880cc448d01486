"""Finding the lines of a text file that hold the maze, among titles, headers and blank lines."""

import re
from collections import Counter
from dataclasses import dataclass

from burrow.maze.formats.found import LARGEST_SIDE
from burrow.messages import InputError
from burrow.query import quoted
from burrow.text_files import Line

_ODD_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u202f\u3000"), " ") | {
    0xFEFF: None,
    0x200B: None,
}
_HEADER = re.compile(r"[\s,;\"]*(\d{1,5})(?:[\s,;xX×\"]+(\d{1,5}))?[\s,;\"]*")  # noqa: RUF001
_PADDING = " \t,;\"'"
_SAMPLED_LINES = 60


@dataclass
class Body:
    lines: list[Line]
    header: list[tuple[int, int]]  # The line and value of each number that gives the size.

    def check_header(self, *sizes: tuple[int, int]) -> None:
        """The header must give one of these sizes, in either order."""
        numbers = sorted(value for _, value in self.header)
        if numbers and not any(sorted(size) == numbers or numbers == [size[1]] for size in sizes):
            (width, height), given = sizes[0], " ".join(str(value) for _, value in self.header)
            line = self.header[0][0]
            raise InputError("error.header", line=line, value=given, width=width, height=height)


def find_body(content: str) -> Body:
    lines = list(enumerate(content.translate(_ODD_SPACES).split("\n"), 1))
    filled = [line for line in lines if line[1].strip(_PADDING)]
    if not filled:
        raise InputError("error.file_empty")
    if len(filled) > 2 * LARGEST_SIDE + _SAMPLED_LINES:
        raise InputError("error.too_many_lines", count=len(filled), high=LARGEST_SIDE)
    alphabet = _alphabet([line for _, line in filled])
    usual = sorted(len(line.strip(_PADDING)) for _, line in filled)[len(filled) // 2]
    first, last, header = 0, len(filled), []
    while first < last - 1:
        number, line = filled[first]
        if size := _size_in(line, filled[first + 1 : last], usual):
            header += [(number, value) for value in size]
        elif not _is_prose(line, alphabet):
            break
        first += 1
    while last > first and _is_prose(filled[last - 1][1], alphabet):
        last -= 1
    if first >= last:
        raise InputError("error.no_maze")
    body = lines[filled[first][0] - 1 : filled[last - 1][0]]
    if not any(line.strip(_PADDING) for _, line in body[1::2]) and len(body) > 3:
        body = body[::2]  # Double-spaced.
    return Body(body, header)


def dedented(lines: list[Line]) -> list[Line]:
    lines = [(number, line.expandtabs(4)) for number, line in lines]
    indent = min(len(line) - len(line.lstrip()) for _, line in lines if line.strip())
    return [(number, line[indent:]) for number, line in lines]


def refuse_symbol(line: int, symbol: str) -> InputError:
    return InputError("error.symbol", line=line, value=quoted(symbol))


def _alphabet(lines: list[str]) -> set[str]:
    """The characters that many lines share. In a large file, a sample of lines is enough."""
    sample = lines[:: len(lines) // _SAMPLED_LINES + 1]
    counts = Counter(character for line in sample for character in set(line))
    return {character for character, count in counts.items() if count >= max(len(sample) / 3, 2)}


def _is_prose(line: str, alphabet: set[str]) -> bool:
    if re.match(r"\s*\w+\s*=\s*[\[{(]", line):  # A list, pasted with its name from a program.
        return False
    own = set(line) - alphabet - set(_PADDING)
    words = re.findall(r"[^\W\d_]{2,}", line[:400])
    if any(len(set(word.lower())) >= 3 and len(set(word) - alphabet) >= 2 for word in words):
        return True
    # Otherwise, a row of the maze has some of its characters, or is just its markers, or its roof.
    is_foreign = bool(own) and not set(line) & alphabet - set(_PADDING)
    is_roof = "|" in alphabet or any(
        "\u2500" <= character <= "\u257f" for character in own | alphabet
    )
    is_rule = len(own) == 1 and own < set("=-~`") and not (is_roof and "-" in own)
    is_unspaced_script = any(word > "\u2e80" for word in words)
    return is_foreign and (is_rule or is_unspaced_script)


def _size_in(line: str, rest: list[Line], usual: int) -> list[int]:
    """One or two numbers are a header unless they could be a row like those below."""
    found = _HEADER.fullmatch(line) if len(line) < 4 * LARGEST_SIDE else None
    if not found:
        return []
    last = rest[-1][1]
    below, own = _HEADER.fullmatch(last), set(line) - set(_PADDING)
    is_alike = below and bool(below[2]) == bool(found[2]) and len(line.strip(_PADDING)) == usual
    is_wall = len(own) == 1 and any(set(row) - set(_PADDING) == own for _, row in rest[-4:])
    return (
        []
        if is_alike or (is_wall and len(line.strip()) >= usual - 2)
        else [int(value) for value in found.groups() if value]
    )
