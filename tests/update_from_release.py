"""Update a browser from each release to this build. `make updates` runs this; it builds both."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from burrow.cli.site import built_site
from tests.browser import test_mines as mines
from tests.browser.conftest import DESKTOP, FLAGS
from tests.browser.test_updates import UPDATE
from tests.browser.visitor import Visitor
from tests.released import FORMAT_1_RELEASES, frozen
from tools.chromium import launch
from tools.hosting import SUB_PATH, Host
from tools.releases import site_of

PREFIX = f"burrow:{SUB_PATH}:"


@pytest.fixture
def player(release):
    host = Host(site_of(release))
    with sync_playwright() as playwright:
        yield Visitor(launch(playwright, *FLAGS).new_context(locale="en-US", **DESKTOP), host)


@pytest.mark.parametrize("release", FORMAT_1_RELEASES)
def test_games_results_and_code_come_through_and_then_work_offline(player, release, tmp_path):
    page, stored = player.visit("#/gallery"), frozen(f"{release}/local-storage")
    page.evaluate(
        "entries => Object.assign(localStorage, entries)",
        {PREFIX + key: entry for key, entry in stored.items()},
    )
    player.reload()
    player.follow(walk := "#/maze?size=9x9&seed=77")
    expect(page.locator(".stage")).to_have_attribute("aria-busy", "false")
    for key in ("ArrowDown", "ArrowLeft", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    moves = page.locator("#moves").inner_text().split()[0]
    assert moves != "0"
    player.follow(mines.LINK)
    mines.by_mouse(player, mines.START)
    field = mines.states(player)
    player.wait_until_installed()
    old_tab = player.second_tab()
    old_tab.visit("#/mines?size=9x9&mines=10&seed=321")
    page.bring_to_front()

    # Copied, so that the host dates its files after those of the release.
    deployed = shutil.copytree(built_site(), tmp_path / "site", copy_function=shutil.copy)
    player.host.folders[SUB_PATH] = deployed
    assert page.evaluate(UPDATE) == "installed"
    with page.expect_event("load"):
        player.press("Update")
    player.wait_until_ready()
    assert page.evaluate("'database' in site")
    assert mines.states(player) == field

    old_tab.page.bring_to_front()
    mines.by_mouse(old_tab, mines.START)
    late_link, late_field = old_tab.fragment, mines.states(old_tab)
    old_tab.page.close()

    player.host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.reload()
    assert mines.states(player) == field
    for link, then in frozen(f"{release}/saved-games").items():
        if "cells" in then:
            player.follow(link)
            flags = page.locator('td[data-state="flag"], td[data-state="wrong"]')
            expect(flags).to_have_count(then["cells"].count("F"))
    player.follow(walk)
    expect(page.locator("#moves")).to_have_text(re.compile(rf"^{moves}\b"))
    player.follow(late_link)
    assert mines.states(player) == late_field
    backup = json.loads(player.download("Help", "Export"))
    for key, entry in stored.items():
        if ":draft:" in key or key == "maze:best-times":
            assert backup["entries"][key] == json.loads(entry)["data"]
    assert backup["set_aside"] == {}
    assert player.problems == []
