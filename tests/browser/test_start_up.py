import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

from burrow.cli.site import built_site
from tests.browser.test_mines import states
from tests.released import golden
from tools.hosting import SUB_PATH

STOCK_PAGE_BYTES = 6_399_000  # Gzipped, as `make bench` measures it.


def test_an_early_tap_is_shown_then_played_and_nothing_jumps(phone_newcomer):
    page, held = phone_newcomer.page, []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(phone_newcomer.host.url + "#/mines?size=30x16&mines=99&seed=1")
    parts = page.locator(".minefield, .hud, .tools, #level, td:last-child")
    boxes = "parts => parts.map(part => JSON.stringify(part.getBoundingClientRect())).sort()"
    page.locator("td").nth(93).tap()
    page.locator("td").nth(400).tap()
    expect(page.locator("td[data-held]")).to_have_count(1)
    before = parts.evaluate_all(boxes)
    held[0].continue_()
    phone_newcomer.wait_until_ready()
    assert parts.evaluate_all(boxes) == before
    assert (states(phone_newcomer)[93], states(phone_newcomer)[400]) == ("open", "covered")


def test_start_up_fetches_less_than_a_stock_page_and_seeds_match_cpython(newcomer):
    newcomer.visit()
    paths = [path.removeprefix(SUB_PATH) or "index.html" for path in newcomer.host.requests]
    fetched = sum(len(gzip.compress((built_site() / path).read_bytes(), 6)) for path in paths)
    assert fetched < STOCK_PAGE_BYTES
    assert not newcomer.in_python("import sys; 'burrow.maze' in sys.modules")
    code = Path(golden.__file__).read_text("utf-8") + "\nimport json; json.dumps(digests())"
    assert json.loads(newcomer.in_python(code)) == golden.PINNED


def test_python_never_switches_stacks(desktop):
    desktop.visit()
    assert desktop.in_python("import pyodide_js; pyodide_js._module.jspiSupported") is False


def test_the_trimmed_library_holds_every_encoding_that_files_come_in(desktop):
    desktop.visit("#/mines")
    for width, encoding in enumerate(("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"), 3):
        desktop.hand_over("drop", f"Partie d'été\n{width}x1x1\n{'H' * width}\n".encode(encoding))
        expect(desktop.page.locator("#minefield td")).to_have_count(width)


def test_nothing_grows_over_200_games_and_view_changes(newcomer):
    page = newcomer.visit("#/mines")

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
        for _ in range(2):  # Python's garbage holds JavaScript's, and the other way round.
            objects = newcomer.in_python("import gc; gc.collect(); len(gc.get_objects())")
            newcomer.devtools.send("HeapProfiler.collectGarbage")
        return newcomer.devtools.send("Memory.getDOMCounters"), objects

    (before, objects_before), (after, objects) = play(range(20)), play(range(20, 120))
    assert after["jsEventListeners"] <= before["jsEventListeners"]
    assert after["nodes"] <= before["nodes"] + 20
    assert objects <= objects_before + 50  # Less than one for every four games.
