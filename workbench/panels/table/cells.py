"""What each cell of a table shows."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QIcon

from engine.content.kinds.table import ITEM
from engine.content.problems import Field
from engine.core.data import Record
from engine.core.variables import HOLDS
from workbench.model.tables import Cell, Column, columns_of
from workbench.widgets import theme
from workbench.widgets.basics import tip
from workbench.widgets.chooser import Index
from workbench.widgets.sheet import SheetCells, tick_box, title_width
from workbench.widgets.workspace import Workspace

HOLDS_ICONS = {"number": "pound", "flag": "checkbox-marked-outline", "text": "format-text"}
HEADER = -1
"""The row that a field's own problems are in."""
_WIDTHS = {"name": 9, "text": 11, "number": 4.5, "flag": 4.5, "sprite": 7, "slot": 6, "effects": 6}
_ROLE, _ALIGN = Qt.ItemDataRole, Qt.AlignmentFlag


class Cells(SheetCells):
    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.items: list[Record] = []
        self.columns: list[Column] = []

    def show_table(self, table: Record) -> None:
        items, columns = table["items"], columns_of(table)
        with self.resized(len(items), len(columns)):
            self.items, self.columns = items, columns

    def holds(self, cell: Cell) -> str:
        return self.columns[cell[1]].holds

    def written(self, cell: Cell) -> str:
        return self.columns[cell[1]].text(self.items[cell[0]])

    def identity(self, row: int) -> str:
        return str(self.items[row]["name"])

    def heading(self, at: int) -> tuple[str, int]:
        column = self.columns[at]
        title = title_width(column.title) + theme.em(1.4) * (column.number is not None)
        return "/".join(map(str, column.field)), max(theme.em(_WIDTHS[column.holds]), title)

    def cell_of(self, field: Field) -> Cell | None:
        """What is in no column counts as the name's."""
        match field:
            case ("items", int(row), *rest):
                inside = (n for n, c in enumerate(self.columns) if tuple(rest[: len(c.field)]) == c.field)
                return row, next(inside, 0)
            case ("fields", int(number), *_):
                return HEADER, number + 1
        return None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        item, column = self.items[index.row()], self.columns[index.column()]
        match role:
            case _ROLE.DisplayRole:
                return _shown(item, column)
            case _ROLE.DecorationRole:
                return self._icon(item, column)
            case _ROLE.TextAlignmentRole if column.holds == "number":
                return _ALIGN.AlignRight | _ALIGN.AlignVCenter
            case _ROLE.ForegroundRole if column.holds == "effects" or not column.value(item):
                return QColor(theme.DIM)
            case _ROLE.ToolTipRole:
                problem = self.problems.get((index.row(), index.column()))
                return tip(problem.message if problem else column.text(item) * (column.holds == "text"))
        return None

    def _icon(self, item: Record, column: Column) -> QIcon | None:
        if column.holds == "flag" and isinstance(value := column.value(item), bool):
            return tick_box(value)
        if column.holds == "sprite" and item["icon"]:
            return self._workspace.icon("sprite", item["icon"])
        return theme.icon("flash", theme.WARNING) if column.holds == "effects" and item["do"] else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1) if role == _ROLE.DisplayRole else None
        column, problem = self.columns[section], self.problems.get((HEADER, section))
        own = column.number is not None
        match role:
            case _ROLE.DisplayRole:
                return column.title
            case _ROLE.DecorationRole if problem:
                return theme.icon(*theme.SEVERITY[problem.severity])
            case _ROLE.DecorationRole if own:
                return theme.icon(HOLDS_ICONS[column.holds], theme.ACCENT)
            case _ROLE.ToolTipRole if problem:
                return tip(problem.message)
            case _ROLE.ToolTipRole if own:
                return tip(
                    f"Holds {HOLDS[column.holds]}. Double-click to rename it, or right-click for more."
                )
            case _ROLE.ToolTipRole:
                return tip(ITEM["properties"][column.field[0]]["description"] or "Every item has this.")
        return None


def _shown(item: Record, column: Column) -> str:
    if column.holds == "effects":
        return {0: "", 1: "1 effect"}.get(count := len(item["do"]), f"{count} effects")
    return column.text(item).replace("\n", " ↵ ")
