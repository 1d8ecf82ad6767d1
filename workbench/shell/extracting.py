"""The commands that write a language for translators, or a table for a spreadsheet."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from engine.core.data import GameError
from engine.hosts.files import write_whole
from workbench.importers import exchange
from workbench.widgets.basics import ask, column, label
from workbench.widgets.dialogs import Dialog
from workbench.widgets.workspace import Workspace

_TITLES = {".po": "PO, for translation tools", ".csv": "CSV, for spreadsheets"}
_BACK = "Import the file to bring its changes back."
_NONE = {
    True: "The project has no language yet. Add the one to translate into, from the Project menu.",
    False: "The project has no towers, army, battle or table yet.",
}


def extract(parent: QWidget, workspace: Workspace, translations: bool, current: str) -> None:
    """The document at `current` is offered first."""
    project, title = workspace.project, "Export translations" if translations else "Export a table"
    kinds = {kind for kind in exchange.FORMATS if (kind == "locale") == translations}
    documents, formats = QComboBox(), QComboBox()
    documents.setAccessibleName("Document")
    formats.setAccessibleName("Format")
    for path, each in sorted(project.documents.items()):
        if each.kind.name in kinds and not each.broken:
            noun = "Waves" if each.kind.name == "battle" else each.kind.title
            documents.addItem(f"{noun}: {each.name}", path)
    if not documents.count():
        ask(parent, title, _NONE[translations])
        return
    documents.setCurrentIndex(max(0, documents.findData(current)))
    for suffix in exchange.FORMATS[min(kinds)]:
        formats.addItem(_TITLES[suffix], suffix)
    if not Dialog(
        parent, title, column(documents, formats, label(_BACK, "dim", wrap=True)), "Export…"
    ).accepts():
        return
    path, suffix = documents.currentData(), formats.currentData()
    offered = Path.home() / f"{project.documents[path].name}{suffix}"
    if not (
        name := QFileDialog.getSaveFileName(parent, title, str(offered), f"{_TITLES[suffix]} (*{suffix})")[0]
    ):
        return
    if translations and (ids := project.upkeep.missing_ids(project.documents)):
        workspace.edit("Add line ids", ids)
    try:
        write_whole(Path(name), exchange.written(project, project.documents[path], suffix))
        workspace.hinted.emit(f"Wrote {name}. {_BACK}")
    except GameError as error:
        ask(parent, title, str(error))
