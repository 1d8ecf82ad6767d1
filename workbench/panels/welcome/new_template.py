"""Saving the open project as a template of the designer's own."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from engine.content.names import free_name
from engine.core.data import GameError
from workbench.model.templates import own_template, save_template, template_name_fault, templates
from workbench.widgets.basics import ask, label
from workbench.widgets.dialogs import Dialog
from workbench.widgets.workspace import Workspace

_TITLE = "Save as template"
_ABOUT = "This saves the project, and puts a copy of it on the welcome page for new games to start from."


def new_template(parent: QWidget, workspace: Workspace, save: Callable[[], bool]) -> None:
    """`save` saves the project, and gives whether it could."""
    project, form = workspace.project, QFormLayout()
    name, about = QLineEdit(free_name(project.name, templates())), QLineEdit()
    about.setPlaceholderText("A line for its card")
    about.setMaxLength(100)
    form.addRow(label(_ABOUT, "dim", wrap=True))
    for title, field in (("Name", name), ("About", about)):
        field.setAccessibleName(title)
        form.addRow(title, field)
    dialog = Dialog(parent, _TITLE, form, "Save")

    def follow() -> None:
        old = own_template(typed := name.text().strip())
        dialog.set_fault(template_name_fault(typed))
        dialog.ok.setText("Replace" if old else "Save")
        if not about.isModified():
            about.setText(old.about if old else "")

    name.textChanged.connect(follow)
    name.selectAll()
    follow()
    if not dialog.accepts():
        return
    chosen, blurb = name.text().strip(), about.text()
    if save():
        try:
            save_template(project.root, chosen, blurb)
        except GameError as error:
            ask(parent, _TITLE, str(error))
        else:
            workspace.hinted.emit(f"“{chosen}” is now on the welcome page.")
