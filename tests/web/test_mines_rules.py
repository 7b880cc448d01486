import pytest

from burrow.mines import MinesSettings, deal
from burrow.mines.formats.mbf import to_mbf
from burrow.mines.formats.mine import to_mine
from burrow.web.control.events import Slide
from burrow.web.mines.commands import OnCell
from tests.mines.test_odds import lattice_position
from tests.web.moves import begin, click, covered, flag, game_list, games, lose, win
from tests.web.tab import Tab

LINK = "#/mines?size=9x9&mines=10&seed=5"
BEGUN = f"{LINK}&start=4,4"
EXPERT = "#/mines?size=30x16&mines=99&seed=350464892&noguess=1"
FIELD = deal(MinesSettings(9, 9, 10, 5), 40)


@pytest.fixture
def tab():
    """Return a tab with a game in progress."""
    tab = Tab(LINK)
    begin(tab)
    return tab


def results(tab):
    kept = tab.controller.results
    return [(result.seed, result.won) for group in kept.groups() for result in kept.of(group)]


# No single tap loses what a player made.


@pytest.mark.parametrize("finish", [win, lose])
def test_a_finished_game_outlasts_new_game(tab, finish):
    finish(tab)
    looks, status = tab.screen.board.looks, tab.status
    tab.press("new_game")
    tab.reload()
    tab.go(-1)
    assert (tab.screen.board.looks, tab.status) == (looks, status)
    assert len(results(tab)) == 1


def test_restart_asks_first(tab):
    looks = tab.screen.board.looks
    tab.press("restart")
    click(tab, covered(tab, mined=True)[0])  # Behind the question, the field is still.
    tab.press("decline")
    assert (tab.screen.board.looks, tab.question) == (looks, "")
    tab.press("restart", "agree")
    tab.reload()
    assert set(tab.screen.board.looks) == {"covered"}


def test_a_dealing_switch_waits_for_the_next_game_unless_this_one_is_untouched(tab):
    click(tab, *covered(tab, mined=False)[:3])
    tab.submit("first_click", safe_first="1")
    assert (tab.link, "applies from your next new game" in tab.status) == (BEGUN, True)
    tab.press("new_game")
    assert ("first=safe" in tab.link, "Your other game is kept" in tab.status) == (True, True)
    tab.submit("first_click")
    assert "first=safe" not in tab.link


def test_opening_the_file_of_a_field_in_progress_resumes_it():
    tab = Tab(LINK)
    tab.paste(to_mbf(FIELD))
    click(tab, 40)
    looks = tab.screen.board.looks
    tab.paste(to_mbf(FIELD))
    assert tab.screen.board.looks == looks


def test_a_replay_keeps_the_game_that_it_replaces_on_its_field(tab):
    win(tab)
    tab.press("save_replay")
    tab.paste(to_mbf(FIELD))
    flag(tab, 0)
    tab.paste(tab.handed_out[0])
    assert ("Moves proven safe" in tab.status, "is kept" in tab.status) == (True, True)
    (earlier,) = [row for row in games(tab) if "Another try" in row.title]
    assert "Unfinished · 1 move" in earlier.detail


def test_flag_mode_outlasts_a_reload_and_keeps_a_hint(tab):
    tab.press("hint", "agree", "hint", "flag_mode")
    assert tab.screen.notes.marks
    tab.reload()
    click(tab, covered(tab, mined=True)[0])
    assert tab.screen.mines_left == 9


# The same link, and Restart, give the same puzzle.


def test_the_address_carries_the_start_for_a_friend_and_for_restart():
    sender = Tab(EXPERT)
    click(sender, 5 * 30 + 5)
    mines = sender.attempt.game.field.mines
    assert sender.history == [f"{EXPERT}&start=5,5"]
    sender.press("restart", "agree")
    for tab in (Tab(sender.link), sender):
        assert {cell: mark.kind for cell, mark in tab.screen.notes.marks.items()} == {155: "start"}
        click(tab, 8 * 30 + 15)
        assert (tab.status, tab.attempt.game.field) == ("Start at the marked cell.", None)
        click(tab, 155)
        assert tab.attempt.game.field.mines == mines


def test_sharing_an_untouched_field_marks_a_start_for_both():
    tab = Tab(LINK)
    tab.press("share")
    assert tab.handed_out == [tab.link] == [BEGUN]


def test_a_link_without_a_start_leads_to_the_game_begun_from_it():
    tab = Tab(LINK)
    flag(tab, 0)
    begin(tab)
    looks = tab.screen.board.looks
    other = Tab(LINK, tab.storage)
    assert (other.link, other.screen.board.looks) == (BEGUN, looks)


def test_two_tabs_follow_one_game_and_then_fall_silent():
    one = Tab(LINK)
    two = Tab(LINK, one.storage)
    begin(one)
    two.hear_other_tabs()
    click(two, covered(two, mined=False)[0])
    one.hear_other_tabs()
    assert (one.link, one.screen.board.looks) == (two.link, two.screen.board.looks)
    writes = one.storage.writes
    for tab in (one, two):
        tab.seconds += 1
        tab.hear_other_tabs()
    assert one.storage.writes == writes


# Help belongs to the puzzle, and its cost is known beforehand.


def test_a_win_without_help_sets_a_record(tab):
    win(tab)
    assert tab.status.endswith("Your best time!")
    assert results(tab) == [(5, True)]


def test_the_daily_stays_helped_after_autoplay_even_once_its_game_is_gone(tab):
    tab.visit("#/mines?daily=today")
    tab.press("autoplay", "agree")
    tab.wait()
    tab.press("new_game")
    for row in games(tab):
        game_list(tab).delete(row.name)
    assert games(tab) == []
    tab.visit("#/mines?daily=today")
    assert "sets no record" in tab.status
    win(tab)
    assert ("best time" in tab.status, results(tab)) == (False, [])


@pytest.mark.parametrize("other", [f"{LINK}&start=0,0", LINK.replace("mines=10", "mines=11")])
def test_a_second_game_on_a_seed_costs_the_first_its_record(tab, other):
    tab.visit(other)
    lose(tab)
    tab.go(-1)
    win(tab)
    assert results(tab) == []


def test_odds_stay_with_their_game(tab):
    tab.press("odds", "agree", "new_game")
    begin(tab)
    assert (tab.screen.notes.marks, tab.attempt.helped) == ({}, False)
    tab.go(-1)
    assert tab.screen.notes.marks


@pytest.mark.parametrize(
    "action", ["hint", "odds", "autoplay", "save_replay", "save_mbf", "save_hex", "save_link"]
)
def test_what_costs_the_record_asks_first(tab, action):
    tab.press(action)
    assert tab.question
    tab.press("decline")
    assert (tab.attempt.helped, tab.handed_out, tab.screen.notes.marks) == (False, [], {})
    tab.press(action, "agree")
    assert tab.attempt.helped


def test_only_the_question_about_help_can_be_switched_off(tab):
    tab.press("hint")
    tab.submit("agree", never_ask="1")
    tab.visit(f"{LINK}0")
    begin(tab)
    tab.press("save_mbf")
    assert tab.question == "ask.shows_mines"
    tab.press("decline", "hint")
    assert (tab.question, tab.attempt.helped) == ("", True)


def test_sharing_and_saving_the_position_are_free(tab):
    tab.press("share", "save_position")
    assert (len(tab.handed_out), tab.attempt.helped) == (2, False)


def test_a_loss_counts_once_and_undoing_it_sets_no_record(tab):
    lose(tab)
    tab.press("undo")
    win(tab)
    assert ("sets no record" in tab.status, results(tab)) == (True, [(5, False)])


# The screen shows the present state, and only that.


def test_a_paused_game_reopens_paused_with_its_time(tab):
    tab.press("pause")
    time = tab.screen.frame.milliseconds
    tab.seconds += 60
    tab.reload()
    tab.visit("#/maze?size=3x3&seed=1")
    tab.go(-1)
    frame = tab.screen.frame
    assert (frame.mode, frame.milliseconds, frame.is_clock_running) == ("paused", time, False)
    tab.press("resume")
    tab.reload()
    assert (tab.screen.frame.mode, tab.screen.frame.is_clock_running) == ("playing", True)


def test_time_away_from_the_tab_is_not_counted(tab):
    tab.controller.set_visible(False)
    tab.seconds += 60
    tab.controller.set_visible(True)
    assert (tab.screen.frame.mode, tab.screen.frame.milliseconds) == ("paused", 0)


def test_review_steps_through_the_game_and_undo_new_game_and_escape_leave_it(tab):
    lose(tab)
    tab.press("review")
    assert tab.status.startswith("Move 2 of 2: A")
    tab.send(Slide(0))
    assert set(tab.screen.board.looks) == {"covered"}
    assert not tab.screen.frame.buttons["earlier"].is_enabled
    tab.press("next_moment", "back")
    assert (tab.screen.timeline, tab.screen.board.result) == (None, "lost")
    tab.press("review", "undo")
    assert (tab.screen.timeline, tab.screen.board.result) == (None, "playing")
    lose(tab)
    tab.press("review", "new_game")
    assert (tab.screen.timeline, tab.link == BEGUN) == (None, False)


def test_with_tap_and_hold_swapped_the_tip_says_so_and_is_true():
    tab = Tab(LINK, device="touch")
    tab.choose("swap_touch", "1")
    assert "tap to flag and hold to open" in tab.status
    tab.send(OnCell("open", 40, "touch"))
    mine, safe = covered(tab, mined=True)[0], covered(tab, mined=False)[0]
    tab.send(OnCell("open", mine, "touch"))
    tab.send(OnCell("flag", safe, "touch"))
    assert (tab.screen.board.looks[mine], tab.screen.board.looks[safe].isdigit()) == ("flag", True)


def test_leaving_a_mode_cancels_its_work(tab):
    tab.jobs.is_slow = True
    tab.press("hint", "agree")
    assert tab.jobs.pending
    tab.press("new_game")
    assert tab.jobs.pending is None
    click(tab, 40)
    tab.controller.cancel()
    assert (tab.jobs.pending, tab.status, "start" in tab.link) == (None, "Cancelled.", False)


def test_a_click_takes_over_from_autoplay(tab):
    tab.press("autoplay", "agree")
    tab.wait(1)
    assert tab.in_sight("hint", "stop") == ["stop"]
    flag(tab, covered(tab, mined=True)[0])
    assert (tab.in_sight("hint", "stop"), tab.jobs.pending) == (["hint"], None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("3x1x1\n1H0", "No field fits"), ("3x2x1\nHHH\nH<H", "Line 3"), (None, "too tangled")],
)
def test_a_bad_file_is_explained_and_the_game_stays(tab, content, cause):
    looks = tab.screen.board.looks
    tab.paste(content or to_mine(lattice_position()))
    assert (cause in tab.status, tab.screen.board.looks, tab.link) == (True, looks, BEGUN)
