"""Importing files, from the File menu or by a drop."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from engine.core.data import Pixels
from workbench import importers
from workbench.importers import IMPORTERS, Draft, ImportFailure, name_of
from workbench.importers.download import host_of
from workbench.importers.sheets import Cut, is_still
from workbench.model import colors
from workbench.model.edits import EditError
from workbench.model.sprites import Grid
from workbench.widgets.basics import ask, column, label
from workbench.widgets.dialogs import Dialog, Progress, in_background
from workbench.widgets.slicing import SliceDialog
from workbench.widgets.workspace import Workspace

_PATTERNS = {each.title: " ".join(f"*{suffix}" for suffix in each.suffixes) for each in IMPORTERS}
FILE_FILTER = ";;".join(
    f"{title} ({patterns})"
    for title, patterns in ({"All that can be imported": " ".join(_PATTERNS.values())} | _PATTERNS).items()
)
_USUAL_SIDE = 16


class _Cancelled(Exception):
    pass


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


def import_files(parent: QWidget, workspace: Workspace, files: Sequence[Path | str]) -> None:
    """All the files become documents in one undo step, or none does."""
    palette = workspace.project.palette
    try:
        found = in_background(parent, "Importing", lambda progress: _read(files, palette, progress))
        if not found:
            return
        cuts = _ask_cuts(parent, found, palette)
        drafts = in_background(parent, "Importing", lambda progress: _cut(found, cuts, palette))
        edits = importers.creations(workspace.project, drafts or ())
    except _Cancelled:
        return
    except (ImportFailure, EditError) as error:
        ask(parent, "Import", f"{error}\n\nNothing was imported.")
        return
    title = f"Import {name_of(files[0])}" if len(files) == 1 else f"Import {len(files)} files"
    if edits and workspace.edit(title, edits):
        workspace.open(edits[-1].document)


def _read(files: Sequence[Path | str], palette: Pixels, progress: Progress) -> list[tuple[Draft, bool]]:
    """Each draft, and whether it is a still that could be indexed."""
    found = []
    for number, file in enumerate(files):

        def watch(fraction: float, number: int = number) -> None:
            if progress.stop.is_set():
                raise _Cancelled
            progress.report(f"Reading {name_of(files[number])}", (number + fraction) / len(files))

        for draft in importers.read(file, watch):
            found.append((draft, is_still(draft) and colors.fits(draft.fields["pixels"], palette)))
    return found


def _first_guess(pixels: Pixels) -> Cut:
    """A low strip is probably one row of frames, and square ones if they divide it."""
    height, width = pixels.shape[:2]
    if height <= 4 * _USUAL_SIDE and width >= 3 * height:
        return Cut("whole", Grid(min(width, _USUAL_SIDE) if width % height else height, height))
    return Cut("whole", Grid(min(width, _USUAL_SIDE), min(height, _USUAL_SIDE)))


def _ask_cuts(parent: QWidget, found: list[tuple[Draft, bool]], palette: Pixels) -> dict[int, Cut]:
    stills = [number for number, (draft, _) in enumerate(found) if is_still(draft)]
    cuts: dict[int, Cut] = {}
    for number in stills:
        (draft, fits), others = found[number], len(stills) - len(cuts) - 1
        indexed, same = QCheckBox("Use the game's palette"), QCheckBox(f"Same for the other {others}")
        indexed.setEnabled(fits)
        note = (
            "Every colour is in the palette, so the art can follow changes to it."
            if fits
            else "Some colours are not in the palette, so the art stays in full colour."
        )
        more = [indexed, label(note, "dim", wrap=True), *([same] if others else [])]
        pixels = draft.fields["pixels"]
        dialog = SliceDialog(
            parent, f"Import {draft.name}", "Import", (pixels, palette), _first_guess(pixels), more=more
        )
        if not dialog.accepts():
            raise _Cancelled
        cuts[number] = replace(dialog.cut(), indexed=indexed.isChecked())
        if same.isChecked():
            return dict.fromkeys(stills, cuts[number]) | cuts
    return cuts


def _cut(found: list[tuple[Draft, bool]], cuts: dict[int, Cut], palette: Pixels) -> list[Draft]:
    drafts = [draft for draft, _ in found]
    for number, cut in cuts.items():
        draft = drafts[number]
        try:
            drafts[number] = cut.draft(draft.name, draft.fields["pixels"], palette)
        except EditError as error:
            raise EditError(f"“{draft.name}” cannot be cut that way. {error}") from None
    return drafts
