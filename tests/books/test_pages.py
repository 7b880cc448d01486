import io

import pytest
import zxingcpp
from PIL import Image

from burrow.books.book import Book
from burrow.cli import main
from burrow.cli.site import font_folder
from burrow.maze import MazeSettings, generate
from burrow.maze.formats.writers.writing import write
from burrow.paper.fonts import Fonts
from burrow.paper.pages import lay_out
from burrow.work import finish
from tests.books.paper import MILLIMETRE, fonts_on, inks_on, lines_on, margins_of, words_on

ALL_PARTS = "--title-page --copyright --year 2031 --author Ana --belongs --dividers --no-name"


def test_the_parts_of_a_book_come_in_order_and_each_puzzle_has_a_blank_back(worksheet):
    facts, pdf = worksheet(
        f"{ALL_PARTS} --blank-backs --count 3 --to medium --key-per-page 2 --title T"
    )
    assert [words_on(page) for page in pdf] == [
        *("T 3 puzzles Ana", "T © 2031 Ana All rights reserved.", "This book belongs to", ""),
        *("Easy", "", "T 1 Easy 7", "", "T 2 Easy 9", "", "Medium", "", "T 3 Medium 13", ""),
        *("T · Answers 1 2 15", "T · Answers 3 16"),
    ]
    assert facts["pages"] == 16


@pytest.mark.parametrize(
    ("flags", "size"),
    [
        ("--paper 8.5x8.5 --per-page 6", (215.9, 215.9)),
        ("--orientation landscape --per-page 2", (297, 210)),
    ],
)
def test_square_and_landscape_pages_keep_their_margins(worksheet, flags, size):
    _, pdf = worksheet(f"{flags} {ALL_PARTS} --count 6 --mix squares,circles,mines --pictures")
    for page in pdf:
        assert [n / MILLIMETRE for n in page.get_size()] == pytest.approx(size, abs=0.05)
        assert min(margins_of(page)) > 11


def test_a_puzzles_number_is_large_and_in_one_place_whatever_the_puzzle(worksheet):
    _, pdf = worksheet(
        "--count 4 --to medium --mix squares,circles,shapes,mines --no-name --no-key"
    )
    boxes = [page.get_textpage().get_charbox(0, loose=True) for page in pdf]
    assert [words_on(page)[0] for page in pdf] == list("1234")
    assert len({tuple(map(round, box[:2])) for box in boxes}) == 1
    assert (boxes[0][3] - boxes[0][1]) / MILLIMETRE > 10


@pytest.mark.parametrize("colour", ["--colour", "--no-colour"])
def test_no_line_is_too_thin_and_no_grey_too_pale_for_a_press(worksheet, colour):
    flags = (
        "--count 9 --to hard --mix shapes,words,bridges,keys,mines --weight thin --key-per-page 12"
    )
    _, pdf = worksheet(f"{flags} {ALL_PARTS} --pictures {colour}")
    inks = [ink for page in pdf for ink in inks_on(page)]
    assert min(width for width, _ in inks if width is not None) >= 0.75
    colours = {colour for _, colours in inks for colour in colours} - {(255, 255, 255)}
    assert all(len(set(each)) == 1 for each in colours) == (colour == "--no-colour")
    assert max(each[0] for each in colours if len(set(each)) == 1) <= 0.9 * 255


@pytest.mark.parametrize(
    ("title", "font"),
    [
        ("Σοφία", "greek"),
        ("민준의 미로", "korean"),
        ("Дмитрий", "latin"),
        ("Nguyễn", "latin"),
        ("שרה", "hebrew"),
        ("متاهة", "arabic"),
        ("प्रिया", "devanagari"),
        ("สวัสดี", "thai"),
        ("🎉", "emoji"),
        ("迷路のゲーム", "chinese"),
    ],
    ids=range(10),
)
def test_a_title_takes_only_the_font_that_it_needs(worksheet, title, font):
    assert set(Fonts.in_folder(font_folder()).needed(title)) == {"latin", font}
    _, pdf = worksheet("--count 1 --size 3x3 --no-key --no-name --title", title)
    assert set(fonts_on(pdf[0])) == {True}
    assert set(words_on(pdf[0])) >= set(title)


def test_a_character_that_no_font_has_is_named_and_no_file_is_written(tmp_path, capsys):
    file = tmp_path / "a.pdf"
    assert main(["maze", "worksheet", "--title", "Fun ሰ", "-o", str(file)]) == 2
    assert "ሰ (U+1230)" in capsys.readouterr().err
    assert not file.exists()


def test_qr_codes_leave_the_mazes_of_whole_pages_as_they_are(worksheet):
    plain, _ = worksheet("--count 2 --from medium --no-key")
    facts, pdf = worksheet("--count 2 --from medium --no-key --site example.org")
    (code,) = zxingcpp.read_barcodes(pdf[1].render(scale=3).to_pil())
    assert (facts, code.text) == (plain, f"https://example.org{plain['mazes'][1]['link']}")


def test_without_colour_only_the_route_of_an_answer_is_black(worksheet):
    _, pdf = worksheet("--count 1 --mix bridges --from hard --no-colour")
    lines = sorted((width, is_black) for is_black, width, _ in lines_on(pdf[1]))
    assert [is_black for _, is_black in lines] == [False, True]


def test_a_moved_puzzle_leaves_the_dividers_in_order_and_is_named():
    book = Book.from_query(
        {"count": "3", "to": "hard", "dividers": "1", "move": "3-1", "seed": "1"}
    )
    puzzles = finish(book.changes.applied(finish(book.puzzles({})), 1, {}))
    firsts = [page.marks[0].words for page in lay_out(book.setup, puzzles) if not page.places]
    assert firsts[:3] == ["Easy", "Medium", "Hard"]
    assert "section's grade: 1, 2, 3" in book.warnings(puzzles, "")[0]


def test_replacing_or_moving_one_puzzle_changes_no_other(worksheet):
    def links(changes=""):
        facts, _ = worksheet(f"--count 5 --to medium --mix squares,keys,mines {changes}")
        return [
            p["link"] for p in sorted(facts["mazes"] + facts["puzzles"], key=lambda p: p["number"])
        ]

    first, replaced, again = links(), links("--replace 1,2,3,4"), links("--replace 1,2,3,4,2")
    assert [a == b for a, b in zip(first, replaced, strict=True)] == [False] * 4 + [True]
    assert [a == b for a, b in zip(replaced, again, strict=True)] == [True, False, True, True, True]
    assert [link[:8] for link in replaced] == [link[:8] for link in first]
    assert links("--move 5-1,2-3") == [first[n] for n in (4, 1, 0, 2, 3)]


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_the_answer_picture_of_a_maze_with_no_way_out_says_so(kind):
    walled = generate(MazeSettings(9, 9, algorithm="scatter", density=100))
    plain, answer = (write(walled, kind, {"solution": solution}) for solution in "01")
    if kind == "svg":
        assert (b"No way out" in plain, b"No way out" in answer) == (False, True)
    else:
        maze, whole = (Image.open(io.BytesIO(data)).convert("RGB") for data in (plain, answer))
        caption = whole.crop((0, maze.height, whole.width, whole.height))
        assert {colour for _, colour in caption.getcolors()} == {(255, 255, 255), (230, 20, 20)}
