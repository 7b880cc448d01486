import pytest

from burrow.cli import main
from burrow.maze import solve
from tests.books.paper import MILLIMETRE, words_on
from tests.web.tab import Tab

NAMES = (
    *(
        "OLIVIA",
        "CHARLOTTE",
        "José",
        "Zoë",
        "Mary-Jane",
        "HAPPY BIRTHDAY",
        "Jo",
        "Christopher",
        "O'Neil 7",
    ),
    *("Σοφία", "Дмитрий", "李明", "민준", "محمد", "שרה", "प्रिया", "I ♥ Mum"),
)


def shaded_share(page):
    """The shares of the page's width and height that the yellow letters span."""
    picture = page.render(scale=1 / MILLIMETRE).to_pil().convert("HSV")
    left, top, right, bottom = picture.getchannel("S").point(lambda s: s > 60).getbbox()
    return (right - left) / picture.width, (bottom - top) / picture.height


def reached(maze):
    seen, waiting = {maze.start}, [maze.start]
    while waiting:
        waiting += [near for near in maze.exits(waiting.pop()) if near not in seen]
        seen.update(waiting)
    return seen


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_fills_its_page_as_one_maze_with_corridors_of_4_mm(worksheet, name):
    facts, pdf = worksheet("--count 1 --no-key --word", name)
    (printed,) = facts["mazes"]
    across, down = shaded_share(pdf[0])
    assert printed["corridor_mm"] >= 4
    assert across > 0.75 or down > 0.68
    assert across * down > 0.4
    maze = Tab(printed["link"]).attempt.maze
    assert reached(maze) == set(maze.grid.cells)
    assert solve(maze).route


@pytest.mark.parametrize(
    "flags",
    [
        "--from easy",
        "--from fiendish --paper letter",
        "--preset young --count 3",
        "--preset class",
        "--preset book --count 4 --paper 6x9 --to hard",
        "--paper 8.5x8.5 --pictures --site example.org",
    ],
)
def test_each_name_is_in_the_book_at_any_grade_and_on_any_paper(worksheet, flags):
    facts, _ = worksheet(flags, "--words", "Olivia, Charlotte")
    names = [maze for maze in facts["mazes"] if "mask=" in maze["link"]]
    assert len({maze["link"].partition("mask=")[2] for maze in names}) >= 2
    assert min(maze["corridor_mm"] for maze in names) >= 4


def test_a_name_that_is_too_long_for_its_slot_gets_a_page_and_every_name_gets_a_maze(worksheet):
    facts, pdf = worksheet(
        "--per-page 4 --no-key --no-name --words", "Al, Jo, Bo, Ed, Happy birthday"
    )
    assert len(facts["mazes"]) == 5
    assert [len(words_on(page).split()) for page in pdf] == [9, 3]


def test_a_name_is_the_same_however_it_was_typed(worksheet):
    links = {
        worksheet("--count 1 --word", typed)[0]["mazes"][0]["link"].partition("?")[2]
        for typed in ("José", " jose\u0301\u200b ", "JOSÉ")
    }
    assert len(links) == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ሰላም", "U+1230"),
        ("W" * 30, "too long for this paper"),
        ("A" * 33, "32 characters"),
        (" ", "no letters"),
    ],
    ids=range(4),
)
def test_a_name_that_cannot_be_a_maze_is_refused_with_its_cause(capsys, name, cause):
    assert main(["maze", "worksheet", "--json", "--paper", "6x9", "--word", name]) == 2
    assert cause in capsys.readouterr().err
