"""`burrow serve` and `burrow site`."""

import argparse
import contextlib
import os
import shutil
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from burrow.cli.arguments import Commands
from burrow.messages import InputError
from burrow.query import whole_number

# A browser keeps saved games by port, so the same one is taken whenever it is free.
_USUAL_PORTS = range(8000, 8020)

_MARKS_OF_OUR_PAGE = (b"<title>Burrow</title>", b"from burrow.web import start")

# The system's table may lack these, and a wrong type looks like endless loading.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = _TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab closed during a download.
            super().handle()

    def log_message(self, *_: object) -> None:
        """Stay quiet: a line for each request would bury the address."""


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would share a port that is in use.


def add_commands(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="serve the site on this computer")
    serve.add_argument("--port", metavar="N", help="default: the first free one from 8000")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.set_defaults(run=_serve)
    site = commands.add_parser("site", help="write the complete static site")
    site.add_argument("folder", metavar="DIR", type=Path)
    site.set_defaults(run=_write_site)


def built_site() -> Path:
    """The site inside the installed package, or else the one that a checkout has built."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "_site", package.parents[1] / "build" / "site"):
        if (folder / "index.html").exists():
            return folder
    raise InputError("error.not_built")


def _serve(arguments: argparse.Namespace) -> int:
    with _listen(arguments.port) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Burrow is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # A text browser would otherwise block the server that it is waiting for.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _listen(wanted: str | None) -> ThreadingHTTPServer:
    handler = partial(SiteHandler, directory=str(built_site()))
    for port in _USUAL_PORTS if wanted is None else [whole_number("port", wanted, 0, 65535)]:
        try:
            return _Server(("127.0.0.1", port), handler)
        except OSError as error:
            reason = error.strerror
    raise InputError("error.port", port=port, reason=reason)


def _write_site(arguments: argparse.Namespace) -> int:
    if not _is_free(arguments.folder):
        raise InputError("error.folder_in_use", name=arguments.folder)
    shutil.copytree(built_site(), arguments.folder, dirs_exist_ok=True)
    print(f"The site is in {arguments.folder}")
    return 0


def _is_free(folder: Path) -> bool:
    """Empty but for such as `.git`, or an earlier site of ours."""
    if not folder.exists() or all(file.name.startswith(".") for file in folder.iterdir()):
        return True
    page = folder / "index.html"
    return page.is_file() and all(mark in page.read_bytes() for mark in _MARKS_OF_OUR_PAGE)
