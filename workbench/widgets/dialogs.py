"""Dialogs that more than one panel needs."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QLineEdit, QProgressBar, QWidget

from workbench.widgets import theme
from workbench.widgets.basics import caption, column, label, push_button, row
from workbench.widgets.focus import tab

T = TypeVar("T")
_UNNOTICED_SECONDS = 0.05


class Dialog(QDialog):
    """Some content, a line that says what is wrong with it, and two buttons."""

    def __init__(self, parent: QWidget, title: str, content: QLayout, accept: str = "OK") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._fault = label(role="error", wrap=True)
        buttons = QDialogButtonBox()
        self.ok = buttons.addButton(caption(accept), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(content, self._fault, buttons, gap=0.6, margin=1, grow=content))
        self.ok.setDefault(True)
        self.setMinimumWidth(theme.em(24))

    def focusNextPrevChild(self, onward: bool) -> bool:
        return tab(self, onward) or super().focusNextPrevChild(onward)

    def set_fault(self, fault: str | None) -> None:
        self._fault.setText(fault or "")
        self.ok.setEnabled(not fault)

    def accepts(self) -> bool:
        """Show it, and give whether the designer went ahead. Read its fields straight after."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def ask_name(
    parent: QWidget,
    title: str,
    name: str,
    why_not: Callable[[str], str | None],
    accept: str,
    noun: str = "Name",
) -> str | None:
    field = QLineEdit(name)
    field.selectAll()
    dialog = Dialog(parent, title, row(label(noun), field), accept)
    field.textChanged.connect(lambda text: dialog.set_fault(why_not(text.strip())))
    return field.text().strip() if dialog.accepts() else None


class Progress:
    """How work on another thread reports, and learns that it is no longer wanted."""

    def __init__(self) -> None:
        self.state = "", 0.0
        self.stop = Event()

    def report(self, doing: str, fraction: float) -> None:
        self.state = doing, fraction


def in_background(
    parent: QWidget, title: str, work: Callable[[Progress], T], patience: float = _UNNOTICED_SECONDS
) -> T | None:
    """Do slow work off the window's thread, which keeps drawing and offers Cancel.

    Gives the result, or None if it was cancelled, or raises what the work raised.
    The dialog comes only after `patience` seconds.
    """
    progress = Progress()
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work, progress)
        try:
            return future.result(patience)
        except TimeoutError:
            pass
        doing, bar, dialog, loop = (
            label(title),
            QProgressBar(),
            QDialog(parent),
            QEventLoop(),
        )
        dialog.setWindowTitle(title)
        dialog.setModal(True)
        bar.setTextVisible(False)
        dialog.setMinimumWidth(theme.em(24))
        dialog.setLayout(
            column(doing, bar, row(None, push_button("Cancel", dialog.reject)), gap=0.6, margin=1)
        )

        def poll() -> None:
            doing.setText("Stopping…" if progress.stop.is_set() else progress.state[0] or title)
            bar.setMaximum(100 if progress.state[1] else 0)
            bar.setValue(round(progress.state[1] * 100))
            if future.done():
                loop.quit()

        def stop() -> None:
            progress.stop.set()
            dialog.show()  # it stays, and stays modal, until the work has let go

        timer = QTimer(dialog)
        timer.timeout.connect(poll)
        dialog.rejected.connect(lambda: QTimer.singleShot(0, dialog, stop))
        timer.start(20)
        dialog.show()
        loop.exec()
        timer.stop()
        dialog.hide()
        dialog.deleteLater()
    return None if progress.stop.is_set() else future.result()
