import contextlib
import csv
import json

import ms_toollib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from burrow import InputError
from burrow.cli import main
from burrow.mines import Field, Game, MinesSettings, Move, deal
from burrow.mines.formats.mbf import to_mbf
from burrow.mines.formats.mine import to_mine
from burrow.mines.formats.reading import read
from burrow.mines.formats.replays.rawvf import to_rawvf
from burrow.mines.metrics import Regions, Score, score, zini
from burrow.query import encode_link
from tests.mines.test_rules import deals
from tests.samples import sample_size

REPLAY = b"width: 3\nHEIGHT: 2\nMines: 1\nPlayer: J\xf6rg\n\nBoard:\n*00\n000\n"


def test_every_expected_row(shared, capsys):
    with (shared / "mines" / "expected.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            main(["mines", "stats", str(shared / "mines" / row.pop("file")), "--json"])
            expected = {name: float(value) for name, value in row.items() if value}
            assert expected.items() <= json.loads(capsys.readouterr().out).items()


def test_figures_agree_with_the_peer():
    for seed in range(100):
        field = deal(MinesSettings(16, 12, 15 + seed // 2, seed), 0)
        cells = [-1 if cell in field.mines else n for cell, n in enumerate(field.numbers)]
        board = [cells[y : y + 16] for y in range(0, 192, 16)]
        assert Regions(field).three_bv == ms_toollib.cal_bbbv(board)
        assert zini(field) == ms_toollib.cal_zini(board)


@st.composite
def games(draw):
    dealt, start = draw(deals())
    game = Game(dealt)
    game.play(Move("open", start))
    actions = st.sampled_from(["open", "flag", "mark", "chord", "idle"])
    for n, move in enumerate(draw(st.lists(st.tuples(actions, st.integers(0, dealt.cells - 1))))):
        game.play(Move(*move, ms=n * 137))
    return game


@given(games())
def test_what_is_saved_opens_as_the_same(game):
    field = game.field
    link = "https://example.org/" + encode_link("mines", MinesSettings.for_field(field).to_query())
    hex_pairs = to_mbf(field).hex(" ").upper().replace(" ", "\r\n", 2)
    for data in (to_mbf(field), hex_pairs.encode(), link.encode(), str(field).encode()):
        assert str(read(data)) == str(field)
    for encoding in ("utf-8-sig", "utf-16"):
        assert read(to_mine(game.position()).encode(encoding)) == game.position()
        replay = read(to_rawvf(game).encode(encoding))
        assert (replay.clicks, replay.position()) == (game.clicks, game.position())
        assert [m for m in replay.moves if m.action == "open"] == [
            m for m in game.moves if m.action == "open"
        ]
    assert " mt" not in to_rawvf(game)


def test_board_links_put_the_high_bit_first():
    assert str(read(b"?b=32&m=hg")) == "*..\n.**"
    assert MinesSettings.for_field(Field(12, 5, [0])).to_query()["b"] == "1205"


def test_a_replay_follows_the_mouse_rules_and_starts_its_clock_at_the_first_opening():
    events = [
        "-2.0 rc 9 9 (1 1)",
        "-1.9 rr (1 1)",
        "-1.0 lc (20 1)",
        "-0.5 lr (-4 1)",
        "0.25 lc (20 1)",
        "0.50 lr (20 1) (l)",
        "number1 2 1",
        "1.00 rc (20 1)",
        "1.10 lc (20 1)",
        "1.75 rr (20 1)",
        "1.90 lr (20 1)",
    ]
    game = read(REPLAY + "\n".join(events).encode())
    assert (game.result, score(game)) == ("won", Score(ms=1250, three_bv=2, solved=2, clicks=4))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"hello", "not a format"),
        (bytes([9, 9, 0, 2, 1, 1]), "would have 8 bytes, but it has 6"),
        (bytes([9, 9, 0, 1, 9, 1]), "mine at 9,1, outside"),
        (bytes([9, 9, 0, 2, 1, 1, 1, 1]), "twice"),
        (b"09 09 00 01 01 0", "left over"),
        (b"?b=1&m=00", "needs 17 characters"),
        (b"?b=4&m=00", "b must be"),
        (b"?b=51&m=z", "not “z”"),
        (b"3x2x1\nHHH\nHH", "Line 3 has 2 cells"),
        (b"3x2x1\nHHH\nHXH", "Line 3 holds “X”"),
        (b"3x2x1\nHHH", "1 rows, but the height is 2"),
        (b"300x2x1\n", "Width must be"),
        (REPLAY.replace(b"Mines: 1", b"Mines: 2"), "says 2 mines"),
        (REPLAY.replace(b"HEIGHT", b"Tall"), "Height:"),
        (REPLAY + b"1.0 lc 1 1", "Line 9"),
        (b"0" * (8 * 2**20 + 1), "limit of 8 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


@settings(max_examples=sample_size(200, sweep=400))
@given(games(), st.data())
def test_a_damaged_file_is_read_or_refused_and_nothing_else(game, data):
    saved = [to_mbf(game.field), to_mine(game.position()).encode(), to_rawvf(game).encode()]
    content = data.draw(st.sampled_from(saved))
    at = data.draw(st.integers(0, len(content)))
    with contextlib.suppress(InputError):
        damaged = (
            content[:at]
            + data.draw(st.binary(max_size=4))
            + content[at + data.draw(st.integers(0, 9)) :]
        )
        assert read(damaged) is not None


def test_odds_and_autoplay_commands(tmp_path, capsys):
    (tmp_path / "a.mine").write_text("3x2x1\n1HH\nFHH\n")
    main(["mines", "odds", str(tmp_path / "a.mine"), "--json"])
    third = pytest.approx(1 / 3)
    assert json.loads(capsys.readouterr().out) == {
        "mine_probability": [[None, third, 0], [third, third, 0]]
    }
    for jobs in "12":
        main(
            f"mines autoplay --size 9x9 --mines 18 --games 30 --seed 1 --jobs {jobs} --json".split()
        )
    alone, together = map(json.loads, capsys.readouterr().out.splitlines())
    assert alone == together
    assert 0 < alone["wins"] < alone["games"] == 30
