"""The Qt host: it gives the player time, keys and a GL surface."""

import time

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QSurfaceFormat
from PySide6.QtOpenGLWidgets import QOpenGLWidget

from engine.core.input import KEYS
from engine.hosts.screen import Screen
from workbench.panels.play.player import Player

_GAME_KEYS = {key for keys in KEYS.values() for key in keys}
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def _name(event: QKeyEvent) -> str:
    return QKeySequence(event.key()).toString().lower()


class Viewport(QOpenGLWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player
        surface = QSurfaceFormat()
        surface.setVersion(3, 3)
        surface.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
        self.setFormat(surface)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._screen: Screen | None = None
        self._last = 0.0
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.update)
        player.changed.connect(self._follow_player)
        player.edited.connect(self.update)

    def _follow_player(self) -> None:
        """Nothing runs while the game is paused or stopped."""
        loop = self.player.loop
        self._last = time.perf_counter()
        if loop and not loop.paused:
            self._timer.start(int(1000 / max(self.screen().refreshRate(), 30)))
        else:
            self._timer.stop()
        self.update()

    def initializeGL(self) -> None:
        """Floating or docking the panel gives it a new context, so nothing made in the old one is kept."""
        self._screen = None

    def paintGL(self) -> None:
        self._last, before = time.perf_counter(), self._last
        if frame := self.player.next_frame(self._last - before):
            self._screen = self._screen or Screen()
            size = self.size() * self.devicePixelRatioF()
            self._screen.show(frame, (size.width(), size.height()), self.defaultFramebufferObject())
            self.player.drawn.emit()

    def event(self, event: QEvent) -> bool:
        # The game's keys go to the game, though a panel's tools have some of the same letters.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(_name(event) in _GAME_KEYS and not event.modifiers() & _COMMAND_KEYS)
            return True
        return super().event(event)

    def _key(self, event: QKeyEvent, down: bool) -> None:
        if self.player.loop and not event.isAutoRepeat():
            self.player.loop.keyboard.key(_name(event), down)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._key(event, True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._key(event, False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.player.loop:
            self.player.loop.keyboard.release_all()
