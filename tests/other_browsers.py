"""Play in Firefox and WebKitGTK. `make browsers` runs this; `make test` has only Chromium."""

import shutil
from functools import partial
from itertools import pairwise

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import burrow.maze
import burrow.mines
from burrow.cli.site import built_site
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.formats.writers.writing import write
from burrow.mines.puzzles.solving import solve as solve_by_proofs
from burrow.work import finish
from tests.browser import prying
from tests.browser import test_maze_play as maze
from tests.browser import test_mines as mines
from tests.browser.mazes import maze_of
from tests.maze.test_tracing import rings, saved
from tools.hosting import Host

IS_IDLE = "document.getElementById('busy').hidden"
IS_UNSHIELDED = "!document.getElementById('shield')"
ARROWS = {-7: Keys.UP, 1: Keys.RIGHT, 7: Keys.DOWN, -1: Keys.LEFT}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"No {names[0]}.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1200, 800)
        yield driver


def wait_until(driver, condition):
    WebDriverWait(driver, 90, 0.1).until(lambda _: driver.execute_script(f"return {condition}"))


def wait_for_status(driver, words):
    wait_until(driver, f"document.getElementById('status').textContent.includes('{words}')")


def test_both_games_the_playground_and_offline_play(driver, tmp_path):
    host = Host(built_site())
    until = partial(wait_until, driver)

    def says(words):
        wait_for_status(driver, words)
        driver.save_screenshot(tmp_path / f"{words}.png")

    def follow(fragment):
        driver.execute_script("location.hash = arguments[0]", fragment)

    def find(selector):
        return driver.find_elements(By.CSS_SELECTOR, selector)

    driver.get(host.url + mines.LINK)
    until("'ready' in document.documentElement.dataset")
    find("td")[mines.START].click()
    ActionChains(driver).context_click(find("td")[min(mines.FIELD.mines)]).perform()
    until("navigator.serviceWorker.controller?.state === 'activated'")
    host.stop()
    driver.get("about:blank")  # Firefox's driver reloads past the service worker.
    driver.get(host.url + mines.LINK)
    until("'ready' in document.documentElement.dataset")
    assert len(find('td[data-state="flag"]')) == 1
    for cell in mines.winning_clicks()[1:]:
        find("td")[cell].click()
    says("You won in")

    follow(maze.LINK)
    says("Lead the mole")
    keys = [ARROWS[ahead - cell] for cell, ahead in pairwise(solve(maze_of(maze.LINK)).route)]
    ActionChains(driver).send_keys(*keys).perform()
    says("That is the shortest route")
    follow("#/maze?size=15x15&seed=1&grid=circle")
    until("document.querySelector('.stage[aria-busy=false] canvas') !== null")
    says("for diagonals")
    follow("#/code")
    says("Run tries")
    find('[data-action="run"]')[0].click()
    says("Your solver found a route")


@pytest.mark.parametrize("is_online", [True, False])
def test_linked_code_reaches_no_storage_no_server_and_not_the_page(driver, tmp_path, is_online):
    host, elsewhere = Host(built_site()), Host(tmp_path)

    def visit():
        driver.get("about:blank")
        driver.get(f"{host.url}#/code")
        wait_until(driver, "'ready' in document.documentElement.dataset")

    def run(code, words):
        driver.execute_script("location.hash = arguments[0]", prying.link_to(code))
        wait_for_status(driver, "This code came in a link")
        wait_until(driver, "!document.getElementById('shield')?.checkVisibility()")
        driver.find_element(By.CSS_SELECTOR, '[data-action="run"]').click()
        wait_for_status(driver, words)
        return driver.find_element(By.ID, "output").get_property("textContent")

    visit()
    wait_until(driver, "navigator.serviceWorker.controller?.state === 'activated'")
    if not is_online:
        host.stop()
        visit()
    prying.try_to_reach_out(run, host, elsewhere)
    for name in prying.FORGERIES:
        prying.try_to_forge(run, name)
    assert driver.execute_script("return 'planted' in window") is False
    assert driver.execute_script("return caches.has('planted')") is False
    run("while True: pass", "now at line 1")
    driver.find_element(By.CSS_SELECTOR, '[data-action="stop"]').click()
    wait_until(driver, "document.querySelector('iframe') === null")


def test_the_puzzles_the_level_maker_the_coach_the_bots_and_a_book(driver, tmp_path):
    host, until = Host(built_site()), partial(wait_until, driver)

    def at(fragment, selector):
        driver.execute_script("location.hash = arguments[0]", fragment)
        shows(selector)

    def shows(selector):
        until(f"document.querySelector('{selector}') !== null && {IS_IDLE}")

    def click(selector):
        shows(selector)
        until(IS_UNSHIELDED)
        found = driver.find_elements(By.CSS_SELECTOR, selector)
        next(each for each in found if each.is_displayed()).click()

    def says(words):
        wait_for_status(driver, words)
        driver.save_screenshot(tmp_path / f"{words}.png")

    driver.get(host.url + "#/puzzles")
    until("'ready' in document.documentElement.dataset")
    click('a[href="#/mines?puzzle=1"]')
    shows("[data-puzzle] #minefield td")
    puzzle = burrow.mines.puzzle(1).puzzle
    for move in finish(solve_by_proofs(puzzle.field, puzzle.opened)).moves:
        cell = driver.find_elements(By.CSS_SELECTOR, "#minefield td")[move.cell]
        if not move.is_mine and cell.get_attribute("data-state") == "covered":
            until(f"{IS_UNSHIELDED} && {IS_IDLE}")
            cell.find_element(By.TAG_NAME, "i").click()  # Only its outline takes clicks.
    shows('#minefield[data-result="won"]')
    at("#/mines?size=9x9&mines=10&seed=1&grid=hexagon", '#minefield[data-result="playing"]')
    click("#minefield tr:nth-child(5) td:nth-child(5) i")
    shows('td[data-state="open"]')

    at("#/maze-puzzles", ".menu.maze-puzzles")
    click('a[href^="#/maze?puzzle=1"]')
    shows('.stage[aria-busy="false"]')
    room = burrow.maze.puzzle(1)
    arrows = {-room.grid.width: Keys.UP, 1: Keys.RIGHT, room.grid.width: Keys.DOWN, -1: Keys.LEFT}
    ActionChains(driver).send_keys(
        *(arrows[b - a] for a, b in pairwise(solve(room).route))
    ).perform()
    shows(".card:not([hidden])")
    at("#/make", '[data-mode="editing"] .stage[aria-busy="false"]')
    click('[data-mode="editing"] .stage')
    says("It can be solved")

    at("#/speed", "#verdict")
    at("#/rush?seed=1", '.rush-view [data-action="onward"]')
    click('.rush-view [data-action="onward"]')
    shows('[data-action="skip_question"]:enabled')
    at("#/bots", ".bots-view .cm-editor")
    click('[data-action="run"]')
    shows("#variables button")
    at("#/saved", ".saved .kept a")
    click('[data-action="all_fields"]')
    shows("#games[open]")
    driver.back()
    until("!document.querySelector('dialog[open]') && location.hash === '#/saved'")

    at("#/print?preset=names&words=Zoë&qr=1&site=example.org&title=Σοφία+متاهة", "#preview .leaf")
    says("2 pages")
    driver.execute_script(KEEP_DOWNLOADS)
    click('[value="pdf"]')
    says("Saved")
    driver.execute_script("document.querySelector('[value=png]').click()")
    until("downloads.length === 2")
    assert driver.execute_script("return downloads") == ["Σοφία متاهة.pdf", "Σοφία متاهة.png.zip"]


# A real download would open a dialog in some browsers.
KEEP_DOWNLOADS = """window.downloads = [];
HTMLAnchorElement.prototype.click = function () { downloads.push(this.download); };"""
DROP = """const transfer = new DataTransfer();
transfer.items.add(new File([new Uint8Array(arguments[0])], "maze"));
document.body.dispatchEvent(new DragEvent("drop", {bubbles: true, dataTransfer: transfer}));"""


def test_an_svg_with_curves_and_a_large_photo_are_solved(driver, tmp_path):
    host = Host(built_site())
    svg = write(generate(MazeSettings(6, 6, 1, grid="circle")), "svg", {})
    photo = saved(rings([270], [45], [200]).resize((3000, 3000)), "JPEG", quality=40)
    try:
        for name, data in (("svg", svg), ("photo", photo)):
            driver.get("about:blank")
            driver.get(host.url + "#/home")
            wait_until(driver, "'ready' in document.documentElement.dataset")
            driver.execute_script(DROP, list(data))
            wait_for_status(driver, "Solved")
            wait_until(driver, "document.querySelector('.original img').naturalWidth > 0")
            driver.save_screenshot(tmp_path / f"{name}.png")
    finally:
        host.stop()
