import csv
import io
import re
from datetime import date, timedelta
from html import unescape

import pytest

from burrow import InputError
from burrow.mines import MinesSettings
from burrow.mines.bits import cells_in
from burrow.mines.formats.replays.rawvf import to_rawvf
from burrow.query import encode_link
from burrow.web.chosen_file import ChosenFile
from burrow.web.control.game_list import GameList
from burrow.web.mines.commands import OnCell
from burrow.web.speed.statistics_page import replay_query
from burrow.work import no_work
from tests.mines.sweepers import played, solution
from tests.web.moves import begin, click, covered, flag, games, lose, win
from tests.web.storage import exported, import_into
from tests.web.tab import Tab

FIELD = "#/mines?size=9x9&mines=10&seed={}"


def file(name, content, modified=1_790_000_000):
    return ChosenFile(name, modified, lambda: no_work(content))


@pytest.fixture(scope="module")
def replays():
    settings = [MinesSettings(30, 16, 99, seed, start=250) for seed in range(12)]
    slow = (played(each, solution(each), "reduced-1-1", 3, each.seed) for each in settings)
    return [
        file(f"{n}.rawvf", to_rawvf(game).encode(), 1_790_000_000 + n * 86_400)
        for n, game in enumerate(slow)
    ]


def words(tab):
    return " ".join(unescape(re.sub("<[^>]+>", " ", tab.screen.markup)).split())


def answer(tab, is_right=True, seconds=2):
    question = tab.controller.mode.screen_part().question
    cells = question.answers if is_right else question.exercise.mines & ~question.exercise.flags
    tab.seconds += seconds - 0.5
    if cells:
        click(tab, cells_in(cells)[0])
    else:
        tab.press("skip_question")
    return question


def test_imported_replays_name_the_costliest_idea_and_bad_files_stop_nothing(replays):
    tab = Tab(FIELD.format(1))
    tab.router.receive_replays([*replays[:9], file("notes.txt", b"hello")])
    assert "9 replays were imported. One file was not read: notes.txt" in tab.status
    assert "Finish one more" in words(tab)
    tab.router.receive_replays(replays)
    assert "3 replays were imported. Already here: 9." in tab.status
    assert re.search(r"Reduced 1-1s cost you about \d+ s a game", words(tab))


def test_own_games_count_unless_helped_and_until_deleted_and_come_back_from_a_backup():
    tab = Tab(FIELD.format(0))
    for seed, finish in enumerate((win, lose, win), 1):
        tab.visit(FIELD.format(seed))
        begin(tab)
        if seed == 3:
            tab.press("hint", "agree")
        finish(tab)
    names = [row.name for row in games(tab)]
    assert not any("studies" in key for key in tab.storage.entries)
    tab.visit("#/speed")
    assert "2 games" in words(tab)
    elsewhere = Tab("#/home")
    import_into(elsewhere.store, exported(tab.store))
    elsewhere.visit("#/speed")
    assert words(elsewhere) == words(tab)
    GameList(tab.store, "mines", "").delete(names[-1])
    tab.reload()
    assert "1 game " in words(tab)


def test_statistics_have_records_without_flags_and_each_point_opens_its_replay():
    tab, times = Tab(FIELD.format(0)), []
    for seed in range(1, 7):
        tab.day += timedelta(9)
        tab.visit(FIELD.format(seed))
        begin(tab)
        tab.seconds += 100 * seed
        if seed == 1:
            flag(tab, covered(tab, mined=True)[0])
        win(tab)
        times.append(tab.attempt.clock.milliseconds / 1000)
    tab.visit("#/speed?page=statistics")
    assert f"One game {times[0]:.2f} {times[1]:.2f}" in words(tab)
    assert f"Average of 5 {sum(times[:5]) / 5:.2f} {sum(times[1:]) / 5:.2f}" in words(tab)
    tab.submit("choose", period="month")
    assert len(tab.screen.dots) == 4
    tab.press("export_csv")
    rows = list(csv.DictReader(io.StringIO(tab.handed_out[0].decode("utf-8-sig"))))
    assert [(float(row["seconds"]), row["flags"]) for row in rows] == list(
        zip(times, "100000", strict=True)
    )
    tab.visit(encode_link("mines", replay_query(tab.screen.dots[0].game)))
    assert (tab.screen.frame.mode, tab.attempt.settings.seed) == ("reviewing", 3)
    tab.go(-1)
    assert tab.link == "#/speed?page=statistics&period=month"
    assert Tab(rows[0]["replay"]).screen.frame.mode == "playing"  # A friend has no such game.


def test_a_rush_uses_own_slow_moments_survives_a_reload_and_ends_on_time(replays):
    tab = Tab("#/speed")
    tab.router.receive_replays(replays)
    tab.visit("#/rush?seed=1")
    tab.press("onward")
    asked = [answer(tab) for _ in range(12)]
    assert {question.idea for question in asked if question.is_own} >= {"reduced-1-1"}
    answer(tab, is_right=False)
    assert ("That costs 10 s" in tab.status, tab.screen.frame.is_clock_running) == (True, False)
    tab.reload()
    assert (tab.screen.score, tab.screen.frame.milliseconds) == (12, -144_000)
    tab.press("onward")
    tab.seconds += 144
    tab.wait()
    assert (tab.screen.frame.spoken, tab.screen.frame.milliseconds) == (
        "Time is up. Right answers: 12.",
        0,
    )
    assert "<td>1400</td>" in tab.screen.summary
    tab.visit("#/speed")
    assert "In real games In rushes" in words(tab)


def test_the_daily_rush_is_the_same_for_everyone_and_is_played_once(replays):
    keen, new, asked = Tab("#/speed"), Tab("#/home"), []
    keen.router.receive_replays(replays)
    for tab in (keen, new):
        tab.visit("#/rush?daily=today")
        tab.press("onward")
        asked.append([answer(tab, tab is keen or n != 3, 20) for n in range(4)])
    assert asked[0] == asked[1]
    answer(keen, seconds=101)  # This comes a second too late.
    keen.visit("#/home")
    keen.visit("#/rush?daily=today")
    keen.press("share")
    assert "Right answers: 4." in keen.handed_out[0]


def test_leaving_the_tab_pauses_a_rush():
    tab = Tab("#/rush?seed=1")
    tab.press("onward")
    answer(tab)
    tab.seconds += 3
    tab.router.set_visible(False)
    tab.seconds += 999
    tab.router.set_visible(True)
    assert (tab.screen.board, tab.screen.frame.milliseconds) == (None, -175_000)


@pytest.mark.parametrize("link", ["#/lessons?lesson=1-1&drill=1", "#/rush?seed=1"])
def test_lessons_and_rushes_obey_tap_flags_hold_opens(link):
    tab = Tab(link, device="touch")
    tab.choose("swap_touch", "1")
    tab.press("onward")
    cell = tab.screen.board.looks.index("covered")
    tab.send(OnCell("open", cell, "touch"))
    assert (tab.screen.board.looks[cell], "Hold your finger" in tab.status) == ("flag", True)


def test_a_review_shows_waste_the_pointers_path_and_an_estimate_at_any_speed():
    tab = Tab("#/mines?size=16x16&mines=40&seed=1")
    begin(tab)
    click(tab, 40)
    tab.send(OnCell("open", cell := covered(tab, mined=False)[0], "click", [(0.4, 7), (0.1, 8)]))
    for _ in range(20):
        click(tab, covered(tab, mined=False)[0])
    lose(tab)
    assert "on pace for 0:" in tab.status
    tab.reload()
    tab.press("review", "later")
    assert "Wasted clicks: 1." in tab.status
    assert tab.screen.timeline.waste == {1: "wasted"}
    tab.press("replay_speed", "play")
    tab.wait(2)
    assert tab.screen.trail.way == [(0, 40), (50, 7), (200, 8), (250, cell)]
    assert tab.jobs.pending[0].delay == 0.25


def test_a_friend_races_on_the_same_field_and_then_sees_the_replay():
    ana = Tab(FIELD.format(1))
    win(ana)
    ana.submit("send_challenge", player_name="Ana")
    ben = Tab(ana.handed_out[0])
    assert ("Ana finished in" in ben.status, ben.screen.notes.focus) == (True, 40)
    begin(ben)
    ben.reload()
    assert ben.screen.race.moves[-1][:2] == (ana.attempt.clock.milliseconds, 1)
    assert not ben.screen.frame.buttons["rival_replay"].is_enabled
    ben.seconds += 9
    win(ben)
    assert ben.screen.frame.card.heading == "Ana wins!"
    ben.press("rival_replay")
    ben.wait()
    assert ben.controller.shown_mode.game.moves == ana.attempt.game.moves
    assert len(games(ben)) == 1
    ben.submit("send_challenge", player_name="Ben")
    ana.visit(ben.handed_out[0])
    assert ana.screen.frame.card.heading == "You win!"
    stranger = Tab(ana.handed_out[0].replace("seed=1", "seed=2"))
    begin(stranger)
    assert ("damaged" in stranger.status, stranger.screen.race) == (True, None)


@pytest.mark.parametrize("day", [date(2027, 3, 1) + timedelta(n) for n in range(7)])
def test_every_day_has_three_grades_and_any_of_them_keeps_the_streak(day):
    tab = Tab("#/home")
    tab.day = day
    tab.visit("#/mines?daily=today")
    usual, grades, links = tab.link, tab.screen.daily_grades, set()
    for grade in grades:
        tab.submit("daily_grade", grade=grade)
        links.add(tab.link)
        assert (tab.attempt.settings.logic, tab.attempt.settings.day) == (grade, day)
        if tab.link != usual and len(links - {usual}) == 1:
            win(tab)
            tab.press("share")
            assert "1-day streak" in tab.handed_out[0]
            assert (
                Tab(
                    tab.handed_out[0].split()[-1].replace(str(day), "2027-03-01")
                ).attempt.settings.logic
                == grade
            )
    assert (len(links), usual in links) == (3, True)
    tab.visit("#/home")
    assert f"daily=today&amp;grade={grades[-1]}" in tab.screen
    tab.visit("#/calendar?game=mines")
    assert "Solved in" in tab.screen


@pytest.mark.parametrize(
    "link",
    ["speed?group=size%3D0", "speed?measure=x", "rush?daily=2999-01-01", "mines?seed=1&race=x"],
)
def test_a_damaged_link_is_refused(link):
    with pytest.raises(InputError):
        Tab(f"#/{link}")
