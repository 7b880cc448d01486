"""Recognise a file's format by its content, whatever its name, and read it."""

import re
from collections.abc import Callable
from itertools import takewhile

from burrow.messages import InputError, text
from burrow.mines.field import Field
from burrow.mines.formats import board_link, tatham
from burrow.mines.formats.field_rows import from_field_rows
from burrow.mines.formats.mbf import from_mbf
from burrow.mines.formats.mine import HEADER, from_mine, is_like_typed_rows
from burrow.mines.formats.replays.avf import from_avf, is_avf
from burrow.mines.formats.replays.evf import from_evf, is_evf
from burrow.mines.formats.replays.rawvf import from_rawvf, is_board_heading
from burrow.mines.formats.replays.rmv import from_rmv, is_rmv
from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.settings import MinesSettings
from burrow.query import decode_query
from burrow.text_files import Line, check_size, decode, is_binary, is_xml, non_blank_lines

LARGEST_FILE = 8 * 2**20

# Each binary replay format has a function that recognises it and one that reads it.
_REPLAY_FORMATS: tuple[tuple[Callable[[bytes], bool], Callable[[bytes], Game]], ...] = (
    (is_rmv, from_rmv),
    (is_avf, from_avf),
    (is_evf, from_evf),
)
# These are the first bytes of files that we cannot read, so that the error can say what they are.
_OTHER_FILE_SIGNATURES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(heic|avif|mif1)": "picture",
    rb"%PDF": "pdf",
    rb"PK\x03\x04|Rar!|7z\xbc\xaf|\x1f\x8b": "archive",
    rb"\x11M|\0\0.{25}[5-8]": "mvf",
}
_MAX_TITLE_LINES = 5  # The content must begin within this many lines, after any title.
_WORD = r"[^\W\dHhFf]{2,}"  # Letters that are not the symbols of cells.
_SAMPLED_CHARACTERS = 1000  # The start of a long line is enough to judge it by.
_MAX_RAWVF_HEADER_LINES = 400  # A RAWVF header is far shorter, and this spares reading a huge file.


def read(data: bytes, mines: str | None = None) -> Field | Position | Game:
    """Read a field, a position or a game. A game may have no moves yet.

    `mines` is the mine count, for a position whose file does not state it.
    """
    check_size(len(data), LARGEST_FILE)
    # MBF has no signature, so recognise it by a length that matches its mine count.
    is_whole_mbf = len(data) == 4 + 2 * int.from_bytes(data[2:4], "big") and is_binary(data[2:3])
    if is_whole_mbf:
        return from_mbf(data)
    for recognises, reader in _REPLAY_FORMATS:
        if recognises(data):
            return reader(data)
    for signature, kind in _OTHER_FILE_SIGNATURES.items():
        if re.match(signature, data, re.DOTALL) and (kind == "pdf" or is_binary(data)):
            raise InputError("error.not_mines_file", kind=text(f"file_kind.{kind}"))
    content = decode(data)
    if is_xml(data):
        # The import is late, so that no other file waits for the code of puzzles.
        from burrow.mines.formats.tametsi import from_puz

        return Game(MinesSettings.for_puzzle(from_puz(content)))
    lines = non_blank_lines(content)
    header = lines[:_MAX_RAWVF_HEADER_LINES]
    if any(is_board_heading(line) or line.lower().startswith("width:") for _, line in header):
        return from_rawvf(lines)
    if not is_binary(data):
        return _from_text(content, lines, mines)
    if _could_be_mbf(data):
        return from_mbf(data)
    raise InputError("error.not_mines_file", kind=text("file_kind.unknown"))


def puzzle_address(data: bytes) -> dict[str, str]:
    """Read a Tametsi puzzle, and give the query of its link."""
    if not is_xml(data):
        raise InputError("error.not_puz")
    game = read(data)
    assert isinstance(game, Game)
    return game.settings.to_query()


def _could_be_mbf(data: bytes) -> bool:
    """Tell whether this may be a damaged MBF file, whose reader can then name the damage.

    It may be if its mine count fits its size, and its first ten mines lie inside the field.
    """
    if len(data) < 4:
        return True
    places = zip(data[4:24:2], data[5:24:2], strict=False)
    is_inside = all(x < data[0] and y < data[1] for x, y in places)
    return is_inside and 0 < int.from_bytes(data[2:4], "big") <= data[0] * data[1]


def _from_text(content: str, lines: list[Line], mines: str | None) -> Field | Position | Game:
    if not lines:
        raise InputError("error.file_empty")
    for index, (_, line) in enumerate(lines[:_MAX_TITLE_LINES]):
        if HEADER.fullmatch(line):
            return from_field_rows(lines[index:]) or from_mine(lines[index:], mines)
        if tatham.is_game_id(line):
            return tatham.from_game_id(line)
    if len(lines) == 1 and re.search(r"(^|[?&])b=", lines[0][1]):
        link = re.findall(r"(?:^|[?&])([bm]=[^&#\s]*)", lines[0][1])
        return board_link.from_query(decode_query("&".join(link)))
    rows = _without_title(lines)
    if rows and (field := from_field_rows(rows)):
        return field
    digits = "".join(content.split())
    if re.fullmatch(r"[0-9a-fA-F]+", digits):
        if len(digits) % 2:
            raise InputError("error.mbf_hex")
        return from_mbf(bytes.fromhex(digits))
    if not is_like_typed_rows(rows):
        raise InputError("error.mines_format")
    return from_mine(rows, mines)


def _without_title(lines: list[Line]) -> list[Line]:
    """Drop code fences, and the lines with a word at the top. Others may be rows with a typo."""
    rows = [(number, line) for number, line in lines if not line.startswith("```")]
    titles = list(takewhile(lambda row: _is_title(row[1], rows[-1][1]), rows[:_MAX_TITLE_LINES]))
    return rows[len(titles) :]


def _is_title(line: str, last_row: str) -> bool:
    """Tell whether a line has a word, and is not a row in which some cells are odd letters."""
    sample = line[:_SAMPLED_CHARACTERS]
    words = "".join(re.findall(_WORD, sample))
    is_like_a_row = len(line) == len(last_row) and 2 * len(words) <= len(sample)
    return len(set(words)) > 1 and not is_like_a_row
