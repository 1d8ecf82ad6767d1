import numpy as np
import pytest

from engine.core.loop import Loop
from engine.core.replay import Start
from engine.graphics.compositor import compose
from engine.graphics.frame import Windowed
from engine.interface.theme import COLORS
from engine.shell.menu_layout import Place
from engine.shell.painted import Painted
from tests.engine.games import Project, add, level, w
from tests.engine.shell.conftest import Run

PARCHMENT = np.frombuffer(bytes.fromhex(COLORS["parchment"][1:]), np.uint8).astype(int)


def themed(width=960, height=540, **kinds):
    return Project(level(), {"width": width, "height": height, "theme": "t"}, theme={"t": {}}, **kinds)


def parchment(run):
    """How many pixels of it show."""
    return (np.abs(compose(run.wait(30).frame())[..., :3] - PARCHMENT).max(axis=2) < 12).sum()


def click(run, x, y, window):
    run.point(x, y, window)
    run.wait(1).tap("MouseLeft")


@pytest.mark.parametrize("size", [(960, 540), (1280, 720), (160, 100)])
def test_the_painted_menu_sets_the_same_options_by_keys_and_mouse(size):
    run = Run(Loop(themed(*size).builder.pack())).wait()
    assert not parchment(run)
    assert parchment(run.go("Audio")) > 15_000
    frame = run.frame()
    window = frame.width, frame.height
    look = Painted(run.options.pack, "", window)
    place = Place.of(run.menu, look.metrics, *look.size)
    (start, length), top = place.track, place.y + look.metrics.head
    click(run, (start + length * 0.4) * look.scale, (top + 2.5 * look.metrics.row) * look.scale, window)
    assert run.options.volume("music") == (40, False)
    knob = compose(run.wait(30).frame())[int((top + 2.5 * look.metrics.row) * look.scale)]
    assert (
        knob[int((start + length * 0.2) * look.scale), 0]
        > 200
        > knob[int((start + length * 0.8) * look.scale), 0]
    )
    click(run, (place.x + 30) * look.scale, (place.y + 48) * look.scale, window)
    assert "Resume" in run.rows


def test_the_pause_sign_and_notices_are_painted_too():
    run = Run(Loop(themed().builder.pack())).wait()
    plain = compose(run.frame())
    run.plugged(1, True)
    changed = (compose(run.wait(30).frame()) != plain).any(axis=2)
    assert changed[:70, :300].sum() == changed.sum() > 5000
    run.perform("pause")
    assert parchment(run) > 5000


def test_a_themed_screen_is_painted_works_as_before_and_warns_of_text_that_cannot_fit():
    button = w("button", text="Play", x=100, y=100, width=200, height=50, do=[add()])
    elements = [w("box", x=50, y=50, width=300, height=200), button]
    project = themed(screen={"title": {"themed": True, "elements": elements}})
    assert project.builder.problems() == []
    run = Run(Loop(project.builder.pack(), Start("screen:title")))
    assert parchment(run) > 15_000
    click(run, 200, 120, (960, 540))
    assert run.loop.game.variables["n"] == 1
    project.put("screen", "title", {"themed": True, "elements": [button | {"text": "Play " * 9}]})
    assert "too wide for its button" in project.builder.problems()[0].message


def test_over_a_scene_of_the_windows_size_screens_and_the_menu_are_sharp_and_under_the_mouse():
    button = w("button", text="Play", x=20, y=20, width=80, height=30, do=[add()])
    run = Run(
        Loop(
            themed(320, 200, screen={"s": {"themed": True, "elements": [button]}}).builder.pack(),
            Start("screen:s"),
        )
    )
    window = 1600, 800  # the game's screen is 4 times as large in it, and 160 pixels from the left
    run.loop.game.scene.draw = lambda *_: [Windowed(window, [])]
    face = compose(run.wait().frame())[80:200, 240:560]
    assert face[60, 20, 0] > 100 and (face[::4, ::4] != face[1::4, 1::4]).mean() > 0.3
    click(run, 250, 140, window)
    assert run.loop.game.variables["n"] == 1
    assert parchment(run.go()) > 150_000
    look = Painted(run.options.pack, "", window)
    place = Place.of(run.menu, look.metrics, *look.size)
    click(run, 800, (place.y + look.metrics.head + 1.5 * look.metrics.row) * look.scale, window)
    assert run.menu.page().title == "Video"
