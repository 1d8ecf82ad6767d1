"""The PyOpenGL side of the presenter's device. It needs a current GL 3.3 core context."""

from typing import Any

import OpenGL

OpenGL.ERROR_CHECKING = False  # it would double the number of calls

import numpy as np  # noqa: E402
from OpenGL import GL as GL  # noqa: E402
from OpenGL.GL import shaders  # noqa: E402

from engine.core.data import Pixels  # noqa: E402
from engine.graphics.device import Size, Uniforms  # noqa: E402
from engine.graphics.frame import Rect  # noqa: E402

_SOFTWARE = (b"llvmpipe", b"softpipe")
_LARGEST = 8192  # drivers allow more than there is usually memory for


class OpenGLDevice:
    def __init__(self) -> None:
        self.software: bool = GL.glGetString(GL.GL_RENDERER).startswith(_SOFTWARE)
        self.largest = min(int(GL.glGetIntegerv(GL.GL_MAX_TEXTURE_SIZE)), _LARGEST)
        self._locations: dict[int, dict[str, int]] = {}
        self._vertices = GL.glGenVertexArrays(1)
        self._framebuffer = GL.glGenFramebuffers(1)
        self._shapes: dict[int, tuple[int, ...]] = {}
        self._ready = self.texture()

    def close(self) -> None:
        """Free all that it has made, in a context that lives on."""
        GL.glDeleteTextures(list(self._shapes))
        GL.glDeleteFramebuffers(1, [self._framebuffer])
        GL.glDeleteVertexArrays(1, [self._vertices])
        for program in self._locations:
            GL.glDeleteProgram(program)

    def program(self, vertex: str, fragment: str, samplers: tuple[str, ...]) -> int:
        stages = ((vertex, GL.GL_VERTEX_SHADER), (fragment, GL.GL_FRAGMENT_SHADER))
        compiled = (shaders.compileShader("#version 330 core\n" + source, stage) for source, stage in stages)
        program = int(shaders.compileProgram(*compiled, validate=False))
        GL.glUseProgram(program)
        for unit, name in enumerate(samplers):
            GL.glUniform1i(GL.glGetUniformLocation(program, name), unit)
        self._locations[program] = {}
        return program

    def texture(self) -> int:
        texture = int(GL.glGenTextures(1))
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
        for setting in (GL.GL_TEXTURE_MIN_FILTER, GL.GL_TEXTURE_MAG_FILTER):
            GL.glTexParameteri(GL.GL_TEXTURE_2D, setting, GL.GL_LINEAR)
        for setting in (GL.GL_TEXTURE_WRAP_S, GL.GL_TEXTURE_WRAP_T):
            GL.glTexParameteri(GL.GL_TEXTURE_2D, setting, GL.GL_CLAMP_TO_EDGE)
        self._shapes[texture] = ()
        return texture

    def upload(self, texture: int, pixels: Pixels) -> None:
        inner, layout = (GL.GL_R8, GL.GL_RED) if pixels.ndim == 2 else (GL.GL_RGBA8, GL.GL_RGBA)
        self._upload(texture, pixels, inner, layout)

    def _upload(self, texture: int, pixels: Pixels, inner: int, layout: int) -> None:
        height, width = pixels.shape[:2]
        content: tuple[Any, Any, Any] = layout, GL.GL_UNSIGNED_BYTE, np.ascontiguousarray(pixels)
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
        GL.glPixelStorei(GL.GL_UNPACK_ALIGNMENT, 1)
        if self._shapes.get(texture) == pixels.shape:
            GL.glTexSubImage2D(GL.GL_TEXTURE_2D, 0, 0, 0, width, height, *content)
        else:
            GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, inner, width, height, 0, *content)
            self._shapes[texture] = pixels.shape

    def resize(self, texture: int, size: Size) -> None:
        if self._shapes[texture] != (shape := (size[1], size[0], 4)):
            GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
            GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, GL.GL_RGBA8, *size, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, None)
            self._shapes[texture] = shape

    def read(self, texture: int) -> Pixels:
        return _read(self._attach(GL.GL_READ_FRAMEBUFFER, texture))

    def _attach(self, role: int, texture: int) -> tuple[int, int]:
        GL.glBindFramebuffer(role, self._framebuffer)
        GL.glFramebufferTexture2D(role, GL.GL_COLOR_ATTACHMENT0, GL.GL_TEXTURE_2D, texture, 0)
        return self._shapes[texture][1], self._shapes[texture][0]

    def run(self, program: int, sources: tuple[int, ...], target: int, uniforms: Uniforms) -> None:
        GL.glViewport(0, 0, *self._attach(GL.GL_DRAW_FRAMEBUFFER, target))
        GL.glDisable(GL.GL_BLEND)
        self._use(program, sources, uniforms)
        GL.glBindVertexArray(self._vertices)
        GL.glDrawArrays(GL.GL_TRIANGLES, 0, 3)

    def _use(self, program: int, sources: tuple[int, ...], uniforms: Uniforms) -> None:
        for unit, texture in reversed(list(enumerate(sources))):  # which leaves unit 0 active
            GL.glActiveTexture(GL.GL_TEXTURE0 + unit)
            GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
        GL.glUseProgram(program)
        locations = self._locations[program]
        for name, value in uniforms.items():
            if name not in locations:
                locations[name] = GL.glGetUniformLocation(program, name)
            if locations[name] < 0:
                continue
            if isinstance(value, np.ndarray):
                GL.glUniformMatrix4fv(locations[name], 1, True, value.ravel().tolist())
            elif isinstance(value, tuple):
                (GL.glUniform2f, GL.glUniform3f, GL.glUniform4f)[len(value) - 2](locations[name], *value)
            else:
                GL.glUniform1f(locations[name], value)

    def show(self, texture: int, surface: int, size: Size, rect: Rect, smooth: bool = False) -> None:
        x, y, width, height = rect
        source = self._attach(GL.GL_READ_FRAMEBUFFER, texture)
        GL.glBindFramebuffer(GL.GL_DRAW_FRAMEBUFFER, surface)
        if (width, height) != size:
            GL.glClearColor(0, 0, 0, 1)
            GL.glClear(GL.GL_COLOR_BUFFER_BIT)
        how = GL.GL_LINEAR if smooth else GL.GL_NEAREST
        top = size[1] - y  # GL counts rows from the bottom
        GL.glBlitFramebuffer(0, 0, *source, x, top, x + width, top - height, GL.GL_COLOR_BUFFER_BIT, how)
        GL.glBindFramebuffer(GL.GL_READ_FRAMEBUFFER, surface)

    def put(self, bgra: Pixels, surface: int, size: tuple[int, int], rect: Rect) -> None:
        # Given a format with no size, Mesa stores the pixels as they come. Between like formats it then copies
        # rows and runs no shader, which is some eighty times faster.
        self._upload(self._ready, bgra, GL.GL_RGBA, GL.GL_BGRA)
        self.show(self._ready, surface, size, rect)


def read_back(size: tuple[int, int]) -> Pixels:
    """What has been drawn since the last swap, as RGB, from the top row down."""
    return np.ascontiguousarray(_read(size)[::-1, :, :3])


def _read(size: Size) -> Pixels:
    pixels = np.empty((size[1], size[0], 4), np.uint8)
    GL.glReadPixels(0, 0, *size, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, pixels.data)
    return pixels
