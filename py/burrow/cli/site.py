"""The commands `burrow serve` and `burrow site`."""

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

# A browser keeps saved games separately for each port, so always try the same ports in order.
_USUAL_PORTS = range(8000, 8020)

# An index.html that holds all of these is Burrow's, and may be overwritten.
_MARKS_OF_OUR_PAGE = (b"<title>Burrow</title>", b"from burrow.web import start")

# The operating system may not know these types, and with a wrong one the page never loads.
_MIME_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves the site's files with the right types, and has the browser check for newer ones."""

    extensions_map = _MIME_TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab may be closed during a download.
            super().handle()

    def log_message(self, *_: object) -> None:
        """Log nothing, since a line for each request would scroll the site's URL out of sight."""


class _Server(ThreadingHTTPServer):
    # On Windows, this option would take a port that is in use.
    allow_reuse_address = os.name != "nt"


def add_commands(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="serve the site on this computer")
    serve.add_argument("--port", metavar="N", help="default: the first free one from 8000")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.set_defaults(run=_serve)
    site = commands.add_parser("site", help="write the complete static site")
    site.add_argument("folder", metavar="DIR", type=Path)
    site.set_defaults(run=_write_site)


def built_site() -> Path:
    """Give the folder of the site: inside the installed package, or else in the checkout."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "_site", package.parents[1] / "build" / "site"):
        if (folder / "index.html").exists():
            return folder
    raise InputError("error.not_built")


def font_folder() -> Path:
    (folder,) = (built_site() / "assets").glob("fonts-*")
    return folder


def _serve(arguments: argparse.Namespace) -> int:
    with _listen(arguments.port) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Burrow is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # Use a thread, since a text browser would block here before the server has started.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _listen(wanted: str | None) -> ThreadingHTTPServer:
    """Make a server on the wanted port, or on the first free one of the usual ports."""
    handler = partial(SiteHandler, directory=str(built_site()))
    for port in _USUAL_PORTS if wanted is None else [whole_number("port", wanted, 0, 65535)]:
        try:
            return _Server(("127.0.0.1", port), handler)
        except OSError as error:
            reason = error.strerror
    raise InputError("error.port", port=port, reason=reason)


def _write_site(arguments: argparse.Namespace) -> int:
    if not _may_write_into(arguments.folder):
        raise InputError("error.folder_in_use", name=arguments.folder)
    shutil.copytree(built_site(), arguments.folder, dirs_exist_ok=True)
    print(f"The site is in {arguments.folder}")
    return 0


def _may_write_into(folder: Path) -> bool:
    """Tell whether the folder is new, has only hidden files such as `.git`, or holds our site."""
    if not folder.exists() or all(file.name.startswith(".") for file in folder.iterdir()):
        return True
    page = folder / "index.html"
    return page.is_file() and all(mark in page.read_bytes() for mark in _MARKS_OF_OUR_PAGE)
