"""What is promised of every panel: each kind of document's editor, new and in the samples, and each dock."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QTabWidget,
    QToolButton,
    QWidget,
)

from engine.content.document import new_document
from engine.content.kinds import GAME, KINDS
from workbench.model.edits import Replace
from workbench.shell.editors import EDITORS
from workbench.widgets.canvas import Canvas
from workbench.widgets.focus import FocusRing

SMALL = QSize(1280, 640)
"""1920×1080 at 150%, less a title bar and a task bar. It is smaller than 1366×768 both ways."""
FIELDS = QAbstractButton, QLineEdit, QAbstractSpinBox, QComboBox, QAbstractSlider
VIEWS = QAbstractItemView, QPlainTextEdit, QTabBar, Canvas


def around(widget):
    while widget := widget.parentWidget():
        yield widget


def described(widget):
    own = [type(each).__name__ for each in around(widget) if type(each).__module__.startswith("workbench")]
    words = widget.text() if isinstance(widget, QAbstractButton | QLabel) else widget.accessibleName()
    return f"{type(widget).__name__} {words[:30]!r} in {own[0]}"


def controls(panel):
    """The parts of a control, such as a tab's close button or a table's corner, do not count."""
    return [
        each
        for each in [panel, *panel.findChildren(QWidget)]
        if each.isVisible()
        and not each.size().isEmpty()
        and not each.focusProxy()
        and (isinstance(each, FIELDS + VIEWS) or each.focusPolicy() != Qt.FocusPolicy.NoFocus)
        and not isinstance(each, QScrollBar | QHeaderView | QScrollArea)
        and not any(isinstance(outer, FIELDS + VIEWS) for outer in around(each))
    ]


def unlabelled(panel):
    """A button or field has a tooltip, unless its own words say it all. Everything has a name to read out."""
    for each in controls(panel):
        worded = isinstance(each, QAbstractButton) and each.text()
        if isinstance(each, QToolButton) and not each.icon().isNull():
            worded = worded and each.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
        tipped = any(widget.toolTip() for widget in (each, *around(each)))
        if isinstance(each, FIELDS) and not (tipped or worded):
            yield f"no tooltip: {described(each)}"
        named = each.accessibleName() or (isinstance(each, QAbstractButton | QLabel) and each.text())
        if not (named or isinstance(each, QTabBar)):
            yield f"no accessible name: {described(each)}"


def unreached(panel):
    """Tab from before the panel, until it has gone through and out."""
    wanted, seen = [each for each in controls(panel) if each.isEnabled()], []
    inside = lambda widget: widget is panel or panel.isAncestorOf(widget)  # noqa: E731
    if not wanted:
        return
    wanted[0].setFocus(Qt.FocusReason.TabFocusReason)
    for key in (Qt.Key.Key_Backtab, Qt.Key.Key_Tab):
        for _ in range(2 * len(wanted) + 5):
            QTest.keyClick(QApplication.focusWidget(), key)
            if not inside(focused := QApplication.focusWidget()):
                break
            seen.append(focused)
            if not any(ring.isVisible() for ring in focused.findChildren(FocusRing)):
                yield f"no sign of the focus: {described(focused)}"
        else:
            yield f"Tab is trapped: {described(focused)}"
            return
    yield from (
        f"Tab misses: {described(each)}"
        for each in wanted
        if each not in seen and each in panel.findChildren(QWidget) and each.isVisible() and each.isEnabled()
    )


def cramped(window, panel):
    if window.minimumSizeHint().boundedTo(SMALL) != window.minimumSizeHint():
        yield f"the window needs {window.minimumSizeHint().toTuple()}"
    labels = [each for each in panel.findChildren(QLabel) if each.isVisible() and each.text()]
    for each in [*controls(panel), *labels]:
        parent = each.parentWidget()
        area = next((outer for outer in around(each) if isinstance(outer, QScrollArea)), None)
        if area and not area.horizontalScrollBar().isVisible():
            place = QRect(each.mapTo(area.viewport(), QPoint()), each.size())
            if place.right() > area.viewport().width():
                yield f"cut off at the side: {described(each)}"
        placed = area or (isinstance(each, QLabel) and not parent.layout())  # a read-out has room to spare
        if not (placed or parent.rect().contains(each.geometry())):
            yield f"outside its place: {described(each)}"
        if isinstance(each, QLabel) and each.wordWrap() and each.heightForWidth(each.width()) > each.height():
            yield f"lines cut off: {described(each)}"


def clashing(window):
    """Qt runs neither of two commands that share a key."""
    commands = [a for a in window.findChildren(QAction) if a.isVisible() and a.parent().isVisible()]
    keys = Counter(key.toString() for each in commands for key in each.shortcuts())
    yield from (f"two commands have {key}" for key, count in keys.items() if count > 1)


def faults(d, name, *panels):
    d.settle()
    found = [*clashing(d.window)]
    for panel in panels:
        found += [*cramped(d.window, panel), *unlabelled(panel), *unreached(panel)]
    return [f"{name}: {each}" for each in dict.fromkeys(found)]


def faults_of_document(d, path):
    d.bench.reveal(path)
    found = faults(d, path, d.panel, d.bench.inspector)
    for tabs in d.panel.findChildren(QTabWidget):
        for number in range(1, tabs.count()):
            tabs.setCurrentIndex(number)
            found += [f"{path}: {each}" for each in unlabelled(tabs)]
    d.bench.tabs.close_panel(d.panel)
    return found


@pytest.fixture
def small_bench(open_bench, new_folder):
    def open_(template):
        d = open_bench(new_folder(template, template))
        d.window.resize(SMALL)
        QApplication.sync()
        d.settle()
        return d

    return open_


def test_every_editor_is_usable_by_keyboard_on_a_small_screen_while_its_document_is_new(small_bench):
    d, found = small_bench("blank"), []
    for kind in (KINDS[name] for name in EDITORS if name != "game"):
        made = new_document(kind, "de")
        d.project.edit("Add", [Replace(made.path, made)])
        found += faults_of_document(d, made.path)
    found += faults_of_document(d, GAME)
    assert not found, "\n".join(found)


def test_every_editor_is_usable_by_keyboard_on_a_small_screen_in_the_samples(small_bench):
    seen, found = set(), []
    for sample in ("pyramid", "beacon", "bastion"):
        d = small_bench(sample)
        paths = {document.kind.name: path for path, document in d.project.documents.items()}
        for kind in sorted(paths.keys() - seen):
            found += faults_of_document(d, paths[kind])
        seen |= paths.keys()
        d.window.hide()
    assert not found, "\n".join(found)


@pytest.mark.parametrize("playing", [False, True])
def test_every_dock_is_usable_by_keyboard_on_a_small_screen(small_bench, playing):
    d, found = small_bench("arcade" if playing else "blank"), []
    if playing:
        d.keys("F5", "F7")
    for title, dock in d.bench.docks.items():
        dock.show()
        dock.raise_()
        if playing and title == "Game":  # a running game has Tab for itself
            d.settle()
            found += [*cramped(d.window, dock), *unlabelled(dock)]
        else:
            found += faults(d, title, dock)
    assert not found, "\n".join(found)


def test_one_key_goes_round_the_panels_and_out_of_the_running_game(open_bench):
    d = open_bench("arcade")
    d.keys("F5")
    panels, visited = [d.bench.tabs, *(each for each in d.bench.docks.values() if each.isVisible())], []
    for _ in panels:
        d.keys("Ctrl+F6")
        visited += [each for each in panels if each.isAncestorOf(QApplication.focusWidget())]
    assert set(visited) == set(panels) and d.bench.play_panel.viewport.hasFocus()
    d.keys("Ctrl+Shift+F6")
    assert visited[-2].isAncestorOf(QApplication.focusWidget())
