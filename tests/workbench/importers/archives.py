"""The documented example, and an HTTPS server on loopback with a certificate of its own."""

import json
import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DOCS = Path(__file__).parents[3] / "docs"
EXAMPLE = DOCS / "archive.example.json"


def example():
    return json.loads(EXAMPLE.read_bytes())


def contents(folder):
    return {each: each.read_bytes() for each in folder.rglob("*") if each.is_file()}


def sending(body=b"", status=200, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return answer


@contextmanager
def serving(pem, answer):
    """Gives its address, and the path and Authorization of each request. With no certificate it is plain HTTP."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append((self.path, self.headers["Authorization"]))
            with suppress(OSError):
                answer(self)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if pem:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(pem)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http{'s' * bool(pem)}://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()
