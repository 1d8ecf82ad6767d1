"""Export from the window."""

from pathlib import Path

from PySide6.QtCore import QProcess, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.content.problems import ContentError
from engine.core.data import GameError
from workbench.export import ExportError, export_game, tmx
from workbench.shell.preferences import Preferences
from workbench.widgets.basics import ask
from workbench.widgets.dialogs import in_background
from workbench.widgets.workspace import Workspace


def export(window: QWidget, workspace: Workspace, preferences: Preferences, elsewhere: bool = False) -> None:
    """To where it went last time, or at first to a folder beside the project. Unsaved edits are included."""
    project = workspace.project
    out = Path(preferences.get("export", f"{project.root} export", project.root))
    if not workspace.rendering.finish(window):
        return
    try:
        pack = project.pack()
    except ContentError as error:
        first = error.problems[0]
        ask(
            window,
            "Not exported",
            f"The project has {len(error.problems)} error(s) to mend first.\n\n{first.file}: {first.message}",
        )
        workspace.open(first.file, first.field)
        return
    if elsewhere:
        if not (
            chosen := QFileDialog.getExistingDirectory(window, "Export into an empty folder", str(out.parent))
        ):
            return
        out = Path(chosen)
    try:
        done = in_background(
            window, "Exporting", lambda at: export_game(pack, out, None, at.report, at.stop.is_set)
        )
    except ExportError as error:
        if ask(window, "Not exported", str(error), ("Choose another folder…", "Close")) != "Close":
            export(window, workspace, preferences, elsewhere=True)
        return
    if done:
        preferences.set("export", str(out), project.root)
        size = done.archive.stat().st_size / 1e6
        text = f"The game is in\n{done.folder}\n\nTo share it, send this ({size:.0f} MB):\n{done.archive}"
        answer = ask(window, "Exported", text, ("Run it", "Show the folder", "Close"))
        if answer == "Run it":
            QProcess.startDetached(str(done.executable), [])
        elif answer == "Show the folder":
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(done.folder)))


def export_map(window: QWidget, workspace: Workspace, path: str) -> None:
    project = workspace.project
    document = project.documents.get(path)
    if not document or document.kind.name != "map" or document.broken:
        ask(window, "Not exported", "Open the map that you want to export first.")
        return
    start = project.root.with_name(f"{document.name}.tmx")
    chosen = QFileDialog.getSaveFileName(window, "Export for Tiled", str(start), "Tiled maps (*.tmx)")[0]
    if not chosen:
        return
    out = Path(chosen if chosen.lower().endswith(".tmx") else f"{chosen}.tmx")
    try:
        in_background(
            window, "Exporting", lambda at: tmx.export_map(document.data, project.data, project.palette, out)
        )
    except (GameError, OSError) as error:
        ask(window, "Not exported", str(error))
    else:
        ask(window, "Exported", f"The map is in\n{out}\n\n{tmx.LEFT_OUT}")
