"""Animated tiles: the tool that picks them in order, and its page of the side bar."""

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QHideEvent, QIcon, QImage, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.content.kinds.tileset import ANIMATION
from engine.core.data import Record
from workbench.model import tilesets
from workbench.model.edits import Delete, Insert, Put
from workbench.model.project import Gesture
from workbench.model.shapes import Cell
from workbench.panels.tileset.marking import TileTool
from workbench.widgets import theme
from workbench.widgets.art_view import ArtView, glance
from workbench.widgets.basics import (
    SpinBox,
    column,
    delayed,
    holder,
    label,
    push_button,
    row,
    tip,
    tool_button,
)
from workbench.widgets.canvas import Canvas, Pointer, line_pen
from workbench.widgets.name_list import NameList
from workbench.widgets.pictures import thumbnail
from workbench.widgets.pixel_panel import PixelPanel

_TIME, _MOST_TILES = ANIMATION["properties"]["ms"], ANIMATION["properties"]["tiles"]["maxItems"]


class Animate(TileTool):
    title, icon, key = "Animated tiles", "animation-play-outline", "A"
    hint = "Click or drag over tiles in the order that they play. The right button takes one out."

    def __init__(self, panel: PixelPanel) -> None:
        super().__init__(panel)
        self.chosen: int | None = None
        self._previous: Cell | None = None

    @property
    def index(self) -> int | None:
        """The animation that clicks add to. With none, a click starts one."""
        count = len(self.panel.data["animations"]) if self.panel.readable else 0
        return self.chosen if self.chosen is not None and self.chosen < count else None

    def press(self, pointer: Pointer) -> None:
        self._previous = None
        super().press(pointer)

    def mark(self, gesture: Gesture, cells: list[Cell], pointer: Pointer) -> None:
        for cell in cells:
            if cell != self._previous:
                self._previous = cell
                (self._take_out if pointer.right else self._append)(gesture, tilesets.name_of(cell))

    def _append(self, gesture: Gesture, name: str) -> None:
        path, animations = self.panel.path, self.panel.data["animations"]
        if self.index is None:
            self.chosen = len(animations)
            gesture.apply([Insert(path, ("animations", self.chosen), {"tiles": [name]})])
        elif (count := len(animations[self.index]["tiles"])) < _MOST_TILES:
            gesture.apply([Insert(path, ("animations", self.index, "tiles", count), name)])

    def _take_out(self, gesture: Gesture, name: str) -> None:
        if (index := self.index) is None or name not in (
            tiles := self.panel.data["animations"][index]["tiles"]
        ):
            return
        if len(tiles) == 1:
            self.chosen = None
            gesture.apply([Delete(self.panel.path, ("animations", index))])
        else:
            last = len(tiles) - 1 - tiles[::-1].index(name)
            gesture.apply([Delete(self.panel.path, ("animations", index, "tiles", last))])

    def paint(self, painter: QPainter, canvas: Canvas) -> None:
        if not self.panel.readable:
            return
        inset = 1.5 / canvas.scale
        for index, animation in enumerate(self.panel.data["animations"]):
            turns: Record = {}
            for turn, name in enumerate(animation["tiles"], 1):
                turns.setdefault(name, []).append(str(turn))
            for tile, numbers in self.in_view(turns, canvas):
                area, chosen = self.area(tile).adjusted(inset, inset, -inset, -inset), index == self.index
                painter.setPen(line_pen(theme.ACCENT, 3) if chosen else line_pen(theme.TEXT, dashed=True))
                painter.drawRect(area)
                if chosen:
                    _paint_badge(painter, area, ",".join(numbers))
        self.paint_pointer(painter, canvas)


def _paint_badge(painter: QPainter, area: QRectF, text: str) -> None:
    """In the corner of a tile, at the same size whatever the zoom."""
    painter.save()
    badge = painter.transform().mapRect(area)
    painter.resetTransform()
    badge.setSize(painter.fontMetrics().size(0, f" {text} ").toSizeF())
    painter.fillRect(badge, QColor(theme.ACCENT))
    painter.setPen(QColor(theme.WELL))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


class AnimationPage(QWidget):
    def __init__(self, tool: Animate) -> None:
        super().__init__()
        self._tool, self._panel, self._turn = tool, tool.panel, 0
        self._timer = delayed(self, 0, self._advance)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self.list, self.preview = NameList(), ArtView()
        self.preview.setFixedHeight(theme.em(6))
        self.time = SpinBox(_TIME["minimum"], _TIME["maximum"], unit="ms")
        self.time.setAccessibleName("Time for each tile")
        self.time.setToolTip(tip("How long each tile shows"))
        self._delete = tool_button("trash-can-outline", "Delete the animation", self.delete)
        self._new = push_button("New animation", lambda: self.choose(None), "plus", "add")
        self._about = label(role="dim", wrap=True)
        self._playing = holder(column(self.preview, row(label("Each for"), self.time, grow=self.time)))
        heading = row(label("Animated tiles", "heading"), None, self._delete)
        self.setLayout(column(heading, self.list, self._new, self._playing, self._about))
        self.list.chosen.connect(lambda index: self.choose(index if index >= 0 else None))
        self.time.valueChanged.connect(self._set_time)

    @property
    def _animation(self) -> Record:
        return {} if self._tool.index is None else self._panel.data["animations"][self._tool.index]

    def _image(self, name: str) -> QImage:
        (across, down), data = tilesets.place_of(name), self._panel.data
        width, height = data["tile_width"], data["tile_height"]
        tile = data["pixels"][down * height :, across * width :][:height, :width]
        return glance(tile, self._panel.project.palette)

    def choose(self, index: int | None) -> None:
        self._tool.chosen, self._turn = index, 0
        self.refresh()
        self._panel.canvas.update()

    def refresh(self) -> None:
        animation, index = self._animation, self._tool.index
        rows = [
            (" ".join(each["tiles"]), QIcon(thumbnail(self._image(each["tiles"][0]), theme.icon_size())))
            for each in self._panel.data["animations"]
        ]
        self.list.show_rows(rows, -1 if index is None else index)
        for widget in (self._new, self._playing):
            widget.setVisible(bool(animation))
        self._delete.setEnabled(bool(animation))
        self._about.setText(
            f"Click more tiles to add them. Wherever {animation['tiles'][0]} is on a map, they all play."
            if animation
            else "Click the first tile of a new animation, then the others in order."
        )
        if animation and animation["ms"] != self.time.value():
            self._timer.stop()
            with QSignalBlocker(self.time):
                self.time.setValue(animation["ms"])
        self._play()

    def _play(self) -> None:
        if (animation := self._animation) and self.isVisible():
            self.preview.show_image(self._image(animation["tiles"][self._turn % len(animation["tiles"])]))
            if not self._timer.isActive():
                self._timer.start(animation["ms"])

    def _advance(self) -> None:
        self._turn += 1
        self._play()

    def showEvent(self, event: QShowEvent) -> None:
        self._play()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _set_time(self, milliseconds: int) -> None:
        if self._tool.index is not None:
            self._timer.start(milliseconds)
            edit = Put(self._panel.path, ("animations", self._tool.index, "ms"), milliseconds)
            self._panel.workspace.edit("Set tile time", [edit], (edit.document, edit.field))

    def delete(self) -> None:
        if (index := self._tool.index) is not None:
            self.choose(None)
            self._panel.workspace.edit("Delete animation", [Delete(self._panel.path, ("animations", index))])
