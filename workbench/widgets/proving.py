"""Keeping the proof of a project's story up to date, in a process of its own."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal

from workbench.balance.inputs import Part, parts_of
from workbench.balance.pool import Pool, Work
from workbench.model.project import Change
from workbench.proof import has_story, prove_pack
from workbench.proof.outline import reaches_of
from workbench.proof.results import Proof
from workbench.widgets.basics import delayed
from workbench.widgets.workspace import Workspace

_SETTLE_MS = 1500
_NICENESS = 15


@dataclass(frozen=True, eq=False)
class _Task:
    parts: dict[tuple[str, str], Part]
    work: Work


class Proving(QObject):
    changed = Signal()
    _answered = Signal(object, object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace, self.pool = workspace, Pool(1, _NICENESS)
        self.proof: Proof | None = None
        self.state = "waiting" if has_story(workspace.project.documents) else "no story"
        """Or else "errors", "proving", "done" or "failed"."""
        self._task: _Task | None = None
        self._parts: dict[tuple[str, str], Part] = {}
        self._timer = delayed(self, _SETTLE_MS, self.start)
        self._answered.connect(self._take, Qt.ConnectionType.QueuedConnection)
        workspace.changed.connect(self._on_change)
        if self.state == "waiting":
            self._timer.start()

    def _on_change(self, change: Change) -> None:
        if not change.touches_game:
            return
        self._task = None
        self.pool.drop(self._deliver)
        if has_story(self.workspace.project.documents):
            self._timer.start()
            self._become("waiting")
        else:
            self._timer.stop()
            self._become("no story")

    def _become(self, state: str, proof: Proof | None = None) -> None:
        if (state, proof) != (self.state, self.proof):
            self.state, self.proof, documents = state, proof, self.workspace.project.documents
            self.workspace.proved = [each.problem(documents) for each in proof.flaws] if proof else []
            self.changed.emit()

    def start(self) -> None:
        project = self.workspace.project
        if project.gesture:
            self._timer.start()
        elif any(each.severity == "error" for each in self.workspace.problems):
            self._become("errors")
        else:
            pack = project.pack(hurried=True)
            self._parts = parts_of(pack, self._parts)
            self._task = _Task(self._parts, partial(prove_pack, reaches_of(project.builder, pack)))
            self.pool.submit([self._task], self._deliver, 0)
            self._become("proving")

    def _deliver(self, task: _Task, proof: Proof | None) -> None:
        self._answered.emit(task, proof)

    def _take(self, task: _Task, proof: Proof | None) -> None:
        if task is self._task:
            self._become("done" if proof else "failed", proof)
            self.workspace.check()

    def stop(self) -> None:
        self._timer.stop()
        self._task = None
        self.pool.close()
