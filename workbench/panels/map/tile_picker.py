"""What a tile layer is painted with: the sheet to take a stamp from, and the terrains."""

from collections.abc import Callable
from itertools import product
from math import ceil

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QScrollBar, QSizePolicy, QWidget

from engine.content.kinds import KINDS
from engine.core.data import Cells, Record
from engine.core.tiles import EMPTY, MAX_SHEET_TILES, place
from engine.graphics.sheets import sheet_size
from workbench.model import shapes
from workbench.model.companions import putting
from workbench.model.shapes import Cell
from workbench.panels.map import cells
from workbench.panels.map.editing import Editing
from workbench.panels.map.tile_tools import TileSurface
from workbench.widgets import marks, theme
from workbench.widgets.basics import caption, column, label, push_button, row, tip, tool_button
from workbench.widgets.canvas import ZOOMS, Canvas, Pointer, Tool
from workbench.widgets.focus import on_pick
from workbench.widgets.forms import choose_document
from workbench.widgets.pictures import image_of, thumbnail

_MOST_TERRAIN_ROWS = 3


class _TakeStamp(Tool):
    hint = "Click a tile to paint with it, or drag to take a block of them. Ctrl+wheel zooms."
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, editing: Editing, taken: Callable[[], None]) -> None:
        self._editing, self._taken = editing, taken
        self._start: Cell | None = None

    def _cell(self, pointer: Pointer) -> Cell | None:
        """The nearest that is on the sheet."""
        if not (tileset := self._editing.tileset):
            return None
        size = tileset["tile_width"], tileset["tile_height"]
        x, y = (
            min(max(at, 0), count - 1, MAX_SHEET_TILES - 1)
            for at, count in zip(pointer.cell(size), sheet_size(tileset["pixels"], *size), strict=True)
        )
        return (x, y) if min(x, y) >= 0 else None

    def press(self, pointer: Pointer) -> None:
        self._start = self._cell(pointer)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._start and (end := self._cell(pointer)):
            self._editing.choose_brush(cells.sheet_block(*shapes.span(self._start, end)))

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        self._taken()


class Sheet(Canvas):
    def __init__(self, editing: Editing, taken: Callable[[], None]) -> None:
        super().__init__()
        self.setAccessibleName("Tiles")
        self._editing = editing
        self._made: tuple[object, object, QImage] = None, None, QImage()
        self.setMinimumHeight(theme.em(3))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.set_tool(_TakeStamp(editing, taken))
        self.bar = QScrollBar()
        self.bar.setCursor(Qt.CursorShape.ArrowCursor)
        self.bar.valueChanged.connect(self._scroll)
        self.view_changed.connect(self._show_scroll)
        self.setLayout(row(None, self.bar))

    def _show_scroll(self) -> None:
        view = self.in_view()
        with QSignalBlocker(self.bar):
            self.bar.setRange(0, max(0, ceil(self.content_size().height() - view.height())))
            self.bar.setPageStep(round(view.height()))
            self.bar.setValue(round(view.top()))
        self.bar.setVisible(self.bar.maximum() > 0)

    def _scroll(self, top: int) -> None:
        view = self.in_view()
        self.center_on(view.center().x(), top + view.height() / 2)

    def content_size(self) -> QSize:
        tileset = self._editing.tileset
        return QSize(*tileset["pixels"].shape[1::-1]) if tileset else QSize(1, 1)

    def stepped(self, at: QPointF, dx: int, dy: int) -> QPointF:
        tileset = self._editing.tileset
        width, height = (tileset["tile_width"], tileset["tile_height"]) if tileset else (1, 1)
        return QPointF((at.x() // width + dx + 0.5) * width, (at.y() // height + dy + 0.5) * height)

    def fit(self) -> None:
        """To the width, with the top in view. A long sheet scrolls."""
        size, room = self.content_size(), self.width() - self.bar.sizeHint().width()
        ratio = self.devicePixelRatioF()
        self.zoom = max(
            (zoom for zoom in ZOOMS if zoom * size.width() <= room * ratio and zoom <= 4 * ratio),
            default=ZOOMS[0],
        )
        if self.zoom < ratio:  # tiles this small are hard to hit, so they take all the room there is
            self.zoom = max(self.zoom, room * ratio / size.width())
        self.center_on(self.width() / 2 / self.scale, self.height() / 2 / self.scale)
        self._fitted = True

    def _image(self, tileset: Record) -> QImage:
        project = self._editing.project
        document = project.documents[KINDS["tileset"].path(self._editing.tileset_name)]
        if self._made[0] is not document or self._made[1] is not project.palette:
            self._made = document, project.palette, image_of(tileset["pixels"], project.palette)
        return self._made[2]

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        if not (tileset := self._editing.tileset):
            return
        width, height = tileset["tile_width"], tileset["tile_height"]
        self.paint_checkerboard(painter, visible)
        painter.drawImage(0, 0, self._image(tileset))
        self.paint_grid(painter, visible, (width, height), 56)
        if not self._editing.terrain:
            boxes = [
                QRectF(x * width, y * height, w * width, h * height)
                for x, y, w, h in _sources(self._editing.stamp)
            ]
            marks.frames(painter, boxes, theme.ACCENT, bold=True)


def _sources(stamp: Cells) -> list[tuple[int, int, int, int]]:
    """Where on the sheet a stamp's tiles are: one rectangle if they make one, or else each by itself."""
    used = {place(value) for value in np.unique(stamp[stamp != EMPTY]).tolist()}
    if used:
        left, top, width, height = box = shapes.span(min(used), max(used))
        if used == set(product(range(left, left + width), range(top, top + height))):
            return [box]
    return [(x, y, 1, 1) for x, y in used]


class TilePicker(QWidget):
    chosen = Signal()

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self.sheet = Sheet(editing, self.chosen.emit)
        self._tileset = push_button("", self._offer_tilesets, role="picker")
        self._tileset.setToolTip(tip("Choose the layer's tile set"))
        self._tileset.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._edit = tool_button("pencil-outline", "Edit the tile set", self._open_tileset)
        self._empty = label(role="dim", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.terrains = QListWidget()
        self.terrains.setAccessibleName("Terrains")
        self.terrains.setIconSize(theme.icon_size())
        self.terrains.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.terrains.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        on_pick(self.terrains, lambda item: self._choose_terrain(self.terrains.row(item)))
        heading = row(self._tileset, self._edit, gap=0.2, margin=0.25, grow=self._tileset)
        layout = column(heading, self.terrains, self.sheet, self._empty, gap=0, grow=self.sheet)
        layout.setStretchFactor(self._empty, 1)
        self.setLayout(layout)
        editing.layer_changed.connect(self._refresh)
        editing.brush_changed.connect(self._show_brush)
        self._refresh()

    def _refresh(self) -> None:
        editing, name, tileset = self._editing, self._editing.tileset_name, self._editing.tileset
        self._tileset.setText(caption(name) or "Choose a tile set…")
        self._tileset.setIcon(editing.workspace.icon("tileset", name))
        self._edit.setEnabled(KINDS["tileset"].path(name) in editing.project.documents)
        self._empty.setText(
            f"The tile set “{name}” is missing or broken."
            if name
            else "The tiles to paint with will be here."
        )
        self._empty.setVisible(not tileset)
        self.sheet.setVisible(bool(tileset))
        self.sheet.content_resized()
        self.terrains.clear()
        for terrain in editing.terrains:
            image = TileSurface(editing).image(cells.sheet_block(*place(terrain.lone_tile), 1, 1))
            item = QListWidgetItem(
                QIcon(thumbnail(image, theme.icon_size())), f"{terrain.name} (terrain)", self.terrains
            )
            item.setToolTip(tip("Paint with this terrain, and its edges fit themselves together (T)"))
        rows = min(self.terrains.count(), _MOST_TERRAIN_ROWS)
        self.terrains.setFixedHeight(rows * self.terrains.sizeHintForRow(0) + theme.em(0.25) if rows else 0)
        self._show_brush()

    def _show_brush(self) -> None:
        terrain = self._editing.terrain
        self.terrains.setCurrentRow(self._editing.terrains.index(terrain) if terrain else -1)
        self.sheet.update()

    def _choose_terrain(self, number: int) -> None:
        self._editing.choose_brush(number)
        self.chosen.emit()

    def next_terrain(self) -> None:
        if count := self.terrains.count():
            self._choose_terrain((self.terrains.currentRow() + 1) % count)
        else:
            self._editing.workspace.hinted.emit("This tile set has no terrains. Edit it to add one.")

    def _offer_tilesets(self) -> None:
        choose_document(self._tileset, self._editing.workspace, "tileset", self._set_tileset)

    def _set_tileset(self, name: str) -> None:
        editing = self._editing
        if editing.use_layer("tiles"):
            editing.workspace.edit(
                "Choose tile set",
                putting(editing.project, editing.path, ("layers", editing.number, "tileset"), name),
            )
            self.chosen.emit()

    def _open_tileset(self) -> None:
        self._editing.workspace.open(KINDS["tileset"].path(self._editing.tileset_name))
