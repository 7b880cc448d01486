import pytest
from PIL import ImageDraw

from burrow.maze import MazeSettings, generate
from burrow.maze.formats.writers.writing import write
from burrow.web.maze.events import Brush, Key, PlaceEnd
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
    assert (row.title, later.screen.file.route) == ("Picture · Edited", route)
    assert [each.name for each in games(later)] == [row.name]


def test_its_route_is_shown_on_request(tab):
    tab.paste(FILE)
    tab.press("show_route")
    assert tab.screen.file.route[::10] == [(1.5, 1.5), (1.5, 3.5)]
    tab.press("show_route")
    assert not tab.screen.file.route


def test_a_doubtful_reading_is_a_question_and_is_not_played(tab):
    tab.paste("#########\n#.#.....#\n###.###.#\n#.......#\n#########")
    assert "walled off" in tab.status
    tab = Tab(tab.link, tab.storage)
    assert "walled off" in tab.status
    assert not tab.screen.frame.buttons["solve"].is_enabled
    tab.send(PlaceEnd("start", (3.5, 1.5)))
    tab.press("play_it")
    assert (tab.screen.counts.moves, len(games(tab))) == ("0 / 6", 1)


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


def blocked_rings():
    """One gap leads to the centre, but a line has been drawn across the second ring's gap."""
    drawing = rings([270], [90], [200])
    ImageDraw.Draw(drawing).line([(100, 201), (140, 201)], 0, 2)
    return saved(drawing)


def test_a_false_wall_is_shown_and_rubbed_out_and_the_correction_outlives_a_reload(tab):
    tab.paste(blocked_rings())
    tab.send(PlaceEnd("start", (120, 25)))
    tab.send(PlaceEnd("goal", (120, 120)))
    assert ("ring" in tab.status, tab.screen.file.route) == (True, [])
    assert tab.screen.file.found.trouble
    tab.press("fix_walls", "brush_floor")
    tab.send(Brush(3, ((20, 20),)))
    tab.press("undo_stroke")
    tab.send(Brush(3, ((120, 190), (120, 212))))
    later = Tab(tab.link, tab.storage)  # It was never read with the stroke.
    assert len(later.screen.file.strokes) == 1
    assert max(y for _, y in later.screen.file.route) > 201
    later.press("fix_walls", "brush_wall")
    later.send(Brush(2, ((100, 203), (140, 203))))
    later.press("done_brushing")
    assert "No way" in later.status
    assert [row.title for row in games(later)] == ["Picture · Edited"]


def test_a_correction_is_kept_when_its_reading_is_called_off(tab):
    tab.paste(saved(rings([270], [45], [200])))
    assert tab.screen.file.route
    tab.jobs.is_slow = True
    tab.send(PlaceEnd("goal", (120, 70)))
    tab.controller.cancel()
    tab.jobs.is_slow = False
    tab.send(PlaceEnd("start", (120, 215)))
    route = tab.screen.file.route
    assert (route[0], route[-1]) == (
        pytest.approx((120, 215), abs=3),
        pytest.approx((120, 70), abs=3),
    )


def test_the_brush_changes_the_cells_of_a_picture_with_a_grid(tab):
    maze = generate(MazeSettings(4, 4, 1))
    tab.paste(write(maze, "png", {"pixels": "90"}))
    before = tab.attempt.maze.solid
    tile = before.index(1, 11)
    tab.press("fix_walls", "brush_floor")
    tab.send(Brush(1, ((tile % 9 * 10 + 5, tile // 9 * 10 + 5),)))
    tab.press("done_brushing")
    for each in (tab, Tab(tab.link, tab.storage)):
        assert [n for n, was in enumerate(before) if each.attempt.maze.solid[n] != was] == [tile]
        assert each.screen.file.picture
    assert sorted(row.title for row in games(tab)) == ["Opened", "Picture · Edited"]


def test_a_link_with_a_broken_stroke_is_refused(tab):
    tab.paste(blocked_rings())
    later = Tab(tab.link + "&brush=w3.1", tab.storage)
    assert "not a stroke" in later.status


@pytest.mark.parametrize("content", [FILE, blocked_rings()], ids=["text", "picture"])
def test_a_file_is_taken_at_home_and_back_returns_there(content):
    tab = Tab("#/home")
    tab.paste(content)
    assert tab.screen.frame.mode == "checking"
    tab.go(-1)
    assert tab.link == "#/home"


def test_a_stroke_that_blocks_the_way_keeps_the_ends_that_were_found(tab):
    tab.paste(saved(rings([270], [90], [200])))
    ends = tab.screen.file.ends
    tab.press("fix_walls", "brush_wall")
    tab.send(Brush(2, ((100, 203), (140, 203))))
    tab.press("done_brushing")
    assert "Look at the ring" in tab.status
    assert tab.screen.file.ends == {name: pytest.approx(at, abs=1) for name, at in ends.items()}


def test_a_picture_with_a_grid_shows_its_route_at_once(tab):
    tab.paste(write(generate(MazeSettings(4, 4, 1)), "png", {"pixels": "90"}))
    assert tab.screen.file.route
    tab.press("show_route")
    assert not tab.screen.file.route
