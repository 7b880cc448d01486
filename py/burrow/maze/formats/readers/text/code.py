"""Find the rows of a maze in source code of any language, where they are in brackets or quotes.

No language is parsed. Three patterns are tried in turn: a list for each row, a string for each row,
and one long string or list with all the rows. A pattern is accepted if it leaves little text
outside the rows that could also be a maze.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from burrow.maze.formats.limits import LARGEST_SIDE
from burrow.maze.formats.readers.text.margins import has_word
from burrow.messages import InputError
from burrow.text_files import Line

_BRACKETED = r"[\[{(]([^\[\]{}()]++)[\]})]"
_QUOTED = r""""([^"\n]{2,})"|"[^"\n]?"|(?<!\w)'([^'\n]{2,})'|'[^'\n]?'"""
_FENCED = r"(?s)(?P<fence>\"{3}|'{3}|`+)\\?(?P<text>.*?)(?P=fence)"
_TOKEN = r""""[^"]*"|'[^']*'|[^\s,;]+"""
_MOST_SYMBOLS = 30  # Text with more different characters than this is no maze.
_MOST_SPANS = 4 * LARGEST_SIDE
_SAMPLE = 99  # This many matches or rows are enough to judge by.
_SAMPLED_CHARACTERS = 2000  # Only this much of a list is split into values, for speed.
_COMMENT_REACH = 40  # How far before a row to look for a comment mark.


class _Span(NamedTuple):
    """A stretch of the file that may be a row."""

    start: int  # The offset of its text in the file.
    text: str
    size: int  # The number of tiles in it.

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def rows_in_code(content: str, first_line: int) -> tuple[list[Line], list[Line]] | None:
    """Return the maze's rows and the other lines, or None if the text does not look like code."""
    for find in (_lists, _strings, _long_text):
        spans = find(content)
        inside = "".join(span.text for span in spans)
        if len(spans) < 2 or len(set(inside)) > _MOST_SYMBOLS:
            continue
        rest = _lines_around(content, spans, first_line)
        unexplained = "".join(
            line
            for _, line in rest
            if not has_word(line, set()) and not re.fullmatch(r"[=-]+|\w+ *[=:] *\d{1,4}", line)
        )
        if 2 * len(re.sub(r"""[\s\[\]{}(),;"'`]|\\n"\s*\+?""", "", unexplained)) < sum(
            p.size for p in spans
        ):
            rows, line = [], first_line
            for seen, span in pairwise([_Span(0, "", 0), *spans]):
                line += content.count("\n", seen.start, span.start)
                rows.append((line, span.text.replace("\n", " ")))
            return rows, rest
    return None


def _lists(content: str) -> list[_Span]:
    """Find rows that are lists, such as `[0, 1, 1]`."""
    spans = [
        _Span(found.start(1), found[1], len(tokens))
        for found in islice(re.finditer(_BRACKETED, content), _MOST_SPANS)
        if len(tokens := re.findall(_TOKEN, found[1][:_SAMPLED_CHARACTERS])) > 1
        and len(set(tokens)) <= _MOST_SYMBOLS
        and not any(
            len(token) > 4 and token[0] in "\"'" and not token[1:-1].isalpha() for token in tokens
        )
    ]
    return _largest_group(content, spans)


def _strings(content: str) -> list[_Span]:
    """Find rows that are strings, such as `"#..#"`. A CSV table with quoted values has none."""
    spans = [
        _Span(found.start(group), row, len(row))
        for found in islice(re.finditer(_QUOTED, content), _MOST_SPANS)
        if (group := found.lastindex) and (row := found[group].removesuffix("\\n"))
    ]
    gaps = (content[one.end : other.start] for one, other in pairwise(spans))
    is_table = (
        "[" not in content
        and "{" not in content
        and "(" not in content
        and any("\n" not in gap and "+" not in gap for gap in gaps)
    )
    return [] if is_table else _largest_group(content, spans)


def _long_text(content: str) -> list[_Span]:
    """Find rows that all lie within one pair of brackets, quotes or fences."""
    extents = [found.span("text") for found in islice(re.finditer(_FENCED, content), _SAMPLE)]
    for pattern in (_BRACKETED, _QUOTED):
        matches = islice(re.finditer(pattern, content), _MOST_SPANS)
        extents += [found.span(found.lastindex or 0) for found in matches]
    start, end = max(extents, key=lambda pair: pair[1] - pair[0], default=(0, 0))
    between = r"; *\n?|\n" if content[start - 1 : start] == "[" else r"\\n|\n"
    spans = []
    for part in re.split(f"({between})", content[start:end], maxsplit=_MOST_SPANS):
        if not re.fullmatch(between, part):
            spans.append(_Span(start, part, len(part)))
        start += len(part)
    if between.startswith(";"):
        return [span._replace(text=span.text.strip()) for span in spans if span.text.strip()]
    indents = [len(p.text) - len(p.text.lstrip()) for p in spans[1:] if p.text.strip()]
    if (
        indents
        and spans[0].text[:1].strip()
        and "\n" in content[spans[0].end : spans[1].start]
        and min(indents)
    ):
        spans[0] = _Span(spans[0].start - min(indents), " " * min(indents) + spans[0].text, 0)
    return spans


def _largest_group(content: str, spans: list[_Span]) -> list[_Span]:
    """Return the largest run of spans that are members of one list.

    Rows of the wrong length stay in, so that they are reported later. Raises InputError if another
    run looks like a second maze.
    """
    live = [span for span in spans if not _is_commented_out(content, span)] or spans
    if not live:
        return []
    sizes = Counter(span.size for span in live)
    usual = max(sizes, key=lambda size: (sizes[size] > 1, size * sizes[size]))
    characters = _characters_in(span for span in live if span.size == usual)
    live = [p for p in live if p.size == usual or not (has_word(p.text, characters) or p.size <= 2)]
    gaps = [content[one.end + 1 : other.start] for one, other in pairwise(live)]
    closes = [bool(re.match(r"[\s,]*[\]})]", gap)) for gap in gaps]
    runs = [[live[0]]]
    for span, is_closed in zip(live[1:], closes, strict=True):
        # If most rows are followed by a closing bracket, it does not end the list.
        if is_closed and 2 * sum(closes) <= len(closes):
            runs.append([])
        runs[-1].append(span)
    *others, best = sorted(runs, key=lambda run: sum(p.size for p in run if p.size == usual))
    for run in others:
        if (
            sum(span.size == usual for span in run) > 1
            and usual > 2
            and len(_characters_in(run) - set(" ,\n")) > 1
        ):
            line = content.count("\n", 0, max(run[0].start, best[0].start)) + 1
            raise InputError("error.two_mazes", line=line)
    return best


def _characters_in(spans: Iterable[_Span]) -> set[str]:
    return {character for span in islice(spans, _SAMPLE) for character in set(span.text)}


def _is_commented_out(content: str, span: _Span) -> bool:
    return bool(
        re.search(r"\n\s*(//|#)\s*$", content[max(span.start - _COMMENT_REACH, 0) : span.start - 1])
    )


def _lines_around(content: str, spans: list[_Span], first_line: int) -> list[Line]:
    """Return the lines outside the rows, leaving out those that hold only punctuation."""
    edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(content)]
    parts = [content[start:end] for start, end in pairwise(edges)]
    parts[1::2] = ["\n" * part.count("\n") for part in parts[1::2]]
    lines = enumerate("".join(parts).split("\n"), first_line)
    return [(n, line.strip()) for n, line in lines if line.strip(" \t[]{}(),;\"'`")]
