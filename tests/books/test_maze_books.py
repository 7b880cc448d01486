import pypdfium2
import pytest

from burrow import InputError
from burrow.books.book import Book
from burrow.cli import main
from burrow.maze.books.ramp import KINDS
from burrow.maze.grids import GRIDS
from burrow.maze.making.grades import grade_of
from burrow.maze.making.shapes import cut, shape_mask
from burrow.maze.making.silhouettes import OUTLINES
from burrow.maze.playing.effort import effort
from burrow.packing import pack
from burrow.work import finish
from tests.books.paper import MILLIMETRE, crossings, fonts_on, lines_on, margins_of, words_on
from tests.web.tab import Tab

INCH = 25.4


def mazes_of(**query):
    book = Book.from_query({"seed": "1", **query})
    return book, finish(book.puzzles({}))


def test_32_puzzles_with_a_compact_key_make_40_pages_and_never_get_easier(worksheet):
    facts, pdf = worksheet("--count 32 --from easy --to hard --key-per-page 4 --seed 3")
    difficulties = [maze["difficulty"] for maze in facts["mazes"]]
    assert facts["pages"] == len(pdf) == 40
    assert difficulties == sorted(difficulties)
    assert (grade_of(difficulties[0]), grade_of(difficulties[-1])) == ("easy", "hard")
    assert len({maze["link"] for maze in facts["mazes"]}) == 32
    assert (words_on(pdf[31]), words_on(pdf[39])) == ("Name 32 Hard 32", "Answers 29 30 31 32 40")


@pytest.mark.parametrize(
    ("flags", "size", "gutter"),
    [
        ("--preset young --count 9", (210, 297), 0),
        ("--preset class --paper Letter", (8.5 * INCH, 11 * INCH), 0),
        ("--preset book --count 12 --to hard", (8 * INCH, 10 * INCH), INCH / 4),
        ("--preset book --count 12 --from medium --paper 6x9", (6 * INCH, 9 * INCH), INCH / 4),
    ],
)
def test_a_pdf_keeps_its_margins_embeds_its_fonts_and_has_true_answers(
    worksheet, flags, size, gutter
):
    facts, pdf = worksheet(f"{flags} --seed 5", "--title", "¿Dónde está el niño? 迷宫與門 " * 3)
    assert len(pdf) == facts["pages"]
    assert "¿Dónde está el niño?" in words_on(pdf[0])
    assert "迷宫與門" in words_on(pdf[0])
    routes = 0
    for number, page in enumerate(pdf, 1):
        assert [n / MILLIMETRE for n in page.get_size()] == pytest.approx(size, abs=0.05)
        assert set(fonts_on(page)) == {True}
        assert not list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        left, _, right, _ = margins = margins_of(page)
        assert min(margins) > INCH / 2 - 1.5
        assert (left if number % 2 else right) > INCH / 2 + gutter - 1.5
        lines = list(lines_on(page))
        walls = [segment for is_black, _, path in lines if is_black for segment in path]
        route = [segment for is_black, _, path in lines if not is_black for segment in path]
        if "Answers" in words_on(page):
            routes += len(route)
            assert crossings(route, walls) == set()
            assert crossings(
                [((0, 0), size), ((0, size[1] * 0.8), (size[0], size[1] * 0.8))], walls
            )
        else:
            assert not route
    assert routes > 10 * len(facts["mazes"])


def test_each_link_opens_the_maze_that_was_printed():
    _, mazes = mazes_of(preset="book", count="16", to="hard")
    assert {printed.kind for printed in mazes} == set(KINDS)
    for printed in mazes:
        opened = Tab("#/maze?" + "&".join(f"{k}={v}" for k, v in printed.link.items())).attempt.maze
        assert (opened.passages, opened.features) == (printed.maze.passages, printed.maze.features)
        assert finish(effort(opened)) == printed.difficulty


@pytest.mark.parametrize(
    ("paper", "per_page", "to"),
    [("a4", "1", "fiendish"), ("6x9", "2", "hard"), ("letter", "4", "hard"), ("a4", "6", "medium")],
)
def test_mazes_fill_their_places_with_corridors_that_a_pencil_fits(paper, per_page, to):
    book, mazes = mazes_of(paper=paper, per_page=per_page, to=to, count="8", mix=",".join(KINDS))
    room = book.setup.room
    for printed in mazes:
        scale = printed.cell_in(room, book.setup)
        across, down = printed.size_in(room, book.setup, is_key=False)
        assert scale >= 3
        assert max(across / room.width, down / room.height) > 0.75


def test_a_book_holds_only_the_kinds_that_were_asked_for_and_says_what_they_cost():
    book, mazes = mazes_of(mix="words", count="3")
    assert {printed.link["word"] for printed in mazes} < {"MAZE", "FUN", "WOW", "PLAY", "HOME"}
    assert "Medium" in book.warnings(mazes, "")[0]


def test_harder_grows_to_twice_the_size_and_never_gets_easier():
    _, mazes = mazes_of(count="32", size="10x10", harder="1")
    difficulties = [finish(effort(printed.maze)) for printed in mazes]
    assert difficulties == sorted(difficulties)
    assert {printed.maze.grid.width for printed in mazes} == set(range(10, 21))


def test_mazes_of_one_kind_differ_and_have_a_way_out():
    _, mazes = mazes_of(count="30", size="3x3", algorithm="scatter")
    assert len({bytes(printed.maze.passages) for printed in mazes if printed.route}) == 30


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"count": "5", "size": "2x2"}, "do not give 5 different"),
        ({"from": "hard", "to": "easy"}, "cannot be easier"),
        ({"to": "fiendish", "per_page": "6", "paper": "6x9"}, "wide enough for a pencil"),
        ({"theme": "animals", "shape": "cat"}, "“shape” does not go with"),
        ({"dividers": "1"}, "Dividers need grades"),
        ({"replace": "5"}, "from 1 to 4"),
        ({"move": "2"}, "two numbers"),
        ({"stories": pack("[[1]]")}, "damaged"),
        ({"stories": pack('[["cat", "cat", "x", ""]]')}, "damaged"),
        ({"qr": "1", "site": "javascript:alert(1)"}, "not the address"),
        ({"from": "easy", "size": "9x9"}, "“size” does not go with"),
        ({"mix": "squares,blobs"}, "blobs"),
    ],
)
def test_a_book_that_cannot_be_made_says_why(query, cause):
    with pytest.raises(InputError, match=cause):
        mazes_of(**query)


def test_accents_typed_apart_and_unseen_marks_print_as_a_clean_title(worksheet):
    _, pdf = worksheet("--count 1 --no-name", "--title", "\ufeffNin\u0303o\u200b")
    assert words_on(pdf[0]) == "Niño 1"


def test_html_has_the_same_pages_and_keeps_a_title_as_text(tmp_path):
    flags = ["--count", "3", "--per-page", "2", "--paper", "Letter", "--title", "<b>3 & 4"]
    main(["maze", "worksheet", *flags, "-o", str(tmp_path / "a")])
    html = (tmp_path / "a").read_text("utf-8")
    assert (html.count('class="leaf"'), html.count("&lt;b&gt;3 &amp; 4")) == (4, 5)


@pytest.mark.parametrize("shape", OUTLINES)
def test_a_shape_is_in_one_piece_at_15_cells_across(shape):
    grid = GRIDS["square"](15, 15)
    assert finish(cut(grid, shape_mask(grid, shape))) == 0  # No joins were needed.
    assert 80 < len(grid.cells) < 180
