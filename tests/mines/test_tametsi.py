"""Tametsi's files: reading, writing, solving, links and refusals."""

import csv
import json
import re
from collections import Counter

import pytest

from burrow import InputError
from burrow.cli import main
from burrow.mines import MinesSettings, deal
from burrow.mines.formats.reading import read
from burrow.mines.formats.tametsi import to_puz
from burrow.mines.puzzles.links import numbered
from burrow.mines.puzzles.rounds import Layout, every_chain, rounds_of
from burrow.packing import pack, unpack
from burrow.work import finish
from tests.mines.oracles import PuzFile


def node(name, edges, x, extra=""):
    outline = "<POLY><POINTS>-4,-4,4,-4,4,4,-4,4</POINTS></POLY>"
    return f"<NODE><ID>{name}</ID><EDGES>{edges}</EDGES><POS>{x},0</POS>{outline}{extra}</NODE>\n"


# The IDs are out of order, and 70 counts 5 although 5 does not count 70.
SMALL = (
    "<PUZZLE><ID>a</ID><TITLE>Añil &amp; &lt;b&gt;</TITLE><GRAPH>\n"
    + node(9, "", 30, "<SECRET>TRUE</SECRET>")
    + node(70, "5", 0, "<REVEALED>true</REVEALED>")
    + node(5, "-3", 10, "<HAS_MINE>True</HAS_MINE>")
    + node(-3, "5, 9", 20, "<UNKNOWN/>")
    + "</GRAPH><HINT_LIST><HINT><IDS>9</IDS><COLOR>RED</COLOR><IS_DARK>true</IS_DARK></HINT>"
    "</HINT_LIST></PUZZLE>"
)


@pytest.fixture
def solved(tmp_path, capsys):
    def solve(content):
        (tmp_path / "a.puz").write_text(content, "utf-8")
        status = main(["mines", "solve", str(tmp_path / "a.puz"), "--json"])
        answer = json.loads(capsys.readouterr().out)
        assert status == (not answer["solved"])
        file = PuzFile(content)
        assert (file.check_moves(answer["moves"]) | file.mines == file.edges.keys()) == answer[
            "solved"
        ]
        return answer

    return solve


def test_published_puzzles_have_their_published_rounds_and_are_solved(shared, solved):
    folder = shared / "mines" / "puzzles"
    for row in csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"):
        content = (folder / row["file"]).read_text("utf-8")
        puzzle, expected = (
            read(content.encode()).settings.puzzle,
            [int(row[k]) for k in list(row)[3:]],
        )
        layout = Layout.of(puzzle.field, puzzle.opened)
        rounds = Counter(finish(rounds_of(puzzle.field.board, layout, every_chain)).rounds)
        assert [rounds[kind] for kind in ("one", "pair", "chain")] == expected
        assert list(PuzFile(content).rounds()) == expected
        assert solved(content)["solved"]


def test_a_file_keeps_its_ids_and_its_one_way_edges(solved):
    assert {move["cell"]: move["mine"] for move in solved(SMALL)["moves"]} == {
        5: True,
        -3: False,
        9: False,
    }
    puzzle = read(SMALL.encode()).settings.puzzle
    assert (puzzle.title, puzzle.field.board.regions[0].colour) == ("Añil & <b>", "dark-red")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    content = f'\n<?xml version="1.0" encoding="{encoding}"?>\n<!-- mine -->{SMALL}'
    saved = content.replace("\n", "\r\n").encode(encoding)
    assert read(saved).settings == read(SMALL.encode()).settings


def test_a_needed_guess_is_reported(solved):
    content = SMALL.replace("<EDGES>5</EDGES>", "<EDGES>5,-3</EDGES>")
    assert solved(content) == {"solved": False, "moves": [{"cell": 9, "mine": False, "steps": 1}]}


@pytest.mark.parametrize("number", [11, 30, 40, 46, 49, 56, 59])
def test_a_puzzle_survives_its_file_and_its_link(number):
    first = numbered(number)
    content = to_puz(first.field, first.opened, "A title")
    link = read(content.encode()).settings.to_query()
    last = MinesSettings.from_query(link).puzzle
    assert vars(PuzFile(to_puz(last.field, last.opened, ""))) == vars(PuzFile(content))
    assert (last.title, last.field.board.rows) == ("A title", first.field.board.rows)
    assert len(link["data"]) < 2000


@pytest.mark.parametrize(
    "flags",
    [
        "--size 30x16 --seed 1 --logic hard --start 3,3",
        "--size 8x8 --seed 1 --no-guess --grid triangle --wrap",
        "--puzzle 38",
        "--chapter lines --logic fiendish --seed 4",
    ],
)
def test_new_writes_a_file_that_solve_clears(flags, tmp_path, solved):
    assert main(["mines", "new", *flags.split(), "-o", str(tmp_path / "new.puz")]) == 0
    content = (tmp_path / "new.puz").read_text("utf-8")
    assert solved(content)["solved"]
    if "--start" in flags:
        file, field = PuzFile(content), deal(MinesSettings(30, 16, 99, 1, logic="hard"), 93)
        assert (file.opened, file.mines) == ({93}, field.mines)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</PUZZLE>", "", "broken at line"),
        ("GRAPH", "GRAF", "no Tametsi puzzle"),
        ("<ID>9", "<ID>5", "Two cells of this puzzle have the ID 5"),
        ("<ID>9", "<ID>nine", "ID in this puzzle cannot be"),
        ("5, 9", "5, 8", "EDGES in this puzzle names the cell .8."),
        ("<IDS>9", "<IDS>9;5", "IDS in this puzzle cannot be"),
        ("<POS>30,0</POS>", "", "NODE of this puzzle has no POS"),
        ("30,0", "nan,0", "POS in this puzzle cannot be"),
        ("30,0", "1e300,0", "too far apart"),
        ("-4,-4,4,-4,4,4,-4,4", "0,0,0,0,0,0", "no area"),
        ("-4,-4,4,-4,4,4,-4,4", "1,2,3", "POINTS in this puzzle cannot be"),
        ("TRUE", "yes", "SECRET in this puzzle cannot be"),
        ("RED", "MAUVE", "mauve"),
        ("</HAS_MINE>", "</HAS_MINE><REVEALED>true</REVEALED>", "Cell 5 .* REVEALED"),
        (">True<", ">False<", "Mines must be"),
        ("</GRAPH>", "<NODE/>" * 100_000 + "</GRAPH>", "100004 cells, and the limit is 2000"),
        ("<UNKNOWN/>", "<a>" * 10_000, "deep"),
        ("<UNKNOWN/>", " " * 9_000_000, "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        read(SMALL.replace(old, new).encode())


def test_a_link_with_any_value_changed_is_refused_or_can_be_drawn_and_solved():
    from burrow.web.mines.board.shapes import layout_of

    content = unpack(read(SMALL.encode()).settings.to_query()["data"], 10_000)
    refused = 0
    for value in re.finditer(r'-?\d+|"[^"]*"|\[[^][]*\]', content):
        for other in ("null", "-7", "1e999", "1" + "0" * 400, '""', "[]", "0", "[[1]]", "0.5"):
            data = pack(content[: value.start()] + other + content[value.end() :])
            try:
                puzzle = MinesSettings.from_query({"data": data}).puzzle
            except InputError:
                refused += 1
                continue
            board, layout = puzzle.field.board, Layout.of(puzzle.field, puzzle.opened)
            assert len(layout_of(board).places) == board.size + len(board.regions)
            finish(rounds_of(board, layout, every_chain))
    assert refused > 100
