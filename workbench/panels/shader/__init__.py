"""A shader preset: sliders, beside the designer's own game seen through it."""

from dataclasses import asdict
from functools import partial

from PySide6.QtWidgets import QComboBox, QMenu, QToolButton

from engine.content.kinds import GAME
from engine.content.kinds.shader import FAMILIES
from engine.content.problems import Field
from engine.core.data import Record
from engine.graphics.looks import BUILT_IN, Look
from workbench.model.edits import Put
from workbench.model.project import Change
from workbench.panels.shader.preview import Preview
from workbench.panels.shader.sliders import FIELDS, Sliders
from workbench.widgets import theme
from workbench.widgets.basics import action, column, row, scroll_to, tip, toolbar
from workbench.widgets.forms import Form
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import show_words, side_bar
from workbench.widgets.workspace import Selection, Workspace


class ShaderPanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.preview, self.sliders = Preview(workspace, self.document.name), Sliders(workspace, path)
        self._form = Form(workspace, Selection(path, skip=frozenset(FIELDS)))
        self.scenes = QComboBox()
        self.scenes.setAccessibleName("Scene")
        self.scenes.setToolTip(tip("What the preview shows"))
        self.scenes.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.scenes.currentIndexChanged.connect(lambda: self.preview.show_scene(self.scenes.currentData()))
        self.starters = QMenu(self)
        for family, looks in BUILT_IN.items():
            for name, look in looks.items():
                self.starters.addAction(f"{FAMILIES[family]}: {name}", partial(self._become, name, look))
        start = action(self, "Start from", icon="television-classic")
        start.setToolTip(tip("Replace this preset with a built-in one. Undo brings yours back."))
        start.setMenu(self.starters)
        compare = action(self, "Unshaded", icon="compare", keys="U", checkable=True)
        compare.toggled.connect(lambda unshaded: self.preview.set_shaded(not unshaded))
        self._default = action(self, "Game's default", self._toggle_default, "star-outline", checkable=True)
        self._default.setToolTip(tip("Start the game with this preset on"))
        bar = toolbar(start, self._default, None, compare, self.scenes)
        show_words(bar, start, self._default, compare)
        if isinstance(button := bar.widgetForAction(start), QToolButton):
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        side = side_bar(column(self._form, self.sliders, gap=0.7))
        side.setFixedWidth(theme.em(17))
        body = row(self.preview, side, gap=0, grow=self.preview)
        self.setLayout(column(bar, body, gap=0, grow=body))
        self._show()

    def _become(self, name: str, look: Look) -> None:
        edits = [Put(self.path, (field,), value) for field, value in asdict(look).items()]
        self.workspace.edit(f"Start from the {name} preset", edits)

    def _is_default(self) -> bool:
        video = self.project.game.get("video", {})
        return bool(video.get("shaders")) and video["own"] == self.document.name

    def _toggle_default(self) -> None:
        wanted = not self._is_default()
        values = {"shaders": wanted, "own": self.document.name if wanted else ""}
        edits = [Put(GAME, ("video", field), value) for field, value in values.items()]
        self.workspace.edit("Change the game's default preset", edits)
        self._default.setChecked(self._is_default())

    def _show(self) -> None:
        self.sliders.show_preset(self.data)
        self._default.setChecked(self._is_default())
        maps = sorted(each.name for each in self.project.documents.values() if each.kind.name == "map")
        if ["", *maps] != [self.scenes.itemData(number) for number in range(self.scenes.count())]:
            chosen = self.scenes.currentData()
            self.scenes.blockSignals(True)
            self.scenes.clear()
            for name in ("", *maps):
                self.scenes.addItem(name or "The game's start", name)
            self.scenes.blockSignals(False)
            self.restore_view({"scene": chosen})
        self.preview.redraw()

    def refresh(self, change: Change) -> None:
        self._show()

    def selection(self) -> Selection:
        """The game's video settings, which the preview follows too."""
        return Selection(GAME, (("video",),))

    def reveal(self, field: Field) -> None:
        if field and field[0] in FIELDS:
            scroll_to(self.sliders.sliders[str(field[0])])
        else:
            self._form.reveal(field)

    def view_state(self) -> Record:
        return {"scene": self.scenes.currentData()}

    def restore_view(self, state: Record) -> None:
        self.scenes.setCurrentIndex(max(0, self.scenes.findData(state.get("scene"))))
        self.preview.show_scene(self.scenes.currentData())
