"""The Qt host: it gives the player time, keys, the mouse and a GL surface."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QFocusEvent,
    QImage,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from engine.core.input import ERASE
from engine.core.keys import FUNCTION
from engine.shell.shell import Shell
from workbench.panels.play.guest import Guest
from workbench.panels.play.player import Player
from workbench.widgets.basics import column, delayed
from workbench.widgets.keyboard import MOUSE_BUTTONS, position_of
from workbench.widgets.surface import Surface

_NOTCH = 120  # of a wheel, in eighths of a degree
_COMMAND_KEYS = {
    Qt.KeyboardModifier.ControlModifier: ("ControlLeft", "ControlRight"),
    Qt.KeyboardModifier.AltModifier: ("AltLeft", "AltRight"),
    Qt.KeyboardModifier.MetaModifier: (),
}
_LAYOUT_MS = 100


def _text(event: QKeyEvent) -> str:
    if event.key() == Qt.Key.Key_Backspace:
        return ERASE
    return event.text() if event.text().isprintable() else ""


def _belongs_to(shell: Shell, event: QKeyEvent) -> bool:
    """With Ctrl or Alt a key is the workbench's, unless the game uses that modifier as a button."""
    loop, uses = shell.loop, shell.loop.controls.uses
    if event.matches(QKeySequence.StandardKey.Copy) and loop.game.reader.active:
        return True
    if any(event.modifiers() & held and not any(map(uses, keys)) for held, keys in _COMMAND_KEYS.items()):
        return False
    return shell.uses(position_of(event)) or ((loop.wants_text or loop.has_cheats) and bool(_text(event)))


class Viewport(QWidget):
    def __init__(self, player: Player | Guest) -> None:
        super().__init__()
        self.setAccessibleName("The running game")
        self.player = player
        self._surface = Surface("play")
        container = QWidget.createWindowContainer(self._surface, self)
        container.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # An event that it passed on would be rounded to a widget pixel, which at 200% is two of the screen's.
        container.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(container, grow=container))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        for each in (self, container):
            each.setMouseTracking(True)
        self._soon = delayed(self, 0, self._draw)
        self._layout_soon = delayed(self, _LAYOUT_MS, player.read_layout)
        self._last = 0.0
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._soon.start)
        self._surface.damaged.connect(self._soon.start)
        self._surface.uncovered.connect(self._draw, Qt.ConnectionType.QueuedConnection)
        player.changed.connect(self._follow_player)
        player.edited.connect(self._soon.start)
        self._wheel = 0
        if isinstance(application := QApplication.instance(), QApplication):
            application.applicationStateChanged.connect(self._follow_application)

    def warm_ups(self) -> list[Callable[[], object]]:
        return self._surface.warm_ups()

    def _follow_application(self, state: Qt.ApplicationState) -> None:
        """The game goes on while the designer edits, and waits only while they are in another program."""
        self._draw()  # what was pressed on a pad meanwhile is dropped
        if self.player.shell:
            self.player.shell.focus(state == Qt.ApplicationState.ApplicationActive)
            self._soon.start()

    def _follow_player(self) -> None:
        self._last = time.perf_counter()
        self._pace()
        self._soon.start()

    def _pace(self) -> None:
        """Nothing runs while the game is stopped, or stands still with nothing moving over it."""
        shell = self.player.shell
        if not shell or ((shell.loop.paused or shell.away) and not shell.moving):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(int(1000 / max(self.screen().refreshRate(), 30)))

    def _draw(self) -> None:
        """The game waits while it cannot be seen."""
        if not self._surface.ready():
            return
        self._last, before = time.perf_counter(), self._last
        if self._surface.isExposed():
            if self.player.loop:
                self.player.loop.game.context.surface = self._surface.pixels
            self.player.draw(self._last - before if self._timer.isActive() else 0, self._surface.present)
            if shell := self.player.shell:
                self._use_input_method(shell.wants_text)
                self._show_cursor(shell.shows_cursor or shell.loop.paused)
                shell.options.measure(self._pixels(self.size()), self._pixels(self.screen().size()))
                self.player.drawn.emit()
        self._pace()

    def _pixels(self, size: QSize) -> tuple[int, int]:
        size = size * self.devicePixelRatioF()
        return size.width(), size.height()

    def _show_cursor(self, shown: bool) -> None:
        shape = Qt.CursorShape.ArrowCursor if shown else Qt.CursorShape.BlankCursor
        if shape != self.cursor().shape():
            self.setCursor(shape)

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
        """The game's keys go to the game, though they be Tab or the letters of a panel's tools.

        A function key comes here only if the workbench has no use for it.
        """
        if isinstance(event, QKeyEvent) and (shell := self.player.shell):
            ours, key = _belongs_to(shell, event), position_of(event)
            if event.type() == QEvent.Type.ShortcutOverride:
                event.setAccepted(ours and key not in FUNCTION)
                return True
            down = event.type() == QEvent.Type.KeyPress
            if not event.isAutoRepeat():
                shell.key(key, down)
            if down:
                shell.type(_text(event))
            self._wake()
            if ours:
                return True
        return super().event(event)

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._soon.start()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if self.player.shell:
            self.player.shell.type(event.commitString())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Presses and releases come here too."""
        if shell := self.player.shell:
            ratio, corner = self.devicePixelRatioF(), self.mapTo(self.window(), QPoint())
            surface = QPointF(corner * ratio)  # it starts on a whole pixel of the device, unlike this widget
            at = (event.position() + QPointF(corner)) * ratio - surface
            shell.point(at.x(), at.y(), self._pixels(self.size()))
            if name := MOUSE_BUTTONS.get(event.button()):
                shell.key(name, event.type() != QEvent.Type.MouseButtonRelease)
                self._wake()

    mousePressEvent = mouseReleaseEvent = mouseMoveEvent

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()
        notches = int(self._wheel / _NOTCH)
        self._wheel -= notches * _NOTCH
        if self.player.shell:
            self.player.shell.scroll(notches)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The layout may have changed. It is read once the first frames are out."""
        if not self._layout_soon.isActive():
            self._layout_soon.start()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.player.shell:
            self.player.shell.release_all()
