import io

import pytest
from PIL import Image, ImageDraw

from burrow.maze.books.ramp import KINDS
from burrow.web.control.events import Receive, Submit
from tests.web.tab import Tab

WALLED_IN = "#/maze?algorithm=scatter&density=100&size=4x4&seed=1"


@pytest.fixture(autouse=True)
def pdf_as_its_pages(monkeypatch):
    """The real writer needs the fonts that only the page's worker has."""
    monkeypatch.setattr("burrow.paper.pdf.to_pdf", lambda pages, *_: f"PDF of {len(pages)}")


def fill(tab, action="change", **changes):
    """As the form sends it: without the boxes that are not ticked."""
    values = tab.screen.values | changes
    tab.send(Submit(action, {k: v for k, v in values.items() if v != "0" or k == "count"}))


def test_the_address_keeps_the_book_and_back_undoes_a_preset():
    tab = Tab("#/print")
    fill(tab, count="5", title="A & B", kind_circles="0", key="0")
    pages = tab.screen.pages
    assert (tab.status[:8], pages.count("A &amp; B")) == ("2 pages.", 2)
    tab.press("young")
    assert (tab.status[:9], tab.screen.values["title"]) == ("13 pages.", "A & B")
    tab.go(-1)
    tab.reload()
    assert tab.screen.pages == pages
    tab.press("shuffle")
    assert tab.screen.pages != pages


def test_a_new_title_keeps_the_mazes():
    tab = Tab("#/print?seed=1")
    (first, *_) = tab.controller.composing.preview.puzzles
    fill(tab, title="Class 3", key_per_page="4")
    assert tab.controller.composing.preview.puzzles[0] is first


def test_one_grade_pushes_the_other_along():
    tab = Tab("#/print?seed=1&count=2")
    fill(tab, **{"from": "hard"})
    assert tab.screen.values["to"] == "hard"
    fill(tab, to="easy")
    assert tab.screen.values["from"] == "easy"


def test_download_waits_for_the_pages_of_what_was_just_typed():
    tab = Tab("#/print?seed=1")
    tab.jobs.is_slow = True
    fill(tab, "pdf", count="4")
    assert (tab.screen.is_stale, tab.handed_out) == (True, [])
    tab.controller.cancel()
    fill(tab, "pdf")
    tab.wait()
    assert tab.handed_out == ["PDF of 2"]


def test_a_change_that_calls_off_a_download_says_so():
    tab = Tab("#/print?seed=1")
    tab.jobs.is_slow = True
    fill(tab, "pdf")
    fill(tab, title="Late")
    tab.wait()
    assert ("was stopped" in tab.status, tab.handed_out) == (True, [])
    fill(tab, "pdf")
    tab.wait()
    assert tab.status == "Saved Late.pdf."


def test_a_refused_book_prints_nothing_and_says_why():
    tab = Tab("#/print?seed=1")
    fill(tab, "pdf", count="0")
    assert "from 1 to 200" in tab.status
    fill(tab, "pdf", **{f"kind_{kind}": "0" for kind in KINDS})
    assert "at least one kind" in tab.status
    fill(tab, "print", per_page="6", to="fiendish")
    assert "pencil" in tab.status
    tab.press("print_as_it_is")
    assert (tab.screen.is_stale, tab.handed_out) == (True, [])


def test_office_paper_is_remembered_and_a_books_size_is_not():
    tab = Tab("#/print?seed=1&count=1")
    fill(tab, paper="letter")
    fill(tab, paper="6x9")
    tab.press("young")
    assert tab.screen.values["paper"] == "letter"


def test_a_maze_leads_to_a_book_of_its_like():
    tab = Tab("#/maze?size=6x5&seed=1&grid=hexagon")
    tab.submit("more_like_this", title="Cats")
    assert (tab.screen.values["title"], tab.screen.values["key"]) == ("Cats", "0")
    fill(tab, count="3", harder="1")
    grids = [printed.maze.grid for printed in tab.controller.composing.preview.puzzles]
    assert sorted((grid.name, grid.width) for grid in grids) == [("hexagon", n) for n in (6, 9, 12)]


def test_a_maze_with_no_way_out_is_printed_only_after_a_warning():
    tab = Tab(WALLED_IN)
    tab.submit("print", key="1")
    assert (tab.question, tab.handed_out) == ("ask.no_way_out", [])
    tab.press("agree")
    assert "No way out" in tab.handed_out[0]


def test_only_an_answer_costs_the_best_time():
    tab = Tab("#/maze?size=6x5&seed=1")
    tab.press("print_as_it_is")
    tab.submit("pdf")
    tab.submit("download", format="svg")
    assert tab.handed_out[0].count("<svg") == 1
    assert tab.handed_out[1] == "PDF of 1"
    assert b"solution" not in tab.handed_out[2]
    assert tab.screen.counts.is_record_at_stake
    tab.submit("download", format="png", solution="1")
    assert not tab.screen.counts.is_record_at_stake


def test_the_browsers_print_does_not_lift_the_fog():
    tab = Tab("#/maze?size=6x5&seed=1&fog=1")
    tab.press("print_as_it_is")
    assert tab.handed_out == []


def addresses(tab):
    return [puzzle.address for puzzle in tab.controller.composing.preview.puzzles]


def test_the_last_book_comes_back_and_a_refused_one_does_not():
    tab = Tab("#/print?preset=young&count=2&theme=seasons&copyright=1&author=Ana")
    pages = tab.screen.pages
    fill(tab, per_page="6", to="fiendish")
    assert Tab("#/print", tab.storage).screen.pages == pages


def test_a_warning_stays_beside_the_word_that_the_file_is_saved():
    tab = Tab("#/print?size=90x90&count=2&per_page=6&seed=1")
    fill(tab, "pdf")
    assert ("Saved" in tab.status, "too narrow" in tab.status) == (True, True)
    tab = Tab("#/maze?size=150x150&seed=1")
    tab.submit("pdf")
    assert ("Saved" in tab.status, "too narrow" in tab.status) == (True, True)


def test_a_bad_name_blocks_nothing_once_its_kind_is_unticked():
    tab = Tab("#/print?seed=1&count=2")
    for bad in ("A" * 40, "ሰላም"):
        fill(tab, kind_words="1", words=bad)
        assert tab.screen.frame.status.tone == "bad"
        fill(tab, "pdf", kind_words="0", words=bad)
    assert tab.handed_out == ["PDF of 2"] * 2


def test_the_preview_has_the_pdfs_fonts_and_names_a_missing_character_at_once():
    tab = Tab("#/print?seed=1&count=1&title=Σοφία+Анна")
    assert tab.fonts == ["latin", "greek"]
    fill(tab, title="ሰ")
    assert ("U+1230" in tab.status, "Print…" in tab.status) == (True, True)
    fill(tab, "print")
    assert "ሰ" in tab.handed_out[0]


def test_each_typed_name_gets_a_maze_and_the_link_keeps_them():
    tab = Tab("#/print")
    tab.press("names")
    fill(tab, words="Zoë, Al, Jo")
    assert len(set(addresses(tab))) == 3
    assert Tab(tab.link).screen.pages == tab.screen.pages
    fill(tab, words="Hi, Al!")
    tab.press("names")  # A second tap on the preset changes nothing.
    assert Tab(tab.link).controller.composing.book.contents.ramp.names == ("Hi, Al!",)
    assert len(addresses(tab)) == 1


def test_changes_to_single_puzzles_survive_a_new_title_and_come_back_with_back():
    tab = Tab("#/print?seed=1&count=4")
    first = addresses(tab)
    tab.submit("move_puzzle", puzzle_number="4", new_number="1")
    tab.submit("replace_puzzle", puzzle_number="2")
    fill(tab, title="Mine", colour="0")
    changed = addresses(tab)
    assert (changed[0], changed[1] in first, changed[2:]) == (first[3], False, first[1:3])
    assert addresses(Tab(tab.link)) == changed
    fill(tab, count="2")
    assert "Back returns" in tab.status
    tab.go(-1)
    assert addresses(tab) == changed


def test_an_own_story_is_in_the_link_and_outlasts_another_book():
    picture, file = Image.new("RGB", (90, 90), "white"), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((5, 5, 85, 85), "#102030")
    picture.save(file, "PNG")
    tab = Tab("#/print?seed=1&count=2")
    tab.send(Receive(b"no picture", "story_start"))
    assert "not a picture" in tab.status
    tab.router.receive(file.getvalue(), "story_start")
    tab.submit("add_story", caption="Roll & go")
    assert ("Roll &amp; go" in tab.screen.pages, "#102030" in tab.screen.pages) == (True, True)
    assert Tab(tab.link).screen.pages == tab.screen.pages
    tab = Tab("#/print?preset=young&count=1", tab.storage)
    fill(tab, own_stories="1")
    assert "Roll &amp; go" in tab.screen.pages
    tab.submit("remove_story", story="0")
    tab.press("agree")
    assert ("Roll" in tab.screen.pages, tab.screen.own.stories) == (False, [])
