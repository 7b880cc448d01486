"""Splitting lines into tiles, each of which becomes one character."""

import re
from collections import Counter
from dataclasses import dataclass, field

from burrow.maze.formats.found import check_dimensions
from burrow.maze.formats.text.lines import dedented
from burrow.messages import InputError
from burrow.text_files import Line

_MODIFIERS = "\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff"
_WIDE = re.compile("[\u2b1b\u2b1c\u2e80-\ud7ff\uff01-\uff60\U0001f000-\U0001faff]")
_PRIVATE = 0xE000  # Stand-ins for tokens of several characters begin here.
_MOST_SYMBOLS = 200


@dataclass
class Symbols:
    lines: list[Line]  # One character a tile. Rows may still be ragged or blank.
    is_packed: bool  # If not, a row's missing values cannot be lost spaces.
    names: dict[str, str] = field(default_factory=dict)  # What each stand-in stands for.

    def name(self, symbol: str) -> str:
        return self.names.get(symbol, symbol)

    def symbols_for(self, typed: str) -> set[str]:
        """The symbols that a user means by `typed`: one token, or several characters."""
        return {symbol for symbol, name in self.names.items() if name == typed} or set(plain(typed))


def plain(line: str) -> str:
    """Without what makes an emoji several characters."""
    return re.sub(f"[{_MODIFIERS}]|\u200d.", "", line)


def split_symbols(lines: list[Line]) -> Symbols:
    lines = _without_brackets([(number, plain(line)) for number, line in lines])
    filled = [line.strip() for _, line in lines if line.strip()]
    for separator in ",;\t":
        if _is_separated(filled, separator):
            return _from_tokens(lines, separator)
    lines = dedented(lines)
    rows = [line for _, line in lines if line.strip()]
    if all(not row[1::2].strip() for row in rows) and len(set("".join(rows[:9]))) > 2:
        return Symbols([(number, line[::2]) for number, line in lines], is_packed=True)
    if _is_number_table(filled):
        return _from_tokens(lines, None)
    if _WIDE.search(rows[0]) and not any(" " in row.rstrip().replace("  ", "") for row in rows):
        lines = [(number, line.replace("  ", " ")) for number, line in lines]
    return Symbols(lines, is_packed=True)


def _without_brackets(lines: list[Line]) -> list[Line]:
    """The rows of a list as a program writes it, such as `[[0, 1], [1, 0]]`."""
    whole = "\n".join(line for _, line in lines)
    if not re.match(r"\s*(\w+\s*=\s*)?[\[{(]\s*[\[{(\d\"'-]", whole) or whole.count("\n") > 20_000:
        return lines
    rows, line, seen = [], lines[0][0], 0
    for row in re.finditer(r"[\[{(]([^\[\]{}()]*)[\]})]", whole):
        line, seen = line + whole.count("\n", seen, row.start()), row.start()
        rows.append((line, row[1].replace("\n", " ")))
    if len(rows) == 1:  # A list of strings.
        rows = [(lines[0][0], found[2]) for found in re.finditer(r"([\"'])(.{2,}?)\1", whole)]
    if not any(row.strip() for _, row in rows):
        raise InputError("error.no_maze")
    return rows


def _is_separated(rows: list[str], separator: str) -> bool:
    sample = rows[:40]
    has_it = sum(separator in row for row in sample) > len(sample) * 0.6
    # A wall made of this character would leave long runs of other tiles between them.
    tokens = [token.strip(" \"'") for row in sample for token in row[:400].split(separator)[:-1]]
    odd = [
        token
        for token in tokens
        if len(token) > 2 and not _is_number(token) and not token.isalpha()
    ]
    return has_it and len(odd) <= len(tokens) / 20


def _is_number_table(rows: list[str]) -> bool:
    tables = [row[:400].split() for row in rows[:40]]
    tokens = {token for table in tables for token in table[:-1]}
    is_repetition = len(set("".join(tokens))) < 2  # Walls of one digit, on a floor of spaces.
    return (
        not is_repetition
        and min(map(len, tables)) > 1
        and all(
            len(token) == 1 or (_is_number(token) and len(token.partition(".")[0]) <= 4)
            for token in tokens
        )
    )


def _is_number(token: str) -> bool:
    return bool(re.fullmatch(r"[-+]?\d{1,9}(\.\d*)?([eE][-+]?\d{1,2})?", token))


def _from_tokens(lines: list[Line], separator: str | None) -> Symbols:
    symbols = Symbols([], is_packed=False)
    known: dict[str, str] = {}
    for number, line in _without_numbering(lines, separator):
        tokens = line.split(separator)
        check_dimensions(max(len(tokens) - 1, 1), 1)
        for token in sorted(set(tokens) - known.keys()):
            known[token] = _symbol_for(token, symbols.names)
        if len(known) > _MOST_SYMBOLS:
            raise InputError("error.no_maze")
        symbols.lines.append((number, "".join(map(known.__getitem__, tokens))))
    if not any(row.strip() for _, row in symbols.lines):
        raise InputError("error.no_maze")
    symbols.lines = dedented(symbols.lines)  # Empty cells are spaces, so this drops empty columns.
    counts = Counter(character for _, row in symbols.lines[:40] for character in row.strip())
    symbols.is_packed = " " in counts and counts[" "] > counts.total() / 10
    return symbols


def _without_numbering(lines: list[Line], separator: str | None) -> list[Line]:
    """Tables saved from a data frame have their columns numbered, and often their rows."""
    if _counts_up(lines[0][1].strip(separator).split(separator)):
        lines = lines[1:]
    rows = [(number, line.split(separator, 1)) for number, line in lines if line.strip()]
    if _counts_up([parts[0] for _, parts in rows]) and all(len(parts) > 1 for _, parts in rows):
        return [(number, parts[1]) for number, parts in rows]
    return lines


def _counts_up(tokens: list[str]) -> bool:
    """From 0 or 1. Four numbers or fewer could be a wall, floor and the two ends."""
    return len(tokens) > 4 and any(
        all(token.strip(" \"'") == str(n) for n, token in enumerate(tokens, first))
        for first in (0, 1)
    )


def _symbol_for(token: str, names: dict[str, str]) -> str:
    token = token.strip().strip("\"'").strip() or " "
    if _is_number(token):
        token = f"{float(token):g}"
    if len(token) == 1:
        return token
    symbol = next((s for s, name in names.items() if name == token), chr(_PRIVATE + len(names)))
    names[symbol] = token
    return symbol
