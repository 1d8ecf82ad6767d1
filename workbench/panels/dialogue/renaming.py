"""Menu entries that rename the variables of the line that the writer is at."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from workbench.model.yarn import variables
from workbench.panels.dialogue.script import Script
from workbench.widgets.dialogs import ask_name


def offer_renames(menu: QMenu, owner: QWidget, script: Script) -> None:
    def rename(old: str) -> None:
        new = ask_name(
            owner, "Rename the variable", old, partial(variables.why_not, script.project, old), "Rename"
        )
        if new and new != old:
            variables.rename(script.project, old, new)

    for name in variables.named_in(script.project, script.path, script.row):
        menu.addAction(f"Rename the variable “{name}”…", partial(rename, name))
