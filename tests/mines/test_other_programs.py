import contextlib
import csv
import io
import json
import random

import ms_toollib
import pytest
from PIL import Image

from burrow import InputError
from burrow.cli import main
from burrow.mines import Field, Game, Position
from burrow.mines.formats.board_link import encode_cells
from burrow.mines.formats.mine import MineCountError
from burrow.mines.formats.reading import read
from tests.samples import sample_size

TYPED = Position(4, 3, 3, {5: 1, 6: 2}, frozenset([3]))


@pytest.fixture
def folder(shared):
    return shared / "mines" / "other-programs"


def test_every_expected_row(folder, capsys):
    with (folder / "expected.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            file, note = folder / row.pop("file"), row.pop("note")
            if "ask for the mine count" in note:
                assert main(["mines", "odds", str(file)]) == 2
                assert "--mines" in capsys.readouterr().err
                assert main(["mines", "explain", str(file), "--mines", "3"]) == 0
                capsys.readouterr()
                continue
            main(["mines", "stats", str(file), "--json"])
            expected = {name: float(value) for name, value in row.items() if value}
            assert expected.items() <= json.loads(capsys.readouterr().out).items(), file
            game = read(file.read_bytes())
            if note.startswith("won"):
                assert game.result == "won", file
            else:
                x, y = map(int, note.split()[-1].split(","))
                assert y * game.settings.width + x in game.settings.opened


@pytest.mark.parametrize("version", [0, 2, 3, 4])
def test_every_version_of_evf_as_the_peer_writes_it(folder, version):
    video = ms_toollib.EvfVideo(str(folder / "expert.evf"))
    video.parse()
    video.analyse()
    getattr(video, f"generate_evf_v{version}_raw_data")()
    data = bytes([version, *video.raw_data[1:]])  # ms_toollib writes a wrong version byte for 2.
    assert read(data).recorded == video.start_time // 10**6
    assert read(data).moves == read((folder / "expert.evf").read_bytes()).moves


def test_fuzzed_files_give_a_game_or_a_clear_error(folder):
    dice, outcomes = random.Random(1), set()
    for file in sorted(folder.iterdir()):
        original = file.read_bytes()
        for _ in range(sample_size(60, sweep=600)):
            data = bytearray(original)
            for _ in range(dice.randint(1, 3)):
                at = dice.randrange(min(len(data), dice.choice([30, 400, 10**6])) + 1)
                data[at : at + dice.choice([0, 1, 1, 1, 7, 10**6])] = dice.randbytes(
                    dice.randint(0, 1)
                )
            with contextlib.suppress(InputError):
                outcomes.add(type(read(bytes(data), mines="3")))
    assert outcomes >= {Game, Position}


@pytest.mark.parametrize("covered", "#-.?Hh")
@pytest.mark.parametrize("layout", ["{}", "My position:\r\n\r\n{}\r\n", "```\n{}\n```", "4x3\n{}"])
@pytest.mark.parametrize("gap", ["", " ", ",", "\t"])
def test_a_typed_position_is_read_once_its_mine_count_is_known(covered, layout, gap):
    rows = "\n".join(gap.join(row) for row in ("###F", "#12#", "####")).replace("#", covered)
    data = layout.format(rows).encode()
    with pytest.raises(MineCountError):
        read(data)
    assert read(data, mines="3") == TYPED


@pytest.mark.parametrize(("width", "height"), [(9, 10), (10, 9), (5, 100), (12, 3), (20, 20)])
def test_a_link_may_leave_its_size_unpadded(width, height):
    mines = encode_cells([0, width * height - 1], width * height)
    link = f"https://example.org/#/game/board-editor?b={width}{height}&m={mines}"
    assert str(read(link.encode())) == str(Field(width, height, [0, width * height - 1]))


def test_a_game_id_is_found_in_a_link():
    game = read(b"https://example.org/puzzles/js/mines.html#4x4%3A0%2C0%2Cu0021")
    assert game.field.mines == {10, 15}


def picture(kind):
    file = io.BytesIO()
    Image.new("RGB", (40, 30)).save(file, kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *((picture(kind), "a picture") for kind in ("PNG", "JPEG", "GIF", "BMP", "WEBP")),
        (picture("PDF"), "a PDF"),
        (b"PK\x03\x04\x14\0\0\0", "an archive"),
        (b"\x7fELF\x02\x01\x01\0" * 9, "unknown kind"),
        (b"*rmv\0\x03", "version 3"),
        (b"*rmv\0\x01\0\0", "RMV replay is cut short"),
        (b"9x9n10#12345", "random seed"),
        (b"4x4:0,0,u002", "cut short"),
        (b"#1.\n#1.", "either could mean"),
        (b"#1#\n#X#", "Line 2"),
        (b"#X#\n#1#", "Line 1 holds “X”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_called_what_it_is(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data, mines="1")
