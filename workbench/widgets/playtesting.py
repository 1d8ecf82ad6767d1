"""Running a project's playtests and monkeys in worker processes, and remembering how they went."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from engine.content.document import Document
from engine.content.kinds.playtest import KIND, PlaytestError, replay_of
from engine.content.names import natural
from engine.content.problems import ContentError
from engine.core.pack import Pack
from workbench.balance.pool import Work
from workbench.model.edits import Replace
from workbench.model.operations import unused_name
from workbench.model.project import Change
from workbench.playtests import hunt, recording
from workbench.playtests.crew import Crew, Job
from workbench.playtests.judge import LOST, Verdict, judge, unreadable
from workbench.widgets import theme
from workbench.widgets.basics import delayed
from workbench.widgets.dialogs import Progress, in_background
from workbench.widgets.workspace import Workspace

_NICENESS = 2
_POLL_SECONDS = 0.05
_AFTER_DRAG_MS = 200
_SIGNS = {
    "not run": ("circle-outline", theme.DIM),
    "running": ("timer-sand", theme.DIM),
    "passed": ("check-circle", theme.GOOD),
    "passed, by another course": ("check-circle-outline", theme.WARNING),
    "failed": ("close-circle", theme.ERROR),
}


class Playtesting(QObject):
    """One thing goes on at a time: some playtests, or the monkeys."""

    changed = Signal()
    attention = Signal()
    """Something has begun, or been saved, that the designer will want to see."""
    _answered = Signal(object, object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace, self.project, self.crew = workspace, workspace.project, Crew(_NICENESS)
        self.note = ""  # how the last thing ended
        self.total = 0
        self._verdicts: dict[str, tuple[Document, int, Verdict]] = {}
        self._edition = 0  # of the game
        self._jobs: dict[Job, Callable[[Any], None]] = {}
        self._running: set[str] = set()
        self._outings: list[hunt.Outing] = []
        self._keeper = delayed(self, _AFTER_DRAG_MS, self._keep_finds)
        self._answered.connect(self._take, Qt.ConnectionType.QueuedConnection)
        workspace.changed.connect(self._on_change)

    @staticmethod
    def of(workspace: Workspace) -> "Playtesting":
        return workspace.findChild(Playtesting) or Playtesting(workspace)

    # How things stand

    @property
    def paths(self) -> list[str]:
        return sorted(
            (path for path, each in self.project.documents.items() if each.kind is KIND), key=natural
        )

    @property
    def left(self) -> int:
        """How many of `total` are still to come."""
        return len(self._jobs)

    def verdict(self, path: str) -> Verdict | None:
        """The last, unless the playtest has been edited since."""
        document, known = self.project.documents.get(path), self._verdicts.get(path)
        if document and document.broken:
            return unreadable(document)
        return known[2] if known and known[0] is document else None

    def is_stale(self, path: str) -> bool:
        """Whether the game has been edited since its verdict."""
        return path in self._verdicts and self._verdicts[path][1] != self._edition

    def can_accept(self, path: str) -> bool:
        verdict = self.verdict(path)
        return bool(verdict and verdict.has_news and not self.is_stale(path) and path not in self._running)

    def standing(self, path: str) -> tuple[str, tuple[str, str]]:
        """In words, and as an icon with its colour."""
        if path in self._running or not (verdict := self.verdict(path)):
            return (word := "running" if path in self._running else "not run"), _SIGNS[word]
        word = (
            "failed" if not verdict.passed else "passed, by another course" if verdict.departure else "passed"
        )
        return (
            (f"{word}, before your last edits", (_SIGNS[word][0], theme.DIM))
            if self.is_stale(path)
            else (word, _SIGNS[word])
        )

    def _on_change(self, change: Change) -> None:
        if change.edits:
            self._edition += change.touches_game
            self.changed.emit()

    # Working

    def pack(self) -> Pack | None:
        try:
            return self.project.pack(hurried=True)
        except ContentError as error:
            first = error.problems[0]
            self.workspace.refused.emit(f"Mend the project's errors first. {first.file}: {first.message}")
            return None

    def _begin(self, pack: Pack, works: Sequence[tuple[Work, Callable[[Any], None]]]) -> None:
        jobs = self.crew.submit(pack, [work for work, _ in works], self._deliver)
        self._jobs, self.total, self.note = (
            dict(zip(jobs, (then for _, then in works), strict=True)),
            len(jobs),
            "",
        )
        self.changed.emit()

    def _deliver(self, job: Job, result: object) -> None:
        self._answered.emit(job, result)

    def _take(self, job: Job, result: object) -> None:
        if then := self._jobs.pop(job, None):
            then(result)
            self.changed.emit()

    def cancel(self) -> None:
        """What the monkeys have found so far is kept."""
        self.crew.pool.drop(self._deliver)
        self.note = "Cancelled." if self._jobs else self.note
        self._jobs, self._running = {}, set()
        self._keep_finds()

    def run(self, paths: Sequence[str]) -> None:
        self.cancel()
        if not (pack := self.pack()):
            return
        documents = [each for path in paths if not (each := self.project.documents[path]).broken]
        documents.sort(key=lambda each: -len(each.data["inputs"]))
        self._running = {each.path for each in documents}
        self._begin(
            pack,
            [(partial(judge, each.data), partial(self._judged, each, self._edition)) for each in documents],
        )

    def _judged(self, document: Document, edition: int, verdict: Verdict | None) -> None:
        self._running.discard(document.path)
        self._verdicts[document.path] = document, edition, verdict or LOST

    def loose_monkeys(self, seed: int, monkeys: int, ticks: int) -> None:
        self.cancel()
        if pack := self.pack():
            starts = hunt.starts(pack, seed, monkeys)
            self._begin(pack, [(partial(hunt.hunt, each, ticks), self._returned) for each in starts])

    def _returned(self, outing: hunt.Outing | None) -> None:
        self._outings += [outing] if outing else []
        if not self._jobs:
            self._keep_finds()

    def _keep_finds(self) -> None:
        if self.project.gesture and self._outings:
            self._keeper.start()
        elif outings := self._outings:
            self._outings, self.note = [], hunt.summary(outings)
            finds = hunt.distinct(outings)
            documents = [
                each.filed(self.project.documents, partial(unused_name, self.project, KIND)) for each in finds
            ]
            edits = [
                Replace(each.path, each) for each in documents if each.path not in self.project.documents
            ]
            if not edits or self.workspace.edit("Keep what the monkeys found", edits):
                for find, each in zip(finds, documents, strict=True):
                    self._judged(self.project.documents[each.path], self._edition, find.verdict)
        self.changed.emit()

    def stop(self) -> None:
        self._keeper.stop()
        self._jobs = {}
        self.crew.close()

    # With a playtest

    def _heard(self, pack: Pack, document: Document, progress: Progress) -> Verdict:
        """For another thread, which waits while a worker plays."""
        answers = SimpleQueue[Verdict | None]()

        def deliver(job: Job, verdict: Verdict | None) -> None:
            answers.put(verdict)

        self.crew.submit(pack, [partial(judge, document.data)], deliver, rank=-1)
        while not progress.stop.is_set():
            try:
                return answers.get(timeout=_POLL_SECONDS) or LOST
            except Empty:
                continue
        self.crew.pool.drop(deliver)
        return LOST

    def record(self, parent: QWidget, pack: Pack, document: Document) -> bool:
        """Play a new playtest for its recording and pictures, and add it to the project."""
        if not (
            verdict := in_background(parent, "Recording the playtest", partial(self._heard, pack, document))
        ):
            return False
        document = recording.edited(document, recording.acceptance(document, verdict, only_pictures=True))
        if not self.workspace.edit(f"Save playtest “{document.name}”", [Replace(document.path, document)]):
            return False
        self._settled(document.path, verdict, ("frame", "course"))
        self.attention.emit()
        return True

    def _settled(self, path: str, verdict: Verdict, kinds: tuple[str, ...] | None = None) -> None:
        """Its run is now the recording, and its expectations of these kinds, or all, are what that found."""
        document = self.project.documents[path]

        def is_settled(field: Sequence[Any]) -> bool:
            return field[:1] == ("expect",) and (
                not kinds or document.data["expect"][field[1]]["type"] in kinds
            )

        failures = [each for each in verdict.failures if not is_settled(each.field)]
        pictures = verdict.pictures | {number: (now, now) for number, (_, now) in verdict.pictures.items()}
        settled = replace(verdict, failures=failures, departure=None, unrecorded=False, pictures=pictures)
        self._judged(document, self._edition, settled)
        self.changed.emit()

    def accept(self, path: str) -> None:
        if self.can_accept(path) and (verdict := self.verdict(path)):
            document = self.project.documents[path]
            if self.workspace.edit(
                f"Accept the result of “{document.name}”", recording.acceptance(document, verdict)
            ):
                self._settled(path, verdict)

    def show(self, path: str, tick: int = 0) -> None:
        """In play mode, paused. At an error it stands one tick before."""
        document, verdict = self.project.documents[path], self.verdict(path)
        if document.broken:
            self.workspace.open(path)
            return
        if verdict and verdict.stopped:
            tick = max(0, min(tick, verdict.ticks - 1))
        try:
            self.workspace.replay_requested.emit(replay_of(document.data), tick)
        except PlaytestError as error:
            self.workspace.refused.emit(f"{path}:{document.line_of(error.field) + error.lines}: {error}")
