"""What the side bar shows while the collision or terrain tool is chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from engine.content.kinds.tileset import TILE
from engine.content.names import free_name
from engine.content.sentences import capitalized
from workbench.model.edits import Delete, Insert, Put
from workbench.panels.tileset.marking import Collision, Terrain, collision_image
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, push_button, row, tip, tool_button
from workbench.widgets.name_list import NameList
from workbench.widgets.pictures import thumbnail

_SHAPES = TILE["properties"]["collision"]["x-labels"]
_ABOUT_SHAPES = (
    "Actors land on a tile that is solid from above, and jump up through it. A gentle slope takes two tiles. "
    "Slopes hold up actors with gravity, and mirror when their tile is flipped across."
)
_LAYOUTS = {
    "hand": ("By hand", "gesture-tap"),
    "patch": ("3×3 patch", "view-grid"),
    "strip_right": ("4×4, strip at the right", "dock-right"),
    "strip_left": ("4×4, strip at the left", "dock-left"),
}
_ABOUT_LAYOUTS = (
    "A 3×3 patch has corners, edges and a middle. A 4×4 adds an upright strip at one side, "
    "a level strip below and a lone tile where they meet."
)


def _options(options: Mapping[str, tuple[str, QIcon]], choose: Callable[[str], None]) -> NameList:
    made = NameList(len(options))
    made.show_rows(list(options.values()), 0)
    for number, (title, _) in enumerate(options.values()):
        made.item(number).setToolTip(tip(title))
    made.chosen.connect(lambda number: choose(list(options)[number]))
    return made


class CollisionPage(QWidget):
    def __init__(self, tool: Collision) -> None:
        super().__init__()
        shapes = {
            kind: (
                capitalized(_SHAPES[kind]),
                QIcon(thumbnail(collision_image(kind, 16, 16), theme.icon_size())),
            )
            for kind in sorted(_SHAPES, key=lambda kind: kind == "none")
        }
        self.kinds = _options(shapes, lambda kind: setattr(tool, "kind", kind))
        self.setLayout(
            column(label("Collision", "heading"), self.kinds, label(_ABOUT_SHAPES, "dim", wrap=True))
        )


class TerrainPage(QWidget):
    chosen = Signal()

    def __init__(self, tool: Terrain) -> None:
        super().__init__()
        self._tool, self._panel = tool, tool.panel
        layouts = {name: (title, theme.icon(icon)) for name, (title, icon) in _LAYOUTS.items()}
        self.list, self.layouts = NameList(), _options(layouts, self._set_layout)
        self._delete = tool_button("trash-can-outline", "Delete the terrain", self.delete)
        self._empty = label(
            "A terrain is a group of tiles that a map's terrain brush fits together.", "dim", True
        )
        self._marking = holder(
            column(label("Mark", "heading"), self.layouts, label(_ABOUT_LAYOUTS, "dim", True))
        )
        heading = row(label("Terrains", "heading"), None, self._delete)
        new = push_button("New terrain", self._add, "plus", "add")
        self.setLayout(column(heading, self._empty, self.list, new, self._marking))
        self.list.chosen.connect(self.choose)
        self.list.renamed.connect(self._rename)

    def refresh(self) -> None:
        terrains, icon = self._panel.data["terrains"], theme.icon("terrain", theme.DIM)
        self.list.show_rows([(each["name"], icon) for each in terrains], self._tool.index, rename_from=0)
        self._empty.setHidden(bool(terrains))
        self._marking.setHidden(not terrains)
        self._delete.setEnabled(bool(terrains))

    def choose(self, index: int) -> None:
        self._tool.chosen = max(index, 0)
        self.refresh()
        self._panel.canvas.update()
        self.chosen.emit()

    def _set_layout(self, layout: str) -> None:
        self._tool.layout = layout
        self._panel.workspace.hinted.emit(self._tool.hint)

    def _add(self) -> None:
        names = [each["name"] for each in self._panel.data["terrains"]]
        edit = Insert(self._panel.path, ("terrains", len(names)), {"name": free_name("Terrain", names)})
        if self._panel.workspace.edit("New terrain", [edit]):
            self.choose(len(names))

    def delete(self) -> None:
        if self._tool.index >= 0:
            self._panel.workspace.edit(
                "Delete terrain", [Delete(self._panel.path, ("terrains", self._tool.index))]
            )

    def _rename(self, index: int, name: str) -> None:
        if name:
            self._panel.workspace.edit(
                "Rename terrain", [Put(self._panel.path, ("terrains", index, "name"), name)]
            )
        self.refresh()
