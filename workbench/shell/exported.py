"""What the designer is told once a game is exported."""

from PySide6.QtCore import QProcess, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from engine.hosts.files import readable
from workbench.export import Exported
from workbench.export.systems import System
from workbench.export.targets import this_machine
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row


def _zip_card(done: Exported) -> QFrame:
    card, sign = QFrame(), label()
    card.setProperty("role", "card")
    sign.setPixmap(theme.icon("folder-zip-outline").pixmap(theme.icon_size(2.2)))
    name = label(f"{readable(done.archive.name)} · {done.archive.stat().st_size / 1e6:.0f} MB", wrap=True)
    place = label(f"in {readable(done.archive.parent)}", "dim", wrap=True)
    for each in (name, place):
        each.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    words = column(name, place, gap=0.15)
    folder = QUrl.fromLocalFile(str(done.archive.parent))
    show = push_button("Show the folder", lambda: QDesktopServices.openUrl(folder), "folder-open-outline")
    card.setLayout(row(sign, words, show, gap=0.7, margin=0.7, grow=words))
    return card


def wants_another(parent: QWidget, system: System, done: Exported) -> bool:
    """Show what was made, and give whether the designer goes on to another system."""
    dialog, sign = QDialog(parent), label()
    dialog.setWindowTitle("Exported")
    sign.setPixmap(theme.icon("check-circle", theme.GOOD).pixmap(theme.icon_size()))

    def run() -> None:
        QProcess.startDetached(str(done.executable), [])
        dialog.reject()

    buttons = [push_button("Run it", run)] if system.name == this_machine() else []
    buttons.append(push_button("Close", dialog.reject))
    dialog.setLayout(
        column(
            row(sign, label(f"Exported for {system.title}", "title"), None),
            _zip_card(done),
            label(system.sharing, wrap=True),
            row(push_button("Another system…", dialog.accept), None, *buttons),
            gap=0.9,
            margin=1,
        )
    )
    dialog.setMinimumWidth(theme.em(36))
    buttons[0].setDefault(True)
    buttons[0].setFocus()
    answer = dialog.exec()
    dialog.deleteLater()
    return answer == QDialog.DialogCode.Accepted
