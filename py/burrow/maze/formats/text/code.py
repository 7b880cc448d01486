"""The rows of a maze in a program, in any language: they stand in brackets, or in quotes."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from burrow.maze.formats.found import LARGEST_SIDE
from burrow.maze.formats.text.margins import has_word
from burrow.messages import InputError
from burrow.text_files import Line

_BRACKETED = r"[\[{(]([^\[\]{}()]++)[\]})]"
_QUOTED = r""""([^"\n]{2,})"|"[^"\n]?"|(?<!\w)'([^'\n]{2,})'|'[^'\n]?'"""
_FENCED = r"(?s)(?P<fence>\"{3}|'{3}|`+)\\?(?P<text>.*?)(?P=fence)"
_TOKEN = r""""[^"]*"|'[^']*'|[^\s,;]+"""
_MOST_KINDS = 30  # Of characters in a maze.
_MOST_PIECES = 4 * LARGEST_SIDE


class _Piece(NamedTuple):
    start: int  # Of its text in the file.
    text: str
    size: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def rows_in_code(content: str, first_line: int) -> tuple[list[Line], list[Line]] | None:
    """The rows and the rest of the text. None if more of a maze is to be seen outside them."""
    for find in (_lists, _strings, _long_text):
        pieces = find(content)
        inside = "".join(piece.text for piece in pieces)
        if len(pieces) < 2 or len(set(inside)) > _MOST_KINDS:
            continue
        rest = _lines_around(content, pieces, first_line)
        unexplained = "".join(
            line
            for _, line in rest
            if not has_word(line, set()) and not re.fullmatch(r"[=-]+|\w+ *[=:] *\d{1,4}", line)
        )
        if 2 * len(re.sub(r"""[\s\[\]{}(),;"'`]|\\n"\s*\+?""", "", unexplained)) < sum(
            p.size for p in pieces
        ):
            rows, line = [], first_line
            for seen, piece in pairwise([_Piece(0, "", 0), *pieces]):
                line += content.count("\n", seen.start, piece.start)
                rows.append((line, piece.text.replace("\n", " ")))
            return rows, rest
    return None


def _lists(content: str) -> list[_Piece]:
    pieces = [
        _Piece(found.start(1), found[1], len(tokens))
        for found in islice(re.finditer(_BRACKETED, content), _MOST_PIECES)
        if len(tokens := re.findall(_TOKEN, found[1][:2000])) > 1
        and len(set(tokens)) <= _MOST_KINDS
        and not any(
            len(token) > 4 and token[0] in "\"'" and not token[1:-1].isalpha() for token in tokens
        )
    ]
    return _one_list(content, pieces)


def _strings(content: str) -> list[_Piece]:
    pieces = [
        _Piece(found.start(group), row, len(row))
        for found in islice(re.finditer(_QUOTED, content), _MOST_PIECES)
        if (group := found.lastindex) and (row := found[group].removesuffix("\\n"))
    ]
    gaps = (content[one.end : other.start] for one, other in pairwise(pieces))
    is_table = (
        "[" not in content
        and "{" not in content
        and "(" not in content
        and any("\n" not in gap and "+" not in gap for gap in gaps)
    )
    return [] if is_table else _one_list(content, pieces)


def _long_text(content: str) -> list[_Piece]:
    """All the rows within one pair of brackets, quotes or fences."""
    spans = [found.span("text") for found in islice(re.finditer(_FENCED, content), 99)]
    for pattern in (_BRACKETED, _QUOTED):
        matches = islice(re.finditer(pattern, content), _MOST_PIECES)
        spans += [found.span(found.lastindex or 0) for found in matches]
    start, end = max(spans, key=lambda span: span[1] - span[0], default=(0, 0))
    between = r"; *\n?|\n" if content[start - 1 : start] == "[" else r"\\n|\n"
    pieces = []
    for part in re.split(f"({between})", content[start:end], maxsplit=_MOST_PIECES):
        if not re.fullmatch(between, part):
            pieces.append(_Piece(start, part, len(part)))
        start += len(part)
    if between.startswith(";"):
        return [piece._replace(text=piece.text.strip()) for piece in pieces if piece.text.strip()]
    indents = [len(p.text) - len(p.text.lstrip()) for p in pieces[1:] if p.text.strip()]
    if (
        indents
        and pieces[0].text[:1].strip()
        and "\n" in content[pieces[0].end : pieces[1].start]
        and min(indents)
    ):
        pieces[0] = _Piece(pieces[0].start - min(indents), " " * min(indents) + pieces[0].text, 0)
    return pieces


def _one_list(content: str, pieces: list[_Piece]) -> list[_Piece]:
    """The largest run of pieces that belong together. Its odd ones stay, to be refused."""
    live = [piece for piece in pieces if not _is_commented_out(content, piece)] or pieces
    if not live:
        return []
    sizes = Counter(piece.size for piece in live)
    usual = max(sizes, key=lambda size: (sizes[size] > 1, size * sizes[size]))
    kinds = _kinds(piece for piece in live if piece.size == usual)
    live = [p for p in live if p.size == usual or not (has_word(p.text, kinds) or p.size <= 2)]
    gaps = [content[one.end + 1 : other.start] for one, other in pairwise(live)]
    closes = [bool(re.match(r"[\s,]*[\]})]", gap)) for gap in gaps]
    runs = [[live[0]]]
    for piece, is_closed in zip(live[1:], closes, strict=True):
        if is_closed and 2 * sum(closes) <= len(closes):  # Not just each row's own call.
            runs.append([])
        runs[-1].append(piece)
    *others, best = sorted(runs, key=lambda run: sum(p.size for p in run if p.size == usual))
    for run in others:
        if (
            sum(piece.size == usual for piece in run) > 1
            and usual > 2
            and len(_kinds(run) - set(" ,\n")) > 1
        ):
            line = content.count("\n", 0, max(run[0].start, best[0].start)) + 1
            raise InputError("error.two_mazes", line=line)
    return best


def _kinds(pieces: Iterable[_Piece]) -> set[str]:
    return {character for piece in islice(pieces, 99) for character in set(piece.text)}


def _is_commented_out(content: str, piece: _Piece) -> bool:
    return bool(re.search(r"\n\s*(//|#)\s*$", content[max(piece.start - 40, 0) : piece.start - 1]))


def _lines_around(content: str, pieces: list[_Piece], first_line: int) -> list[Line]:
    """Without those that are only brackets."""
    edges = [0, *(edge for piece in pieces for edge in (piece.start, piece.end)), len(content)]
    parts = [content[start:end] for start, end in pairwise(edges)]
    parts[1::2] = ["\n" * part.count("\n") for part in parts[1::2]]
    lines = enumerate("".join(parts).split("\n"), first_line)
    return [(n, line.strip()) for n, line in lines if line.strip(" \t[]{}(),;\"'`")]
