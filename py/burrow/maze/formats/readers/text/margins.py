"""Cut off what stands to the left and right of a maze's rows: quote marks, numbers and legends."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from burrow.text_files import Line

Alphabet = set[str]

WORD = r"([^\W\d_]{2,})"  # This matches two or more letters.

_SAMPLED_LINES = 60
_WIDEST_MARGIN = 120  # In characters.
_ARROWS = ("->", "<-", "-->", "<--", "=>", "<=")
_COMMENT_MARKS = ("#", "*", "%")  # These begin comments, but could also be walls.
SAMPLED_CHARACTERS = 400  # The start of a long line is enough to judge it by.
_SAMPLED_LABELS = 200


def alphabet_of(rows: list[str]) -> Alphabet:
    """Return the characters that at least a third of the rows contain, judging by a sample."""
    sample = rows[:: len(rows) // _SAMPLED_LINES + 1]
    counts = Counter(character for row in sample for character in set(row))
    return {character for character, count in counts.items() if count >= max(len(sample) / 3, 2)}


def has_word(words: str, alphabet: Alphabet) -> bool:
    """Tell whether a text has a real word. A run of letters that are the maze's tiles is none."""
    found = re.findall(WORD, words[:SAMPLED_CHARACTERS])
    return any(len(set(word.lower())) >= 3 and len(set(word) - alphabet) >= 2 for word in found)


def counts_up(labels: Sequence[str]) -> bool:
    """Tell whether labels count up, as in 0, 1, 2 or V1, V2, V3 or A, B, C, D.

    Bare digits need five in a row, since 0, 1, 2, 3 could be floor, wall and the two ends.
    """
    labels = [label.strip(" \"'[](),:.|") for label in labels[:_SAMPLED_LABELS]]
    numbers = [int(found[1]) for label in labels if (found := re.fullmatch(r"\D*(\d{1,5})", label))]
    if len(numbers) == len(labels) > (4 if "".join(labels).isdecimal() else 2):
        turn = 10 if max(numbers) < 10 else len(labels) + 2  # A ruler may show only last digits.
        return any(
            numbers == [n % turn for n in range(first, len(labels) + first)] for first in (0, 1)
        )
    return (
        len(labels) > 3
        and "".join(labels[:26]).lower() == "abcdefghijklmnopqrstuvwxyz"[: len(labels)]
    )


def dedented(lines: list[Line]) -> list[Line]:
    lines = [(number, line.expandtabs(4)) for number, line in lines]
    indent = min(len(line) - len(line.lstrip()) for _, line in lines if line.strip())
    return [(number, line[indent:]) for number, line in lines]


def trimmed(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Return the lines without their margins, and the words that stood in the margins."""
    numbers, rows = [number for number, _ in lines], [row for _, row in lines]
    beside: list[Line] = []
    while sum(bool(row.strip()) for row in rows) > 2:
        cut = next((cut for cut in _cuts(rows) if _is_margin(*cut)), None)
        if cut is None:
            break
        margin, rows, _ = cut
        beside += [
            (n, part.strip())
            for n, part in zip(numbers, margin, strict=True)
            if has_word(part, set())
        ]
    return list(zip(numbers, rows, strict=True)), beside


def _cuts(rows: list[str]) -> Iterator[tuple[list[str], list[str], bool]]:
    """Yield ways to cut the rows: the margins, the rest, and whether the margin is on the left."""
    filled = [row for row in rows if row.strip()]
    widths = sorted(len(row.rstrip()) for row in filled)
    columns = {*range(1, _WIDEST_MARGIN), *range(max(widths[-1] - _WIDEST_MARGIN, 1), widths[-1])}
    blank = {x for x in columns if all(not row[x : x + 1].strip() for row in filled)}
    edges = sorted(x for x in blank if x - 1 not in blank)
    for x in edges:
        if x < min(_WIDEST_MARGIN, widths[len(widths) // 2] - 2):
            yield [row[:x] for row in rows], [row[x + 1 :] for row in rows], True
    heads = [re.match(r"(\s*(>|//+|(row )?\d+[:.)\t ]))? ?", row, re.I) for row in rows]
    ends = [head.end() if head else 0 for head in heads]
    if all(head and head[1] for head, row in zip(heads, rows, strict=True) if row.strip()):
        parted = list(zip(rows, ends, strict=True))
        yield [row[:x] for row, x in parted], [row[x:] for row, x in parted], True
    # A wide space is likelier to be the maze's edge than one between the words of a legend.
    for x in sorted(edges, key=lambda x: (x + 1 in blank, x), reverse=True):
        if x > 2 and 2 * sum(bool(row[x - 1 : x].strip()) for row in filled) > len(filled):
            yield [row[x:] for row in rows], [row[:x] for row in rows], False


def _is_margin(margin: list[str], rest: list[str], is_left: bool) -> bool:
    """Tell whether a cut-off part is a margin: a counter, words, or one repeated foreign mark."""
    parts, rows = [part.strip() for part in margin if part.strip()], [r for r in rest if r.strip()]
    if not parts or len(rows) < 2:
        return False
    alphabet = alphabet_of(rows)
    if counts_up(parts) or all(has_word(part, alphabet) or part in _ARROWS for part in parts):
        return True
    if len(set(parts)) > 1 or len(parts) < len(rows) or parts[0].isalnum():
        return False
    if not set(parts[0]) - {" "} <= alphabet:
        return True
    width = max(map(len, rows))
    facing = rows if is_left else [row.ljust(width)[::-1] for row in rows]
    return parts[0] in _COMMENT_MARKS and _is_closed_on_left(facing)


def _is_closed_on_left(rows: list[str]) -> bool:
    """Tell whether the rows have their own left wall, so that a column beside them is no maze."""
    if not re.search(r"\S\S", f"{rows[0][:6]} {rows[-1][:6]}"):
        return False  # A space follows every tile.
    width = max(len(row.rstrip()) for row in rows)
    rim = [*(row.ljust(width)[width - 1] for row in rows), *rows[0][:width], *rows[-1][:width]]
    has_other_gap = not set(" .0").isdisjoint(rim)
    return sum(row[0] == " " for row in rows) <= has_other_gap
