"""Small widgets, made so that a designer's text is never read as markup or as a mnemonic."""

import html
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from time import thread_time
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QToolBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from workbench.widgets import theme

Box = TypeVar("Box", bound=QBoxLayout)
Keys = str | QKeySequence.StandardKey
_NEXT_TURN, _TURN_MS = "next turn", 1
_TURN_SECONDS = 0.015


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """`role` is one of the theme's: dim, heading, title, banner, error or warning."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def tip(text: str) -> str:
    """Text for a tooltip, which would otherwise guess whether it is markup."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def caption(text: str) -> str:
    """Text for a button, tab or menu entry, where "&" would underline the next letter."""
    return text.replace("&", "&&")


def action(
    owner: QWidget,
    title: str,
    run: Callable[[], object] | None = None,
    icon: str = "",
    keys: Keys | Sequence[Keys] = (),
    checkable: bool = False,
) -> QAction:
    """A command, declared once: its menu entry, button, tooltip, key and line in the palette all follow.

    The key works whenever `owner` is visible, so each document panel may use the same letters.
    """
    made = QAction(caption(title), owner)
    wanted = [keys] if isinstance(keys, str | QKeySequence.StandardKey) else keys
    found = [[QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in wanted]
    made.setShortcuts(list({key.toString(): key for each in found for key in each}.values()))
    shown = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    made.setToolTip(tip(f"{title} ({shown})" if shown else title))
    made.setCheckable(checkable)
    if icon:
        made.setIcon(theme.icon(icon))
    if run:
        made.triggered.connect(lambda: run())
    owner.addAction(made)
    return made


def toolbar(*items: QAction | QWidget | None, upright: bool = False) -> QToolBar:
    """None is a separator."""
    bar = QToolBar()
    bar.setIconSize(theme.icon_size())
    bar.setOrientation(Qt.Orientation.Vertical if upright else Qt.Orientation.Horizontal)
    overflow: QToolButton
    for overflow in bar.findChildren(QToolButton):
        overflow.setIcon(theme.icon("dots-vertical"))  # the style's own is black
        overflow.setToolTip("More buttons")
        overflow.setAccessibleName("More buttons")
    for item in items:
        if item is None:
            bar.addSeparator()
        elif isinstance(item, QAction):
            bar.addAction(item)
        else:
            bar.addWidget(item)
    return bar


def with_text(bar: QToolBar, command: QAction, text: str = "") -> None:
    """Have one of a tool bar's buttons say what it does, beside its icon."""
    command.setIconText(text or command.text())
    if isinstance(button := bar.widgetForAction(command), QToolButton):
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)


def tool_button(icon: str, about: str, run: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setIcon(theme.icon(icon, theme.DIM))
    button.setIconSize(theme.icon_size(1))
    button.setToolTip(tip(about))
    button.setAccessibleName(about)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: run())
    return button


def push_button(text: str, run: Callable[[], object], icon: str = "", role: str = "") -> QPushButton:
    button = QPushButton(caption(text))
    button.setAutoDefault(False)
    button.setProperty("role", role)
    if icon:
        button.setIcon(theme.icon(icon, theme.DIM if role else theme.TEXT))
    button.clicked.connect(lambda: run())
    return button


class SpinBox(QSpinBox):
    """It leaves the wheel to the form that it is in, unless it has the focus."""

    def __init__(self, low: int, high: int, value: int = 0, unit: str = "") -> None:
        super().__init__()
        self.setRange(low, high)
        self.setValue(value)
        self.setSuffix(f" {unit}" if unit else "")
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def _fill(
    box: Box, items: Sequence[QWidget | QLayout | None], gap: float, margin: float, grow: object
) -> Box:
    box.setSpacing(theme.em(gap))
    box.setContentsMargins(*[theme.em(margin)] * 4)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QWidget):
            box.addWidget(item, int(item is grow))
        else:
            box.addLayout(item, int(item is grow))
    return box


def row(
    *items: QWidget | QLayout | None, gap: float = 0.4, margin: float = 0, grow: object = None
) -> QHBoxLayout:
    """None is stretchy space, and the item `grow` takes what room is left. Lengths are in lines of text."""
    return _fill(QHBoxLayout(), items, gap, margin, grow)


def column(
    *items: QWidget | QLayout | None, gap: float = 0.4, margin: float = 0, grow: object = None
) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, gap, margin, grow)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(widget: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setWidget(widget)
    return area


def delayed(owner: QObject, milliseconds: int, run: Callable[[], object]) -> QTimer:
    """A timer that runs something once, that long after it was last started."""
    timer = QTimer(owner)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(run)
    return timer


def next_turn(owner: QObject, run: Callable[[], object]) -> QTimer:
    """A timer for the rest of a job, which runs once the window has painted and heard its events.

    It goes off twice, since the first time may be in the same pass of the event loop as a slow paint.
    """
    due = cycle((False, True))
    timer: QTimer = delayed(owner, _TURN_MS, lambda: run() if next(due) else timer.start())
    timer.setObjectName(_NEXT_TURN)
    return timer


class InTurns:
    """Works through a long job a few milliseconds in each turn. Starting another drops the rest of the last."""

    def __init__(self, owner: QObject) -> None:
        self._steps: Iterator[object] = iter(())
        self._timer = next_turn(owner, self._go_on)

    def start(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self._go_on()

    def _go_on(self) -> None:
        end = thread_time() + _TURN_SECONDS
        for _ in self._steps:
            if thread_time() > end:
                self._timer.start()
                break


def unfinished(window: QObject) -> bool:
    """Whether a job in it waits for its `next_turn`."""
    timers: list[QTimer] = list(window.findChildren(QTimer, _NEXT_TURN))
    return any(timer.isActive() for timer in timers)


def lay_out_now(widget: QWidget) -> None:
    """Qt passes a change of size up one level at a time, and would draw deep forms squashed meanwhile."""
    around: QWidget | None = widget
    while around:
        QCoreApplication.sendPostedEvents(around, QEvent.Type.LayoutRequest)
        around = around.parentWidget()


def scroll_to(widget: QWidget) -> None:
    """Bring a widget into view, if it is in something that scrolls, once it has its size."""
    area = widget.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea):
        QTimer.singleShot(0, widget, lambda: area.ensureWidgetVisible(widget, 0, theme.em(2)))
        scroll_to(area)


def discard(widget: QWidget) -> None:
    """Take a widget off the screen now, even from inside one of its own event handlers."""
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.hide()
    widget.deleteLater()


def ask(parent: QWidget, title: str, text: str, answers: Sequence[str] = ("OK",), details: str = "") -> str:
    """Show a message, and give the answer that was chosen. The first is the default and Esc gives the last."""
    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDetailedText(details)
    buttons = [box.addButton(caption(answer), QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return next(
        (a for a, button in zip(answers, buttons, strict=True) if button is box.clickedButton()), answers[-1]
    )
