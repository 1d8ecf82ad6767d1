"""Keeping a project and its files in step: saving, outside changes, and work left by a crash."""

import os

from PySide6.QtCore import QFileSystemWatcher, QObject
from PySide6.QtWidgets import QApplication, QWidget

from engine.content.document import Source
from engine.content.kinds import KINDS, kind_of
from engine.hosts.files import readable
from workbench.model.journal import fingerprint, recoveries
from workbench.model.store import SaveError
from workbench.widgets.basics import ask, delayed
from workbench.widgets.workspace import Workspace

_SETTLE_MS = 150  # editors save in several steps
_MOST_NAMES = 12


def _listed(paths: list[str]) -> str:
    more = [f"and {len(paths) - _MOST_NAMES} more"] * (len(paths) > _MOST_NAMES)
    return "\n".join(f"    {line}" for line in [*paths[:_MOST_NAMES], *more])


class Disk(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(workspace)
        self.workspace, self.project, self._window = workspace, workspace.project, window
        self._put_off: dict[str, Source | None] = {}  # clashes not to ask about again until a save
        self._watcher = QFileSystemWatcher(self)
        self._timer = delayed(self, _SETTLE_MS, self._on_quiet)
        self._watcher.fileChanged.connect(self.look_soon)
        self._watcher.directoryChanged.connect(self.look_soon)
        self._watch()

    def look_soon(self) -> None:
        self._timer.start()

    def stop(self) -> None:
        self._timer.timeout.disconnect()

    def _watch(self) -> None:
        """A file that is replaced by another is no longer watched, so this is done after every change."""
        root, files = self.project.root, self.project.store.files
        wanted = [str(root), *(str(root / kind.folder) for kind in KINDS.values())]
        for path, file in files.items():  # as text, since thousands of Paths are slow
            kind, name = kind_of(path), str(file)
            wanted += [name, *(name.removesuffix(kind.suffix) + suffix for suffix in kind.suffixes)]
        watched = {*self._watcher.files(), *self._watcher.directories()}
        if missing := {readable(each) for each in set(wanted) - watched if os.path.lexists(each)} - watched:
            self._watcher.addPaths(sorted(missing))

    def _on_quiet(self) -> None:
        """Not under a dialog or in mid-drag, which count on the documents staying as they are."""
        if QApplication.activeModalWidget() or QApplication.activePopupWidget() or self.project.gesture:
            self._timer.start()
        else:
            self._follow()

    def _follow(self) -> None:
        self._watch()
        clashes = self.project.follow_disk()
        self._put_off = dict(self._put_off.items() & clashes.items())
        for path, source in clashes.items():
            if path in self._put_off:
                continue
            what = "was changed" if source else "was deleted"
            question = (
                f"{path} {what} outside Playbench, and it has unsaved edits here.\n\n"
                "Keep yours, and the next save replaces the other version. Take the other, and Undo brings yours back."
            )
            answers = ("Keep mine", "Take the other", "Decide later")
            answer = ask(self._window, "Changed outside", question, answers)
            if answer == "Keep mine":
                self.project.keep_mine({path: source})
            elif answer == "Take the other":
                self.project.take_theirs({path: source})
            else:
                self._put_off[path] = source

    def commit_typing(self) -> None:
        """A name that is being typed counts once its field loses the focus."""
        if focused := QApplication.focusWidget():
            focused.clearFocus()
            focused.setFocus()

    def save(self) -> bool:
        self.commit_typing()
        self.project.settle()
        self._put_off.clear()
        self._follow()
        try:
            self.project.save(pictures=False)
        except SaveError as error:
            ask(
                self._window,
                "Not saved",
                f"{readable(error)}\n\nYour edits are still here, and no file was left half written.",
            )
            return False
        self._watch()
        self.workspace.rendering.finish(self._window)
        try:
            self.project.store_pictures(hurried=True)
            self.workspace.hinted.emit("Saved.")
        except SaveError as error:  # they can be rendered again, so nothing is lost
            self.workspace.refused.emit(f"Saved. {error}")
        return True

    def may_close(self) -> bool:
        self.commit_typing()
        self.project.settle()
        if not (dirty := sorted(self.project.dirty)):
            return True
        question = f"Save the changes to “{self.project.name}”?\n\n{_listed(dirty)}"
        answer = ask(self._window, "Unsaved changes", question, ("Save", "Discard", "Cancel"))
        return self.save() if answer == "Save" else answer == "Discard"

    def offer_recovery(self) -> None:
        for recovery in recoveries(self.project.root):
            if recovery.fault:
                ask(self._window, "Recover unsaved work", readable(recovery.fault))
            if not recovery.documents:
                recovery.discard()
                continue
            known = self.project.store.known
            since = [path for path, seen in recovery.on_disk.items() if fingerprint(known.get(path)) != seen]
            question = "Playbench did not close, and these edits were not saved:\n\n"
            question += _listed(sorted(recovery.documents))
            if since:
                question += (
                    "\n\nThese have changed since. Recovering replaces them, which Undo takes back:\n\n"
                )
                question += _listed(since)
            answer = ask(
                self._window, "Recover unsaved work", question, ("Recover", "Discard", "Decide later")
            )
            if answer == "Recover":
                self.project.recover(recovery)
            elif answer == "Discard":
                recovery.discard()
