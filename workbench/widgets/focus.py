"""Where Tab goes, and the ring that shows where it went.

Qt's own order is that in which widgets were made, and it leaves out tool bars. This one goes by the eye.
It also stops at lists and buttons that refuse the focus from a click, to leave the keys with a canvas.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDockWidget,
    QFrame,
    QLineEdit,
    QListWidget,
    QMainWindow,
    QPushButton,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QToolButton,
    QTreeWidget,
    QWidget,
)

from workbench.widgets.basics import scroll_to

_KEY = Qt.Key
_BY_TAB = Qt.FocusReason.BacktabFocusReason, Qt.FocusReason.TabFocusReason
_WHOLE = QAbstractScrollArea, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar  # each is one stop


def _parts(widget: QWidget) -> list[QWidget]:
    """In reading order. A dock behind another's tab is "visible", but off the window."""
    parts = [
        each
        for each in widget.children()
        if isinstance(each, QWidget) and each.isVisible() and each.isEnabled() and not each.isWindow()
    ]
    if isinstance(widget, QMainWindow):
        shown = (each for each in parts if each.geometry().intersects(widget.rect()))
        return sorted(shown, key=lambda each: (each.x(), each.y()))
    return _read(parts)


def _read(parts: list[QWidget]) -> list[QWidget]:
    """Cut into rows where a gap runs all across, or else into columns, and so on within each."""
    for start, end in ((QWidget.y, QWidget.height), (QWidget.x, QWidget.width)):
        groups: list[list[QWidget]] = []
        reach = 0
        for each in sorted(parts, key=start):
            if not groups or start(each) >= reach:
                groups.append([])
                reach = start(each)
            groups[-1].append(each)
            reach = max(reach, start(each) + end(each))
        if len(groups) > 1:
            return [each for group in groups for each in _read(group)]
    return parts


def _is_stop(widget: QWidget) -> bool:
    if isinstance(widget, QScrollArea | QScrollBar) or widget.focusProxy() or widget.size().isEmpty():
        return False
    by_policy = widget.focusPolicy() != Qt.FocusPolicy.NoFocus
    return by_policy or isinstance(widget, QAbstractButton | QAbstractItemView | QTabBar)


def stops(widget: QWidget) -> Iterator[QWidget]:
    """All that Tab stops at in a widget, in order."""
    if is_stop := _is_stop(widget):
        yield widget
    if not (is_stop and isinstance(widget, _WHOLE)):
        for part in _parts(widget):
            yield from stops(part)


class FocusRing(QFrame):
    """It lasts for as long as its widget keeps the focus. Enter or Space presses a button that it is on."""

    def __init__(self, around: QWidget) -> None:
        super().__init__(around)
        self.setProperty("role", "ring")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(around.rect())
        around.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.hide()
            self.deleteLater()
        elif event.type() == QEvent.Type.Resize:
            self.setGeometry(self.parentWidget().rect())
        elif isinstance(event, QKeyEvent) and isinstance(watched, QPushButton | QToolButton):
            if event.type() == QEvent.Type.ShortcutOverride and event.key() == _KEY.Key_Space:
                event.accept()
                return True
            if event.type() == QEvent.Type.KeyPress and event.key() in (_KEY.Key_Return, _KEY.Key_Enter):
                watched.click()
                return True
        return False


def go_to(widget: QWidget, onward: bool = True) -> None:
    widget.setFocus(_BY_TAB[onward])
    if all(each.isHidden() for each in widget.children() if isinstance(each, FocusRing)):
        FocusRing(widget)
    scroll_to(widget)


def _place(among: Sequence[QWidget]) -> int | None:
    """Which of them has the focus, or else is the nearest around it."""
    widget = QApplication.focusWidget()
    while widget and widget not in among:
        widget = widget.parentWidget()
    return among.index(widget) if widget else None


def tab(window: QWidget, onward: bool) -> bool:
    """For `focusNextPrevChild`. It leaves to Qt a focus that moves because its widget is going away."""
    focused = QApplication.focusWidget()
    if not (focused and focused.isVisible() and focused.isEnabled()):
        return False
    if (at := _place(found := list(stops(window)))) is None:
        return False
    go_to(found[(at + (1 if onward else -1)) % len(found)], onward)
    return True


def next_panel(panels: Sequence[QWidget], onward: bool) -> None:
    """Go to the next of some docks and the like: to what had the focus there, or else to its first control."""
    shown = [each for each in panels if each.isVisible() and any(stops(each))]
    if shown:
        at = _place(shown)
        panel = shown[0 if at is None else (at + (1 if onward else -1)) % len(shown)]
        panel.raise_()
        panel.activateWindow()
        inside = panel.widget() if isinstance(panel, QDockWidget) else panel
        found, last = list(stops(inside)) or list(stops(panel)), inside.focusWidget()
        go_to(last if last in found else found[0])


class LetsTabPass(QObject):
    """For a sheet or a script, which has its own use for Tab: Tab leaves it straight after coming, or after Esc."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._passes = False
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self._passes = event.reason() in _BY_TAB
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if self._passes and event.key() in (_KEY.Key_Tab, _KEY.Key_Backtab):
                return tab(QApplication.activeWindow(), event.key() == _KEY.Key_Tab and not event.modifiers())
            if event.key() != _KEY.Key_Shift:
                self._passes = event.key() == _KEY.Key_Escape
        return False


def on_pick(view: QListWidget | QTreeWidget, run: Callable[[Any], object]) -> None:
    """Run something with a row that is clicked, or that Enter is pressed on."""
    view.itemClicked.connect(run)
    view.itemActivated.connect(run)
