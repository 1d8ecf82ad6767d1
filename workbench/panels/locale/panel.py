"""The locale panel: every key against every language, whichever of them was opened."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from engine.content.kinds.locale import KEY
from engine.content.problems import Field
from engine.core.data import Record
from engine.shell.words import STRINGS
from workbench.model import texts
from workbench.model.edits import Edit, Put
from workbench.model.project import Change
from workbench.panels.locale.cells import VIEWS, Cells, Row
from workbench.panels.locale.foot import Foot
from workbench.panels.locale.lines import LinesPage
from workbench.panels.locale.sheet import Sheet
from workbench.widgets import theme
from workbench.widgets.basics import action, column, holder, label, push_button, row, toolbar
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.dialogs import ask_name
from workbench.widgets.languages import LanguageButton, add_language
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.panel_parts import attempt, is_readable, show_words
from workbench.widgets.workspace import Workspace

_HINT = "Type in a cell to translate it; \\n is a line break. Typing in a key renames it everywhere."
_LINES_HINT = "Type in a cell to translate the words, without the speaker. Keep placeholders such as {0}."
_EMPTY = "Each row is a key, which any text field shows with {text:KEY}. Each column is a language."


class LocalePanel(DocumentPanel):
    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self.cells = Cells(self.project, self)
        self.sheet = sheet = Sheet(self.cells)
        new = action(self, "New key", self._new_key, "table-row-plus-after", "Alt+B")
        language = action(self, "Add a language", lambda: add_language(self._bar, workspace), "translate")
        gather = action(self, "Make all text translatable", self._gather, "auto-fix")
        menus = action(self, "Add the options menu's text", self._add_menus, "menu")
        self._plural = action(self, "Plural", self._toggle_plural, "numeric", checkable=True)
        self._on_keys = [
            action(self, "Rename key", self._rename, "pencil-outline"),
            self._plural,
            action(self, "Go to where it is shown", self._go_to_use, "arrow-right-top"),
            action(self, "Delete keys", self._delete_keys, "table-row-remove"),
        ]
        self._bar = toolbar(
            new, *self._on_keys, None, language, gather, menus, None, LanguageButton(workspace)
        )
        show_words(self._bar, new, language, self._plural)
        self.foot, self.lines, self.tabs = Foot("keys", VIEWS), LinesPage(workspace), QTabBar()
        self.search = self.foot.search
        action(self, "Find a key or message", self._find, keys="Ctrl+F")
        self._empty = self._empty_state()
        sheet.viewport().setLayout(column(self._empty))
        sheet.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        sheet.addActions([new, *self._on_keys])
        self._pages = QStackedWidget()
        self._pages.addWidget(holder(column(self._bar, sheet, self.foot, gap=0, grow=sheet)))
        self._pages.addWidget(self.lines)
        self.tabs.setExpanding(False)
        for title in ("Text", "Dialogue"):
            self.tabs.addTab(title)
        self.setLayout(column(self.tabs, self._pages, gap=0, grow=self._pages))
        self.setFocusProxy(sheet)
        self._read()
        sheet.go_to(0, self._own_column())
        # Qt also ends typing when rows go, which may be in the middle of another edit.
        sheet.typed.connect(self._typed, Qt.ConnectionType.QueuedConnection)
        sheet.selectionModel().selectionChanged.connect(self._follow_selection)
        self.foot.changed.connect(lambda: self._read(pin=False))
        self.tabs.currentChanged.connect(self._turn_page)

    @property
    def _on_lines(self) -> bool:
        return self.tabs.currentIndex() == 1

    def _turn_page(self, number: int) -> None:
        self._pages.setCurrentIndex(number)
        self.setFocusProxy(self.lines if self._on_lines else self.sheet)
        self._read()
        self.selection_changed.emit()

    def _find(self) -> None:
        (self.lines.foot if self._on_lines else self.foot).search.setFocus()

    def _empty_state(self) -> QWidget:
        title, about = label("No keys yet", "title"), label(_EMPTY, "dim", wrap=True)
        about.setFixedWidth(theme.em(22))
        for each in (title, about):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        gather = push_button("Gather the game's text", self._gather, "auto-fix")
        return holder(column(None, title, row(None, about, None), row(None, gather, None), None, gap=0.8))

    def enterEvent(self, event: QEvent) -> None:
        self.workspace.hinted.emit(_LINES_HINT if self._on_lines else _HINT)

    # Following the project

    def _current(self) -> Row:
        number = self.sheet.currentIndex().row()
        return self.cells.rows[number] if 0 <= number < len(self.cells.rows) else Row("")

    def _chosen_keys(self) -> list[str]:
        return list(dict.fromkeys(self.cells.rows[number].key for number, _ in self.sheet.chosen()))

    def _own_column(self) -> int:
        return next((at for at, each in enumerate(self.cells.locales, 1) if each.path == self.path), 1)

    def refresh(self, change: Change) -> None:
        if self.isVisible() and not change.only_paint:
            self._read()

    def showEvent(self, event: QShowEvent) -> None:
        if is_readable(self):
            self._read()

    def _read(self, pin: bool = True) -> None:
        self.tabs.setVisible(self._on_lines or bool(self.project.upkeep.dialogues()))
        if self._on_lines:
            self.lines.read()
            return
        cells, current = self.cells, self._current()
        cells.read(self.foot.view, self.search.text(), current.key * pin)
        if current != self._current() and current in cells.rows:
            self.sheet.go_to(cells.rows.index(current), max(self.sheet.currentIndex().column(), 0))
        self._empty.setHidden(bool(cells.keys["all"]))
        self.foot.count({view: len(keys) for view, keys in cells.keys.items()})
        for widget in (self.sheet, self.sheet.horizontalHeader()):
            widget.viewport().update()
        self._follow_selection()

    def _follow_selection(self) -> None:
        key, index = self._current().key, self.sheet.currentIndex()
        for each in self._on_keys:
            each.setEnabled(bool(key))
        self._plural.setChecked(key in self.cells.plural)
        cell = index.row(), index.column()
        self.foot.say(*((self.cells.fault(*cell), self.cells.about(*cell)) if key else ("", "")))
        if is_readable(self):
            self.selection_changed.emit()

    def selected(self) -> list[Field]:
        key = self._current().key
        return [("plurals", key)] if key in self.data["plurals"] and not self._on_lines else []

    def _show_key(self, key: str, at: int) -> None:
        self.tabs.setCurrentIndex(0)
        self._read()
        if Row(key) not in self.cells.rows and key in self.cells.keys["all"]:
            self.foot.show_all()
        if Row(key) in self.cells.rows:
            self.sheet.go_to(self.cells.rows.index(Row(key)), at)

    def reveal(self, field: Field) -> None:
        match field:
            case ("messages" | "plurals", str(key), *_):
                self._show_key(key, self._own_column())
            case ("lines" | "sources", *own):
                self.tabs.setCurrentIndex(1)
                self.lines.show_line(str(own[0]) if own else "", self.path)

    def view_state(self) -> Record:
        line = {"line": self.lines.current()} if self._on_lines else {}
        return {"view": self.foot.view, "key": self._current().key} | line

    def restore_view(self, state: Record) -> None:
        self.foot.view = state["view"] if state.get("view") in VIEWS else "all"
        self._show_key(state.get("key", ""), self._own_column())
        if "line" in state or (self.project.upkeep.dialogues() and not self.cells.keys["all"]):
            self.reveal(("lines", state.get("line", "")))

    # Keys

    def _new_key(self) -> None:
        key = ask_name(self, "New key", "", partial(texts.why_not, self.project), "Create")
        if key and self.workspace.edit(
            f"New key “{key}”", [texts.writing(self.cells.locales[0], key, "", "")]
        ):
            self._show_key(key, 1)
            self.sheet.setFocus()

    def _rename(self) -> None:
        old = self._current().key
        if new := ask_name(
            self, "Rename key", old, partial(texts.why_not, self.project, renaming=old), "Rename"
        ):
            self._typed(old, "", "", new)

    def _delete_keys(self) -> None:
        self.workspace.edit("Delete keys", texts.deleting(self.project, self._chosen_keys()))

    def _toggle_plural(self) -> None:
        chosen = self._chosen_keys()
        if self._current().key in self.cells.plural:
            self.workspace.edit("Drop plural forms", texts.deleting(self.project, chosen, ("plurals",)))
        else:
            new = [key for key in chosen if key not in self.cells.plural]
            edits = [Put(each.path, ("plurals", key), {}) for each in self.cells.locales for key in new]
            self.workspace.edit("Add plural forms", edits)

    def _go_to_use(self) -> None:
        uses = self.project.builder.uses(KEY, self._current().key)
        choices = [
            Choice(path, partial(self.workspace.open, path, use.field), use.value) for path, use in uses
        ]
        if len(choices) == 1:
            choices[0].run()
        elif choices:
            Chooser(self._bar, choices)
        else:
            self.workspace.refused.emit("No text field names this key.")

    def _gather(self) -> None:
        if edits := texts.keying_all(self.project):
            self.workspace.edit("Make all text translatable", edits)
        else:
            self.workspace.refused.emit("All of the game's text has keys already.")

    def _add_menus(self) -> None:
        self.workspace.edit("Add the options menu's text", texts.keying_menus(self.project))
        self._show_key(min(STRINGS), self._own_column())

    # Cells

    def _typed(self, key: str, form: str, code: str, text: str) -> None:
        if not code:
            new = text.strip()
            if attempt(
                self.workspace, f"Rename “{key}” to “{new}”", lambda: texts.renaming(self.project, key, new)
            ):
                self._show_key(new, 0)
        elif document := texts.locales(self.project).get(code):
            self.workspace.edit(f"Change “{key}”", [texts.writing(document, key, form, text)])

    def _write(self, title: str, given: dict[tuple[int, int], str]) -> None:
        edits: list[Edit] = []
        for (number, at), text in given.items():
            (key, form), document = self.cells.rows[number], self.cells.locales[at - 1]
            if not at or not self.cells.applies(number, at) or text == self.cells.text(number, at):
                continue
            if form and key not in document.data["plurals"]:
                edits.insert(0, Put(document.path, ("plurals", key), {}))
            edits.append(Put(document.path, ("plurals", key, form) if form else ("messages", key), text))
        self.workspace.edit(title, edits)

    def perform(self, command: EditCommand) -> None:
        chosen = self.sheet.chosen()
        if self._on_lines:
            self.lines.perform(command)
        elif command == "delete" and chosen and not any(at for _, at in chosen):
            self._delete_keys()
        elif (given := self.sheet.perform(command)) is None:
            self.workspace.refused.emit("The text has more rows or columns than fit here.")
        elif command == "paste" and any(
            text != self.cells.text(y, x) for (y, x), text in given.items() if not x
        ):
            self.workspace.refused.emit("The pasted keys are not those of these rows.")
        elif given:
            self._write("Paste messages" if command == "paste" else "Clear messages", given)
