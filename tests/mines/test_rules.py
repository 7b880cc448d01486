from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from burrow import InputError
from burrow.mines import Field, Game, MinesSettings, Move, deal
from burrow.mines.game import COVERED, FLAGGED, OPEN
from burrow.mines.mouse import Mouse


@st.composite
def deals(draw):
    width, height = draw(st.integers(1, 12)), draw(st.integers(2, 12))
    cells = width * height
    mines = draw(st.integers(1, cells - 1) | st.integers(1, max(cells // 6, 1)))
    return MinesSettings(width, height, mines, draw(st.integers(0, 999))), draw(
        st.integers(0, cells - 1)
    )


def touching(settings, cell):
    y, x = divmod(cell, settings.width)
    return {
        other
        for other in range(settings.cells)
        if max(abs(other % settings.width - x), abs(other // settings.width - y)) == 1
    }


def game_on(*rows):
    mines = [cell for cell, mark in enumerate("".join(rows)) if mark == "*"]
    return Game(MinesSettings.for_field(Field(len(rows[0]), len(rows), mines)))


@given(deals())
def test_the_first_click_is_safe_and_opens_an_area_where_there_is_room(dealt):
    settings, start = dealt
    mines = deal(settings, start).mines
    assert len(mines) == settings.mines
    assert start not in mines
    has_room = settings.mines < settings.cells - len(touching(settings, start))
    assert has_room == (not mines & touching(settings, start))


def test_every_other_cell_is_equally_likely_to_hold_a_mine():
    counts = Counter(m for seed in range(4000) for m in deal(MinesSettings(5, 5, 7, seed), 0).mines)
    assert len(counts) == 21
    assert all(count == pytest.approx(4000 / 3, rel=0.08) for count in counts.values())


@given(deals(), st.data())
def test_the_flood_opens_what_a_naive_one_does_and_no_flag(dealt, data):
    settings, start = dealt
    flags = data.draw(st.sets(st.integers(0, settings.cells - 1), max_size=3)) - {start}
    game = Game(settings)
    for cell in flags:
        game.play(Move("flag", cell))
    opened, mines = game.play(Move("open", start)), game.field.mines
    expected = {start}
    for _ in range(settings.cells):
        zeros = [cell for cell in expected if not touching(settings, cell) & mines]
        if expected == (
            expected := expected.union(*(touching(settings, z) for z in zeros)) - flags
        ):
            break
    assert sorted(opened) == sorted(expected)
    assert all(game.field.numbers[cell] == len(touching(settings, cell) & mines) for cell in opened)
    assert (game.result == "won") == (len(expected) == settings.cells - settings.mines)


def test_a_chord_needs_exactly_its_number_of_flags():
    game = game_on("*..", "...", "..*")
    game.play(Move("open", 4))
    for flag, opens in ((0, False), (1, None), (8, False), (1, True)):
        game.play(Move("flag", flag))
        if opens is not None:
            assert bool(game.play(Move("chord", 4))) == opens
    assert (game.result, game.mines_left) == ("won", 0)


def test_a_chord_on_a_wrong_flag_loses_and_ends_the_game():
    game = game_on("*..", "...", "..*")
    for move in (Move("open", 1), Move("flag", 2), Move("chord", 1)):
        game.play(move)
    assert game.result == "lost"
    assert game.play(Move("open", 7)) == []
    assert (game.state[0], game.state[2], game.state[7]) == (OPEN, FLAGGED, COVERED)


def test_a_flagged_cell_does_not_open_or_start_the_game():
    game = Game(MinesSettings())
    game.play(Move("flag", 5))
    assert (game.play(Move("open", 5)), game.field, game.mines_left) == ([], None, 19)


@pytest.mark.parametrize(
    ("events", "actions"),
    [
        ("+left -left", [None, "open"]),
        ("+right -right", ["flag", None]),
        ("+middle -middle", [None, "chord"]),
        ("^left -left", [None, "chord"]),
        ("+left +right -right -left", [None, None, "chord", None]),
        ("+left +right -left -right", [None, None, "chord", None]),
        ("+right +left -left +left -left -right", ["flag", None, "chord", None, "chord", None]),
        ("-left", [None]),
    ],
)
def test_classic_mouse_rules(events, actions):
    mouse = Mouse()
    assert actions == [
        mouse.release(event[1:]) if event[0] == "-" else mouse.press(event[1:], event[0] == "^")
        for event in events.split()
    ]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"size": "101x5"}, "Width must be a whole number from 1 to 100, not “101”"),
        ({"size": "9x-9"}, "Height must be a whole number from 1 to 100, not “-9”"),
        ({"size": "9x9", "mines": "81"}, "Mines must be a whole number from 1 to 80"),
        ({"mines": ""}, "from 1 to 99, not empty"),
        ({"mines": "2.5"}, "not “2.5”"),
        ({"size": "1x1"}, "at least 2 cells"),
    ],
)
def test_refusals_give_the_range(query, message):
    with pytest.raises(InputError, match=message):
        MinesSettings.from_query(query)
