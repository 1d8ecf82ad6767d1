"""Works the real window at random, with real mouse and key events."""

import random
import re

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QLabel,
    QMenu,
    QScrollArea,
    QScrollBar,
    QWidget,
)
from shiboken6 import isValid

from engine.content.kinds import KINDS
from tests.driver import LEFT, NO_KEYS, words_of
from workbench.widgets.canvas import Canvas

OUTWARD = re.compile("browser|export|import|file|replay|text editor|full ?screen|float|close", re.IGNORECASE)
RICHEST_KINDS = ["map"] * 5 + ["sprite", "tileset"]  # opened more often, having the most tools
TEXTS = ["0", "1", "-3", "7", "40", "0.5", "99999", "", " ", "no", "hero", "a b", "{x}", "<b>", "1 +", "[1]"]
KEYS = [
    *"ABCDEFGHIKLMNOPQRSTUVWXYZ123[],.+-",
    *("Left", "Right", "Up", "Down", "Home", "End", "Shift+Right", "Alt+Up", "Alt+Down", "Shift+H", "Tab"),
    *("Del", "Esc", "Return", "Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+D") * 3,
]
INTERRUPTIONS = ["Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+S", "Del", "Esc", "Ctrl+V", "Ctrl+Tab", "E"]
MODIFIERS = [NO_KEYS] * 5 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.random, self.trail = driver, random.Random(seed), []
        self._kinds, self._busy = [], []
        self._answering = False

    def __enter__(self):
        self._answering = True
        self._watch()
        return self

    def __exit__(self, *error):
        self._answering = False

    def step(self):
        d = self.driver
        if not d.window.isActiveWindow():
            d.activate()
        moves = {self.poke: 24, self.key: 6, self.travel: 3, self.manage: 1, self.play: 0.5}
        self.trail.append("")
        if not d.panel or len(self.trail) % 12 == 1:
            if d.bench.player.loop:  # a game that is drawn without a GPU slows every step
                self.play()
            self.open()
        else:
            self.random.choices(list(moves), list(moves.values()))[0]()
        while popup := QApplication.activePopupWidget():
            self._choose(popup)

    def _note(self, words):
        self.trail[-1] += f"{words}; "

    def _keys(self, *keys):
        self._note(" ".join(keys))
        self.driver.keys(*keys)

    # Moves

    def open(self):
        """Each kind in turn, made if the game has none."""
        documents = self.driver.project.documents
        if not self._kinds:
            self._kinds = [*KINDS.values(), *(KINDS[name] for name in RICHEST_KINDS)]
            self.random.shuffle(self._kinds)
        kind = self._kinds.pop()
        if paths := sorted(path for path, each in documents.items() if each.kind is kind):
            self._note(path := self.random.choice(paths))
            self.driver.open(path)
        else:
            self._note(f"new {kind.name}")
            self.driver.ask_for_new(kind.title.lower())

    def key(self):
        if self.random.random() < 0.6:
            self.driver.panel.setFocus()
        self._keys(self.random.choice(KEYS))

    def travel(self):
        self._keys(*[self.random.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"])] * self.random.randint(1, 3))

    def manage(self):
        self.driver.bench.tree.setFocus()
        self._keys(self.random.choice(["F2", "F2", "Del", "Ctrl+D", "Ctrl+S", "Ctrl+W", "Shift+F12"]))

    def play(self):
        self._keys("Shift+F5" if self.driver.bench.player.loop else self.random.choice(["F5", "F6"]))

    def poke(self, scope=None):
        """Click, drag or type on something visible. Half of the time, larger things are likelier."""
        d, chance = self.driver, self.random
        scope = scope or chance.choice([d.panel] * 5 + [d.bench.inspector] * 2)
        targets = [each for each in scope.findChildren(QWidget) if _is_target(each)]
        if not targets:
            return
        areas = [each.width() * each.height() for each in targets]
        widget = chance.choices(targets, areas if chance.random() < 0.5 else None)[0]
        self._note(f"{type(widget).__name__} in {type(widget.parent()).__name__} {widget.accessibleName()}")
        points = [self._point(widget) for _ in range(3)]
        if isinstance(widget, QAbstractButton):
            d.click(widget)
        elif (roll := chance.random()) < 0.4:
            self._drag(widget, points)
        elif roll < 0.5:
            d.click(widget, points[0])
            if isValid(widget):
                QTest.mouseDClick(widget, LEFT, NO_KEYS, points[0])
        else:
            d.click(widget, points[0], LEFT, chance.choice(MODIFIERS))
        focus = QApplication.focusWidget()
        if focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) and not _popup():
            self._type()
            if chance.random() < 0.7 and not QApplication.activeModalWidget():
                self._keys("Return")

    def _point(self, widget):
        view = widget.parent()
        if isinstance(view, QAbstractItemView):  # most of a list is often empty
            for _ in range(20):
                if view.indexAt(point := self._anywhere(widget)).isValid():
                    return point
        return self._anywhere(widget)

    def _anywhere(self, widget):
        return QPoint(*(int(self.random.triangular(0, side)) for side in widget.size().toTuple()))

    def _drag(self, widget, points):
        d, chance = self.driver, self.random
        if isinstance(widget.parent(), QAbstractItemView):  # a system drag needs the system's pointer
            points = points[:1]
        button, modifiers = chance.choice([LEFT] * 6 + [Qt.MouseButton.RightButton]), chance.choice(MODIFIERS)
        self._note(f"drag {[point.toTuple() for point in points]} {button.name}")
        d.drag(widget, points, button, modifiers, release=False)
        if chance.random() < 0.3 and not _popup() and not QApplication.activeModalWidget():
            self._keys(chance.choice(INTERRUPTIONS))
        if isValid(widget) and len(points) > 1:
            d.move(widget, self._anywhere(widget) * 2 - widget.rect().center(), button, modifiers)
        if isValid(widget):
            QTest.mouseRelease(widget, button, modifiers, points[-1])
        d.settle()

    def _type(self):
        self._note(repr(text := self.random.choice(TEXTS)))
        self.driver.type(text)

    # Answers

    def _watch(self):
        """Dialogs and menus block the move that opened them, so they are answered from a timer."""

        def look():
            top = _popup() or QApplication.activeModalWidget()
            if not self._answering:
                return
            self._watch()
            if isinstance(top, QMenu | QDialog) and top not in self._busy:
                self._busy.append(top)
                try:
                    self._choose(top) if isinstance(top, QMenu) else self._answer(top)
                finally:
                    self._busy.pop()

        QTimer.singleShot(1, look)

    def _answer(self, dialog):
        self._note(f"dialog {dialog.windowTitle()}")
        for _ in range(self.random.randint(0, 2)):
            if isValid(dialog) and dialog.isVisible():
                self.poke(dialog)
                while popup := _popup():
                    self._choose(popup)
        for key in ("Return", "Esc"):
            if isValid(dialog) and dialog.isVisible():
                self._keys(key)
        if isValid(dialog) and dialog.isVisible():
            dialog.reject()

    def _choose(self, popup):
        if isinstance(popup, QMenu):
            entries = [
                a for a in popup.actions() if a.text() and not a.menu() and not OUTWARD.search(a.text())
            ]
            if entries:
                self._note((entry := self.random.choice(entries)).text())
                self.driver.click(popup, popup.actionGeometry(entry).center())
        else:
            if self.random.random() < 0.2:
                self._type()
            self._note(f"row {(row := int(self.random.expovariate(0.15)))}")
            for _ in range(row):
                QTest.keyClick(popup.focusWidget() or popup, Qt.Key.Key_Down)
            if not OUTWARD.search(_current_row(popup)):
                self._keys("Return")
        if isValid(popup):
            popup.close()


def _popup():
    return QApplication.activePopupWidget()


def _current_row(popup):
    view = popup.findChild(QAbstractItemView)
    return str(view.currentIndex().data()) if view else ""


def _is_target(widget):
    if not widget.isVisible() or not widget.isEnabled() or isinstance(widget, QLabel | QScrollBar):
        return False
    if isinstance(widget, QAbstractButton):
        return not any(OUTWARD.search(words) for words in words_of(widget))
    if isinstance(widget, Canvas):
        return True
    if isinstance(widget.parent(), QScrollArea):
        return False
    return not widget.layout() and widget.childAt(widget.rect().center()) is None
