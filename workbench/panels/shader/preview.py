"""The designer's own game, seen through the preset that they are editing."""

import time
from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QStackedLayout, QWidget

from engine.content.problems import ContentError
from engine.core.data import GameError
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.graphics.frame import Frame
from engine.graphics.video import Video
from workbench.widgets.basics import column, delayed, holder, label
from workbench.widgets.surface import Surface
from workbench.widgets.workspace import Workspace

_FIRST_TICKS = 45  # by when most scenes have faded in
_FRAME_MS = 33


class Preview(QWidget):
    """It shows a still of the game, without sound or input, and redraws only for an edit or a moving preset."""

    drawn = Signal()

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self._project, self._name = workspace.project, name
        self._scene, self._shaded = "", True
        self._loop: Loop | None = None
        self._surface, self._note = Surface(), label(role="dim", wrap=True)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(QWidget.createWindowContainer(self._surface, self))
        self._pages.addWidget(holder(column(None, self._note, None, margin=2)))
        self._soon: QTimer = delayed(self, 0, self._draw)
        self._surface.damaged.connect(lambda: self._soon.start(0))

    def show_scene(self, scene: str) -> None:
        self._scene, self._loop = scene, None
        self.redraw()

    def set_shaded(self, shaded: bool) -> None:
        self._shaded = shaded
        self.redraw()

    def redraw(self) -> None:
        self._pages.setCurrentIndex(0)
        self._soon.start(0)

    def picture(self) -> QImage:
        return self._surface.picture(*self._shown())

    def _shown(self) -> tuple[Frame, Video, Pack]:
        pack = self._project.pack(hurried=True)
        if not self._loop:
            self._loop = Loop(pack, Start(self._scene))
            for _ in range(_FIRST_TICKS):
                self._loop.step()
        elif self._loop.game.pack is not pack:
            self._loop.swap(pack)
        family = pack["shader"].get(self._name, {}).get("family", "full")
        video = replace(Video.of(pack), shaders=self._shaded, family=family, preset=self._name)
        return self._loop.frame(), video, pack

    def _draw(self) -> None:
        if not (self.isVisible() and self._surface.isExposed()):
            return
        began = time.perf_counter()
        try:
            frame, video, pack = self._shown()
            self._surface.present(frame, video, pack)
        except ContentError as error:
            first = error.problems[0]
            self._say(f"The preview shows once this is mended.\n{first.file}: {first.message}")
        except GameError as error:
            self._say(f"There is no preview. {error}")
        else:
            if (look := video.look(pack)) and look.moves:  # at most half the time, so that the window answers
                self._soon.start(max(_FRAME_MS, int((time.perf_counter() - began) * 1000)))
            self.drawn.emit()

    def _say(self, text: str) -> None:
        self._loop = None
        self._note.setText(text)
        self._pages.setCurrentIndex(1)
