"""Drawing stages in the current GL context, or in one of their own where there is no display."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import pygame

from engine.core.data import Pixels
from engine.hosts.guest import as_guest
from engine.stage.stage import Stage

if TYPE_CHECKING:
    from engine.stage.renderer import Renderer


def ask_for_gl() -> None:
    """The kind of context that SDL is to make."""
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
    # macOS has no core context but a forward-compatible one.
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_FLAGS, pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG)
    pygame.display.gl_set_attribute(pygame.GL_DEPTH_SIZE, 0)


def new_renderer() -> "Renderer":
    """For the current context. PyOpenGL cannot be imported without a GL library."""
    from engine.hosts.opengl_solid import SolidOpenGLDevice
    from engine.stage.renderer import Renderer

    return Renderer(SolidOpenGLDevice())


@contextmanager
def without_a_window() -> Iterator[Callable[[Stage], Pixels] | None]:
    """Gives what draws a stage, or nothing if there is no GL. It is for a process that has no other window."""
    hints = {"SDL_VIDEODRIVER": "offscreen", "PYOPENGL_PLATFORM": "egl"} if sys.platform == "linux" else {}
    try:
        with as_guest(**hints):
            pygame.display.init()
            ask_for_gl()
            pygame.display.set_mode((1, 1), pygame.OPENGL | pygame.HIDDEN)
            renderer = new_renderer()
    except (pygame.error, ImportError):
        renderer = None
    try:
        yield (lambda stage: renderer.render(stage, exact=True)) if renderer else None
    finally:
        pygame.display.quit()
