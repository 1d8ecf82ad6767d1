"""The keys and buttons of an action: a chip for each, and ways to add one."""

from functools import partial

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from engine.core.keys import KEYS, LABELS, MOUSE, PAD
from workbench.widgets import theme
from workbench.widgets.basics import discard, push_button, tip
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.keyboard import key_labels, position_of


def _icon(name: str) -> str:
    return "gamepad-variant-outline" if name in PAD else "mouse" if name in MOUSE else "keyboard-outline"


def _device(name: str) -> str:
    return "gamepad" if name in PAD else "mouse" if name in MOUSE else "keyboard"


class _Catcher(QPushButton):
    """Once clicked it takes the next key, even one that is a shortcut, Tab or Esc."""

    caught = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setProperty("role", "add")
        self.setIcon(theme.icon("plus", theme.DIM))
        self.setToolTip("Add a key by pressing it. Click again to leave it.")
        self.toggled.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        self.setText("Press a key…" if self.isChecked() else "Key")

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.setChecked(False)
        if not (isinstance(event, QKeyEvent) and self.isChecked()):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self.setChecked(False)
            self.caught.emit(position_of(event))
        event.accept()
        return True


class KeysEditor(Editor):
    single = True

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._labels = LABELS
        self._shown: list[tuple[str, str]] = []
        self._chips: list[QPushButton] = []
        self._catcher = _Catcher()
        self._catcher.caught.connect(self._add)
        self._catcher.toggled.connect(self._arrange)
        self._more = push_button("Button", self._choose, "plus", "add")
        self._more.setToolTip("Add a mouse or pad button, or a key, from a list.")
        for button in (self._catcher, self._more):
            button.setParent(self)
        self.setFocusProxy(self._catcher)

    def _add(self, name: str) -> None:
        self._labels = key_labels()
        if name not in LABELS:
            self.binding.workspace.refused.emit("Games cannot use that key.")
        elif name not in self.binding.value:
            self.binding.set([*self.binding.value, name])

    def _remove(self, name: str) -> None:
        self.binding.set([each for each in self.binding.value if each != name])

    def _choose(self) -> None:
        choices = [
            Choice(
                self._labels[name], partial(self._add, name), _device(name), partial(theme.icon, _icon(name))
            )
            for name in (*MOUSE, *PAD, *KEYS)
            if name not in self.binding.value
        ]
        Chooser(self._more, choices)

    def _chip(self, name: str, text: str) -> QPushButton:
        chip = push_button(f"{text}  ×", partial(self._remove, name), _icon(name), "chip")
        place = f"\nIt is where a US keyboard has {LABELS[name]}." if text != LABELS[name] else ""
        chip.setAccessibleName(f"Remove {text}")
        chip.setToolTip(tip(f"Click to remove {text}.{place}"))
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.setParent(self)
        chip.show()
        return chip

    def refresh(self) -> None:
        if (shown := [(name, self._labels[name]) for name in self.binding.value]) == self._shown:
            return
        for chip in self._chips:
            discard(chip)
        self._shown, self._chips = shown, [self._chip(*each) for each in shown]
        for button in (self._catcher, self._more):
            button.setEnabled(len(shown) < self.binding.schema["maxItems"])
        self._arrange()

    def _arrange(self) -> None:
        """Left to right, in as many lines as it takes."""
        buttons: list[QWidget] = [*self._chips, self._catcher, self._more]
        gap, height = theme.em(0.25), max(each.sizeHint().height() for each in buttons)
        x = y = 0
        for button in buttons:
            width = min(button.sizeHint().width(), self.width())
            if x and x + width > self.width():
                x, y = 0, y + height + gap
            button.setGeometry(QRect(x, y, width, height))
            x += width + gap
        self.setFixedHeight(y + height)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(6), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        """The form refreshes next. Until it has, this field may be one that was deleted out of sight."""
        self._labels = key_labels()
