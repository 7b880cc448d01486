"""Split lines of text into tiles, and represent each tile by one character.

A tile may be written as one character, an emoji, or a value in a table. A value of several
characters, such as `255`, is replaced by a stand-in from Unicode's private use area.
"""

import csv
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest

from burrow.maze.formats.limits import check_dimensions
from burrow.maze.formats.readers.text.margins import (
    SAMPLED_CHARACTERS,
    alphabet_of,
    counts_up,
    dedented,
    has_word,
)
from burrow.messages import InputError
from burrow.query import quoted
from burrow.text_files import Line

# Variation selectors and skin tones, which are part of the emoji before them.
_MODIFIERS = "\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff"
# Characters that are twice as wide as a letter.
_WIDE = re.compile("[\u2b1b\u2b1c\u2e80-\ud7ff\uff01-\uff60\U0001f000-\U0001faff]")
# A ruled line between the rows of a table.
_RULE = r"\|?( ?:?-+:? ?\|?)++|[-=+─═┌┬┐├┼┤└┴┘╒╤╕╞╪╡╘╧╛]+"
_PRIVATE = 0xE000  # The code of the first stand-in.
_MOST_SYMBOLS = 200
_SAMPLED_ROWS = 40  # The first rows are enough to tell how a table is written.
_SEPARATED_SHARE = 0.6  # A separator must occur in more than this share of the rows.
_VALUES_AN_ODD_ONE = 20  # At most one value in this many may be neither a number nor a word.
_CELLS_AN_EMPTY_ONE = 10  # If more than one cell in this many is empty, empty cells are the floor.

Table = list[tuple[int, list[str]]]  # Each line's number and values.


@dataclass
class Symbols:
    """The rows of a maze, with one character for each tile."""

    lines: list[Line]  # The rows may still be uneven or blank.
    is_packed: bool  # Whether spaces can be tiles, so that a short row may have lost some.
    names: dict[str, str] = field(default_factory=dict)  # What each stand-in stands for.
    beside: list[Line] = field(default_factory=list)  # The words at the side of a table.

    def name(self, symbol: str) -> str:
        """Return a symbol as the file wrote it, for showing to the user."""
        return self.names.get(symbol, symbol)

    def symbols_for(self, typed: str) -> set[str]:
        """The symbols that a user means by `typed`: one token, or several characters."""
        return {symbol for symbol, name in self.names.items() if name == typed} or set(plain(typed))


def refuse_symbol(line: int, symbol: str) -> InputError:
    return InputError("error.symbol", line=line, value=quoted(symbol))


def plain(line: str) -> str:
    """Remove modifiers and joined parts, so that each emoji is one character."""
    return re.sub(f"[{_MODIFIERS}]|\u200d.", "", line)


def split_symbols(lines: list[Line]) -> Symbols:
    """Split lines into tiles: at a separator if they have one, or else into characters."""
    lines = [(number, plain(line)) for number, line in lines]
    filled = [line.strip() for _, line in lines if line.strip()]
    for separator in ",;\t|":
        if _is_separated(filled, separator):
            return _from_tokens(lines, separator)
    lines = dedented(lines)
    rows = [line for _, line in lines if line.strip()]
    if all(not row[1::2].strip() for row in rows) and (
        len(set("".join(rows[:9]))) > 2 or len(rows[0]) > 5
    ):
        return Symbols([(number, line[::2]) for number, line in lines], is_packed=True)
    if _is_number_table(filled):
        return _from_tokens(lines, None)
    if _WIDE.search(rows[0]) and not any(" " in row.rstrip().replace("  ", "") for row in rows):
        lines = [(number, line.replace("  ", " ")) for number, line in lines]
    return Symbols(lines, is_packed=True)


def without_borders(lines: list[Line]) -> list[Line]:
    """Convert a table with Markdown or box borders to tab-separated lines.

    The result is empty if the lines are no such table.
    """
    rows = [
        (n, row.strip()) for n, row in lines if row.strip() and not re.fullmatch(_RULE, row.strip())
    ]
    cells = [
        re.split("[|│]", row.removeprefix("|").removesuffix("|").strip("│")) for _, row in rows
    ]
    values = [cell.split() for row in cells[:_SAMPLED_ROWS] for cell in row]
    is_regular = len(cells) > 2 and len({len(row) for row in cells}) == 1 and len(cells[0]) > 2
    if not (
        is_regular and max(map(len, values)) == 1 and 4 * sum(map(len, values)) > len(values) + 16
    ):
        return []
    return [(number, "\t".join(row)) for (number, _), row in zip(rows, cells, strict=True)]


def _is_separated(rows: list[str], separator: str) -> bool:
    """Tell whether this character separates the values of a table, and is not itself a wall."""
    sample = rows[:_SAMPLED_ROWS]
    has_it = sum(separator in row for row in sample) > len(sample) * _SEPARATED_SHARE
    # A wall made of this character would leave long runs of other tiles between them.
    tokens = [
        token.strip(" \"'")
        for row in sample
        for token in row[:SAMPLED_CHARACTERS].split(separator)[:-1]
    ]
    odd = [
        token for token in tokens if len(token) > 2 and not is_number(token) and not token.isalpha()
    ]
    return has_it and len(odd) <= len(tokens) / _VALUES_AN_ODD_ONE


def _is_number_table(rows: list[str]) -> bool:
    tables = [row[:SAMPLED_CHARACTERS].split() for row in rows[:_SAMPLED_ROWS]]
    tokens = {token for table in tables for token in table[:-1]}
    # These are walls of one digit on a floor of spaces.
    is_repetition = len(set("".join(tokens))) < 2
    return (
        not is_repetition
        and min(map(len, tables)) > 1
        and all(
            len(token) == 1 or (is_number(token) and len(token.partition(".")[0]) <= 4)
            for token in tokens
        )
    )


def is_number(token: str) -> bool:
    return bool(re.fullmatch(r"[-+]?\d{1,9}(\.\d*)?([eE][-+]?\d{1,2})?", token))


def _from_tokens(lines: list[Line], separator: str | None) -> Symbols:
    symbols = Symbols([], is_packed=False)
    known: dict[str, str] = {}
    for number, tokens in _without_labels(_split(lines, separator), symbols.beside):
        check_dimensions(max(len(tokens) - 1, 1), 1)
        for token in sorted(set(tokens) - known.keys()):
            known[token] = _symbol_for(token, symbols.names)
        if len(known) > _MOST_SYMBOLS:
            raise InputError("error.no_maze")
        symbols.lines.append((number, "".join(map(known.__getitem__, tokens))))
    if not any(row.strip() for _, row in symbols.lines):
        raise InputError("error.no_maze")
    symbols.lines = dedented(symbols.lines)  # Empty cells are spaces, so this drops empty columns.
    counts = Counter(
        character for _, row in symbols.lines[:_SAMPLED_ROWS] for character in row.strip()
    )
    symbols.is_packed = " " in counts and counts[" "] > counts.total() / _CELLS_AN_EMPTY_ONE
    return symbols


def _split(lines: list[Line], separator: str | None) -> Table:
    if separator is None:
        return [(number, line.split()) for number, line in lines]
    dialect = csv.reader([], delimiter=separator, skipinitialspace=True).dialect
    return [(number, next(csv.reader([line], dialect), [])) for number, line in lines]


def _without_labels(table: Table, beside: list[Line]) -> Table:
    """Remove a table's row and column labels, and move a legend at its side into `beside`."""
    if counts_up([token for token in table[0][1] if token.strip()]):
        table = table[1:]
    rows = [tokens for _, tokens in table if any(tokens)]
    if counts_up([tokens[0] for tokens in rows]) and min(map(len, rows)) > 1:
        table, rows = [(n, tokens[1:]) for n, tokens in table], [tokens[1:] for tokens in rows]
    sample = rows[:: len(rows) // 60 + 1]
    alphabet = alphabet_of(["".join(row[: len(row) // 2 + 1]) for row in sample])
    columns = [[token.strip() for token in column] for column in zip_longest(*sample, fillvalue="")]
    width = next((x for x, column in enumerate(columns) if x > 2 and not any(column)), len(columns))
    while width > 3 and all(has_word(token, alphabet) for token in columns[width - 1] if token):
        width -= 1
    notes = [(n, note) for n, tokens in table if (note := " ".join(tokens[width:]).strip())]
    if not all(has_word(note, alphabet) for _, note in notes):
        return table
    beside += notes
    return [(number, tokens[:width]) for number, tokens in table]


def _symbol_for(token: str, names: dict[str, str]) -> str:
    """Return the one character for a value, adding a stand-in to `names` if one is needed."""
    token = token.strip().strip("\"'").strip() or " "
    if is_number(token):
        token = f"{float(token):g}"
    if len(token) == 1:
        return token
    symbol = next((s for s, name in names.items() if name == token), chr(_PRIVATE + len(names)))
    names[symbol] = token
    return symbol
