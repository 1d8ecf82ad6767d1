"""Keeping background forecasts in step with the project."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from workbench.balance.forecaster import Job
from workbench.balance.jobs import Changed
from workbench.model.project import Change
from workbench.widgets import theme
from workbench.widgets.basics import delayed
from workbench.widgets.workspace import Workspace

T = TypeVar("T")
_SETTLE_MS, _SHOW_MS = 120, 60


class _Signals(QObject):
    updated = Signal()
    asked = Signal()
    """There are new jobs. It comes before the first `updated` for them."""
    heard = Signal()


class Follower(_Signals, Generic[T]):
    """It asks again soon after each edit, but never in mid-drag, and does no work while `owner` is hidden."""

    def __init__(self, owner: QWidget, workspace: Workspace, ask: Callable[[Changed], list[Job[T]]]) -> None:
        super().__init__(owner)
        self._owner, self._project, self._ask = owner, workspace.project, ask
        self.jobs: list[Job[T]] = []
        self.stale = True
        """The jobs are not those of the project as it is."""
        self._soon, self._show = (
            delayed(self, _SETTLE_MS, self._start),
            delayed(self, _SHOW_MS, self.updated.emit),
        )
        self.heard.connect(self._on_heard)
        workspace.changed.connect(self._on_change)
        owner.installEventFilter(self)

    @property
    def done(self) -> bool:
        return not self.stale and all(job.done for job in self.jobs)

    @property
    def progress(self) -> float:
        return 0.0 if self.stale else sum(job.progress for job in self.jobs) / max(1, len(self.jobs))

    def again(self) -> None:
        self._cancel()
        if self._owner.isVisible():
            self._soon.start()
        self.updated.emit()

    def _cancel(self) -> None:
        self.stale = True
        self._soon.stop()
        for job in self.jobs:
            job.cancel()

    def _start(self) -> None:
        if not self._project.gesture:
            self.jobs, self.stale = self._ask(self.heard.emit), False
            self.asked.emit()
            self.updated.emit()

    def _on_heard(self) -> None:
        if not self._show.isActive():
            self._show.start()

    def _on_change(self, change: Change) -> None:
        if not change.only_paint or self.stale:
            self.again()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not self.done:
            self._cancel()
        elif event.type() == QEvent.Type.Show and self.stale:
            self._soon.start()
        return False


class ThinProgress(QWidget):
    """It keeps its place when idle. A QProgressBar would repaint the window in the middle of an edit."""

    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setFixedHeight(3)

    def follow(self, busy: bool, progress: float) -> None:
        self._share = max(0.02, progress) if busy else 0
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, round(self.width() * self._share), self.height(), QColor(theme.ACCENT))
