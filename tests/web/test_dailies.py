import re
from datetime import date, time, timedelta

import pytest

from burrow import InputError
from burrow.mines import MinesSettings, deal
from burrow.web import address
from burrow.web.control.game_list import GameList
from burrow.web.maze.events import Key
from burrow.web.saved.dailies import Dailies
from tests.web.moves import begin, fly, lose, win
from tests.web.storage import exported, import_into
from tests.web.tab import Tab

MONDAY = date(2027, 3, 1)


@pytest.fixture
def tab():
    tab = Tab("#/home")
    tab.day = MONDAY
    return tab


def solve(tab, game="maze", day="today"):
    tab.visit(f"#/{game}?daily={day}")
    (fly if game == "maze" else win)(tab)


def streaks(tab):
    return Dailies(tab.store).streaks(tab.day)


@pytest.mark.parametrize(("game", "name"), [("maze", "Daily maze"), ("mines", "Daily minefield")])
def test_a_daily_has_its_name_and_date_and_a_result_that_spoils_nothing(tab, game, name):
    tab.visit(f"#/{game}?daily=today")
    assert tab.status.startswith(f"{name}, Monday, March 1 (Easy).")
    assert tab.screen.frame.title == "Daily · Mar 1"
    tab.press("share")
    solve(tab, game)
    assert tab.screen.frame.card.detail.endswith("1-day streak")
    assert tab.in_sight("share") == ["share"]
    tab.press("share")
    link, (about, result, again) = tab.handed_out[0], tab.handed_out[1].splitlines()
    assert link == again == address.in_text(tab.handed_out[1]) == f"#/{game}?daily=2027-03-01"
    assert (name in about, result.startswith("Solved in 0:")) == (True, True)
    friend = Tab(link)
    assert (friend.link, friend.attempt.has_begun) == (tab.link, False)


def test_next_leads_to_the_other_puzzle_and_then_to_the_calendar(tab):
    solve(tab)
    tab.press("onward")
    assert tab.attempt.settings.day == MONDAY
    win(tab)
    tab.press("onward")
    assert tab.link == "#/calendar?game=mines&month=2027-03"
    assert "Monday, March 1: Solved in" in tab.screen
    tab.visit("#/home")
    assert (tab.screen.count("Solved in"), "1-day streak" in tab.screen) == (2, True)


def test_a_streak_counts_days_solved_on_their_day(tab):
    for offset, game, expected in ((0, "maze", (1, 1)), (1, "mines", (2, 2)), (3, "maze", (1, 2))):
        tab.day = MONDAY + timedelta(offset)
        solve(tab, game)
        assert streaks(tab) == expected
    solve(tab, day="2027-03-03")  # A day late.
    assert (streaks(tab), "streak" in tab.screen.frame.card.detail) == ((1, 2), False)
    tab.day += timedelta(1)
    assert streaks(tab) == (1, 2)  # There is still time today.
    tab.day += timedelta(1)
    assert streaks(tab) == (0, 2)


def test_the_first_win_is_the_result_and_help_is_told(tab):
    tab.visit("#/mines?daily=today")
    lose(tab)
    assert streaks(tab) == (0, 0)
    tab.press("undo")
    win(tab)
    tab.press("share")
    assert "with help" in tab.handed_out[0]
    solve(tab)
    first = Dailies(tab.store).of("maze")
    tab.press("restart", "agree")
    tab.seconds += 100
    fly(tab)
    assert Dailies(tab.store).of("maze") == first


def shared(tab):
    tab.press("share")
    return tab.handed_out[-1].splitlines()[1].partition(" · ")[0]


@pytest.mark.parametrize("game", ["maze", "mines"])
@pytest.mark.parametrize("has_hint", [False, True])
def test_a_second_try_is_told_with_the_time_of_both(tab, game, has_hint):
    tab.visit(f"#/{game}?daily=today")
    fly(tab, 2) if game == "maze" else begin(tab)
    tab.seconds += 600
    if has_hint:
        tab.press("hint", "agree")
    if game == "mines":
        lose(tab)
    tab.press("restart", "agree")
    solve(tab, game)
    assert re.fullmatch(r"10:\d\d in 2 tries" + ", with help" * has_hint, shared(tab))
    assert shared(tab) in tab.screen.frame.card.detail


@pytest.mark.parametrize("undoings", [0, 1])
def test_deleting_a_lost_try_does_not_take_its_time_off_the_total(tab, undoings):
    tab.visit("#/mines?daily=today")
    begin(tab)
    tab.seconds += 600
    lose(tab)
    name = tab.link.partition("?")[2]
    tab.visit("#/mines?seed=1")
    games = GameList(tab.store, "mines", "")
    for change in [games.delete, games.undo] * undoings + [games.delete]:
        change(name)
    solve(tab, "mines")
    assert re.fullmatch(r"10:\d\d in 2 tries", shared(tab))


def test_a_daily_that_was_lost_and_is_tried_under_other_rules_has_two_tries(tab):
    tab.visit("#/maze?daily=today&strikes=1")
    fly(tab, 1)
    tab.seconds += 600
    while not tab.attempt.is_over:
        tab.send(Key((0, -1)))
    tab.submit("rules")
    fly(tab)
    assert re.fullmatch(r"10:\d\d in 2 tries", shared(tab))


@pytest.mark.parametrize("rule", ["fog", "strikes"])
@pytest.mark.parametrize("moves_before", [0, 2])
def test_a_daily_under_a_harder_rule_is_resumed_and_is_no_help(tab, rule, moves_before):
    tab.visit("#/maze?daily=today")
    fly(tab, moves_before)
    tab.submit("rules", **{rule: "1"})
    fly(tab, 2)
    tab.visit("#/home")
    assert "Begun" in tab.screen
    tab.visit("#/maze?daily=today")
    assert (f"{rule}=1" in tab.link, tab.attempt.walk.moves) == (True, moves_before + 2)
    fly(tab)
    assert shared(tab).startswith("Solved in")


@pytest.mark.parametrize("game", ["maze", "mines"])
@pytest.mark.parametrize(("won_at", "streak"), [(time(0, 1), 1), (time(18), 0)])
def test_a_daily_begun_before_midnight_and_won_just_after_counts(tab, game, won_at, streak):
    tab.time = time(23, 58)
    tab.visit(f"#/{game}?daily=today")
    fly(tab, 2) if game == "maze" else begin(tab)
    tab.day, tab.time = MONDAY + timedelta(1), won_at
    (fly if game == "maze" else win)(tab)
    assert streaks(tab) == (streak, streak)


def test_tomorrows_daily_joins_the_streak_only_if_it_is_won_again_on_its_day(tab):
    solve(tab, day="2027-03-02")
    assert streaks(tab) == (0, 0)
    tab.day += timedelta(1)
    tab.visit("#/home")
    assert (streaks(tab), "Solved a day early" in tab.screen) == ((0, 0), True)
    tab.visit("#/maze?daily=today")
    tab.press("restart", "agree")
    fly(tab)
    assert streaks(tab) == (1, 1)


def test_new_game_after_the_daily_has_the_players_own_size(tab):
    tab.visit("#/mines?size=30x16&mines=99&seed=1")
    tab.visit("#/mines?daily=today")
    tab.reload()
    tab.press("new_game")
    assert tab.screen.preset == "expert"


def test_an_edited_daily_is_no_daily(tab):
    tab.visit("#/maze?daily=today")
    maze = tab.attempt.maze
    tab.visit(f"{tab.link}&goal={maze.exits(maze.start)[0]}")
    fly(tab)
    assert (tab.attempt.is_over, streaks(tab), tab.screen.frame.title) == (True, (0, 0), "")


def test_two_devices_make_one_streak(tab):
    other = Tab("#/home")
    solve(tab)
    solve(other)
    solve(other, day="2027-03-01")  # Late there, but in time here.
    import_into(other.store, exported(tab.store))
    assert streaks(other) == (2, 2)


@pytest.mark.parametrize("view", ["maze", "mines"])
@pytest.mark.parametrize(
    ("day", "cause"), [("2027-03-03", "not out yet"), ("1999-01-01", "from 2026"), ("soon", "date")]
)
def test_a_day_that_has_no_puzzle_is_refused(tab, view, day, cause):
    with pytest.raises(InputError, match=cause):
        tab.visit(f"#/{view}?daily={day}")


def test_the_calendar_offers_each_day_up_to_today(tab):
    tab.day = date(2027, 3, 9)
    for month, days in (("2027-03", 9), ("2027-02", 28), ("2031-01", 9), ("2026-01", 31)):
        tab.visit(f"#/calendar?month={month}")
        assert tab.screen.count("daily=") == days
    assert "month=2025-12" not in tab.screen


def test_free_play_is_where_it_was_left_after_a_daily(tab):
    tab.visit("#/mines?size=9x9&mines=10&seed=1")
    tab.visit("#/mines?daily=today")
    tab.visit("#/mines")
    assert tab.link == "#/mines?size=9x9&mines=10&seed=1"


def test_every_daily_field_of_a_month_can_be_dealt():
    for day in (MONDAY + timedelta(n) for n in range(28)):
        settings = MinesSettings.daily(day)
        assert len(deal(settings, settings.start).mines) == settings.mines


@pytest.mark.parametrize("game", ["maze", "mines"])
def test_a_daily_that_is_begun_is_marked_until_it_is_solved(tab, game):
    tab.visit(f"#/{game}?daily=today")
    fly(tab, 2) if game == "maze" else begin(tab)
    for link in ("#/home", f"#/calendar?game={game}"):
        tab.visit(link)
        assert tab.screen.count("Begun") == 1
    solve(tab, game)
    tab.visit("#/home")
    assert "Begun" not in tab.screen
