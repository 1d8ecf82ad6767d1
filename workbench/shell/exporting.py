"""Export from the window."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from engine.content.problems import ContentError
from engine.core.data import GameError
from engine.core.pack import Pack
from workbench.export import ExportError, export_game, tmx
from workbench.shell.destinations import Destinations, ask_destination
from workbench.shell.exported import wants_another
from workbench.shell.preferences import Preferences
from workbench.widgets.basics import ask
from workbench.widgets.dialogs import in_background
from workbench.widgets.workspace import Workspace


def sound_pack(window: QWidget, workspace: Workspace, refusal: str) -> Pack | None:
    """With every picture rendered. If the project has errors, the designer is taken to the first."""
    if not workspace.rendering.finish(window):
        return None
    try:
        return workspace.project.pack()
    except ContentError as error:
        first = error.problems[0]
        text = (
            f"The project has {len(error.problems)} error(s) to mend first.\n\n{first.file}: {first.message}"
        )
        ask(window, refusal, text)
        workspace.open(first.file, first.field)
        return None


def export(window: QWidget, workspace: Workspace, preferences: Preferences, choose: bool = False) -> None:
    """As last time, or at first for this machine, unless the designer is to choose. Unsaved edits are included."""
    project = workspace.project
    places = Destinations(preferences, project.root)
    if not (pack := sound_pack(window, workspace, "Not exported")):
        return
    if not (chosen := ask_destination(window, places) if choose else places.last()):
        return
    system, out = chosen
    try:
        done = in_background(
            window, "Exporting", lambda at: export_game(pack, out, system.name, at.report, at.stop.is_set)
        )
    except ExportError as error:
        if ask(window, "Not exported", str(error), ("Choose another folder…", "Close")) != "Close":
            export(window, workspace, preferences, choose=True)
        return
    if done:
        places.remember(system, out)
        if wants_another(window, system, done):
            export(window, workspace, preferences, choose=True)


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
