"""Run by test_scales.py, in a process that has a scale and a 1920×1080 screen of its own."""

import os
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication, QImage

from engine.content.kinds import KINDS
from engine.graphics.presenter import fit
from tests.engine.hosts.conftest import listener, xdotool  # noqa: F401
from workbench.model import operations
from workbench.widgets import theme


def on_screen(widget, point):
    """In the device's pixels."""
    return (widget.mapToGlobal(QPointF(point)) * widget.devicePixelRatioF()).toPoint().toTuple()


def screen(d):
    image = d.window.screen().grabWindow(0).toImage().convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits()).view(np.uint32).reshape(image.height(), -1) & 0xFFFFFF


def click(d, x, y):
    steps = d.project.history.position
    xdotool("mousemove", x, y, "click", 1)
    d.qtbot.waitUntil(lambda: d.project.history.position > steps and not d.project.gesture)


def test_art_is_crisp_and_clicks_land(open_bench, listener):  # noqa: F811
    d = open_bench(listener)
    ratio, room = d.window.devicePixelRatioF(), d.window.screen().availableSize()
    assert ratio == float(os.environ["QT_SCALE_FACTOR"])
    d.window.setGeometry(0, 0, room.width(), room.height() - theme.em(2))
    QGuiApplication.sync()
    assert theme.icon_size() * ratio in theme.icon("plus").availableSizes()

    panel = d.open("maps/level 1.yaml")
    tiles = lambda: panel.editing.layers[panel.editing.number]["tiles"]  # noqa: E731
    before = tiles().copy()
    click(d, *on_screen(panel.canvas, panel.canvas.center_of(7, 4)))
    assert np.argwhere(tiles() != before).tolist() == [[4, 7]]

    panel = d.open(operations.create(d.project, KINDS["sprite"], "new"))
    canvas, side = panel.canvas, int(panel.canvas.zoom)
    x, y = on_screen(canvas, canvas.to_widget(5.5, 9.5))
    click(d, x, y)
    xdotool("mousemove", 0, 0)
    d.qtbot.waitUntil(lambda: canvas.pointer is None)
    near = lambda: np.argwhere(screen(d)[y - side : y + side, x - side : x + side] == 0xFFFFFF)  # noqa: E731
    d.qtbot.waitUntil(lambda: len(near()) == side * side)  # one whole square, with no soft edge
    top, left = near().min(axis=0) + np.array((y - side, x - side))
    for across, down in ((-1, 0), (side, side - 1), (0, -1), (side - 1, side)):  # just outside what is seen
        click(d, left + across, top + down)
    assert np.argwhere(panel.data["pixels"]).tolist() == [[8, 5], [9, 4], [9, 5], [9, 6], [10, 5]]

    d.keys("F5")
    viewport, loop = d.bench.play_panel.viewport, d.bench.player.loop
    d.qtbot.waitUntil(lambda: loop.game.ticks > 5)

    def points_at(column, row):
        x, y = on_screen(viewport, QPointF())
        left, top, width, height = fit((320, 200), (viewport.size() * ratio).toTuple())
        across, down = left + (column + 0.5) * width / 320, top + (row + 0.5) * height / 200
        xdotool("mousemove", int(x + across), int(y + down))
        return loop.game.context.input.pointer == (column, row)

    for place in ((3, 2), (160, 100), (317, 196)):
        d.qtbot.waitUntil(partial(points_at, *place))
    assert d.window.screen().availableGeometry().contains(d.window.geometry())
