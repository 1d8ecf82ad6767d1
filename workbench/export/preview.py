"""Serves a web export from memory to this machine's browsers, for as long as the workbench is open."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from threading import Thread
from urllib.parse import unquote

_LOOK_SECONDS = 0.5


class Preview(ThreadingHTTPServer):
    """Its address has a secret part, so that neither other users nor other sites can read the game."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files: Mapping[str, bytes] = {}
        self.folder, self.types = f"/{secrets.token_urlsafe(12)}/", MimeTypes()
        self.url = f"http://127.0.0.1:{self.server_port}{self.folder}index.html"
        Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        with self:
            self.serve_forever(_LOOK_SECONDS)

    def stop(self) -> None:
        """It does not wait."""
        self.files = {}
        Thread(target=self.shutdown, daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    server: Preview
    timeout = 60

    def do_GET(self) -> None:
        before, _, name = unquote(self.path.partition("?")[0]).partition(self.server.folder)
        if before or (content := self.server.files.get(name)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.server.types.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):  # its tab has been closed
            super().handle()

    def log_message(self, format: str, *arguments: object) -> None:
        """The workbench's terminal is no place for requests."""
