"""The Qt host: it gives the player time, keys and a GL surface."""

import time

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from engine.core.data import GameError
from engine.core.keys import named
from workbench.panels.play.player import Player
from workbench.panels.play.surface import Surface
from workbench.widgets.basics import column, delayed

_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def _name(event: QKeyEvent) -> str:
    return named(QKeySequence(event.key()).toString())


class Viewport(QWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player
        self._surface = Surface()
        container = QWidget.createWindowContainer(self._surface, self)
        container.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(container, grow=container))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._soon = delayed(self, 0, self._draw)
        self._last = 0.0
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._soon.start)
        self._surface.damaged.connect(self._soon.start)
        player.changed.connect(self._follow_player)
        player.edited.connect(self._soon.start)

    def _follow_player(self) -> None:
        """Nothing runs while the game is paused or stopped."""
        loop = self.player.loop
        self._last = time.perf_counter()
        if loop and not loop.paused:
            self._timer.start(int(1000 / max(self.screen().refreshRate(), 30)))
        else:
            self._timer.stop()
        self._soon.start()

    def _draw(self) -> None:
        """The game waits while it cannot be seen."""
        self._last, before = time.perf_counter(), self._last
        if self._surface.isExposed() and (frame := self.player.next_frame(self._last - before)):
            try:
                self._surface.present(frame)
            except GameError as error:
                self.player.loop, self.player.error = None, str(error)
                self.player.changed.emit()
            else:
                self.player.drawn.emit()

    def grabFramebuffer(self) -> QImage:
        """The game as it is now, read back from GL."""
        frame = self.player.next_frame(0)
        return self._surface.picture(frame) if frame else QImage()

    def event(self, event: QEvent) -> bool:
        # The game's keys go to the game, though a panel's tools have some of the same letters.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            used = self.player.loop is not None and self.player.loop.controls.uses(_name(event))
            event.setAccepted(used and not event.modifiers() & _COMMAND_KEYS)
            return True
        return super().event(event)

    def _key(self, event: QKeyEvent, down: bool) -> None:
        if self.player.loop and not event.isAutoRepeat():
            self.player.loop.controls.key(_name(event), down)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._key(event, True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._key(event, False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.player.loop:
            self.player.loop.controls.release_all()
