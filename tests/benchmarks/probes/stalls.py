"""The longest time that each action keeps the window from its events, in the largest document of each kind.

Arguments: a project, which is edited and saved. Then perhaps only some things: kinds, documents, files in its
folder to import, or `window` for the shared commands.
"""

import json
import sys
from collections import defaultdict
from contextlib import contextmanager
from time import perf_counter, thread_time

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QProgressBar, QWidget

from engine.content.kinds import KINDS
from tests.benchmarks.probes.desk import Frames, workbench
from workbench.model.edits import Put
from workbench.widgets.importing import import_files

_BEAT_MS = 3
_AFTERMATH_MS = 160  # the check for problems comes 120 ms after an edit


class Stalls:
    """A timer beats whenever the event loop turns, so the gaps between beats are the stalls."""

    def __init__(self):
        self.wall, self.cpu, self.action = defaultdict(float), defaultdict(float), ""
        self._last = perf_counter(), thread_time()
        self._timer = QTimer(timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.beat)
        self._timer.start(_BEAT_MS)

    def beat(self):
        last, self._last = self._last, (perf_counter(), thread_time())
        for found, before, now in zip((self.wall, self.cpu), last, self._last, strict=True):
            if self.action:
                found[self.action] = max(found[self.action], (now - before) * 1000)

    @contextmanager
    def during(self, action, aftermath=_AFTERMATH_MS):
        self.beat()
        self.action = action
        yield
        pause(aftermath)
        self.beat()
        self.action = ""


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


@contextmanager
def dismissing():
    """Closes each dialog and menu that comes up, since a blind click may open one. An import goes ahead."""

    def dismiss():
        shown = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if shown and not shown.findChild(QProgressBar):
            shown.accept() if shown.windowTitle().startswith("Import ") else shown.close()

    timer = QTimer()
    timer.timeout.connect(dismiss)
    timer.start(50)
    yield
    timer.stop()


def largest(project):
    """The path of each kind's largest document."""

    def size(document):
        return len(document.source.yaml) + len(document.source.attached or b"")

    return {each.kind.name: each.path for each in sorted(project.documents.values(), key=size)}


def _work_area(panel):
    """The widget that covers most of the panel."""
    width, height = panel.size().toTuple()
    under = [panel.childAt(width * x // 8, height * y // 8) for x in range(1, 8) for y in range(1, 8)]
    return max((each or panel for each in under), key=under.count)


def work_in(driver, stalls, kind, path):
    def undo(action):
        with stalls.during(f"{kind}: undo {action}", _AFTERMATH_MS * bool(history.position)):
            while history.position:
                driver.project.undo()
                driver.settle()
        driver.workspace.open(path)
        driver.activate()

    def drag(action):
        area = _work_area(driver.panel)
        with stalls.during(f"{kind}: {action}"):
            driver.drag(area, [start := area.rect().center()], release=False)
            for step in range(1, 6):
                driver.move(area, start + QPoint(9, 5) * step)
                driver.settle()
            driver.qtbot.mouseRelease(area, Qt.MouseButton.LeftButton, pos=start + QPoint(45, 25))
        undo(action)

    def press(action, *keys):
        with stalls.during(f"{kind}: {action}"):
            driver.keys(*keys)
        undo(action)

    history = driver.project.history
    with stalls.during(f"{kind}: open", 400):
        driver.open(path)
    drag("drag")
    press("type", "1", "2", "Return")
    with stalls.during(f"{kind}: select all", 20):
        driver.keys("Ctrl+A")
    drag("drag all")
    press("delete all", "Ctrl+A", "Del")
    holders = driver.bench.inspector, driver.panel
    boxes = (box for each in holders for box in each.findChildren(QAbstractSpinBox))
    if box := next((box for box in boxes if QWidget.isVisible(box) and box.isEnabled()), None):
        box.setFocus()
        press("edit a field", "Up", "Return")
    if kind in ("map", "battle"):
        play(driver, stalls, kind, "F6")


def play(driver, stalls, where, key):
    frames = Frames(driver)
    with stalls.during(f"{where}: {key}"):
        driver.keys(key)
        frames.until(10)
    with stalls.during(f"{where}: stop"):
        driver.bench.play_panel.stop.trigger()
    driver.activate()


def work_in_window(driver, stalls):
    bench, project = driver.bench, driver.project
    with stalls.during("window: Ctrl+P"):
        driver.keys("Ctrl+P", "E", "L", "Backspace", "Backspace", "Esc")
    driver.activate()
    with stalls.during("window: project tree"):
        bench.tree.expandAll()
        for item in list(bench.tree.items.values())[:: max(1, len(project.documents) // 8)]:
            bench.tree.scrollToItem(item)
            driver.settle()
    sprite = max(
        (each for each in project.documents.values() if each.kind.name == "sprite"),
        key=lambda each: len(list(project.builder.uses("sprite", each.name))),
    )
    driver.open(sprite.path)
    with stalls.during("window: rename"), driver.answering(driver.naming("renamed")):
        driver.keys("F2")
    assert project.data("sprite", "renamed")
    with stalls.during("window: save", 400):
        driver.keys("Ctrl+S")
    assert not project.dirty
    with stalls.during("window: Problems"):
        driver.workspace.edit("Break", [Put("game.yaml", ("palette",), "missing")])
        driver.qtbot.waitUntil(lambda: any(each.severity == "error" for each in driver.workspace.problems))
        driver.click_item(bench.problems, bench.problems.topLevelItem(0))
    with stalls.during("window: undo"):
        project.undo()
    play(driver, stalls, "window", "F5")
    with stalls.during("window: come back to it", 400):
        driver.window.changeEvent(QEvent(QEvent.Type.ActivationChange))
    timer = QTimer()
    timer.timeout.connect(_cancel_export)
    timer.start(400)
    with stalls.during("window: export"):
        driver.keys("Ctrl+E")
    timer.stop()


def _cancel_export():
    if dialog := QApplication.activeModalWidget():
        dialog.reject() if dialog.findChild(QProgressBar) else dialog.close()


def main(project, *kinds, watcher=Stalls):
    with workbench(project) as driver:
        stalls, paths = watcher(), largest(driver.project)
        with dismissing():
            for each in kinds or KINDS:
                if document := driver.project.documents.get(paths.get(each, each)):
                    work_in(driver, stalls, document.kind.name, document.path)
                elif (file := driver.project.root / each).is_file():
                    with stalls.during(f"window: import {file.name}", 400):
                        import_files(driver.window, driver.workspace, [file])
                    assert driver.project.dirty
        if not kinds or "window" in kinds:
            work_in_window(driver, stalls)
    return {"wall": stalls.wall, "cpu": stalls.cpu}


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
