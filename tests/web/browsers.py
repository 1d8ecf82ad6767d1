"""Real Chromium, and a static host that sends no special headers."""

import io
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
from PIL import Image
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


def frames(page, count=3):
    """Wait until the game has had some more."""
    for _ in range(count):
        page.evaluate("new Promise(requestAnimationFrame)")


def restart(page, scene="", paused=False):
    """Give the page a new game with fresh settings, which is much quicker than loading it again."""
    python(
        page,
        f"""
from engine.core.loop import Loop
from engine.core.replay import Start
from engine.shell.shell import Shell
host.shell = Shell(Loop(host.loop.game.pack, Start({scene!r})))
host.loop.paused = {paused}
""",
    )
    frames(page)


def picture(page):
    """What the player sees of the game, without the page's own buttons."""
    frames(page)
    shot = page.screenshot(style="#tools, .pad { visibility: hidden }")
    return np.asarray(Image.open(io.BytesIO(shot)).convert("RGB")).astype(int)


def unlike(one, other):
    return np.abs(one - other).mean()
