"""What the presenter draws, and what the X server shows, as arrays."""

import numpy as np
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtOpenGL import QOpenGLFramebufferObject

from engine.graphics.presenter import Presenter
from engine.hosts.blitter import Blitter
from engine.hosts.opengl import GL, OpenGLDevice, read_back


def presenting(software):
    """A function that presents a frame in the current context, by the way for GPUs or that for software GL."""
    device = OpenGLDevice()
    device.software = software
    presenter, blitter = Presenter(device), Blitter()

    def present(frame, size, *settings):
        target = QOpenGLFramebufferObject(*size)
        target.bind()
        GL.glClearColor(1, 0, 1, 1)  # whatever is not drawn over stands out
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)
        presenter.present(blitter.compose(frame), frame.palette, target.handle(), size, *settings)
        pixels = read_back(size)
        assert GL.glGetError() == GL.GL_NO_ERROR
        return pixels

    return present


def rgb_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3]


def on_screen(window):
    """The pixels of any program's window, by its X id."""
    image = QGuiApplication.primaryScreen().grabWindow(int(window)).toImage()
    return (
        np.zeros((0, 0, 3), np.uint8) if image.isNull() else rgb_of(image)
    )  # a starting game may replace it
