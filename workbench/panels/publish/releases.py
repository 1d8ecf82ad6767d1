"""From the project to a draft, and from that to a release."""

import time

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QTreeWidgetItem, QWidget

from engine.content.kinds import GAME
from engine.core.data import Record
from workbench.model.edits import Put
from workbench.model.project import Change
from workbench.panels.publish.desk import Desk, table
from workbench.publish.owner import Owner, problems_of
from workbench.publish.sources import files_of_documents
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row, set_role, tip
from workbench.widgets.errands import Report
from workbench.widgets.focus import on_pick
from workbench.widgets.workspace import Workspace

_PATH = Qt.ItemDataRole.UserRole
_MARKS = {"error": ("alert-circle", theme.ERROR), "warning": ("alert", theme.WARNING)}


class ReleasesPage(QWidget):
    trial_requested = Signal(object)

    def __init__(self, workspace: Workspace, desk: Desk) -> None:
        super().__init__()
        self._workspace, self._desk = workspace, desk
        self._draft: Record | None = None
        self._edits = self._drafted_at = 0
        self.version, self.problems = QLineEdit(), QListWidget()
        self.version.setFixedWidth(theme.em(8))
        self.version.setToolTip(tip("The game's, such as 1.2.0. A published version never changes."))
        self.version.editingFinished.connect(self._set_version)
        self.problems.setWordWrap(True)
        on_pick(self.problems, lambda item: workspace.open(item.data(_PATH)) if item.data(_PATH) else None)
        self.preview, self._about = label(role="dim"), label(wrap=True)
        self.preview.setFixedSize(QSize(theme.em(24), theme.em(13.5)))
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setStyleSheet(f"background: {theme.WELL}")
        self.listed = table("Version", "Game", "Published", "SHA-256")
        self._upload = push_button("Upload a draft", self._make_draft, "cloud-upload-outline")
        self._upload.setToolTip(
            tip("With your unsaved edits. Only the files that the service lacks are sent.")
        )
        self._try = push_button("Play the draft", self._play, "play")
        self._publish = push_button("Publish", self._release, "check-decagram-outline")
        steps = row(label("Version"), self.version, self._upload, self._try, None, self._publish)
        self.problems.setMaximumHeight(theme.em(11.5))
        draft = row(self.preview, column(self._about, self.problems), gap=0.8)
        heading = label("Releases", "heading")
        self.setLayout(column(steps, draft, heading, self.listed, gap=0.6, margin=0.8, grow=self.listed))
        desk.changed.connect(self._refresh)
        workspace.changed.connect(self._on_change)
        self._show_version()
        self._refresh()

    def _show_version(self) -> None:
        self.version.setText(self._workspace.project.game.get("version", ""))

    def _set_version(self) -> None:
        if (version := self.version.text().strip()) != self._workspace.project.game.get("version", version):
            self._workspace.edit("Set the version", [Put(GAME, ("version",), version)])
        self._show_version()

    def _on_change(self, change: Change) -> None:
        if change.touches(GAME, ("version",)):
            self._show_version()
        if change.edits:
            was_fresh, self._edits = self._edits == self._drafted_at, self._edits + 1
            if was_fresh:
                self._refresh()

    def _state(self) -> tuple[str, str, bool]:
        """What to say of the draft, in which role, and whether it can be published."""
        if not (draft := self._draft):
            return "The service checks a draft itself. No player sees it until you publish it.", "dim", False
        if self._edits != self._drafted_at:
            return "The project has changed since this draft. Upload another.", "warning", False
        if not (release := draft["release"]):
            return "The draft has errors, so it cannot be published.", "error", False
        for each in self._desk.releases:
            if each["sha256"] == release["sha256"]:
                return (
                    f"{release['name']} {release['version']} is published. Make a room for it under Rooms.",
                    "",
                    False,
                )
            if (each["id"], each["version"]) == (release["id"], release["version"]):
                return f"Version {each['version']} is taken. Raise it, and upload again.", "warning", False
        return f"{release['name']} {release['version']} is ready to publish.", "", True

    def _refresh(self) -> None:
        desk = self._desk
        if not desk.connected:
            self._draft = None
            self.problems.clear()
            self.preview.setText("No draft yet")
        text, role, sound = self._state()
        self._about.setText(text)
        set_role(self._about, role)
        self._upload.setEnabled(desk.ready)
        self._try.setEnabled(desk.ready and bool(self._draft and self._draft["release"]))
        self._publish.setEnabled(desk.ready and sound)
        self.listed.clear()
        for each in desk.releases:
            date = time.strftime("%Y-%m-%d %H:%M", time.localtime(each["published"]))
            QTreeWidgetItem(self.listed, [each["version"], each["name"], date, each["sha256"]])
        for number, width in enumerate((7, 14, 10)):
            self.listed.setColumnWidth(number, theme.em(width))

    def _make_draft(self) -> None:
        self._set_version()
        if not self._workspace.rendering.finish(self):
            return
        project, edits = self._workspace.project, self._edits
        documents, root = dict(project.documents), project.root

        def upload(owner: Owner, report: Report) -> tuple[Record, bytes]:
            draft = owner.draft(files_of_documents(documents, root), report)
            return draft, owner.preview(draft) if draft["release"] else b""

        def show(answer: tuple[Record, bytes]) -> None:
            self._draft, self._drafted_at = answer[0], edits
            self._show_draft(*answer)

        self._desk.do("Reading the project", upload, show)

    def _show_draft(self, draft: Record, png: bytes) -> None:
        picture, ratio = QPixmap(), self.devicePixelRatioF()
        self.preview.setText("No preview")
        if picture.loadFromData(png):
            modes = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            picture = picture.scaled(self.preview.size() * ratio, *modes)
            picture.setDevicePixelRatio(ratio)
            self.preview.setPixmap(picture)
        self.problems.clear()
        for each in problems_of(draft):
            text = f"{each.file}:{each.line}  {each.message}"
            QListWidgetItem(theme.icon(*_MARKS[each.severity]), text, self.problems).setData(_PATH, each.file)
        if not draft["problems"]:
            QListWidgetItem(theme.icon("check", theme.GOOD), "The service found no problems.", self.problems)
        self._desk.errands.say(f"Uploaded {draft['uploaded']} file(s).")
        self._refresh()

    def _play(self) -> None:
        if draft := self._draft:
            self._desk.do("Fetching the draft", lambda owner, _: owner.pack(draft), self.trial_requested.emit)

    def _release(self) -> None:
        def tell(release: Record) -> None:
            self._desk.errands.say(f"Published {release['name']} {release['version']}.")

        if draft := self._draft:
            self._desk.do("Publishing", lambda owner, _: owner.publish(draft), tell)
