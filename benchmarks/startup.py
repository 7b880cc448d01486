"""Time the start-up, and compare it with an empty PyScript page and with Pyodide alone."""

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

from playwright.sync_api import Browser, sync_playwright

from benchmarks.driving import load, watch_start_up
from benchmarks.table import Line, share, within
from burrow.cli.site import SiteHandler, built_site
from tools.chromium import launch
from tools.common import MODULES
from tools.hosting import Host

_RUNS = 7
_STOCK_PAGE = """<!doctype html><script type="module" src="./pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""
_BARE_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
await loadPyodide();
document.documentElement.setAttribute("data-ready", "");
</script>"""
_NOTE_BOARD = """new PerformanceObserver(() => {
    if (document.querySelector(".placeholder")) window.board ??= performance.now();
}).observe({type: "paint", buffered: true})"""
_SLOW_NETWORK = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 1.25e6,
    "uploadThroughput": -1,
}


@cache
def _zipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _LikePages(SiteHandler):
    """Serves with gzip and ten minutes of caching, as GitHub Pages does."""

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
        sites = built_site(), _stock(Path(folder) / "stock"), _bare(Path(folder) / "bare")
        urls, browser = [Host(site, _LikePages).url for site in sites], launch(playwright)
        urls[1:1] = [urls[0] + "#/mines", urls[0] + "#/maze"]
        runs = [[_cold_and_warm(browser, url) for url in urls] for _ in range(_RUNS + 1)][1:]
        home, mines, maze, stock, bare = (
            [median(run[side][index] for run in runs) for index in range(3)] for side in range(5)
        )
        for view, ours in (("home", home), ("mines", mines), ("maze", maze)):
            for index, visit in enumerate(("cold", "warm")):
                yield share(f"{view}, {visit}, beside stock", ours[index], stock[index], "ms", 0.48)
                yield share(f"{view}, {visit}, beside bare", ours[index], bare[index], "ms", 1.35)
            yield within(f"{view}, gzipped before ready", ours[2], "kB", 5400)
        for view, url in (("mines", urls[1]), ("maze", urls[2])):
            yield within(
                f"{view}, own board on show again", _time_to_own_board(browser, url), "ms", 300
            )
        slow, slower = (_throttled(browser, url) for url in (urls[0], urls[3]))
        yield share("home at 10 Mbit/s, CPU 4 times slower", slow, slower, "ms", None)


def _stock(folder: Path) -> Path:
    shutil.copytree(MODULES / "pyodide", folder / "pyodide")
    shutil.copytree(MODULES / "@pyscript" / "core" / "dist", folder / "pyscript")
    (folder / "index.html").write_text(_STOCK_PAGE)
    return folder


def _bare(folder: Path) -> Path:
    (runtime,), (library,) = (built_site().glob(f"assets/{n}-*") for n in ("pyodide", "stdlib"))
    shutil.copytree(runtime, folder / "pyodide")
    (folder / "pyodide" / "python_stdlib.zip").write_bytes(gzip.decompress(library.read_bytes()))
    (folder / "index.html").write_text(_BARE_PAGE)
    return folder


def _time_to_own_board(browser: Browser, url: str) -> float:
    """Give the median time until a returning player sees the board that they left."""
    with browser.new_context() as context:
        page, times = context.new_page(), []
        watch_start_up(page)
        page.add_init_script(_NOTE_BOARD)
        load(page, url)
        page.locator(".board").click()
        for _ in range(5):
            load(page, url.partition("#")[0])
            times.append(float(page.evaluate("window.board")))
        return median(times)


def _cold_and_warm(browser: Browser, url: str) -> tuple[float, float, float]:
    """Give the milliseconds of a first and a second visit, and the kilobytes of the first."""
    with browser.new_context() as context:
        page = context.new_page()
        watch_start_up(page)
        cold = load(page, url)
        page.wait_for_timeout(2500)  # Let the offline copy be made before the second visit.
        return cold["ms"], load(page, url)["ms"], cold["bytes"] / 1000


def _throttled(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        watch_start_up(page)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _SLOW_NETWORK)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return load(page, url)["ms"]
