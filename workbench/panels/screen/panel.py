"""A screen's canvas, with the list of its elements."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QMimeData, QRect, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from engine.content.kinds.screen import ELEMENT
from engine.content.problems import Field
from engine.content.sentences import sentence
from engine.core.data import Record
from engine.graphics.frame import Draw
from workbench.model.edits import Delete, Insert, moved
from workbench.model.project import Change
from workbench.panels.screen.preview import backdrop, preview
from workbench.panels.screen.tool import Arrange
from workbench.widgets import theme
from workbench.widgets.basics import action, column, label, row, toolbar
from workbench.widgets.canvas import Canvas
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.workspace import Workspace

_ICONS = {
    "text": "format-text",
    "icon": "image-outline",
    "bar": "gauge",
    "box": "rectangle-outline",
    "button": "button-pointer",
    "grid": "view-list-outline",
    "entry": "form-textbox",
}
_CLIPBOARD = "application/x-playbench-elements"


class _ScreenCanvas(Canvas):
    """It draws the screen again only when it is looked at."""

    def __init__(self, render: Callable[[], tuple[QImage, list[QRect]]]) -> None:
        super().__init__()
        self._render = render
        self._made: tuple[QImage, list[QRect]] | None = None

    def invalidate(self) -> None:
        self._made = None
        self.update()

    def _current(self) -> tuple[QImage, list[QRect]]:
        self._made = self._made or self._render()
        return self._made

    @property
    def rects(self) -> list[QRect]:
        return self._current()[1]

    def content_size(self) -> QSize:
        return self._current()[0].size()

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        painter.drawImage(0, 0, self._current()[0])


class ScreenPanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.chosen: list[int] = []
        self._behind: list[Draw] | None = None
        self.canvas = _ScreenCanvas(self._render)
        self.canvas.set_tool(Arrange(self))
        self.canvas.hinted.connect(workspace.hinted)
        self.list = QListWidget()
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setIconSize(theme.icon_size())
        self.list.setFixedWidth(theme.em(11))
        self.list.itemSelectionChanged.connect(
            lambda: self.choose(sorted(i.row() for i in self.list.selectedIndexes()))
        )
        self._empty = label("Nothing here yet. Add text, an icon, a bar or a box above.", "dim", wrap=True)
        self._empty.setFixedWidth(theme.em(11))
        self._empty.setMargin(theme.em(0.5))
        adders = toolbar(
            *(action(self, f"Add {name}", partial(self._add, name), icon) for name, icon in _ICONS.items())
        )
        adders.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for each, name in zip(adders.actions(), _ICONS, strict=True):
            each.setIconText(name.title())
        others = toolbar(
            action(self, "Send backward", partial(self._restack, -1), "arrange-send-backward", "PgDown"),
            action(self, "Bring forward", partial(self._restack, 1), "arrange-bring-forward", "PgUp"),
            None,
            *self.canvas.view_actions(self),
        )
        body = row(column(self._empty, self.list), self.canvas, gap=0, grow=self.canvas)
        self.setLayout(column(row(adders, None, others), body, gap=0, grow=body))
        self.setFocusProxy(self.canvas)
        self._list_elements()

    @property
    def elements(self) -> list[Record]:
        return self.data["elements"]

    def _render(self) -> tuple[QImage, list[QRect]]:
        if self._behind is None:
            self._behind = backdrop(self.project, self.document.name)
        return preview(self.project, self.document.name, self._behind, self.chosen)

    def refresh(self, change: Change) -> None:
        if change.documents != {self.path}:
            self._behind = None
        self.canvas.invalidate()
        if change.touches(self.path):
            self._list_elements()

    def _list_elements(self) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            for element in self.elements:
                words = " ".join(sentence(ELEMENT, element).split())
                self.list.addItem(QListWidgetItem(theme.icon(_ICONS[element["type"]], theme.DIM), words))
        self._empty.setVisible(not self.elements)
        self.choose([number for number in self.chosen if number < len(self.elements)])

    def choose(self, numbers: list[int]) -> None:
        with QSignalBlocker(self.list):
            for number in range(self.list.count()):
                self.list.item(number).setSelected(number in numbers)
        if numbers != self.chosen:
            self.chosen = numbers
            self.canvas.invalidate()
            self.selection_changed.emit()

    def selected(self) -> list[Field]:
        return [("elements", number) for number in self.chosen]

    def reveal(self, field: Field) -> None:
        if len(field) > 1 and isinstance(field[1], int) and field[1] < len(self.elements):
            self.choose(self.chosen if field[1] in self.chosen else [field[1]])

    def _append(self, label: str, elements: list[Record]) -> None:
        first = len(self.elements)
        if self.workspace.edit(
            label, [Insert(self.path, ("elements", first + n), e) for n, e in enumerate(elements)]
        ):
            self.choose(list(range(first, len(self.elements))))

    def _add(self, kind: str) -> None:
        """Under those that are there already."""
        below = max((rect.bottom() + 3 for rect in self.canvas.rects), default=4)
        self._append(
            f"Add {kind}",
            [{"type": kind, "x": 4, "y": below if below < self.canvas.content_size().height() - 16 else 4}],
        )

    def _restack(self, by: int) -> None:
        if len(self.chosen) == 1 and 0 <= (to := self.chosen[0] + by) < len(self.elements):
            self.workspace.edit("Reorder elements", moved(self.document, ("elements", self.chosen[0]), to))
            self.choose([to])

    def perform(self, command: EditCommand) -> None:
        chosen, clipboard = [self.elements[number] for number in self.chosen], QGuiApplication.clipboard()
        if command == "select_all":
            self.choose(list(range(len(self.elements))))
        elif command == "duplicate":
            self._append(
                "Duplicate elements", [each | {"x": each["x"] + 4, "y": each["y"] + 4} for each in chosen]
            )
        elif command == "paste":
            with suppress(ValueError):
                self._append(
                    "Paste elements", json.loads(bytes(clipboard.mimeData().data(_CLIPBOARD).data()))
                )
        if command in ("cut", "copy") and chosen:
            content = QMimeData()
            content.setData(_CLIPBOARD, json.dumps(chosen).encode())
            clipboard.setMimeData(content)
        if command in ("cut", "delete"):
            fields = self.selected()[::-1]
            self.choose([])
            self.workspace.edit(f"{command.title()} elements", [Delete(self.path, field) for field in fields])

    def view_state(self) -> Record:
        return self.canvas.view_state()

    def restore_view(self, state: Record) -> None:
        self.canvas.restore_view(state)
