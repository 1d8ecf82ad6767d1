"""One page of a small game, worked by real keys, mouse and touch."""

import json

import numpy as np
import pytest

from engine.audio.stream import Stream
from engine.core.replay import Replay, Start
from engine.graphics.compositor import compose
from engine.hosts import headless
from tests.web.browsers import (
    TIMEOUT,
    frames,
    picture,
    python,
    restart,
    served,
    unlike,
    until,
    wait_until_playing,
)
from tests.web.games import small_game, write_site

SIZE = {"width": 320, "height": 200}  # at two device pixels each
LISTENING = """
window.started = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset) {
  started.push({ when, offset, left: this.buffer.getChannelData(0) });
  start.call(this, when, offset);
};
"""
X = "host.loop.game.scene.world.actors.x.item(0) // 256"


@pytest.fixture(scope="module")
def pack():
    return small_game(touch={"arrows": True, "buttons": ["dash"]})


@pytest.fixture(scope="module")
def shared_page(pack, browser, tmp_path_factory):
    with served(write_site(pack, tmp_path_factory.mktemp("small"))) as url:
        page = browser.new_page(viewport=SIZE, device_scale_factor=2, has_touch=True)
        page.set_default_timeout(TIMEOUT)
        page.add_init_script(LISTENING)
        page.goto(url)
        wait_until_playing(page)
        yield page


@pytest.fixture
def page(shared_page):
    shared_page.set_viewport_size(SIZE)
    restart(shared_page)
    return shared_page


def becomes(page, name, value):
    until(page, f"host.loop.game.variables[{name!r}] == {value!r}")


def defined(pack, scene, times=2):
    pixels = compose(headless.run(pack, Replay(Start(scene))).frame())
    return pixels[..., :3].repeat(times, 0).repeat(times, 1).astype(int)


@pytest.mark.parametrize(("scene", "leeway"), [("first", 0), ("glazed", 2)])
def test_the_picture_is_the_compositors_at_the_screens_own_fineness(page, pack, scene, leeway):
    restart(page, scene, paused=True)
    assert np.abs(picture(page) - defined(pack, scene)).max() <= leeway


def test_a_resized_window_gets_a_whole_scale_in_the_middle_and_clicks_still_land(page, pack):
    page.set_viewport_size({"width": 500, "height": 340})
    restart(page, paused=True)
    assert np.array_equal(picture(page), np.pad(defined(pack, "first", 3), ((40, 40), (20, 20), (0, 0))))
    restart(page)
    page.mouse.click(10 + 1.5 * 210, 20 + 1.5 * 105)
    becomes(page, "clicks", 1)


def test_what_is_played_by_keys_and_mouse_replays_to_the_same_state_on_the_desktop(page, pack, tmp_path):
    page.keyboard.down("ArrowRight")
    until(page, f"{X} > 50")
    page.keyboard.up("ArrowRight")
    page.keyboard.press("w")
    becomes(page, "n", 1)
    page.mouse.click(100, 100, button="right")
    becomes(page, "n", 2)
    page.keyboard.press("n")
    page.wait_for_selector("#entry:focus", state="attached")
    page.keyboard.type("Anx")
    page.keyboard.press("Backspace")
    page.keyboard.insert_text("é名")
    becomes(page, "name", "Ané名")
    state, replay = page.evaluate("[playbench.state(), playbench.replay()]")
    (file := tmp_path / "replay.json").write_text(replay, encoding="utf-8")
    assert state == headless.report(headless.run(pack, Replay.read(file)))


def test_a_gamepad_plays_and_lets_go_when_it_is_unplugged(page):
    page.evaluate("""() => {
      window.pad = { index: 3, connected: true, axes: [0, 0, 0, 0], buttons: [] };
      for (let each = 0; each < 17; each++) pad.buttons.push({ value: 0 });
      navigator.getGamepads = () => [null, pad];
    }""")
    for count, button in enumerate((0, 7), 1):
        page.evaluate(f"pad.buttons[{button}].value = 1")
        becomes(page, "n", count)
        page.evaluate(f"pad.buttons[{button}].value = 0")
        until(page, "not host.loop.game.context.input.held")
    page.evaluate("pad.axes = [0.9, 0, 0, -1]")
    until(page, f"{X} > 50 and host.loop.game.context.input.sticks[1] == -127")
    page.evaluate("pad = null")
    until(page, "not host.loop.game.context.input.held")


def test_two_fingers_work_the_on_screen_pad_and_a_tap_is_a_click(page):
    page.set_viewport_size({"width": 640, "height": 400})
    frames(page)
    page.touchscreen.tap(420, 210)
    becomes(page, "clicks", 1)
    cross, button = page.locator("#cross").bounding_box(), page.get_by_text("Dash").bounding_box()
    fingers = [
        {"id": 1, "x": cross["x"] + cross["width"] - 10, "y": cross["y"] + cross["height"] / 2},
        {"id": 2, "x": button["x"] + 30, "y": button["y"] + 30},
    ]
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    until(page, "host.loop.game.context.input.held == {'right', 'dash'}")
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    until(page, "not host.loop.game.context.input.held")
    page.mouse.click(5, 100)
    assert not page.is_visible("#cross")


def test_fullscreen_comes_by_its_key_or_button_and_never_by_a_double_click(page):
    page.mouse.dblclick(100, 100)
    frames(page)
    assert not page.evaluate("document.fullscreenElement")
    for enter in (lambda: page.keyboard.press("F3"), page.get_by_role("button", name="Fullscreen").click):
        enter()
        page.wait_for_function("document.fullscreenElement")
        page.evaluate("document.exitFullscreen()")
        until(page, "not host.loop.video.fullscreen")


def test_a_hidden_page_stands_still_and_is_silent(page):
    def hide(hidden):
        page.evaluate(f"Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }})")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    page.keyboard.press("t")
    page.wait_for_function("playbench.page.audio.audible")
    hide("true")
    tick = python(page, "host.loop.game.ticks")
    page.wait_for_function("playbench.page.audio.context.state === 'suspended'")
    frames(page, 10)
    assert python(page, "host.loop.game.ticks") == tick
    hide("false")
    until(page, f"host.loop.game.ticks > {tick}")
    page.wait_for_function("playbench.page.audio.context.state === 'running'")


@pytest.mark.parametrize(
    ("kind", "name"), [("sound", "zip"), ("sound", "bell"), ("music", "tune"), ("music", "recording")]
)
def test_sounds_and_music_round_its_loop_reach_web_audio_as_the_desktop_plays_them(page, pack, kind, name):
    page.keyboard.press("Shift")
    page.wait_for_function("playbench.page.audio.audible")
    wanted = Stream(pack[kind][name]).take(43_000)[:, 0]  # Chromium drops the last 3 ms of an OGG
    page.evaluate("started.length = 0")
    page.keyboard.press(name[0])
    page.wait_for_function(f"started.reduce((sum, each) => sum + each.left.length, 0) >= {len(wanted)}")
    heard = json.loads(page.evaluate("JSON.stringify(started.slice(0, 4).flatMap(each => [...each.left]))"))
    assert np.abs(wanted).max() > 1000
    assert not np.flatnonzero(np.abs(np.array(heard[: len(wanted)]) * 32768 - wanted) > 4).tolist()


@pytest.mark.parametrize("video", ["family='light', supersampling=3", "family='full', preset='CRT'"])
def test_the_shaders_run(page, pack, video):
    restart(page, paused=True)
    python(
        page,
        f"import dataclasses; host.loop.video = dataclasses.replace(host.loop.video, shaders=True, {video})",
    )
    shaded, plain = picture(page), defined(pack, "first")
    assert page.get_attribute("body", "data-state") == "playing"
    assert unlike(shaded, plain) > 0.5
    assert np.corrcoef(shaded.sum(2).ravel(), plain.sum(2).ravel())[0, 1] > 0.5
