"""Web games on a static host: loading, updates, saves and failures."""

import os
from urllib.parse import urljoin
from zipfile import ZipFile

import numpy as np
import pytest

from engine.core.data import GameError
from engine.core.replay import Replay, Start
from engine.graphics.compositor import compose
from engine.hosts import headless
from engine.shell.wreck import Wreck
from tests.web.browsers import Handler, picture, python, restart, until, wait_until_playing
from tests.web.games import ID, small_game, write_site
from workbench.export import ExportError, export_game
from workbench.export.player import cache_folder

NO_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return kind === "2d" ? getContext.call(this, kind, options) : null;
};
"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } });"


class Careless(Handler):
    """It knows no type but the oldest, and lets everything be cached for a year."""

    def guess_type(self, path):
        known = {"html": "text/html", "js": "text/javascript", "css": "text/css"}
        return known.get(path.rpartition(".")[2], "application/octet-stream")

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=31536000")
        super().end_headers()


def test_saves_and_settings_outlast_an_update_that_no_cache_hides_and_another_game_has_its_own(
    serve, open_page, tmp_path
):
    exported = export_game(small_game(), tmp_path / "one", "web")
    with ZipFile(exported.archive) as archive:
        assert {"index.html", "licenses/pyodide.txt", "licenses/numpy.txt"} <= set(archive.namelist())
    root = serve(tmp_path, Careless)
    page = open_page("about:blank", wait=False, has_touch=True)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(url := urljoin(root, "one/index.html"))
    wait_until_playing(page)
    assert page.title() == "<b>Small</b> game" and not page.locator(".pad").count()
    assert all(each.startswith((urljoin(url, "."), "blob:")) for each in asked)
    page.keyboard.press("w")
    until(page, "host.loop.game.variables['n'] == 1")
    page.keyboard.press("s")
    page.keyboard.press("F9")
    until(page, "len(host.store.listing()) > 1 and host.loop.video.filter == 'linear'")

    export_game(small_game(name="Renamed", width=300), tmp_path / "one", "web")
    assert len(list(exported.folder.glob("*.pack"))) == 1
    page.goto("about:blank")
    page.goto(url)
    wait_until_playing(page)
    assert python(page, "host.loop.game.pack.game['width']") == 300
    assert python(page, "host.loop.video.filter") == "linear"
    page.keyboard.press("c")
    until(page, "host.loop.game.variables['n'] == 1")

    write_site(small_game(id=ID[::-1]), tmp_path / "two")
    page.goto(urljoin(root, "two/index.html"))
    wait_until_playing(page)
    assert python(page, "host.loop.video.filter == 'nearest' and not host.loop.game.context.saved")


def test_with_no_webgl_or_storage_it_still_plays_and_a_failure_leaves_its_replay(serve, open_page, tmp_path):
    pack = small_game()
    page = open_page(serve(write_site(pack, tmp_path / "site")), script=NO_WEBGL + NO_STORAGE)
    page.keyboard.press("s")
    until(page, "'keep data' in str(host.shell.notices.queue)")
    restart(page, paused=True)
    flat = compose(headless.run(pack, Replay(Start())).frame())[..., :3].repeat(2, 0).repeat(2, 1)
    assert not python(page, "host.shell.options.has_gl") and np.array_equal(picture(page), flat)

    restart(page)
    page.keyboard.press("f")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the replay").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    with pytest.raises(GameError) as failure:
        headless.run(pack, Replay.read(file))
    assert Wreck.read(file).error == str(failure.value) and str(failure.value) in page.inner_text("#notice")


def test_a_page_from_disk_and_a_cut_download_are_explained(serve, open_page, tmp_path):
    folder = write_site(small_game(), tmp_path)
    page = open_page((folder / "index.html").as_uri(), wait=False)
    assert "straight from disk" in page.inner_text("#notice")
    (file,) = folder.glob("*.pack")
    file.write_bytes(file.read_bytes()[:-9])
    page.goto(serve(folder))
    page.get_by_role("button", name="Try again").wait_for()
    assert f"{file.name} came damaged or cut short" in page.inner_text("#notice")


def test_a_later_export_needs_no_network_or_tools_and_the_first_says_what_it_lacks(tmp_path, monkeypatch):
    write_site(pack := small_game(), tmp_path / "first")
    monkeypatch.setenv("PATH", os.fspath(tmp_path))
    write_site(pack, tmp_path / "second")
    monkeypatch.setenv("PLAYBENCH_CACHE", os.fspath(tmp_path / "cache"))
    with pytest.raises(ExportError, match=r"npm.*Node\.js"):
        export_game(pack, tmp_path / "third", "web")
    assert not (tmp_path / "third").exists() and not list(cache_folder().rglob("*.zip"))
