"""Importing files, from the File menu or by a drop."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication, QCheckBox, QFileDialog, QLineEdit, QListView, QWidget

from engine.content.sentences import capitalized
from engine.core.data import Pixels
from engine.hosts.files import readable
from workbench import importers
from workbench.importers import IMPORTERS, Draft, ImportFailure, Reading, name_of, title_of
from workbench.importers.download import host_of
from workbench.importers.landing import Brought, Landing
from workbench.importers.sheets import Cut, is_still
from workbench.model import colors
from workbench.model.sources import last_folder
from workbench.model.sprites import Grid
from workbench.widgets.basics import ask, column, label
from workbench.widgets.dialogs import Dialog, Progress, in_background
from workbench.widgets.import_report import ImportReport
from workbench.widgets.slicing import SliceDialog
from workbench.widgets.workspace import Workspace

_PATTERNS = {each.title: " ".join(f"*{suffix}" for suffix in each.suffixes) for each in IMPORTERS}
_FILE_FILTER = ";;".join(
    f"{capitalized(title)} ({patterns})"
    for title, patterns in ({"All that can be imported": " ".join(_PATTERNS.values())} | _PATTERNS).items()
)
_USUAL_SIDE = 16


class _Cancelled(Exception):
    pass


def choose_and_import(parent: QWidget, workspace: Workspace) -> None:
    folder = last_folder(workspace.project.root, workspace.project.documents)
    dialog = QFileDialog(parent, "Import", readable(folder), _FILE_FILTER)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    # Qt's own dialog keeps a typed folder selected, and then drops one of the names typed next.
    # A desktop's dialog has neither widget.
    if (field := dialog.findChild(QLineEdit, "fileNameEdit")) and (
        view := dialog.findChild(QListView, "listView")
    ):
        field.textEdited.connect(view.clearSelection)
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    if names:
        import_files(parent, workspace, [Path(name) for name in names])


def import_address(parent: QWidget, workspace: Workspace) -> None:
    field = QLineEdit()
    field.setPlaceholderText("https://")
    field.setAccessibleName("Address")
    note = label("The address of a story archive. Only its host is kept in the project.", "dim", wrap=True)
    dialog = Dialog(parent, "Import from an address", column(field, note), "Import")
    dialog.ok.setEnabled(False)
    field.textChanged.connect(
        lambda text: dialog.set_fault(None if host_of(text) else "It must start with https:// and a host.")
    )
    if dialog.accepts():
        import_files(parent, workspace, [field.text()])


def import_files(parent: QWidget, workspace: Workspace, files: Sequence[Path | str], how: str = "") -> None:
    """All the files become documents in one undo step, or none does."""
    project, palette = workspace.project, workspace.project.palette
    try:
        found = in_background(parent, "Importing", lambda progress: _read(files, how, palette, progress))
        if not found:
            return
        cuts = _ask_cuts(parent, found, palette) | _ask_pivots(parent, found)
        landing = Landing(project)
        hows = {number: cut.how for number, cut in cuts.items()}
        brought = [replace(each, how=hows.get(number, how)) for number, (each, _) in enumerate(found)]
        if not in_background(parent, "Importing", lambda progress: list(map(landing.add, brought))):
            return
        report = landing.finish(f"Import {title_of(files)}")
    except _Cancelled:
        return
    except ImportFailure as error:
        ask(parent, "Import", f"{error}\n\nNothing was imported.")
        return
    QApplication.processEvents(
        QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents
    )  # two short waits, not one
    for path in report.documents[:1]:
        workspace.open(path)
    count = len(report.documents)
    done = f"Imported {title_of(files)} as {report.documents[0] if count == 1 else f'{count} documents'}."
    workspace.hinted.emit(done)
    if report.notes:
        dialog = ImportReport(parent, workspace, f"Imported {title_of(files)}", report)
        dialog.exec()
        dialog.deleteLater()
        if dialog.chosen:
            workspace.open(dialog.chosen)


def _picture(brought: Brought) -> Draft | None:
    """The sprite of a file that says nothing of its pivot."""
    first = brought.parts[0] if brought.path.suffix.lower() in (".png", ".gif") else None
    return first if isinstance(first, Draft) and first.kind == "sprite" else None


def _still(brought: Brought) -> Draft | None:
    """A lone picture, which might be a sheet."""
    return draft if (draft := _picture(brought)) and is_still(draft) else None


def _read(
    files: Sequence[Path | str], how: str, palette: Pixels, progress: Progress
) -> list[tuple[Brought, bool]]:
    """What each file gave, and whether it is a still that could be indexed."""
    found = []
    for number, file in enumerate(files):

        def watch(fraction: float, number: int = number) -> None:
            if progress.stop.is_set():
                raise _Cancelled
            progress.report(f"Reading {name_of(files[number])}", (number + fraction) / len(files))

        watch(0)
        still = _still(brought := importers.fetched(file, how, Reading(watch)))
        found.append((brought, still is not None and colors.fits(still.fields["pixels"], palette)))
    return found


def _first_guess(pixels: Pixels) -> Cut:
    """A low strip is probably one row of frames, and square ones if they divide it."""
    height, width = pixels.shape[:2]
    if height <= 4 * _USUAL_SIDE and width >= 3 * height:
        return Cut("whole", Grid(min(width, _USUAL_SIDE) if width % height else height, height))
    return Cut("whole", Grid(min(width, _USUAL_SIDE), min(height, _USUAL_SIDE)))


def _standing_box() -> QCheckBox:
    box = QCheckBox("Put the pivot at its feet")
    box.setToolTip("For what stands on the ground: a story's figures, towers and enemies.")
    return box


def _ask_pivots(parent: QWidget, found: list[tuple[Brought, bool]]) -> dict[int, Cut]:
    """Of the animated pictures."""
    pictures = {number: draft for number, (each, _) in enumerate(found) if (draft := _picture(each))}
    animated = {number: draft for number, draft in pictures.items() if not is_still(draft)}
    cuts: dict[int, Cut] = {}
    for number, draft in animated.items():
        others = len(animated) - len(cuts) - 1
        standing, same = _standing_box(), QCheckBox(f"Same for the other {others}")
        note = label(f"“{draft.name}” is an animation of {len(draft.fields['frames']):,} frames.", wrap=True)
        content = column(note, standing, *([same] if others else []), gap=0.5)
        if not Dialog(parent, f"Import {draft.name}", content, "Import").accepts():
            raise _Cancelled
        cuts[number] = Cut("whole", Grid(_USUAL_SIDE, _USUAL_SIDE), standing=standing.isChecked())
        if same.isChecked():
            return dict.fromkeys(animated, cuts[number]) | cuts
    return cuts


def _ask_cuts(parent: QWidget, found: list[tuple[Brought, bool]], palette: Pixels) -> dict[int, Cut]:
    stills = {number: draft for number, (each, _) in enumerate(found) if (draft := _still(each))}
    cuts: dict[int, Cut] = {}
    for number, draft in stills.items():
        fits, others = found[number][1], len(stills) - len(cuts) - 1
        indexed, same = QCheckBox("Use the game's palette"), QCheckBox(f"Same for the other {others}")
        indexed.setEnabled(fits)
        note = (
            "Every colour is in the palette, so the art can follow changes to it."
            if fits
            else "Some colours are not in the palette, so the art stays in full colour."
        )
        standing = _standing_box()
        more = [standing, indexed, label(note, "dim", wrap=True), *([same] if others else [])]
        pixels = draft.fields["pixels"]
        dialog = SliceDialog(
            parent, f"Import {draft.name}", "Import", (pixels, palette), _first_guess(pixels), more=more
        )
        if not dialog.accepts():
            raise _Cancelled
        cuts[number] = replace(dialog.cut(), indexed=indexed.isChecked(), standing=standing.isChecked())
        if same.isChecked():
            return dict.fromkeys(stills, cuts[number]) | cuts
    return cuts
