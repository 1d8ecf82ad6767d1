"""The dialogue's page of the locale panel: every line, in the order of the story, against every language."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from engine.content.kinds import KINDS
from engine.content.line_checks import gone
from workbench.model import texts
from workbench.model.edits import Edit
from workbench.panels.locale.foot import Foot
from workbench.panels.locale.line_cells import FIRST, VIEWS, LineCells
from workbench.panels.locale.sheet import Sheet
from workbench.widgets import theme
from workbench.widgets.basics import action, column, tip, toolbar
from workbench.widgets.languages import LanguageButton, add_language
from workbench.widgets.panel import EditCommand
from workbench.widgets.panel_parts import show_words
from workbench.widgets.workspace import Workspace


class LinesPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._project = workspace, workspace.project
        self.cells = LineCells(self._project, self)
        self.sheet = sheet = Sheet(self.cells)
        sheet.horizontalHeader().setMinimumSectionSize(theme.em(6))
        self._confirm = action(self, "Still right", self._confirm_chosen, "check")
        self._confirm.setToolTip(tip("Keep the chosen stale translations as they are"))
        self._visit = action(self, "Go to the line", self._go_to_line, "arrow-right-top")
        self._identify = action(self, "Add line ids", self._add_ids, "pound")
        self._tidy = action(self, "Delete the text of lines that are gone", self._delete_gone, "broom")
        language = action(self, "Add a language", lambda: add_language(self._bar, workspace), "translate")
        self._bar = toolbar(
            self._confirm,
            self._visit,
            None,
            self._identify,
            self._tidy,
            None,
            language,
            LanguageButton(workspace),
        )
        show_words(self._bar, self._confirm, self._identify, language)
        self.foot = Foot("lines", VIEWS)
        sheet.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        sheet.addActions([self._confirm, self._visit])
        self.setLayout(column(self._bar, sheet, self.foot, gap=0, grow=sheet))
        self.setFocusProxy(sheet)
        sheet.typed.connect(self._typed, Qt.ConnectionType.QueuedConnection)
        sheet.selectionModel().selectionChanged.connect(self._follow_selection)
        self.foot.changed.connect(lambda: self.read(pin=False))

    def current(self) -> str:
        """The id of the line."""
        number = self.sheet.currentIndex().row()
        return self.cells.rows[number].id if 0 <= number < len(self.cells.rows) else ""

    def read(self, pin: bool = True) -> None:
        cells, current, header = self.cells, self.current(), self.sheet.horizontalHeader()
        cells.read(self.foot.view, self.foot.search.text(), current * pin)
        if current and current != self.current():
            self._go_to(current, max(self.sheet.currentIndex().column(), 0))
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(0, theme.em(6))
        self.foot.count({view: len(lines) for view, lines in cells.lines.items()})
        self._identify.setEnabled(not all(each.id for each in cells.lines["all"]))
        self._tidy.setEnabled(any(gone(each.data, cells.lines["all"]) for each in cells.locales))
        for widget in (self.sheet, header):
            widget.viewport().update()
        self._follow_selection()

    def _go_to(self, own: str, at: int) -> bool:
        number = next((number for number, each in enumerate(self.cells.rows) if each.id == own), -1)
        self.sheet.go_to(number, at)
        return number >= 0

    def show_line(self, own: str, path: str) -> None:
        """In the column of the locale at `path`."""
        self.read()
        at = next((at for at, each in enumerate(self.cells.locales, FIRST) if each.path == path), FIRST - 1)
        if not self._go_to(own, at) and own:
            self.foot.show_all()
            self._go_to(own, at)

    def _follow_selection(self) -> None:
        index, cells = self.sheet.currentIndex(), self.cells
        self._visit.setEnabled(index.isValid())
        self._confirm.setEnabled(
            bool(cells.lines["stale"]) and any(cells.stale(*each) for each in self.sheet.chosen())
        )
        if not cells.locales:
            self.foot.say("", "Dialogue is written in the default language. Add another to translate it.")
        elif index.isValid():
            self.foot.say(cells.fault(index.row(), index.column()), cells.about(index.row()))
        else:
            self.foot.say("", "")

    def _go_to_line(self) -> None:
        line = self.cells.rows[self.sheet.currentIndex().row()]
        self._workspace.open(KINDS["dialogue"].path(line.file), ("lines", self.cells.number_of(line)))

    def _add_ids(self) -> None:
        self._workspace.edit("Add line ids", self._project.upkeep.missing_ids(self._project.documents))

    def _delete_gone(self) -> None:
        every = self.cells.lines["all"]
        edits = [
            edit
            for each in self.cells.locales
            for edit in texts.translating(each, dict.fromkeys(gone(each.data, every), ("", "")))
        ]
        self._workspace.edit("Delete the text of lines that are gone", edits)

    def _typed(self, own: str, form: str, code: str, text: str) -> None:
        line = next((each for each in self.cells.lines["all"] if each.id == own), None)
        if document := texts.locales(self._project).get(code):
            written = {own: (text, line.checksum if line else "")}
            self._workspace.edit("Translate a line", texts.translating(document, written))

    def _write(self, title: str, given: dict[tuple[int, int], str]) -> None:
        cells, edits = self.cells, list[Edit]()
        for number, document in enumerate(cells.locales, FIRST):
            own = ((cells.rows[row], text) for (row, at), text in given.items() if at == number)
            edits += texts.translating(
                document, {line.id: (text, line.checksum) for line, text in own if line.id}
            )
        self._workspace.edit(title, edits)

    def _confirm_chosen(self) -> None:
        stale = (each for each in self.sheet.chosen() if self.cells.stale(*each))
        self._write("Confirm translations", {each: self.cells.text(*each) for each in stale})

    def perform(self, command: EditCommand) -> None:
        cells = self.cells
        if (given := self.sheet.perform(command)) is None:
            self._workspace.refused.emit("The text has more rows or columns than fit here.")
        elif command == "paste" and any(
            text != cells.text(y, x) for (y, x), text in given.items() if x < FIRST
        ):
            self._workspace.refused.emit("The pasted lines are not those of these rows.")
        elif changed := {cell: text for cell, text in given.items() if text != cells.text(*cell)}:
            self._write("Paste translations" if command == "paste" else "Clear translations", changed)
