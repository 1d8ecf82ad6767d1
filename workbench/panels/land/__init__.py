"""A land: its form, beside one of the designer's maps built with it."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QMenu, QToolButton

from engine.content.kinds import land, map
from engine.content.problems import Field
from engine.content.schema import filled
from engine.core.data import Record
from engine.land.framing import bare_stage
from engine.scenes.battle.ground import objects_of
from engine.stage.stage import Stage
from workbench.model.edits import Put
from workbench.model.project import Change
from workbench.widgets import theme
from workbench.widgets.basics import action, column, row, tip, toolbar
from workbench.widgets.forms import Form
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.panel_parts import show_words, side_bar
from workbench.widgets.picture_view import PictureView
from workbench.widgets.pictures import image_of
from workbench.widgets.studio import studio
from workbench.widgets.workspace import Selection, Workspace

_LISTED = "shares", "trees", "weather"  # the inspector has the rest
_KEPT = "format", "seed", "castle", "platform"  # when starting from a theme
_ROAD = [
    [0, 170],
    [130, 170],
    [190, 210],
    [220, 290],
    [290, 320],
    [420, 320],
    [480, 270],
    [520, 230],
    [620, 230],
]
_EXAMPLE = [
    {"type": "path", "points": _ROAD},
    {"type": "water", "points": [[330, 0], [390, 130], [350, 260], [360, 400]], "width": 40},
    {"type": "base", "x": 620, "y": 230},
    *({"type": "slot", "x": x, "y": y} for x, y in ((120, 235), (270, 255), (450, 205), (510, 330))),
]


class LandPanel(DocumentPanel):
    own_fields = frozenset(_LISTED)

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.preview = PictureView(self._order)
        others = frozenset(land.SCHEMA["properties"]) - self.own_fields
        self._form = Form(workspace, Selection(path, skip=others))
        self.maps = QComboBox()
        self.maps.setAccessibleName("Map")
        self.maps.setToolTip(tip("The map that the preview builds"))
        self.maps.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.maps.currentIndexChanged.connect(lambda: self.preview.redraw())
        self.starters = QMenu(self)
        for name in land.THEMES:
            self.starters.addAction(name.title(), partial(self._become, name))
        start = action(self, "Start from", icon="palette-swatch-outline")
        start.setToolTip(
            tip("Replace the colours, growth and weather with a theme's. Undo brings yours back.")
        )
        start.setMenu(self.starters)
        scatter = action(self, "Scatter again", self._scatter, "dice-multiple-outline")
        bar = toolbar(start, scatter, None, self.maps)
        show_words(bar, start, scatter)
        if isinstance(button := bar.widgetForAction(start), QToolButton):
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        side = side_bar(column(self._form, None))
        side.setFixedWidth(theme.em(17))
        body = row(self.preview, side, gap=0, grow=self.preview)
        self.setLayout(column(bar, body, gap=0, grow=body))
        self._list_maps()

    def _named(self, kind: str) -> dict[str, Record]:
        documents = self.project.documents.values()
        return {each.name: each.data for each in documents if each.kind.name == kind and not each.broken}

    def _list_maps(self) -> None:
        """Those of the battles that use this land come first."""
        used = {each["map"] for each in self._named("battle").values() if each["land"] == self.document.name}
        fit = [name for name, level in self._named("map").items() if objects_of(level, "base")]
        names = [*sorted(fit, key=lambda name: (name not in used, name)), ""]
        if names != [self.maps.itemData(number) for number in range(self.maps.count())]:
            chosen = self.view_state()
            self.maps.clear()
            for name in names:
                self.maps.addItem(name or "An example", name)
            self.restore_view(chosen)

    def _order(self, size: tuple[int, int]) -> Future[QImage]:
        shared, stage, palette = studio(), self._stage(size), self.project.palette
        return shared.thread.submit(lambda: image_of(shared.pixels(stage), palette))

    def _stage(self, size: tuple[int, int]) -> Stage:
        example = {"width": 44, "height": 25, "layers": [{"type": "objects", "objects": _EXAMPLE}]}
        level = self._named("map").get(self.maps.currentData()) or filled(map.SCHEMA, example)
        compiled = partial(self.project.builder.compiled, "model")
        models = {
            name: model for field in ("castle", "platform") if (model := compiled(name := self.data[field]))
        }
        return bare_stage(level, land.KIND.compile(self.data), models, size)

    def _become(self, name: str) -> None:
        wanted = filled(land.SCHEMA, land.THEMES[name])
        edits = [Put(self.path, (field,), value) for field, value in wanted.items() if field not in _KEPT]
        self.workspace.edit(f"Start from the {name} theme", edits)

    def _scatter(self) -> None:
        most = land.SCHEMA["properties"]["seed"]["maximum"]
        self.workspace.edit("Scatter again", [Put(self.path, ("seed",), self.data["seed"] % most + 1)])

    def refresh(self, change: Change) -> None:
        self._list_maps()
        self.preview.redraw()

    def reveal(self, field: Field) -> None:
        self._form.reveal(field)

    def view_state(self) -> Record:
        return {"map": self.maps.currentData()}

    def restore_view(self, state: Record) -> None:
        self.maps.setCurrentIndex(max(0, self.maps.findData(state.get("map"))))
