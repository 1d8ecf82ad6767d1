"""Preview in browser, from the workbench's window to Chromium."""

import socket
from urllib.parse import urlsplit

import httpx
import pytest
from PySide6.QtGui import QDesktopServices

from tests.web.browsers import python
from workbench.model.edits import Put


@pytest.fixture
def opened(monkeypatch):
    """The addresses that the system's browser is given."""
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not urls.append(url.toString()))
    return urls


def preview(driver):
    with driver.answering():
        driver.press_button("Preview in browser")


def is_closed(port):
    with socket.socket() as probe:
        return bool(probe.connect_ex(("127.0.0.1", port)))


def test_one_click_plays_unsaved_edits_and_the_next_click_plays_newer_ones(open_bench, open_page, opened):
    driver = open_bench("blank")
    driver.open("game.yaml")
    driver.fill("Name", "First draft")
    preview(driver)
    page = open_page(opened[0])
    assert page.title() == "First draft"
    page.close()

    driver.fill("Screen width", "200")
    preview(driver)
    assert python(open_page(opened[1], page.context), "host.loop.game.pack.game['width']") == 200
    assert opened[0] == opened[1] and "First draft" not in (driver.project.root / "game.yaml").read_text()

    address = urlsplit(opened[0])
    assert driver.bench.previewing._server.server_address == ("127.0.0.1", address.port)
    assert httpx.get(f"http://{address.netloc}/game.json", trust_env=False).status_code == 404
    driver.keys("Ctrl+S")
    driver.window.close_project()
    driver.qtbot.waitUntil(lambda: is_closed(address.port), timeout=60_000)


def test_a_project_with_errors_is_not_previewed_and_says_where_they_are(open_bench, opened):
    driver = open_bench("blank")
    driver.project.edit("Break it", [Put("game.yaml", ("start",), "nowhere")])
    with driver.answering("OK") as said:
        driver.press_button("Preview in browser")
    assert "game.yaml" in said[0] and not opened
