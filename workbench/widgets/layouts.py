"""Keeps shortcuts working on keyboards that lack their keys, such as Russian letters and AZERTY's digits.

A key that is no shortcut as it stands is tried again as what a US keyboard has in its place.
"""

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from engine.core.keys import DIGITS, LETTERS
from workbench.widgets.keyboard import position_of

_MODIFIER = Qt.KeyboardModifier
_ALT_GR = _MODIFIER.ControlModifier | _MODIFIER.AltModifier  # as Windows reports it
_SELDOM_PLAIN = {name: name[-1] for name in DIGITS} | {"BracketLeft": "[", "BracketRight": "]"}
_US = (
    {name: name[-1] for name in LETTERS}
    | {"Comma": ",", "Period": ".", "Quote": "'", "Minus": "-", "Equal": "="}
    | _SELDOM_PLAIN
)


def _us_key(event: QKeyEvent) -> Qt.Key | None:
    """None for a key that stands for itself."""
    held, position = event.modifiers(), position_of(event) if event.nativeScanCode() else ""
    if position not in _US or _ALT_GR in held or _MODIFIER.GroupSwitchModifier in held:
        return None
    foreign = event.key() > 0x7F or (position in _SELDOM_PLAIN and _MODIFIER.ShiftModifier not in held)
    return Qt.Key(ord(_US[position])) if foreign and event.key() != ord(_US[position]) else None


def _applies(command: QAction, focused: QWidget) -> bool:
    if not (isinstance(owner := command.parent(), QWidget) and owner.isVisible() and command.isEnabled()):
        return False
    if command.shortcutContext() == Qt.ShortcutContext.ApplicationShortcut:
        return not QApplication.activeModalWidget()
    if command.shortcutContext() == Qt.ShortcutContext.WindowShortcut:
        return owner.window() is focused.window()
    return owner is focused or owner.isAncestorOf(focused)


class AnyLayout(QObject):
    """It watches whatever has the focus, since a filter on the whole application would slow every event."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow)

    def _follow(self) -> None:
        if focused := QApplication.focusWidget():
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if not (isinstance(watched, QWidget) and (key := _us_key(event))):
            return False
        native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
        claim, press = (
            QKeyEvent(kind, key, event.modifiers(), *native, event.text(), event.isAutoRepeat())
            for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        )
        claim.ignore()
        QApplication.sendEvent(watched, claim)
        if not claim.isAccepted():
            keys = QKeySequence(QKeyCombination(event.modifiers(), key))
            commands: list[QAction] = list(self._window.findChildren(QAction))
            for command in commands:
                if keys in command.shortcuts() and _applies(command, watched):
                    command.trigger()
                    return True
        QApplication.sendEvent(watched, press)  # with the text that was typed
        return True
