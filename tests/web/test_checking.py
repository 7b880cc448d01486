import pytest

from burrow.web.maze.events import Key, PlaceEnd
from tests.maze.test_tracing import rings, saved
from tests.web.moves import games
from tests.web.tab import Tab

FIRST = "#/maze?size=3x3&seed=1"
FILE = "My maze\n#######\n#S....#\n#####.#\n#E....#\n#######"


@pytest.fixture
def tab():
    return Tab(FIRST)


def test_an_opened_file_is_shown_with_what_was_left_out_and_its_ends_can_be_moved(tab):
    tab.paste(FILE)
    assert (tab.screen.frame.mode, tab.screen.counts.moves) == ("checking", "0 / 10")
    assert tab.screen.file.source.left_out == [(1, "My maze")]
    tab.send(PlaceEnd("goal", (5.5, 3.2)))
    tab.send(PlaceEnd("start", (0.5, 0.5)))
    assert ("wall" in tab.status, tab.screen.counts.moves) == (True, "0 / 6")
    tab.send(Key((1, 0)))
    assert (tab.screen.frame.mode, tab.attempt.walk.moves > 0) == ("playing", True)
    tab.go(-1)
    assert tab.attempt.maze.grid.size == 9


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_dragging_an_end_reads_the_file_on_show_and_not_one_that_failed(tab, is_cancelled):
    tab.paste(FILE)
    tab.jobs.is_slow = is_cancelled
    tab.paste("#####\n#S.E#\n#####" if is_cancelled else "nonsense")
    tab.controller.cancel()
    tab.jobs.is_slow = False
    tab.send(PlaceEnd("goal", (5.5, 3.2)))
    assert tab.screen.counts.moves == "0 / 6"
    assert len(games(tab)) == 1  # The second reading has taken the place of the first.


def test_a_traced_picture_is_kept_with_its_ends(tab):
    tab.paste(saved(rings([0, 120, 240], [45], [200])))
    tab.send(PlaceEnd("start", (235, 120)))
    tab.send(PlaceEnd("goal", (120, 120)))
    route, (row,) = tab.screen.file.route, games(tab)
    later = Tab(f"#/maze?{row.name}", tab.storage)
    assert (row.title, later.screen.file.route) == ("Picture", route)
    assert [each.name for each in games(later)] == [row.name]


def test_its_route_is_shown_on_request(tab):
    tab.paste(FILE)
    tab.press("show_route")
    assert tab.screen.file.route[::10] == [(1.5, 1.5), (1.5, 3.5)]
    tab.press("show_route")
    assert not tab.screen.file.route


def test_a_doubtful_reading_is_a_question_and_is_not_played(tab):
    link = tab.link
    tab.paste("#########\n#.#.....#\n###.###.#\n#.......#\n#########")
    assert ("walled off" in tab.status, tab.link) == (True, link)
    assert not tab.screen.frame.buttons["solve"].is_enabled
    tab.send(PlaceEnd("start", (3.5, 1.5)))
    tab.press("play_it")
    assert tab.screen.counts.moves == "0 / 6"


def test_a_traced_picture_leaves_the_game_behind_as_it_was(tab):
    tab.send(Key((0, 1)))
    link, record = tab.link, tab.attempt.walk.record
    tab.paste(saved(rings([0, 120, 240], [45], [200])))
    assert ("not clear from the gaps" in tab.status, tab.attempt.clock.is_running) == (True, False)
    tab.send(PlaceEnd("start", (235, 120)))
    tab.send(PlaceEnd("goal", (120, 120)))
    assert tab.screen.frame.buttons["save_route"].is_enabled
    tab.press("put_away")
    assert (tab.screen.frame.mode, tab.link, tab.attempt.walk.record) == ("playing", link, record)
