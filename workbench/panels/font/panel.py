"""The font panel: a sample to type in, and every glyph. Its settings are in the inspector."""

from pathlib import Path

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit

from engine.content.font import cells, characters_of
from engine.content.kinds import GAME, KINDS
from engine.content.kinds.font import KIND, font_facts, from_file
from engine.core.data import Pixels, Record
from engine.graphics.text import Font
from engine.text.chains import chain
from workbench import importers
from workbench.model.edits import Put
from workbench.model.fonts import new_sheet
from workbench.model.project import Change
from workbench.panels.font.views import INK, Glyphs, Sample
from workbench.widgets.basics import (
    SpinBox,
    action,
    ask,
    column,
    holder,
    label,
    push_button,
    row,
    scrolling,
    tip,
    toolbar,
)
from workbench.widgets.dialogs import ask_name
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import attempt, is_readable, show_words
from workbench.widgets.workspace import Workspace

_SAMPLE = "The quick brown fox jumps over the lazy dog. AVATAR 0123456789"
_EMPTY = "This font has no glyphs yet. Paint over a sheet of the built-in ones, or use a font file."
_MOST_SHOWN = 2000


class FontPanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self._paint = action(self, "Paint the glyphs", self._paint_sheet, "brush")
        choose = action(self, "TrueType file…", self._choose_file, "file-import-outline")
        self._default = action(self, "The game's font", self._make_default, "star-outline", checkable=True)
        bar = toolbar(self._paint, choose, None, self._default)
        show_words(bar, self._paint, choose, self._default)
        self.words, self.zoom = QLineEdit(_SAMPLE), SpinBox(1, 8, 3, "×")
        self.words.setAccessibleName("Sample text")
        self.words.setToolTip("Type anything to see it in this font")
        self.zoom.setAccessibleName("Zoom")
        self.words.setPlaceholderText("Type a sample")
        self.zoom.setToolTip(tip("The sample's zoom"))
        self.sample, self.glyphs = Sample(), Glyphs()
        self._borrowed, self._facts = label(role="warning", wrap=True), label(role="dim", wrap=True)
        starts = row(
            push_button("Start a glyph sheet", self._paint_sheet, "brush"),
            push_button("Choose a file…", self._choose_file, "file-import-outline"),
            None,
        )
        self._empty = holder(column(label(_EMPTY, "dim", wrap=True), starts))
        content = column(
            label("Sample", "heading"),
            row(self.words, self.zoom, grow=self.words),
            self.sample,
            self._borrowed,
            label("Glyphs", "heading"),
            self._facts,
            self._empty,
            self.glyphs,
            None,
            gap=0.6,
            margin=1,
        )
        area = scrolling(holder(content))
        self.setLayout(column(bar, area, gap=0, grow=area))
        self._read()
        self.words.textChanged.connect(self._show_sample)
        self.zoom.valueChanged.connect(self._show_sample)
        self.glyphs.clicked.connect(self._name_cell)

    def refresh(self, change: Change) -> None:
        if self.isVisible():
            self._read()

    def showEvent(self, event: QShowEvent) -> None:
        if is_readable(self):
            self._read()

    def _sheet(self) -> Record | None:
        bitmap = self.data["source"] == "bitmap"
        return self.project.builder.compiled("sprite", self.data["sheet"]) if bitmap else None

    def _characters(self) -> str:
        return characters_of(self.data)

    def _read(self) -> None:
        font = self.project.builder.fonts()[self.document.name]
        shown: list[tuple[str, Pixels]]
        if sheet := self._sheet():
            inks = cells(self.data, sheet)
            shown = list(zip(self._characters().ljust(len(inks)), inks, strict=False))
            more = (
                "Its measures were imported."
                if self.data["glyphs"]
                else "Click a cell to say which character it is."
            )
        else:
            inks = np.split(font["pixels"], np.cumsum(font["widths"]), axis=1)
            shown = list(zip(font["characters"], inks, strict=False))
            more = "Only basic Latin and what the game's text needs are kept."
        self.glyphs.show_glyphs(shown[:_MOST_SHOWN])
        facts = "{glyphs} glyphs  ·  lines of {line_height} px  ·  {kernings} kerning pairs  ·  "
        self._facts.setText(facts.format(**font_facts(font)) + more)
        self._facts.setVisible(bool(shown))
        self._empty.setHidden(bool(shown))
        self._default.setChecked(self.project.game.get("font") == self.document.name)
        self._show_sample()

    def _show_sample(self) -> None:
        """A TrueType font is baked for the sample too, as it would be if the game said that."""
        text, fonts = self.words.text(), self.project.builder.fonts()
        for name in fonts:
            if (data := self.project.data("font", name)) and data["source"] != "bitmap":
                fonts[name] = from_file(data, {"": frozenset(text)})
        name = self.document.name
        font = Font(fonts[name], fonts[""], INK, chain(fonts, [name], self.project.game.get("language", "")))
        self.sample.show_text(font, text, self.zoom.value())
        lacking = [each for each in dict.fromkeys(text) if each not in font.own and font.own]
        notes = {
            "From the built-in font": [each for each in lacking if font.has(each)],
            "No glyph": [each for each in lacking if not font.has(each)],
        }
        self._borrowed.setText("\n".join(f"{note}: {' '.join(of)}" for note, of in notes.items() if of))
        self._borrowed.setVisible(bool(lacking))

    def _make_default(self) -> None:
        if self.project.game:
            name = self.document.name * self._default.isChecked()
            self.workspace.edit("Change the game's font", [Put(GAME, ("font",), name)])

    def _paint_sheet(self) -> None:
        if self.project.data("sprite", self.data["sheet"]):
            self.workspace.edit("Use the glyph sheet", [Put(self.path, ("source",), "bitmap")])
        elif not attempt(self.workspace, "New glyph sheet", lambda: new_sheet(self.project, self.path)):
            return
        self.workspace.open(KINDS["sprite"].path(self.data["sheet"]))

    def _choose_file(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in KIND.suffixes)
        if not (name := QFileDialog.getOpenFileName(self, "TrueType file", "", f"Fonts ({patterns})")[0]):
            return
        try:
            draft = importers.read(Path(name))[0]
            if (
                not isinstance(draft, importers.Draft)
                or "file" not in draft.fields
                or draft.kind != KIND.name
            ):
                raise importers.ImportFailure(Path(name).name, "It is not a font.")
        except importers.ImportFailure as error:
            ask(self, "TrueType file", str(error))
        else:
            edits = [Put(self.path, (field,), value) for field, value in draft.fields.items()]
            self.workspace.edit(f"Use {Path(name).name}", edits)

    def _name_cell(self, number: int) -> None:
        """Several characters name the cells that follow too."""
        if not self._sheet() or self.data["glyphs"]:
            return
        now = self._characters().ljust(number + 1)
        if new := ask_name(
            self, "Characters from this cell on", now[number].strip(), lambda text: None, "OK"
        ):
            characters = now[:number] + new + now[number + len(new) :]
            self.workspace.edit("Change characters", [Put(self.path, ("characters",), characters)])

    def view_state(self) -> Record:
        return {"sample": self.words.text(), "zoom": self.zoom.value()}

    def restore_view(self, state: Record) -> None:
        self.words.setText(state.get("sample", _SAMPLE))
        self.zoom.setValue(state.get("zoom", self.zoom.value()))
