"""The Qt host: it gives the player time, keys, the mouse and a GL surface."""

import time

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QImage, QInputMethodEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from engine.core.input import ERASE
from engine.core.loop import Loop
from workbench.panels.play.player import Player
from workbench.widgets.basics import column, delayed
from workbench.widgets.keyboard import MOUSE_BUTTONS, key_labels, position_of
from workbench.widgets.surface import Surface

_COMMAND_KEYS = {
    Qt.KeyboardModifier.ControlModifier: ("ControlLeft", "ControlRight"),
    Qt.KeyboardModifier.AltModifier: ("AltLeft", "AltRight"),
    Qt.KeyboardModifier.MetaModifier: (),
}


def _text(event: QKeyEvent) -> str:
    if event.key() == Qt.Key.Key_Backspace:
        return ERASE
    return event.text() if event.text().isprintable() else ""


def _belongs_to(loop: Loop, event: QKeyEvent) -> bool:
    """With Ctrl or Alt a key is the workbench's, unless the game uses that modifier as a button."""
    uses = loop.controls.uses
    if any(event.modifiers() & held and not any(map(uses, keys)) for held, keys in _COMMAND_KEYS.items()):
        return False
    return uses(position_of(event)) or ((loop.wants_text or loop.has_cheats) and bool(_text(event)))


class Viewport(QWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player
        self._surface = Surface()
        container = QWidget.createWindowContainer(self._surface, self)
        container.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(container, grow=container))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        for each in (self, container):
            each.setMouseTracking(True)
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
        if self._surface.isExposed():
            self.player.draw(self._last - before, self._surface.present)
            if loop := self.player.loop:
                self._use_input_method(loop.wants_text)
                self.player.drawn.emit()

    def _use_input_method(self, wanted: bool) -> None:
        """It composes accents, but would keep presses from the game."""
        if wanted != self.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, wanted)

    def grabFramebuffer(self) -> QImage:
        """The game as it is now, read back from GL."""
        pictures = [QImage()]
        self.player.draw(0, lambda *shown: pictures.append(self._surface.picture(*shown)))
        return pictures[-1]

    def event(self, event: QEvent) -> bool:
        """The game's keys go to the game, though they be Tab or the letters of a panel's tools."""
        if isinstance(event, QKeyEvent) and (loop := self.player.loop):
            if event.type() == QEvent.Type.ShortcutOverride:
                event.setAccepted(_belongs_to(loop, event))
                return True
            down = event.type() == QEvent.Type.KeyPress
            if not event.isAutoRepeat():
                loop.controls.key(position_of(event), down)
            if down:
                loop.type(_text(event))
            if _belongs_to(loop, event):
                return True
        return super().event(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if self.player.loop:
            self.player.loop.type(event.commitString())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Presses and releases come here too."""
        if loop := self.player.loop:
            ratio = self.devicePixelRatioF()
            at, size = event.position() * ratio, self.size() * ratio
            loop.point(at.x(), at.y(), (size.width(), size.height()))
            if name := MOUSE_BUTTONS.get(event.button()):
                loop.controls.key(name, event.type() != QEvent.Type.MouseButtonRelease)

    mousePressEvent = mouseReleaseEvent = mouseMoveEvent

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.player.loop and self.player.loop.labels != (labels := key_labels()):
            self.player.loop.labels = labels
            self.player.changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.player.loop:
            self.player.loop.controls.release_all()
