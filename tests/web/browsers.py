"""Real Chromium, and a static host that sends no special headers."""

import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import sync_playwright

TIMEOUT = 180_000  # ms
_QUIET = (
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--no-first-run", "--disable-quic"),
)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[*_QUIET, *flags])
        try:
            yield browser
        finally:
            browser.close()


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder, handler=Handler):
    """Gives the address of the folder's index.html."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/index.html"
        finally:
            server.shutdown()


def wait_until_playing(page):
    page.wait_for_selector("body:not([data-state=loading])", state="attached")
    assert page.get_attribute("body", "data-state") == "playing", page.inner_text("#notice")


def python(page, code):
    """The value of some Python in the page, where `host` is its host."""
    return page.evaluate("code => playbench.python(code)", code)


def until(page, expression):
    """Wait for a Python expression to be true in the page."""
    page.wait_for_function("code => playbench.python(code)", arg=f"bool({expression})")
