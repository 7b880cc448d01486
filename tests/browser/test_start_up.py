import gzip
import io
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from burrow.cli.site import built_site
from tests.browser import test_mines as mines
from tests.browser.test_mines import states
from tests.released import golden
from tools.hosting import SUB_PATH

BOXES = "parts => parts.map(part => JSON.stringify(part.getBoundingClientRect())).sort()"


def gzipped(requests):
    paths = {path.removeprefix(SUB_PATH) or "index.html" for path in requests}
    return sum(len(gzip.compress((built_site() / path).read_bytes(), 6)) for path in paths)


def test_an_early_tap_is_shown_then_played_and_nothing_jumps(phone_newcomer):
    page, held = phone_newcomer.page, []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(phone_newcomer.host.url + "#/mines")
    parts = page.locator(":is(.minefield, .hud, .tools, #level, td:last-child):visible")
    page.locator("td").nth(40).tap()
    page.locator("td").nth(80).tap()
    expect(page.locator("td[data-held]")).to_have_count(1)
    before = parts.evaluate_all(BOXES)
    held[0].continue_()
    phone_newcomer.wait_until_ready()
    assert parts.evaluate_all(BOXES) == before
    assert states(phone_newcomer)[40] == "open"
    assert "start=4,4" in phone_newcomer.fragment


@pytest.mark.parametrize(
    "link", [mines.LINK, "#/maze?level=1", "#/maze?size=7x7&grid=hexagon&seed=1"]
)
def test_a_returning_player_sees_their_board_before_python_and_nothing_jumps(phone, link):
    page, held = phone.visit(link), []
    if link == mines.LINK:
        page.locator("td").nth(mines.START).tap()
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(phone.host.url)
    board = page.locator(".board:not(#loading)").last
    before, boxes = (
        board.screenshot(animations="disabled"),
        page.locator(".hud, .tools").evaluate_all(BOXES),
    )
    held[0].continue_()
    page.unroute("**/*.wasm")
    phone.wait_until_ready()
    expect(page.locator(".placeholder, .stage[aria-busy=true]")).to_have_count(0)
    pictures = (
        np.asarray(Image.open(io.BytesIO(shot)), int)
        for shot in (before, board.screenshot(animations="disabled"))
    )
    assert (abs(np.subtract(*pictures)) > 40).mean() < 0.002
    assert page.locator(".hud, .tools").evaluate_all(BOXES) == boxes
    assert not page.evaluate("Object.keys(localStorage).some(key => key.endsWith('stand-in'))")


def test_a_waiting_maze_gives_way_when_the_phone_is_turned(phone_newcomer):
    page, held = phone_newcomer.visit("#/maze?level=1"), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.reload()
    expect(page.locator(".placeholder .tools button").first).to_have_css("opacity", "0.4")
    page.set_viewport_size({"width": 640, "height": 360})
    expect(page.locator(".placeholder")).to_have_count(0)


def test_a_view_whose_code_is_late_can_be_called_off_and_tried_again(newcomer):
    page, held = newcomer.page, []
    page.route("**/maze-*.pack", lambda route: held.append(route))
    newcomer.visit(mines.LINK)
    page.get_by_role("link", name="Mazes").click()
    newcomer.press("Cancel")
    assert newcomer.fragment.startswith("#/mines")
    mines.by_mouse(newcomer, mines.START)
    page.unroute("**/maze-*.pack")
    page.get_by_role("link", name="Mazes").click()
    newcomer.says("Lead the mole")


def test_a_download_that_hangs_offers_a_retry(newcomer):
    page, held = newcomer.page, []
    page.clock.install()
    page.route("**/*.wasm", lambda route: route.continue_() if held else held.append(route))
    page.goto(newcomer.host.url)
    while not newcomer.button("Try again").is_visible():
        page.clock.fast_forward(10_000)
    with page.expect_event("load"):
        newcomer.press("Try again")
    newcomer.wait_until_ready()


@pytest.mark.parametrize(
    ("missing", "cause"),
    [("WebAssembly", "needs WebAssembly"), ("DecompressionStream", "too old")],
)
def test_a_browser_that_cannot_run_python_is_told_why(newcomer, missing, cause):
    newcomer.page.add_init_script(f"delete window.{missing}")
    newcomer.page.goto(newcomer.host.url)
    expect(newcomer.page.get_by_role("alert")).to_contain_text(cause)
    expect(newcomer.page.get_by_text("Fetching Python")).to_be_hidden()
    assert not [path for path in newcomer.host.requests if path.endswith(".wasm")]


def test_a_first_visit_is_light_and_seeds_match_cpython(regular):
    page = regular.page
    page.add_init_script(
        """addEventListener("burrow:ready", () => window.early ??=
            performance.getEntriesByType("resource").map(file => new URL(file.name).pathname))"""
    )
    regular.visit("#/maze")  # The heaviest view.
    assert gzipped([SUB_PATH, *page.evaluate("early")]) < 5_400_000
    assert not regular.in_python("import sys; 'burrow.mines' in sys.modules")
    regular.wait_until_installed()
    regular.press("Help")
    expect(page.locator("#offline")).to_contain_text("Ready for offline play")
    assert gzipped(regular.host.requests) < 8_500_000
    regular.follow("#/speed")
    code = Path(golden.__file__).read_text("utf-8") + "\nimport json; json.dumps(digests())"
    assert json.loads(regular.in_python(code)) == golden.PINNED


def test_python_never_switches_stacks(desktop):
    desktop.visit()
    assert desktop.in_python("import pyodide_js; pyodide_js._module.jspiSupported") is False


def test_the_trimmed_library_holds_every_encoding_that_files_come_in(desktop):
    desktop.visit("#/mines")
    for width, encoding in enumerate(("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"), 3):
        desktop.hand_over("drop", f"Partie d'été\n{width}x1x1\n{'H' * width}\n".encode(encoding))
        expect(desktop.page.locator("#minefield td")).to_have_count(width)


COUNT_COMMITS = """() => {
    const {commit} = site.database;
    window.openCommits = 0;
    site.database.commit = (changes, then) => {
        openCommits++;
        commit(changes, outcome => { then(outcome); openCommits--; });
    };
}"""


def test_nothing_grows_over_200_games_and_view_changes(newcomer):
    page = newcomer.visit("#/mines")
    page.evaluate(COUNT_COMMITS)

    def play(rounds):
        page.evaluate(
            """async rounds => {
                const go = hash => new Promise(done => {
                    addEventListener("hashchange", done, {once: true});
                    location.replace(hash);
                });
                for (const seed of rounds) {
                    await go(`#/maze?size=6x6&seed=${seed}&grid=${seed % 2 ? "circle" : "square"}`);
                    while (!busy.hidden) await new Promise(requestAnimationFrame);
                    await go(`#/mines?size=9x9&mines=10&seed=${seed}`);
                    document.querySelector("td").click();
                }
            }""",
            list(rounds),
        )
        newcomer.frames()
        page.wait_for_function("openCommits === 0")  # A commit has listeners and objects too.
        for _ in range(2):  # Python's garbage holds JavaScript's, and the other way round.
            objects = newcomer.in_python("import gc; gc.collect(); len(gc.get_objects())")
            newcomer.devtools.send("HeapProfiler.collectGarbage")
        return newcomer.devtools.send("Memory.getDOMCounters"), objects

    (before, objects_before), (after, objects) = play(range(20)), play(range(20, 120))
    assert after["jsEventListeners"] <= before["jsEventListeners"]
    assert after["nodes"] <= before["nodes"] + 20
    assert objects <= objects_before + 50  # Less than one for every four games.
