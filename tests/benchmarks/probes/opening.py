"""The `playbench PROJECT` command, which here reports once its window is painted and idle, and quits."""

import os
import sys

import workbench.shell  # noqa: F401 (so that Qt is loaded as the command loads it)

# isort: split
from PySide6.QtCore import QAbstractEventDispatcher
from PySide6.QtWidgets import QApplication

from workbench.cli import main
from workbench.widgets.basics import unfinished


def _report():
    window = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
    if (
        window.windowHandle().isExposed()
        and window.bench.tabs.current().isVisible()
        and not unfinished(window)
    ):
        print("opened", file=sys.stderr, flush=True)
        os._exit(0)


def _run(app, run=QApplication.exec):
    QAbstractEventDispatcher.instance().aboutToBlock.connect(_report)
    return run()


QApplication.exec = _run
main()
