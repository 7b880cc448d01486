"""Clicks are counted as ms_toollib counts them: from the mouse, from a file, and after export."""

import json
import re
from datetime import date
from itertools import pairwise

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from burrow.cli import main
from burrow.mines import Field, Game, MinesSettings, Move
from burrow.mines.formats.reading import read
from burrow.mines.formats.replays.mouse_events import MouseEvent, play_events
from burrow.mines.formats.replays.rawvf import to_rawvf

FIELD = Field(5, 4, [1, 7, 13, 15, 19])


def peers_count(field, events):
    """Each event is a code, a column and a row."""
    numbers = [-1 if cell in field.mines else n for cell, n in enumerate(field.numbers)]
    width, height = field.width, field.height
    board = ms_toollib.MinesweeperBoard(
        [numbers[n : n + width] for n in range(0, len(numbers), width)]
    )
    for code, x, y in events:
        board.step(code, (y, x) if 0 <= x < width and 0 <= y < height else (height, width))
    return board.left + board.right + board.double


def events_in(rawvf):
    found = re.findall(r"^[\d.]+ ([lrm][cr]) .*\((-?\d+) (-?\d+)\)", rawvf, re.MULTILINE)
    return [(code, int(x) // 16, int(y) // 16) for code, x, y in found]


@given(
    st.lists(st.tuples(st.sampled_from("lr"), st.integers(0, 5), st.integers(0, 3)), max_size=40)
)
def test_any_presses_and_releases_count_as_the_peer_counts_them(steps):
    events, held = [("lc", 0, 0), ("lr", 0, 0)], set()
    for button, x, y in [*steps, *((button, 0, 0) for button in "lr")]:
        is_last = len(events) - 2 >= len(steps)
        if button in held or not is_last:
            events.append((button + "cr"[button in held], x, y))
            held ^= {button}
    game = play_events(FIELD, (MouseEvent(0, code, 16 * x, 16 * y) for code, x, y in events))
    assert game.clicks == peers_count(FIELD, events)
    assert game.clicks == peers_count(FIELD, events_in(to_rawvf(game)))


@pytest.mark.parametrize(
    ("name", "clicks"),
    [
        ("beginner.avf", 20),
        ("custom.avf", 11),
        ("intermediate-v1.rmv", 45),
        ("beginner-v2.rmv", 31),
        ("expert.evf", 334),
    ],
)
def test_public_replays_keep_their_clicks_and_their_path_through_an_export(
    shared, capsys, name, clicks
):
    game = read((path := shared / "mines" / "other-programs" / name).read_bytes())
    main(["mines", "stats", str(path), "--json"])
    assert json.loads(capsys.readouterr().out)["clicks"] == clicks
    again = read((exported := to_rawvf(game)).encode())
    assert (game.clicks, again.clicks, peers_count(game.field, events_in(exported))) == (
        clicks,
    ) * 3
    places = [game.xy(cell) for _, cell in game.path.visits()]
    assert len(places) > clicks
    assert all(max(abs(x - u), abs(y - v)) <= 1 for (x, y), (u, v) in pairwise(places))
    assert {cell for _, cell in again.path.visits()} >= {cell for _, cell in game.path.visits()}


@pytest.mark.parametrize("name", ["expert", "wide", "intermediate", "nested-opening", "beginner-a"])
def test_public_text_replays_count_as_the_peer_counts_them(shared, name):
    content = (shared / "mines" / "replays" / f"{name}.rawvf").read_text()
    game, events = read(content.encode()), events_in(content)
    first = [] if events[0][0] == "lc" else [("lc", *events[0][1:])]
    assert game.clicks == peers_count(game.field, first + events)


def test_a_replay_knows_when_it_was_played(shared):
    game = read((shared / "mines" / "other-programs" / "beginner.avf").read_bytes())
    assert date.fromtimestamp(game.recorded) == date(2018, 4, 17)


def test_a_chord_that_an_earlier_release_saved_as_two_moves_is_one_click():
    game = Game(MinesSettings.for_field(FIELD))
    for move in (("open", 0), ("flag", 1), ("flag", 0), ("chord", 0)):
        game.play(Move(*move))
    assert game.clicks == peers_count(FIELD, events_in(to_rawvf(game))) == 3
