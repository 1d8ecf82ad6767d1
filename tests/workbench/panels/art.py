"""What the tests of the art panels share."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
PLAIN = Qt.KeyboardModifier.NoModifier


def stroke(bench, panel, *pixels, button=LEFT, modifiers=PLAIN, offset=0.5):
    """Drag through the middles of pixels, or with no offset, their corners."""
    points = [panel.canvas.to_widget(x + offset, y + offset) for x, y in pixels]
    bench.drag(panel.canvas, points, button, modifiers)


def click_row(bench, view, number):
    bench.click(view.viewport(), view.visualItemRect(view.item(number)).center())


def tick(bench, words):
    """Click the box of a check box or radio button."""
    button = bench.button(words)
    bench.click(button, QPoint(8, button.height() // 2))


def named(parent, name):
    return next(each for each in parent.findChildren(QWidget) if each.accessibleName() == name)


def fill_in(field, text, enter=True):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, str(text))
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)


def refusals(panel):
    said = []
    panel.workspace.refused.connect(said.append)
    return said
