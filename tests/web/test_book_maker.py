import pytest

from burrow.maze.printing.ramp import KINDS
from burrow.web.control.events import Submit
from tests.web.tab import Tab

WALLED_IN = "#/maze?algorithm=scatter&density=100&size=4x4&seed=1"


@pytest.fixture(autouse=True)
def pdf_as_its_pages(monkeypatch):
    """The real writer needs the fonts that only the page's worker has."""
    monkeypatch.setattr("burrow.maze.printing.pdf.to_pdf", lambda pages, *_: f"PDF of {len(pages)}")


def fill(tab, action="change", **changes):
    """As the form sends it: without the boxes that are not ticked."""
    values = tab.screen.values | changes
    tab.send(Submit(action, {k: v for k, v in values.items() if v != "0" or k == "count"}))


def test_the_address_keeps_the_book_and_back_undoes_a_preset():
    tab = Tab("#/print")
    fill(tab, count="5", title="A & B", kind_circles="0", key="0")
    pages = tab.screen.pages
    assert (tab.status, pages.count("A &amp; B")) == ("2 pages.", 2)
    tab.press("young")
    assert (tab.status, tab.screen.values["title"]) == ("13 pages.", "A & B")
    tab.go(-1)
    tab.reload()
    assert tab.screen.pages == pages
    tab.press("shuffle")
    assert tab.screen.pages != pages


def test_a_new_title_keeps_the_mazes():
    tab = Tab("#/print?seed=1")
    figures = tab.controller.composing.preview.figures
    fill(tab, title="Class 3", key_per_page="4")
    assert tab.controller.composing.preview.figures is figures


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
    tab.press("class")
    assert tab.screen.values["paper"] == "letter"


def test_a_maze_leads_to_a_book_of_its_like():
    tab = Tab("#/maze?size=6x5&seed=1&grid=hexagon")
    tab.submit("more_like_this", title="Cats")
    assert (tab.screen.values["title"], tab.screen.values["key"]) == ("Cats", "0")
    fill(tab, count="3", harder="1")
    grids = [figure.maze.grid for figure in tab.controller.composing.preview.figures]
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
