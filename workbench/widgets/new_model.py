"""The dialog that starts a model from the starter kit."""

import unicodedata

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QRadioButton, QWidget

from engine.content.kinds import KINDS, name_of
from engine.content.models.inherit import plan_of
from engine.content.models.starters import starters
from engine.content.pictures.order import Subject
from engine.core.data import Record
from workbench.model.edits import Edit, EditError
from workbench.model.models import from_starter
from workbench.model.operations import unused_name
from workbench.widgets import theme
from workbench.widgets.basics import column, label, row, tip
from workbench.widgets.dialogs import Dialog
from workbench.widgets.workspace import Workspace

_RIGS = "person", "mount", "flyer", "engine", "none"


def _starter(kind: str, name: str) -> Record | None:
    return starters()[name].data if name in starters() else None


class NewModel(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, name: str = "") -> None:
        content = column(gap=0.6)
        super().__init__(parent, "New model", content, "Create")
        self._workspace, self._named = workspace, bool(name)
        self.name, self.kit = QLineEdit(name), QListWidget()
        self.copy, self.extend = QRadioButton("Copy it"), QRadioButton("Extend it")
        self.copy.setToolTip(tip("All of its parts become the new model's own."))
        self.extend.setToolTip(
            tip("The new model says only what differs, and follows changes to the starter.")
        )
        self.copy.setChecked(True)
        self.kit.setViewMode(QListWidget.ViewMode.IconMode)
        self.kit.setMovement(QListWidget.Movement.Static)
        self.kit.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.kit.setIconSize(theme.icon_size(4.4))
        self.kit.setMinimumSize(theme.em(51), theme.em(26))
        rigs = {name: _RIGS.index(plan_of(each.data, _starter).rig) for name, each in starters().items()}
        self._starters = [
            "",
            *sorted(rigs, key=lambda name: (rigs[name], not name.endswith(("tower", "barracks")))),
        ]
        for name in self._starters:
            item = QListWidgetItem(name.replace("_", " ") or "empty", self.kit)
            item.setSizeHint(QSize(theme.em(7), theme.em(6.3)))
            item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        content.addWidget(self.kit, 1)
        content.addLayout(row(label("Name"), self.name, self.copy, self.extend, gap=0.8, grow=self.name))
        self.name.textEdited.connect(self._on_typing)
        self.extend.toggled.connect(self._follow)
        self.kit.currentRowChanged.connect(self._follow)
        self.kit.itemDoubleClicked.connect(self.ok.click)
        workspace.rendering.thumbnails_changed.connect(self._show_pictures)
        self.kit.setCurrentRow(0)
        self._show_pictures()
        self.name.setFocus()

    def _show_pictures(self) -> None:
        for at, name in enumerate(self._starters):
            data, rendering = _starter("model", name), self._workspace.rendering
            icon = rendering.subject_icon(f"starter/{name}", Subject.of(data, _starter)) if data else None
            self.kit.item(at).setIcon(
                icon if icon and not icon.isNull() else theme.icon("cube-outline", theme.DIM)
            )

    def _on_typing(self) -> None:
        self._named = True
        self._follow()

    def _follow(self) -> None:
        starter = self._starters[self.kit.currentRow()]
        for each in (self.copy, self.extend):
            each.setEnabled(bool(starter))
        if not self._named:
            wanted = f"my {starter}" if starter and self.extend.isChecked() else starter or "model"
            self.name.setText(unused_name(self._workspace.project, KINDS["model"], wanted))
            self.name.selectAll()
        try:
            self.edits()
            self.set_fault(None)
        except EditError as error:
            self.set_fault(str(error))

    def edits(self) -> list[Edit]:
        starter, name = (
            self._starters[self.kit.currentRow()],
            unicodedata.normalize("NFC", self.name.text().strip()),
        )
        return from_starter(self._workspace.project, name, starter, self.extend.isChecked())


def ask_for_model(parent: QWidget, workspace: Workspace, name: str = "") -> list[Edit]:
    """The edits that make it, the new model's last. There are none if the designer cancels."""
    dialog = NewModel(parent, workspace, name)
    return dialog.edits() if dialog.accepts() else []


def new_model(parent: QWidget, workspace: Workspace) -> None:
    edits = ask_for_model(parent, workspace)
    if edits and workspace.edit(f"New model “{name_of(edits[-1].document)}”", edits):
        workspace.open(edits[-1].document)
