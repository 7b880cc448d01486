"""Find the rows of a maze in source code of any language, where they are in brackets or quotes.

No language is parsed. Three patterns are tried in turn: a list for each row, a string for each row,
and one long string or list with all the rows. A pattern is accepted if it leaves little text
outside the rows that could also be a maze. The rest of a program may stand around them.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from burrow.maze.formats.limits import LARGEST_SIDE
from burrow.maze.formats.readers.text.margins import has_word
from burrow.messages import InputError
from burrow.text_files import Line

_BRACKETED = r"[\[{(]([^\[\]{}()]++)[\]})]"
_QUOTED = r""""([^"\n]{2,})"|"[^"\n]?"|(?<!\w)'([^'\n]{2,})'|'[^'\n]?'"""
_FENCED = r"(?s)(?P<fence>\"{3}|'{3}|`+)\\?(?P<text>.*?)(?P=fence)"
_TOKEN = r""""[^"]*"|'[^']*'|[^\s,;]+"""
_COMMENT = r"(?s:/\*.*?\*/)|(//|#|--|%).*"
# A name before a bracket, an operator or the end of a statement, or one of the shortest keywords.
_STATEMENT = r"\b[A-Za-z_]\w*+ *+([(\[;]|[-+*/<>=!:]?=|\+\+|--;)|\b(if|do|in|is)\b"
_VARIABLE = r"\b(?!true|false|null|nil)[a-z]\w*"
_OPERATOR = r"[-=<>&|+*/%!;]"
_MOST_SYMBOLS = 30  # Text with more different characters than this is no maze.
_MOST_SPANS = 4 * LARGEST_SIDE
_SAMPLE = 99  # This many matches or rows are enough to judge by.
_SAMPLED_CHARACTERS = 2000  # Only this much of a list is split into values, for speed.
_COMMENT_REACH = 40  # How far before a row to look for a comment mark.
_PAIR = 2  # Lists of this size are mostly coordinates or directions.
_COLOUR = 3  # Tuples of this size are mostly colours.
_LINES_AROUND_A_LITERAL = 2  # With more lines around it, a list is part of a program.
_SMALLEST_CLEAR_SIDE = 4  # A smaller table may well be something else, such as colours.


class _Span(NamedTuple):
    """A stretch of the file that may be a row."""

    start: int  # The offset of its text in the file.
    text: str
    size: int  # The number of tiles in it.

    @property
    def end(self) -> int:
        return self.start + len(self.text)


_Run = list[_Span]  # The members of one list.


class _Merit(NamedTuple):
    """How much a run looks like a maze, and not like directions or zeros. It sorts as a tuple."""

    has_rows: bool  # Whether at least two members have the same size.
    is_varied: bool  # Whether those are longer than pairs, and hold different values.
    tiles: int


def rows_in_code(content: str, first_line: int) -> tuple[list[Line], list[Line]] | None:
    """Return the maze's rows and the other lines, or None if the text does not look like code.

    Raises InputError if the code holds a second maze.
    """
    best: list[_Run] = []
    for find in (_lists, _strings, _long_text):
        runs = find(content)
        if not (runs and _could_be_the_maze(content, runs)):
            continue
        # A program has small lists of its own, so look on for a clearer maze elsewhere in it.
        is_clear = _is_clear(runs[0])
        if not best or (is_clear and not _is_same_table(best[0], runs[0])):
            best = runs
            if is_clear:
                break
    if not best:
        return None
    spans, *others = best
    for other in others:
        if _is_second_maze(other, spans):
            line = first_line + content.count("\n", 0, max(other[0].start, spans[0].start))
            raise InputError("error.two_mazes", line=line)
    rows, line = [], first_line
    for seen, span in pairwise([_Span(0, "", 0), *spans]):
        line += content.count("\n", seen.start, span.start)
        rows.append((line, span.text.replace("\n", " ")))
    return rows, _lines_around(content, spans, first_line)


def _could_be_the_maze(content: str, runs: list[_Run]) -> bool:
    """Tell whether the first run is like a maze, and little outside the runs is like one."""
    spans = runs[0]
    if len(spans) < 2 or len(set("".join(span.text for span in spans))) > _MOST_SYMBOLS:
        return False
    rest = _lines_around(content, sorted(span for run in runs for span in run), 1)
    too_short = _COLOUR if content[spans[0].start - 1] == "(" else _PAIR
    if _usual_size(spans) <= too_short and len(rest) > _LINES_AROUND_A_LITERAL:
        return False
    return 2 * _unexplained(rest) < sum(span.size for span in spans)


def _is_clear(run: _Run) -> bool:
    """Tell whether a run is too large and too wordless to be anything but a maze."""
    has_rows, is_varied, count = _merit(run)
    is_wordy = _is_wordy("\n".join(span.text for span in run[:_SAMPLE]))
    return has_rows and is_varied and count >= _SMALLEST_CLEAR_SIDE**2 and not is_wordy


def _is_same_table(run: _Run, other: _Run) -> bool:
    """Tell whether a run has even rows, which another pattern has only found a second time."""
    return _merit(run).has_rows and run[0].start < other[-1].end and other[0].start < run[-1].end


def _unexplained(lines: list[Line]) -> int:
    """Count the characters that are neither prose nor code, and so could be a maze."""
    unexplained = "".join(
        line
        for _, line in lines
        if not has_word(line, set())
        and not re.fullmatch(r"[=-]+|/?\*[-=*]*/?|\w+ *: *\d{1,4}", line)
        and not re.search(_STATEMENT, line[:_SAMPLED_CHARACTERS])
    )
    return len(re.sub(r"""[\s\[\]{}(),;"'`]|\\n"\s*\+?""", "", unexplained))


def _lists(content: str) -> list[_Run]:
    """Find rows that are lists, such as `[0, 1, 1]`."""
    spans = [
        _Span(found.start(1), found[1], len(tokens))
        for found in islice(re.finditer(_BRACKETED, content), _MOST_SPANS)
        if len(tokens := re.findall(_TOKEN, found[1][:_SAMPLED_CHARACTERS])) > 1
        and len(set(tokens)) <= _MOST_SYMBOLS
        and not any(
            len(token) > 4 and token[0] in "\"'" and not token[1:-1].isalpha() for token in tokens
        )
        and not _is_expression(content, found)
    ]
    return _runs(content, spans)


def _is_expression(content: str, found: re.Match[str]) -> bool:
    """Tell whether brackets hold a condition, a statement or a call's arguments, and so no row."""
    bare = re.sub(r""""[^"]*"|'[^']*'""", "", found[1][:_SAMPLED_CHARACTERS])
    before = content[max(found.start() - 2, 0) : found.start() + 1]
    is_call = bool(re.search(r"\w ?\($", before))
    return bool(re.search(_VARIABLE, bare)) and (is_call or bool(re.search(_OPERATOR, bare)))


def _strings(content: str) -> list[_Run]:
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
    return [] if is_table else _runs(content, spans)


def _long_text(content: str) -> list[_Run]:
    """Find rows that all lie within one pair of brackets, quotes or fences."""
    extents = [found.span("text") for found in islice(re.finditer(_FENCED, content), _SAMPLE)]
    for pattern in (_BRACKETED, _QUOTED):
        matches = islice(re.finditer(pattern, content), _MOST_SPANS)
        extents += [found.span(found.lastindex or 0) for found in matches]
    extents.sort(key=lambda pair: pair[0] - pair[1])
    # A docstring or a function's body may be longer than the maze.
    wordless = (pair for pair in extents if not _is_wordy(content[pair[0] : pair[1]]))
    start, end = next(wordless, extents[0] if extents else (0, 0))
    between = r"; *\n?|\n" if content[start - 1 : start] == "[" else r"\\n|\n"
    spans = []
    for part in re.split(f"({between})", content[start:end], maxsplit=_MOST_SPANS):
        if not re.fullmatch(between, part):
            spans.append(_Span(start, part, len(part)))
        start += len(part)
    if between.startswith(";"):
        return [[span._replace(text=span.text.strip()) for span in spans if span.text.strip()]]
    indents = [len(p.text) - len(p.text.lstrip()) for p in spans[1:] if p.text.strip()]
    if (
        indents
        and spans[0].text[:1].strip()
        and "\n" in content[spans[0].end : spans[1].start]
        and min(indents)
    ):
        spans[0] = _Span(spans[0].start - min(indents), " " * min(indents) + spans[0].text, 0)
    return [spans]


def _is_wordy(text: str) -> bool:
    """Tell whether most lines of a text are prose or statements."""
    lines = [line for line in text[:_SAMPLED_CHARACTERS].split("\n") if line.strip()]
    wordy = [line for line in lines if has_word(line, set()) or re.search(_STATEMENT, line)]
    return 2 * len(wordy) > len(lines)


def _runs(content: str, spans: list[_Span]) -> list[_Run]:
    """Group spans by the list that they are members of. The likeliest maze comes first.

    Rows of the wrong length stay in, so that they are reported later.
    """
    live = [span for span in spans if not _is_commented_out(content, span)] or spans
    if len(live) < 2:
        return []
    # The longest streak of like rows shows what a row is, and what stands between two of them.
    streaks = [
        list(pairs)
        for _, pairs in groupby(
            pairwise(live), lambda pair: ({pair[0].size, pair[1].size}, _joint(content, *pair))
        )
    ]
    core = max(([pairs[0][0], *(second for _, second in pairs)] for pairs in streaks), key=_merit)
    usual, characters, joint = _usual_size(core), _characters_in(core), _joint(content, *core[:2])
    rows = [
        span
        for span in live
        if span.size == usual or not (has_word(span.text, characters) or span.size <= _PAIR)
    ]
    runs = [rows[:1]]
    for previous, span in pairwise(rows):
        if _joint(content, previous, span) != joint or _is_new_statement(content, previous, span):
            runs.append([])
        runs[-1].append(span)
    return sorted(runs, key=_merit, reverse=True)


def _joint(content: str, one: _Span, other: _Span) -> str:
    """Return the brackets that close or open between two spans, less the spans' own.

    Members of one list have none, or else all have the same, as `list("#.#"), list("...")` do.
    """
    between = re.sub(_COMMENT, "", content[one.end + 1 : other.start - 1])
    brackets = re.sub(r"[^\[\]{}()]+", "", between)[:_SAMPLE]
    while (fewer := re.sub(r"\(\)|\[\]|\{\}", "", brackets)) != brackets:
        brackets = fewer
    return brackets


def _is_new_statement(content: str, one: _Span, other: _Span) -> bool:
    """Tell whether two spans are given to variables, and in different brackets or quotes."""
    is_unlike = content[one.start - 1] != content[other.start - 1]
    return is_unlike and "=" in re.sub(_COMMENT, "", content[one.end + 1 : other.start - 1])


def _usual_size(run: _Run) -> int:
    sizes = Counter(span.size for span in run)
    return max(sizes, key=lambda size: (sizes[size] > 1, size * sizes[size]))


def _merit(run: _Run) -> _Merit:
    usual = _usual_size(run)
    rows = [span for span in run if span.size == usual]
    return _Merit(len(rows) > 1, usual > _PAIR and len(_tiles_in(rows)) > 1, usual * len(rows))


def _is_second_maze(other: _Run, maze: _Run) -> bool:
    """Tell whether another list is a maze too, and not one of steps, colours or messages."""
    has_rows, is_varied, count = _merit(other)
    size, tiles, own = _usual_size(other), _tiles_in(other), _tiles_in(maze)
    has_foreign_words = any(has_word(span.text, set(own)) for span in other[:_SAMPLE])
    if not (has_rows and is_varied) or has_foreign_words or "-" in tiles.keys() - own.keys():
        return False
    if size == _usual_size(maze):
        return True
    is_alike = dict(tiles.most_common(2)).keys() == dict(own.most_common(2)).keys()
    return is_alike and min(size, count // size) >= _SMALLEST_CLEAR_SIDE


def _tiles_in(run: _Run) -> Counter[str]:
    """Count the characters of a run's values, judging by a sample."""
    sample = "".join(span.text[:_SAMPLED_CHARACTERS] for span in run[:_SAMPLE])
    return Counter(re.sub(r"\s*[,;]\s*|['\"\n]", "", sample))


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
