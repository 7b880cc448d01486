"""Start-up, beside an empty page on the same stock PyScript and Pyodide."""

import gzip
import io
import shutil
import tempfile
from collections.abc import Iterator
from functools import cache
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from statistics import median
from typing import BinaryIO

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.table import Line, share
from burrow.cli.site import SiteHandler, built_site
from tools.chromium import launch
from tools.hosting import Host
from tools.workshop import MODULES

_RUNS = 9
_STOCK_PAGE = """<!doctype html><script type="module" src="./pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""
_NOTE_READY = """new MutationObserver(() => {
    if (!document.documentElement?.hasAttribute("data-ready")) return;
    window.ready ??= {
        ms: performance.now(),
        bytes: performance.getEntries().reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0),
    };
}).observe(document, {attributeFilter: ["data-ready"], subtree: true})"""
_SLOW_LINE = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": -1}


@cache
def _zipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _LikePages(SiteHandler):
    """Gzip and ten minutes of caching, as GitHub Pages serves."""

    def send_head(self) -> BinaryIO:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        body = _zipped(path) if path.exists() else gzip.compress(b"")
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        SimpleHTTPRequestHandler.end_headers(self)
        return io.BytesIO(body)


def lines() -> Iterator[Line]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        stock = Path(folder)
        shutil.copytree(MODULES / "pyodide", stock / "pyodide")
        shutil.copytree(MODULES / "@pyscript" / "core" / "dist", stock / "pyscript")
        (stock / "index.html").write_text(_STOCK_PAGE)
        hosts, browser = (
            [Host(site, _LikePages) for site in (built_site(), stock)],
            launch(playwright),
        )
        runs = [[_cold_and_warm(browser, host.url) for host in hosts] for _ in range(_RUNS + 1)][1:]
        for index, (name, unit, most) in enumerate(
            [
                ("ready, cold", "ms", 0.5),
                ("ready, warm", "ms", 0.5),
                ("gzipped before ready", "kB", 1),
            ]
        ):
            ours, theirs = (median(run[side][index] for run in runs) for side in (0, 1))
            yield share(name, ours, theirs, unit, most)
        ours, theirs = (_throttled(browser, host.url) for host in hosts)
        yield share("ready at 10 Mbit/s, CPU 4 times slower", ours, theirs, "ms", None)


def _load(page: Page, url: str) -> dict[str, float]:
    page.goto("about:blank")
    page.goto(url)
    ready: dict[str, float] = page.wait_for_function(
        "window.ready", polling=250, timeout=0
    ).json_value()
    return ready


def _cold_and_warm(browser: Browser, url: str) -> tuple[float, float, float]:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(_NOTE_READY)
        cold = _load(page, url)
        page.wait_for_timeout(2500)  # A visitor comes back after the offline copy is made.
        return cold["ms"], _load(page, url)["ms"], cold["bytes"] / 1000


def _throttled(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(_NOTE_READY)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _SLOW_LINE)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return _load(page, url)["ms"]
