"""The samples in Chromium, beside play on the desktop."""

import json
import subprocess
from zipfile import ZipFile

import pytest

from engine.content.build import build_folder
from engine.hosts import headless
from tests.web.browsers import picture, python, restart, unlike
from workbench.export import export_game
from workbench.model.templates import templates
from workbench.playtests import replays

WHOLE_GAMES = "platformer", "shooter", "campaign"
SAMPLES = [name for name, template in templates().items() if template.is_sample or name in WHOLE_GAMES]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_small_and_plays_its_playtests_as_on_the_desktop(name, site, serve, open_page, tmp_path):
    exported, folder = site(name), templates()[name].folder
    with ZipFile(exported.archive) as archive:
        shared = [each for each in archive.infolist() if each.filename.startswith(("runtime-", "player-"))]
    assert 5e6 < sum(each.compress_size for each in shared) <= 10e6
    assert exported.archive.stat().st_size <= 15e6

    page, pack = open_page(serve(exported.folder)), build_folder(folder)
    python(page, "host.frame = lambda seconds, events: True")  # the game on show would only take time
    desktop, playtests = export_game(pack, tmp_path / "desktop"), replays(folder)
    assert playtests
    for replay in playtests.values():
        (file := tmp_path / "replay.json").write_text(replay.to_text(), encoding="utf-8")
        done = subprocess.run(
            [desktop.executable, "--headless", "--replay", file], capture_output=True, check=True
        )
        in_browser = page.evaluate("replay => playbench.run({replay})", replay.to_text())
        assert in_browser["tick"] == len(replay)
        assert in_browser == json.loads(done.stdout) == headless.report(headless.run(pack, replay))


def test_a_battle_is_in_3d_then_flat_while_gl_is_lost_and_then_in_3d_again(site, serve, open_page):
    page = open_page(serve(site("bastion").folder), viewport={"width": 480, "height": 270})
    complaints = []
    page.on("console", lambda message: "INVALID" in message.text and complaints.append(message.text))
    restart(page, "battle:meadow", paused=True)
    solid = picture(page)
    assert python(page, "host.shell.frame().windowed") and solid[100:200].std() > 15

    page.evaluate(
        "window.loser = playbench.page.solid.getContext('webgl2').getExtension('WEBGL_lose_context')"
    )
    page.evaluate("loser.loseContext()")
    page.wait_for_function("!playbench.python('host.shell.options.has_gl')")
    flat = picture(page)
    assert flat[100:200].std() > 15 and unlike(flat, solid) > 10

    page.evaluate("loser.restoreContext()")
    page.wait_for_function("playbench.python('host.shell.options.has_gl')")
    assert unlike(picture(page), solid) < 2
    assert not complaints
