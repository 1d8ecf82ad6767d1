"""Video settings, and the SDL window that follows them, with GL and without."""

import os
import subprocess
import sys
from dataclasses import asdict, replace

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.build import build_folder
from engine.core.game import Game
from engine.graphics.compositor import compose
from engine.graphics.video import Video
from engine.hosts.display import Display
from tests.engine.presenting import on_screen
from workbench.export import export_game


@pytest.fixture
def tube(new_folder):
    """A still game that starts with a preset of its own."""
    folder = new_folder()
    (folder / "shaders").mkdir(exist_ok=True)
    (folder / "shaders/my tübe.yaml").write_text("format: 1\nfamily: light\ncurvature: 90\n")
    (folder / "screens/hud.yaml").write_text(
        "format: 1\nelements: [{type: text, text: Hello, x: 40, y: 40}]\n"
    )
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("video: {shaders: true, own: my tübe, zoom: 2}\n")
    return folder


def unshaded(pack, scale):
    return compose(Game(pack).frame())[..., :3].repeat(scale, 0).repeat(scale, 1)


def test_a_game_starts_as_its_document_says_and_otherwise_unshaded(tube, new_folder):
    assert Video.of(build_folder(new_folder(name="plain"))) == Video()
    video = Video.of(pack := build_folder(tube))
    assert video == Video(shaders=True, preset="my tübe", zoom=2)
    assert video.look(pack).curvature == 90
    assert video.choices("preset", pack) == ("default", "curved", "sharp", "minimal", "my tübe")
    assert video.cycled("preset", pack).preset == "default"
    assert video.cycled("family", pack).preset == "CRT"


def test_whatever_was_stored_gives_settings_that_are_among_the_choices(tube):
    pack = build_folder(tube)
    values = (
        st.none()
        | st.booleans()
        | st.integers(-1, 10)
        | st.sampled_from(["full", "live", "4:3", "?", [], 3.0])
    )

    @given(st.dictionaries(st.sampled_from([*asdict(Video()), "unknown"]), values))
    def check(stored):
        video = Video.of(pack, stored)
        assert all(value in video.choices(field, pack) for field, value in asdict(video).items())
        assert Video.of(pack, asdict(video)) == video

    check()


def test_the_window_follows_zoom_aspect_vsync_and_fullscreen(tube, qtbot):
    pack, video = build_folder(tube), Video(zoom=2)
    pygame.display.quit()
    display, frame = Display(pack, video), Game(pack).frame()
    desktop = pygame.display.get_desktop_sizes()[0]

    def becomes(size, **changes):
        def shown():
            pygame.event.get()
            display.show(frame, replace(video, **changes), pack)
            return display.size == size

        qtbot.waitUntil(shown)
        shown()
        return on_screen(pygame.display.get_wm_info()["window"])

    try:
        assert np.array_equal(becomes((960, 600), zoom=3), unshaded(pack, 3))
        assert np.array_equal(becomes((960, 600), zoom=3, vsync=False), unshaded(pack, 3))
        becomes((800, 600), zoom=3, aspect="4:3")
        assert becomes(desktop, fullscreen=True).any()
        assert np.array_equal(becomes((640, 400)), unshaded(pack, 2))
        assert not np.array_equal(becomes((640, 400), shaders=True), unshaded(pack, 2))
        assert display.has_gl
    finally:
        pygame.display.quit()


def test_both_hosts_follow_the_mouse_over_a_curved_screen(host):
    video = Video(shaders=True, preset="curved", aspect="4:3", integer_scale=False)
    host.loop.video, (corner, size) = video, host.place()
    height = min(size[1], size[0] * 3 / 4)
    host.x(
        "mousemove",
        int(corner[0] + size[0] / 2 + height * 0.56),
        int(corner[1] + size[1] / 2 + height * 0.42),
    )
    host.until(
        lambda: host.input.pointer in [(x, y) for x in (300, 301) for y in (187, 188)]
    )  # flat: 294, 184


def _lacking(what, folder):
    """An environment in which GL is really unusable."""
    folder.mkdir()
    for name in ("libGL", "libGLX", "libOpenGL", "libEGL", "libGLESv2", "libGLESv1_CM"):
        for ending in (".so", ".so.0", ".so.1", ".so.2"):
            (folder / (name + ending)).touch()
    return {
        "nothing": {},
        "a library": {"LD_LIBRARY_PATH": str(folder)},
        "a driver": {"LIBGL_DRIVERS_PATH": str(folder)},
        "version 3.3": {"MESA_GL_VERSION_OVERRIDE": "2.1"},
    }[what]


@pytest.mark.parametrize(
    ("how", "lacks"),
    [("exported", what) for what in ("nothing", "a library", "a driver", "version 3.3")]
    + [("play", "a library")],
)
def test_a_game_plays_shaded_with_gl_and_unshaded_without(tube, tmp_path, qtbot, how, lacks):
    pack, command = build_folder(tube), [sys.executable, "-m", "workbench", "play", tube]
    if how == "exported":
        command = [export_game(pack, tmp_path / "out").executable]
    expected = unshaded(pack, 2)
    with subprocess.Popen(command, env=os.environ | _lacking(lacks, tmp_path / "empty")) as game:

        def is_right():
            if game.poll() is not None:
                raise ChildProcessError("The game has ended")
            search = ["xdotool", "search", "--onlyvisible", "--pid", str(game.pid)]
            windows = subprocess.run(search, capture_output=True).stdout.split()
            if not windows or (seen := on_screen(windows[0])).shape != expected.shape:
                return False
            if lacks == "nothing":
                return bool(seen[200, 320].any() and not seen[2, 2].any())  # the curve leaves corners black
            return np.array_equal(seen, expected)

        try:
            qtbot.waitUntil(is_right, timeout=60_000)
            assert expected[2, 2].any()
            game.terminate()
            assert game.wait(60) == 0
        finally:
            game.kill()
