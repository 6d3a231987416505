"""Serves a site to this computer alone. It serves the exported files, and nothing else in their folder."""

from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8347  # A browser keeps saves by the port, so it is the same each time if it can be.
_TYPES = {
    ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".png": "image/png",
    ".webp": "image/webp",
}  # fmt: skip


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer would also look up this computer's name, which can be slow.


def preview_server(files: Mapping[str, bytes], port: int | None = None) -> ThreadingHTTPServer:
    """Return a server, ready to run. With no port, any is used if the usual is taken. Raises OSError."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.partition("?")[0].removeprefix("/") or "index.html"
            # Another site's page could otherwise read the story, by giving its own name this address.
            if self.headers.get("Host", "").partition(":")[0] not in (LOOPBACK, "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
            elif name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
            else:
                self.send_response(HTTPStatus.OK)
                self.send_header(
                    "Content-Type", _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
                )
                self.send_header("Content-Length", str(len(files[name])))
                self.end_headers()
                with suppress(ConnectionError):
                    self.wfile.write(files[name])

        def log_message(self, format: str, *args: object) -> None:
            """The requests are of no interest to an author."""

    if port is None:
        with suppress(OSError):
            return _Server((LOOPBACK, USUAL_PORT), Handler)
    return _Server((LOOPBACK, port or 0), Handler)
