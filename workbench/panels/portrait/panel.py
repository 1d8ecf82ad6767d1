"""A portrait, its framing, its expressions and its colours."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QDragEnterEvent, QDropEvent, QEnterEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QLayout, QListWidget, QListWidgetItem, QStackedWidget, QToolBar

from engine.content import png
from engine.content.document import as_array
from engine.content.limits import MAX_FILE_BYTES
from engine.content.models.inherit import Plan, plan_of
from engine.content.models.skeleton import skeleton_of
from engine.content.names import free_name
from engine.content.pictures import portraits
from engine.content.problems import Field, ReadError
from engine.content.schema import schema_at, value_at
from engine.core.data import Pixels, Record
from engine.hosts.files import readable
from workbench.model.edits import Delete, Edit, Insert, Put
from workbench.model.expressions import moods
from workbench.model.models import colors_of
from workbench.model.project import Change, Gesture
from workbench.panels.portrait.easel import Easel
from workbench.widgets import theme
from workbench.widgets.basics import action, column, holder, label, push_button, row, toolbar
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.names import Names
from workbench.widgets.named_colors import NamedColors
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import empty_page, is_readable, show_words, side_bar
from workbench.widgets.workspace import Workspace

_HINT = "Drag to orbit, right-drag to move the light, Shift-drag to place it, and turn the wheel to zoom."
_PRESETS = {"whole": "human", "bust": "account", "face": "face-man-outline"}


class PortraitPanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.expression = -1
        self._subject: portraits.Sitting | Pixels | None = None
        self._seen: object = None
        self._drag: tuple[Gesture, list[tuple[Field, int, int]]] | None = None
        self.easel = Easel(lambda: self._subject)
        self.easel.began.connect(self._begin)
        self.easel.dragged.connect(self._move)
        self.easel.ended.connect(self._end)
        self.easel.zoomed.connect(self._zoom)
        self.colors = NamedColors(workspace, path, label("Colours", "heading"))
        self._side = side_bar(column(self.colors))
        self._note = label(role="warning", wrap=True)
        self._note.setMargin(theme.em(0.4))
        work = row(self.easel, self._side, gap=0, grow=self.easel)
        choices = [
            push_button(f"Choose a {kind}…", partial(self._choose, kind)) for kind in ("model", "sprite")
        ]
        self._empty = empty_page(
            "An empty portrait", "It shows a model or a sprite, or a PNG dropped here.", *choices
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(holder(column(self._note, work, self._strip(), gap=0, grow=work)))
        self._pages.addWidget(self._empty)
        self.setLayout(column(self._bar(), self._pages, gap=0, grow=self._pages))
        self.setFocusProxy(self.easel)
        self.setAcceptDrops(True)
        workspace.rendering.thumbnails_changed.connect(self._show_strip)

    def _bar(self) -> QToolBar:
        tools = QActionGroup(self)
        for name, icon in (("camera", "orbit-variant"), ("light", "white-balance-sunny")):
            tools.addAction(action(self, name.title(), partial(self._use, name), icon, checkable=True))
        tools.actions()[0].setChecked(True)
        self._presets = {
            name: action(self, name.title(), partial(self._frame, name), icon, checkable=True)
            for name, icon in _PRESETS.items()
        }
        own = action(self, "Use a PNG…", self._ask_for_png, "file-image-plus-outline")
        self._remove_png = action(self, "Remove the PNG", self._drop_png, "file-image-remove-outline")
        self._for_models: list[QAction] = [*tools.actions(), *self._presets.values()]
        bar = toolbar(*tools.actions(), None, *self._presets.values(), None, own, self._remove_png)
        show_words(bar, *bar.actions())
        return bar

    def _strip(self) -> QLayout:
        self.strip = QListWidget()
        self.strip.setAccessibleName("Expressions")
        self.strip.setAccessibleName("Expressions")
        self.strip.setViewMode(QListWidget.ViewMode.IconMode)
        self.strip.setMovement(QListWidget.Movement.Static)
        self.strip.setWrapping(False)
        self.strip.setIconSize(theme.icon_size(4))
        self.strip.setFixedHeight(theme.em(6.6))
        self.strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.strip.currentRowChanged.connect(lambda at: self._select(at - 1))
        add = action(self, "Add expression", self._offer_expressions, "plus")
        self._on_expression = [
            action(self, "Duplicate expression", partial(self.perform, "duplicate"), "content-duplicate"),
            action(self, "Delete expression", partial(self.perform, "delete"), "delete-outline"),
        ]
        self._strip_bar = toolbar(label(" Expressions ", "heading"), add, *self._on_expression)
        return column(row(self._strip_bar, None), self.strip, gap=0)

    # Following the document

    def enterEvent(self, event: QEnterEvent) -> None:
        self.workspace.hinted.emit(_HINT)

    def showEvent(self, event: QShowEvent) -> None:
        if is_readable(self):
            self._follow()

    def refresh(self, change: Change) -> None:
        if self.expression >= len(self.data["expressions"]):
            self._select(-1)
        elif self.isVisible():
            self._follow()

    def _follow(self) -> None:
        data, lookup = self.data, self.project.data
        chosen = data["expressions"][self.expression : self.expression + 1] if self.expression >= 0 else []
        own = None if chosen and chosen[0]["sprite"] else portraits.override_of(data)
        sitting = portraits.sitting_of(data, lookup, *chosen)
        self._subject = sitting if own is None else own
        if (seen := sitting.order().key if own is None else data["file"].tobytes()) != self._seen:
            self._seen = seen
            self.easel.refiner.outdate()
        model = lookup("model", data["model"]) if own is None and sitting.is_model else None
        self._pages.setCurrentIndex(not (data["model"] or data["sprite"] or len(data["file"])))
        self._note.setText(f"{self.document.name}.png is shown in place of the rendered picture.")
        self._note.setVisible(own is not None)
        self._remove_png.setVisible(bool(len(data["file"])))
        for each in self._for_models:
            each.setEnabled(bool(model))
        for name, preset in self._presets.items():
            preset.setChecked(data["camera"]["frames"] == name)
        for each in self._on_expression:
            each.setEnabled(bool(chosen))
        self._side.setVisible(bool(model))
        if model:
            under = colors_of(model, lookup) | (data["colors"] if chosen else {})
            self.colors.show_colors(
                (*self._field, "colors"), under, {"side": data["color"], "trim": data["trim"]}
            )
        self._show_strip()

    def _show_strip(self) -> None:
        if not (self.isVisible() and is_readable(self)):
            return
        names = ["", *(each["name"] for each in self.data["expressions"])]
        with QSignalBlocker(self.strip):
            while self.strip.count() > len(names):
                self.strip.takeItem(len(names))
            for at, name in enumerate(names):
                item = self.strip.item(at) or QListWidgetItem(self.strip)
                item.setText(name or "plain")
                item.setSizeHint(QSize(theme.em(5.4), theme.em(5.8)))
                item.setIcon(self.workspace.rendering.portrait_icon(self.document.name, name))
            self.strip.setCurrentRow(self.expression + 1)

    # Expressions

    @property
    def _field(self) -> Field:
        return ("expressions", self.expression) if self.expression >= 0 else ()

    def selected(self) -> list[Field]:
        return [self._field] if self._field else []

    def _select(self, index: int) -> None:
        self.expression = max(index, -1)
        self._follow()
        self.selection_changed.emit()

    def reveal(self, field: Field) -> None:
        inside = field[0] == "expressions" and field[1:]
        self._select(min(int(field[1]), len(self.data["expressions"]) - 1) if inside else -1)

    def _offer_expressions(self) -> None:
        model = self.project.data("model", self.data["model"])
        plan = plan_of(model, self.project.data) if model else Plan()
        made = moods(plan, skeleton_of(plan).names) if model else []
        choices = [Choice(each["name"], partial(self._add, each)) for each in made]
        blank = Choice("One that changes nothing yet", partial(self._add, {"name": "expression"}))
        Chooser(self._strip_bar, [*choices, blank])

    def _add(self, expression: Record) -> None:
        names = [each["name"] for each in self.data["expressions"]]
        made = expression | {"name": free_name(expression["name"], names)}
        if self.workspace.edit("Add expression", [Insert(self.path, ("expressions", len(names)), made)]):
            self._select(len(names))

    def perform(self, command: EditCommand) -> None:
        if self._field and command == "delete":
            self.workspace.edit("Delete expression", [Delete(self.path, self._field)])
        elif self._field and command == "duplicate":
            self._add(value_at(self.data, self._field))

    # The subject, the camera and the light

    def _choose(self, kind: str) -> None:
        def take(name: str, edits: list[Edit]) -> None:
            self.workspace.edit(f"Choose {kind}", [*edits, Put(self.path, (kind,), name)])

        names = Names(self.workspace, kind)
        anchor = self._empty.focusWidget() or self._empty
        Chooser(anchor, names.known(take), partial(names.new, take), centered=anchor is self._empty)

    def _use(self, tool: str) -> None:
        self.easel.tool = tool
        self.easel.update()

    def _frame(self, name: str) -> None:
        camera = self.data["camera"] | {"frames": name, "zoom": 100, "right": 0, "up": 0}
        self.workspace.edit(f"Frame {name}", [Put(self.path, ("camera",), camera)])
        self._follow()

    def _put(self, field: Field, value: float) -> Put:
        schema = schema_at(self.document.kind.schema, self.data, field)
        number = (round(value) + 180) % 360 - 180 if field[-1] == "yaw" else round(value)
        return Put(self.path, field, min(max(number, schema["minimum"]), schema["maximum"]))

    def _begin(self, what: str) -> None:
        if not isinstance(self._subject, portraits.Sitting):
            return
        camera = self._field or ("camera",)
        title, *rates = {
            "camera": ("Orbit camera", ((*camera, "yaw"), -220), ((*camera, "pitch"), 140)),
            "light": ("Move light", (("light", "yaw"), 200), (("light", "pitch"), -160)),
            "place": ("Place subject", (("camera", "right"), 100), (("camera", "up"), -100)),
        }[what if self._subject.is_model else "place"]
        self._drag = self.project.begin(title), [(f, value_at(self.data, f), rate) for f, rate in rates]

    def _move(self, *moved: float) -> None:
        if self._drag and self._drag[0].open:
            gesture, starts = self._drag
            gesture.apply(
                [self._put(f, start + rate * by) for (f, start, rate), by in zip(starts, moved, strict=True)]
            )

    def _end(self, kept: bool) -> None:
        if drag := self._drag:
            self._drag = None
            (drag[0].commit if kept else drag[0].cancel)()

    def _zoom(self, by: float) -> None:
        if isinstance(self._subject, portraits.Sitting):
            field = *(self._field or ("camera",)), "zoom"
            self.workspace.edit(
                "Zoom portrait", [self._put(field, value_at(self.data, field) * by)], (self.path, field)
            )

    # A picture of the designer's own

    def _ask_for_png(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Use a PNG", "", "PNG pictures (*.png)")[0]:
            self._take_png(Path(name))

    def _take_png(self, file: Path) -> None:
        try:
            if not file.is_file() or file.stat().st_size > MAX_FILE_BYTES:
                raise ReadError(f"It is not a file of at most {MAX_FILE_BYTES >> 20} MB.")
            png.decode(content := file.read_bytes(), indexed=False)
        except (OSError, ReadError) as error:
            self.workspace.refused.emit(readable(f"{file.name} cannot be used. {error}"))
        else:
            self.workspace.edit("Use a PNG", [Put(self.path, ("file",), as_array(content))])

    def _drop_png(self) -> None:
        self.workspace.edit("Remove the PNG", [Put(self.path, ("file",), as_array(b""))])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls()]
        if len(files) == 1 and files[0].lower().endswith(".png"):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._take_png(Path(event.mimeData().urls()[0].toLocalFile()))
