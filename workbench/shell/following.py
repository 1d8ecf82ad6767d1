"""Following the sources of imports: saving one in its own program updates the open project."""

import os
from collections.abc import Iterable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

from PySide6.QtCore import QFileSystemWatcher, QObject
from PySide6.QtWidgets import QApplication

from engine.content.folder import is_inside
from engine.content.kinds.imports import RECORD
from engine.content.problems import ReadError
from engine.core.data import Record
from engine.hosts.files import readable
from workbench import importers
from workbench.importers.files import ImportFailure, Reading, content_of, digest
from workbench.importers.landing import Landing
from workbench.model.project import Change
from workbench.model.sources import followed, located
from workbench.widgets.basics import delayed
from workbench.widgets.workspace import Workspace

_SETTLE_MS = 200  # programs save in several steps
_POLL_MS = 20
_Key = tuple[str, str]


def _stamp(file: Path) -> tuple[int, ...]:
    with suppress(OSError, ValueError):
        facts = file.stat()
        return facts.st_mtime_ns, facts.st_size, facts.st_ino
    return ()


def _differs(root: Path, source: Record) -> bool:
    """A source that is not on this machine has not changed."""
    try:
        return any(
            digest(content_of(located(root, each["file"]))) != each["digest"] for each in source["reads"]
        )
    except (ReadError, ValueError):
        return bool(_stamp(located(root, source["file"])))


class _Update:
    """Reads, off the window's thread, the sources that differ from what was imported.

    When a project is opened, those outside its folder are only named, since anybody may have written its record.
    """

    def __init__(self, workspace: Workspace, sources: list[Record], opening: bool, stop: Event) -> None:
        self.sources, self.opening, self._stop = sources, opening, stop
        self._root, self.landing = workspace.project.root, Landing(workspace.project, following=True)
        self.updated: list[Path | str] = []
        self.waiting: list[Path | str] = []
        self.failures: list[str] = []
        self.tried: dict[_Key, set[Path]] = {}

    def _watch(self, fraction: float) -> None:
        if self._stop.is_set():
            raise CancelledError

    def run(self) -> None:
        for source in self.sources:
            self._watch(0)
            file, reading = located(self._root, source["file"]), Reading(self._watch)
            if not _differs(self._root, source):
                continue
            if self.opening and not is_inside(self._root, file):
                self.waiting.append(file)
                continue
            try:
                self.landing.add(importers.fetched(file, source["how"], reading))
                self.updated.append(file)
            except ImportFailure as error:
                self.failures.append(str(error))
                self.tried[source["file"], source["how"]] = reading.tried


class Following(QObject):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._project = workspace, workspace.project
        self._watcher, self._pool, self._stop = QFileSystemWatcher(self), ThreadPoolExecutor(1), Event()
        self._settling, self._polling = (
            delayed(self, _SETTLE_MS, self._look),
            delayed(self, _POLL_MS, self._poll),
        )
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._tried: dict[_Key, set[Path]] = {}
        self._job: tuple[_Update, Future[None]] | None = None
        self._asked = False
        self._watcher.fileChanged.connect(self.look_soon)
        self._watcher.directoryChanged.connect(self.look_soon)
        workspace.changed.connect(self._on_change)
        self._watch()
        self._start(followed(self._project.documents), opening=True)

    def look_soon(self) -> None:
        self._settling.start()

    def update_all(self) -> None:
        """Also those that changed while the project was closed."""
        self._asked = True
        self._look()

    def stop(self) -> None:
        self._stop.set()
        for timer in (self._settling, self._polling):
            timer.timeout.disconnect()
        self._pool.shutdown(wait=False)

    def _on_change(self, change: Change) -> None:
        if RECORD in change.documents:
            self._watch()

    def _files(self, source: Record) -> set[Path]:
        reads = {located(self._project.root, each["file"]) for each in source["reads"]}
        return reads | self._tried.get((source["file"], source["how"]), set())

    def _watch(self) -> None:
        """With their folders, since a file that is replaced by another is no longer watched."""
        files = {file for source in followed(self._project.documents) for file in self._files(source)}
        self._stamps = {file: self._stamps[file] if file in self._stamps else _stamp(file) for file in files}
        wanted = {readable(each) for file in files for each in (file, file.parent) if os.path.lexists(each)}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        if wanted - watched:
            self._watcher.addPaths(sorted(wanted - watched))
        if watched - wanted:
            self._watcher.removePaths(sorted(watched - wanted))

    def _look(self) -> None:
        if self._job:
            self._settling.start()
            return
        self._watch()
        old, self._stamps = self._stamps, {file: _stamp(file) for file in self._stamps}
        changed = {file for file, stamp in self._stamps.items() if stamp != old[file]}
        sources = [
            each for each in followed(self._project.documents) if self._asked or changed & self._files(each)
        ]
        if self._asked:
            self._workspace.hinted.emit("Every import is up to date.")
        self._asked = False
        self._start(sources)

    def _start(self, sources: Iterable[Record], opening: bool = False) -> None:
        if listed := list(sources):
            update = _Update(self._workspace, listed, opening, self._stop)
            self._job = update, self._pool.submit(update.run)
            self._polling.start()

    def _poll(self) -> None:
        """Not under a dialog or in mid-drag, which count on the documents staying as they are."""
        if not self._job:
            return
        update, future = self._job
        is_busy = (
            QApplication.activeModalWidget() or QApplication.activePopupWidget() or self._project.gesture
        )
        if is_busy or not future.done():
            self._polling.start(_SETTLE_MS if is_busy else _POLL_MS)
            return
        self._job = None
        future.result()
        if update.updated and update.landing.is_stale:
            self._start(
                (each for each in followed(self._project.documents) if each in update.sources), update.opening
            )
            return
        self._tried |= update.tried
        self._watch()
        self._finish(update)

    def _finish(self, update: _Update) -> None:
        if update.waiting:
            names = importers.title_of(update.waiting)
            self._workspace.refused.emit(f"{names} changed since the import. Use File > Update imports.")
        if update.updated:
            names = importers.title_of(update.updated)
            try:
                notes = update.landing.finish(f"Update from {names}").notes
                self._workspace.hinted.emit(" ".join([f"Updated from {names}.", *notes[-2:]]))
            except ImportFailure as error:
                update.failures.append(str(error))
        for failure in update.failures[:1]:
            self._workspace.refused.emit(f"{failure} The last good version stays.")
