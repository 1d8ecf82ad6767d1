"""The PyOpenGL side of what stages need beyond the presenter's device."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.graphics.device import Depth, Size, Uniforms
from engine.hosts.opengl import GL, OpenGLDevice
from engine.models.model import Floats, Indexes

# PyOpenGL's own wrapper asks for the current context, which it cannot find where a host made it through EGL.
_attribute = vars(GL)["glVertexAttribPointer"].baseFunction


@dataclass
class _Geometry:
    rows: int  # buffers
    triangles: int
    count: int = 0
    layout: tuple[tuple[int, ...], bool] = ((), False)  # its widths, and whether its rows are cards


class SolidOpenGLDevice(OpenGLDevice):
    def __init__(self) -> None:
        super().__init__()
        self._geometries: dict[int, _Geometry] = {}
        self._targets: dict[int, int] = {}  # each texture's framebuffer
        self._depths: dict[int, tuple[int, Size]] = {}

    def close(self) -> None:
        self.free(list(self._targets), list(self._geometries))
        super().close()

    def free(self, textures: Sequence[int], geometries: Sequence[int]) -> None:
        for texture in textures:
            if texture in self._targets:
                GL.glDeleteFramebuffers(1, [self._targets.pop(texture)])
            if texture in self._depths:
                GL.glDeleteRenderbuffers(1, [self._depths.pop(texture)[0]])
            GL.glDeleteTextures([texture])
            del self._shapes[texture]
        for name in geometries:
            geometry = self._geometries.pop(name)
            GL.glDeleteBuffers(2, [geometry.rows, geometry.triangles])
            GL.glDeleteVertexArrays(1, [name])

    def mipmap(self, texture: int) -> None:
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
        GL.glTexParameteri(
            GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MAX_LEVEL, 4
        )  # or a sheet's cells would run together
        GL.glGenerateMipmap(GL.GL_TEXTURE_2D)
        GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR_MIPMAP_NEAREST)

    def repeat(self, texture: int) -> None:
        GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
        for setting in (GL.GL_TEXTURE_WRAP_S, GL.GL_TEXTURE_WRAP_T):
            GL.glTexParameteri(GL.GL_TEXTURE_2D, setting, GL.GL_REPEAT)

    def geometry(self) -> int:
        name = int(GL.glGenVertexArrays(1))
        self._geometries[name] = _Geometry(int(GL.glGenBuffers(1)), int(GL.glGenBuffers(1)))
        return name

    def fill(
        self, geometry: int, rows: Floats, widths: tuple[int, ...], triangles: Indexes | None = None
    ) -> None:
        made, rows = self._geometries[geometry], np.ascontiguousarray(rows, np.float32)
        GL.glBindVertexArray(geometry)
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, made.rows)
        GL.glBufferData(GL.GL_ARRAY_BUFFER, rows.nbytes, rows, GL.GL_DYNAMIC_DRAW)
        made.count = len(rows if triangles is None else triangles)
        if triangles is not None:
            triangles = np.ascontiguousarray(triangles, np.uint32)
            GL.glBindBuffer(GL.GL_ELEMENT_ARRAY_BUFFER, made.triangles)
            GL.glBufferData(GL.GL_ELEMENT_ARRAY_BUFFER, triangles.nbytes, triangles, GL.GL_DYNAMIC_DRAW)
        if made.layout != (layout := (widths, triangles is None)):
            made.layout = layout
            for number, width in enumerate(widths):
                start = ctypes.c_void_p(4 * sum(widths[:number]))
                GL.glEnableVertexAttribArray(number)
                _attribute(number, width, GL.GL_FLOAT, False, 4 * sum(widths), start)
                GL.glVertexAttribDivisor(number, triangles is None)

    def _bind(self, role: int, texture: int) -> Size:
        if texture not in self._targets:
            self._targets[texture] = int(GL.glGenFramebuffers(1))
            GL.glBindFramebuffer(role, self._targets[texture])
            GL.glFramebufferTexture2D(role, GL.GL_COLOR_ATTACHMENT0, GL.GL_TEXTURE_2D, texture, 0)
        GL.glBindFramebuffer(role, self._targets[texture])
        return self._shapes[texture][1], self._shapes[texture][0]

    def aim(self, texture: int, clear: tuple[float, ...] | None = None, depth: bool = False) -> None:
        size = self._bind(GL.GL_DRAW_FRAMEBUFFER, texture)
        GL.glViewport(0, 0, *size)
        if depth:
            buffer, old = self._depths.get(texture) or (int(GL.glGenRenderbuffers(1)), (0, 0))
            if old != size:
                self._depths[texture] = buffer, size
                GL.glBindRenderbuffer(GL.GL_RENDERBUFFER, buffer)
                GL.glRenderbufferStorage(GL.GL_RENDERBUFFER, GL.GL_DEPTH_COMPONENT24, *size)
                GL.glFramebufferRenderbuffer(
                    GL.GL_DRAW_FRAMEBUFFER, GL.GL_DEPTH_ATTACHMENT, GL.GL_RENDERBUFFER, buffer
                )
        if clear:
            GL.glDepthMask(True)
            GL.glClearColor(*clear)
            GL.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT)

    def copy(self, source: int, target: int) -> None:
        old, new = self._bind(GL.GL_READ_FRAMEBUFFER, source), self._bind(GL.GL_DRAW_FRAMEBUFFER, target)
        how = GL.GL_NEAREST if old == new else GL.GL_LINEAR
        GL.glBlitFramebuffer(0, 0, *old, 0, 0, *new, GL.GL_COLOR_BUFFER_BIT, how)

    def draw(
        self,
        program: int,
        geometry: int,
        sources: tuple[int, ...],
        uniforms: Uniforms,
        depth: Depth,
        blend: bool,
        part: tuple[float, float],
    ) -> None:
        made = self._geometries[geometry]
        cards = made.layout[1]
        self._use(program, sources, uniforms)
        switches = {
            GL.GL_BLEND: blend,
            GL.GL_DEPTH_TEST: depth != "ignore",
            GL.GL_CULL_FACE: depth == "write",
        }
        for switch in filter(switches.get, switches):
            GL.glEnable(switch)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        GL.glFrontFace(GL.GL_CW)  # since the picture is upside down
        GL.glDepthMask(depth == "write")
        GL.glBindVertexArray(geometry)
        if cards:
            GL.glDrawArraysInstanced(GL.GL_TRIANGLE_STRIP, 0, 4, made.count)
        else:
            first, last = (round(share * made.count) * 3 for share in part)
            GL.glDrawElements(GL.GL_TRIANGLES, last - first, GL.GL_UNSIGNED_INT, ctypes.c_void_p(4 * first))
        for switch in filter(switches.get, switches):
            GL.glDisable(switch)
