"""Time travel in the window. Long work goes on in slices, between which the window answers."""

from collections.abc import Callable, Iterator
from math import inf
from time import perf_counter

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from engine.core.data import TICKS_PER_SECOND, GameError
from engine.graphics.frame import Frame
from workbench.model.project import Project
from workbench.rewind.loop import RewindLoop
from workbench.rewind.rerun import Rerun
from workbench.widgets.basics import delayed

_SLICE = 0.012  # seconds
_AT_ONCE = 0.1  # a seek that takes no longer shows nothing on the way
_SETTLED_MS = 400  # after the last edit
_SEEK, _STRETCH, _FROM_START, _AFRESH = "seek", "stretch", "from start", "afresh"


def clock(tick: int) -> str:
    """Minutes, seconds and hundredths."""
    minutes, hundredths = divmod(tick * 100 // TICKS_PER_SECOND, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


class Travel(QObject):
    changed = Signal()
    """Another moment is shown, or there are new trails."""
    progressed = Signal()

    def __init__(
        self, project: Project, guard: Callable[[Callable[[], object]], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._project, self._guard = project, guard
        self.loop: RewindLoop | None = None
        self.rerun: Rerun | None = None
        self._job: Iterator[None] | None = None
        self._doing = self._error = ""
        self._again = False  # an edit has come since the stretch that is being played began
        self._next = delayed(self, 0, lambda: self._work(_SLICE))
        self._settled = delayed(self, _SETTLED_MS, self._go_back_to_start)

    def follow(self, loop: RewindLoop | None) -> None:
        self.loop, self.rerun, self._job, self._doing, self._error = loop, None, None, "", ""
        self._settled.stop()

    @property
    def busy(self) -> bool:
        return self._job is not None or self._settled.isActive()

    @property
    def seeking(self) -> bool:
        return self._doing == _SEEK

    # What the designer does

    def seek(self, tick: int) -> None:
        """Pause at a tick."""
        self.finish_stretch()
        if not (loop := self.loop):
            return
        self._error = ""
        if min(tick, loop.history.end) <= loop.history.reached:  # so a snapshot is near
            if self._doing != _FROM_START:
                self._job, self._doing = None, ""
            self._guard(lambda: self._take(loop.seeking(tick), inf))
            self.changed.emit()
        else:
            self._begin(_SEEK, loop.seeking(tick), _AT_ONCE)

    def editing(self) -> None:
        """Call it before an edit reaches the game."""
        if self.loop and self.loop.paused and self.loop.history.end:
            self.rerun = self.rerun or Rerun(self.loop)

    def edited(self) -> None:
        if not (self.loop and self.loop.paused and self.rerun):
            self.follow(self.loop)
        elif self._doing == _STRETCH:
            self._again = True
        else:
            self._begin(_STRETCH, self._stretches(self.rerun))

    def replay_all(self) -> None:
        self.finish_stretch()
        if self.loop:
            self.loop.paused, self.loop.replaying = True, False
            self.rerun = self.rerun or Rerun(self.loop)
            self._begin(_AFRESH, self.rerun.afresh(), _AT_ONCE)

    def going_on(self, by_hand: bool) -> None:
        """The game is about to tick, or to be given a value."""
        self.finish_stretch()
        self._error = ""
        if by_hand or self._doing != _FROM_START:
            self._job, self._doing = None, ""
        if by_hand:
            self.rerun = None
            self._settled.stop()

    def finish_stretch(self) -> None:
        if self._doing == _STRETCH:
            self._work(inf)

    # What they see

    def with_ghosts(self, frame: Frame) -> Frame:
        return self.rerun.ghosts.over(frame, self.loop.game) if self.rerun and self.loop else frame

    def note(self) -> tuple[str, str]:
        """What to say under the bar, and its role."""
        loop, rerun = self.loop, self.rerun
        if not loop:
            return "", ""
        if self._error:
            return f"The next tick ends in an error. {self._error}", "error"
        if rerun and self._doing in (_FROM_START, _AFRESH):
            return f"Replaying the whole run on the edited game… {rerun.progress:.0%}", "dim"
        if rerun and rerun.error:
            return f"On the edited game, these inputs end in an error. {rerun.error}", "warning"
        if loop.halt and loop.paused:
            return f"Paused: {loop.halt}.", "warning"
        if rerun and (rerun.strayed or any(rerun.ghosts)):
            elsewhere = " Only ten seconds were replayed: from the start, the run goes elsewhere."
            paths = "White is the old path, and pink the new." * any(rerun.ghosts)
            return (paths + elsewhere * rerun.strayed).strip(), "dim"
        if loop.in_past and loop.paused:
            return "Rewound. Edit anything to see where the same inputs lead.", "dim"
        return "", ""

    # Jobs

    def _stretches(self, rerun: Rerun) -> Iterator[None]:
        self._again = True
        while self._again:
            self._again = False
            yield from rerun.stretch()
            self.changed.emit()
        if not (rerun.whole or rerun.error):
            self._settled.start()

    def _go_back_to_start(self) -> None:
        dragging = self._project.gesture or QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton
        if dragging or self._job:
            self._settled.start()
        elif self.rerun:
            self._begin(_FROM_START, self.rerun.from_start())

    def _begin(self, doing: str, job: Iterator[None], at_once: float = 0) -> None:
        if doing != _SEEK:
            self._settled.stop()
        self._doing, self._job = doing, job
        if at_once:
            self._work(at_once)
        else:
            self._next.start()

    def _take(self, job: Iterator[None], seconds: float) -> bool:
        """Whether it is over."""
        until = perf_counter() + seconds
        try:
            return not any(perf_counter() > until for _ in job)
        except GameError as error:
            self._error = str(error)
            return True

    def _work(self, seconds: float) -> None:
        def work() -> None:
            if (job := self._job) and self._take(job, seconds) and job is self._job:
                self._job, self._doing = None, ""

        if self._job:
            self._guard(work)
            if self._job:
                self._next.start()
            (self.progressed if self._job and not self.seeking else self.changed).emit()
