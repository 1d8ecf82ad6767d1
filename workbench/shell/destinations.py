"""Which system a game is exported for, and into which folder."""

import os
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFileDialog, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from workbench.export.systems import SYSTEMS, System
from workbench.export.targets import this_machine
from workbench.shell.preferences import Preferences
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row
from workbench.widgets.dialogs import Dialog
from workbench.widgets.panel_parts import widen_first_column

_ABOUT_FOLDER = (
    "A new or empty folder, or an earlier export. A zip to share is written beside it. "
    "The first export for each system downloads its player."
)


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
    systems, listing, place = list(SYSTEMS.values()), _listing(), QLineEdit()
    place.setAccessibleName("Folder")

    def follow(item: QTreeWidgetItem) -> None:
        place.setText(str(places.folder(systems[listing.indexOfTopLevelItem(item)])))

    def browse() -> None:
        start = str(Path(place.text()).parent)
        place.setText(
            QFileDialog.getExistingDirectory(dialog, "Export into an empty folder", start) or place.text()
        )

    content = column(
        label("Where will it be played?", "title"),
        listing,
        row(label("Folder"), place, push_button("Browse…", browse)),
        label(_ABOUT_FOLDER, "dim", wrap=True),
        gap=0.6,
    )
    dialog = Dialog(parent, "Export for", content, "Export")
    dialog.setMinimumWidth(theme.em(36))
    listing.currentItemChanged.connect(follow)
    listing.itemDoubleClicked.connect(dialog.ok.click)
    place.textChanged.connect(lambda text: dialog.set_fault(None if text.strip() else "Choose a folder."))
    listing.setCurrentIndex(listing.model().index(systems.index(places.last()[0]), 0))
    if not dialog.accepts():
        return None
    typed = os.path.expanduser(place.text().strip())  # noqa: PTH111 (a Path would raise for an unknown user)
    return systems[listing.currentIndex().row()], places.project.parent / typed


def _listing() -> QTreeWidget:
    listing, height = QTreeWidget(), theme.em(2)
    listing.setAccessibleName("System")
    listing.setColumnCount(2)
    listing.setHeaderHidden(True)
    listing.setRootIsDecorated(False)
    listing.setIconSize(theme.icon_size())
    widen_first_column(listing)
    for system in SYSTEMS.values():
        item = QTreeWidgetItem(
            listing, [system.title + " (this computer)" * (system.name == this_machine()), system.note]
        )
        item.setIcon(0, theme.icon(system.icon))
        item.setForeground(1, listing.palette().placeholderText())
        item.setSizeHint(0, QSize(0, height))
    listing.setFixedHeight(height * len(SYSTEMS) + 2 * listing.frameWidth())
    return listing
