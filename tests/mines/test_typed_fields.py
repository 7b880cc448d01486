"""Fields and positions as people type them, and game IDs without a first click."""

import pytest

from burrow import InputError
from burrow.mines import Field, Position
from burrow.mines.formats.reading import read

ROWS = ["*...", "..*.", "...*"]


def test_every_unread_file(shared):
    digits, commas, flags = (
        read((shared / "unread" / f"{name}.txt").read_bytes(), mines="1")
        for name in ("field-of-digits", "field-commas", "bang-flags")
    )
    assert str(digits) == "*..\n...\n..*"
    assert (commas.width, commas.height, len(commas.mines)) == (9, 9, 10)
    assert (type(flags), flags.flags) == (Position, {2})


@pytest.mark.parametrize("symbols", ["*.", "*0", "10"])
@pytest.mark.parametrize("gap", ["", " ", ",", ", ", ";", "\t", "|"])
@pytest.mark.parametrize(
    "layout", ["{}", "My field:\r\n\r\n{}\r\n", "```\n{}\n```", "3 4\n{}", "Level one\n4x3x3\n{}"]
)
def test_a_field_is_read_however_its_cells_are_written(symbols, gap, layout):
    rows = "\n".join(gap.join(row.translate(str.maketrans("*.", symbols))) for row in ROWS)
    assert str(read(layout.format(rows).encode())) == "\n".join(ROWS)


@pytest.mark.parametrize(
    "content",
    [
        "*,,,\n,,*,\n,,,*",
        ",,,,,\n,1,0,0,0,\n,0,0,1,0,\n,0,0,0,1,\n,,,,,",
        '"*",".",".","."\n".",".","*","."\n".",".",".","*"',
        "[[1, 0, 0, 0],\n [0, 0, 1, 0],\n [0, 0, 0, 1]]",
        "1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0\n0.0,0.0,0.0,1.0",
    ],
)
def test_a_field_is_read_from_a_spreadsheet_or_a_list(content):
    assert str(read(content.encode())) == "\n".join(ROWS)


def test_hex_with_only_zeros_and_ones_is_still_mbf():
    assert str(read(b"10 10 00\n01 01 01")) == str(Field(16, 16, [17]))


def test_a_position_of_zeros_and_ones_is_no_field():
    assert read(b"01!#\n011#", mines="1") == read(b"01F#\n011#", mines="1")
    assert read(b"01#\n011", mines="1").numbers == {0: 0, 1: 1, 3: 0, 4: 1, 5: 1}


@pytest.mark.parametrize("start", ["4x4:u", "4x4:", "4x4n2:u", "https://a.org/mines.html#4x4%3Au"])
def test_a_game_id_without_a_first_click_is_a_field(start):
    assert str(read(f"{start}a001".encode())) == str(Field(4, 4, [0, 2, 15]))


def test_a_masked_game_id_has_the_same_mines_without_its_first_click():
    mask = "m9eed07198e89048f2e4d0"
    field = read(f"9x9:{mask}".encode())
    safe = min(set(range(81)) - field.mines)
    assert read(f"9x9:{safe % 9},{safe // 9},{mask}".encode()).field.mines == field.mines


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"100\n00\n001", "Line 2 has 2 cells"),
        (b"*,.,.\n.,,.\n.,.,*", "Line 2 holds empty"),
        (b"3x2x2\n100\n000", "says 3x2x2.* are 3x2x1"),
        (b"..ab..\n*.....", "Line 1 holds “a”"),
        (b"1@@\n1@@", "Line 1 holds “@”"),
        ("1··\n1··".encode("cp1252"), "UTF-8"),
        (b"4x4:u002", "cut short"),
        (b"Dear diary,\nit rained on 3 days.", "not a format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_unclear_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data, mines="1")
