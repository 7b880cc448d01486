"""A server for tests and screenshots. It serves under a sub-path, as GitHub Pages does."""

import threading
from http.server import ThreadingHTTPServer
from pathlib import Path

from burrow.cli.site import SiteHandler

SUB_PATH = "/someone/burrow/"


class Host:
    """A web server on a free local port, which runs in a thread and logs its requests."""

    def __init__(self, folder: Path, base: type[SiteHandler] = SiteHandler) -> None:
        self.folders = {SUB_PATH: folder}
        self.refused: set[str] = set()  # A request whose path contains one of these gets an error.
        self.requests: list[str] = []
        host = self

        class Handler(base):  # type: ignore[valid-type, misc]
            path: str

            def do_GET(self) -> None:  # noqa: N802
                host.requests.append(self.path)
                prefix = next((p for p in host.folders if self.path.startswith(p)), None)
                if prefix is None or any(part in self.path for part in host.refused):
                    self.send_error(404 if prefix is None else 503)
                    return
                self.directory = str(host.folders[prefix])
                self.path = self.path[len(prefix) - 1 :]
                super().do_GET()

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
