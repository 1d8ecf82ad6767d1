"""Signing in through the service's identity provider, in the player's browser."""

import hashlib
import re
import webbrowser
from concurrent.futures import Future
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

_LOOK_SECONDS = 0.2


def invite_by_browser(url: str, attempt: str) -> Future[str]:
    """The browser comes back to a port of this machine with an invite, which is of no use without `attempt`.

    The port is closed once the future is done or cancelled.
    """
    invite = Future[str]()

    class Landing(BaseHTTPRequestHandler):
        timeout = 2

        def do_GET(self) -> None:
            found = re.fullmatch(r"/\?invite=([\w-]{1,200})", self.path, re.ASCII)
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", "text/plain")
            self.end_headers()
            if found and invite.set_running_or_notify_cancel():
                invite.set_result(found[1])
                self.wfile.write(b"You are signed in. Go back to the game.")

        def log_message(self, format: str, *arguments: object) -> None:
            """The address holds a secret."""

    def listen() -> None:
        with server:
            while not invite.done():
                server.handle_request()

    server = HTTPServer(("127.0.0.1", 0), Landing)
    server.timeout, challenge = _LOOK_SECONDS, hashlib.sha256(attempt.encode()).hexdigest()
    page = f"{url}/sign-in/provider?port={server.server_port}&challenge={challenge}"
    Thread(target=listen, daemon=True).start()
    Thread(target=webbrowser.open, args=(page,), daemon=True).start()  # some browsers return only when closed
    return invite
