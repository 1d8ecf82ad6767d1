"""Works the real window with real mouse and key events, finding things as a designer would: by their words."""

import html
import re
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLabel, QMenu, QProgressBar
from shiboken6 import isValid

from workbench.shell.window import Window
from workbench.widgets.basics import unfinished
from workbench.widgets.chooser import Chooser
from workbench.widgets.forms.editor import Editor

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def words_of(widget):
    tooltip = html.unescape(re.sub("<[^>]*>", "", widget.toolTip()))
    return {
        widget.text().replace("&&", "&"),
        "" if isinstance(widget, QCheckBox) else widget.accessibleName(),  # a form's tick box is a field
        tooltip,
        re.sub(r" \([^(]*\)$", "", tooltip),
    }


class Driver:
    def __init__(self, qtbot, folder):
        self.qtbot = qtbot
        self.window = Window()
        if folder:
            self.window.open_project(folder)
        self.window.show()
        qtbot.waitExposed(self.window)
        self.activate()

    def activate(self):
        """There is no window manager to give the focus back after a dialog or popup."""
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow, timeout=60_000)
        self.settle()

    def finish(self):
        if popup := QApplication.activePopupWidget():
            popup.close()
        if self.window.bench:
            self.window.bench.shut()
            self.window.bench = None
        self.window.close()
        self.window.deleteLater()
        self.settle()

    @property
    def bench(self):
        return self.window.bench

    @property
    def project(self):
        return self.bench.project

    @property
    def workspace(self):
        return self.bench.workspace

    @property
    def panel(self):
        return self.bench.tabs.current()

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self._finish_jobs()

    def _finish_jobs(self):
        while isValid(self.window) and unfinished(self.window):
            QApplication.processEvents()

    def open(self, path):
        """Click a document in the project tree, and give its panel the focus."""
        self.click_item(self.bench.tree, self.bench.tree.items[path])
        self.panel.setFocus()
        self.settle()
        return self.panel

    def click(self, widget, pos=None, button=LEFT, modifiers=NO_KEYS):
        QTest.mouseClick(widget, button, modifiers, widget.rect().center() if pos is None else pos)
        self.settle()

    def click_item(self, view, item, column=0):
        view.scrollToItem(item)
        index = view.indexFromItem(item).siblingAtColumn(column)
        self.click(view.viewport(), view.visualRect(index).center())

    def drag(self, widget, points, button=LEFT, modifiers=NO_KEYS, release=True):
        QTest.mousePress(widget, button, modifiers, points[0])
        for point in points[1:]:
            self.move(widget, point, button, modifiers)
        if release:
            QTest.mouseRelease(widget, button, modifiers, points[-1])
        self.settle()

    def move(self, widget, point, button=LEFT, modifiers=NO_KEYS):
        """Move the mouse with a button held."""
        place, none = widget.mapToGlobal(point), Qt.MouseButton.NoButton
        QApplication.sendEvent(
            widget, QMouseEvent(QEvent.Type.MouseMove, point, place, none, button, modifiers)
        )

    def _focused(self):
        self._finish_jobs()
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        return top.focusWidget() or top

    def keys(self, *sequences):
        for sequence in sequences:
            combination = QKeySequence(sequence)[0]
            QTest.keyClick(self._focused(), combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        """Replace what the focused field says."""
        self.keys("Ctrl+A", "Backspace" if not text else "Ctrl+A")
        for character in text:
            if character == "\n":
                self.keys("Shift+Return")
            elif character.isascii():
                QTest.keyClick(self._focused(), character)
            else:  # QTest aborts on these
                QApplication.sendEvent(
                    self._focused(), QKeyEvent(QEvent.Type.KeyPress, 0, NO_KEYS, character)
                )
        self.settle()

    def _scope(self, within):
        self._finish_jobs()
        return within or QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def button(self, words, within=None):
        """The last visible button with that text, tooltip or accessible name."""
        found = [
            b
            for b in self._scope(within).findChildren(QAbstractButton)
            if b.isVisible() and words in words_of(b)
        ]
        assert found, f"No button says {words!r}"
        return found[-1]

    def press_button(self, words, within=None):
        self.click(self.button(words, within))

    def field(self, title, within=None):
        """The widget that edits the last visible form field with that title."""
        found = [
            e
            for e in self._scope(within).findChildren(Editor)
            if e.isVisible() and e.accessibleName() == title
        ]
        assert found, f"No field is titled {title!r}"
        widget = found[-1]
        while widget.focusProxy():
            widget = widget.focusProxy()
        return widget

    def fill(self, title, text, within=None):
        self.click(field := self.field(title, within))
        field.setFocus()
        self.type(text)
        self.keys("Return")

    def pick(self, title, typed=None):
        """Click a row of the open chooser or menu, after typing `typed`."""
        popup = QApplication.activePopupWidget()
        if isinstance(popup, QMenu):
            entry = next(each for each in popup.actions() if each.text() == title)
            self.click(popup, popup.actionGeometry(entry).center())
            return
        assert isinstance(popup, Chooser), "No chooser is open"
        QTest.keyClicks(popup.search, typed or "")
        model = popup.list.model()
        titles = [model.index(row).data() for row in range(model.rowCount())]
        assert title in titles
        index = model.index(titles.index(title))
        popup.list.scrollTo(index)
        self.click(popup.list.viewport(), popup.list.visualRect(index).center())

    def choose(self, field, title, typed=None, within=None):
        self.click(self.field(field, within))
        self.pick(title, typed)

    def texts(self, within=None):
        """All that the visible labels say."""
        return "\n".join(each.text() for each in self._scope(within).findChildren(QLabel) if each.isVisible())

    @contextmanager
    def answering(self, *answers):
        """Answer the modal dialogs that the block opens, in order: by a button's words, or by `answer(dialog)`.

        Progress dialogs are left to finish. An answer that gives False is tried again, on that dialog or
        the next. The list that this yields gets what each dialog said.
        """
        waiting, said, failures = list(answers), [], []

        def poll():
            dialog = QApplication.activeModalWidget()
            if not dialog or not dialog.isVisible() or dialog in busy or dialog.findChild(QProgressBar):
                return
            if not dialog.isActiveWindow():
                dialog.activateWindow()
                return
            busy.append(dialog)
            try:
                assert waiting, f"An unexpected dialog: {self.texts(dialog)}"
                answer, text = waiting.pop(0), self.texts(dialog)
                if (
                    self.press_button(answer, dialog) if isinstance(answer, str) else answer(dialog)
                ) is False:
                    waiting.insert(0, answer)
                else:
                    said.append(text)
            except BaseException as error:
                failures.append(error)
                dialog.reject()
            finally:
                busy.pop()

        busy, timer = [], QTimer()
        timer.timeout.connect(poll)
        timer.start(10)
        try:
            yield said
            self.qtbot.waitUntil(lambda: not waiting or bool(failures))
        finally:
            timer.stop()
            if failures:
                raise failures[0]
        if self.window.isVisible():
            self.activate()

    def hold(self, key, until):
        """Hold a key in the running game until something is so."""
        QTest.keyPress(self._focused(), key)
        self.qtbot.waitUntil(until)
        QTest.keyRelease(self._focused(), key)

    @property
    def game(self):
        return self.bench.player.loop.game

    def create(self, noun, name):
        with self.answering(self.naming(name)):
            self.ask_for_new(noun)
        return self.panel

    def ask_for_new(self, noun):
        """With the plus beside its group in the project tree, or with “New…” if it has no group yet."""
        tree = self.bench.tree
        if any(b.isVisible() and f"New {noun}" in words_of(b) for b in tree.findChildren(QAbstractButton)):
            self.press_button(f"New {noun}", tree)
        else:
            self.press_button("New…", tree)
            self.pick(noun[0].upper() + noun[1:])

    def naming(self, name):
        """An answer for a dialog that asks for a name."""

        def answer(dialog):
            self.type(name)
            self.keys("Return")

        return answer

    def shot(self, file):
        self.qtbot.wait(250)
        self.window.screen().grabWindow(0, *self.window.frameGeometry().getRect()).save(str(file))
