"""The theme panel: one of every widget. Its settings are in the inspector."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QToolButton

from engine.content.kinds import GAME
from engine.core.data import Record
from engine.interface.painter import Painter, typeface_of
from engine.interface.theme import COLORS
from workbench.model.edits import Put
from workbench.model.project import Change
from workbench.panels.theme.preview import Preview
from workbench.widgets.basics import action, column, label, tip, toolbar
from workbench.widgets.languages import LanguageButton
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import is_readable, show_words
from workbench.widgets.workspace import Workspace

_SAMPLE = "The orchard is safe, and the road to the mill lies open."
_MATERIALS = "wood", "brass", "parchment", "dark", "banner", "ink"
_STARTERS = {
    "Oak and brass": [COLORS[each] for each in _MATERIALS],
    "Slate and silver": ["#566274", "#c6d0dc", "#e9ecee", "#161b26", "#2f62b0", "#263044"],
    "Moss and copper": ["#55703a", "#dc9458", "#eee8c2", "#182012", "#a85a24", "#2e3a1a"],
    "Plum and gold": ["#5c3a74", "#e8bc58", "#f2e4e0", "#1e1228", "#24868a", "#3a2046"],
}


class ThemePanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.preview, self.words = Preview(), QLineEdit(_SAMPLE)
        self.words.setPlaceholderText("Type a sample")
        self.words.setAccessibleName("Sample text")
        self.words.setToolTip(tip("What the card says. Try the game's other languages here."))
        self._lacking = label(role="warning", wrap=True)
        self.starters = QMenu(self)
        for name in _STARTERS:
            self.starters.addAction(name, partial(self._become, name))
        start = action(self, "Start from", icon="palette-swatch-outline")
        start.setToolTip(tip("Replace the colours with a ready-made set. Undo brings yours back."))
        start.setMenu(self.starters)
        self._default = action(self, "The game's theme", self._make_default, "star-outline", checkable=True)
        self._default.setToolTip(tip("Paint battles, the options menu and themed screens in this theme"))
        bar = toolbar(start, self._default, None, LanguageButton(workspace))
        show_words(bar, start, self._default)
        if isinstance(button := bar.widgetForAction(start), QToolButton):
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        sample = column(self.words, self._lacking, margin=0.5)
        self.setLayout(column(bar, self.preview, sample, gap=0, grow=self.preview))
        self._basis: object = None
        self.words.textChanged.connect(self._show)
        workspace.language_changed.connect(self._show)

    def _become(self, name: str) -> None:
        colors = COLORS | dict(zip(_MATERIALS, _STARTERS[name], strict=True))
        self.workspace.edit(f"Start from {name.lower()}", [Put(self.path, ("colors",), colors)])

    def _make_default(self) -> None:
        if self.project.game:
            name = self.document.name * self._default.isChecked()
            self.workspace.edit("Change the game's theme", [Put(GAME, ("theme",), name)])

    def _show(self) -> None:
        if not (self.isVisible() and is_readable(self)):
            return
        text, language = self.words.text(), self.workspace.language or self.project.game.get("language", "")
        face = typeface_of(self.data, self.project.builder.outlines(self.document.name, text), language)
        if self._basis != (basis := (self.data, face, text)):
            self._basis = basis
            self.preview.show_theme(Painter(self.data, face, self.project.palette), text)
        self._lacking.setText(f"No glyph: {' '.join(face.lacks(text))}")
        self._lacking.setVisible(bool(face.lacks(text)))
        self._default.setChecked(self.project.game.get("theme") == self.document.name)

    def refresh(self, change: Change) -> None:
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def view_state(self) -> Record:
        return {"sample": self.words.text()}

    def restore_view(self, state: Record) -> None:
        self.words.setText(state.get("sample", _SAMPLE))
