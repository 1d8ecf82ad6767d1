"""Starting the workbench."""

import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from workbench.model.read_ahead import ReadAhead
from workbench.shell.heap import long_lived
from workbench.shell.window import Window
from workbench.widgets import theme


def launch(project: Path | None, ahead: ReadAhead | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Playbench")
    theme.apply(app)
    window = Window()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """A fault in one command must not take unsaved work down with it."""
        traceback.print_exception(kind, error, trace)
        if window.bench:
            window.bench.workspace.refused.emit(f"That did not work, through a fault in Playbench: {error!r}")

    sys.excepthook = report
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it at once, and the journal keeps the edits
    with long_lived():
        if project:
            window.open_project(project, ahead)
        window.show()
    return app.exec()
