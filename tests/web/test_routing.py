from datetime import timedelta

import pytest

from burrow.web.router import Router
from tests.web.moves import begin, fly, win
from tests.web.tab import Tab

LINK = "#/mines?size=9x9&mines=10&seed=5&start=4,4"
MAZE = "#/maze?algorithm=backtracker&size=3x3&seed=1"


@pytest.fixture
def tab():
    """Return a tab with a game in progress, in which a refusal only shows in the status line."""
    tab = Tab(LINK, router=Router)
    begin(tab)
    return tab


@pytest.mark.parametrize("bare", ["", "#", "#/"])
def test_a_bare_address_leads_a_newcomer_home_and_a_player_to_their_game(tab, bare):
    assert Tab(bare).link == "#/home"
    later = Tab(bare, tab.storage)
    assert (later.link, later.screen.board.looks) == (LINK, tab.screen.board.looks)


def test_a_bare_address_leads_back_to_a_level_but_the_views_own_address_does_not():
    tab = Tab("#/maze?level=1")
    assert Tab("", tab.storage).link == "#/maze?level=1"
    assert "level" not in Tab("#/maze", tab.storage).link


@pytest.mark.parametrize(("game", "solve"), [("maze", fly), ("mines", win)])
def test_a_bare_address_leads_to_a_solved_daily_only_on_its_day(game, solve):
    tab = Tab(f"#/{game}?daily=today")
    solve(tab)
    daily = tab.link
    tab.visit("")
    assert tab.link == daily
    tab.day += timedelta(1)
    tab.visit("")
    assert tab.link == "#/home"


@pytest.mark.parametrize("way", ["visit", "paste"])
@pytest.mark.parametrize("link", ["#/mines?size=wide", "#/maze?grade=extreme"])
def test_a_bad_link_is_explained_and_the_game_stays_on_show(tab, way, link):
    looks = tab.screen.board.looks
    getattr(tab, way)(link)
    assert (tab.link, tab.screen.board.looks) == (LINK, looks)
    assert (tab.screen.frame.status.tone, link.partition("=")[2] in tab.status) == ("bad", True)


def test_an_unknown_view_is_refused_by_name(tab):
    tab.visit("#/chess")
    assert (tab.link, "chess" in tab.status) == (LINK, True)


@pytest.mark.parametrize(("link", "view"), [("#/chess", "home"), ("#/mines?size=wide", "mines")])
def test_a_visit_that_begins_with_a_bad_link_still_gets_a_view(link, view):
    controller = Tab(link, router=Router).controller
    assert (controller.view, controller.notice.tone) == (view, "bad")


def test_a_pasted_link_is_opened_and_back_returns_to_the_game(tab):
    tab.paste(f"Try this one: https://example.org/burrow/{MAZE}")
    assert (tab.controller.view, tab.history) == ("maze", [LINK, MAZE])
    tab.go(-1)
    assert tab.attempt.has_begun


@pytest.mark.parametrize("outcome", ["arrives", "fails", "is cancelled"])
def test_the_view_on_show_is_inert_until_the_next_ones_code_arrives(tab, outcome):
    tab.missing_packs, tab.jobs.is_slow, tab.is_offline = {"maze"}, True, outcome == "fails"
    tab.visit(MAZE)
    assert (tab.controller.view, tab.is_inert) == ("mines", True)
    if outcome == "is cancelled":
        tab.router.cancel()
    tab.wait()
    assert (tab.link, tab.is_inert) == (MAZE if outcome == "arrives" else LINK, False)
    assert (tab.screen.frame.status.tone == "bad") == (outcome == "fails")


def test_a_pasted_backup_brings_its_moves_into_the_game_on_show(tab):
    tab.router.export_backup()
    other = Tab(LINK)
    other.paste(tab.handed_out[0])
    assert (other.screen.board.looks, "was merged" in other.status) == (
        tab.screen.board.looks,
        True,
    )
