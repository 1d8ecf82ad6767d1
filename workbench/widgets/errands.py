"""A strip that does one slow thing at a time off the window's thread, and says how it goes."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from engine.content.problems import ContentError
from engine.core.data import GameError
from workbench.widgets import theme
from workbench.widgets.basics import label, push_button, row, set_role
from workbench.widgets.dialogs import Progress

T = TypeVar("T")
Report = Callable[[str, float], None]
_POLL_MS = 20


class Errands(QWidget):
    """Cancelling takes effect at once: the work ends at its next report, and its result is dropped."""

    changed = Signal()
    """It became busy, or free."""
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._said, self._bar = label(wrap=True), QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setFixedWidth(theme.em(10))
        self._cancel = push_button("Cancel", self.cancel)
        self.setLayout(row(self._said, self._bar, self._cancel, grow=self._said))
        self.setMinimumHeight(self._cancel.sizeHint().height())
        self._errand: tuple[Future[Any], Progress, Callable[[Any], object]] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)
        self._rest()

    @property
    def busy(self) -> bool:
        return self._errand is not None

    def say(self, text: str, role: str = "dim") -> None:
        self._said.setText(text)
        set_role(self._said, role)

    def _rest(self) -> None:
        self._errand = None
        self._timer.stop()
        self._bar.hide()
        self._cancel.hide()
        self.say("")
        self.changed.emit()

    def cancel(self) -> None:
        if self._errand:
            self._errand[1].stop.set()
            self._rest()
            self.cancelled.emit()

    def run(self, title: str, work: Callable[[Report], T], then: Callable[[T], object]) -> None:
        self.cancel()
        future, progress = Future[T](), Progress()
        progress.report(title, 0)

        def report(doing: str, fraction: float) -> None:
            if progress.stop.is_set():
                raise CancelledError
            progress.report(doing, fraction)

        def attempt() -> None:
            try:
                future.set_result(work(report))
            except Exception as error:
                future.set_exception(error)

        Thread(target=attempt, daemon=True).start()
        self._errand = future, progress, then
        self._bar.show()
        self._cancel.show()
        self._timer.start(_POLL_MS)
        self.say(f"{title}…")
        self.changed.emit()

    def _poll(self) -> None:
        if not self._errand:
            return
        future, progress, then = self._errand
        doing, fraction = progress.state
        self.say(f"{doing}…")
        self._bar.setMaximum(100 if fraction else 0)
        self._bar.setValue(round(fraction * 100))
        if not future.done():
            return
        self._rest()
        match future.exception():
            case None:
                then(future.result())
            case ContentError(problems=[first, *_]):
                self.say(f"Mend the project's errors first. {first.file}: {first.message}", "error")
            case GameError() | OSError() as error:
                self.say(str(error), "error")
            case error:
                logging.error("An errand failed", exc_info=error)
                self.say(f"That failed on a fault in Playbench: {error!r}", "error")
