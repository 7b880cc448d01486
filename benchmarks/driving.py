"""Helpers that drive the page for a benchmark. page.js is the part that runs inside the page."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from playwright.sync_api import Page

from burrow.web.saved.entries import FORMAT

_NOTE_READY = """new MutationObserver(() => {
    if (!document.documentElement?.hasAttribute("data-ready")) return;
    window.ready ??= {
        ms: performance.now(),
        bytes: performance.getEntries().reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0),
    };
}).observe(document, {attributeFilter: ["data-ready"], subtree: true})"""


def watch_start_up(page: Page) -> None:
    """Make the page note when it becomes ready. Call this once for a page, before `load`."""
    page.add_init_script(_NOTE_READY)


def load(page: Page, url: str) -> dict[str, float]:
    """Load a URL, and give the `ms` and the `bytes` that it took until the page was ready."""
    page.goto("about:blank")
    page.goto(url)
    ready: dict[str, float] = page.wait_for_function(
        "window.ready", polling=250, timeout=0
    ).json_value()
    return ready


def open_page(page: Page, url: str) -> None:
    """Load a URL, wait until both games' code is fetched, and define `bench` from page.js."""
    page.set_default_timeout(0)
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_function("window.site?.packs.maze && site.packs.mines")
    page.evaluate(Path(__file__).with_name("page.js").read_text("utf-8"))


def go(page: Page, fragment: str) -> None:
    page.evaluate("hash => bench.go(hash)", fragment)


def import_entries(page: Page, entries: Mapping[str, object], version: int = FORMAT) -> None:
    """Put entries into the page's storage, by importing them as a backup through Help.

    `version` is the format in which they are written.
    """
    backup = {"burrow": "backup", "format": version, "set_aside": {}, "entries": entries}
    page.locator("#show-help").click()
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "backup.json")).write_text(json.dumps(backup))
        page.locator('input[data-purpose="backup"]').set_input_files(file)
        page.locator("dialog[open]").wait_for(state="detached")
