"""Asking how and where to export a timeline as pictures, and doing it in the background."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QFormLayout, QLineEdit, QRadioButton, QWidget

from engine.content.problems import ContentError
from engine.core.context import Context
from engine.core.data import GameError
from workbench.export.frames import GIF_MAX_FPS, MAX_FPS, export_timeline
from workbench.export.job import ExportError
from workbench.panels.timeline.editing import Editing
from workbench.widgets import theme
from workbench.widgets.basics import SpinBox, ask, push_button, row
from workbench.widgets.dialogs import Dialog, Progress, in_background
from workbench.widgets.easel import stage_renderer


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, editing: Editing) -> None:
        form = QFormLayout()
        super().__init__(parent, "Export the timeline", form, "Export")
        self.gif, frames = QRadioButton("Animated GIF"), QRadioButton("PNG frames")
        self.fps, self.scale = SpinBox(1, GIF_MAX_FPS, 25, "frames a second"), SpinBox(1, 8, 2, "×")
        self.looped = QCheckBox("Only the looped range")
        self.looped.setEnabled(bool(editing.loop))
        self.place = QLineEdit(str(editing.project.root.parent / f"{editing.name}.gif"))
        self.place.setMinimumWidth(theme.em(18))
        self.gif.setChecked(True)
        form.addRow("As", row(self.gif, frames, None))
        form.addRow("Rate", self.fps)
        form.addRow("Size", self.scale)
        form.addRow("", self.looped)
        form.addRow("To", row(self.place, push_button("Choose…", self._browse)))
        self.gif.toggled.connect(self._switch)
        self.place.textChanged.connect(self._check)

    @property
    def out(self) -> Path:
        return Path(self.place.text())

    def _switch(self, gif: bool) -> None:
        self.fps.setMaximum(GIF_MAX_FPS if gif else MAX_FPS)
        self.place.setText(self.place.text().removesuffix(".gif") + ".gif" * gif)

    def _check(self) -> None:
        self.set_fault(None if self.out.is_absolute() else "Give a whole path, or choose one.")

    def _browse(self) -> None:
        if self.gif.isChecked():
            options = QFileDialog.Option.DontConfirmOverwrite
            chosen = QFileDialog.getSaveFileName(
                self, "GIF", self.place.text(), "GIF (*.gif)", options=options
            )[0]
        else:
            chosen = QFileDialog.getExistingDirectory(self, "An empty folder", str(self.out.parent))
        self.place.setText(chosen or self.place.text())


def export(parent: QWidget, editing: Editing) -> None:
    """In the variant and language that are being previewed."""
    try:
        pack = editing.project.pack()
    except ContentError as error:
        first = error.problems[0]
        ask(parent, "Not exported", f"Mend the project's errors first.\n{first.file}: {first.message}")
        return
    dialog = ExportDialog(parent, editing)
    if not dialog.accepts():
        return
    out, gif, fps, scale = dialog.out, dialog.gif.isChecked(), dialog.fps.value(), dialog.scale.value()
    span, seed = editing.loop if dialog.looped.isChecked() else None, editing.variant - 1
    game = Context(pack, seed)
    game.language = editing.workspace.language
    render = stage_renderer() if pack["model"] or pack["land"] else None

    def work(at: Progress) -> int:
        return export_timeline(
            pack,
            editing.name,
            out,
            gif=gif,
            fps=fps,
            scale=scale,
            seed=seed,
            span=span,
            context=game,
            render=render,
            progress=at.report,
            cancelled=at.stop.is_set,
        )

    try:
        if (
            gif
            and out.is_file()
            and ask(parent, "Export", f"Replace {out}?", ("Replace", "Cancel")) != "Replace"
        ):
            return
        if count := in_background(parent, "Exporting", work):
            editing.workspace.hinted.emit(f"Exported {count} frames to {out}")
    except (ExportError, GameError, OSError) as error:
        ask(parent, "Not exported", str(error))
