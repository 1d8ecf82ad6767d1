"""What each cell of the dialogue's sheet shows: a row for each line, and a column for each other language."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QStandardItemModel

from engine.content.document import Document
from engine.content.line_checks import Source, fault_of, is_stale, sources_of
from engine.core.data import Record
from workbench.model import texts
from workbench.model.project import Project
from workbench.widgets import theme
from workbench.widgets.basics import tip
from workbench.widgets.chooser import Index

VIEWS = {"all": "All lines", "missing": "Missing", "stale": "Stale", "faulty": "Placeholders or markup wrong"}
FIRST = 2
"""The first column of translations. The speaker and the line as it is written come before it."""
_ROLE = Qt.ItemDataRole


class LineCells(QStandardItemModel):
    """It stores no items, and reads the project."""

    def __init__(self, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self._project = project
        self._files: dict[str, Record] = {}
        self._headings: list[str] = []
        self.rows: list[Source] = []
        self.locales: list[Document] = []
        self.lines: dict[str, list[Source]] = {view: [] for view in VIEWS}

    def read(self, view: str, wanted: str, pinned: str) -> None:
        """The line with the `pinned` id stays whatever the filter says, so that none vanishes in mid-edit."""
        builder, wanted = self._project.builder, wanted.casefold()
        files, named = builder.dialogue().files, builder.text_pack()["locale"]
        locales, every = list(texts.locales(self._project).values()), sources_of(files)
        written, others = next(iter(locales), None), locales[1:]
        tables = [each.data for each in others]
        missing = [{each for each in every if not data["lines"].get(each.id)} for data in tables]
        found = {
            "missing": set().union(*missing),
            "stale": {each for data in tables for each in every if is_stale(data, each)},
            "faulty": {each for data in tables for each in every if fault_of(data, each)},
        }
        self.lines = {"all": every} | {name: list(lines) for name, lines in found.items()}

        def shows(line: Source) -> bool:
            said = line.speaker, line.words, line.id, *(data["lines"].get(line.id, "") for data in tables)
            matches = (view == "all" or line in found[view]) and wanted in "\n".join(said).casefold()
            return matches or line.id == pinned != ""

        rows = list(filter(shows, every)) if wanted or view != "all" else every
        self.setRowCount(min(len(rows), self.rowCount()))
        self.setColumnCount(min(len(others) + FIRST, self.columnCount()))
        self._files, self.rows, self.locales = files, rows, others
        self._headings = [
            "Speaker",
            f"{named[written.name]['name'] if written else 'Line'}  ·  as written",
        ] + [
            f"{named[each.name]['name']}  ·  {100 * (len(every) - len(lacking)) // max(len(every), 1)}%"
            for each, lacking in zip(others, missing, strict=True)
        ]
        self.setRowCount(len(rows))
        self.setColumnCount(len(others) + FIRST)

    def place(self, row: int, column: int) -> list[str]:
        return [self.rows[row].id, "", self.locales[column - FIRST].name]

    def number_of(self, line: Source) -> int:
        """In its file, from 0."""
        return int(self._files[line.file]["lines"][line.node] + line.row - 1)

    def applies(self, row: int, column: int) -> bool:
        """Whether there is anything to type in a cell."""
        return column >= FIRST and bool(self.rows[row].id)

    def stale(self, row: int, column: int) -> bool:
        return column >= FIRST and is_stale(self.locales[column - FIRST].data, self.rows[row])

    def text(self, row: int, column: int) -> str:
        line = self.rows[row]
        return (
            (line.speaker, line.words)[column]
            if column < FIRST
            else self.locales[column - FIRST].data["lines"].get(line.id, "")
        )

    def fault(self, row: int, column: int) -> str:
        if column < FIRST:
            return ""
        if not self.rows[row].id:
            return (
                "This line needs an id first. Saving its dialogue gives it one, and so does “Add line ids”."
            )
        if self.stale(row, column):
            return "Stale: the line has changed since this was written. Edit it, or mark it “Still right”."
        if not self.text(row, column):
            return "Missing, so the game shows the line as it is written."
        return fault_of(self.locales[column - FIRST].data, self.rows[row])

    def about(self, row: int) -> str:
        """The line as its file has it, which tells what each placeholder stands for."""
        line = self.rows[row]
        written = (self._project.data("dialogue", line.file) or {"lines": []})["lines"][
            self.number_of(line) :
        ][:1]
        return f"{line.file} › {self._files[line.file]['nodes'][line.node]['title']}:  {''.join(written).strip()}"

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        editable = index.isValid() and self.applies(index.row(), index.column())
        return usual | Qt.ItemFlag.ItemIsEditable if editable else usual

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        cell = row, column = index.row(), index.column()
        text = self.text(*cell)
        match role:
            case _ROLE.DisplayRole if column >= FIRST and not text:
                return "missing" if self.rows[row].id else "no id yet"
            case _ROLE.DisplayRole:
                return "stale · " * self.stale(*cell) + text.replace("\n", " ↵ ")
            case _ROLE.ForegroundRole if column >= FIRST and not text:
                return QColor(theme.WARNING)
            case _ROLE.ForegroundRole if not column:
                return QColor(theme.DIM)
            case _ROLE.ToolTipRole:
                return tip(self.fault(*cell) or text)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        wanted = role == _ROLE.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None
