import json
import os
import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from burrow.cli.site import built_site
from tests.browser import test_mines as mines
from tools.build_site import write_service_worker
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
    """A second build, whose Python package calls a hint a clue."""
    site = shutil.copytree(built_site(), tmp_path_factory.mktemp("builds") / "newer")
    (old,) = site.glob("assets/app-*.zip")
    with ZipFile(old) as source, ZipFile(old.with_stem("app-newer"), "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith("/en.json"):
                content = json.dumps(json.loads(content) | {"action.hint": "Clue"})
            target.writestr(name, content)
    old.unlink()
    page = site / "index.html"
    page.write_bytes(page.read_bytes().replace(old.name.encode(), b"app-newer.zip"))
    write_service_worker(site)
    return site


def test_an_update_is_whole_or_nothing_offered_and_keeps_the_game(regular, newer, tmp_path):
    page, host = regular.visit(mines.LINK), regular.host
    mines.by_mouse(regular, mines.START)
    field = mines.states(regular)
    regular.wait_until_installed(extras=True)
    host.requests.clear()

    host.folders[SUB_PATH] = newer
    host.refused.add("app-newer")
    assert page.evaluate(UPDATE) == "redundant"
    host.refused.clear()
    cut_short = shutil.copytree(newer, tmp_path / "cut")
    (cut_short / "assets" / "app-newer.zip").write_bytes(b"PK")
    os.utime(cut_short / "assets" / "app-newer.zip", (0, 0))  # Or the whole one seems unmodified.
    host.folders[SUB_PATH] = cut_short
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
    assert fetched == {"sw.js", "index.html", "assets/app-newer.zip"}
    regular.problems[:] = [p for p in regular.problems if "503" not in p and "integrity" not in p]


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
    regular.host.refused.clear()
    regular.problems.clear()
    regular.reload()
    regular.wait_until_installed(extras=True)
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
        regular.wait_until_installed(extras=True)
    host.stop()
    regular.devtools.send("Network.clearBrowserCache")
    for label, host.url in addresses.items():
        regular.visit(mines.LINK)
        expect(regular.button(label)).to_be_visible()
        assert ("open" in mines.states(regular)) == (label == "Hint")
