"""One small game in either desktop host, worked from outside: through the X server and SDL's virtual pads."""

import ctypes
import subprocess

import pygame
import pytest
from PySide6.QtGui import QOffscreenSurface, QOpenGLContext, QSurfaceFormat

from engine.content.build import build_folder
from engine.core.loop import Loop
from engine.graphics.presenter import fit
from engine.hosts import sdl
from workbench.widgets.keyboard import key_labels

FILES = {
    "game.yaml": """
format: 1
palette: main
start: level 1
hud: hud
variables:
  - {name: dashes}
  - {name: rival}
  - {name: clicks}
  - {name: name, holds: text, start: ""}
actions:
  - {name: left, keys: [ArrowLeft, PadLeft]}
  - {name: right, keys: [ArrowRight, PadRight]}
  - {name: up, keys: [ArrowUp]}
  - {name: down, keys: [ArrowDown]}
  - {name: confirm, keys: [Enter]}
  - {name: back, keys: [Escape]}
  - {name: dash, keys: [KeyW, PadA, PadRT, MouseRight], second: [Semicolon]}
  - {name: menu, keys: [Tab]}
  - {name: hum, keys: [KeyH]}
rules:
  - when: {type: press, action: dash, player: "1"}
    do: [{type: add, variable: dashes}, {type: sound, sound: zip}]
  - when: {type: press, action: dash, player: "2"}
    do: [{type: add, variable: rival}]
  - when: {type: press, action: menu}
    do: [{type: open, screen: naming}]
  - when: {type: press, action: hum}
    do: [{type: sound, sound: hum}]
""",
    "screens/hud.yaml": """
format: 1
elements:
  - {type: text, text: "{key:dash}", x: 4, y: 4}
  - {type: button, x: 200, y: 100, width: 20, height: 10, do: [{type: add, variable: clicks}]}
""",
    "screens/naming.yaml": "format: 1\nelements: [{type: entry, variable: name, length: 40}]\n",
    "sounds/zip.yaml": "format: 1\nslide: 12\nlength: 20\ndecay: 30\n",
    "sounds/hum.yaml": "format: 1\nlength: 2000\ndecay: 3000\n",
}


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


class Host:
    x = staticmethod(xdotool)

    @property
    def variables(self):
        return self.loop.game.variables

    @property
    def rows(self):
        return {item.label: item.value for item in self.shell.menu.page().items}

    @property
    def input(self):
        return self.loop.game.context.input

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(self.pump() or condition()), timeout=20_000)

    def ticks(self, count=5):
        goal = self.loop.game.ticks + count
        self.until(lambda: self.loop.game.ticks >= goal)

    def move_to(self, x, y):
        """Put the mouse over the middle of one of the game's pixels."""
        corner, size = self.place()
        left, top, width, height = fit((320, 200), size)
        across, down = int(left + (x + 0.5) * width / 320), int(top + (y + 0.5) * height / 200)
        xdotool("mousemove", corner[0] + across, corner[1] + down)


class SdlHost(Host):
    def __init__(self, qtbot, folder):
        pygame.display.quit()
        self.qtbot, self.loop, self.open = qtbot, Loop(build_folder(folder)), True
        self.window = sdl.Window(self.loop, (1100, 640), vsync=False)
        self.shell = self.window.shell
        xdotool("windowfocus", pygame.display.get_wm_info()["window"])
        self.until(pygame.key.get_focused)

    @property
    def replay(self):
        return self.loop.replay

    def pump(self):
        self.open = self.open and self.window.frame(1 / 60)

    def place(self):
        return pygame.display.get_window_position(), pygame.display.get_window_size()

    def window_id(self):
        return pygame.display.get_wm_info()["window"]

    def lose_focus(self):
        xdotool("windowfocus", 0)


class QtHost(Host):
    def __init__(self, bench):
        self.bench, self.qtbot, self.viewport = bench, bench.qtbot, bench.bench.play_panel.viewport
        bench.keys("F5")
        self.loop, self.shell = bench.bench.player.loop, bench.bench.player.shell
        assert self.loop, bench.bench.player.error

    @property
    def replay(self):
        return self.loop.run_so_far()

    def pump(self):
        pass

    def place(self):
        return self.viewport.mapToGlobal(
            self.viewport.rect().topLeft()
        ).toTuple(), self.viewport.size().toTuple()

    @property
    def open(self):
        return self.bench.bench.player.loop is not None

    def window_id(self):
        return int(self.bench.window.winId())

    def lose_focus(self):
        self.bench.bench.tree.setFocus()


@pytest.fixture
def gl(qapp):
    """A current GL context, with no window."""
    wanted, surface, context = QSurfaceFormat(), QOffscreenSurface(), QOpenGLContext()
    wanted.setVersion(3, 3)
    wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    for each in (surface, context):
        each.setFormat(wanted)
        each.create()
    assert context.makeCurrent(surface)
    yield
    context.doneCurrent()


@pytest.fixture
def listener(new_folder):
    folder = new_folder()
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text.lstrip(), encoding="utf-8")
    return folder


@pytest.fixture
def open_host(listener, open_bench, qtbot):
    def open_(kind):
        key_labels.cache_clear()
        host = SdlHost(qtbot, listener) if kind == "sdl" else QtHost(open_bench(listener))
        host.ticks()
        return host

    yield open_
    xdotool("mousemove", 9999, 9999)
    pygame.display.quit()


@pytest.fixture(params=["sdl", "qt"])
def kind(request):
    return request.param


@pytest.fixture
def host(open_host, kind):
    return open_host(kind)


@pytest.fixture
def use_layout():
    query = subprocess.check_output(["setxkbmap", "-query"], text=True)
    before = next(line.split()[1] for line in query.splitlines() if line.startswith("layout"))

    def use(layout):
        xdotool("key", "Shift_L")  # so that the layout is set on the device that xdotool types with
        subprocess.run(["setxkbmap", layout], check=True)

    yield use
    use(before)
    key_labels.cache_clear()


class VirtualPad:
    _sdl = ctypes.CDLL(pygame.base.__file__)  # symbols are also looked up in the SDL that it links to
    _sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def __init__(self):
        self._stick = ctypes.c_void_p(
            self._sdl.SDL_JoystickOpen(self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0))
        )
        self._id = self._sdl.SDL_JoystickInstanceID(self._stick)

    def button(self, button, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, button, down)
        self._sdl.SDL_JoystickUpdate()

    def axis(self, axis, tilt):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, round(tilt * 32767))
        self._sdl.SDL_JoystickUpdate()

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._id:
                self._sdl.SDL_JoystickDetachVirtual(index)


@pytest.fixture
def plug(host):
    pads = []

    def plug_in():
        pads.append(VirtualPad())
        host.ticks()
        return pads[-1]

    yield plug_in
    for pad in pads:
        pad.unplug()
