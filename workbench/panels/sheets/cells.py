"""What each cell of a sheet of records shows."""

from functools import cache

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from engine.content.problems import Field
from engine.content.sentences import capitalized, phrase
from workbench.model import texts
from workbench.model.sheet_edits import Grid
from workbench.model.sheet_rows import Column, Row
from workbench.model.tables import Cell
from workbench.widgets import marks, theme
from workbench.widgets.basics import tip
from workbench.widgets.chooser import Index
from workbench.widgets.sheet import SheetCells, tick_box, title_width
from workbench.widgets.workspace import Workspace

_ROLE, _ALIGN = Qt.ItemDataRole, Qt.AlignmentFlag
_WIDTHS = {"name": 12, "text": 10, "color": 6.5, "reference": 7, "names": 13}
_INDENT = 0.8  # lines of text


@cache
def _swatch(color: str) -> QIcon:
    pixmap = QPixmap(theme.icon_size(2))
    pixmap.fill(QColor(color))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


class RecordCells(SheetCells):
    def __init__(self, workspace: Workspace, grid: Grid, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self.grid = workspace, grid
        self._numbers: dict[Field, int] = {}
        self._highest: dict[int, float] = {}

    def show_grid(self, grid: Grid) -> None:
        with self.resized(len(grid.rows), len(grid.columns)):
            self.grid, self._highest = grid, {}
            self._numbers = {row.field: number for number, row in enumerate(grid.rows)}

    def cell_of(self, field: Field) -> Cell | None:
        """What is in no column counts as the name's."""
        sizes = (size for size in range(len(field), 0, -1) if field[:size] in self._numbers)
        if not (size := next(sizes, 0)):
            return None
        number = self._numbers[field[:size]]
        row, columns = self.grid.rows[number], enumerate(self.grid.columns)
        return number, next((at for at, each in columns if each.covers(row, field[size:])), 0)

    def holds(self, cell: Cell) -> str:
        row, column = self.grid.rows[cell[0]], self.grid.columns[cell[1]]
        if column.holds == "flag" and not column.matters(row):
            return ""
        return column.holds if column.has(row) or column.holds == "name" else ""

    def written(self, cell: Cell) -> str:
        row, column = self.grid.rows[cell[0]], self.grid.columns[cell[1]]
        return str(row.record["title"]) if row.parent and column.holds == "name" else column.text(row)

    def identity(self, row: int) -> str:
        return self.grid.rows[row].name

    def heading(self, at: int) -> tuple[str, int]:
        column = self.grid.columns[at]
        longest = [*column.schema.get("x-labels", {}).values(), f"0000 {column.schema.get('x-unit', '')}"]
        width = max(theme.em(_WIDTHS.get(column.holds, 0)), *map(title_width, [f"{column.title} ", *longest]))
        return "/".join(map(str, column.field)), width

    def indent(self, cell: Cell) -> int:
        return 0 if cell[1] else theme.em(_INDENT) * self.grid.rows[cell[0]].depth

    def decorate(self, painter: QPainter, area: QRect, cell: Cell) -> None:
        """A veil on what does not matter, a line over each tower, the branches of its tree, and the bars of figures."""
        row, column = self.grid.rows[cell[0]], self.grid.columns[cell[1]]
        if cell[1] and not column.matters(row):
            painter.fillRect(area, marks.tinted(theme.RAISED, 130))
        if self.grid.layout.nested and row.parent is None and cell[0]:
            painter.fillRect(area.x(), area.y(), area.width(), 1, QColor(theme.DISABLED))
        if indent := self.indent(cell):
            x, y = area.x() + indent - theme.em(_INDENT / 4), area.center().y()
            painter.fillRect(x, area.y(), 1, y - area.y(), QColor(theme.DISABLED))
            painter.fillRect(x, y, theme.em(_INDENT / 2), 1, QColor(theme.DISABLED))
        if column.holds == "figure" and (value := column.value(row)):
            if cell[1] not in self._highest:
                self._highest[cell[1]] = max(column.value(each) or 0 for each in self.grid.rows)
            bar = area.adjusted(2, 3, -2, -3)
            bar.setWidth(max(1, round(bar.width() * value / self._highest[cell[1]])))
            painter.fillRect(bar, marks.tinted(theme.TRACK_COLORS[cell[1] % len(theme.TRACK_COLORS)], 60))

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        row, column = self.grid.rows[index.row()], self.grid.columns[index.column()]
        match role:
            case _ROLE.DisplayRole:
                return self._shown(row, column)
            case _ROLE.DecorationRole:
                return self._icon(row, column)
            case _ROLE.TextAlignmentRole if column.holds in ("number", "figure"):
                return _ALIGN.AlignRight | _ALIGN.AlignVCenter
            case _ROLE.ForegroundRole:
                return self._color(row, column)
            case _ROLE.ToolTipRole:
                return tip(self._about((index.row(), index.column()), row, column))
        return None

    def _about(self, cell: Cell, row: Row, column: Column) -> str:
        if problem := self.problems.get(cell):
            return problem.message
        if column.holds == "name":
            return row.caption
        if not column.matters(row):
            return f"{column.title} makes no difference to “{row.caption}” as it is set."
        if column.holds in ("rules", "names") and column.value(row):
            return capitalized(phrase(column.schema, column.value(row)))
        return self._shown(row, column) * (column.holds in ("text", "reference"))

    def _shown(self, row: Row, column: Column) -> str:
        if column.holds == "name":
            return texts.spelled(self._workspace.project, row.label)
        if (value := column.value(row)) is None or column.holds == "flag":
            return ""
        match column.holds:
            case "rules":
                return str(len(value) or "")
            case "text":
                return texts.spelled(self._workspace.project, value).replace("\n", " ↵ ")
            case "names":
                return phrase(column.schema, value) if value else ""
            case "number" | "choice":
                return phrase(column.schema, value).strip()
        return column.text(row)

    def _color(self, row: Row, column: Column) -> QColor | None:
        if column.holds == "name":
            return None
        if not column.matters(row):
            return QColor(theme.DISABLED)
        if column.field[0] == "against" and column.holds == "number":
            more = column.value(row) - column.schema["default"]
            return QColor(theme.GOOD if more > 0 else theme.WARNING if more else theme.DIM)
        return None if column.value(row) else QColor(theme.DIM)

    def _icon(self, row: Row, column: Column) -> QIcon | None:
        if column.holds == "name":
            if likeness := self._workspace.likeness(row.record):
                return likeness
            return (
                _swatch(row.record["color"])
                if "color" in row.record
                else self._workspace.icon(self.grid.layout.noun, "")
            )
        if column.holds == "flag":
            return tick_box(column.value(row)) if column.matters(row) else None
        if column.holds not in ("color", "rules", "reference") or not (value := column.value(row)):
            return None
        if column.holds == "reference":
            kind = column.schema["x-ref"]
            return self._workspace.icon(kind, value) if kind in ("sprite", "model", "portrait") else None
        return _swatch(value) if column.holds == "color" else theme.icon("flash", theme.WARNING)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical:
            return str(section + 1) if role == _ROLE.DisplayRole else None
        column = self.grid.columns[section]
        if role == _ROLE.ToolTipRole:
            return tip("Worked out. " * (column.holds == "figure") + column.schema["description"])
        return column.title if role == _ROLE.DisplayRole else None
