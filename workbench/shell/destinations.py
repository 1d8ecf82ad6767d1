"""Which system a game is exported for, and into which folder."""

import os
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFileDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from workbench.export.systems import SYSTEMS, System
from workbench.export.targets import this_machine
from workbench.shell.preferences import Preferences
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row
from workbench.widgets.dialogs import Dialog


class Destinations:
    """Each system has a folder of its own, beside the project until the designer picks another."""

    def __init__(self, preferences: Preferences, project: Path) -> None:
        self._preferences, self.project = preferences, project

    def last(self) -> tuple[System, Path]:
        name = self._preferences.get("export system", this_machine(), self.project)
        system = SYSTEMS.get(name, SYSTEMS["web"])
        return system, self.folder(system)

    def folder(self, system: System) -> Path:
        ending = "export" if system.name == this_machine() else system.name
        return Path(self._preferences.get(f"export {system.name}", f"{self.project} {ending}", self.project))

    def remember(self, system: System, folder: Path) -> None:
        self._preferences.set("export system", system.name, self.project)
        self._preferences.set(f"export {system.name}", str(folder), self.project)


def ask_destination(parent: QWidget, places: Destinations) -> tuple[System, Path] | None:
    systems, listing, note, place = (
        list(SYSTEMS.values()),
        _listing(),
        label(role="dim", wrap=True),
        QLineEdit(),
    )
    note.setMinimumHeight(note.fontMetrics().lineSpacing() * 2)
    place.setAccessibleName("Folder")
    place.setToolTip("A new or empty folder, or an earlier export. The zip is written beside it.")

    def follow(number: int) -> None:
        note.setText(systems[number].note)
        place.setText(str(places.folder(systems[number])))

    def browse() -> None:
        start = str(Path(place.text()).parent)
        place.setText(
            QFileDialog.getExistingDirectory(dialog, "Export into an empty folder", start) or place.text()
        )

    content = column(listing, note, row(label("Folder"), place, push_button("Browse…", browse)), gap=0.6)
    dialog = Dialog(parent, "Export for", content, "Export")
    dialog.setMinimumWidth(theme.em(34))
    listing.currentRowChanged.connect(follow)
    listing.itemDoubleClicked.connect(dialog.ok.click)
    place.textChanged.connect(lambda text: dialog.set_fault(None if text.strip() else "Choose a folder."))
    listing.setCurrentRow(systems.index(places.last()[0]))
    if not dialog.accepts():
        return None
    typed = os.path.expanduser(place.text().strip())  # noqa: PTH111 (a Path would raise for an unknown user)
    return systems[listing.currentRow()], places.project.parent / typed


def _listing() -> QListWidget:
    listing, height = QListWidget(), theme.em(2)
    listing.setAccessibleName("System")
    listing.setIconSize(QSize(theme.em(1.3), theme.em(1.3)))
    for system in SYSTEMS.values():
        here = " (this computer)" if system.name == this_machine() else ""
        QListWidgetItem(theme.icon(system.icon), system.title + here, listing).setSizeHint(QSize(0, height))
    listing.setFixedHeight(height * len(SYSTEMS) + 2 * listing.frameWidth())
    return listing
