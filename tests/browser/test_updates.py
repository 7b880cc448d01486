import gzip
import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from burrow.cli.site import built_site
from burrow.messages import catalogue
from tests.browser import test_mines as mines
from tools.build_site import write_service_worker
from tools.common import marshalled
from tools.hosting import SUB_PATH

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise(requestAnimationFrame);
    return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def newer(tmp_path_factory):
    """A second build, which calls a hint a clue."""
    site = shutil.copytree(built_site(), tmp_path_factory.mktemp("builds") / "newer")
    (old,) = site.glob("assets/en-*.pack")
    words = json.dumps(catalogue("en") | {"action.hint": "Clue"}).encode()
    old.with_stem("en-newer").write_bytes(
        gzip.compress(marshalled({"burrow/locales/en.json": words}))
    )
    old.unlink()
    page = (site / "index.html").read_text("utf-8").replace(old.name, "en-newer.pack")
    (site / "index.html").write_text(
        re.sub(r'"version": "\w+"', '"version": "newer-one"', page), "utf-8"
    )
    write_service_worker(site)
    with (site / "index.html").open("a") as served:
        served.write("<!-- Served by a host that adds this. -->")
    return site


def test_an_update_is_whole_or_nothing_offered_and_keeps_the_game(regular, newer, tmp_path):
    page, host = regular.visit(mines.LINK), regular.host
    mines.by_mouse(regular, mines.START)
    field = mines.states(regular)
    regular.wait_until_installed()
    host.requests.clear()

    host.folders[SUB_PATH] = newer
    host.refused.add("en-newer")
    assert page.evaluate(UPDATE) == "redundant"
    host.refused.clear()
    cut_short = shutil.copytree(newer, tmp_path / "cut")
    (cut_short / "assets" / "en-newer.pack").write_bytes(b"PK")
    os.utime(cut_short / "assets" / "en-newer.pack", (0, 0))  # Or the whole one seems unmodified.
    host.folders[SUB_PATH] = cut_short
    assert page.evaluate(UPDATE) == "redundant"
    shutil.copy(newer / "assets" / "en-newer.pack", cut_short / "assets")
    for stale in (
        (built_site() / "index.html").read_bytes(),
        (newer / "index.html").read_bytes()[:9000],
    ):
        (cut_short / "index.html").write_bytes(stale)
        os.utime(cut_short / "index.html", (len(stale), len(stale)))
        assert page.evaluate(UPDATE) == "redundant"
    expect(regular.button("Update")).to_be_hidden()

    host.folders[SUB_PATH] = newer
    assert page.evaluate(UPDATE) == "installed"
    regular.says("A new version is ready")
    regular.reload()
    expect(regular.button("Hint")).to_be_visible()
    with page.expect_event("load"):
        regular.press("Update")
    regular.wait_until_ready()
    expect(regular.button("Clue")).to_be_visible()
    assert mines.states(regular) == field
    fetched = {path.removeprefix(SUB_PATH) for path in host.requests}
    assert fetched == {"sw.js", "index.html", "assets/en-newer.pack"}
    regular.problems[:] = [
        p for p in regular.problems if not re.search("503|integrity|bad-precaching", p)
    ]


def test_an_interrupted_first_visit_is_finished_by_the_next(regular):
    regular.host.refused.add("library-")
    page = regular.visit(mines.LINK)
    mines.by_mouse(regular, mines.START)
    while not any("library-" in path for path in regular.host.requests):
        regular.frames()
    page.evaluate(
        """async () => {
            while ((await navigator.serviceWorker.getRegistration())?.installing) {
                await new Promise(requestAnimationFrame);
            }
        }"""
    )
    assert page.evaluate("navigator.serviceWorker.controller") is None
    regular.press("Help")
    expect(page.locator("#offline")).to_contain_text("not kept for offline play")
    regular.host.refused.clear()
    regular.problems.clear()
    regular.reload()
    regular.wait_until_installed()
    regular.host.stop()
    regular.devtools.send("Network.clearBrowserCache")
    regular.reload()
    assert mines.states(regular)[mines.START] == "open"


def test_two_copies_under_different_paths_keep_to_themselves(regular, newer):
    host = regular.host
    host.folders["/other/"] = newer
    addresses = {"Hint": host.url, "Clue": f"{host.origin}/other/"}
    for label, host.url in addresses.items():
        regular.visit(mines.LINK)
        assert "open" not in mines.states(regular)
        if label == "Hint":
            mines.by_mouse(regular, mines.START)
        regular.wait_until_installed()
    host.stop()
    regular.devtools.send("Network.clearBrowserCache")
    for label, host.url in addresses.items():
        regular.visit(mines.LINK)
        expect(regular.button(label)).to_be_visible()
        assert ("open" in mines.states(regular)) == (label == "Hint")
