import pytest

from burrow import InputError
from burrow.maze.puzzles.rooms import room_of
from burrow.web.maze.events import Drag, Drop, Grab, Key, Tap
from burrow.web.saved.kinds import MAZE_PUZZLE_STARS
from burrow.web.saved.stars import stars_won
from tests.web.moves import games, steer
from tests.web.tab import Tab


@pytest.fixture
def tab():
    return Tab("#/make?room=5x3")


def stamp(tab, name, *cells):
    tab.press(f"stamp_{name}")
    for point in map(tab.attempt.maze.grid.centre, cells):
        for event in (Grab(point, 0), Tap(point), Drop()):
            tab.send(event)


def drag(tab, *cells):
    origin, end = map(tab.attempt.maze.grid.centre, cells)
    for event in (Grab(origin, 0), Drag(origin, end), Drop()):
        tab.send(event)


def verdict(tab):
    tab.wait()
    return tab.status


def looks_like(maze, rows):
    room = room_of(rows.split())
    return all(
        getattr(maze, n) == getattr(room, n) for n in ("solid", "start", "goals", "features")
    )


def test_every_stamp_reaches_a_friend_in_a_short_link_and_can_be_undone(tab):
    for name, *cells in (
        ("boulders", 1),
        ("holes", 2),
        ("keys", 3, 4),
        ("tunnels", 5, 9),
        ("switches", 6),
        ("gates", 7, 8, 8),
        ("crumbles", 10),
        ("foxes", 11),
        ("treats", 12),
        ("ice", 12),
        ("wall", 13),
    ):
        stamp(tab, name, *cells)
    tab.press("share")
    (link,) = tab.handed_out
    friend = Tab(link)
    assert looks_like(friend.attempt.maze, "@ouaA 1!Xx1 :F%#H")
    assert (friend.screen.frame.mode, len(link) < 200) == ("playing", True)
    while tab.screen.frame.buttons["undo"].is_enabled:
        tab.press("undo")
    assert tab.link == "#/make?room=5x3"


def test_a_drag_paints_and_moves_pieces_and_a_second_tap_takes_away(tab):
    drag(tab, 5, 8)
    stamp(tab, "boulders", 1, 2, 2)
    drag(tab, 1, 3)
    stamp(tab, "erase", 6)
    stamp(tab, "goal", 5)
    assert looks_like(tab.attempt.maze, "@..o. H.##. .....")


def test_the_keyboard_can_stamp(tab):
    tab.press("stamp_foxes")
    for heading in ((1, 0), (0, 1)):
        tab.send(Key(heading))
    tab.press("put_stamp")
    assert looks_like(tab.attempt.maze, "@.... .F... ....H")
    assert "fox" in tab.screen.frame.spoken


def test_the_solver_follows_each_stroke_and_never_holds_one_up(tab):
    stamp(tab, "holes", 2, 7, 12)
    assert (tab.status, bool(tab.jobs.pending)) == ("Looking for a way home…", True)
    assert verdict(tab) == "There is no way home yet."
    stamp(tab, "boulders", 1)
    assert verdict(tab) == "It can be solved in 6 moves. 3 pieces, marked zz, make no difference."
    assert [p.cell for p in tab.screen.scenes[0].pieces if p.sprite == "idle"] == [2, 7, 12]


def test_the_fox_is_named_and_a_stamp_that_does_not_fit_says_why(tab):
    stamp(tab, "foxes", 7)
    assert "The fox always catches" in verdict(tab)
    tab.press("stamp_mud")
    assert "Mud cannot go with pieces" in tab.status


def test_back_never_leads_to_the_empty_room_that_a_level_began_as(tab):
    stamp(tab, "wall", 1, 2)
    tab.press("play_level")
    assert tab.history == ["#/maze?room=5x3&flip=1.2"]


def test_past_its_limit_the_solver_says_so():
    tab = Tab("#/make?room=8x6")
    stamp(tab, "wall", 39, 46)
    stamp(tab, "boulders", 9, 11, 13, 25, 27, 29)
    assert "Too tangled to check: over 40000" in verdict(tab)
    assert not tab.screen.frame.buttons["harder"].is_enabled


def test_harder_is_one_stroke_that_undo_takes_back(tab):
    stamp(tab, "wall", 6, 7, 8)
    before = verdict(tab), tab.link
    tab.press("harder")
    assert "Keep it, or Undo." in tab.status
    assert tab.link != before[1]
    tab.press("undo")
    assert (verdict(tab), tab.link) == before


def test_a_level_is_named_played_and_found_again_as_one_row(tab):
    stamp(tab, "treats", 4)
    tab.submit("name_level", level_name="  <b>Ana's   den ")
    tab.press("play_level")
    steer(tab)
    tab.press("onward")
    stamp(tab, "wall", 1)
    tab.press("undo", "undo", "redo", "redo")
    link = tab.link
    later = Tab("#/make", tab.storage)
    assert (later.link, later.screen.frame.title) == (link, "<b>Ana's den")
    assert ["Ana" in row.title for row in games(later)] == [True]


def test_a_new_room_and_clearing_leave_the_last_level_in_the_list(tab):
    stamp(tab, "treats", 4)
    tab.press("clear_edits")
    stamp(tab, "foxes", 4)
    tab.press("room_small")
    stamp(tab, "ice", 4)
    assert len(games(tab)) == 3


@pytest.mark.parametrize("source", ["level=11", "puzzle=14"])
def test_edit_on_a_level_opens_a_copy_that_earns_no_stars(source):
    tab = Tab(f"#/maze?{source}")
    features = tab.attempt.maze.features
    tab.press("edit")
    assert (tab.screen.frame.mode, tab.attempt.maze.features) == ("editing", features)
    tab.press("play_level")
    steer(tab)
    assert (stars_won(tab.store), stars_won(tab.store, MAZE_PUZZLE_STARS)) == ({}, {})


def test_a_fourth_fox_is_refused_and_loses_nothing(tab):
    stamp(tab, "foxes", 2, 3, 4, 8)
    assert (tab.status, tab.attempt.maze.features.foxes) == (
        "A level can have only 3 of those.",
        (2, 3, 4),
    )


@pytest.mark.parametrize("query", ["room=1x9", "room=31x4", "copy=daily-1", "room=3x3&pieces=?"])
def test_a_damaged_link_is_refused(query):
    with pytest.raises(InputError):
        Tab(f"#/make?{query}")
