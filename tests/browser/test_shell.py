import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.browser import test_maze_play as maze
from tests.browser import test_mines as mines
from tests.browser.mazes import maze_of, show_custom, tiles


def test_reload_switching_and_back_resume_both_games(desktop):
    page = desktop.visit(mines.LINK)
    mines.by_mouse(desktop, mines.START)
    expect(page.locator("#clock")).to_have_text("0:01")
    field = mines.states(desktop)
    desktop.follow(maze.LINK)
    for key in list(maze.keys_home(maze_of(maze.LINK), maze.ARROWS))[:3]:
        page.keyboard.press(key)
    desktop.reload()
    expect(page.locator("#moves")).to_contain_text("3 /")

    page.get_by_role("link", name="Mines").click()
    expect(page.locator("#clock")).not_to_have_text("0:00")
    assert (desktop.fragment, mines.states(desktop)) == (mines.BEGUN, field)
    desktop.press("New game")
    assert "open" not in mines.states(desktop)
    page.go_back()
    expect(mines.cells(desktop).nth(mines.START)).to_have_attribute("data-state", "open")
    page.go_back()
    expect(page.locator("#moves")).to_contain_text("3 /")


def test_bad_values_are_explained_and_the_game_stays(desktop):
    page = desktop.visit(mines.LINK)
    mines.by_mouse(desktop, mines.START)
    field = mines.states(desktop)
    for link, message in (
        ("#/mines?size=101x9", "Width must be a whole number from 1 to 100"),
        ("#/mines?size=9x9&mines=", "from 1 to 80, not empty"),
        ("#/mines?seed=<img src=x>", "not “<img src=x>”"),
        ("#/maze?size=-3x4", "from 1 to 1000"),
        ("#/nowhere", "no view"),
    ):
        desktop.follow(link)
        desktop.says(message)
        assert (desktop.fragment, mines.states(desktop)) == (mines.BEGUN, field)
    desktop.press("Options")
    for typed in ("", "many", "-4", "81"):
        desktop.field("Mines").fill(typed)
        desktop.press("Start")
        expect(page.get_by_role("alert")).to_contain_text(
            f"from 1 to 80, not {typed and '“' + typed}"
        )
        assert mines.states(desktop) == field
    desktop.field("Mines").fill("80")
    desktop.field("Mines").press("Enter")
    expect(page.locator("#mines-left")).to_have_text("80")

    desktop.follow(maze.LINK)
    walls = tiles(desktop)
    desktop.follow("#/maze?size=1x1&shape=ring")
    desktop.says("too small")
    show_custom(desktop)
    desktop.field("Height").fill("1e9")
    desktop.press("Make maze")
    desktop.says("Height must be a whole number from 1 to 1000")
    assert (desktop.fragment, tiles(desktop)) == (maze.LINK, walls)


@pytest.mark.parametrize("link", ["#/maze?size=0x0", "#/maze?size=2x2&goal=4"])
def test_a_bad_first_link_still_gives_a_game(desktop, link):
    desktop.visit(link)
    expect(desktop.status).to_have_attribute("data-tone", "bad")
    assert "wall" in tiles(desktop)


def test_the_page_is_ready_even_if_its_first_work_is_called_off(desktop):
    desktop.page.goto(f"{desktop.host.url}#/maze?algorithm=wilson&size=1000x1000&seed=1")
    expect(desktop.page.locator("#busy")).to_be_visible()
    desktop.follow(mines.LINK)
    desktop.wait_until_ready()
    expect(mines.cells(desktop)).to_have_count(81)


def test_a_fault_in_our_own_code_is_told_and_the_page_lives_on(desktop):
    desktop.visit(mines.LINK)
    desktop.in_python("from burrow.mines import Game; Game.play = None")
    mines.by_mouse(desktop, mines.START)
    desktop.says("Something went wrong inside Burrow (TypeError)")
    assert "burrow/web/mines/controller.py" in desktop.problems.pop()
    with desktop.page.expect_event("load"):
        desktop.press("Reload")
    desktop.wait_until_ready()
    mines.by_mouse(desktop, mines.START)
    assert mines.states(desktop)[mines.START] == "open"


def test_a_python_that_dies_leaves_a_way_back_to_the_game(newcomer):
    page = newcomer.visit(mines.LINK)
    mines.by_mouse(newcomer, mines.START)
    newcomer.in_python(
        "import os; from burrow.mines import Game; Game.play = lambda *_: os.abort()"
    )
    mines.by_mouse(newcomer, min(mines.FIELD.mines))
    expect(page.get_by_role("alert")).to_contain_text("Python has stopped", use_inner_text=True)
    expect(page.locator("#status")).to_be_empty()
    with page.expect_event("load"):
        newcomer.press("Try again")
    newcomer.problems.clear()
    newcomer.wait_until_ready()
    assert mines.states(newcomer)[mines.START] == "open"


def test_a_python_error_at_start_is_shown(newcomer):
    newcomer.page.route("**/app-*", lambda route: route.fulfill(body=gzip.compress(b"no pack")))
    newcomer.page.goto(newcomer.host.url)
    expect(newcomer.page.get_by_role("alert")).to_contain_text("bad marshal data")
    newcomer.page.goto("about:blank")
    newcomer.problems.clear()


def test_plays_with_the_server_gone(regular):
    page = regular.visit(mines.LINK)
    mines.by_mouse(regular, mines.START)
    regular.wait_until_installed()
    assert regular.devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = regular.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    regular.host.stop()
    regular.devtools.send("Network.clearBrowserCache")
    regular.reload()
    for cell in mines.winning_clicks()[1:]:
        mines.by_mouse(regular, cell)
    mines.result_is(regular, "won")
    regular.visit(f"?from=chat{maze.LINK}")
    maze.fly_home(regular, maze.LINK)
    expect(page.locator("#status")).to_contain_text("You won")


def test_loading_shows_the_frame_and_real_progress(newcomer):
    page = newcomer.page
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(newcomer.host.url)
    expect(page.get_by_role("link", name="Mazes", exact=True)).to_be_visible()
    page.wait_for_function("document.querySelector('#loading progress').position > 0.05")
    assert page.locator("#loading progress").evaluate("bar => bar.position") < 0.6
    held[0].continue_()
    newcomer.wait_until_ready()
    assert len(held) == 1


@pytest.mark.parametrize("missing", [".wasm", "pyodide.asm.mjs", "core.js", "start-"])
def test_a_failed_start_says_why_and_can_be_retried(newcomer, missing):
    newcomer.host.refused.add(missing)
    newcomer.page.goto(newcomer.host.url)
    expect(newcomer.page.get_by_role("alert")).to_contain_text(
        "could not start" if missing == "start-" else missing
    )
    newcomer.host.refused.clear()
    with newcomer.page.expect_event("load"):
        newcomer.press("Try again")
    newcomer.problems.clear()
    newcomer.wait_until_ready()


def test_back_closes_a_sheet_before_it_leaves_the_view_and_takes_no_idle_step(phone):
    page, sheet = phone.visit("#/home"), phone.page.locator("dialog[open]")
    phone.follow("#/mines?size=9x9&mines=10&seed=1")
    phone.press("Options", "Files")
    page.evaluate("history.back()")
    expect(sheet).to_have_count(0)
    assert phone.fragment.startswith("#/mines")
    phone.press("Options", "Close")
    page.locator("#minefield td").nth(40).tap()  # This changes the address.
    phone.press("Options")
    page.evaluate("history.back()")
    expect(sheet).to_have_count(0)
    assert phone.fragment.endswith("start=4,4")
    phone.press("Help", "Close")
    page.evaluate("history.back()")
    page.get_by_role("link", name="Saved").click()
    page.get_by_role("link", name="10 mines").click()
    expect(page.locator("#minefield td").nth(40)).to_have_attribute("data-state", "open")


def test_forward_and_the_game_on_screen_take_no_idle_step_either(phone):
    page = phone.visit("#/home")
    phone.follow("#/maze?grade=easy&seed=1")
    phone.press("Options", "Hard")
    for way, address in (("back", "easy"), ("back", "home"), ("forward", "easy")):
        page.evaluate(f"history.{way}()")
        expect(page).to_have_url(re.compile(address))
    page.evaluate("history.forward()")
    expect(page).to_have_url(re.compile("hard"))
    phone.follow("#/home")
    phone.follow("#/mines?size=9x9&mines=10&seed=1")
    page.locator("#minefield td").nth(40).tap()
    phone.press("Options", "Games")
    page.locator("#games-kept [aria-current]").tap()
    page.evaluate("history.back()")
    expect(page).to_have_url(re.compile("home"))
