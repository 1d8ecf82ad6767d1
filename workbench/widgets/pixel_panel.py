"""What the sprite and tile set editors share: a canvas, the drawing tools, colours and the clipboard."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QHideEvent, QImage, QPainter, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QToolBar, QWidget

from engine.content.png import size_fault
from engine.content.sprite_layers import merged
from engine.core.data import Pixels, Record
from engine.graphics.indexing import to_indexed
from engine.graphics.sheets import to_rgba
from workbench.model import colors
from workbench.model.edits import Edit, Paint
from workbench.model.project import Change
from workbench.widgets import fitting, grid_tools, pixel_clipboard, theme
from workbench.widgets.basics import SpinBox, action, ask, column, label, row, tip, toolbar
from workbench.widgets.canvas import Tool
from workbench.widgets.color_bar import ColorBar
from workbench.widgets.dialogs import in_background
from workbench.widgets.grid_select import Select
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import is_readable, side_bar
from workbench.widgets.pictures import image_of
from workbench.widgets.pixel_canvas import PixelCanvas
from workbench.widgets.workspace import Workspace

_LARGEST_PENCIL = 32


class _PixelSurface(grid_tools.Surface):
    picks_blocks = False

    def __init__(self, panel: "PixelPanel") -> None:
        super().__init__(panel.project)
        self._panel = panel

    def cells(self) -> NDArray[Any] | None:
        if not (self._panel.readable and self._panel.drawable):
            return None
        x, y, width, height = self._panel.window_on_sheet()
        return self._panel.data["pixels"][y : y + height, x : x + width]

    def edit(self, x: int, y: int, block: NDArray[Any]) -> Edit:
        left, top, _, _ = self._panel.window_on_sheet()
        return Paint(self._panel.path, ("pixels",), left + x, top + y, block)

    def brush(self) -> NDArray[Any]:
        size = self._panel.pencil_size.value()
        return self._panel.color_bar.ink().repeat(size, 0).repeat(size, 1)

    def pick(self, block: NDArray[Any]) -> None:
        """What is seen there, whichever layer it is on."""
        x, y = self._panel.canvas.pointer.cell() if self._panel.canvas.pointer else (-1, -1)
        seen = merged([each[y : y + 1, x : x + 1] for each in self._panel.picture()])
        self._panel.color_bar.take((seen if seen.size else block)[0, 0])

    def image(self, block: NDArray[Any]) -> QImage:
        return image_of(block, self.project.palette)

    def copy(self, block: NDArray[Any]) -> None:
        pixel_clipboard.copy(block, self.project.palette)

    def pasted(self) -> NDArray[Any] | None:
        panel, palette = self._panel, self.project.palette
        block = pixel_clipboard.pasted(palette)
        if block is None or (fault := size_fault(*block.shape[1::-1])):
            panel.workspace.refused.emit("There is no picture on the clipboard." if block is None else fault)
            return None
        if not panel.indexed or block.ndim == 2:
            return block if panel.indexed else to_rgba(block, palette)
        if not colors.fits(block, palette):
            keep, match = "Convert to full colour", "Use the nearest colours"
            text = f"The picture has colours that are not in the palette, and “{panel.document.name}” is indexed."
            answer = ask(panel, "Paste", text, (keep, match, "Cancel"))
            if answer == keep and panel.readable:
                panel.make_full_color()
                return block
            if answer != match:
                return None
        return in_background(panel, "Matching colours", lambda progress: to_indexed(block, palette))


class PixelPanel(DocumentPanel):
    """A subclass says which part of its sheet is drawn on, and calls `assemble`."""

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        if not workspace.color and not self.data["pixels"].any():
            workspace.set_color(1)
        self._emptied: list[tuple[QToolBar, list[QAction]]] = []
        self.surface = _PixelSurface(self)
        self.select = Select(self.surface)
        self.color_bar = ColorBar(workspace)
        self.canvas = PixelCanvas(
            lambda: self.picture() if self.readable else [], lambda: self.project.palette
        )
        self.canvas.over.append(self._paint_pixel_grid)
        self.pencil_size = SpinBox(1, _LARGEST_PENCIL, 1, "px")
        self.pencil_size.setAccessibleName("Pencil size")
        self.pencil_size.setToolTip(tip("Size of the pencil and the eraser ([ and ])"))
        self._shapes = grid_tools.Rectangle(self.surface), grid_tools.Ellipse(self.surface)
        self._filled = action(
            self, "Fill rectangles and ellipses", self._fill_shapes, "square-opacity", (), True
        )
        self._pixel_grid = action(self, "Pixel grid", self.canvas.update, "grid", "Ctrl+'", True)
        self._to_full = action(self, "Convert to full colour", self.make_full_color, "invert-colors")
        self._to_indexed = action(
            self, "Convert to indexed colour", self._make_indexed, "palette-swatch-outline"
        )
        action(self, "Smaller pencil", lambda: self._grow_pencil(-1), keys="[")
        action(self, "Larger pencil", lambda: self._grow_pencil(1), keys="]")
        self._facts = label(role="dim")
        self._facts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._facts.setMargin(theme.em(0.2))
        self.canvas.hinted.connect(workspace.hinted)
        self.canvas.pointer_moved.connect(self._follow_pointer)
        self.canvas.view_changed.connect(self._follow_pointer)
        self.setFocusProxy(self.canvas)

    def assemble(
        self,
        tools: Sequence[Tool],
        commands: Sequence[QAction | None],
        side: QLayout,
        below: Sequence[QWidget] = (),
    ) -> None:
        """Lay the panel out, with the subclass's own tools and commands after the shared ones."""
        surface = self.surface
        drawing = [
            grid_tools.Brush(surface),
            grid_tools.Eraser(surface),
            grid_tools.Line(surface),
            *self._shapes,
        ]
        drawing += [grid_tools.Fill(surface), grid_tools.Eyedropper(surface)]
        chosen = self.canvas.tool_actions(self, [*drawing, self.select, *tools])
        left = toolbar(*chosen[: -len(tools)], None, *chosen[-len(tools) :], upright=True)
        top = toolbar(
            self.pencil_size,
            self._filled,
            None,
            action(self, "Flip left to right", lambda: self.flip(True), "flip-horizontal", "Shift+H"),
            action(self, "Flip top to bottom", lambda: self.flip(False), "flip-vertical", "Shift+V"),
            None,
            *commands,
            self._to_full,
            self._to_indexed,
            None,
            self._pixel_grid,
            *self.canvas.view_actions(self),
        )
        main = column(self.canvas, self._facts, *below, gap=0, grow=self.canvas)
        body = row(left, main, side_bar(side), gap=0, grow=main)
        self.setLayout(column(top, body, gap=0, grow=body))
        self.refresh(Change())

    def hideEvent(self, event: QHideEvent) -> None:
        """Buttons are much of a tab's memory, so one that is behind others has none."""
        if not event.spontaneous() and not self._emptied:
            bars: list[QToolBar] = list(self.findChildren(QToolBar))
            self._emptied = [(bar, bar.actions()) for bar in bars]
            for bar, actions in self._emptied:
                for each in actions:  # PySide's `clear` would invalidate them
                    bar.removeAction(each)

    def showEvent(self, event: QShowEvent) -> None:
        for bar, actions in self._emptied:
            bar.addActions(actions)
        self._emptied = []

    def window_on_sheet(self) -> tuple[int, int, int, int]:
        """The x, y, width and height of what is drawn on."""
        raise NotImplementedError

    def picture(self) -> list[Pixels]:
        """What the canvas shows, from the back to the front."""
        return [self.data["pixels"]]

    @property
    def drawable(self) -> bool:
        return True

    def flip(self, horizontally: bool) -> None:
        self.select.flip(horizontally)

    def facts(self) -> str:
        """A few words on the art, for the line under the canvas."""
        raise NotImplementedError

    @property
    def readable(self) -> bool:
        return is_readable(self)

    @property
    def indexed(self) -> bool:
        return self.data["colors"] == "indexed"

    def refresh(self, change: Change) -> None:
        if not (change.edits and change.only_paint):
            self.color_bar.refresh(self.indexed)
            self._to_full.setVisible(self.indexed)
            self._to_indexed.setVisible(not self.indexed)
            self.canvas.content_resized()
            self._follow_pointer()
        self.canvas.update()

    def perform(self, command: EditCommand) -> None:
        """With nothing selected, Copy takes the whole picture, as it is seen."""
        if command in ("paste", "select_all"):
            self.canvas.set_tool(self.select)
        if command == "copy" and self.select.box is None:
            self.surface.copy(merged(self.picture()))
        else:
            self.select.perform(command)
        self.canvas.update()

    def view_state(self) -> Record:
        return self.canvas.view_state() | {"grid": self._pixel_grid.isChecked()}

    def restore_view(self, state: Record) -> None:
        self.canvas.restore_view(state)
        self._pixel_grid.setChecked(bool(state.get("grid")))

    def make_full_color(self) -> None:
        pixels = to_rgba(self.data["pixels"], self.project.palette)
        self.workspace.edit("Convert to full colour", colors.converting(self.document, pixels))

    def _make_indexed(self) -> None:
        document = self.document
        indexes = fitting.fitted(self, self.data["pixels"], self.project.palette)
        if indexes is not None and self.project.documents.get(self.path) is document:
            self.workspace.edit(fitting.TITLE, colors.converting(document, indexes))

    def _fill_shapes(self) -> None:
        for shape in self._shapes:
            shape.solid = self._filled.isChecked()

    def _grow_pencil(self, by: int) -> None:
        self.pencil_size.setValue(self.pencil_size.value() + by)
        self.canvas.update()

    def _paint_pixel_grid(self, painter: QPainter, visible: QRectF) -> None:
        if self._pixel_grid.isChecked():
            self.canvas.paint_grid(painter, visible, (1, 1))

    def _follow_pointer(self) -> None:
        pointer = self.canvas.pointer
        self.select.aim(pointer)
        if self.readable:
            parts = [self.facts(), "indexed" if self.indexed else "full colour", f"{self.canvas.zoom:.0%}"]
            self._facts.setText("  ·  ".join(parts + (["{}, {}".format(*pointer.cell())] if pointer else [])))
