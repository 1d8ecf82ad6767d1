"""The `playbench PROJECT` command, which here reports once its window is painted and idle, and quits."""

import gc
import os
import sys

from workbench.cli import main

gc.disable()  # from here on, Qt is loaded as the command loads it

import workbench.shell  # noqa: E402, F401

# isort: split
from PySide6.QtCore import QAbstractEventDispatcher  # noqa: E402
from PySide6.QtWidgets import QApplication  # noqa: E402

from workbench.widgets.basics import unfinished  # noqa: E402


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
