"""Asking what a new project is called and where it goes."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFormLayout, QLineEdit, QWidget

from engine.content.names import free_name, name_fault
from engine.core.data import GameError
from workbench.model.templates import Template, create_project
from workbench.widgets.basics import label, push_button, row
from workbench.widgets.dialogs import Dialog


def new_project(parent: QWidget, template: Template, home: Path) -> Path | None:
    """Gives the new project's folder, unless the designer gives up."""
    taken = [each.name for each in home.glob("*")]
    name = QLineEdit(free_name(template.name.title() if template.is_sample else "My game", taken))
    name.setAccessibleName("Name")
    name.selectAll()
    place = QLineEdit(str(home))
    place.setAccessibleName("In folder")

    def browse() -> None:
        place.setText(
            QFileDialog.getExistingDirectory(parent, "Folder for the project", place.text()) or place.text()
        )

    form = QFormLayout()
    form.addRow(label(template.about, "dim", wrap=True))
    form.addRow("Name", name)
    form.addRow("In folder", row(place, push_button("Browse…", browse)))
    dialog = Dialog(parent, f"New game from “{template.name}”", form, "Create")
    dialog.setMinimumWidth(dialog.minimumWidth() * 4 // 3)
    for field in (name, place):
        field.textChanged.connect(lambda: dialog.set_fault(None if name.text().strip() else name_fault("")))
    try:
        while dialog.exec():
            title = name.text().strip()
            folder = Path(place.text()).expanduser() / free_name(title, [])
            try:
                create_project(folder, template, title)
                return folder
            except GameError as error:
                dialog.set_fault(str(error))
        return None
    finally:
        dialog.deleteLater()
